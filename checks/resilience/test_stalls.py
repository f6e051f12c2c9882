"""Clients that stall hold up nobody else, and not the exit."""

import time

import pytest

from checks.resilience.measuring import capped_server, timed, within
from tests.support.bad_bodies import LIMIT
from tests.support.processes import megabytes
from tests.support.server import PATIENCE, serving
from tests.support.sockets import HEALTH, dialling, head, problem_in, sized

STALLED = 200


# The time-out must leave room to send all the uploads, which in the second case have 400 MB.
@pytest.mark.parametrize(
    ("sent", "timeout"), [(1, 4), (LIMIT - 1, 10)], ids=["at the first byte", "at the last"]
)
def test_others_are_answered_within_a_second_and_the_stalled_get_408(sent, timeout, report):
    def slowest_answer():
        replies = [timed(lambda: dial().ask(sized({}))) for _ in range(20)]
        assert {reply.status for reply, _ in replies} == {200}
        return max(seconds for _, seconds in replies)

    upload = head(f"Content-Length: {LIMIT}") + b" " * sent
    capped = capped_server(CARDREF_REQUEST_TIMEOUT=str(timeout))
    with capped as (server, worker), dialling(server) as dial:
        began = time.monotonic()
        stalled = [dial().send(upload) for _ in range(STALLED)]
        last_sent = time.monotonic()
        seconds = within(1, slowest_answer)
        assert time.monotonic() - began < timeout, "not all were still stalled"
        for line in stalled:
            assert problem_in(line.reply()) == (408, "request_timeout")
            assert time.monotonic() - began >= timeout
        waited = time.monotonic() - last_sent
        assert waited < timeout + 2
        report(
            f"{STALLED} uploads stalled after {sent} B: others waited at most "
            f"{seconds * 1000:.0f} ms; all had 408 after {waited:.1f} s (time-out {timeout} s); "
            f"peak {megabytes(worker, 'VmHWM'):.0f} MB"
        )


def test_idle_connections_do_not_delay_the_exit(report):
    def time_to_exit():
        with serving() as server, dialling(server) as dial:
            for _ in range(100):
                dial()
                assert dial().ask(HEALTH).status == 200
            server.process.terminate()
            status, seconds = timed(server.process.wait, PATIENCE)
        assert status == 0
        return seconds

    report(f"SIGTERM with 200 idle connections: exit after {within(2, time_to_exit):.1f} s")
