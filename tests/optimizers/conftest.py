import pytest

from ldpc import LDPC, load_trainset
from tests.support.qa4pc import write_qa4pc


@pytest.fixture
def trainset():
    return load_trainset(write_qa4pc())


@pytest.fixture
def program(server):
    return LDPC(lm=server.lm)
