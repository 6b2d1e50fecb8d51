import shutil

import pytest

from ldpc import LDPC, ModelError
from ldpc.core.logic import parse, variables
from ldpc.models.checkpoint import Checkpoint
from tests.support.llama import free_port, serving, write_gguf
from tests.support.samples import POLICY, QUESTION, SMALL_LM

pytestmark = pytest.mark.skipif(not shutil.which("llama-server"), reason="Install llama.cpp.")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    weights, port = tmp_path_factory.mktemp("llama") / "small.gguf", free_port()
    write_gguf(Checkpoint.find(SMALL_LM).with_weights(), weights)
    url = f"http://127.0.0.1:{port}"
    command = ["llama-server", "-m", weights, "--alias", "small", "--port", port, "-c", 2048]
    with serving([*command, "--parallel", 1], f"{url}/health"):
        program = LDPC(lm=f"small@{url}")
        for predictor in program.predictors():
            predictor.demos = predictor.demos[:2]
        yield program


def test_the_server_holds_a_small_model_to_our_grammars(program):
    decision = program(POLICY, QUESTION, history=[('Are you an "adult" £ earner?', "yes")])
    assert decision.conditions[0].value == "true"
    assert set(variables(parse(decision.formula))) <= {each.id for each in decision.conditions}
    assert not any("vote" in warning or "cut" in warning for warning in decision.warnings)


def test_a_prompt_over_the_context_is_refused_with_both_sizes(program):
    with pytest.raises(ModelError, match=r"\d{4} tokens.*2048.*Shorten the policy"):
        program.stages["decompose"](f"{POLICY} " * 200, QUESTION, [])
