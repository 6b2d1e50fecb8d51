import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests

from ldpc import LDPC, ModelError
from ldpc.errors import ReplyError, UnavailableError
from ldpc.logic import parse, variables
from ldpc.models.checkpoint import Checkpoint
from ldpc.runs.usage import Meter
from ldpc.steps import watching
from tests.support.llama import free_port, serving, write_gguf
from tests.support.samples import EXAMPLES, POLICY, QUESTION, SMALL_LM


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    path = tmp_path_factory.mktemp("gguf") / "small.gguf"
    write_gguf(Checkpoint.find(SMALL_LM).with_weights(), path)
    return path


def llama_cpp(weights, port, slots=1):
    if not shutil.which("llama-server"):
        pytest.skip("Install llama.cpp.")
    command = ["llama-server", "-m", weights, "--alias", "small", "--port", port, "--metrics"]
    command += ["-c", 2048 * slots, "--parallel", slots, "--threads", 1]
    return serving(command, f"http://127.0.0.1:{port}/health")


@contextmanager
def ollama(weights, port, context=2048):
    if not shutil.which("ollama"):
        pytest.skip("Install Ollama.")
    env = os.environ | {"HOME": str(weights.parent), "OLLAMA_HOST": f"127.0.0.1:{port}"}
    env |= {"OLLAMA_CONTEXT_LENGTH": str(context), "OLLAMA_NO_CLOUD": "1"}
    Path("Modelfile").write_text(f"FROM {weights}\nPARAMETER num_thread 1")
    with serving(["ollama", "serve"], f"http://127.0.0.1:{port}", env=env):
        subprocess.run(["ollama", "create", "small"], env=env, check=True, capture_output=True)
        yield


def program_on(port, demos=2):
    program = LDPC(lm=f"small@http://127.0.0.1:{port}", config={"mode": "paper", "assist": True})
    for predictor in program.predictors():
        predictor.demos = predictor.demos[:demos]
    return program


def test_llama_cpp_holds_to_grammars_and_schemas_gives_probabilities_and_refuses_a_long_prompt(
    weights,
):
    with llama_cpp(weights, port := free_port()):
        program = program_on(port)
        decision = program(POLICY, QUESTION, history=[('Are you an "adult" £ earner?', "yes")])
        assert decision.conditions[0].value == "true"
        assert set(variables(parse(decision.formula))) <= {each.id for each in decision.conditions}
        reply = program.stages["answer.condition"]("", "", "I rent.", "Do you rent?", "")
        assert sum(reply.chances.values()) == pytest.approx(1)
        with pytest.raises(ModelError, match=r"\d{4} tokens.*2048.*Shorten the policy"):
            program.stages["decompose"](f"{POLICY} " * 200, QUESTION, [])


@pytest.mark.usefixtures("no_pauses")
@pytest.mark.parametrize("start", [llama_cpp, ollama])
def test_a_program_recovers_from_an_outage_and_from_a_bad_reply(weights, start):
    decompose = program_on(port := free_port()).stages["decompose"]
    with pytest.raises(UnavailableError, match="No server answers"):
        decompose(POLICY, QUESTION, [])
    with start(weights, port):
        decompose.predictor.config = {"max_tokens": 2}
        with pytest.raises(ReplyError, match="cut off"):
            decompose(POLICY, QUESTION, [])
        decompose.predictor.config = {}
        assert decompose(POLICY, QUESTION, []).conditions


def test_a_batch_hits_llama_cpps_prefix_cache_and_keeps_every_slot_busy(weights, ldpc, monkeypatch):
    def metric(name):
        return float(
            re.search(rf"(?m)^llamacpp:{name} (.*)", requests.get(f"{url}/metrics").text)[1]
        )

    monkeypatch.setattr("ldpc.stages.answer.ScenarioReader.demos", ())  # They are slow to read.
    url = f"http://127.0.0.1:{(port := free_port())}"
    Path("ldpc.toml").write_text(
        f'lm = "small@{url}"\nassist = false\nstages.answer.max_tokens = 6'
    )
    Path("in.csv").write_text("scenario\n" + "".join(f"I am {age}.\n" for age in range(20, 28)))
    with llama_cpp(weights, port, slots=2), watching(meter := Meter()):
        ldpc("batch", "in.csv", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.csv")
        assert metric("prompt_tokens_total") < meter.stages["answer"].input_tokens / 4
        assert metric("n_busy_slots_per_decode") > 1.7


def test_a_prompt_that_ollama_cuts_to_fit_its_context_is_an_error(weights):
    decompose = program_on(port := free_port(), demos=0).stages["decompose"]
    decompose.predictor.config = {"max_tokens": 2}
    with ollama(weights, port, context=512), pytest.raises(ModelError, match="context of 512"):
        decompose(f"{POLICY} The limit is {'9' * 500}.", QUESTION, [])  # Few words, many tokens.
