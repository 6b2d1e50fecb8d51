import csv
import json
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest

from ldpc import InputError, Interview
from ldpc.logic.forms import parse_form
from ldpc.models.embedding import Embedder
from ldpc.records.base import KnowledgeBase, Relation
from ldpc.records.candidates import propose
from ldpc.records.lookups import look_up
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import last, listed

RULE = """format: 1
question: Can I get the grant?
policy: Adults with up to £16,000 in savings can get the grant.
conditions:
  Q0: {question: "Are you 18 or over?", lookup: '(>= (YEARS "Date of birth") 18)'}
  Q1: {question: "Do you have over £16,000?", lookup: "(> Savings £16000)"}
formula: Q0 and not Q1
"""
FACTS = """ann manager bo
ann badge red
ann badge blue
ann pet cat
ann insured Y
ann service 3_years
ann savings n/a
bo grade 7
cy grade 2
cy badge red
"""


@pytest.mark.parametrize(
    ("lookup", "value"),
    [
        ("(= badge Red)", "true"),
        ("(= badge green)", "maybe"),
        ("(= pet dog)", "maybe"),
        ("(= pet dog (OF dog cat))", "false"),
        ("(NOT (= pet dog (OF dog cat)))", "true"),
        ("(= insured yes)", "true"),
        ("(> grade 1)", "maybe"),
        ("(NOT (> grade 1))", "maybe"),
        ("(> savings 0)", "maybe"),
        ("(> height 1)", "maybe"),
        ('(>= service "26 weeks")', "true"),
        ("(JOIN manager (>= grade 7))", "true"),
        ("(JOIN manager (> grade 7))", "maybe"),
        ("(JOIN pet dog)", "maybe"),
        ("(JOIN (R manager) bo)", "maybe"),
        ("(AND (= pet dog (OF cat)) (> grade 1))", "false"),
        ("(OR (= pet dog) (> grade 1))", "maybe"),
    ],
)
def test_a_missing_fact_is_maybe_and_never_false(lookup, value):
    Path("facts.tsv").write_text(FACTS.replace(" ", "\t").replace("_", " "))
    records = KnowledgeBase(Path("facts.tsv"))
    assert look_up(parse_form(lookup), "Ann", records, date.today()).value == value


