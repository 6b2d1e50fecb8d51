import csv
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ldpc import InputError, Interview, Screening
from ldpc.rules.loading import load_rules
from tests.support.rules import computing, decide, listed, rule_text
from tests.support.samples import EXAMPLES
from tests.support.server import conditions_in, readings

SCHEMES = EXAMPLES / "schemes"
TODAY = {"as_of": "2026-06-15"}
people = st.fixed_dictionaries(
    {"age": st.sampled_from([3, 9, 60, 66]), "pay": st.sampled_from([0, 1500])}
)
truths = st.fixed_dictionaries(
    {
        "household": st.lists(people, min_size=1, max_size=3),
        "savings": st.sampled_from([0, 20000, "unknown"]),
        "moved_in": st.sampled_from(["2020-01-01", "2026-06-01"]),
        "rent": st.just(600),
        "renter": st.booleans(),
    }
)


def told(truth, id):
    name, _, field = id.replace("]", "").rpartition(".")
    if "[" in name:
        return truth["household"][int(name.partition("[")[2])][field]
    return len(truth[field]) if field == "household" else truth.get(field, "unknown")


@given(truths)
@settings(max_examples=15)
def test_it_asks_nothing_twice_and_agrees_with_each_rule_alone(truth):
    screening, asked = Screening(SCHEMES, config=TODAY), []
    while question := screening.next:
        asked.append(question.question)
        screening.answer(told(truth, question.id))
    assert len(asked) == len(set(asked))
    for name, decision in screening.decisions.items():
        alone = Interview.load(SCHEMES / f"{name}.yaml", config=TODAY)
        while alone.next:
            alone.answer(told(truth, alone.next.id))
        assert (decision.verdict, decision.amounts) == (
            alone.decision.verdict,
            alone.decision.amounts,
        )


def write(**rules):
    Path("rules").mkdir(exist_ok=True)
    for name, text in rules.items():
        Path(f"rules/{name}.yaml").write_text(text)


def test_the_next_question_is_the_one_that_settles_most():
    write(
        a=computing({}, {"rare": None, "common": None}),
        b=computing({}, {"common": None}),
        c=computing({}, {"common": None, "other": None}),
    )
    screening = Screening("rules")
    assert screening.follow_up == "Is it common?"
    assert {each.verdict for each in screening.answer("no").decisions.values()} == {"no"}


def test_one_wording_with_two_limits_is_two_questions():
    write(
        **{
            name: computing({"pay": "money"}, {"low": f"pay < {n}"})
            for name, n in (("a", 5), ("b", 9))
        }
    )
    screening = Screening("rules", history={"pay": "unknown"})
    assert screening.follow_up == "For a: Is it low?"
    assert [each.verdict for each in screening.answer("no").decisions.values()] == ["no", "ask"]
    with pytest.raises(InputError, match=r"Did you mean [ab]\.low"):
        screening.answer("yes", "low")


@pytest.mark.parametrize("base", ["base", "zero"])
def test_a_borrowed_question_and_its_twin_are_told_apart_whichever_rule_comes_first(base):
    top = computing({"pay": "money"}, {"low": "pay < 9", "gets": f"rule('{base}')"})
    write(top=top, **{base: computing({"pay": "money"}, {"low": "pay < 5"})})
    with pytest.raises(InputError, match="Nothing is called"):
        Screening("rules", history={"Is it low?": "no"})
    said = [("assistant", f"For {base}: Is it low?"), ("user", "no")]
    screening = Screening("rules", history=[{"role": r, "content": text} for r, text in said])
    assert screening.decisions[base].verdict == "no"


def test_each_rule_keeps_its_own_computed_fields():
    for name, cutoff in (("nursery", 5), ("school", 18)):
        home = listed(age={"type": "age"})
        home["of"]["young"] = {"value": f"age < {cutoff}"}
        write(**{name: computing({"home": home}, {"a": "any(p.young for p in home)"})})
    screening = Screening("rules", history={"home": 1})
    assert [each.verdict for each in screening.answer(10).decisions.values()] == ["no", "yes"]


def test_an_answer_in_words_goes_to_the_fact_that_was_asked():
    earnings = {"type": "money", "question": "What do you earn?"}
    write(
        a=computing({"pay": earnings | {"per": "week"}}, {"low": "pay < 300"}),
        b=computing({"income": earnings | {"per": "year"}}, {"poor": "income < 20000"}),
    )
    asked = Screening("rules").follow_up
    decisions = Screening("rules", history={asked: "500"}).decisions
    assert (decisions["a"].verdict, decisions["b"].verdict) == ("no", "ask")
    with pytest.raises(InputError, match=r"Did you mean For [ab]: What do you earn"):
        Screening("rules", history={"What do you earn?": "500"})


