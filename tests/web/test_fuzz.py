"""schemathesis over every operation, with the checks that schemathesis.toml sets.

A run could stay green without ever reaching the rules. So a request that fits the schema is sent
again in a real game or with real sheets, and an operation fails if it never gets that far.

With CARDREF_TEST_DEPTH above 1 there are more random requests, and each operation gets the edge
cases of all its fields. From 5 on, none is left out.
"""

import gc
import random
from functools import cache
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, seed, settings, strategies
from schemathesis.generation.meta import CoverageScenario

from tests.support.client import client
from tests.support.contract import contract
from tests.support.depth import DEPTH
from tests.web.fuzzing.edges import without_repeats
from tests.web.fuzzing.real_games import REACHED, in_a_real_game
from tests.web.fuzzing.real_sheets import with_real_sheets

CONFIG = schemathesis.Config.from_path(Path(__file__).parents[2] / "schemathesis.toml")
GENERATION = CONFIG.projects.default.generation
# In `make test`, Hearts stands for the games on the kit.
LATER = ("/v1/euchre/", "/v1/oh-hell/", "/v1/gin-rummy/")
OPERATIONS = [
    pytest.param(method, path, marks=[pytest.mark.slow] * path.startswith(LATER))
    for method, path, *_ in contract().operations()
]


@cache
def loaded(*, whole):
    document = contract().document if whole else without_repeats()
    schema = schemathesis.openapi.from_dict(document, config=CONFIG)
    schema.app = client().app
    return schema


def edge_cases(method, path):
    """The contract's example, the edges of each field, and methods that the route does not have."""
    schema, dice = loaded(whole=DEPTH > 1), random.Random(path)
    for case in schema.iter_coverage_cases(
        schema[path][method], generation_modes=GENERATION.modes, generation_config=GENERATION
    ):
        # Half of all cases give a field a wrong type, which a few classes of field see to.
        is_common = case.meta.phase.data.scenario is CoverageScenario.INCORRECT_TYPE
        if not is_common or dice.random() < DEPTH / 5:
            yield case


class Run:
    """One operation's requests."""

    def __init__(self, path):
        self.game, self.operation = f"/{path}".split("/")[-2:]
        self.answered = self.reached = False
        self._sent = set()

    def send(self, case):
        status = case.call_and_validate().status_code
        self.answered |= status == 200
        if status in (200, 422) and self.operation in REACHED:
            for body in self._made_real(case.body):
                if (text := repr(body)) not in self._sent:
                    self._sent.add(text)
                    reply = case.operation.Case(body=body).call_and_validate()
                    if reply.status_code == 200 and REACHED[self.operation](reply.json()):
                        self.reached = True

    def _made_real(self, body):
        if self.operation == "check-sheets":
            return with_real_sheets(self.game, body)
        return in_a_real_game(self.game, self.operation, body)


@pytest.fixture(autouse=True)
def _older_objects_frozen():
    """Hypothesis caches a great many objects, which each garbage collection would walk."""
    gc.freeze()
    yield
    gc.unfreeze()


# schemathesis's own `parametrize` would make up every request in each process that collects tests.
@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_operation(method, path):
    run = Run(path)

    for case in edge_cases(method, path):
        run.send(case)

    # A random batch is dear to make, and its items get their turn in their own operations.
    count = DEPTH * (2 if run.operation == "batch" else 4)

    @seed(1)
    @settings(max_examples=count, database=None, deadline=None, suppress_health_check=HealthCheck)
    @given(strategies.one_of(*map(loaded(whole=True)[path][method].as_strategy, GENERATION.modes)))
    def at_random(case):
        run.send(case)

    at_random()
    assert run.answered, "no request was answered"
    assert run.reached or run.operation not in REACHED, "the run never reached the rules"
