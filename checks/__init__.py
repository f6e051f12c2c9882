"""Checks that use Cardref from outside. Each has a `check-` target in the Makefile."""
