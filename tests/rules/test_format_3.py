import json
import re
from pathlib import Path

import pytest

from ldpc import InputError
from ldpc.decider import Decider
from ldpc.models.setup import Setup
from ldpc.rules.check import check
from ldpc.rules.loading import load_rule, sound_rule
from tests.support.rules import computing, decide, listed
from tests.support.samples import EXAMPLES

LARDER = Path(__file__).parents[1] / "stored/rule-3.yaml"
WEEKLY = {"type": "money", "unit": "£", "per": "week"}
TWO = [{"age": 30, "pay": "$2810"}, {"age": 2, "pay": 0}]


def rule(*parts, **more):
    return sound_rule(computing(*parts, **more), "rule")


def test_a_no_shows_its_working_and_every_test_that_failed():
    decision = decide(load_rule(LARDER), household=TWO, rent=500, benefits="none")
    assert decision.failed == ("low_income", "passported")
    assert (
        "Your income after rent is $2,310 a month. The limit for 2 people is $2,150 a month. "
        "The policy says: “Your household can get it if: its income after rent"
    ) in decision.reasons[0]
    assert decision.next == "You can ask for a review within a month."


def test_an_amount_is_worked_out_after_a_yes_and_its_facts_are_then_asked():
    known = {"household": TWO, "benefits": ["ssi"]}
    first = decide(load_rule(LARDER), **known)
    assert (first.verdict, first.amounts[0].value, first.asking.id) == ("yes", None, "rent")
    assert decide(load_rule(LARDER), **known, rent=1000).amounts[0].value == 102


def test_a_referral_is_not_asked_and_not_read_from_a_scenario(server):
    known = {"household": [{"age": 30, "disabled": False}], "benefits": "ssi"}
    told = "A caseworker found hardship."
    decision = decide(load_rule(LARDER), told, {"lm": server.lm}, **known, moved_in="2026-05-01")
    assert (decision.verdict, decision.follow_up) == ("ask", None)
    assert decision.referral == "Ask the larder office."
    assert "hardship:" not in server.asked("answer")[0]["messages"][-1]["content"]


@pytest.mark.parametrize(("day", "verdict"), [("2026-04-05", "no"), ("2026-04-06", "yes")])
def test_a_limit_changes_with_the_date(day, verdict):
    known = {"household": [{"age": 3, "pay": 1600}], "rent": 0, "benefits": "none"}
    assert decide(load_rule(LARDER), "", {"as_of": day}, **known).verdict == verdict


def test_outside_its_dates_a_rule_does_not_decide():
    with pytest.raises(InputError, match="in force from 2025-04-06"):
        decide(load_rule(LARDER), "", {"as_of": "2025-04-05"})


@pytest.mark.parametrize(
    ("fact", "when", "answer", "verdict"),
    [
        ("age", "x <= 2", "2.5", "yes"),
        ("age", "x >= 18", "30 months", "no"),
        ("age", "x >= 40", "40 years", "yes"),
        ("age", "x >= 18", "15 June 2008", "yes"),
        (WEEKLY, "x <= 300", "300 pw", "yes"),
        (WEEKLY, "x <= 276", "£1200 pcm", "no"),
        (WEEKLY, "x <= 270", "14000 per annum", "yes"),
        (WEEKLY, "x <= 276", "£1200 p/m", "no"),
        ("date", "x == 2020-03-03", "Tue 3MAR2020", "yes"),
        (WEEKLY, "x > 0", "none", "no"),
        (WEEKLY, "x > 0", "N/A", "ask"),
        (WEEKLY, "x * 0.1 + x * 0.2 == 0.3", "1", "yes"),
        ({"type": "duration", "unit": "months"}, "x >= 24", "2 yrs", "yes"),
        ({"type": "number", "unit": "litres"}, "x > 200", "0.3 cubic metres", "yes"),
        ({"type": "choices", "of": ["bus", "tram"]}, "'tram' in x", "Bus; tram", "yes"),
        ({"type": "choice", "of": ["C", "C#", "pending"]}, "x == 'C'", "c#", "no"),
        ({"type": "choice", "of": ["C", "pending"]}, "x == 'C'", "pending", "no"),
        ("date", "x + months(1) == 2026-02-28", "2026-01-31", "yes"),
        ("date", "x >= 2026-01-01", "2025-12-31T23:00:00Z", "ask"),
        ("date", "x >= 2026-01-01", "2026-01-01T00:00:00+01:00", "yes"),
        ("count", "table(x, {1: 5, 2: 8}, step=2) == 12", "4", "yes"),
        ("count", "table(x, {1: 5, 3: 8}, step=2) > 6", "2", "ask"),
        ("number", "round(x) == 3", "2.5", "yes"),
    ],
)
def test_a_value_is_read_whole_and_computed_exactly(fact, when, answer, verdict):
    assert decide(rule({"x": fact}, {"met": when}), x=answer).verdict == verdict


