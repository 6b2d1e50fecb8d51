"""What MLflow is left with."""

import json
import shutil
from pathlib import Path

import mlflow
import pytest

from ldpc import Variant
from ldpc.runs import traces
from tests.support.qa4pc import write_qa4pc
from tests.support.samples import EXAMPLES, SMALL_LM

RULE = EXAMPLES / "heating-grant.yaml"


@pytest.fixture
def evaluate(ldpc, server):
    data = ["--data", EXAMPLES / "labelled.csv", "--rule", RULE]
    return lambda: ldpc("evaluate", "cases", *data, "--lm", server.lm, "--name", "mine")


def latest(ldpc):
    client = mlflow.MlflowClient(f"sqlite:///{Path.cwd()}/mlflow.db")
    return client, client.get_run(json.loads(ldpc("runs", "--json").out)[0]["id"])


def test_the_default_compile_of_a_real_model_is_recorded_with_its_prompts(ldpc):
    Path("ldpc.toml").write_text("samples = 1\nassist = false")
    sizes = ["--stage", "relevance", "--demos", 2, "--validate", 1, "--answerer", "quantities"]
    ran = ldpc("compile", "--trainset", write_qa4pc(), "--lm", SMALL_LM, *sizes)
    assert "bootstrapped)" in ran.out
    assert "none bootstrapped" not in ran.out
    client, run = latest(ldpc)
    assert (run.info.status, run.data.params["optimizer"]) == ("FINISHED", "bootstrap")
    assert "variant.formulate" in run.data.tags["mlflow.linkedPrompts"]
    assert "{{policy}}" in client.load_prompt("variant.relevance", 1).template[-1]["content"]
    assert Variant.load("models:/variant/1") == Variant.load("variant.json")
    model = client.get_model_version_download_uri("variant", "1")
    assert "scenario" in mlflow.models.Model.load(model).signature.inputs.input_names()


def test_a_tracked_batch_names_its_inputs_and_counts_its_traces(ldpc, monkeypatch):
    monkeypatch.setattr(traces, "MAX_TRACES", 3)
    ran = ldpc("batch", EXAMPLES / "answers.csv", "--rule", RULE, "-o", "out.csv", "--track")
    assert "the traces of 3 of 4 rows" in ran.err
    _, run = latest(ldpc)
    assert {each.dataset.name for each in run.inputs.dataset_inputs} == {"answers.csv", RULE.name}
    assert run.data.params.keys() >= {"rule", "rule_digest", "data", "data_digest"}


def test_a_failed_trace_loses_no_figure_and_two_runs_of_one_name_are_an_error(
    ldpc, evaluate, monkeypatch
):
    evaluate()
    monkeypatch.setattr(traces.Tracer, "write", lambda self: 1 / 0)
    assert "MLflow failed" in evaluate().err
    assert "micro_accuracy" in latest(ldpc)[1].data.metrics
    assert "2 finished runs match 'mine'. Give an id" in ldpc("runs", "promote", "mine", "a@b").err


def test_the_folder_can_be_moved(ldpc, evaluate, monkeypatch, tmp_path):
    (old := tmp_path / "old").mkdir()
    monkeypatch.chdir(old)
    evaluate()
    ldpc("runs", "promote", "mine", "grant@first")
    monkeypatch.chdir(shutil.move(old, tmp_path / "new"))
    assert Variant.load("models:/grant@first")
    assert ldpc("runs", "promote", "mine", "other@first").code == evaluate().code == 0
    assert not old.exists()
