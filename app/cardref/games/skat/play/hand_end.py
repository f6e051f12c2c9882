"""The end of a hand in play: when it comes, and its score as far as the seen cards tell."""

from collections.abc import Callable, Iterable
from collections.abc import Set as AbstractSet
from itertools import combinations
from typing import Any

from cardref.engine.cards.hands import has_hidden, known
from cardref.engine.cards.notation import HIDDEN, Card
from cardref.engine.game import Step
from cardref.engine.moves.events import Event, HandOver
from cardref.families.tricks.ranking import Trick, plays_in
from cardref.games.skat.deck import CARDS, DECK, SEATS, SKAT_SIZE, TRICKS, card_points
from cardref.games.skat.play import rows
from cardref.games.skat.rules import EarlyEnd, RamschSkat
from cardref.games.skat.scoring.early_ends import Ending, Side, score_early_end
from cardref.games.skat.scoring.matadors import matadors_if_certain, sure_of_a_trick
from cardref.games.skat.scoring.ramsch import score_ramsch
from cardref.games.skat.scoring.results import Take, makes, played_to_the_end
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.scoring.values import Stakes, score
from cardref.games.skat.state import Phase, SkatState
from cardref.values import FrozenDict, updated


def is_played_out(state: SkatState) -> bool:
    """After ten tricks, or sooner where play stops in a game that is lost."""
    if len(state.past_tricks) >= TRICKS:
        return True
    if (contract := state.contract) is None:
        return False
    if contract.is_null:
        return not makes(contract, takes_by_side(state, state.past_tricks)[0])
    if contract.announced and state.rules.early_end is EarlyEnd.ISS:
        return not makes(contract, takes_by_side(state, state.past_tricks)[1].rest)
    return False


def played_out(state: SkatState, events: tuple[Event, ...]) -> Step[SkatState]:
    if len(state.past_tricks) == TRICKS and has_hidden(state.skat):
        unseen = sorted(state.unseen(CARDS), key=DECK.index)
        state = updated(state, skat=(*known(state.skat), *unseen))
    if state.is_ramsch:
        takes = _ramsch_takes(state)
        ramsch = score_ramsch(takes, len(state.pushed), state.bock)
        return _over(state, events, ramsch, rows.ramsch_row(state, takes))

    def rule(stakes: Stakes, declarer: Take) -> SkatScore:
        return score(stakes, played_to_the_end(stakes.contract, declarer), declarer)

    taken, _ = takes_by_side(state, state.past_tricks)
    scored = _score(state, taken, rule)
    return _over(state, events, scored, _row(state, scored, taken))


def rest_to_the_declarer(state: SkatState, events: tuple[Event, ...]) -> Step[SkatState]:
    """The step in which he gets every trick that is left, as if it had been played so."""
    so_far, defenders = takes_by_side(state, state.past_tricks)
    taken = defenders.rest  # which needs no sight of the skat

    def rule(stakes: Stakes, _: Take) -> SkatScore:
        return score(stakes, played_to_the_end(stakes.contract, taken), taken)

    if (scored := _score(state, so_far, rule)) is None:
        return _over(state, events, None, None)
    play = {"matadors": scored.matadors, "card_points": taken.card_points}
    return _over(state, events, scored, rows.game_row(state, {**play, "tricks_won": taken.tricks}))


def forfeited(
    state: SkatState, seat: int, at_trick: int, events: tuple[Event, ...]
) -> Step[SkatState]:
    """The step in which a seat's side ends the hand. Only the tricks before `at_trick` count."""
    by = Side.DECLARER if seat == state.declarer else Side.DEFENDERS
    taken, defenders = takes_by_side(state, state.past_tricks[:at_trick])
    cards_played = min(len(state.played_by(seat)), at_trick + 1)

    def rule(stakes: Stakes, declarer: Take) -> SkatScore:
        sure = sure_of_a_trick(stakes.matadors, _cards_by_side(state)[1])
        return score_early_end(stakes, Ending(by, declarer, defenders, sure, cards_played > 1))

    early_end = FrozenDict[Any](
        by=by,
        defender_card_points=defenders.card_points,
        defender_tricks_won=defenders.tricks,
        **({"declarer_cards_played": cards_played} if by is Side.DECLARER else {}),
    )
    scored = _score(state, taken, rule)
    return _over(state, events, scored, _row(state, scored, taken, early_end))


def _over(
    state: SkatState,
    events: tuple[Event, ...],
    scored: SkatScore | None,
    row: FrozenDict[Any] | None,
) -> Step[SkatState]:
    state = updated(state, phase=Phase.OVER, turn=None, re_open=False)
    return Step(state, (*events, HandOver()), ends_hand=True, score=scored, row=row)