def decided(ldpc, *rows, name="in.csv"):
    Path("rule.yaml").write_text(RULE)
    rows = [("id", "date_of_birth", "SAVINGS"), *((str(n), *row) for n, row in enumerate(rows))]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("in.xlsx")
    with Path("in.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    ldpc("batch", name, "--rule", "rule.yaml", "-o", "out.jsonl", "--as-of", "15 June 2026")
    return [json.loads(line) for line in Path("out.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("name", ["in.csv", "in.xlsx"])
def test_cells_are_read_as_people_write_them(ldpc, name):
    rows = {
        ("15 June 2008", "£16,000"): "yes",
        ("June 16, 2008", 0): "no",
        (datetime(1990, 3, 4), 16000.01): "no",
        ("03/04/1990", "16 001"): "no",
        ("15-Jun-2008", "£15k"): "yes",
        ("2008-06-15", "-£20"): "yes",
        ("", "900"): "ask",
    }
    results = decided(ldpc, *rows, name=name)
    assert [each["verdict"] for each in results] == list(rows.values())
    assert results[0]["conditions"][1]["evidence"] == "this row, Savings, £16,000"
    assert results[-1]["missing"] == ["Q0"]


@pytest.mark.parametrize(
    "row",
    [
        ("02/07/2008", "1"),
        ("31/02/2000", "1"),
        ("45", "1"),
        ("1990-01-01", "lots"),
        ("1990-01-01", "16,5"),
        ("1990-01-01", "$20,000"),
        ("01/01/1900", "1"),
        ("2088-04-17", "1"),
    ],
)
def test_a_cell_that_cannot_be_read_is_reported(ldpc, row):
    (result,) = decided(ldpc, row)
    assert any(repr(cell) in result["error"] for cell in row)
    assert result["error"].startswith("in.csv, row 2: ")


def test_a_bad_cell_that_cannot_change_the_verdict_is_only_warned_of(ldpc):
    (result,) = decided(ldpc, ("2020-01-01", "lots"))
    assert result["verdict"] == "no"
    assert "is 'lots'" in result["warnings"][0]


def test_a_proposed_lookup_lists_the_columns_other_values_but_no_near_miss():
    cells = ["Seasonal", "Salaried", "Seasnal", "seasonal (summer)", "#REF!", "n/a", "Agency"]
    column = Relation.of("Terms", cells, single=True)
    form = propose("Are your terms seasonal?", [column], lambda *given: given[2][0], Embedder())
    assert str(form) == "(= Terms Seasonal (OF Seasonal Salaried Agency))"


@pytest.mark.parametrize(("other", "verdict"), [("25/03/1990", "no"), ("03/25/1990", "yes")])
def test_one_date_shows_the_order_of_its_column(ldpc, other, verdict):
    assert decided(ldpc, ("02/07/2008", "1"), (other, "1"))[0]["verdict"] == verdict


def test_records_spare_questions_and_are_held_against_an_answer():
    Path("rule.yaml").write_text(RULE)
    Path("people.csv").write_text("Name,Date of birth,Savings\nAnn,1990-01-01,\nBo,1990-01-01,5\n")
    config = {"records": "people.csv"}
    assert Interview.load("rule.yaml", subject="ann", config=config).next.id == "Q1"
    interview = Interview.load("rule.yaml", subject="Bo", config=config)
    assert interview.decision.verdict == "yes"
    assert interview.decision.conditions[1].source == "records"
    changed = interview.answer("yes", "Q1")
    assert changed.verdict == "ask"
    assert "but the records say no: Bo, Savings, 5" in changed.warnings[0]
    with pytest.raises(InputError, match="no record of 'Cy'"):
        Interview.load("rule.yaml", subject="Cy", config=config)


def test_drafting_proposes_lookups_and_only_real_ones(ldpc, server):
    questions = ["Are you 18 or over?", "Is your salary under £40,000?", "Is your job permanent?"]
    replies = ['(>= (YEARS "Date of birth") 18)', "(< Salary £40000)", "(= Job Permanent)"]
    chosen = dict(zip(questions, replies, strict=True))
    server.replies["decompose"] = listed(questions)
    server.replies["other"] = lambda body: next(chosen[q] for q in questions if q in last(body))
    Path("policy.md").write_text(POLICY)
    staff = ["--records", EXAMPLES / "staff.csv"]
    ldpc("rule", "draft", "policy.md", QUESTION, *staff, "-o", "r.yaml", "--lm", server.lm)
    assert [reply in Path("r.yaml").read_text() for reply in replies] == [True, True, False]
    Path("r.yaml").write_text(Path("r.yaml").read_text().partition("\n")[2])  # It is reviewed.
    decision = json.loads(ldpc("ask", "r.yaml", *staff, "--subject", "S-001", "--json").out)
    assert (decision["verdict"], decision["because"]) == ("yes", ["Q0", "Q1"])


@pytest.mark.parametrize(
    ("question", "offered", "withheld"),
    [
        ("Have you a written warning?", '(= "Written warning" yes)', '(= "Written warning" no)'),
        ("Have you no written warning?", '(= "Written warning" no)', '(= "Written warning" yes)'),
        ("Is your contract permanent?", "(= Contract Permanent)", "(NOT (= Contract Permanent))"),
        ("Have you worked here for at least 2 years?", "Start date", "Date of birth"),
        ("Are you under 25?", "Date of birth", "Start date"),
        ("Were you born before 1 May 1990?", "Date of birth", "Start date"),
    ],
)
def test_the_lm_is_offered_no_lookup_that_the_wording_rules_out(question, offered, withheld):
    forms = []
    relations = KnowledgeBase(EXAMPLES / "staff.csv").relations.values()
    propose(
        question, relations, lambda columns, question, options: forms.extend(options), Embedder()
    )
    assert [any(text in str(form) for form in forms) for text in (offered, withheld)] == [1, 0]


def test_a_bad_lookup_is_a_fault_with_its_line(ldpc):
    Path("rule.yaml").write_text(RULE.replace("£16000", "plenty"))
    said = ldpc("rule", "check", "rule.yaml").out
    assert "rule.yaml:6: In the lookup of Q1: (> Savings plenty) needs a number" in said


def test_the_example_is_checked_against_its_records_and_asks_less_with_them(ldpc, server):
    rule, staff = EXAMPLES / "study-leave.yaml", ["--records", EXAMPLES / "staff.csv"]
    against = ["--against", EXAMPLES / "handbook", "--lm", server.lm]
    assert ldpc("rule", "check", rule, *staff, *against).code == 0
    Path("typo.yaml").write_text(rule.read_text().replace("(= Contract", "(= Contarct"))
    assert "looks up 'Contarct'" in ldpc("rule", "check", "typo.yaml", *staff).out
    alone = ldpc("ask", rule, "--json")
    helped = ldpc("ask", rule, "--json", *staff, "--subject=S-001")
    assert [len(json.loads(ran.out)["missing"]) for ran in (alone, helped)] == [4, 1]
