"""A rule with a fault gives no verdict anywhere, and still opens."""

from pathlib import Path

import pytest

from ldpc import LDPC, InputError, Interview
from ldpc.rules.loading import sound_rule
from tests.support.rules import rule_text

AGE = {"age": "number"}


def asking(question, lookup, facts=None):
    conditions = {"Q0": {"question": question, "lookup": lookup}}
    return rule_text(facts or {}, {"Q0": lookup}, conditions=conditions)


FAULTY = {
    "expects no": rule_text({}, {"a": None}, tests=[{"answers": {"a": "yes"}, "expect": "no"}]),
    "b is not in the formula": rule_text({}, {"a": None, "b": None}, "a"),
    "No condition looks up age": rule_text(AGE, {"a": "(> aeg 20)"}),
    "whatever the facts": rule_text(AGE, {"a": "(AND (> age 70) (< age 20))"}),
    "lookup gives yes": asking("Are you 21 or over?", "(>= age 19)", AGE),
    "asks 'under 21', but looks up": asking("Are you under 21?", "(<= Age 21)"),
    "asks 'over £900', but looks up": asking("Is your rent over £900?", "(< Rent 900)"),
    "asks 'at least 9 months'": asking("Served at least 9 months?", "(>= (YEARS Start) 0.75)"),
    "9 months": asking("Served at least 9 months?", "(>= (YEARS start) 0.75)", {"start": "date"}),
    "taken for a comment": "format: 1\nquestion: May I?\npolicy: Some may.\nconditions:\n"
    "  Q0:\n    question: Is your berth #12?\nformula: Q0",
}


@pytest.mark.parametrize("fault", FAULTY)
def test_the_error_names_the_fault_and_the_rule_still_opens(ldpc, fault):
    Path("rule.yaml").write_text(FAULTY[fault], "utf-8")
    ran = ldpc("ask", "rule.yaml")
    assert (ran.code, ran.out, fault in ran.err) == (2, "", True)
    assert fault in ldpc("rule", "check", "rule.yaml").out
    assert ldpc("rule", "show", "rule.yaml").code == 0
    assert ldpc("rule", "diff", "rule.yaml", "rule.yaml").code == 0


@pytest.mark.parametrize(
    "command",
    [
        "chat rule.yaml",
        "batch in.csv --rule rule.yaml -o out.csv",
        "evaluate cases --data in.csv --rule rule.yaml",
        "serve rule.yaml",
        "rule show rule.yaml --format jsonlogic",
    ],
)
def test_no_command_decides_by_it(ldpc, command):
    Path("rule.yaml").write_text(FAULTY["expects no"])
    Path("in.csv").write_text("a,verdict\nyes,yes\n")
    ran = ldpc(*command.split())
    assert (ran.code, "This test expects no" in ran.err) == (2, True)


@pytest.mark.parametrize("call", [Interview.load, lambda path: LDPC()(rule=path)])
def test_no_python_call_decides_by_it(call):
    Path("rule.yaml").write_text(FAULTY["expects no"])
    with pytest.raises(InputError, match="This test expects no"):
        call("rule.yaml")


@pytest.mark.parametrize(
    ("question", "lookup"),
    [
        ("Are you over 20?", "(>= Age 21)"),
        ("Are you 21 or over?", "(>= (YEARS Born) 21)"),
        ("Is your pay under £30,000?", '(< "Pay (£000)" 30)'),
        ("Have you served at least 6 months?", '(>= "Service (weeks)" 26)'),
        ("Have you served at least 2 years?", '(>= Service "24 months")'),
    ],
)
def test_one_limit_in_other_terms_is_no_fault(question, lookup):
    assert sound_rule(asking(question, lookup), "rule").rule.lookups


def test_an_option_that_is_given_twice_is_refused(ldpc):
    ran = ldpc("batch", "in.csv", "--policy", "a.md", "--policy", "b.md", "-o", "out.csv")
    assert (ran.code, "--policy is given 2 times" in ran.err) == (2, True)
