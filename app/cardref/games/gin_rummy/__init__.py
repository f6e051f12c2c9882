"""Gin Rummy: two players draw and discard until one knocks."""

from cardref.kit import Words

words = Words(__name__)
