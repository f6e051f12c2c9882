"""Plays a hand of Skat through the library, with no server. It passes strict mypy."""

import random

import cardref

skat = cardref.referee("skat")
dice = random.Random(1)

state = skat.deal(seed="example", rules={"preset": "pub"}).state
while moves := skat.legal_moves(state=state).legal_moves:
    ruling = skat.apply(state=state, move=dice.choice(moves), names=["Ada", "Ben", "Cem"])
    state = ruling.state
    for event in ruling.events:
        if event.type == "trick_won":
            print(f"Seat {event.seat} takes {' '.join(event.cards)}")
    if ruling.score is not None:
        print(f"Bid: {state.bid}.", ruling.score.recital)
        print(cardref.to_json(ruling.score, language="de")["recital"])
