"""The contract of the built-in games."""

from functools import cache

from cardref.testing.contract import Contract
from tests.support.client import client


@cache
def contract():
    return Contract(client())
