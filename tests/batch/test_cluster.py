"""On a real Ray cluster, which the command starts on this machine."""

import json
import os
import signal
from pathlib import Path

import psutil

from ldpc.batch.journal import Journal
from tests.support.samples import POLICY, QUESTION, SMALL_NLI

SCENARIOS = ["I am {n} and I own my home.", "I rent from the council. I am {n}.", "I am {n}."]


def test_the_output_equals_one_processs_though_a_worker_is_killed(ldpc, server, monkeypatch):
    monkeypatch.setenv("RAY_worker_niceness", "0")  # Or any other work starves them.
    Path("policy.md").write_text(POLICY)
    rows = [{"scenario": each.format(n=n)} for n in range(100) for each in SCENARIOS]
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
    assert "1 of 302 rows failed" in ran.err
    assert killed
    assert len(server.asked("decompose")) == 1

    ldpc(*command, "one.jsonl")
    assert Path("ray.jsonl").read_text() == Path("one.jsonl").read_text()
