"""Slapjack: cards are turned, and the first to slap a jack takes them all."""