@pytest.mark.parametrize(
    ("fact", "answer", "cause"),
    [
        ("age", "2015", "looks like a year"),
        (WEEKLY, "-5000", "at least £0"),
        (WEEKLY, "300 gross of tips", "in £"),
        ({"type": "number", "unit": "litres"}, "50 gallons", "in litres"),
        (WEEKLY, "1200m", "a number"),
        ("count", "2.5", "whole number"),
        ({"type": "number", "unit": "%"}, "0.95", "0.95% or 95%"),
    ],
)
def test_a_value_that_cannot_be_is_refused_with_the_likely_cause(fact, answer, cause):
    with pytest.raises(InputError, match=cause):
        decide(rule({"x": fact}, {"met": "x > 2"}), x=answer)


@pytest.mark.parametrize(
    ("heading", "cell", "outcome"),
    [
        ("Takings (£1,000s)", "2", "no"),
        ("Takings p.a.", "5200", "yes"),
        ("Takings per stall", "5", "'per stall' is not understood"),
    ],
)
def test_a_heading_is_read_whole_or_refused(ldpc, heading, cell, outcome):
    Path("r.yaml").write_text(computing({"x": WEEKLY | {"column": heading}}, {"low": "x <= 100"}))
    Path("in.csv").write_text(f'id,"{heading}"\na,{cell}\n')
    ldpc("batch", "in.csv", "--rule", "r.yaml", "-o", "out.jsonl")
    result = json.loads(Path("out.jsonl").read_text())
    assert outcome in result.get("verdict", result.get("error"))


def test_a_sheet_has_a_row_for_each_member_and_a_date_for_each_case(ldpc):
    Path("in.csv").write_text(
        "id,as_of,rent,benefits,age,pay\n"
        "a,2026-04-05,0,none,3,1600\nb,2026-04-06,100,none,30,2000\nb,,,,2,100\n"
    )
    assert ldpc("batch", "in.csv", "--rule", LARDER, "-o", "out.jsonl").code == 0
    a, b = map(json.loads, Path("out.jsonl").read_text().splitlines())
    assert (a["verdict"], b["verdict"], b["amounts"][0]["value"]) == ("no", "yes", 45)


@pytest.mark.parametrize(
    ("when", "fault"),
    [
        ("pay + dollars > 1", "It mixes"),
        ("pay + born > 1", "Add days"),
        ("pya + dollars > 1", "Did you mean pay?"),
        ("pay.__class__", "It needs a member"),
        ("__import__('os')", "There is no function"),
        ("pay ** 9999 > 1", "outside the language"),
        ("(" * 300 + "pay" + ")" * 300, "can't be parsed"),
        ("pay + 1", "It needs a yes or no"),
        ("rule('other')", "Only a rule that is read from a file"),
    ],
    ids=range(9),
)
def test_a_faulty_expression_is_named(when, fault):
    facts = {"pay": WEEKLY, "dollars": WEEKLY | {"unit": "$"}, "born": "date"}
    assert fault in check(computing(facts, {"met": when}))[0].message


UNITS = {
    "pay": WEEKLY,
    "rent": WEEKLY | {"per": "month"},
    "rate": {"type": "number", "unit": "%"},
    "stay": {"type": "duration", "unit": "years"},
    "n": "count",
}


@pytest.mark.parametrize(
    ("when", "outcome"),
    [
        ("pay * (100 - rate) == 80 and n * rate == 1", "yes"),
        ("pay / (pay + pay) <= rate", "no"),
        ("pay * weeks(stay / years(1)) == 200 and ceil(n / 2) == 3", "yes"),
        ("rate >= 0.9", "could be a share"),
        ("pay * (1 - rate) > 5", "could be a share"),
        ("pay * stay > 5", "Give both one unit"),
        ("pay * weeks(stay) > 5", "weeks of a number in years"),
        ("pay + rent <= 1000", "different periods"),
    ],
)
def test_units_pass_through_arithmetic_or_are_a_fault(when, outcome):
    given = {"pay": 100, "rent": 1, "rate": "20%", "stay": 2, "n": 5}
    used = [id for id in UNITS if id in re.findall(r"\w+", when)]
    text = computing({id: UNITS[id] for id in used}, {"met": when})
    faults = [each.message for each in check(text)]
    assert outcome in (
        faults[0]
        if faults
        else decide(sound_rule(text, ""), **{id: given[id] for id in used}).verdict
    )


