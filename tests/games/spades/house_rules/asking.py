"""Short ways to put the questions that the house rules' tests share."""

from tests.games.spades.positions import spades

# Three tricks, all of which seat 0 takes by leading from the left.
SWEEP = ("AH KH QH", "2H 3H 4H", "5H 6H 7H", "8H 9H TH")


def scored(rules, **facts):
    return spades.ask("score-hand", rules=rules, **facts)


def by_side(*hands):
    """Each side's contract and tricks."""
    return [{"bid": bid, "tricks_won": won} for bid, won in hands]


def lines(score):
    return [(line["side"], line["code"], line["points"]) for line in score["lines"]]


def standing(state):
    """Each side's contract, and the tricks that it still needs."""
    sides = spades.ask("view", state=state, details=True)["details"]["sides"]
    return [(side["contract"], side["tricks_needed"]) for side in sides]


def optional(state, kind):
    moves = spades.ask("legal-moves", state=state)["optional_moves"]
    return [move for move in moves if move["type"] == kind]


def played_out(state):
    """The last reply of a hand in which every seat makes its first legal move."""
    reply = {"state": state, "legal_moves": spades.legal_moves(state)}
    while reply["legal_moves"]:
        reply = spades.ask("apply", state=reply["state"], move=reply["legal_moves"][0])
    return reply


def option_wanted(operation, **body):
    """The pointer to a field that is refused for want of an option, and that option."""
    reply = spades.post(operation, **body).json
    assert reply["code"] == "conflicting_rules", reply
    (error,) = reply["errors"]
    return error["pointer"], error["params"]["option"]
