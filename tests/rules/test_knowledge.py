"""A verdict that a doubt or a conflict could change is held back."""

import json
from pathlib import Path

import pytest

from ldpc import LDPC, Interview
from ldpc.rules.notes import DRAFTED
from ldpc.rules.reading import open_rule
from tests.support.rules import computing, decide, rule, rule_text
from tests.support.samples import POLICY, QUESTION
from tests.support.server import CONDITIONS, listed

ADULT, OWNS, RENTS = CONDITIONS
EITHER = rule_text({}, {"a": None, "b": None}, "a or b")
AGES = rule(
    {"age": "number"},
    {"adult": "(>= age 21)", "old": "(> age 70)", "c": None},
    "old and adult or c",
)
RECORDED = rule_text({}, {"banned": "(= Banned yes)", "member": None}, "member and not banned")
LIMITS = rule_text(
    {"crew": "number", "pay": "money"}, {"low": "(<= pay (BY crew (1 £900) (2 £1400)))"}
)


def interview(text, subject=""):
    Path("rule.yaml").write_text(text, "utf-8")
    Path("club.csv").write_text("Member ID,Banned,Boat,Berth\nM1,yes,Punt,4\nM2,no,Skiff,5\n")
    return Interview.load("rule.yaml", subject=subject, config={"records": "club.csv"})


@pytest.mark.parametrize(
    ("notes", "verdict", "reviewed"),
    [
        ("", "yes", True),
        (f"{DRAFTED}\n# Check: Another candidate was `a`.\n", "yes", False),
        ("# Check: Serious: Guests seem to be left out.\n", "ask", False),
        (f"{DRAFTED}\n# Check: No condition covers this: Guests pay double.\n", "ask", False),
    ],
)
def test_a_serious_doubt_in_a_file_holds_the_verdict_back(ldpc, notes, verdict, reviewed):
    decision = interview(notes + EITHER).answer("yes")
    assert (decision.verdict, decision.reviewed) == (verdict, reviewed)
    assert ("Guests" in (decision.follow_up or "")) == (verdict == "ask")
    assert ldpc("rule", "check", "rule.yaml").code == (verdict == "ask")


def test_a_batch_that_is_run_again_heeds_a_new_doubt(ldpc):
    Path("in.csv").write_text("a\nyes\n")
    verdicts = []
    for notes in ("", "# Check: Serious: Guests seem to be left out.\n"):
        Path("rule.yaml").write_text(notes + EITHER)
        ldpc("batch", "in.csv", "--rule", "rule.yaml", "-o", "out.jsonl")
        verdicts.append(json.loads(Path("out.jsonl").read_text())["verdict"])
    assert verdicts == ["yes", "ask"]


def test_a_stray_quotation_holds_back_only_the_verdicts_that_rest_on_it(server):
    quoted = zip(("Adults", "own their home", "live in a tent"), CONDITIONS, strict=True)
    conditions = [{"quote": quote, "question": question} for quote, question in quoted]
    server.replies["decompose"] = json.dumps({"conditions": conditions})
    program = LDPC(lm=server.lm)
    decisions = [program(POLICY, QUESTION, "", {ADULT: "yes", q: "yes"}) for q in (OWNS, RENTS)]
    assert [(each.verdict, each.reviewed) for each in decisions] == [("yes", False), ("ask", False)]
    assert "live in a tent" in decisions[1].follow_up


@pytest.mark.parametrize(
    ("policy", "verdict"),
    [
        (f"[Unread picture]\n\n{POLICY}", "no"),
        (f"# Grant\n\n{POLICY}\n\n# Find us\n\n[Unread picture]", "no"),
        (f"# Grant\n\n{POLICY}\n\n[Unread picture]", "ask"),
        (f"# Grant\n\n{POLICY}\n\n# Find us\n\n[Unread page 2]", "ask"),
    ],
)
def test_an_unread_part_counts_in_a_quoted_section_or_as_a_whole_page(server, policy, verdict):
    server.replies["decompose"] = listed(CONDITIONS, "Adults")
    assert LDPC(lm=server.lm)(policy, QUESTION, "", {ADULT: "no"}).verdict == verdict


def test_an_unreviewed_lookup_is_put_to_the_person_whose_answer_then_counts():
    assert interview(RECORDED, "M1").decision.verdict == "no"
    drafted = interview(f"{DRAFTED}\n{RECORDED}", "M1")
    assert (drafted.decision.verdict, drafted.next.id) == ("ask", "banned")
    assert "nobody has reviewed" in drafted.decision.warnings[0]
    drafted.answer("no")
    assert drafted.answer("yes").verdict == "yes"


def test_an_answer_against_the_records_is_asked_about_only_if_it_matters():
    talk = interview(RECORDED, "M1")
    talk.answer("no", "banned")
    assert talk.answer("yes", "member").follow_up.endswith("Which is right?")
    assert (talk.decision.verdict, talk.decision.supported, talk.next) == ("ask", False, None)
    assert talk.answer("no", "member").verdict == "no"


def test_answers_that_no_value_fits_lead_to_the_fact():
    both = rule(
        {"age": "number"}, {"adult": "(>= age 21)", "old": "(> age 70)"}, "old or not adult"
    )
    assert decide(both, adult="no", old="yes").follow_up == "What is age?"


@pytest.mark.parametrize(("c", "verdict"), [("no", "ask"), ("yes", "yes")])
def test_an_answer_against_a_fact_holds_back_what_it_could_change(c, verdict):
    decision = decide(AGES, age=15, old="yes", c=c)
    assert decision.verdict == verdict
    assert "but another answer says yes" in decision.warnings[0]


def test_an_answer_that_rested_on_a_changed_fact_is_asked_again():
    talk, history = interview(LIMITS), [("crew", 2), ("pay", "unknown"), ("low", "yes")]
    assert [talk.answer(answer, id) for id, answer in history][-1].verdict == "yes"
    assert talk.answer(1, "crew").follow_up == "Is it low?"
    assert LDPC()(rule="rule.yaml", history=[*history, ("crew", 1)]).follow_up == "Is it low?"


@pytest.mark.parametrize(
    ("row", "answers", "verdict"),
    [
        ("100,1500", {"rent": 900}, "ask"),
        ("100,", {"rent": 900, "pay": 1500}, "ask"),
        ("500,1800", {"rent": 900, "pay": 1400}, "ask"),  # Neither difference alone would matter.
        ("800,1500", {"rent": 900}, "yes"),
    ],
)
def test_facts_in_dispute_hold_back_a_verdict_that_they_could_change(row, answers, verdict):
    Path("tenants.csv").write_text(f"Tenant,Rent (£),Pay (£),Town\nT1,{row},Leeds\n", "utf-8")
    money = {"type": "money", "unit": "£"}
    text = computing({"rent": money, "pay": money}, {"low": "pay - rent <= 1000"})
    decision = decide(open_rule(text, "rule"), "", {"records": "tenants.csv"}, "T1", **answers)
    assert decision.verdict == verdict
