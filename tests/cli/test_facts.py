"""Rules with facts, through each command."""

import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from ldpc.rules.loading import load_rule
from tests.support.rules import rule_text
from tests.support.samples import EXAMPLES
from tests.support.server import conditions_in, listed, readings

FOOD = EXAMPLES / "food-support.yaml"
TOLD = "There are 3 of us at home. We get $500 a week between us."


@pytest.fixture
def reader(server):
    income = "income", "We get $500 a week between us.", "$500 a week"
    server.replies["answer"] = readings(("size", "3 of us", "3"), income)
    return server


def test_chat_asks_each_fact_once_and_again_after_a_bad_answer(ldpc, monkeypatch):
    typed = "yes\nwhy\nlots\n2\n2200\nsize=3\n\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    out = ldpc("chat", FOOD).out
    assert "Count yourself, and any children." in out
    assert "is 'lots'" in out
    assert out.count("What is your household's income? ($ per month)") == 1
    assert out.index("\nNo\n") < out.index("\nYes\n")


def test_facts_read_from_a_scenario_are_unconfirmed_until_chat_confirms_them(
    ldpc, reader, monkeypatch
):
    flags = ["--scenario", TOLD, "--lm", reader.lm]
    decision = json.loads(ldpc("ask", FOOD, *flags, "--answer", "resident=yes", "--json").out)
    assert (decision["verdict"], decision["unconfirmed"]) == ("yes", ["size", "income"])
    assert decision["facts"][1]["evidence"] == "We get $500 a week between us."
    assert "low_income" not in conditions_in(*reader.asked("answer"))
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n\n\n\n"))
    out = ldpc("chat", FOOD, *flags).out
    assert "(Enter for $500 a week)" in out
    assert "\nYes\n" in out
    assert "Unconfirmed" not in out


def test_a_scenario_that_contradicts_a_fact_is_warned_of(ldpc, reader):
    answers = ["--answer=resident=yes", "--answer=size=1", "--answer=income=$500 a week"]
    ran = ldpc("ask", FOOD, "--scenario", TOLD, "--lm", reader.lm, *answers, "--json")
    assert json.loads(ran.out)["verdict"] == "no"
    assert "was answered 1, but the scenario seems to say 3" in ran.out


def test_check_runs_a_test_that_has_a_scenario(ldpc, reader):
    test = f"  - {{answers: {{resident: yes}}, scenario: {TOLD}, expect: no}}\n"
    Path("rule.yaml").write_text(FOOD.read_text() + test)
    ran = ldpc("rule", "check", "rule.yaml", "--lm", reader.lm)
    assert (ran.code, "expects no, and the rule gives yes" in ran.out) == (1, True)


def test_a_batch_finds_facts_by_id_by_question_and_in_the_history(ldpc):
    Path("in.csv").write_text(
        "id,Resident,SIZE,What is your household's income?,history\n"
        'a,yes,2,"$2,150",\nb,y,2,2151,\nc,yes,n/a,100,\nd,yes,two-ish,2000,\ne,no,two-ish,,\n'
        'f,,,,"income=$1,000 a month; size=1; resident=yes"\n'
    )
    ldpc("batch", "in.csv", "--rule", FOOD, "-o", "out.csv")
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["verdict"] for row in rows] == ["yes", "no", "ask", "", "no", "yes"]
    assert rows[2]["follow_up"] == "How many people live in your household?"
    assert "'two-ish'. Give a number" in rows[3]["error"]


def test_a_fact_is_found_in_the_records_under_its_column(ldpc):
    Path("staff.csv").write_text("Staff ID,Salary (£000),Team\nS1,41,Post\nS2,39,Post\n")
    pay = {"type": "money", "column": "Salary (£000)"}
    Path("rule.yaml").write_text(rule_text({"pay": pay}, {"low": "(< pay £40000)"}))
    for subject, verdict in (("S1", "no"), ("S2", "yes")):
        ran = ldpc("ask", "rule.yaml", "--records", "staff.csv", "--subject", subject, "--json")
        decision = json.loads(ran.out)
        assert (decision["verdict"], decision["facts"][0]["source"]) == (verdict, "records")