@pytest.mark.parametrize(
    ("sheet", "outcome"),
    [
        ("id,age,pay\nA,30,1700\na,,\n", "ask"),
        ("id,household,age,pay\na,3,30,1700\n", "ask"),
        ("id,Weekly pay (£)\na,400\n", "no"),
        ("id,pay\na,1000\n,3000\n", "a member with no `id`"),
        ("Person ID,Home ID,pay\n1,a,1000\n2,a,3000\n", "both Person ID and Home ID"),
        ("Person ID,Family,pay\n1,a,1000\n2,a,3000\n", "no Person ID is on two rows"),
        ("id,Household ref,pay\n1,a,1000\n2,a,3000\n", "--ignore for Household ref"),
        ("Household ID,Town,pay\na,Ely,3000\nb,Ely,3000\n", "no"),
        ("id,pay,rule_name\na,1000,x\na,1000,y\n", "Keep one rule's rows"),
        ("Weekly figures for June\nid,age,pay\na,30,400\n", "gives a unit, a scale or a period"),
        ("id,pay,paid\na,400,Weekly\n", "paid is 'Weekly', and nothing reads that"),
    ],
    ids=range(11),
)
def test_a_households_sheet_is_read_whole_or_refused(ldpc, sheet, outcome):
    Path("in.csv").write_text(sheet)
    ran = ldpc("batch", "in.csv", "--rule", EXAMPLES / "schemes/rent-help.yaml", "-o", "out.jsonl")
    if outcome in ("ask", "no"):
        lines = Path("out.jsonl").read_text().splitlines()
        assert {json.loads(each)["verdict"] for each in lines} == {outcome}
    else:
        assert (ran.code > 0, outcome in ran.err) == (True, True)


def test_a_list_that_is_given_again_replaces_its_members():
    file = load_rule(EXAMPLES / "schemes/rent-help.yaml")
    said = [("household", 1), ("household[0].pay", 100), ("household", [{"pay": 5000}])]
    assert Decider(Setup.of())(file.rule, file.case(history=said)).verdict == "no"
    with pytest.raises(InputError, match="household has only 1"):
        decide(file, household=1, **{"household[1].pay": 5000})


def test_a_condition_that_is_computed_from_a_referral_is_not_asked():
    decision = decide(rule({}, {"waived": {"refer": "Ask us."}, "met": "waived"}, "met"))
    assert (decision.follow_up, decision.referral) == (None, "Ask us.")


@pytest.mark.parametrize(
    ("when", "said"),
    [
        ("2 * pay - 200 <= 2 * rent", "means the same"),
        ("pay - rent < 100", "was yes and is now no"),
    ],
)
def test_a_diff_knows_algebra(ldpc, when, said):
    for name, each in (("old", "pay - rent <= 100"), ("new", when)):
        Path(f"{name}.yaml").write_text(computing({"pay": WEEKLY, "rent": WEEKLY}, {"low": each}))
    assert said in ldpc("rule", "diff", "old.yaml", "new.yaml").out


def test_an_export_that_cannot_say_something_names_it(ldpc):
    ran = ldpc("rule", "show", LARDER, "--format", "jsonlogic")
    assert (ran.code, ran.out) == (2, "")
    assert "JsonLogic" in ran.err


def test_the_digest_changes_with_an_amounts_period():
    pay = ({"pay": {"value": "100", "unit": "£", "per": per}} for per in ("week", "year"))
    weekly, yearly = (rule({}, {"a": None}, amounts=each).rule.digest for each in pay)
    assert weekly != yearly


def test_an_undated_test_runs_on_a_day_when_the_rule_is_in_force():
    test = {"answers": {"a": "yes"}, "expect": "yes"}
    file = rule({}, {"a": None}, tests=[test], in_force={"from": "2999-01-01"})
    assert Decider(Setup.of()).verdict_of(file.tests[0], file) == "yes"


def test_an_amount_has_its_own_period_wherever_it_is_named():
    yearly, weekly = {"value": "weekly", "per": "year"}, {"value": "rent / 2", "per": "week"}
    facts, amounts = {"rent": WEEKLY | {"per": "month"}}, {"yearly": yearly, "weekly": weekly}
    decision = decide(rule(facts, {"pays": "rent > 0"}, amounts=amounts), rent=520)
    assert [each.value for each in decision.amounts] == [3120, 60]


