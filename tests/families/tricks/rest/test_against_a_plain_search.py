"""`remaining-tricks` and `lay_down` agree with an exhaustive search, on seeded endings.

That search shares no code with the source. CARDREF_TEST_DEPTH=10 tries ten times as many endings.
"""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice, product

import pytest

import cardref
from tests.families.tricks.rest.endings import DEPTH, EVERY_KIND, endings, plain_table
from tests.families.tricks.rest.plain import BLANK
from tests.games.skat.positions import ISS, declared, plays, skat
from tests.support.notation import DECK, play


@EVERY_KIND
def test_a_verdict_is_that_of_the_plain_search_and_a_refutation_replays(game, kind):
    referee, verdicts = cardref.referee(game), Counter()
    for state in islice(endings(game, kind), 0, 15 * DEPTH, 5):
        table = plain_table(game, state)
        claims = product(range(table.seats), ("all", "all_for_side", "none"), (False, True))
        for seat, takes, any_order in claims:
            claim = {"seat": seat, "takes": takes, "any_order": any_order}
            ruling = referee.remaining_tricks(state=state, **claim)
            assert ruling.verdict == ("holds" if table.holds(**claim) else "fails"), (state, claim)
            verdicts[ruling.verdict] += 1
            if ruling.verdict == "holds":
                assert ruling.refutation == ()
                continue
            replayed = referee.replay(state=state, moves=ruling.refutation, steps=True)
            assert replayed.legal
            assert (replayed.moves_applied, replayed.state.trick) == (len(ruling.refutation), ())
            events = (event for step in replayed.steps for event in step.events)
            *kept, broken = (event.seat for event in events if event.type == "trick_won")
            assert broken in table.barred(seat, takes)
            assert table.barred(seat, takes).isdisjoint(kept)
    assert verdicts.keys() == {"holds", "fails"}


# The hands that are left, the skat, and the tricks so far. Random endings seldom show these.
RARE = {
    "cards of a run differ in points": (
        ("JD JH KH", "8S KD", "9S TS KS", "TD 9C"),
        "0 KC 8C 7C,0 AC QC QD,0 JC QH AS,0 9D 7D 8D,0 TC QS 7H,0 JS AD 7S,0 8H TH 9H,1 AH",
    ),
    "the same hands are left after other points": (
        ("9H KS", "TD AD 7H", "TH QD 8H", "9D 7S"),
        "0 JC KC QC,0 JS 9C 8C,0 AC KH 7C,0 JD KD AH,0 8S TS 9S,1 8D 7D TC,0 JH AS QH,0 QS",
    ),
    "a card on the table divides a run": (
        ("JS KD 8D", "7S 8S QS", "9D TS 7D", "AH KC"),
        "0 JH QC 7C,0 JC 9S 9C,0 7H QH 9H,1 KS AS TC,0 JD TD 8C,0 AC QD AD,0 KH 8H TH",
    ),
}


@pytest.mark.parametrize(("left", "tricks"), RARE.values(), ids=RARE)
def test_the_searchs_short_cuts_change_no_verdict(left, tricks):
    moves, deal = plays(*tricks.split(",")), list(left)
    for move in moves:
        deal[move["seat"]] += f" {move['card']}"
    state = skat.after(declared("clubs hand schneider", deal, ISS), *moves)
    table = plain_table("skat", state)
    for seat, takes in product(range(3), ("all", "all_for_side", "none")):
        verdict = skat.ask("remaining-tricks", state=state, seat=seat, takes=takes)["verdict"]
        assert (verdict == "holds") is table.holds(seat, takes)


def claim_of(game, table, seat):
    """What the seat would claim by laying down, or None if the move is not for it."""
    contract = table.state.get("contract")
    if game == "skat" and contract is None:
        return None
    if game == "skat" and contract["game"] == "null":
        return "none" if table.state["declarer"] == seat != table.start.turn else None
    return "all" if seat == table.start.turn else None


def holds_whatever_an_opponent_has(game, table, seat, takes):
    """One opponent gets any of the unseen cards, and blanks fill the hands up."""
    state, at = table.state, table.start
    if game == "spades":
        deck = {*DECK, *table.options["top_trumps"]} - set(table.options["removed_cards"])
    else:
        deck = {card for card in DECK if card[0] in "789TJQKA"}
        deck -= set(state["skat"] if state["picked_up"] and seat == state["declarer"] else ())
    hand = at.hands[seat]
    unseen = deck.difference(hand, *(cards for _, cards in at.taken))
    opponent = at.turn if takes == "none" else (seat + 1) % table.seats
    for size in range(1, len(hand) + 1):
        for cards in combinations(sorted(unseen), size):
            hands = [(BLANK,) * len(hand)] * table.seats
            hands[seat], hands[opponent] = hand, (*cards, *hands[opponent][size:])
            if not table.holds(seat, takes, at=replace(at, hands=tuple(hands))):
                return False
    return True


def is_helped_by_a_rule(kind, state, seat):
    """The conditions count neither on play stopping early, nor on a first trick without spades."""
    if kind in ("schneider", "schwarz"):
        return seat != state.declarer
    return kind in ("no_spades", "lowest_club") and not state.past_tricks


def played_out(referee, state, table, seat, takes):
    """The reply to the last card, when the seat makes its claim good and the others play anyhow."""
    at, dice, barred = table.start, random.Random(seat), table.barred(seat, takes)

    def is_safe(at):
        if not at.trick and (at.turn in barred or table.is_over(at)):
            return at.turn not in barred
        return table.holds(seat, takes, at=at)

    while state.phase == "play":
        card = dice.choice([card for card in table.legal(at) if is_safe(table.after(at, card))])
        ruling = referee.apply(state=state, move=play(at.turn, card))
        state, at = ruling.state, table.after(at, card)
    return ruling


@EVERY_KIND
def test_a_hand_is_laid_down_just_when_it_is_certain_and_scores_as_if_played(game, kind):
    referee, laid_down = cardref.referee(game), 0
    between_tricks = (state for state in endings(game, kind) if not state.trick)
    for state in islice(between_tricks, 3 if kind == "ramsch" else 200 * DEPTH):
        if laid_down >= 2 * DEPTH:
            break
        table = plain_table(game, state)
        for seat in range(table.seats):
            takes = claim_of(game, table, seat)
            certain = bool(takes) and holds_whatever_an_opponent_has(game, table, seat, takes)
            ruling = referee.apply(state=state, move={"type": "lay_down", "seat": seat}, views=True)
            if not ruling.legal:
                assert ruling.violation.code == "rest_not_certain"
                assert not certain or is_helped_by_a_rule(kind, state, seat), (state, seat)
                continue
            laid_down += 1
            assert certain, (state, seat)
            played = played_out(referee, state, table, seat, takes)
            assert (ruling.score, ruling.row) == (played.score, played.row)
            for each in (ruling.state, *(view.state for view in ruling.views)):
                assert referee.replay(state=cardref.to_json(each), moves=[]).state == each
    assert laid_down or kind == "ramsch"
