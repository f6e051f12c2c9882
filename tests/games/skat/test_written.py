"""A list's running figures and footer: one slip is one discrepancy that is not carried."""

from random import Random

import pytest

import cardref
from tests.games.skat.positions import PUB, facts, picked, skat
from tests.games.skat.test_lists import FIVE, FOUR, PASSED, THREE, hearts, kept, slips

BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
SUMS = ("game_points", "games_won", "games_lost")


class Keeper:
    """Keeps a random list by hand. He gets the figure at `slip` wrong, and may go on from it."""

    def __init__(self, seed, slip=None, *, goes_on=True):
        self.random, self.slip, self.goes_on = Random(seed), slip, goes_on
        self.names = self.random.choice([THREE, FOUR, FIVE])
        self.players = range(len(self.names))
        self.for_loss = 120 // len(self.names)
        self.sums = {name: [0 for _ in self.players] for name in SUMS}
        self.off = [0 for _ in self.players]
        self.pointers = []
        self.body = {
            "rules": {"all_pass": "ramsch"},
            "names": self.names,
            "sheet": [self.row(f"/sheet/{index}/claimed") for index in range(6)],
            "claimed": {"standings": self.footer()},
        }

    def write(self, into, key, pointer, right):
        """Write a figure, and return the one that he goes on from."""
        self.pointers.append(f"{pointer}/{key}")
        wrong = not right if isinstance(right, bool) else right + 1
        into[key] = wrong if self.pointers[-1] == self.slip else right
        return into[key] if self.goes_on else right

    def row(self, pointer):
        random, claimed = self.random, {}
        player, kind = random.choice(self.players), random.random()
        if kind < 0.1:
            return PASSED
        if kind < 0.25:
            row = {"ramsch": {"losers": [player], "points": random.randint(41, 120)}}
            column = claimed["seat_points"] = [None for _ in self.players]
            points = self.write(column, player, f"{pointer}/seat_points", -row["ramsch"]["points"])
            gains = {"game_points": points}
        else:
            game, run = random.choice(list(BASES)), random.randint(1, 4)
            row = {"declarer": player, "bock": random.choice([0, 0, 1])}
            row |= facts(game, run, random.choice([40, 70, 80]))
            run = self.write(claimed, "matadors", pointer, run) if run < 4 else run
            won = self.write(claimed, "won", pointer, row["card_points"] > 60)
            value = self.write(claimed, "value", pointer, (run + 1) * BASES[game])
            points = value * (1 if won else -2) * 2 ** row["bock"]
            points = self.write(claimed, "points", pointer, points)
            gains = {"game_points": points, "games_won" if won else "games_lost": 1}
        # The draws must not hang on a slip, so that the list is the same with it.
        for name in SUMS:
            self.sums[name][player] += gains.get(name, 0)
            if random.random() < 0.7:
                column = claimed[name] = [None for _ in self.players]
                figure = self.write(column, player, f"{pointer}/{name}", self.sums[name][player])
                self.sums[name][player] = figure
        if random.random() < 0.3:
            column = claimed["totals"] = [None for _ in self.players]
            for each in self.players:
                total = self.sums["game_points"][each] + sum(self.bonuses(each)) + self.off[each]
                self.off[each] += self.write(column, each, f"{pointer}/totals", total) - total
        return {**row, "claimed": claimed}

    def bonuses(self, player):
        won, lost = self.sums["games_won"], self.sums["games_lost"]
        return 50 * (won[player] - lost[player]), self.for_loss * (sum(lost) - lost[player])

    def footer(self):
        footer, merits = [{} for _ in self.players], []
        places = [(each, footer[each], f"/claimed/standings/{each}") for each in self.players]
        for player, figures, pointer in places:
            for name, column in self.sums.items():
                column[player] = self.write(figures, name, pointer, column[player])
        for player, figures, pointer in places:
            own, others = self.bonuses(player)
            total = self.sums["game_points"][player] + self.off[player]
            total += self.write(figures, "declarer_bonus", pointer, own)
            total += self.write(figures, "defender_bonus", pointer, others)
            total = self.write(figures, "total", pointer, total)
            merits.append((total, self.sums["games_won"][player], -self.sums["games_lost"][player]))
        for player, figures, pointer in places:
            self.write(figures, "rank", pointer, 1 + sum(m > merits[player] for m in merits))
        return footer


