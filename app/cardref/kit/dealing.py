"""The cards of a new hand: from a seed, or as the caller dealt them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cardref.declaring import Seen, declarations
from cardref.engine.cards.hands import deal_round, has_hidden
from cardref.engine.cards.notation import HIDDEN, Card, Cards
from cardref.engine.cards.shuffle import shuffled
from cardref.engine.dealing import Deal
from cardref.engine.errors import Defect, HiddenCards, ImpossibleState, MissingInformation, defect
from cardref.kit.moves import S
from cardref.kit.table import Table


class Dealt(NamedTuple):
    """What a deal shows besides the state's fields."""

    # The cards that are left over. They are hidden if any of the others is.
    rest: Cards
    dealers_hand: Cards

    @property
    def last(self) -> Card:
        """The dealer's last card. In a caller's own deal, it is the last of his list."""
        if self.dealers_hand[-1] == HIDDEN:
            raise HiddenCards(defect("/hands", "hidden_cards.last"))
        return self.dealers_hand[-1]


def with_cards(state: S, deal: Deal[Any], shares: Mapping[str, int]) -> tuple[S, Dealt]:
    """`shares` are the fields that get cards once the hands have theirs, and how many."""
    if (due := state.rules.players * state.hand_size + sum(shares.values())) > len(
        state.rules.deck
    ):
        raise ValueError(f"`hand_size` and `shares` need {due} cards, which the deck has not got")
    if deal.seed is None:
        return _as_dealt(state, deal, shares)
    deck, players = state.rules.deck, state.rules.players
    cards, in_hands = shuffled(deck, deal.seed), players * state.hand_size
    hands, rest = deal_round(cards[:in_hands], players, state.dealer + 1), cards[in_hands:]
    fields: dict[str, Any] = {"hands": tuple(tuple(sorted(h, key=deck.index)) for h in hands)}
    for name, count in shares.items():
        share, rest = rest[:count], rest[count:]
        fields[name] = next(iter(share), None) if _is_one_card(state, name) else share
    return state.of(vars(state) | fields), Dealt(rest, hands[state.dealer])


def _as_dealt(state: S, deal: Deal[Any], shares: Mapping[str, int]) -> tuple[S, Dealt]:
    rules, asked, declared = state.rules, deal.asked, declarations(type(state))
    MissingInformation.raise_if(
        defect(f"/{name}", "missing_field", field=name)
        for name, count in shares.items()
        if count and asked.get(name) is None and declared[name].mark(Seen) is Seen.BY_ALL
    )
    single = {name: asked.get(name) for name in shares if _is_one_card(state, name)}
    lists = {name: count for name, count in shares.items() if name not in single}
    fields = deal.as_dealt(rules.cards, hands=(state.hand_size,) * rules.players, **lists)
    state = state.of(vars(state) | fields | single)
    ImpossibleState.raise_if([*_undealt(single, shares), *state.card_defects(rules.cards)])
    cards = state.all_cards()
    rest = tuple(card for card in rules.deck if card not in cards)
    if has_hidden(tuple(cards)):
        rest = (HIDDEN,) * (len(rules.deck) - len(cards))
    return state, Dealt(rest, fields["hands"][state.dealer])


def _undealt(single: Mapping[str, Card | None], shares: Mapping[str, int]) -> Iterator[Defect]:
    for name, card in single.items():
        if card and not shares[name]:
            yield defect(f"/{name}", "wrong_card_count.deal", due=0, found=1)


def _is_one_card(state: Table, name: str) -> bool:
    return declarations(type(state))[name].card_depth == 0
