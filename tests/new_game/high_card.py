"""High Card, a whole game from outside the package.

Two players get three cards each. Each lays one face up, in either order, and the higher rank wins.
"""

from dataclasses import dataclass
from enum import StrEnum
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import polib

from cardref.engine.cards.hands import Hands, has_hidden, hidden_hand, known, only_own, put, without
from cardref.engine.cards.notation import FULL_DECK, RANKS
from cardref.engine.dealing import round_the_table
from cardref.engine.errors import ImpossibleState
from cardref.engine.game import Action
from cardref.engine.moves.events import CardPlayed, Conceded, GameOver, HandOver
from cardref.engine.moves.kinds import Concede, Play
from cardref.engine.moves.verdicts import CARD_NOT_HELD, GAME_OVER, law
from cardref.engine.options import Rulebook, Rules, option
from cardref.engine.position.checks import field_length_defects
from cardref.engine.scoring.scores import Outcome
from cardref.families.realtime.matches import (
    MatchGame,
    MatchState,
    judge_not_over,
    step_to,
    winner_defects,
)
from cardref.messages.catalogue import ENGLISH, catalogue
from cardref.operations.registry import GENERAL
from cardref.operations.served_game import ServedGame
from cardref.schema import shared
from cardref.schema.cards import CardList, hand
from cardref.schema.description import GameDescription
from cardref.schema.fields import ListOf
from cardref.schema.games.matches import MATCH_EXAMPLE, match_scoring
from cardref.schema.objects import closed, move
from cardref.schema.options import rules_field
from cardref.values import updated

CARDS = frozenset(FULL_DECK)
ALREADY_PLAYED = law("highcard", "already_played")

# 1. Its words. A game that ships has these entries in the package's own catalogues.
WORDS = polib.pofile(Path(__file__).with_name("en.po"))
catalogue(ENGLISH).add_fallback(GNUTranslations(BytesIO(WORDS.to_binary())))


# 2. The options, the endings and the state.
@dataclass(frozen=True)
class HighCardRules(Rules):
    low_wins: bool = option(False, "play")
    games_to_win: int = option(1, "ending", between=(1, 9))
    players = 2


class Ending(StrEnum):
    RANK = "rank"
    CONCEDED = "conceded"


class State(MatchState):
    cards_by_seat = ("hands", "laid")

    hands: Hands
    laid: Hands

    @property
    def cards_held(self):
        return tuple(None if cards is None else len(cards) for cards in self.hands)


# 3. For each move, a judge and an effect.
def judge_play(state, move):
    cards = state.hands[move.seat]
    if refusal := judge_not_over(state):
        return refusal
    if state.laid[move.seat]:
        return ALREADY_PLAYED.broken(seat=move.seat, card=state.laid[move.seat][0])
    if move.card in known(cards) or (has_hidden(cards) and move.card in state.unseen(CARDS)):
        return None
    return CARD_NOT_HELD.broken(seat=move.seat, card=move.card)


def play(state, move):
    hands = put(state.hands, move.seat, without(state.hands[move.seat], move.card))
    state, outcome = (
        updated(state, hands=hands, laid=put(state.laid, move.seat, (move.card,))),
        None,
    )
    if all(state.laid):
        ranks = [RANKS.index(cards[0][0]) for cards in state.laid]
        best = min(ranks) if state.rules.low_wins else max(ranks)
        outcome = Outcome((ranks.index(best),) if len(set(ranks)) > 1 else (), Ending.RANK)
    return step_to(state, (CardPlayed(move.seat, move.card),), outcome)


def concede(state, move):
    return step_to(state, (Conceded(move.seat),), Outcome((1 - move.seat,), Ending.CONCEDED))


# 4. The game: its deal, its gate, its candidate moves and its views.
class HighCard(MatchGame):
    name, title = "highcard", "HighCard"
    rulebook = Rulebook("highcard", HighCardRules, {"high": {}, "low": {"low_wins": True}})
    laws = (GAME_OVER, CARD_NOT_HELD, ALREADY_PLAYED)
    dealt_fields = ("hands",)
    actions = {  # noqa: RUF012
        Play: Action(judge_play, play),
        Concede: Action(lambda state, _: judge_not_over(state), concede),
    }

    def deal(self, deal):
        if deal.seed is None:
            hands = deal.as_dealt(CARDS, hands=(3, 3))["hands"]
        else:
            hands, _ = round_the_table(FULL_DECK, deal.seed, 2, 3, deal.dealer(2))
        return State(rules=deal.rules, outcome=None, hands=hands, laid=((), ()))

    def admit(self, sent):
        state = State.as_sent(sent, self.rulebook.rules_in(sent, "/state"), outcome=None)
        defects = [
            *field_length_defects(state, [State.hands, State.laid], 2, "seat"),
            *state.card_defects(CARDS),
        ]
        if state.outcome:
            defects += winner_defects("/outcome/winners", state.outcome.winners, 2)
        ImpossibleState.raise_if(defects, "/state")
        return state

    def candidates(self, state, seat):
        yield from (Play(seat, card) for card in known(state.hands[seat]))
        if has_hidden(state.hands[seat]):
            raise hidden_hand(seat)

    def view(self, state, seat):
        hands = only_own(state.hands, seat)
        return State(rules=state.rules, outcome=state.outcome, hands=hands, laid=state.laid)


# 5. Its fields on the wire, and its operations.
GAME = HighCard()
RULES, HANDS = rules_field(GAME), ListOf(hand(), "Each seat's cards.")
STATE = closed(
    "HighCardState",
    "A position in High Card.",
    {
        "rules": RULES,
        "hands": HANDS,
        "laid": ListOf(CardList(most=1), "The card that each seat has laid, if any."),
        "outcome": shared.outcome_field("HighCard", Ending),
    },
    trusts=State,
)
DESCRIPTION = GameDescription(
    game=GAME,
    rules=RULES,
    state=STATE,
    moves=[
        move("HighCard", Play, seat=shared.SEAT, card=shared.PLAYED_CARD),
        move("HighCard", Concede, seat=shared.SEAT),
    ],
    events=[CardPlayed, Conceded, HandOver, GameOver],
    event_fields={},
    deal={"hands": HANDS},
    **match_scoring(STATE),
    examples={"score-hand": {"state": {"hands": [None, None]}}, "score-game": MATCH_EXAMPLE},
)
HIGH_CARD = ServedGame(DESCRIPTION, *GENERAL)
