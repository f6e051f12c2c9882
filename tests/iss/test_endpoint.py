"""`POST /v1/skat/audit-iss`. Every reply here is also checked against the contract."""

import bz2
import gzip
import random

import pytest

from tests.iss.records import (
    GOOD,
    PATH,
    SAMPLE,
    audited,
    finding,
    verdict,
    verdicts,
    wrong_figures,
)
from tests.support.client import Referee, client
from tests.support.contract import contract
from tests.support.outside import outside_file

LIMIT = 2 * 1024 * 1024


def summary(agree=0, disagree=0, illegal=0, damaged=0):
    counts = {"agree": agree, "disagree": disagree, "illegal": illegal, "damaged": damaged}
    return {"records": sum(counts.values()), **counts}


@pytest.mark.parametrize(
    "media_type", ["text/plain", "text/plain; charset=utf-8", "application/octet-stream"]
)
def test_the_sample_shows_each_verdict(media_type):
    answer = audited(SAMPLE.read_bytes(), media_type)
    assert answer["summary"] == summary(agree=9, disagree=1, illegal=1, damaged=1)
    others = {each["line"]: verdict(each) for each in answer["records"] if not each.get("agrees")}
    assert others == {5: "disagree", 8: "must_follow_suit", 11: "bad_deal"}


def test_the_score_is_the_one_that_score_hand_gives():
    facts = {"contract": {"game": "clubs"}, "bid": 18, "matadors": 2}
    score = Referee("skat").ask("score-hand", **facts, card_points=96, tricks_won=8)
    assert finding(GOOD)["score"] == score
    assert score["points"] == 48


def test_the_contracts_example_forgets_the_level_for_hand():
    content = contract().document["paths"][PATH]["post"]["requestBody"]["content"]
    assert wrong_figures(finding(content["text/plain"]["example"])) == {"points": (-96, -144)}


@pytest.mark.parametrize("body", ["", "\ufeff\r\n \n"])
def test_a_body_without_records_has_no_findings(body):
    assert audited(body) == {"records": [], "summary": summary()}


def test_only_the_bodys_size_limits_a_request():
    assert audited((GOOD * 300).ljust(LIMIT, "x"))["summary"] == summary(agree=300)
    assert client().send("POST", PATH, b"\n" * (LIMIT + 1), "text/plain").status == 413


def test_json_is_refused_with_the_media_types_to_send():
    reply = client().post(PATH, {"records": GOOD})
    assert reply.status == 415
    assert "text/plain or application/octet-stream" in reply.json["detail"]


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress])
def test_a_packed_body_is_one_damaged_entry_that_says_so(pack):
    assert verdicts(pack(SAMPLE.read_bytes())) == [(1, "packed_body")]


@pytest.mark.parametrize("start", [b"", b"\xff\xfe", b"\xfe\xff\xd8\x00"])
def test_any_bytes_get_an_answer(start):
    found = verdicts(start + random.Random(1).randbytes(20_001))
    assert {cause for _, cause in found} == {"not_a_record"}


def test_real_games_agree_but_for_the_servers_two_faults():
    answer = audited(outside_file("iss-games.sgf").read_bytes())
    assert answer["summary"] == summary(agree=116, disagree=2)
    wrong = {each["id"]: each for each in answer["records"] if not each["agrees"]}
    assert {game: wrong_figures(found) for game, found in wrong.items()} == {
        10330141: {"points": (-288, -96), "matadors": (-11, 3)},
        119716: {"overbid": (False, True), "matadors": (-2, -1)},
    }
    assert wrong[119716]["score"]["points"] == -54
