"""Plays a hand of Skat through the library, with no server. It passes strict mypy."""

import cardref

skat = cardref.referee("skat")

state = skat.deal(seed="example", rules={"preset": "pub"}).state
while state.turn is not None and (
    move := skat.suggest(state=state, seat=state.turn, effort=1).move
):
    ruling = skat.apply(state=state, move=move, names=["Ada", "Ben", "Cem"])
    state = ruling.state
    for event in ruling.events:
        if event.type == "trick_won":
            print(f"Seat {event.seat} takes {' '.join(event.cards)}")
    if ruling.score is not None:
        print(f"Bid: {state.bid}.", ruling.score.recital)
        print(cardref.to_json(ruling.score, language="de")["recital"])
