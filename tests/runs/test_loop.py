"""Compile, evaluate, swap, compare, promote and serve, on a real SQLite MLflow."""

import json
import os
import re
import sys
from pathlib import Path

import mlflow
import pytest
import requests

from ldpc import LDPC
from tests.support.llama import free_port, serving
from tests.support.qa4pc import (
    TEST,
    formula_once_compiled,
    right_conditions,
    write_qa4pc,
)

KEY = "sk-very-secret-key"


@pytest.fixture
def compile(ldpc, server, monkeypatch):
    server.replies |= {"decompose": right_conditions, "formulate": formula_once_compiled}
    monkeypatch.setenv("LDPC_LM", server.lm)
    monkeypatch.setenv("LDPC_API_KEY", KEY)
    folder = write_qa4pc()
    return lambda *more: ldpc("compile", "--trainset", folder, "-o", "grants.json", *more)


def test_the_whole_loop(ldpc, compile, server, new_server, tmp_path):
    compiled = compile("--optimizer", "random-search", "--stage", "formulate", "--budget", 200)
    assert compiled.code == 0
    assert "LM calls" in compiled.err
    assert re.search(r"rule equivalence +0.0% +100.0%", compiled.out)
    assert "accuracy moves by" in compiled.out
    assert "Registered as models:/grants/1" in compiled.out

    evaluate = ["evaluate", "qa4pc", "--data", "qa4pc", "--variant", "models:/grants/1", "--json"]
    figures = json.loads(ldpc(*evaluate, "--name", "first").out)
    for name in ("rule_equivalence", "question_accuracy", "verdict_accuracy"):
        assert figures[name] == 1
    (worse := new_server()).replies["formulate"] = "not Q0 and not Q1"
    ldpc(*evaluate, "--name", "swapped", "--lm", f"formulate=worse@{worse.url}")

    compare = ["runs", "compare", "first", "swapped", "--json", "--report", "changes.html"]
    difference = json.loads(ldpc(*compare).out)
    assert "2 of 2 rows changed" in Path("changes.html").read_text()
    store = f"sqlite:///{tmp_path}/mlflow.db"
    client = mlflow.MlflowClient(store)
    (found,) = json.loads(ldpc("runs", "--where", "name=swap", "--json").out)
    ended = client.get_run(found["id"]).info.end_time
    assert (difference["rows"], difference["difference"]) == (2, -1)
    assert "version 2" in ldpc("runs", "promote", "swapped", "grants@champion").out
    assert "version 1" in ldpc("runs", "promote", "grants", "grants@champion").out
    swapped, first, grants = json.loads(ldpc("runs", "--json").out)
    assert swapped["models"]["formulate"].startswith("worse@")
    assert swapped["metrics"]["decompose.cache_hits"] == swapped["metrics"]["decompose.calls"] > 0
    assert grants["aliases"] == ["grants@champion"]
    assert LDPC(lm=server.lm, variant="models:/grants@champion").setup.variant.compiled
    assert "rules 100.0%" in ldpc("runs").out

    assert (grants["optimizer"], grants["seed"], first["data"]) == ("random-search", "0", "qa4pc")
    ranked = json.loads(ldpc("runs", "--sort", "micro_accuracy", "--json").out)
    assert [run["name"] for run in ranked] == ["first", "swapped", "grants"]

    assert client.get_run(swapped["id"]).info.end_time == ended
    assert client.get_run(first["id"]).inputs.dataset_inputs[0].dataset.name == "qa4pc"
    experiments = [client.get_experiment_by_name("ldpc").experiment_id]
    assert len(client.search_runs(experiments, f"tags.mlflow.parentRunId = '{grants['id']}'")) >= 4
    artifacts = {file.path for file in client.list_artifacts(first["id"])}
    assert artifacts == {
        "confusion.png",
        "predictions.json",
        "prompts.json",
        "rules.json",
        "variant.json",
    }
    traces = client.search_traces(locations=experiments, run_id=first["id"])
    steps = {span.name for trace in traces for span in trace.data.spans}
    assert {
        "relevance",
        "answer",
        "decompose",
        "formulate",
        "history",
        "scenario",
        "logic",
    } <= steps

    assert all("total_tokens" in each.info.token_usage for each in traces)
    assert difference["cost"]["first"]["decompose"]["calls"] > 0

    port, elsewhere = free_port(), tmp_path / "elsewhere"
    elsewhere.mkdir()
    url, tools = f"http://127.0.0.1:{port}", Path(sys.executable).parent
    command = [tools / "mlflow", "models", "serve", "-m", "models:/grants@champion", "-p", port]
    path = f"{tools}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"MLFLOW_TRACKING_URI": store, "PATH": path}
    case = {name: TEST[1][name] for name in ("policy", "question")}
    cases = [case | {"history": [["Are you a student?", "yes"]]}, case, {"policy": ""}]
    with serving(
        [*command, "--env-manager", "local"], f"{url}/ping", cwd=elsewhere, env=environment
    ):
        reply = requests.post(f"{url}/invocations", json={"dataframe_records": cases}, timeout=300)
    assert [each.get("verdict") for each in reply.json()["predictions"]] == ["yes", "ask", None]

    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert KEY not in compiled.out + compiled.err
    assert not [f for f in tmp_path.rglob("*") if f.is_file() and KEY.encode() in f.read_bytes()]


def test_a_tracking_failure_never_loses_a_compile_and_overlap_is_left_out(
    ldpc, compile, monkeypatch
):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
    ran = compile("--optimizer", "labeled")
    assert (ran.code, ran.err.count("MLflow failed")) == (0, 1)

    rows = json.loads(Path("qa4pc/dev_entailment_qa4pc.json").read_text())
    Path("dev.json").write_text(json.dumps([row | {"snippet": row["policy"]} for row in rows]))
    ran = ldpc("evaluate", "sharc", "--data", "dev.json", "--variant", "grants.json", "--json")
    assert (json.loads(ran.out)["left_out"], json.loads(ran.out)["rows"]) == (6, 2)


def test_ask_tracks_nothing_unless_asked(ldpc, compile):
    Path("policy.md").write_text(TEST[0]["policy"])
    ldpc("ask", "policy.md", TEST[0]["question"])
    assert "There is no mlflow.db here" in ldpc("runs").err
    ldpc("ask", "policy.md", TEST[0]["question"], "--track")
    assert [run["kind"] for run in json.loads(ldpc("runs", "--json").out)] == ["ask"]


def test_compile_leaves_another_file_alone(compile):
    Path("grants.json").write_text("[]")
    assert compile().code == 2
    assert Path("grants.json").read_text() == "[]"
