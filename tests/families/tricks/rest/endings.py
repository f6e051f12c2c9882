"""Seeded endings under the options that change play, reached by legal moves."""

import os
import random

import pytest

import cardref
from tests.families.tricks.rest.plain import SkatTable, SpadesTable
from tests.support.notation import DECK

DEPTH = int(os.environ.get("CARDREF_TEST_DEPTH", "1"))


def short_deck(ranks, suits="CDHS", **rules):
    """So few cards that an ending can include the first trick."""
    removed = [card for card in DECK if card[0] not in ranks or card[1] not in suits]
    return {"removed_cards": removed, **rules}


SOLO = {"seating": "solo", "players": 3}
SPADES = {
    "standard": {},
    "jokers": {"preset": "jokers"},
    "cutthroat": {"preset": "cutthroat"},
    "undealt": short_deck("TJQKA", hand_size=4),
    "unbroken": short_deck("JQKA", renege="set"),
    "anytime": short_deck("JQKA", spade_lead="anytime"),
    "after_first_trick": short_deck("QKA", spade_lead="after_first_trick"),
    "no_spades": short_deck("QKA", first_trick="no_spades", spade_lead="anytime", **SOLO),
    "lowest_club": short_deck("9TJQKA", "CS", first_trick="lowest_club", first_lead="lowest_club"),
    "no_trumps": short_deck("9TJQKA", "CH", first_trick="lowest_club", **SOLO),
}
TOP_CLUBS = ("JC", "JS", "JH", "JD", "AC", "TC")
ISS = {"preset": "iss"}
SKAT = {
    "hearts": ({}, {"game": "hearts", "hand": False}),
    "grand_hand": ({"fouls": "rule"}, {"game": "grand", "hand": True}),
    "null": ({}, {"game": "null", "hand": False}),
    "null_ouvert": ({}, {"game": "null", "hand": True, "ouvert": True}),
    "schneider": (ISS, {"game": "clubs", "hand": True, "announced": "schneider"}),
    "schwarz": (ISS, {"game": "clubs", "hand": True, "announced": "schwarz"}),
    "ramsch": ({"preset": "pub"}, None),
}
EVERY_KIND = pytest.mark.parametrize(
    ("game", "kind"), [*(("spades", kind) for kind in SPADES), *(("skat", kind) for kind in SKAT)]
)


def endings(game, kind):
    """Each position of deal after deal, from twelve cards in the hands down to two tricks."""
    referee, dice = cardref.referee(game), random.Random(f"{game} {kind}")
    while True:
        state = (_spades if game == "spades" else _skat)(referee, kind, dice)
        while state.phase == "play" and (left := sum(map(len, state.hands))) > len(state.hands):
            if left <= 12:
                yield state
            state = _played_on(referee, state, dice)


def plain_table(game, state):
    referee, sent = cardref.referee(game), cardref.to_json(state)
    options = cardref.to_json(referee.resolve_rules(rules=sent["rules"]))["in_force"]
    return (SpadesTable if game == "spades" else SkatTable)(sent, options)


def _played_on(referee, state, dice):
    """After a random card, and one that does not end the hand if there is such a card."""
    moves = list(referee.legal_moves(state=state, seat=state.turn).legal_moves)
    dice.shuffle(moves)
    if getattr(state, "contract", None) and state.contract.announced == "schwarz":
        moves.sort(key=lambda move: move.card not in TOP_CLUBS)
    for move in moves:
        if (after := referee.apply(state=state, move=move).state).phase == "play":
            break
    return after


def _spades(referee, kind, dice):
    state = referee.deal(rules={**SPADES[kind], "lay_down": True}, seed=str(dice.random())).state
    while state.phase == "bid":
        bids = referee.legal_moves(state=state).legal_moves
        state = referee.apply(state=state, move=dice.choice(bids[:3])).state
    return state


def _skat(referee, kind, dice):
    """The declarer's cards lean to his contract, or few games would last."""
    rules, contract = SKAT[kind]
    deck = [card for card in DECK if card[0] in "789TJQKA"]
    if contract and contract["game"] == "null":
        deck.sort(key=lambda card: "789TJQKA".index(card[0]) + dice.uniform(0, 4))
    elif contract and "announced" in contract:
        deck.sort(key=lambda card: dice.random() - (card in TOP_CLUBS))
    else:
        dice.shuffle(deck)
    others = dice.sample(deck[10:], 22)
    cards = {"hands": [deck[:10], others[:10], others[10:20]], "skat": others[20:]}
    state = referee.deal(rules={**rules, "lay_down": True}, dealer=2, **cards).state
    moves = [{"type": "pass", "seat": seat} for seat in (1, 2, 0)]
    if contract:
        moves[2:] = [{"type": "bid", "seat": 0, "bid": 18}]
        if not contract["hand"]:
            moves.append({"type": "pick_up", "seat": 0})
            moves.append({"type": "discard", "seat": 0, "cards": cards["skat"]})
        moves.append({"type": "declare", "seat": 0, "contract": contract})
    return referee.replay(state=state, moves=moves).state
