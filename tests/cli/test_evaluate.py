import json
import re
from pathlib import Path

import pytest

from tests.support.samples import EXAMPLES, POLICY, QUESTION, sharc_row
from tests.support.server import CONDITIONS, last

ADULT, OWNS, _ = CONDITIONS
ROWS = [
    sharc_row("a", ADULT),
    sharc_row("b", "No", [(ADULT, "No")]),
    sharc_row("c", "Yes", [(ADULT, "Yes"), (OWNS, "Yes")]),
    sharc_row("d", "Yes", [(ADULT, "Yes")]),
    sharc_row("e", "Irrelevant", policy="Parrots may travel on trains in a cage."),
]


@pytest.fixture
def evaluate(ldpc, server):
    Path("gold.json").write_text(json.dumps(ROWS))
    server.replies["relevance"] = lambda body: "no" if "Parrots" in last(body) else "yes"
    return lambda *more: ldpc("evaluate", "sharc", "--data", "gold.json", "--lm", server.lm, *more)


def test_scoring_the_saved_output_gives_the_same_figures(evaluate, ldpc):
    figures = json.loads(evaluate("--json", "-o", "out.jsonl").out)
    assert (figures["micro_accuracy"], figures["macro_accuracy"]) == (0.8, 0.875)
    assert figures["confusion"]["yes"]["ask"] == 1
    assert figures["agreement"]["unanimous"] == {"correct": 3, "wrong": 1}
    assert (
        json.loads(ldpc("score", "gold.json", "out.jsonl", "--json").out).items() <= figures.items()
    )


def test_the_baseline_gets_the_same_sample(evaluate, server):
    evaluate("--limit", 3, "-o", "ours.jsonl")
    server.replies["direct"] = "No."
    assert "3 rows" in evaluate("--limit", 3, "--direct", "-o", "direct.jsonl").out
    ours, direct = (
        [json.loads(line) for line in Path(name).read_text().splitlines()]
        for name in ("ours.jsonl", "direct.jsonl")
    )
    assert [each["id"] for each in ours] == [each["id"] for each in direct]
    assert {each["verdict"] for each in direct} == {"no"}


def test_failed_rows_are_counted_apart_from_wrong_ones(evaluate, server):
    server.replies["formulate"] = "No idea."
    ran = evaluate()
    assert ran.code == 1
    assert "1 correct, 0 wrong, 4 failed" in ran.out


def test_score_agrees_with_the_official_scorer(ldpc, sharc_folder):
    check = sharc_folder / "scorer_check"
    ran = ldpc("score", sharc_folder / "sharc_dev.json", check / "predictions.json", "--json")
    for name, expected in json.loads((check / "expected.json").read_text()).items():
        tolerance = 0.005 if name.startswith("bleu") else 0.00005
        assert json.loads(ran.out)[name] == pytest.approx(expected, abs=tolerance)


def test_the_report_traces_each_wrong_row_to_its_cause(evaluate, server):
    told = sharc_row("told", "No", scenario="<script>It is private.")
    told["evidence"] = [{"follow_up_question": ADULT, "follow_up_answer": "No"}]
    tree = [*ROWS[:3], sharc_row("d", OWNS, [(ADULT, "Yes")])]
    tree.append(sharc_row("f", "No", [(ADULT, "Yes"), (OWNS, "No")]))
    Path("gold.json").write_text(json.dumps([*tree, told]))
    server.replies["formulate"] = lambda body: (
        "Q0 and (Q1 or Q2)" if "Q2:" in body["messages"][-1]["content"] else "Q0 and Q1"
    )
    figures = json.loads(evaluate("--report", "wrong.html", "--json").out)
    assert figures["blame"] == {"decompose": 1, "answer": 1}
    page = Path("wrong.html").read_text()
    assert "&lt;script&gt;It is private." in page
    assert "Lost by <b>decompose</b>. This condition is not needed" in page


def test_the_test_split_is_its_own_file(evaluate, ldpc, server):
    Path("sharc/json").mkdir(parents=True)
    for split, rows in (("dev", ROWS), ("test", ROWS[:2])):
        Path(f"sharc/json/sharc_{split}.json").write_text(json.dumps(rows))
    ran = ldpc("evaluate", "sharc", "--data", "sharc", "--split", "test", "--lm", server.lm)
    assert "2 rows on 1 policy" in ran.out
    assert re.search(
        r"calls +cached +tokens in +tokens out +seconds\b.*formulate +6 ", ran.out, re.S
    )


def test_a_users_own_cases_are_scored_against_a_rule_with_the_same_keys(evaluate, ldpc, server):
    Path("own.csv").write_text(
        "Cases of June\nID;Scenario;Q0;Q3;Verdict\n"
        "a;I own my home.;yes;no;Yes\nb;;no;;yes\nc;;yes;;maybe\nd;;no;;no\n"
    )
    own = ["evaluate", "cases", "--data", "own.csv", "--lm", server.lm, "--json"]
    ran = ldpc(*own, "--rule", EXAMPLES / "heating-grant.yaml")
    figures = json.loads(ran.out)
    assert (figures["micro_accuracy"], figures["wrong_no"], figures["bleu_4"]) == (0.75, 0.25, None)
    assert figures.keys() == json.loads(evaluate("--json").out).keys()
    assert "Warning" not in ran.err


def test_a_table_of_results_keeps_the_columns_of_a_users_cases(ldpc):
    Path("own.csv").write_text("id,Q0,verdict\na,no,yes")
    rule = EXAMPLES / "heating-grant.yaml"
    ran = ldpc("evaluate", "cases", "--data", "own.csv", "--rule", rule, "-o", "out.csv")
    header, row = Path("out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert header.startswith("id,Q0,input verdict,verdict,")
    assert row.startswith("a,no,yes,no,")
    assert "on 1 policy:" in ran.out


def test_a_users_own_cases_are_scored_against_their_policies(ldpc, server):
    rows = [
        {"policy": POLICY, "history": [[ADULT, "no"]], "verdict": each} for each in ("no", "ask")
    ]
    Path("own.json").write_text(json.dumps(rows))
    ran = ldpc("evaluate", "cases", "--data", "own.json", "--question", QUESTION, "--lm", server.lm)
    assert "1 correct, 1 wrong" in ran.out
    assert '"verdict"' not in json.dumps(server.requests)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,Q0\na,yes", "Add a `verdict` column"),
        ("id,Q0,verdict\na,yes,granted", "id a: Give a `verdict`"),
        ("id,Q0,verdict\na,yes,no\na,no,no", "the id a on several rows"),
        ("id,Q0,verdict\na,perhaps,no", "row 2: The answer to 'Q0'"),
    ],
)
def test_a_fault_in_a_users_cases_is_refused_with_its_place(ldpc, text, message):
    Path("own.csv").write_text(text)
    ran = ldpc("evaluate", "cases", "--data", "own.csv", "--rule", EXAMPLES / "heating-grant.yaml")
    assert (ran.code, message in ran.err) == (2, True)
