"""A compile loses no work if it is stopped, finds the disk full, or runs beside another."""

import errno
import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ldpc.variant import Variant
from tests.support.qa4pc import formula_once_compiled, right_conditions, write_qa4pc


@pytest.fixture
def command(server):
    server.replies |= {"decompose": right_conditions, "formulate": formula_once_compiled}
    Path("ldpc.toml").write_text("concurrency = 1\nsamples = 1")
    return [
        "compile",
        "--optimizer",
        "labeled",
        "--trainset",
        write_qa4pc(),
        "--lm",
        server.lm,
        "-o",
        "grants.json",
    ]


@pytest.mark.parametrize("sent", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_compile_asks_nothing_twice(ldpc, command, server, sent):
    process = subprocess.Popen(
        [sys.executable, "-m", "ldpc", *command],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A CI job may ignore it.
    )
    stop = lambda body: (process.send_signal(sent), process.wait(300), "")[2]  # noqa: E731
    server.replies["formulate"] = [formula_once_compiled, stop, formula_once_compiled]
    assert process.wait(timeout=300) != 0
    assert not Path("grants.json").exists()

    *answered, _ = server.requests
    assert ldpc(*command).code == 0
    assert Variant.load("grants.json").compiled
    assert [run["status"] for run in json.loads(ldpc("runs", "--json").out)] == [
        "FINISHED",
        "KILLED",
    ]
    assert {server.requests.count(each) for each in answered} == {1}


def test_a_full_disk_spares_the_old_variant_and_the_replies(ldpc, command, server, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Variant().save(old := Path("grants.json"))
    before = old.read_bytes()
    with monkeypatch.context() as full:
        full.setattr("os.fsync", no_room)
        ran = ldpc(*command)
    assert (ran.code, old.read_bytes()) == (1, before)
    assert "no room for grants.json" in ran.err

    answered = list(server.requests)
    assert ldpc(*command).code == 0
    assert {server.requests.count(each) for each in answered} == {1}


def test_two_compiles_at_once_in_a_fresh_folder_are_both_registered(command):
    *same, _, _ = [sys.executable, "-m", "ldpc", *command]
    started = [
        subprocess.Popen([*same, *output], stdout=subprocess.PIPE, text=True)
        for output in ([], ["-o", "other.json"])
    ]
    said = [each.communicate(timeout=300)[0].splitlines()[-1] for each in started]
    assert said == ["Registered as models:/variant/1.", "Registered as models:/other/1."]
