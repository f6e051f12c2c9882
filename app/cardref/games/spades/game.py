"""Spades as a `Game`: what the referee calls."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from types import MappingProxyType
from typing import Any, get_args

from cardref.engine.cards.notation import Cards
from cardref.engine.dealing import Deal, round_the_table
from cardref.engine.errors import ImpossibleState
from cardref.engine.game import Action
from cardref.engine.moves.kinds import Alike, Concede, Move, Play, concessions, made
from cardref.engine.scoring.scores import lead_of
from cardref.families.tricks.inferring import limits_from_play
from cardref.families.tricks.rest.claims import ClaimGame
from cardref.families.tricks.rest.laying_down import LayDown
from cardref.families.turns.state import Limit, require_hand_over
from cardref.families.turns.suggesting import TurnGame
from cardref.games.spades import details, first_hand, gate, inferring, rules_of_thumb, words
from cardref.games.spades.allowed_bids import allowed_calls, may_go_blind
from cardref.games.spades.details import SpadesDetails
from cardref.games.spades.events import SpadesEvent
from cardref.games.spades.examples import EXAMPLES
from cardref.games.spades.laws import LAWS
from cardref.games.spades.moves import Bid, BlindBid, Hint, Look, Misdeal, PassCards
from cardref.games.spades.play import (
    bidding,
    blind_bids,
    exchange,
    hand_end,
    hints,
    laying_down,
    misdeals,
    tricks,
)
from cardref.games.spades.play.remaining_tricks import SpadesPlay
from cardref.games.spades.rules.options import Renege
from cardref.games.spades.rules.rulebook import RULEBOOK, SpadesRules
from cardref.games.spades.scoring.endings import Ending, outcome_of, tally_that_ends
from cardref.games.spades.scoring.facts import FactsWithTallies
from cardref.games.spades.scoring.hands import SpadesScore
from cardref.games.spades.scoring.score_hand import score_hand
from cardref.games.spades.scoring.series import SpadesSeries
from cardref.games.spades.scoring.sheet import SpadesScorekeeper
from cardref.games.spades.scoring.tallies import checked_tallies, require_kept
from cardref.games.spades.state import Phase, SpadesState, Tallies, defaults

_CANDIDATES: Mapping[Phase, Callable[[SpadesState, int], Iterable[Move | Alike]]] = {
    Phase.BID: lambda *at: chain(bidding.candidates(*at), blind_bids.candidates(*at)),
    Phase.PASS: exchange.candidates,
    Phase.PLAY: tricks.candidates,
}


class Spades(TurnGame[SpadesState], ClaimGame[SpadesState]):
    name = "spades"
    title = "Spades"
    rulebook = RULEBOOK
    laws = LAWS
    events = get_args(SpadesEvent)
    ending_type = Ending
    state_type = SpadesState
    opening_fields = tuple(Tallies.declared)
    facts_type = FactsWithTallies
    score_type = SpadesScore
    keeper_type = SpadesScorekeeper
    details_type = SpadesDetails
    series_type = SpadesSeries
    examples = EXAMPLES
    dealt_fields = ("hands",)
    card_play = SpadesPlay()
    actions = MappingProxyType(
        {
            Bid: Action(bidding.judge_bid, bidding.bid),
            PassCards: Action(exchange.judge_pass, exchange.pass_cards),
            Play: Action(tricks.judge_play, tricks.play, tricks.renege),
            Look: Action(bidding.judge_look, bidding.look),
            Concede: Action(hand_end.judge_concession, hand_end.concede),
            LayDown: laying_down.ACTION,
            Hint: hints.ACTION,
            BlindBid: blind_bids.ACTION,
            Misdeal: misdeals.ACTION,
        }
    )

    def deal(self, deal: Deal[SpadesRules]) -> SpadesState:
        rules = deal.rules
        tallies = checked_tallies(rules, deal.asked)
        if outcome := outcome_of(rules, tallies):
            tally = tally_that_ends(rules, tallies, outcome)
            raise ImpossibleState(
                words.defect(f"/{tally}", "game_over.tallies", reason=outcome.reason)
            )
        seats = range(rules.players)
        dealer = deal.dealer(rules.players)
        if deal.seed is None:
            sizes = (rules.tricks,) * rules.players
            hands = deal.as_dealt(rules.ranking.deck, hands=sizes)["hands"]
        else:
            hands, _ = round_the_table(rules.deck, deal.seed, rules.players, rules.tricks, dealer)
        state = SpadesState(
            **{**defaults(rules), **vars(tallies)},
            rules=rules,
            phase=Phase.BID,
            dealer=dealer,
            turn=rules.left_of(dealer),
            hands=hands,
            bids=(None,) * rules.players,
            looked=tuple(not may_go_blind(rules, tallies.scores, seat) for seat in seats),
            trick=(),
            past_tricks=(),
            tricks_won=(0,) * rules.players,
            spades_broken=False,
        )
        return first_hand.without_bidding(state) if state.bids_itself else state

    def carry_over(self, state: SpadesState) -> Mapping[str, Any]:
        require_hand_over(state)
        if outcome := state.outcome or outcome_of(state.rules, state.tallies):
            found = words.defect("/state/outcome", "game_over.no_next_hand", reason=outcome.reason)
            raise ImpossibleState(found)
        dealer = state.rules.left_of(state.dealer) if state.misdealt is None else state.dealer
        return {"dealer": dealer, **vars(state.tallies)}

    def admit(self, sent: Mapping[str, Any]) -> SpadesState:
        return gate.admit(sent)

    def admit_claim(self, rules: SpadesRules, claimed: Mapping[str, Any], pointer: str) -> None:
        require_kept(rules, claimed, pointer)

    def seats(self, rules: SpadesRules) -> int:
        return rules.players

    def sides(self, rules: SpadesRules) -> Iterable[Iterable[int]]:
        return map(rules.seats_of, range(rules.sides))

    def candidates(self, state: SpadesState, seat: int) -> Iterable[Move | Alike]:
        candidates = _CANDIDATES.get(state.phase)
        return candidates(state, seat) if candidates and state.turn in (seat, None) else ()

    def open_to_all(self, state: SpadesState) -> Alike | None:
        rules = state.rules
        if rules.lay_down or rules.misdeal or vars(state).get("phase") is not Phase.PLAY:
            return None
        return concessions(rules.players)

    def optional_candidates(self, state: SpadesState, seat: int) -> Iterable[Move]:
        yield made(Concede, seat)
        if state.is_blind(seat):
            yield Look(seat)
        if state.rules.switched_on:
            yield LayDown(seat)
            yield from hints.candidates(state, seat)
            yield from misdeals.candidates(state, seat)

    def details_for_all(self, seen: SpadesState) -> Mapping[str, Any]:
        return details.for_all(seen)

    def details_for(self, seen: SpadesState, seat: int | None) -> Mapping[str, Any]:
        return details.for_seat(seen, seat)

    def suggest(self, state: SpadesState, seat: int) -> Move | None:
        return rules_of_thumb.suggest(state, seat)

    def fact_choices(self, rules: SpadesRules) -> Mapping[str, Iterable[int | str]]:
        unpriced = {"reneges": ()} if rules.renege is Renege.REJECT else {}
        return {"bids": allowed_calls(rules), **unpriced}

    def deck(self, rules: SpadesRules) -> Cards:
        return rules.deck

    def limits(self, seen: SpadesState) -> Iterable[Limit]:
        return inferring.limits(seen, limits_from_play(self.card_play, seen))

    def margin(
        self, before: SpadesState, after: SpadesState, score: SpadesScore, seat: int
    ) -> float:
        """A bag counts as its share of the penalty, unless the game ends before that is due."""
        rules = before.rules
        share = 0 if after.outcome else rules.bag_penalty / rules.bag_limit
        gains = zip(score.points, after.bags, before.bags, strict=True)
        return lead_of(rules.side_of(seat), [p - share * (new - old) for p, new, old in gains])

    def misfit(self, sample: SpadesState, seat: int) -> float:
        return rules_of_thumb.misfit(sample, seat)

    def score_hand(self, facts: Mapping[str, Any]) -> SpadesScore:
        return score_hand(facts)

    def scorekeeper(self, heading: Mapping[str, Any]) -> SpadesScorekeeper:
        return SpadesScorekeeper(heading)
