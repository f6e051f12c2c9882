"""What must hold in every game. Each check takes a `Table` and one hand's turns."""

from cardref.testing.checks import analysis, moves, pads, replies, secrets
from cardref.testing.table import CHECKS

__all__ = ["CHECKS", "analysis", "moves", "pads", "replies", "secrets"]
