import json
import operator

import pytest

from ldpc import InputError, Interview
from ldpc.rules.check import check
from ldpc.rules.export import decision_table, mermaid
from ldpc.rules.json_logic import json_logic
from ldpc.rules.loading import load_rule, sound_rule
from ldpc.rules.notes import Notes
from ldpc.rules.writing import written
from tests.support.rules import decide, rule, rule_text
from tests.support.samples import EXAMPLES

AGE, ADULT = {"age": "number"}, {"adult": "(>= age 18)"}
HOME = {"type": "choice", "of": ["own", "rent"]}
FOOD = EXAMPLES / "food-support.yaml"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (rule_text(AGE, ADULT, format=1), "needs `format: 2`"),
        (
            rule_text({}, {"Q0": None, "Q1": None}, "at_least(1, Q0, Q1)", format=1),
            "`at_least` needs",
        ),
        (rule_text(AGE, {"a": "(< age 5+)"}), "is a range"),
        (rule_text(AGE, {"a": f"(OR {'(= age 1) ' * 121})"}), "over 120 of one fact"),
        (rule_text(AGE, ADULT, format=4), "Upgrade LDPC"),
        (rule_text(AGE, ADULT, "at_least(2, adult)"), "at least 2 of 1"),
        (rule_text({"age": "text"}, ADULT), "can't have the type 'text'"),
        (rule_text({"age": {"type": "number", "unit": "£"}}, ADULT), "can't have the unit"),
        (rule_text({"age": {"type": "number", "per": "moon"}}, ADULT), "can't be per"),
        (rule_text({"home": "choice"}, {"a": None}), "List 2 to 100"),
        (rule_text({"home": HOME}, {"a": "(= home hire)"}), "one of: own, rent"),
        (rule_text({"home": HOME}, {"a": "(> home own)"}), "compare it with ="),
        (rule_text(AGE, {"age": None}), "name is taken"),
        (rule_text(AGE, {"scenario": None}), "name is taken"),
        (rule_text(AGE, {"low income": None, "a": None}, "a"), "use letters"),
        (rule_text(AGE, {"a": "(AND (> age 1) (> agee 2))"}), "no fact called 'agee'"),
        (rule_text(AGE, {"a": "(> (YEARS age) 1)"}), "YEARS needs a date"),
        (rule_text(AGE | {"pay": "money"}, {"a": "(> age pay)"}), "unlike facts"),
        (rule_text(AGE | {"pay": "money"}, {"a": "(> pay (BY age (1+ 5) (2 9)))"}), "overlap"),
        (rule_text({}, {"a": "(> pay (BY age (1 5)))"}), "A table needs facts"),
        (
            rule_text({"pay": {"type": "money", "unit": "£"}}, {"a": "(> pay $5)"}),
            "doesn't convert",
        ),
        (rule_text(AGE, ADULT, tests=[{"answers": {"age": "x"}, "expect": "no"}]), "Give an age"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=rf"rule, line \d+: .*{message}"):
        sound_rule(text, "rule")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (rule_text(AGE, {"adult": "(>= agee 18)"}), "No condition looks up age"),
        (
            rule_text(AGE, {"a": "(AND (> age 9) (< age 5))", "b": None}, "a or b"),
            "a is no whatever",
        ),
        (rule_text(AGE, ADULT | {"child": "(< age 5)"}), "gives no whatever the facts"),
        (rule_text(AGE, ADULT).replace("Is it adult", "Are you over 21"), "gives yes if age is 18"),
        (rule_text(AGE, ADULT).replace("Is it adult", "Are you under 18"), "asks 'under 18', but"),
        (rule_text(AGE, ADULT).replace("Is it adult", "Are you 21"), "another number"),
        (rule_text(AGE, ADULT, tests=[{"answers": {"age": 3}, "expect": "yes"}]), "gives no"),
    ],
)
def test_check_finds_what_is_wrong_with_facts(text, message):
    assert any(message in fault.message for fault in check(text))


