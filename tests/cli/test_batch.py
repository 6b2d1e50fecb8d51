import csv
import json
import resource
import signal
import subprocess
import sys
import threading
from pathlib import Path

import openpyxl
import pytest

from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import CONDITIONS, Raw

ADULT, OWNS, _ = CONDITIONS
ROWS = [
    {"id": "=1+1", "history": f"{ADULT}=yes; {OWNS}=yes"},
    {"id": "b", "history": f"{ADULT}=no"},
    {"id": "c"},
]


@pytest.fixture
def command(server):
    Path("policy.md").write_text(POLICY)
    write(ROWS)
    return ["batch", "in.json", "--policy", "policy.md", "--question", QUESTION, "--lm", server.lm]


def write(rows):
    Path("in.json").write_text(json.dumps(rows))


def results():
    return [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]


def test_results_come_in_input_order(ldpc, command):
    assert ldpc(*command, "-o", "out.jsonl").code == 0
    assert [(each["id"], each["verdict"]) for each in results()] == [
        ("=1+1", "yes"),
        ("b", "no"),
        ("c", "ask"),
    ]


def test_a_table_keeps_the_input_and_gives_conditions_in_words(ldpc, command):
    ldpc(*command, "-o", "out.csv")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second, third = csv.DictReader(file)
    assert first["id"] == "'=1+1"
    assert (second["history"], second["because"]) == (f"{ADULT}=no", f"{ADULT} no")
    assert (third["follow_up"], third["missing"]) == (ADULT, "; ".join(CONDITIONS))


def test_a_cell_in_a_workbook_is_never_a_formula(ldpc, command):
    ldpc(*command, "-o", "out.xlsx")
    cell = openpyxl.load_workbook("out.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_bad_rows_fail_alone_and_only_they_are_redone(ldpc, command, server):
    good = server.replies["decompose"]
    server.replies["decompose"] = lambda body: (
        good if "Already asked" in body["messages"][-1]["content"] else Raw("bad", 400)
    )
    write([*ROWS, {"id": "d", "history": "A?=perhaps"}])
    ran = ldpc(*command, "-o", "out.jsonl")
    assert (ran.code, [set(each) == {"id", "error"} for each in results()]) == (1, [0, 0, 1, 1])
    assert "2 of 4 rows failed" in ran.err

    server.replies["decompose"] = good
    write([*ROWS, {"id": "d", "history": "A?=no"}])
    ran = ldpc(*command, "-o", "out.jsonl")
    assert ran.code == 0
    assert "Kept 2 of 4 rows" in ran.err


def test_rows_of_other_settings_are_never_kept(ldpc, command):
    ldpc(*command, "-o", "out.jsonl")
    Path("ldpc.toml").write_text("relevance_threshold = 2")
    assert "Kept" not in ldpc(*command, "-o", "out.jsonl").err
    assert {each["verdict"] for each in results()} == {"irrelevant"}


@pytest.mark.parametrize("ours_once", [False, True])
def test_a_file_that_it_did_not_write_is_left_alone(ldpc, command, ours_once):
    if ours_once:
        ldpc(*command, "-o", "out.csv")
    with Path("out.csv").open("a") as file:
        file.write("a reviewer's note")
    ran = ldpc(*command, "-o", "out.csv")
    assert ran.code == 2
    assert "didn't write it" in ran.err
    assert Path("out.csv").read_text().endswith("a reviewer's note")


def test_a_server_gets_several_requests_at_once(ldpc, command, server):
    together, good = threading.Barrier(len(ROWS)), server.replies["decompose"]
    server.replies["decompose"] = lambda body: (together.wait(timeout=60), good)[1]
    assert ldpc(*command, "-o", "out.jsonl").code == 0
    assert not together.broken


@pytest.mark.usefixtures("no_pauses")
def test_a_dead_server_stops_the_batch_and_writes_nothing(ldpc, command, server):
    server.stop()
    ran = ldpc(*command, "-o", "out.jsonl")
    assert (ran.code, ran.err.count("No server answers")) == (1, 1)
    assert not Path("out.jsonl").exists()


@pytest.mark.parametrize("sent", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_batch_resumes(ldpc, command, server, sent):
    Path("ldpc.toml").write_text("concurrency = 1")
    process = subprocess.Popen(
        [sys.executable, "-m", "ldpc", *command, "-o", "out.jsonl"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A CI job may ignore it.
    )
    good = server.replies["decompose"]
    stop = lambda body: (process.send_signal(sent), process.wait(300), good)[2]  # noqa: E731
    server.replies["decompose"] = [good, good, stop, good]
    assert process.wait(timeout=300) != 0
    assert not Path("out.jsonl").exists()

    assert "Kept 2 of 3 rows" in ldpc(*command, "-o", "out.jsonl").err
    assert [each["verdict"] for each in results()] == ["yes", "no", "ask"]
    assert not list(Path().glob("*.part"))


def test_a_full_disk_spares_the_old_output_and_the_finished_rows(ldpc):
    command = ["batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.jsonl"]
    write([{"Q0": "no"}])
    ldpc(*command)
    write([{"Q0": "yes"}] * 2000)
    full = subprocess.run(
        [sys.executable, "-m", "ldpc", *command],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
        capture_output=True,
        text=True,
    )
    assert (full.returncode, full.stderr.count("\n"), len(results())) == (1, 1, 1)
    assert "no room for out.jsonl" in full.stderr
    assert "Kept 2,000 of 2,000 rows" in ldpc(*command).err


def test_order_holds_across_the_parts_of_a_long_batch(ldpc):
    write([{"id": n, "Q0": ["no", "yes", "?"][n % 3]} for n in range(10_005)])
    ran = ldpc("batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.jsonl")
    assert "earlier run" not in ran.err
    expected = [(str(n), ["no", "ask", None][n % 3]) for n in range(10_005)]
    assert [(each["id"], each.get("verdict")) for each in results()] == expected
