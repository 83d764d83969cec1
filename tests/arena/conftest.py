import pytest

from tests.arena import servers
from tests.arena.browser import chromium


@pytest.fixture(scope="module")
def arena(tmp_path_factory):
    with servers.arena(tmp_path_factory.mktemp("arena")) as client:
        yield client


@pytest.fixture
def bots():
    with servers.bots() as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched
