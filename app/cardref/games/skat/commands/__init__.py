"""The commands that Skat adds to `cardref`."""

from cardref.games.skat.commands import audit

COMMANDS = (audit,)
