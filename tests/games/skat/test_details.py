"""What a Skat table draws."""

import pytest

from tests.support.client import Referee

skat = Referee("skat")
HANDS = [
    ["JD", "JC", "TH", "KH", "AH", "7C", "TC", "QS", "8D", "9D"],
    ["JS", "7H", "8H", "AC", "KC", "AS", "TS", "7S", "AD", "TD"],
    ["JH", "9H", "QH", "8C", "9C", "QC", "KS", "8S", "9S", "KD"],
]
AUCTION = [{"type": "pass", "seat": 1}, {"type": "pass", "seat": 2}]


def after(*moves, **rules):
    dealt = skat.ask("deal", rules=rules, dealer=2, hands=HANDS, skat=["7D", "QD"])["state"]
    return skat.ask("replay", state=dealt, moves=moves)["state"]


def declared(game, *cards, **rules):
    bid = {"type": "bid", "seat": 0, "bid": 18}
    declare = {"type": "declare", "seat": 0, "contract": {"game": game, "hand": True}}
    holder = {card: seat for seat, hand in enumerate(HANDS) for card in hand}
    plays = ({"type": "play", "seat": holder[card], "card": card} for card in cards)
    return after(*AUCTION, bid, declare, *plays, **rules)


def details(state):
    return skat.ask("view", state=state, seat=0, details=True)["details"]


@pytest.mark.parametrize(
    ("game", "hand", "trumps"),
    [
        ("hearts", "JC JD AH TH KH TC 7C QS 9D 8D", "JC JS JH JD AH TH KH QH 9H 8H 7H"),
        ("grand", "JC JD TC 7C QS AH TH KH 9D 8D", "JC JS JH JD"),
        ("null", "JC TC 7C QS AH KH TH JD 9D 8D", ""),
    ],
)
def test_the_hand_is_sorted_for_the_game_declared(game, hand, trumps):
    shown = details(declared(game))
    assert [each["card"] for each in shown["hand"]] == hand.split()
    assert shown["trumps"] == trumps.split()


def test_in_the_auction_there_are_positions_but_no_trumps_or_sides():
    shown = details(after())
    assert [shown[name] for name in ("forehand", "middlehand", "rearhand")] == [0, 1, 2]
    assert (shown["trumps"], shown["sides"], shown["to_move"]) == ([], [], [1])


def test_each_side_has_the_points_in_its_tricks_without_the_skat():
    assert details(declared("hearts", "JC", "7H", "QH", "TC", "AC", "8C"))["sides"] == [
        {"seats": [0], "tricks_won": 1, "card_points": 2 + 3},
        {"seats": [1, 2], "tricks_won": 1, "card_points": 10 + 11},
    ]


def test_in_a_ramsch_each_seat_is_a_side_and_the_jacks_are_trumps():
    shown = details(after(*AUCTION, {"type": "pass", "seat": 0}, all_pass="ramsch"))
    assert [side["seats"] for side in shown["sides"]] == [[0], [1], [2]]
    assert shown["trumps"] == ["JC", "JS", "JH", "JD"]


def test_a_card_led_out_of_turn_belongs_to_whoever_led_it():
    shown = details(declared("hearts", "KS", fouls="rule"))
    assert (shown["trick"]["cards"], shown["to_move"]) == ([{"seat": 2, "card": "KS"}], [])


@pytest.mark.parametrize(("cards", "winner"), [("TC AC", 1), ("TC KC", 0), ("JC 7H", 0)])
def test_the_open_trick_shows_who_is_winning_it(cards, winner):
    assert details(declared("hearts", *cards.split()))["trick"]["winner"] == winner


@pytest.mark.parametrize("seat", [{"seat": 1}, {}])
def test_the_defenders_are_told_of_a_concession_that_waits_for_them(seat):
    def may_consent(state, *conceding):
        over = skat.after(state, *({"type": "concede", "seat": each} for each in conceding))
        return skat.ask("view", state=over, details=True, **seat)["details"]["may_consent"]

    late = declared("hearts", "JC", "7H", "QH", "TC")
    assert [may_consent(late, *seats) for seats in [(), (0,), (0, 2)]] == [[], [1, 2], []]
    # Before his second card he needs nobody's consent.
    assert may_consent(declared("hearts", "JC"), 0) == []
    assert may_consent(declared("hearts", "JC", early_end="iss"), 1) == []
