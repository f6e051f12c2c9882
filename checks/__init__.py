"""Checks that use Cardref from outside. Each has a target in the Makefile."""
