"""Deals, moves and facts for the tests. Seat 2 deals, so seat 0 is forehand."""

from tests.support.client import Referee
from tests.support.notation import cards, play

skat = Referee("skat")

DECK = [rank + suit for suit in "CDHS" for rank in "789TJQKA"]
ISS, PUB, BOOK = ({"preset": name} for name in ("iss", "pub", "book"))
FOULS = {"fouls": "rule"}

# Three hands and the skat. Seat 0 is with 2 in every game, and the skat counts 3.
DEAL = (
    "JC JS AH TH KH QH AC TC 7S 7D",
    "JH 9H 8H KC 7C AS TS KS AD TD",
    "JD 7H 9C 8C QS 9S KD QD 9D 8D",
    "QC 8S",
)
UNSEEN = (None, None, None, None)
# However these are played, seat 0 takes every trick of a grand, and none of a null.
HIGH = (
    "JC JS JH JD AC TC AS TS AH AD",
    "KC QC 9C KS QS 9S TH KH TD KD",
    "8C 7C 8S 7S QH 9H 8H QD 9D 8D",
    "7H 7D",
)
LOW = (
    "7C 8C 9C 7S 8S 9S 7H 8H 7D 8D",
    "TC JC QC TS JS QS 9H TH 9D TD",
    "KC AC KS AS JH QH KH JD QD KD",
    "AH AD",
)


def move(kind, seat, **fields):
    return {"type": kind, "seat": seat, **fields}


def bid(seat, value):
    return move("bid", seat, bid=value)


def discard(seat, text):
    return move("discard", seat, cards=cards(text))


def concede(*seats):
    return [move("concede", seat) for seat in seats]


def contract(text):
    """A contract from "grand hand schneider". What the text does not say is left out."""
    game, *words = text.split()
    said = ((word, True) if word in ("hand", "ouvert") else ("announced", word) for word in words)
    return {"game": game, **dict(said)}


def declare(seat, text):
    return move("declare", seat, contract=contract(text))


def calls(text):
    """An auction from "1:18 0:hold 1:pass"."""
    said = (call.split(":") for call in text.split())
    return [bid(int(s), int(word)) if word.isdigit() else move(word, int(s)) for s, word in said]


def plays(*tricks):
    """The moves of tricks such as "0 JC 8H 7H": the leader, then the cards clockwise."""
    return [
        play((int(leader) + place) % 3, card)
        for leader, *played in map(str.split, tricks)
        for place, card in enumerate(played)
    ]


# DEAL as seat 0's hearts. He takes eight tricks, and the defenders the last two with 25 points.
WIN = plays(
    "0 JC 8H 7H",  # he has 5, with the skat
    "0 JS JH JD",  # 11
    "0 AH 9H 8D",  # 22
    "0 AC KC 8C",  # 37
    "0 TC 7C 9C",  # 47
    "0 TH KS QD",  # 64
    "0 KH TS KD",  # 82
    "0 QH TD 9S",  # 95
    "0 7S AS QS",
    "1 AD 9D 7D",
)
# The same game thrown away. The defenders take the first five tricks, and he ends with 30.
LOSS = plays(
    "0 7S AS QS",  # they have 14
    "1 AD KD 7D",  # 29
    "1 TD QD TC",  # 52
    "1 TS 9S AC",  # 73
    "1 KS JD AH",  # 90
    "2 9D QH KC",
    "0 JC 8H 7H",
    "0 JS JH 8D",
    "0 TH 9H 8C",
    "0 KH 7C 9C",
)
# DEAL with only jacks as trumps. Seat 0 takes 88 in eight tricks, and seat 1 29 in the last two.
JACKS_ONLY = plays(
    "0 JC JH JD",
    "0 AC KC 8C",
    "0 TC 7C 9C",
    "0 AH 8H 7H",
    "0 TH 9H 8D",
    "0 KH KS 9D",
    "0 QH TS 9S",
    "0 JS TD QD",
    "0 7S AS QS",
    "1 AD KD 7D",
)
ALL_PASS = calls("1:pass 2:pass 0:pass")


def dealt(deal=DEAL, rules=None, **fields):
    *hands, left = map(cards, deal)
    return skat.ask("deal", rules=rules or {}, dealer=2, hands=hands, skat=left, **fields)["state"]


def auction_won(deal=DEAL, rules=None, at=18, **fields):
    """Seat 0 is the declarer, and has not touched the skat."""
    return skat.after(dealt(deal, rules, **fields), *calls(f"1:pass 2:pass 0:{at}"))


def declared(text="hearts", deal=DEAL, rules=None, **fields):
    """Seat 0 is to lead. Unless the text says hand, he took the skat and laid it away again."""
    exchange = [] if "hand" in text else [move("pick_up", 0), discard(0, deal[3] or "?? ??")]
    return skat.after(auction_won(deal, rules, **fields), *exchange, declare(0, text))


def holding(game, hand, trick="", **fields):
    """A partial state: seat 0 is to play, and nothing is known of the other hands."""
    return {
        "phase": "play",
        "turn": 0,
        "contract": contract(game),
        "hands": [cards(hand), None, None],
        "trick": cards(trick),
        **fields,
    }


def optional_moves(state):
    return skat.ask("legal-moves", state=state)["optional_moves"]


def applied(state, *moves):
    """The reply to the last move. Those before it must be legal."""
    return skat.ask("apply", state=skat.after(state, *moves[:-1]), move=moves[-1])


def played_out(state):
    """The reply to the last card, when everyone plays the first that is legal."""
    reply = {"state": state, "legal_moves": skat.legal_moves(state)}
    while reply["legal_moves"]:
        reply = skat.ask("apply", state=reply["state"], move=reply["legal_moves"][0])
    return reply


def facts(text, matadors=None, card_points=None, tricks_won=None, **more):
    given = {"matadors": matadors, "card_points": card_points, "tricks_won": tricks_won, **more}
    return {"contract": contract(text), **{k: v for k, v in given.items() if v is not None}}


def scored(*figures, **more):
    """The score of `facts`, whose lines must add up to it."""
    score = skat.ask("score-hand", **facts(*figures, **more))
    assert sum(line["points"] for line in score["lines"]) == score["points"]
    return score


def early_end(by, points, tricks, **more):
    return {"by": by, "defender_card_points": points, "defender_tricks_won": tricks, **more}


def ramsch(points, tricks):
    return {"ramsch": {"card_points": points, "tricks_won": tricks}}


def picked(fields, *names):
    return tuple(fields[name] for name in names)


def lines(score):
    return [picked(line, "code", "points") for line in score["lines"]]
