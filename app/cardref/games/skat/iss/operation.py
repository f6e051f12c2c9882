"""`audit-iss`: records of the International Skat Server, checked against the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cardref import limits
from cardref.engine.pacing import PacedFile, paced
from cardref.games.skat import words
from cardref.games.skat.iss import records as iss
from cardref.games.skat.iss.archives import packing
from cardref.games.skat.iss.audit import Audited, Damaged, Verdict, audit, records_of, summary
from cardref.games.skat.iss.lines import Line, lines_of
from cardref.schema import shared, writing
from cardref.schema.fields import Count, Flag, ListOf, Text, Whole, required
from cardref.schema.objects import Object, reply
from cardref.serving.operation import Caller, Operation, Upload
from cardref.serving.served_game import ServedGame

_PIECE_BYTES = 64 * 1024
# A made-up game with a wrong result. Middlehand resigns a grand hand with 1, which is worth 72 and
# loses 144. The record forgets the level for hand.
_EXAMPLE = (
    "(;GM[Skat]ID[1]P0[fore]P1[middle]P2[rear]MV[w "
    "SJ.HJ.C7.C8.C9.S7.S8.S9.H7.H8.CJ.CA.CT.SA.ST.HA.HT.DA.DT.DK."
    "DJ.CQ.CK.SQ.SK.HQ.HK.D7.D8.D9.H9.DQ 1 18 0 p 2 p 1 GH 1 RE ]"
    "R[d:1 loss v:-96 m:1 bidok p:3 t:0 s:0 z:0 p0:0 p1:0 p2:0 l:-1 to:-1 r:1] ;)\n"
)
_SUMMARY = reply(
    "SkatAuditSummary",
    "Each record counts under exactly one of the four verdicts.",
    required(
        {
            "records": Count("All records, damaged ones included."),
            "agree": Count("Those whose result is right."),
            "disagree": Count("Those that were played legally, and have a wrong result."),
            "illegal": Count("Those with an illegal move."),
            "damaged": Count("Those that cannot be read."),
        }
    ),
)


def operation(game: ServedGame) -> Operation:
    score = game.earlier("replay").reply_record.members["score"]
    record = reply(
        "SkatAuditRecord",
        "The finding on one record. A damaged one has only `line` and `problem`.",
        {
            "line": Count("Its line, counted from 1.", required=True),
            "id": Whole("The server's number for the game."),
            "names": ListOf(Text(), "The players, from forehand."),
            "legal": Flag("Whether every move is legal."),
            "violations": ListOf(
                Object(shared.REPLAY_VIOLATION), "The illegal move. In `at`, the deal is move 0."
            ),
            "score": score.copy_with(
                doc="Null if no game was declared, or a move is illegal.", required=False
            ),
            "agrees": Flag(
                "Whether the result is right; null after an illegal move.", nullable=True
            ),
            "discrepancies": ListOf(Object(shared.DISCREPANCY), "Each figure that is wrong."),
            "problem": Object(
                shared.PROBLEM,
                "Why it cannot be read: `damaged_record`, with the cause in `errors`.",
            ),
        },
    )
    answer = {
        "records": ListOf(Object(record), "A finding for each record, in order."),
        "summary": Object(_SUMMARY, "The counts."),
    }
    return Operation(
        name="audit-iss",
        summary="Audit International Skat Server records",
        description="Replays each record under the preset `iss`, and compares the result with the "
        f"server's. Damaged records stop no others, up to {limits.DAMAGED_RECORDS:,} of them.",
        request=Upload(("text/plain", "application/octet-stream"), "Records, one on each line."),
        reply=reply("SkatAuditReply", "The answer.", required(answer)),
        answer=_audit,
        example=_EXAMPLE,
    )


def _audit(body: bytes, caller: Caller) -> Iterator[bytes]:
    """Streamed, so that the findings need not be kept."""
    counts: Counter[Verdict] = Counter()
    piece = bytearray(b'{"records":[')
    records = records_of(_lines(body), limits.UNREADABLE_RUN)
    for finding in paced(_up_to_too_much_damage(audit(records))):
        if counts:
            piece += b","
        piece += writing.encode(finding, caller.language)
        counts[finding.verdict] += 1
        if len(piece) > _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece) + b'],"summary":' + writing.encode(summary(counts)) + b"}"


def _up_to_too_much_damage(findings: Iterable[Audited | Damaged]) -> Iterator[Audited | Damaged]:
    """Short runs of scraps between records would still make a reply 100 times the body's size."""
    damaged = 0
    for finding in findings:
        damaged += finding.verdict is Verdict.DAMAGED
        if damaged > limits.DAMAGED_RECORDS:
            problem = iss.damaged("too_much_damage", most=limits.DAMAGED_RECORDS)
            yield Damaged(line=finding.line, problem=problem)
            return
        yield finding


def _lines(body: bytes) -> Iterable[Line]:
    """An archive is not unpacked, since its size would be no limit on the work."""
    if name := packing(body):
        return [Line(1, "", words.defect("", "packed_body", packing=name))]
    return lines_of(PacedFile(body))
