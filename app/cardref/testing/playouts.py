"""Seeded random games of any game, played through the API alone."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import orjson

from cardref.engine.cards.notation import FULL_DECK, JOKERS
from cardref.messages.catalogue import ENGLISH
from cardref.messages.templates import card_name
from cardref.testing.client import Json, Referee

# Some games can go on for thousands of moves. A hand that gets this far is conceded.
LONGEST_HAND = 160
CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|X[12])\b")
# Without the article, which has a capital at the start of a sentence.
_BY_NAME = {card_name(ENGLISH, card).removeprefix("the "): card for card in FULL_DECK + JOKERS}
_CODE_OR_NAME = re.compile(rf"{CARD.pattern}|\b(?:{'|'.join(_BY_NAME)})")

Moves: TypeAlias = list[Json]


@dataclass
class Turn:
    """A position, its lists of moves, the move that was made, and `apply`'s reply."""

    state: Json
    legal: Moves
    optional: Moves
    move: Json
    reply: Json

    @property
    def listed(self) -> Moves:
        return self.legal + self.optional


Turns: TypeAlias = list[Turn]


def play_hands(
    referee: Referee, rules: Json, seed: object, hands: int, *, concede: float = 0.0, **opening: Any
) -> list[Turns]:
    """Up to `hands` hands, each a list of turns. `concede` is the chance of that at each turn."""
    dice = random.Random(f"{referee.game} {rules} {seed}")
    state = referee.ask("deal", rules=rules, seed=f"{seed}/0", **opening)["state"]
    played = [_play_hand(referee, state, dice, concede)]
    while len(played) < hands and (state := played[-1][-1].reply["state"]).get("outcome") is None:
        state = referee.ask("deal", state=state, seed=f"{seed}/{len(played)}")["state"]
        played.append(_play_hand(referee, state, dice, concede))
    return played


def _play_hand(referee: Referee, state: Json, dice: random.Random, concede: float) -> Turns:
    turns: Turns = []
    lists = referee.ask("legal-moves", state=state)
    while not turns or "score" not in turns[-1].reply:
        legal, optional = lists["legal_moves"], lists["optional_moves"]
        assert legal, f"the hand is not over, and has no legal move: {state}"
        giving_up = len(turns) >= LONGEST_HAND or dice.random() < concede
        move = _foul(referee, state, legal + optional, dice) or _choice(
            legal, optional, dice, giving_up
        )
        lists = referee.ask("apply", state=state, move=move, views=True)
        turns.append(Turn(state, legal, optional, move, lists))
        state = lists["state"]
    return turns


def _choice(legal: Moves, optional: Moves, dice: random.Random, giving_up: bool) -> Json:
    extras = [move for move in optional if (move["type"] == "concede") == giving_up]
    moves = extras if extras and (giving_up or dice.random() < 0.2) else legal
    # By kind first, or sixty bids would crowd out the one pass.
    kind = dice.choice(sorted({move["type"] for move in moves}))
    of_kind = [move for move in moves if move["type"] == kind]
    # Early ones more often: they are the modest bids, which let a game go on.
    return of_kind[min(dice.randrange(len(of_kind)) for _ in range(2))]


def _foul(referee: Referee, state: Json, listed: Moves, dice: random.Random) -> Json | None:
    """Now and then, an illegal move that the rules price."""
    if dice.random() > 0.05:
        return None
    for move in near_misses(state, listed, dice, 6):
        answer = referee.ask("validate", state=state, move=move)
        if "penalty" in answer.get("violation", {}):
            return move
    return None


def near_misses(state: Json, moves: Moves, dice: random.Random, count: int) -> Iterator[Json]:
    """Moves with the card or the seat changed, most often to a card that the mover holds."""
    hands = state.get("hands") or state["stacks"]
    on_table = cards_in({k: v for k, v in state.items() if k != "rules"})
    with_card = [move for move in moves if "card" in move] or moves
    for _ in range(count):
        move = dict(dice.choice(with_card if dice.random() < 0.7 else moves))
        if "seat" in move and dice.random() < 0.3:
            move["seat"] = dice.randrange(len(hands))
        if "card" in move:
            own = hands[move["seat"]]
            move["card"] = dice.choice(own if own and dice.random() < 0.7 else on_table)
        yield move


def cards_in(value: Any) -> list[str]:
    """Every card anywhere in a JSON value, those named in sentences included."""
    found = _CODE_OR_NAME.findall(orjson.dumps(value).decode())
    return [_BY_NAME.get(each, each) for each in found]


def placed(value: Json) -> list[str]:
    """The cards in a state or a view, leaving out those that its rules merely name."""
    if "state" in value:
        value = {**value, "state": {**value["state"], "rules": None}}
    return cards_in({**value, "rules": None})


def messages_in(value: Any) -> Iterator[Json]:
    """Every violation, penalty, event and score line in a JSON value that has a `message`."""
    if isinstance(value, dict):
        if "message" in value:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from messages_in(each)
