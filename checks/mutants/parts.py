"""What is mutated, and the tests that answer for it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    sources: tuple[str, ...]
    """Patterns under app/cardref."""
    tests: tuple[str, ...]
    """Patterns under tests."""


_TRICKS, _REAL_TIME = "families/tricks", "families/realtime"
PARTS = {
    "spades": Part(
        ("games/spades/*.py", "games/spades/[prt]*/*.py", "games/spades/scoring/*.py"),
        ("games/spades", _TRICKS, "sheets/test_spades_*"),
    ),
    "skat": Part(
        ("games/skat/*.py", "games/skat/[pl]*/*.py", "games/skat/scoring/*.py"),
        ("games/skat", _TRICKS, "sheets/test_skat_*"),
    ),
    "speed": Part(("games/speed/*.py",), ("games/speed", _REAL_TIME)),
    "slapjack": Part(("games/slapjack/*.py",), ("games/slapjack", _REAL_TIME)),
    "hearts": Part(("games/hearts/*.py",), ("games/hearts",)),
    "oh-hell": Part(("games/oh_hell/*.py",), ("games/oh_hell",)),
    "euchre": Part(("games/euchre/*.py",), ("games/euchre",)),
    "gin-rummy": Part(("games/gin_rummy/*.py",), ("games/gin_rummy",)),
    "kit": Part(
        ("kit/*.py",), ("kit", "games/hearts", "games/oh_hell", "games/euchre", "games/gin_rummy")
    ),
    "tricks": Part((f"{_TRICKS}/**/*.py",), (_TRICKS, "games/spades", "games/skat")),
    "scoring": Part(
        ("engine/scoring/*.py",),
        ("games/skat", "games/spades/test_s*", _REAL_TIME, f"{_TRICKS}/test_series.py"),
    ),
    "sheets": Part(
        ("sheets/**/*.py", "games/*/sheets/**/*.py"),
        (
            "sheets",
            "operations/test_check_sheets.py",
            "operations/test_downloads.py",
            "cli/test_check.py",
        ),
    ),
}

# `suggest` gives advice, not rulings: another legal move is no fault.
ADVICE = ("rules_of_thumb.py", "outlook.py", "suggesting.py", "likely.py", "inferring.py")
# These run as their module is imported, which is before a mutant can be switched on.
AT_IMPORT = (
    "_suits",
    "_every_meld",
    "_fields",
    "also_without_a_bid",
    "laid_over",
    "_either",
    "by_word",
    "_spellings",
)
# Words in the names of tests that check advice, or that are too slow to run for each mutant.
TESTS_LEFT_OUT = (
    "rules_of_thumb",
    "suggest",
    "openspiel",
    "50_000_rows",
    "would_not_fit",
    "windows",
    "test_fuzz",
)
