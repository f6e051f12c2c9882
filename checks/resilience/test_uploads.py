"""No upload inside the limits holds up /healthz, or costs more than its size warrants."""

import pytest

from checks.resilience.measuring import capped_server, within
from checks.resilience.test_costs import cost_of
from checks.resilience.test_files import MEMORY_MB_OF_NAMES, SECONDS_OF_RULINGS, request_with
from checks.resilience.test_long_requests import longest_wait
from checks.resilience.uploads import UPLOADS
from tests.support.bad_bodies import LIMIT

WAIT = 1
# A file of four times the size may cost so many times as much, and a little for noise.
SHARE, GROWTH, NOISE = 4, 6, 0.3


def upload(name, share=1):
    game, data = UPLOADS[name](share)
    assert len(data) < LIMIT
    return request_with(data, f"/v1/{game}/check-sheets")


@pytest.mark.parametrize("name", UPLOADS)
def test_healthz_is_answered_within_a_second_and_the_cost_is_linear(name, report):
    def excess():
        _, part = cost_of(small, SECONDS_OF_RULINGS, server, worker)
        reply, whole = cost_of(large, SECONDS_OF_RULINGS, server, worker)
        assert reply.status in (200, 422)
        costs[:] = part, whole
        return whole.seconds - GROWTH * part.seconds

    small, large, costs = upload(name, SHARE), upload(name), []
    with capped_server(CARDREF_REQUEST_TIMEOUT="60") as (server, worker):
        within(NOISE, excess)
        assert costs[1].memory < MEMORY_MB_OF_NAMES
        wait = within(WAIT, lambda: longest_wait(server, large, []))
    report(
        f"{name}: {costs[1]}; a quarter, {costs[0].seconds:.2f} s; /healthz {wait * 1000:.0f} ms"
    )
