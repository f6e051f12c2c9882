"""The games that are served. A line here gives a game its routes, contract and conformance run."""

from cardref.schema.games.skat import SKAT
from cardref.schema.games.slapjack import SLAPJACK
from cardref.schema.games.spades import SPADES
from cardref.schema.games.speed import SPEED

GAMES = (SPADES, SKAT, SPEED, SLAPJACK)
