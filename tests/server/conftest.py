import pytest

from tests.support.server import serving
from tests.support.sockets import dialling


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


@pytest.fixture
def dial(server):
    with dialling(server) as opening:
        yield opening
