"""Records of our own, all of one deal, and what the endpoint says of them."""

from pathlib import Path

from tests.support.client import client
from tests.support.contract import contract

PATH = "/v1/skat/audit-iss"
SAMPLE = Path(__file__).parents[2] / "examples" / "sample-games.sgf"

# Forehand is with 2, and the others without 2. The skat has 3 points and no jack.
FORE = "CJ.SJ.CA.CT.CK.SA.ST.HA.D7.D8"
MIDDLE = "HJ.CQ.C9.SK.SQ.HT.HK.DA.DK.H7"
REAR = "DJ.C8.C7.S9.S8.S7.HQ.H9.DT.D9"
DEAL = f"{FORE}.{MIDDLE}.{REAR}.H8.DQ"

# Auctions that each seat wins at 18, and the pick-up after them.
FORE_BIDS, MIDDLE_BIDS, REAR_BIDS = "1 18 0 y 1 p 2 p", "1 18 0 p 2 p", "1 p 2 18 0 p"
FORE_PICKS_UP, REAR_PICKS_UP = f"{FORE_BIDS} 0 s w H8.DQ", f"{REAR_BIDS} 2 s w H8.DQ"
CLUBS, NULL = f"{FORE_PICKS_UP} 0 C.H8.DQ", f"{REAR_PICKS_UP} 2 N.DT.DJ"

# In clubs, with who takes each and that side's points in tricks so far. The first eight go the
# same way in grand.
TRICKS = [
    "0 CJ 1 HJ 2 DJ",  # forehand 6
    "0 CA 1 C9 2 C7",  # forehand 17
    "0 CT 1 CQ 2 C8",  # forehand 30
    "0 SA 1 SQ 2 S7",  # forehand 44
    "0 ST 1 SK 2 S8",  # forehand 58
    "0 HA 1 H7 2 H9",  # forehand 69
    "0 D7 1 DA 2 D9",  # middlehand 11
    "1 HT 2 HQ 0 D8",  # middlehand 24
    "1 DK 2 DT 0 CK",  # forehand 87; in grand, rearhand 42
    "0 SJ 1 HK 2 S9",  # forehand 93
]


def tricks(count):
    return " ".join(TRICKS[:count])


def result(verdict, v=0, m=0, p=0, t=0, d=0, bid="bidok"):
    return f"d:{d} {verdict} v:{v} m:{m} {bid} p:{p} t:{t} s:0 z:0 p0:0 p1:0 p2:0 l:-1 to:-1 r:0"


PLAYED = f"{CLUBS} {tricks(10)}"
# With 2, game 3, Schneider 4, times 12.
WON = result("win", 48, m=2, p=96, t=8)


def record(moves=PLAYED, claim=WON, deal=DEAL, game=7, name="fore"):
    return (
        f"(;GM[Skat]PC[Test]CO[]SE[1]ID[{game}]DT[2024-01-01/12:00:00/UTC]"
        f"P0[{name}]P1[middle]P2[rear]R0[]R1[0.0]R2[null]MV[w {deal} {moves} ]R[{claim}] ;)"
    )


GOOD = record()
WRONG = record(claim=result("win", 36, m=2, p=96, t=8))


def audited(body, media_type="text/plain"):
    """The reply, which must fit the contract."""
    data = body.encode() if isinstance(body, str) else body
    reply = client().send("POST", PATH, data, media_type)
    assert reply.status == 200, reply.data
    answer = reply.json
    contract().check_reply(PATH, answer)
    return answer


def finding(text):
    (only,) = audited(text)["records"]
    return only


def verdict(found):
    """`agree`, `disagree`, the code of the violation, or the cause of the damage."""
    if "problem" in found:
        return found["problem"]["errors"][0]["code"]
    if not found["legal"]:
        return found["violations"][0]["code"]
    return "agree" if found["agrees"] else "disagree"


def verdicts(body):
    return [(found["line"], verdict(found)) for found in audited(body)["records"]]


def wrong_figures(found):
    """Each wrong figure's name, with what was claimed and what is right."""
    return {
        each["pointer"].removeprefix("/claimed/"): (each["claimed"], each["actual"])
        for each in found["discrepancies"]
    }
