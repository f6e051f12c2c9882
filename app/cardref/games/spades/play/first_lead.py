"""Who leads the first trick."""

from cardref.engine.cards.hands import has_hidden
from cardref.engine.cards.notation import Cards
from cardref.engine.moves.verdicts import NOT_YOUR_TURN, Violation
from cardref.games.spades import words
from cardref.games.spades.rules.options import FirstLead
from cardref.games.spades.rules.table import CLUBS
from cardref.games.spades.state import SpadesState


def leader(state: SpadesState) -> int | None:
    """The seat that leads first; None if only hidden cards could tell."""
    seats = possible_leaders(state)
    return seats[0] if len(seats) == 1 else None


def judge_unnamed_leader(state: SpadesState, seat: int) -> Violation | None:
    """Where the leader is not known, anyone may lead whom the known cards do not rule out."""
    if seat in possible_leaders(state):
        return None
    return NOT_YOUR_TURN.in_words(words.topic).broken("lowest_club", seat=seat)


def possible_leaders(state: SpadesState) -> list[int]:
    rules = state.rules
    match state.rules.first_lead:
        case FirstLead.LEFT_OF_DEALER:
            return [rules.left_of(state.dealer)]
        case FirstLead.DEALER:
            return [state.dealer]
        case FirstLead.LOWEST_CLUB:
            return _possible_holders(state, tuple(rules.ranking.held(rules.deck, CLUBS)))


def _possible_holders(state: SpadesState, clubs: Cards) -> list[int]:
    """Who may hold the lowest of the clubs that was dealt. If none was, the dealer's left leads."""
    hidden = {seat for seat, hand in enumerate(state.hands) if has_hidden(hand)}
    rules = state.rules
    undealt = len(rules.deck) - rules.tricks * rules.players
    seats: set[int] = set()
    for unseen, club in enumerate(clubs, 1):
        for seat, hand in enumerate(state.hands):
            if club in (hand or ()):
                return sorted(seats | {seat})
        seats = hidden
        # They cannot all be undealt, so one of the clubs so far is in a hidden hand.
        if unseen > undealt:
            return sorted(seats)
    return sorted(seats | {rules.left_of(state.dealer)})
