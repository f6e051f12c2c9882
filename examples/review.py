"""Reviews a hand of Skat by one `replay` and one `batch`: each seat's dearest mistake."""

import cardref

skat = cardref.referee("skat")

# The hand to review: here, one that the stand-ins play.
dealt = state = skat.deal(seed="review").state
moves = []
while state.turn is not None and (move := skat.suggest(state=state, seat=state.turn).move):
    moves.append(move)
    state = skat.apply(state=state, move=move).state

replayed = skat.replay(state=dealt, moves=moves, states=True)
before = [dealt, *(step.state for step in replayed.steps)]
cards = [(state, move) for state, move in zip(before, moves, strict=False) if move.type == "play"]
asked = [{"state": state, "seat": move.seat, "effort": 1, "open": True} for state, move in cards]

mistakes: dict[int, list[tuple[float, str]]] = {seat: [] for seat in range(len(dealt.hands))}
for (_, move), item in zip(cards, skat.batch(analyse=asked).analyse, strict=True):
    assert item.result, item.problem
    best = item.result.moves[0]
    cost = best.value - next(each.value for each in item.result.moves if each.move == move)
    if cost and best.move.type == "play":
        mistakes[move.seat].append(
            (cost, f"{move.card} in place of {best.move.card} cost {cost:g}")
        )

print(replayed.score.recital if replayed.score else "The hand has no score.")
for seat, found in mistakes.items():
    print(f"Seat {seat}: {max(found)[1] if found else 'no mistake'}.")