def test_the_example_is_sound_and_is_decided_in_three_questions():
    assert check(FOOD.read_text()) == []
    interview, asked = Interview.load(FOOD), []
    while question := interview.next:
        asked.append(question.id)
        interview.answer({"resident": "yes", "size": 4, "income": "$700 a week"}[question.id])
    assert (interview.decision.verdict, sorted(asked)) == ("yes", ["income", "resident", "size"])


def test_a_misspelt_name_is_an_error():
    with pytest.raises(InputError, match="Did you mean adult"):
        decide(rule(AGE, ADULT), adlt="yes")


def test_the_digest_changes_with_a_fact_but_not_with_help():
    facts = (
        {"type": "number"},
        {"type": "number", "help": "Today."},
        {"type": "number", "unit": "years"},
    )
    plain, helped, in_years = (rule({"age": each}, ADULT).rule.digest for each in facts)
    assert plain == helped != in_years


def test_the_table_and_the_flowchart_show_counts_and_limits():
    counted = rule(AGE, ADULT | {"end": None, "c": None}, "at_least(2, adult, end, c)").rule
    header, *rows = decision_table(counted).splitlines()
    assert header.startswith("adult: Is it adult? (>= age 18),")
    assert sorted(row for row in rows if row.endswith("yes")) == [
        "no,yes,yes,yes",
        "yes,no,yes,yes",
        "yes,yes,any,yes",
    ]
    assert '"at least 2 of"' in mermaid(counted)
    assert "--> is_end[" in mermaid(counted)


def applied(expression, data):
    """The operations of jsonlogic.com that the export uses."""
    if not isinstance(expression, dict):
        return expression
    ((name, given),) = expression.items()
    if name == "var":
        return data[given]
    values = (applied(each, data) for each in given)
    if name == "if":
        test, then, *rest = given
        otherwise = {"if": rest} if rest[1:] else next(iter(rest), None)
        return applied(then if applied(test, data) else otherwise, data)
    if name == "missing":
        return [each for each in given if each not in data]
    if name in ("and", "or", "+"):
        return {"and": all, "or": any, "+": sum}[name](values)
    others = {"!": operator.not_, "in": lambda one, many: one in many, "==": operator.eq}
    others |= {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
    return others[name](*values)


def test_json_logic_takes_the_facts_and_agrees_with_the_rule():
    file = load_rule(FOOD)
    expression = json.loads(json_logic(file.rule))
    assert applied(expression, {"resident": True, "size": 2}) is None
    for size in (0, 1, 2, 5, 9):
        for income in (1600, 1601, 2150, 3800, 3801):
            data = {"resident": True, "size": size, "income": income}
            expected = {"yes": True, "no": False, "ask": None}[decide(file, **data).verdict]
            assert applied(expression, data) is expected


def test_json_logic_counts_and_takes_what_it_cannot_compute_as_a_boolean():
    lookups = {"adult": "(>= (YEARS born) 18)", "owner": "(= home own)", "early": "(< born 1990)"}
    counted = rule({"born": "date", "home": HOME}, lookups, "at_least(2, adult, owner, early)")
    expression = json.loads(json_logic(counted.rule))
    data = {"adult": True, "home": "rent", "born": "1989-12-31"}
    assert applied(expression, data) is True
    assert applied(expression, data | {"born": "1990-01-01"}) is False
    assert applied(expression, data | {"home": "hire"}) is None


def test_notes_are_read_back_as_they_were_written():
    notes = Notes(True, ["A long-winded doubt. " * 9 + "End", "Ward #4"], ["Signed off in May."])
    text = written({"policy": "# A heading\nWard #4\n", "question": "Ward #4?"}, notes)
    assert Notes.of(text) == notes


def test_the_manuals_example_is_sound():
    page = (EXAMPLES.parent / "docs/facts.md").read_text()
    assert check(page.split("```yaml\n")[1].partition("```")[0]) == []
