"""What a match's row says besides its scores: who won, by how much, and the league's points."""

from cardref.engine.scoring.claims import Discrepancy
from cardref.english import excerpt
from cardref.games.spades import words
from cardref.games.spades.tournament.matches import Result
from cardref.sheets.cells import by_word, is_blank, number, word
from cardref.sheets.findings import Additions, finding, wrong_value
from cardref.sheets.headings import Row

WINNER, LOSER, MARGIN, LEAGUE = "winner", "loser", "margin", ("Points 1", "Points 2")
# What marks each side in a heading, or stands for it in a cell.
SIDES = (("1", "A", "One", "Home", "Heim"), ("2", "B", "Two", "Away", "Visitor", "Gast"))
_SIDE = by_word(
    (side, f"{mark}, Team {mark}") for side, marks in enumerate(SIDES) for mark in marks
)
_DRAW = by_word([(True, "draw, drawn, tie, tied, unentschieden, Remis, X, 0")])


def compare_claims(row: Row, result: Result, additions: Additions) -> None:
    """Where they and the scores disagree, either may be wrong, so the standings stay open."""
    for key in (WINNER, LOSER):
        if not is_blank(text := row.text(key)) and not _is_a_bye(result, key):
            additions.figures += 1
            if not _bears_out(result, key, word(text)):
                additions.doubts.append(finding("wrong_winner", row.cell(key), excerpt(text)))
    if not result.scores:
        return
    lead = result.scores[0] - result.scores[1]
    if (margin := row.read(MARGIN, number)) is not None:
        additions.figures += 1
        if abs(margin) != abs(lead):
            working = words.message("working.margin", scores=result.scores)
            found = Discrepancy("", margin, lead if margin < 0 else abs(lead))
            additions.slips.append(wrong_value(row.cell(MARGIN), found, working))
    first, second = (row.read(key, _league_points) for key in LEAGUE)
    if first is not None or second is not None:
        additions.figures += 1
        if _sign((first or 0) - (second or 0)) != _sign(lead):
            key = LEAGUE[first is None]
            additions.doubts.append(finding("wrong_winner", row.cell(key), row.text(key)))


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
