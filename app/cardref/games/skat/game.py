"""Skat as the referee sees it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from types import MappingProxyType
from typing import Any, get_args

from cardref.engine.cards.hands import put
from cardref.engine.cards.notation import Cards
from cardref.engine.dealing import Deal, round_the_table
from cardref.engine.game import Action, Step
from cardref.engine.moves.kinds import Alike, Concede, Move, Play, concessions, made
from cardref.engine.replies import MoveLists
from cardref.engine.scoring.scores import lead_of
from cardref.families.tricks.inferring import limits_from_play
from cardref.families.tricks.rest.claims import ClaimGame
from cardref.families.tricks.rest.laying_down import LayDown
from cardref.families.turns.state import Limit, Place, require_hand_over
from cardref.families.turns.suggesting import TurnGame
from cardref.games.skat import details, gate, rules_of_thumb
from cardref.games.skat.deck import CARDS, DECK, JACKS, SEATS, SKAT_SIZE, TRICKS
from cardref.games.skat.details import SkatDetails
from cardref.games.skat.events import SkatEvent
from cardref.games.skat.examples import EXAMPLES
from cardref.games.skat.laws import LAWS
from cardref.games.skat.lists.accounts import ListEnding
from cardref.games.skat.lists.keeping import SkatScorekeeper
from cardref.games.skat.lists.series import SkatSeries
from cardref.games.skat.moves import Bid, Declare, Discard, Hold, Kontra, Pass, PickUp, Re
from cardref.games.skat.play import (
    auction,
    calls,
    declaring,
    finished,
    house_rules,
    laying_down,
    tricks,
)
from cardref.games.skat.play.remaining_tricks import SkatPlay
from cardref.games.skat.rules import RULEBOOK, AllPass, SkatRules
from cardref.games.skat.scoring.facts import Facts
from cardref.games.skat.scoring.score import SkatScore
from cardref.games.skat.scoring.score_hand import score_hand
from cardref.games.skat.state import Phase, SkatState
from cardref.values import updated

_CANDIDATES: Mapping[Phase, Callable[[SkatState, int], Iterable[Move | Alike]]] = {
    Phase.BID: auction.candidates,
    Phase.DECLARE: declaring.candidates,
    Phase.DISCARD: declaring.discards,
    Phase.PLAY: tricks.candidates,
    **house_rules.CANDIDATES,
}
_ACTIONS: house_rules.Actions = {
    Bid: Action(auction.judge_bid, auction.bid),
    Hold: Action(auction.judge_hold, auction.hold),
    Pass: Action(auction.judge_speaking, auction.pass_),
    PickUp: auction.also_without_a_bid(Action(declaring.judge_pick_up, declaring.pick_up)),
    Discard: Action(declaring.judge_discard, declaring.discard),
    Declare: auction.also_without_a_bid(Action(declaring.judge_declaration, declaring.declare)),
    Play: Action(tricks.judge_play, tricks.play, tricks.foul),
    Concede: Action(calls.judge_concession, calls.concede),
    Kontra: Action(calls.judge_kontra, calls.kontra),
    Re: Action(calls.judge_re, calls.re),
    LayDown: laying_down.ACTION,
}


class Skat(TurnGame[SkatState], ClaimGame[SkatState]):
    name = "skat"
    title = "Skat"
    rulebook = RULEBOOK
    laws = LAWS
    events = get_args(SkatEvent)
    ending_type = ListEnding
    state_type = SkatState
    opening_fields = ("bock",)
    facts_type = Facts
    score_type = SkatScore
    keeper_type = SkatScorekeeper
    details_type = SkatDetails
    series_type = SkatSeries
    views_have_score = True
    examples = EXAMPLES
    dealt_fields = ("hands", "skat")
    card_play = SkatPlay()
    actions = MappingProxyType(house_rules.laid_over(_ACTIONS))

    def deal(self, deal: Deal[SkatRules]) -> SkatState:
        dealer = deal.dealer(SEATS)
        if deal.seed is None:
            dealt = deal.as_dealt(CARDS, hands=(TRICKS,) * SEATS, skat=SKAT_SIZE)
            hands, skat = dealt["hands"], dealt["skat"]
        else:
            hands, skat = round_the_table(DECK, deal.seed, SEATS, TRICKS, dealer)
        return SkatState(
            rules=deal.rules,
            phase=Phase.BID,
            dealer=dealer,
            turn=(dealer + 2) % SEATS,  # middlehand
            hands=hands,
            skat=skat,
            passed=(),
            bid=None,
            declarer=None,
            picked_up=False,
            contract=None,
            trick=(),
            past_tricks=(),
            kontra=False,
            re=False,
            re_open=False,
            bock=deal.asked.get("bock", 0),
            conceded=(),
        )

    def carry_over(self, state: SkatState) -> Mapping[str, Any]:
        require_hand_over(state)
        return {"dealer": state.forehand}

    def admit(self, sent: Mapping[str, Any]) -> SkatState:
        return gate.admit(sent)

    def seats(self, _: SkatRules) -> int:
        return SEATS

    def candidates(self, state: SkatState, seat: int) -> Iterable[Move | Alike]:
        candidates = _CANDIDATES.get(state.phase)
        return candidates(state, seat) if candidates and state.turn == seat else ()

    def open_to_all(self, state: SkatState) -> Alike | None:
        if state.phase is not Phase.PLAY:
            return Alike()
        return None if state.rules.switched_on or state.conceded else concessions(SEATS)

    def optional_candidates(self, state: SkatState, seat: int) -> Iterable[Move]:
        if state.phase is not Phase.PLAY:
            return ()
        if not state.rules.switched_on:
            return (made(Concede, seat),)
        return Concede(seat), Kontra(seat), Re(seat), LayDown(seat)

    def ending(self, state: SkatState) -> Step[SkatState] | None:
        return finished.ending(state)

    def details_for_all(self, seen: SkatState) -> Mapping[str, Any]:
        return details.for_all(seen)

    def details_for(self, seen: SkatState, seat: int | None) -> Mapping[str, Any]:
        return details.for_seat(seen, seat)

    def thin_view(self, state: SkatState, seat: int | None) -> SkatState:
        seen, declarer = super().thin_view(state, seat), state.if_sent(SkatState.declarer)
        contract = state.if_sent(SkatState.contract)
        if declarer is None or not (contract and contract.ouvert and state.sent(SkatState.hands)):
            return seen
        return updated(seen, hands=put(seen.hands, declarer, state.hands[declarer]))

    def suggest(self, state: SkatState, seat: int) -> Move | None:
        return rules_of_thumb.suggest(state, seat)

    def fact_choices(self, rules: SkatRules) -> Mapping[str, Iterable[int | str]]:
        is_played = {
            "kontra": rules.kontra,
            "re": rules.kontra,
            "ramsch": rules.all_pass is AllPass.RAMSCH,
            "ramsch.pushes": rules.schieberamsch,
        }
        return {name: () for name, is_on in is_played.items() if not is_on}

    def deck(self, _: SkatRules) -> Cards:
        return DECK

    def limits(self, seen: SkatState) -> Iterable[Limit]:
        yield from limits_from_play(self.card_play, seen)
        if seen.last_to_discard is not None:
            yield Limit(Place("skat"), frozenset(JACKS))

    def margin(self, _: SkatState, after: SkatState, score: SkatScore, seat: int) -> float:
        if score.seat_points:
            return lead_of(seat, score.seat_points)
        return (score.points or 0) * (1 if seat == after.declarer else -1)

    def allies(self, state: SkatState, seat: int) -> Collection[int]:
        return self.card_play.side(state, seat)

    def likely(
        self, seen: SkatState, seat: int, usual: Move, listed: MoveLists[Move]
    ) -> Iterable[Move]:
        return rules_of_thumb.likely(seen, seat, usual, listed)

    def misfit(self, sample: SkatState, seat: int) -> float:
        return rules_of_thumb.misfit(sample, seat)

    def score_hand(self, facts: Mapping[str, Any]) -> SkatScore:
        return score_hand(RULEBOOK.rules_in(facts), facts)

    def scorekeeper(self, heading: Mapping[str, Any]) -> SkatScorekeeper:
        return SkatScorekeeper(heading)
