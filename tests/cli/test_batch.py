import csv
import json
import re
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from itertools import product
from pathlib import Path

import openpyxl
import pytest

from ldpc import InputError
from ldpc.runs.batch.output import writer_for
from ldpc.variant import Variant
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
    """In paper mode, each row has a rule of its own to draft."""
    Path("policy.md").write_text(POLICY)
    write(ROWS)
    case = ["--mode", "paper", "--policy", "policy.md", "--question", QUESTION]
    return ["batch", "in.json", *case, "--lm", server.lm]


def write(rows):
    Path("in.json").write_text(json.dumps(rows))


def results():
    return [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]


def on_a_full_disk(command):
    return subprocess.run(
        [sys.executable, "-m", "ldpc", *command],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
        capture_output=True,
        text=True,
    )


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


def test_warnings_are_counted_in_the_terminal(ldpc):
    rule = (EXAMPLES / "heating-grant.yaml").read_text(encoding="utf-8")
    Path("rule.yaml").write_text(f"# Check: Serious: Is this old?\n{rule}", encoding="utf-8")
    done = ldpc("batch", str(EXAMPLES / "answers.csv"), "--rule", "rule.yaml", "-o", "out.csv")
    assert "4 of 4 rows have warnings. The first: Is this old?" in done.err


def test_a_cell_in_a_workbook_is_never_a_formula(ldpc, command):
    ldpc(*command, "-o", "out.xlsx")
    cell = openpyxl.load_workbook("out.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_text_that_a_workbook_cannot_hold_is_escaped_or_warned_of(ldpc):
    write(
        [
            {"Q0": "no", "note": "\ud800"},
            {"Q0": "no", "note": "\uffff"},
            {"Q0": "no", "note": "x" * 40_000},
        ]
    )
    ran = ldpc("batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.xlsx")
    assert "32,767 characters, which cut 1 short" in ran.err
    assert openpyxl.load_workbook("out.xlsx").active["B2"].value == r"\ud800"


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
    Path("ldpc.toml").write_text("judge_relevance = false\nrelevance_threshold = 2")
    assert "Kept" not in ldpc(*command, "-o", "out.jsonl").err
    assert {each["verdict"] for each in results()} == {"irrelevant"}


@pytest.mark.parametrize("change", ["rule", "records", "variant", "nli", "day"])
def test_rows_from_other_files_or_days_are_never_kept_and_leave_the_journal(
    ldpc, change, monkeypatch, tmp_path
):
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.copy(EXAMPLES / "heating-grant.yaml", "rule.yaml")
    Path("people.csv").write_text("id,Age\nAna,40\n")
    Path("nli").mkdir()
    Path("nli/config.json").write_text("{}")
    Path("ldpc.toml").write_text('nli = "~/nli"\nas_of = 2026-01-01\nvariant = "variant.json"')
    Variant().save(Path("variant.json"))
    write([{"Q0": "no", "subject": "Ana"}])
    command = ["batch", "in.json", "--rule", "rule.yaml", "--records", "people.csv", "-o", "o.csv"]
    assert ldpc(*command).code == 0
    assert "Kept 1 of 1" in ldpc(*command).err

    file, old, new = {
        "rule": ("rule.yaml", "Are you 18", "Is the tenant 18"),
        "records": ("people.csv", "40", "41"),
        "variant": ("variant.json", '"settings": {}', '"settings": {"min_confidence": 0.9}'),
        "nli": ("nli/config.json", "{}", '{"trained": true}'),
        "day": ("ldpc.toml", "01-01", "01-02"),
    }[change]
    Path(file).write_text(Path(file).read_text().replace(old, new))
    ran = ldpc(*command)
    assert (ran.code, "Kept" in ran.err) == (0, False)
    with closing(sqlite3.connect(".o.csv.journal")) as journal:
        assert journal.execute("SELECT count(*) FROM decisions").fetchone() == (1,)


def test_a_new_day_keeps_rows_that_have_only_answers(ldpc):
    command = ["batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.jsonl"]
    write([{"Q0": "no"}])
    ldpc(*command, "--as-of", "2026-01-01")
    assert "Kept 1 of 1" in ldpc(*command, "--as-of", "2026-01-02").err


def test_escape_codes_in_a_file_stay_text_in_the_terminal(ldpc):
    write([{"id": "\x1b[2J", "Q0": "[red]\x1b[31m", "\x1b]0;title\x07": "x"}])
    ran = ldpc("batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.jsonl")
    assert (ran.code, "\x1b" in ran.out + ran.err, "[red]" in ran.err) == (1, False, True)


def test_more_rows_than_a_workbook_holds_are_refused_at_once():
    with pytest.raises(InputError, match="1,048,57"):
        writer_for(Path("out.xlsx"), 1_048_576)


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


@pytest.mark.usefixtures("no_pauses")
def test_a_server_that_only_fails_stops_the_batch_early(ldpc, command, server):
    Path("ldpc.toml").write_text("concurrency = 1\nretries = 0")
    server.replies["decompose"] = Raw("Bad gateway", 502)
    write([{"scenario": f"I am {age}."} for age in range(50)])
    ran = ldpc(*command, "-o", "out.jsonl")
    assert (ran.code, len(server.asked("decompose"))) == (1, 10)
    assert "10 failures in a row" in ran.err


@pytest.mark.parametrize("concurrency", [1, 4])
def test_a_policy_that_the_server_always_fails_on_fails_alone(ldpc, command, server, concurrency):
    Path("ldpc.toml").write_text(f"concurrency = {concurrency}\nretries = 0")
    good = server.replies["decompose"]
    server.replies["decompose"] = lambda body: Raw("", 500) if "Zed" in str(body) else good
    write([*({"policy": f"{POLICY} Zed.", "subject": str(n)} for n in range(40)), *ROWS])
    assert "40 of 43 rows failed" in ldpc(*command, "-o", "out.jsonl").err
    assert [each["verdict"] for each in results()[40:]] == ["yes", "no", "ask"]
    if concurrency == 1:
        assert len(server.asked("decompose")) < 20  # It gave up long before the 40th.


@pytest.mark.parametrize("status", [429, 500])
def test_a_passing_fault_in_the_list_of_models_costs_no_rows(ldpc, command, server, status):
    ldpc(*command, "-o", "out.jsonl")
    server.before_models = [Raw("busy", status)]
    assert "Kept 3 of 3 rows" in ldpc(*command, "-o", "out.jsonl").err
    assert not server.before_models


def test_ctrl_c_waits_for_no_request(command, server):
    process = subprocess.Popen(
        [sys.executable, "-m", "ldpc", *command, "-o", "out.jsonl"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    asked, released = threading.Barrier(len(ROWS) + 1), threading.Event()
    server.replies["decompose"] = lambda body: str((asked.wait(), released.wait()))
    asked.wait(timeout=100)
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=100) == 130
    released.set()
    assert not list(Path().glob("*out.jsonl*.part"))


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
    full = on_a_full_disk(command)
    assert (full.returncode, full.stderr.count("\n"), len(results())) == (1, 1, 1)
    assert "no room for out.jsonl" in full.stderr
    assert "Kept 2,000 of 2,000 rows" in ldpc(*command).err


def test_a_full_disk_with_a_workbook_is_one_message():
    write([{"Q0": "yes"}] * 2000)
    full = on_a_full_disk(
        ["batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "o.xlsx"]
    )
    assert (full.returncode, full.stderr.count("\n")) == (1, 1)
    assert "no room for o.xlsx" in full.stderr


def test_an_input_that_is_saved_over_is_an_error_and_gives_no_output(ldpc, command, server):
    good = server.replies["decompose"]
    server.replies["decompose"] = lambda body: (write(ROWS[:1]), good)[1]
    ran = ldpc(*command, "-o", "out.jsonl")
    assert (ran.code, Path("out.jsonl").exists()) == (2, False)
    assert "in.json changed while the batch ran" in ran.err


def test_records_that_are_saved_over_stop_the_batch(ldpc, command, server):
    good, records = server.replies["decompose"], Path("crew.csv")
    records.write_text("ID,Boat\nC-1,Tern\n")
    server.replies["decompose"] = lambda body: (records.write_text("ID,Boat\nC-1,Auk\n"), good)[1]
    server.replies["other"] = "none"
    write([row | {"subject": "C-1"} for row in ROWS])
    ran = ldpc(*command, "--records", records, "-o", "out.jsonl")
    assert (ran.code, Path("out.jsonl").exists()) == (2, False)
    assert "crew.csv changed while the batch ran" in ran.err


def test_a_private_output_stays_private_and_the_journal_always_is(ldpc):
    command = ["batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.csv"]
    write([{"Crew ID": "C-7", "Q0": "no"}])
    ldpc(*command)
    Path("out.csv").chmod(0o640)
    assert ldpc(*command).code == 0
    modes = [Path(name).stat().st_mode & 0o777 for name in ("out.csv", ".out.csv.journal")]
    assert modes == [0o640, 0o600]


def test_a_first_column_that_is_headed_like_an_id_gives_the_ids(ldpc):
    write([{"Crew ID": "C-7", "Q0": "no"}])
    ldpc("batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.jsonl")
    assert results()[0]["id"] == "C-7"


def test_half_an_emoji_in_a_reply_fails_only_its_row(ldpc, command, server):
    good = server.replies["decompose"]
    server.replies["decompose"] = lambda body: (
        good if "Already asked" in body["messages"][-1]["content"] else "Q0: Are you \ud83d?"
    )
    assert "1 of 3 rows failed" in ldpc(*command, "-o", "out.jsonl").err
    assert "not valid Unicode" in results()[2]["error"]


def test_a_cache_with_no_room_stops_the_batch_and_is_sound_afterwards(ldpc, command):
    write([{"history": f"Is your house number {n}?=no"} for n in range(40)])
    full = on_a_full_disk([*command, "-o", "out.jsonl"])
    assert (full.returncode, "Make room there" in full.stderr) == (1, True)
    assert ldpc(*command, "-o", "out.jsonl").code == 0


def test_a_journal_that_fills_the_disk_keeps_the_rows_before(ldpc):
    command = ["batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.jsonl"]
    answers = product(["yes", "no", "unknown", ""], repeat=4)
    write([{f"Q{n}": answer for n, answer in enumerate(row)} for row in answers])
    full = on_a_full_disk(command)
    assert (full.returncode, "Finished rows are kept" in full.stderr) == (1, True)
    assert re.search(r"Kept \d\d? of 256 rows", ldpc(*command).err)


def test_order_holds_across_the_parts_of_a_long_batch(ldpc):
    write([{"id": n, "Q0": ["no", "yes", "perhaps"][n % 3]} for n in range(10_005)])
    ran = ldpc("batch", "in.json", "--rule", EXAMPLES / "heating-grant.yaml", "-o", "out.jsonl")
    assert "earlier run" not in ran.err
    expected = [(str(n), ["no", "ask", None][n % 3]) for n in range(10_005)]
    assert [(each["id"], each.get("verdict")) for each in results()] == expected