@pytest.mark.parametrize("seed", range(8))
def test_a_slip_in_any_figure_is_the_one_discrepancy_that_is_not_carried(seed):
    check, right = cardref.referee("skat").score_game, Keeper(seed)
    assert check(**right.body).agrees
    for slip in right.pointers:
        alone = check(**Keeper(seed, slip, goes_on=False).body)
        assert [(each.pointer, each.carried) for each in alone.discrepancies] == [(slip, False)]
        followed = check(**Keeper(seed, slip).body)
        assert [each.pointer for each in followed.discrepancies if not each.carried] == [slip]


def test_a_row_has_each_players_running_sum_and_counts_without_bonuses():
    *_, row = kept(hearts(0, 30), hearts(1, -20), hearts(0, 40), PASSED)["rows"]
    assert picked(row, *SUMS, "totals") == ([70, -40, 0], [2, 0, 0], [0, 1, 0], [210, -90, 40])


def test_a_slip_is_carried_along_its_row_and_into_the_footer():
    claimed = {"points": 40, "game_points": [40, None, None], "games_won": [1, None, None]}
    footer = [{"game_points": 40, "declarer_bonus": 50, "total": 90, "rank": None}, None, {}]
    answer = kept(hearts(0, 30, claimed=claimed), claimed={"standings": footer})
    assert slips(answer) == [
        ("/sheet/0/claimed/points", 30, False),
        ("/sheet/0/claimed/game_points/0", 30, True),
        ("/claimed/standings/0/game_points", 30, True),
        ("/claimed/standings/0/total", 80, True),
    ]
    assert answer["rows"][0]["carried"] is False


def test_a_second_slip_in_a_figure_that_is_carried_is_a_slip():
    answer = kept(hearts(0, 30, claimed={"points": 40, "game_points": [41, None, None]}))
    assert [carried for *_, carried in slips(answer)] == [False, False]


def test_a_slip_in_the_footer_alone_is_in_no_row():
    answer = kept(hearts(0, -20), claimed={"standings": [None, {"defender_bonus": 30}, None]})
    assert slips(answer) == [("/claimed/standings/1/defender_bonus", 40, False)]
    assert picked(answer, "complete", "agrees", "first_wrong_row") == (True, False, None)


def test_a_lists_own_standings_are_a_footer_that_agrees():
    sheet = [hearts(0, 30), hearts(1, -20)]
    assert kept(*sheet, claimed={"standings": kept(*sheet)["standings"]})["agrees"] is True


@pytest.mark.parametrize("slip", ["won", "overbid"])
def test_an_overlooked_bid_is_one_slip(slip):
    claimed = {"won": True, "value": 20, "points": 20, "games_won": [1, 0, 0]}
    if slip == "overbid":
        claimed["overbid"] = False
    found = slips(kept(hearts(0, 20, bid=24, claimed=claimed)))
    assert [pointer for pointer, _, carried in found if not carried] == [f"/sheet/0/claimed/{slip}"]


def test_miscounted_matadors_are_one_slip():
    cards = ["JC", "JS", "JD", "AH", "TH", "KH", "QH", "9H", "8H", "7H", "AC", "TC"]
    row = {"declarer": 0, **facts("hearts", cards=cards, won=True)}
    answer = kept({**row, "claimed": {"matadors": 3, "value": 40, "points": 40}})
    assert [each[1:] for each in slips(answer)] == [(2, False), (30, True), (30, True)]


@pytest.mark.parametrize(
    ("row", "totals"),
    [
        ({"declarer": 0, "claimed": {"points": -40}}, [-90, 40, 40]),
        ({"claimed": {"points": 30, "game_points": [None, 30, None]}}, [0, 30, 0]),
        ({"declarer": 9, "claimed": {"points": 30, "games_won": [1, None, None]}}, [50, 0, 0]),
        ({"ramsch": {"losers": [2]}, "claimed": {"seat_points": [None, None, -69]}}, [0, 0, -69]),
    ],
)
def test_what_follows_from_a_row_that_cannot_be_scored_is_carried(row, totals):
    footer = [{"total": total} for total in totals]
    found = slips(kept(row, rules={"all_pass": "ramsch"}, claimed={"standings": footer}))
    assert [carried for *_, carried in found] == [True for total in totals if total]


