"""How far the tests that search at random go. Raise it for a deeper search."""

import os

DEPTH = int(os.environ.get("CARDREF_TEST_DEPTH", "1"))
