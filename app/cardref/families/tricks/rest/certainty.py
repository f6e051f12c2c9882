"""When a hand is sure of every trick, or of none, however the other cards lie and are played."""

from cardref.engine.cards.notation import Card, Cards
from cardref.families.tricks.ranking import Ranking


def may_be_beaten(ranking: Ranking, hand: Cards, others: Cards) -> Card | None:
    """A card that may lose to one of its own suit, though each suit is led from the top."""
    for suit, strength in ranking.strength.items():
        theirs = [strength[card] for card in ranking.held(others, suit)]
        from_the_top = sorted(ranking.held(hand, suit), key=strength.__getitem__, reverse=True)
        for card in from_the_top[: len(theirs)]:
            if strength[card] < max(theirs):
                return card
    return None


def may_be_trumped(ranking: Ranking, hand: Cards, others: Cards) -> Card | None:
    """A card that is no trump, if the hand has too few trumps to draw the others."""
    trumps = ranking.trumps_in(hand)
    if len(trumps) >= len(ranking.trumps_in(others)):
        return None
    return next((card for card in hand if card not in trumps), None)


def opening_leads(ranking: Ranking, hand: Cards, others: Cards) -> list[Card]:
    """The cards that a run of every trick can begin with. Trumps are drawn first."""
    cards = ranking.trumps_in(hand) if ranking.trumps_in(others) else hand
    return [card for card in cards if may_be_beaten(ranking, (card,), others) is None]


def may_be_underplayed(ranking: Ranking, hand: Cards, others: Cards) -> Card | None:
    """A card that may have to take a trick, in a hand that has neither trumps nor the lead.

    Each lower card of the hand's own can duck one lead, so the lowest may have no other card below
    it, the second one, and so on.
    """
    for suit, strength in ranking.strength.items():
        theirs = [strength[card] for card in ranking.held(others, suit)]
        for ducks, card in enumerate(sorted(ranking.held(hand, suit), key=strength.__getitem__)):
            if sum(each < strength[card] for each in theirs) > ducks:
                return card
    return None