def test_a_plain_list_has_no_bonuses_to_carry():
    row = hearts(0, -20, claimed={"games_lost": [2, None, None]})
    footer = [{"declarer_bonus": 0, "total": -40}, {"defender_bonus": 80}, None]
    found = slips(kept(row, rules=PUB, claimed={"standings": footer}))
    assert [each[1:] for each in found] == [(1, False), (0, False)]


def test_a_column_of_the_wrong_length_is_one_discrepancy():
    answer = kept(hearts(0, 30, claimed={"game_points": [30, None]}))
    assert slips(answer) == [("/sheet/0/claimed/game_points", [30, 0, 0], False)]


def test_a_footer_has_an_entry_for_each_name():
    found = skat.defects("score-game", names=FOUR, sheet=[], claimed={"standings": [{}] * 3})
    assert found == [("/claimed/standings", "wrong_length")]


OVERBID = {"declarer": 0, **facts("hearts", 1, 70, 6, bid=24)}


def carried(row, **claimed):
    found = kept({**row, "claimed": claimed})["discrepancies"]
    return {each["pointer"].removeprefix("/sheet/0/claimed/"): each["carried"] for each in found}


@pytest.mark.parametrize(
    ("claimed", "found"),
    [
        ({"won": True, "value": 20, "points": 20}, {"won": False, "value": True, "points": True}),
        ({"overbid": False, "value": 20}, {"overbid": False, "value": True}),
        ({"overbid": False, "won": True}, {"overbid": False, "won": True}),
        ({"overbid": True, "value": 20}, {"value": False}),
        ({"value": 20}, {"value": False}),
        ({"matadors": 2, "overbid": False}, {"matadors": False, "overbid": True}),
        ({"matadors": 12, "points": -60}, {"matadors": False}),
        ({"won": True, "games_won": [1, 0, 0]}, {"won": False, "games_won/0": True}),
        ({"won": True, "game_points": [20, 0, 0]}, {"won": False, "game_points/0": True}),
    ],
)
def test_an_overbid_that_was_overlooked_is_one_slip(claimed, found):
    assert carried(OVERBID, **claimed) == found


def test_a_game_that_is_wrongly_called_overbid_is_lost_by_that_slip():
    row = {"declarer": 0, **facts("hearts", 1, 70, 6, bid=18)}
    assert carried(row, overbid=True, won=False) == {"overbid": False, "won": True}


def test_a_written_result_counts_though_the_points_have_the_other_sign():
    row = {"declarer": 0, **facts("hearts", 1, 70, 6)}
    assert carried(row, won=True, points=-40, games_lost=[1, 0, 0])["games_lost/0"] is False


def test_miscounted_card_points_are_rescored_with_the_rows_own_cards():
    held = ["JC", "JH", "AH", "TH", "KH", "9H", "8H", "AS", "TS", "AD", "7D", "8C"]
    row = {"declarer": 0, **facts("hearts", None, 70, 8, cards=held)}
    assert carried(row, card_points=90, points=30) == {"card_points": False, "points": True}


def test_a_ramsch_that_cannot_be_scored_and_claims_no_points_adds_none():
    unscored = {"ramsch": {"losers": [0], "points": 50}, "claimed": {"games_won": [0, 0, 0]}}
    answer = kept(unscored, {**PASSED, "claimed": {"game_points": [1, 1, 1]}})
    assert [each["carried"] for each in answer["discrepancies"]] == [False] * 3


def test_a_win_claimed_for_an_overbid_is_one_slip_though_schwarz_is_left_open():
    """With 1, Schneider and Schwarz, hearts are worth 40 at most. He loses twice 50."""
    row = {"declarer": 0, **facts("hearts", 1, 120, bid=48), "claimed": {"won": True}}
    assert slips(kept(row)) == [("/sheet/0/claimed/won", False, False)]


def test_ranks_that_a_wrong_bonus_has_made_level_are_carried():
    """Ada has 20 + 50, and Ben 30 + 50."""
    footer = [{"declarer_bonus": 60, "total": 80, "rank": 1}, {"rank": 1}, {"rank": 3}]
    assert slips(kept(hearts(0, 20), hearts(1, 30), claimed={"standings": footer})) == [
        ("/claimed/standings/0/declarer_bonus", 50, False),
        ("/claimed/standings/0/total", 70, True),
        ("/claimed/standings/0/rank", 2, True),
    ]
