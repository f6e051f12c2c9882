"""Why a state cannot have come about by drawing and discarding."""

from collections.abc import Iterator

from cardref import kit
from cardref.games.gin_rummy import melds as melding
from cardref.games.gin_rummy import play, words
from cardref.games.gin_rummy.melds import Melds
from cardref.games.gin_rummy.rules import HAND_SIZE, STALEMATE, STOCK_SIZE, WALL
from cardref.games.gin_rummy.state import Phase, State, knock_limit, limit_set_by
from cardref.kit import Cards, Defect


def _is_conceded(state: State) -> bool:
    """Such a hand may have ended in the middle of a turn."""
    outcome = state.outcome
    return state.knocker is None and outcome is not None and outcome.reason == kit.Ending.CONCEDED


def _hand_defects(state: State) -> Iterator[Defect]:
    """A size is checked however little else is known: melding half the deck would never end."""
    phase, turn = state.if_sent(State.phase), state.if_sent(State.turn)
    is_open = phase is None or _is_conceded(state) or (phase is Phase.DISCARD and turn is None)
    for seat, hand in enumerate(state.hands):
        pointer = f"/hands/{seat}"
        if not is_open:
            due = HAND_SIZE + (phase is Phase.DISCARD and seat == turn)
            yield from kit.size_defects(pointer, hand, due, "in_phase", phase=phase)
        elif hand is not None and len(hand) not in (HAND_SIZE, HAND_SIZE + 1):
            yield words.defect(pointer, "wrong_card_count.ten_or_eleven", found=len(hand))


def _stock_defects(state: State) -> Iterator[Defect]:
    found = len(state.stock)
    if state.phase is Phase.UPCARD or state.both_passed:
        yield from kit.size_defects("/stock", state.stock, STOCK_SIZE, "deal")
    elif not (least := WALL + (state.phase is Phase.DRAW)) <= found <= STOCK_SIZE:
        yield words.defect(
            "/stock", "wrong_card_count.stock", found=found, least=least, most=STOCK_SIZE
        )


def _discards_defects(state: State) -> Iterator[Defect]:
    if _is_conceded(state):
        return
    phase, stock = state.phase, state.if_sent(State.stock)
    least = int(phase is not Phase.DISCARD)
    if phase is Phase.UPCARD or state.both_passed:
        yield from kit.size_defects("/discards", state.discards, 1, "deal")
    elif stock is not None and len(stock) <= STOCK_SIZE:
        due = least + STOCK_SIZE - len(stock)
        yield from kit.size_defects("/discards", state.discards, due, "in_phase", phase=phase)
    elif len(state.discards) < least:
        yield words.defect("/discards", "wrong_card_count.no_discards")


def _phase_defects(state: State) -> Iterator[Defect]:
    if state.phase is not Phase.OVER:
        yield from kit.unset_defects(state, State.knocker)
    if state.phase is not Phase.DISCARD and not _is_conceded(state):
        yield from kit.unset_defects(state, State.just_taken)


def _opening_defects(state: State) -> Iterator[Defect]:
    if state.both_passed and state.phase is not Phase.DRAW and not _is_conceded(state):
        yield from kit.unset_defects(state, State.both_passed)
    elif state.both_passed or state.phase is Phase.UPCARD:
        if any(state.taken) or state.takes_running:
            yield words.defect("/taken" if any(state.taken) else "/takes_running", "not_yet_drawn")
        if state.phase is Phase.DRAW:
            yield from kit.turn_defects(state, 1 - state.dealer)
    elif state.phase is Phase.DRAW and state.takes_running == STALEMATE:
        yield words.defect("/takes_running", "out_of_phase.stalemate", most=STALEMATE)


def _limit_defects(state: State) -> Iterator[Defect]:
    yield from limit_defects(state.limit)
    is_first_upcard = state.phase is Phase.UPCARD or state.both_passed
    if state.limit is not None and is_first_upcard and len(state.discards) == 1:
        (card,) = state.discards
        if state.limit != limit_set_by(card):
            yield words.defect("/limit", "wrong_limit", card=card, due=limit_set_by(card))


def limit_defects(limit: int | None) -> Iterator[Defect]:
    if limit == 1:
        yield words.defect("/limit", "wrong_limit.one")


def _taken_defects(state: State) -> Iterator[Defect]:
    """What was taken lies in its taker's hand, and nowhere else."""
    piles = {"/stock": state.if_sent(State.stock), "/discards": state.if_sent(State.discards)}
    taken = {f"/taken/{seat}": cards for seat, cards in enumerate(state.taken)}
    if any(state.taken):
        yield from kit.card_defects(piles | taken, state.rules.cards)
    for seat, cards in enumerate(state.taken):
        hand = state.hands[seat]
        lacking = [card for card in cards if card not in (hand or cards)]
        if len(lacking) > (hand or ()).count(kit.HIDDEN):
            yield words.defect(f"/taken/{seat}", "not_in_hand", seat=seat, card=lacking[0])


def _just_taken_defects(state: State) -> Iterator[Defect]:
    card, seat = state.just_taken, state.turn
    if card is not None and seat is not None and state.holding(seat, (card,)):
        yield words.defect("/just_taken", "not_in_hand", seat=seat, card=card)


def _untaken_defects(state: State) -> Iterator[Defect]:
    is_denied = state.sent(State.just_taken) and state.just_taken is None
    if is_denied and state.phase is Phase.DISCARD and state.has_drawn_a_discard:
        yield words.defect("/just_taken", "out_of_phase.just_taken")


def _knock_defects(state: State) -> Iterator[Defect]:
    if (seat := state.knocker) is None:
        if state.melds is not None:
            yield play.NOT_A_MELD.broken("no_knock").as_defect("/melds")
        return
    hand = state.whole_hand(seat)
    if found := list(meld_defects(hand, state.melds)):
        yield from found
    elif len(hand) == HAND_SIZE:
        laid = melding.as_named(hand, state.melds) if state.melds is not None else None
        deadwood = (laid or melding.best_ways(hand)[0]).deadwood
        if refusal := play.judge_deadwood(seat, deadwood, knock_limit(state, state.rules)):
            yield refusal.as_defect("/knocker")


def meld_defects(hand: Cards, melds: Melds | None) -> Iterator[Defect]:
    if refusal := play.judge_melds(hand, melds or ()):
        yield refusal.as_defect("/melds")


CHECKS = (
    _hand_defects,
    _stock_defects,
    _discards_defects,
    _phase_defects,
    _opening_defects,
    _limit_defects,
    _taken_defects,
    _just_taken_defects,
    _untaken_defects,
    _knock_defects,
)
