import pytest

pytest.register_assert_rewrite("tests.support", "checks.resilience.measuring")

_FIGURES = []


@pytest.fixture
def report():
    """Takes a line for the figures that are printed at the end."""
    return _FIGURES.append


def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("measured")
    for line in _FIGURES:
        terminalreporter.line(line)