def test_a_draft_shares_one_fact_between_limits(ldpc, server):
    conditions = ["Are you 18 or over?", "Are you under 65?", "Do you have a child under 5?"]
    names = {"Q0": "age", "Q1": "years"}
    facts = [
        {"condition": id, "name": n, "question": "How old are you?"} for id, n in names.items()
    ]
    server.replies |= {
        "decompose": listed(conditions),
        "decompose.facts": json.dumps({"facts": facts}),
        "formulate": "Q0 and Q1 and Q2",
    }
    Path("policy.md").write_text(
        "The grant is for people of 18 or over and under 65 with a child under 5."
    )
    Path("ldpc.toml").write_text("[stages.encode]\nassist = true")
    draft = ["rule", "draft", "policy.md", "Can I get the grant?", "--lm", server.lm, "-o"]
    ldpc(*draft, "facts.yaml")
    ldpc(*draft, "plain.yaml", "--no-facts")
    rule = load_rule(Path("facts.yaml")).rule
    assert {id: str(form) for id, form in rule.lookups.items()} == {
        "Q0": "(>= age 18)",
        "Q1": "(< age 65)",
    }
    assert "\nformat: 2\n" in Path("facts.yaml").read_text()
    assert "\nformat: 1\n" in Path("plain.yaml").read_text()


def test_diff_says_what_changed_and_who_is_affected(ldpc):
    new = FOOD.read_text().replace("(2 2150)", "(2 2000)").replace("resident", "local")
    Path("new.yaml").write_text(new)
    out = ldpc("rule", "diff", FOOD, "new.yaml").out
    assert "resident is now called local" in out
    assert "The lookup of low_income was" in out
    assert "The formula was" not in out
    assert "was yes and is now no when:" in out
    assert "How many people live in your household? 2\n" in out
    Path("in.csv").write_text(
        "id,Do you live in the county?,size,income\na,yes,2,1900\nb,yes,2,2100\nc,no,2,2100\n"
    )
    assert ldpc("rule", "diff", FOOD, "new.yaml", "--cases", "in.csv").out == "b: yes -> no\n"
    assert "Nothing changed." in ldpc("rule", "diff", FOOD, FOOD).out


def test_diff_lets_a_column_answer_a_condition_that_only_one_rule_has(ldpc):
    old = EXAMPLES / "heating-grant.yaml"
    text = old.read_text().partition("  Q3:")[0] + "formula: Q0 and (Q1 or Q2)\n"
    Path("new.yaml").write_text(text)
    Path("in.csv").write_text("id,Q0,Q1,Q3\na,yes,yes,yes\nb,yes,yes,no\n")
    assert ldpc("rule", "diff", old, "new.yaml", "--cases", "in.csv").out == "a: no -> yes\n"
    assert "Q3 was removed" in ldpc("rule", "diff", old, "new.yaml").out


def test_a_sum_from_a_scenario_is_not_rounded_across_its_limit(ldpc, server):
    server.replies["answer"] = readings(("pay", "$120 a week ... $80 a week", "$200 a week"))
    pay = {"type": "money", "per": "month"}
    Path("rule.yaml").write_text(rule_text({"pay": pay}, {"low": '(<= pay "$200 a week")'}))
    told = "I get $120 a week from one job and $80 a week from another."
    ran = ldpc("ask", "rule.yaml", "--scenario", told, "--lm", server.lm, "--json")
    assert json.loads(ran.out)["verdict"] == "yes"


def test_the_words_of_a_workbooks_number_format_count(ldpc):
    book = openpyxl.Workbook()
    book.active.append(["id", "resident", "size", "income"])
    for row, (income, shown) in enumerate([(600, '$0" pw"'), (2, '0"k"'), (600, "$0")], start=2):
        book.active.append([row, "yes", 1, income])
        book.active.cell(row, 4).number_format = shown
    book.save("in.xlsx")
    ldpc("batch", "in.xlsx", "--rule", FOOD, "-o", "out.jsonl")
    rows = map(json.loads, Path("out.jsonl").read_text().splitlines())
    assert [row["verdict"] for row in rows] == ["no", "no", "yes"]
