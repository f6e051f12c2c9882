"""Host a table through the generated Python client: `host.py URL KEY`."""

from io import BytesIO

from cardref_client import models as m
from cardref_client.api.skat import (
    skat_apply,
    skat_check_sheets,
    skat_deal,
    skat_score_game,
    skat_standings,
    skat_suggest,
)
from cardref_client.api.spades import (
    spades_apply,
    spades_deal,
    spades_remaining_tricks,
    spades_replay,
    spades_resolve_rules,
    spades_verify,
)
from cardref_client.types import File
from common import SEED, answer, cardref, perform


def a_spades_table() -> None:
    rules = m.SpadesRules(hand_size=2, lay_down=True)
    choice = m.SpadesResolveRulesRequest(rules=rules)
    in_force = answer(spades_resolve_rules.sync_detailed(client=cardref, body=choice)).in_force
    assert (in_force.hand_size, in_force.target) == (2, 500)
    hands: list[list[str] | None] = [["2H", "3C"], ["AS", "AH"], ["4H", "5C"], ["6H", "7C"]]
    deal = m.SpadesDealRequest(rules=rules, dealer=3, hands=hands)
    state = answer(spades_deal.sync_detailed(client=cardref, body=deal)).state
    bids = [m.SpadesBidMove("bid", seat, 1 if seat < 2 else "nil") for seat in range(4)]
    lead, *follows = (
        m.SpadesPlayMove("play", *each) for each in enumerate(["2H", "AH", "4H", "6H"])
    )
    body = m.SpadesReplayRequest(state, [*bids, lead], views=True, details=True)
    led = answer(spades_replay.sync_detailed(client=cardref, body=body))
    assert led.views
    assert (details := led.views[1].details)
    assert [(held.card, held.playable) for held in details.hand] == [("AS", False), ("AH", True)]
    assert details.trick == m.ShownTrick([m.PlayedCard(seat=0, card="2H")], winner=0)
    claim = m.SpadesRemainingTricksRequest(led.state, seat=1, takes="none")
    ruling = answer(spades_remaining_tricks.sync_detailed(client=cardref, body=claim))
    assert ruling.verdict == "fails"
    assert ruling.refutation == follows
    lay_down = m.SpadesLayDownMove("lay_down", seat=1)
    body = m.SpadesReplayRequest(led.state, [*follows, lay_down], steps=True)
    steps = answer(spades_replay.sync_detailed(client=cardref, body=body)).steps
    assert steps
    assert steps[2].events[1] == m.SpadesTrickWonEvent("trick_won", 1, ["2H", "AH", "4H", "6H"])
    assert steps[3].events[0] == m.SpadesLaidDownEvent("laid_down", seat=1)
    played = m.SpadesPlayedDeal([*bids, lead, *follows, lay_down], hands=hands)
    game = m.SpadesVerifyRequest([played], rules=rules, dealer=3)
    verified = answer(spades_verify.sync_detailed(client=cardref, body=game))
    # Each side made its nil. Ada was set, and Ben made his one with a bag.
    assert (verified.legal, verified.scores) == (True, [100 - 10, 100 + 11])


def a_skat_list_by_suggestion() -> None:
    sheet: list[m.SkatSheetRow] = []
    kept = m.SkatScoreGameRequest(names=["Ada", "Ben", "Cem", "Dora"], games=4, sheet=sheet)
    while due := answer(skat_score_game.sync_detailed(client=cardref, body=kept)).next_:
        deal = m.SkatDealRequest(dealer=2, bock=due.bock, seed=f"{SEED}/{len(sheet)}")
        reply: m.SkatDealReply | m.SkatApplyReply
        reply = answer(skat_deal.sync_detailed(client=cardref, body=deal))
        while reply.legal_moves:
            asked = m.SkatSuggestRequest(reply.state, reply.legal_moves[0].seat)
            move = answer(skat_suggest.sync_detailed(client=cardref, body=asked)).move
            assert move
            body = m.SkatApplyRequest(reply.state, move, views=True, details=True)
            reply = answer(skat_apply.sync_detailed(client=cardref, body=body))
            assert reply.legal, reply.violation
            if reply.row:
                reply.row.seats = due.seats
                sheet.append(reply.row)
    assert [row.seats for row in sheet] == [[1, 2, 3], [2, 3, 0], [3, 0, 1], [0, 1, 2]]
    lists = m.SkatStandingsRequest.from_dict({"lists": [kept.to_dict()]})
    ranked = answer(skat_standings.sync_detailed(client=cardref, body=lists))
    assert sorted(player.name for player in ranked.standings) == kept.names


def a_sheet_with_a_slip() -> None:
    sheet = b"Declarer,Game,Matadors,Result,Score\nBen,grand,1,won,36\n"
    body = m.SkatCheckSheetsRequest(
        files=[File(BytesIO(sheet), "table.csv")],
        rules=m.SkatRules(kontra=True),
        players=["Ada", "Ben", "Cem", "Dörte"],
    )
    (checked,) = answer(skat_check_sheets.sync_detailed(client=cardref, body=body)).sheets
    assert (checked.file, checked.names) == ("table.csv", body.players)
    # With 1, game 2, times 24.
    assert [(each.cell, each.claimed, each.actual) for each in checked.findings] == [("E2", 36, 48)]


def an_event_of_a_later_release() -> None:
    state = answer(spades_deal.sync_detailed(client=cardref, body=m.SpadesDealRequest())).state
    body = m.SpadesApplyRequest(state, m.SpadesConcedeMove("concede", seat=0))
    sent = answer(spades_apply.sync_detailed(client=cardref, body=body)).to_dict()
    sent["events"].insert(0, {"type": "added_later", "seat": 0})
    reply = m.SpadesApplyReply.from_dict(sent)
    assert isinstance(reply.events[0], m.SpadesUnknownEvent)
    assert reply.events[1] == m.SpadesConcededEvent("conceded", seat=0)
    assert reply.to_dict() == sent


perform(a_spades_table, a_skat_list_by_suggestion, a_sheet_with_a_slip, an_event_of_a_later_release)
