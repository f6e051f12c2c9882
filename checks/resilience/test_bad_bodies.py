"""A bad body gets its problem within a second, under the memory cap."""

from functools import partial

from checks.resilience.measuring import capped_server, timed, within
from tests.support.bad_bodies import BAD_BODIES
from tests.support.processes import megabytes
from tests.support.sockets import dialling, problem_in


def test_each_is_refused_within_a_second(report):
    def refusal(request, problems):
        reply, seconds = timed(dial().ask, request)
        assert problem_in(reply) in problems
        return seconds

    with capped_server() as (server, worker), dialling(server) as dial:
        taken = {name: within(1, partial(refusal, *case)) for name, case in BAD_BODIES.items()}
        slowest = max(taken, key=taken.get)
        report(
            f"{len(taken)} bad bodies: slowest ({slowest}) {taken[slowest] * 1000:.0f} ms; "
            f"peak {megabytes(worker, 'VmHWM'):.0f} MB"
        )