@pytest.mark.parametrize(
    ("when", "fault"),
    [
        ("pay * rate / 100 > bonus", "Remove the `/ 100`"),
        ("pay / 100 * rate > bonus", "Remove the `/ 100`"),
        ("pay * rate + bonus <= limit", "Give the last a `per`"),
        ("pay * rate <= limit - bonus", "Give the last a `per`"),
    ],
)
def test_arithmetic_that_would_be_silently_misread_is_a_fault(when, fault):
    facts = {"pay": WEEKLY, "bonus": {"type": "money"}, "rate": {"type": "number", "unit": "%"}}
    with pytest.raises(InputError, match=fault):
        rule(facts, {"a": when}, values={"limit": {"value": "9000", "unit": "£", "per": "year"}})


def test_members_sums_must_be_in_one_currency():
    file = rule({"home": listed(pay={"type": "money"})}, {"a": "sum(p.pay for p in home) < 900"})
    with pytest.raises(InputError, match="in one currency"):
        decide(file, home=[{"pay": "£400"}, {"pay": "$400"}])


def test_a_diff_finds_a_case_for_a_changed_computed_field(ldpc):
    for age in (6, 5):
        home = listed(age={"type": "age"})
        home["of"]["young"] = {"value": f"age < {age}"}
        Path(f"{age}.yaml").write_text(
            computing({"home": home}, {"a": "any(p.young for p in home)"})
        )
    assert "was yes and is now no" in ldpc("rule", "diff", "6.yaml", "5.yaml").out


@pytest.mark.parametrize(
    ("rows", "verdicts"),
    [
        ("a,Ann,4,600\na,Bob,7,400\na,Total,,1000", ["yes"]),
        ("a,Ann,4,600\na Total,,,600\nb,Cy,3,1600", ["yes", "no"]),
        ("a,Ann,40,0\na,Total,,0", ["no"]),
        ("a,Ann,n/a,", ["ask"]),
    ],
)
def test_neither_a_total_nor_a_blank_is_a_member(ldpc, rows, verdicts):
    facts = {"home": listed(age={"type": "age"}, pay=WEEKLY)}
    whens = {"low": "sum(p.pay for p in home) <= 1500", "a": "any(p.age < 18 for p in home)"}
    Path("r.yaml").write_text(computing(facts, whens))
    Path("in.csv").write_text(f"id,name,age,pay\n{rows}\n")
    ldpc("batch", "in.csv", "--rule", "r.yaml", "-o", "out.jsonl")
    lines = Path("out.jsonl").read_text().splitlines()
    assert [json.loads(each)["verdict"] for each in lines] == verdicts


def test_an_age_of_none_is_not_a_baby(ldpc):
    with pytest.raises(InputError, match="youngest"):
        decide(rule({"youngest": "age"}, {"a": "youngest < 5"}), youngest="none")
    Path("r.yaml").write_text(
        computing({"kids": listed(age={"type": "age"})}, {"a": "count(kids) > 0"})
    )
    Path("in.csv").write_text("id,age\na,none\n")
    assert ldpc("batch", "in.csv", "--rule", "r.yaml", "-o", "out.jsonl").code == 1
    assert "0 in a column called kids" in Path("out.jsonl").read_text()


def test_a_shared_list_that_the_rule_does_not_need_joins_no_rows(ldpc):
    facts = {"home": {"question": "Who?", **listed(age={"type": "age"})}}
    Path("shared.yaml").write_text(json.dumps({"facts": facts}))
    Path("r.yaml").write_text(computing({"pay": WEEKLY}, {"low": "pay < 200"}, use="shared.yaml"))
    Path("in.csv").write_text("Office ID,age,pay\nNorth,30,100\nNorth,40,\n")
    ldpc("batch", "in.csv", "--rule", "r.yaml", "-o", "out.jsonl")
    lines = Path("out.jsonl").read_text().splitlines()
    assert [json.loads(each)["verdict"] for each in lines] == ["yes", "ask"]


def test_a_column_that_could_fill_two_lists_is_refused(ldpc):
    facts = {"cats": listed(age={"type": "age"}), "dogs": listed(age={"type": "age"})}
    facts["dogs"]["of"]["age"]["question"] = "How old is the dog?"
    Path("r.yaml").write_text(
        computing(facts, {"a": "any(p.age > 1 for p in cats)", "b": "any(p.age > 1 for p in dogs)"})
    )
    Path("in.csv").write_text("id,age\na,4\n")
    assert "cats.age or dogs.age" in ldpc("batch", "in.csv", "--rule", "r.yaml", "-o", "o.csv").err