def _score(
    state: SkatState, in_tricks: Take, rule: Callable[[Stakes, Take], SkatScore]
) -> SkatScore | None:
    """The score, if it is the same whatever the hidden cards are."""
    contract = state.declared_game
    if (matadors := matadors_if_certain(contract.game, *_cards_by_side(state))) is None:
        return None
    stakes = Stakes(state.rules, contract, state.bid, matadors, state.kontra, state.re, state.bock)
    scores = [
        rule(stakes, Take(in_tricks.card_points + points, in_tricks.tricks))
        for points in _skat_points(state)
    ]
    return _if_all_equal(scores) or _if_all_equal([updated(s, card_points=None) for s in scores])


def _if_all_equal(scores: list[SkatScore]) -> SkatScore | None:
    return scores[0] if scores and scores.count(scores[0]) == len(scores) else None


def _row(
    state: SkatState,
    scored: SkatScore | None,
    in_tricks: Take,
    early_end: FrozenDict[Any] | None = None,
) -> FrozenDict[Any] | None:
    """The row has the figures of the play, or its result where a figure that counts is unseen."""
    if scored is None:
        return None
    play: dict[str, Any] = {}
    if (matadors := scored.matadors) is not None:
        declarers, defenders = _cards_by_side(state)
        # That the defenders held the three lower jacks shows only in the cards.
        if not (early_end and matadors > 0 and sure_of_a_trick(matadors, defenders)):
            play["matadors"] = matadors
        elif len(declarers) == TRICKS + SKAT_SIZE:
            play["cards"] = tuple(sorted(declarers, key=DECK.index))
        else:
            return rows.game_row(state, rows.result_of(state, scored))
    in_skat, *or_else = _skat_points(state)
    if not or_else:
        play["card_points"] = in_tricks.card_points + in_skat
    elif scored.card_points is None and not state.declared_game.is_null:
        return rows.game_row(state, rows.result_of(state, scored))
    play["tricks_won"] = in_tricks.tricks
    if early_end:
        play["early_end"] = early_end
    return rows.game_row(state, play)


def _ramsch_takes(state: SkatState) -> list[Take]:
    takes = _by_seat(state, state.past_tricks)
    if state.rules.ramsch_skat is RamschSkat.LOSER:
        return takes
    last = state.past_tricks[-1]
    seat = state.ranking.winner(last.leader, last.cards)
    takes[seat] = Take(takes[seat].card_points + card_points(known(state.skat)), takes[seat].tricks)
    return takes


def _by_seat(state: SkatState, tricks: Iterable[Trick]) -> list[Take]:
    points, won, winner = [0] * SEATS, [0] * SEATS, state.ranking.winner
    for trick in tricks:
        seat = winner(trick.leader, trick.cards)
        points[seat] += card_points(trick.cards)
        won[seat] += 1
    return list(map(Take, points, won))


def takes_by_side(state: SkatState, tricks: Iterable[Trick]) -> tuple[Take, Take]:
    """What the declarer and the defenders won in these tricks, without the skat."""
    takes = _by_seat(state, tricks)
    one, other = (take for seat, take in enumerate(takes) if seat != state.declarer)
    (declarer,) = (take for seat, take in enumerate(takes) if seat == state.declarer)
    return declarer, Take(one.card_points + other.card_points, one.tricks + other.tricks)


def _skat_points(state: SkatState) -> set[int]:
    """Every count that the skat can have."""
    seen = known(state.skat)
    hidden = SKAT_SIZE - len(seen)
    others = combinations(state.unseen(CARDS) if hidden else (), hidden)
    return {card_points((*seen, *cards)) for cards in others}


def _cards_by_side(state: SkatState) -> tuple[AbstractSet[Card], AbstractSet[Card]]:
    """The cards known to have been the declarer's, with the skat, and the defenders'."""
    declarers, defenders = set(state.skat or ()), set[Card]()
    sides = [declarers if seat == state.declarer else defenders for seat in range(SEATS)]
    for side, hand in zip(sides, state.hands, strict=True):
        side.update(hand or ())
    for _, seat, card in plays_in((*state.past_tricks, state.open_trick(SEATS)), state.ring(SEATS)):
        sides[seat].add(card)
    declarers, defenders = declarers - {HIDDEN}, defenders - {HIDDEN}
    # Once all of one side's cards are known, the others' are too.
    if len(declarers) == TRICKS + SKAT_SIZE:
        return declarers, CARDS - declarers
    if len(defenders) == 2 * TRICKS:
        return CARDS - defenders, defenders
    return declarers, defenders