def test_an_answer_against_the_records_leaves_a_follow_up():
    write(club=rule_text({}, {"banned": "(= Banned yes)"}, "not banned"))
    Path("club.csv").write_text("Member ID,Banned\nM1,yes\n")
    screening = Screening("rules", "", {"banned": "no"}, "M1", config={"records": "club.csv"})
    assert screening.follow_up.endswith("Which is right?")
    with pytest.raises(InputError, match=r"^club: .* Which is right\? Name a question"):
        screening.answer("yes")


def test_a_scenario_is_read_once_for_all_the_rules(ldpc, server):
    home = json.dumps([{"age": 70, "pay": "£900"}])
    server.replies["answer"] = readings(
        ("household", "I'm 70 and live alone on £900", home), ("rent-help.renter", "I own it", "no")
    )
    story = "I'm 70 and live alone on £900 a month. I own it."
    ran = ldpc("screen", SCHEMES, "--scenario", story, "--lm", server.lm, "--json")
    result = json.loads(ran.out)
    verdicts = {name: each["verdict"] for name, each in result["decisions"].items()}
    assert verdicts == {"bus-pass": "yes", "rent-help": "no", "school-meals": "no"}
    assert result["follow_up"] is None
    (request,) = server.asked("answer")
    assert list(conditions_in(request).values()).count("Do you rent your home?") == 1


@pytest.mark.parametrize(
    ("rules", "answer", "message"),
    [
        ({"torn": "format: 1"}, "age=1", "torn.yaml, line 1"),
        (
            {"dog": computing({"age": "count"}, {"old": "age > 9"})},
            "age=1",
            "base and dog give the name age",
        ),
        ({}, "aeg=1", "Did you mean age?"),
        ({}, "Is it olde?=yes", "Did you mean Is it old?"),
    ],
    ids=range(4),
)
def test_bad_input_is_named_and_gives_no_result(ldpc, rules, answer, message):
    write(base=computing({"age": "age"}, {"old": "age > 65"}), **rules)
    ran = ldpc("screen", "rules", "--answer", answer)
    assert (ran.code, ran.out, message in ran.err) == (2, "", True)


def test_a_rule_that_is_not_in_force_is_named_and_the_others_decide(ldpc):
    write(
        on=computing({}, {"a": None}),
        over=computing({}, {"a": None}, in_force={"until": "2020-01-01"}),
    )
    ran = ldpc("screen", "rules", "--answer", "a=yes")
    assert (ran.code, "Not checked: over. The rule is in force until 2020-01-01" in ran.out) == (
        0,
        True,
    )


def test_a_folder_is_checked_rule_by_rule_and_as_a_whole(ldpc):
    shutil.copytree(SCHEMES, "rules")
    assert ldpc("rule", "check", "rules").code == 0
    write(odd=computing({"savings": "count"}, {"some": "savings > 1"}))
    ran = ldpc("rule", "check", "rules")
    assert (ran.code, "give the name savings to different facts" in ran.out) == (1, True)


def test_a_batch_by_a_folder_has_a_row_and_a_letter_for_each_rule(ldpc):
    Path("in.csv").write_text(
        "id,age,pay,savings,renter\n../a,70,2500,0,yes\n../a,9,0,,\nb,30,lots,,\n"
    )
    ran = ldpc("batch", "in.csv", "--rule", SCHEMES, "-o", "out.csv", "--letters", "post")
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    verdicts = {row["rule_name"]: row["verdict"] for row in rows if row["id"] == "../a"}
    home = [{"age": 70, "pay": 2500}, {"age": 9, "pay": 0}]
    alone = {n: decide(file, household=home).verdict for n, file in load_rules([SCHEMES]).items()}
    assert (ran.code, verdicts, "'lots'" in rows[-1]["error"]) == (1, alone, True)
    letter = Path("post/___a-rent-help.txt").read_text()
    assert "income is £2,500 a month. The limit for 2 people is £1,900 a month." in letter
    assert len(list(Path("post").iterdir())) == 3
    assert (
        "isn't empty"
        in ldpc("batch", "in.csv", "--rule", SCHEMES, "-o", "out.csv", "--letters", "post").err
    )


def test_a_fact_may_have_the_name_of_a_rule_that_is_used():
    Path("pension.yaml").write_text(computing({}, {"resident": None}))
    whens = {"gets": "rule('pension')", "low": "pension < 100"}
    Path("top-up.yaml").write_text(computing({"pension": "money"}, whens))
    screening = Screening(".", history={"pension": 50, "Is it resident?": "yes"})
    assert {each.verdict for each in screening.decisions.values()} == {"yes"}


def test_a_rule_that_has_lapsed_fails_no_row_of_a_batch(ldpc):
    Path("rules").mkdir()
    Path("rules/new.yaml").write_text(computing({}, {"a": None}))
    Path("rules/old.yaml").write_text(computing({}, {"a": None}, in_force={"until": "2020-01-01"}))
    Path("in.csv").write_text("a\nyes\n")
    ran = ldpc("batch", "in.csv", "--rule", "rules", "-o", "out.jsonl")
    assert (ran.code, "old was skipped" in ran.err) == (0, True)
