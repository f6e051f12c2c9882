"""The conformance suite: what must hold in every game. It needs `cardref[testing]`."""

import pytest

pytest.register_assert_rewrite(*(f"{__name__}.{each}" for each in ("checks", "client", "rows")))

from cardref.testing.suite import conformance  # noqa: E402 - once its assertions are registered

__all__ = ["conformance"]
