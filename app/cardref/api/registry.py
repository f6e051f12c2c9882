"""The games that are served. A line here gives a game its routes, contract and conformance run."""

from cardref.api.games.skat import SKAT
from cardref.api.games.slapjack import SLAPJACK
from cardref.api.games.spades import SPADES
from cardref.api.games.speed import SPEED

GAMES = (SPADES, SKAT, SPEED, SLAPJACK)
