"""What a match's row says besides its scores: who won, by how much, and the league's points."""

import re
from dataclasses import replace

from cardref.engine.scoring.claims import Discrepancy
from cardref.english import excerpt
from cardref.messages.message import message
from cardref.sheets.accounting.remarks import Words
from cardref.sheets.cells import by_word, is_blank, number, word
from cardref.sheets.findings import Additions, finding, wrong_value
from cardref.sheets.harmless import WON, says_ruling
from cardref.sheets.headings import Row
from cardref.tournaments.matches import Result

WINNER, LOSER, MARGIN, LEAGUE = "winner", "loser", "margin", ("Points 1", "Points 2")
# Whether each side has won. A lone such column speaks for the first.
RESULTS = ("Result 1", "Result 2")
# What marks each side in a heading, or stands for it in a cell.
SIDES = (("1", "A", "One", "Home", "Heim"), ("2", "B", "Two", "Away", "Visitor", "Gast"))
_SIDE = by_word(
    (side, f"{mark}, Team {mark}") for side, marks in enumerate(SIDES) for mark in marks
)
_DRAW = by_word([(True, "draw, drawn, tie, tied, unentschieden, Remis, X, 0")])
_MOST_FOR_A_WIN = 3
_DRAWN = by_word([(True, "D, T, U")])
_BOTH_SIDES = re.compile(r"(-?\w{1,9}) ?[-:/\u2013] ?(-?\w{1,9})")
_WINS = re.compile(
    r"(?:won by |winner:? |sieger:? |sieg )?(.*?)(?: won| wins?| gewinnt)?", re.IGNORECASE
)


def compare_claims(row: Row, top: Row, result: Result, additions: Additions) -> None:
    """Where they and the scores disagree, either may be wrong, so the standings stay open.

    `top` is the row of headings.
    """
    is_found = False
    for key in (WINNER, LOSER):
        if not is_blank(text := row.text(key)) and not _is_a_bye(result, key):
            additions.figures += 1
            if not _bears_out(result, key, word(text)):
                said = finding("wrong_winner", row.cell(key), excerpt(text))
                additions.doubts.append(replace(said, carried=is_found))
                is_found = True
    _compare_results(row, top, result, additions)
    if not result.scores:
        return
    lead = result.scores[0] - result.scores[1]
    if (margin := row.read(MARGIN, number)) is not None:
        additions.figures += 1
        if abs(margin) != abs(lead):
            working = message("working.margin", scores=result.scores)
            found = Discrepancy("", margin, lead if margin < 0 else abs(lead))
            additions.slips.append(wrong_value(row.cell(MARGIN), found, working))
    first, second = (row.read(key, _league_points) for key in LEAGUE)
    if first is not None or second is not None:
        additions.figures += 1
        if _sign((first or 0) - (second or 0)) != _sign(lead):
            key = LEAGUE[first is None]
            additions.doubts.append(finding("wrong_winner", row.cell(key), row.text(key)))


def _compare_results(row: Row, top: Row, result: Result, additions: Additions) -> None:
    for side, key in enumerate(RESULTS):
        if is_blank(text := row.text(key)):
            continue
        if (fits := _fits(result, side, text)) is not None:
            additions.figures += 1
            if not fits:
                additions.doubts.append(finding("wrong_winner", row.cell(key), excerpt(text)))
        elif result.scores and _may_tell(result, text):
            said = {"heading": excerpt(top.text(key))}
            additions.doubts.append(finding("unread_column", row.cell(key), excerpt(text), **said))


def _may_tell(result: Result, text: str) -> bool:
    """Unlike "played" or "close"."""
    names_a_team = bool(Words(text).names({word(name) for name in result.names}))
    return names_a_team or says_ruling(text) or any(map(str.isdigit, text))


def _fits(result: Result, side: int, text: str) -> bool | None:
    """Such as "W", "L-W", "2:0" or "Owls won". None for any other words."""
    said, names = word(text), [word(name) for name in result.names]
    if len(names) == 1:
        return None
    if said not in names and said in WON:
        return len(result.top) == 1 and (side in result.top) == WON[said]
    if said not in names and said in _DRAWN:
        return len(result.top) > 1
    if said not in names and (both := _BOTH_SIDES.fullmatch(text)):
        if all(word(each) in WON for each in both.groups()):
            return all(_fits(result, at, each) for at, each in enumerate(both.groups()))
        if all(each.removeprefix("-").isdecimal() for each in both.groups()):
            return _is_the_score(result, int(both[1]), int(both[2]))
    named = _WINS.fullmatch(text)
    winner = word(named[1]) if named and said not in names else said
    is_known = winner in names or winner in _SIDE or winner in _DRAW
    return _bears_out(result, WINNER, winner) if is_known else None


def _is_the_score(result: Result, first: int, second: int) -> bool:
    """The final scores again, or the league's points for them."""
    ahead = (0, 1) if first == second else (int(second > first),)
    is_league = 0 <= min(first, second) <= max(first, second) <= _MOST_FOR_A_WIN
    return (first, second) == result.scores or (is_league and ahead == result.top)


def _is_a_bye(result: Result, key: str) -> bool:
    return key == LOSER and len(result.names) == 1


def _bears_out(result: Result, key: str, said: str) -> bool:
    names = [word(name) for name in result.names]
    if said not in names and said in _DRAW:
        return len(result.top) > 1
    side = names.index(said) if said in names else _SIDE.get(said)
    if side is None or len(result.top) != 1:
        return False
    return len(names) == 1 or (side in result.top) == (key == WINNER)


def _league_points(text: str) -> int:
    """In halves, since a draw may give one."""
    return 1 if text in ("0.5", "0,5", "½") else 2 * number(text)


def _sign(figure: int) -> int:
    return (figure > 0) - (figure < 0)
