import pytest

from ldpc import load_trainset
from tests.support.qa4pc import write_qa4pc


@pytest.fixture
def trainset():
    return load_trainset(write_qa4pc())
