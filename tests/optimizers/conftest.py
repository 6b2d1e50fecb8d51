import json
import re

import pytest

from ldpc import LDPC
from ldpc.optimizers.trainsets import load_trainset
from tests.support.qa4pc import right_conditions, right_formula, write_qa4pc

NEW_INSTRUCTION = "Think of the beehive."


def proposal(body):
    """Fills whichever output fields DSPy's own prompts ask for."""
    fields = re.findall(r"`(\w+)` \(", body["messages"][0]["content"].partition("output fields")[2])
    if "JSON object" in body["messages"][-1]["content"]:
        return json.dumps(dict.fromkeys(fields, NEW_INSTRUCTION))
    return "".join(f"<{name}>{NEW_INSTRUCTION}</{name}>" for name in fields)


@pytest.fixture
def servers(new_server):
    """One that can do all but formulate, and one that can only formulate."""
    first, second = new_server(), new_server()
    first.replies |= {"decompose": right_conditions, "other": proposal}
    del first.replies["formulate"]
    second.replies = {"formulate": right_formula, "other": proposal}
    return first, second


@pytest.fixture
def models(servers):
    return {"default": servers[0].lm, "formulate": servers[1].lm}


@pytest.fixture
def program(models):
    return LDPC(lm=models, config={"samples": 1})


@pytest.fixture
def trainset():
    return load_trainset(write_qa4pc())
