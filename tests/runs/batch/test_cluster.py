"""On a real Ray cluster, which the command starts on this machine."""

import json
import os
import signal
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from ldpc.models.setup import Setup
from ldpc.runs.batch.cluster import on_its_own_gpu, usable_gpus
from ldpc.runs.batch.journal import Journal
from tests.support.samples import POLICY, QUESTION, SMALL_NLI

SCENARIOS = ["I am {n} and I own my home.", "I rent from the council. I am {n}.", "I am {n}."]


def test_the_output_equals_one_processs_though_a_worker_is_killed(ldpc, server, monkeypatch):
    monkeypatch.setenv("RAY_worker_niceness", "0")  # Or any other work starves them.
    monkeypatch.setattr("ldpc.runs.batch.cluster._CASES_IN_A_BLOCK", 8)
    Path("policy.md").write_text(POLICY)
    rows = [{"scenario": each.format(n=n)} for n in range(10, 30) for each in SCENARIOS]
    rows += [{"question": "Can my parrot ride the train?"}, {"history": "A?=perhaps"}]
    Path("in.json").write_text(json.dumps(rows))
    command = ["batch", "in.json", "--policy", "policy.md", "--question", QUESTION]
    command += ["--lm", server.lm, "--nli", SMALL_NLI, "--answerer", "nli", "-o"]
    put, killed = Journal.put, []

    def put_and_kill_once(journal, key, decision):
        put(journal, key, decision)
        for process in [] if killed else psutil.Process().children(recursive=True):
            if process.is_running() and "_Actor" in " ".join(process.cmdline()) and not killed:
                killed.append(process.pid)
                os.kill(process.pid, signal.SIGKILL)

    with monkeypatch.context() as patch:
        patch.setattr(Journal, "put", put_and_kill_once)
        ran = ldpc(*command, "ray.jsonl", "--ray", "local")
    assert "1 of 62 rows failed" in ran.err
    assert killed
    assert len(server.asked("decompose")) == 2  # There is one for each question.

    ldpc(*command, "one.jsonl")
    assert Path("ray.jsonl").read_text() == Path("one.jsonl").read_text()


@pytest.mark.parametrize(
    ("device", "platform", "gpus"),
    [("auto", "linux", 2), ("cuda:1", "linux", 2), ("cpu", "linux", 0), ("auto", "darwin", 0)],
)
def test_only_cuda_cards_get_an_actor_each(device, platform, gpus, monkeypatch):
    monkeypatch.setattr("ldpc.runs.batch.cluster.sys", SimpleNamespace(platform=platform))
    assert usable_gpus(device, {"CPU": 8.0, "GPU": 2.0}) == gpus


def test_an_actor_uses_whichever_card_it_is_given():
    setup = on_its_own_gpu(
        Setup.of({"device": "cuda:1", "stages": {"answer": {"device": "cuda:2"}}})
    )
    assert (setup.settings.device, setup.for_stage("answer").device) == ("cuda", "cuda")
