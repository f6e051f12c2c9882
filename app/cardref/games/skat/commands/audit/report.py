"""What `cardref audit` prints, in words or as JSON Lines."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardref.english import counted
from cardref.games.skat.iss.audit import Audited, Damaged, Verdict, audit, summary
from cardref.games.skat.iss.lines import Line
from cardref.schema import writing
from cardref.terminal import printable


class Report(NamedTuple):
    """The counts for some records, and the output for those that do not agree."""

    counts: Counter[Verdict]
    output: str


def report_on(path: str, records: Iterable[Line], *, as_json: bool) -> Report:
    # A name need not be valid UTF-8, and JSON must.
    name = path.encode(errors="backslashreplace").decode()
    counts: Counter[Verdict] = Counter()
    output = []
    for finding in audit(records):
        counts[finding.verdict] += 1
        if finding.verdict is Verdict.AGREE:
            continue
        if as_json:
            output.append(_json({"file": name, **vars(finding)}))
        else:
            output.append(printable(f"{name}:{finding.line}: {_in_words(finding)}"))
    return Report(counts, "".join(f"{line}\n" for line in output))


def summary_line(counts: Counter[Verdict], *, as_json: bool) -> str:
    if as_json:
        return _json({"summary": summary(counts)})
    verdicts = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict)
    return f"{counted(counts.total(), 'record')}: {verdicts}"


def _json(value: object) -> str:
    return printable(writing.encode(value).decode())


def _in_words(finding: Audited | Damaged) -> str:
    if isinstance(finding, Damaged):
        return f"damaged: {finding.problem} ({finding.problem.errors[0].code})"
    for each in finding.violations:
        return f"game {finding.id} is illegal at move {each.at}: {each.message} ({each.code})"
    wrong = "; ".join(
        f"{each.pointer.rpartition('/')[2]} should be {_json(each.actual)}, "
        f"not {_json(each.claimed)}"
        for each in finding.discrepancies
    )
    recital = f" {finding.score.recital}" if finding.score else ""
    return f"game {finding.id} disagrees: {wrong}.{recital}"
