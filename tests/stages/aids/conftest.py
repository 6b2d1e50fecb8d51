import pytest


@pytest.fixture
def server(server):
    return server.needs_aids()
