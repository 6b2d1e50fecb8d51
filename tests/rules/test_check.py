from pathlib import Path

import pytest

from ldpc.rules.check import check
from ldpc.rules.loading import load_rule, sound_rule
from tests.support.samples import EXAMPLES

RULE = (EXAMPLES / "heating-grant.yaml").read_text(encoding="utf-8")
FORMULA = "Q0 and (Q1 or Q2) and not Q3"


def test_the_example_has_no_faults():
    assert check(RULE, (EXAMPLES / "heating-grant.md").read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (FORMULA, f"{FORMULA} and (Q7 or not Q7)", 21, "names Q7, which is not a condition"),
        (FORMULA, "Q0 and Q2 and not Q3", 12, "Q1 is not in the formula"),
        (FORMULA, "Q0 and (Q2 or Q2 and Q1) and not Q3", 12, "Q1 can never change the verdict"),
        (FORMULA, f"{FORMULA} and Q3", 21, "gives no whatever the answers"),
        (FORMULA, "Q0 and (Q1", 21, "ends where it needs ')'"),
        ("quote: own your home", "quote: own a castle", 12, "'own a castle', which is not in"),
        ("{Q3: yes}, expect: no", "{Q3: no}, expect: no", 24, "expects no, and the rule gives ask"),
        ("{Q3: yes}", "{Q3: perhaps}", 24, "Use yes, no or unknown"),
        ("{Q3: yes}", "{Q8: yes}", 24, "answers Q8, which is not a condition"),
        ("have more than £16,000 in savings?", "have £6,000?", 18, "another number than its"),
        (RULE, "Adults can get the grant.", 1, "Start from `ldpc rule draft`"),
        ("  Q2:", "  Q1:", 15, "Q1 is given twice"),
        ("    quote: 18", "    qoute: 18", 11, "'qoute' is unknown in Q0"),
        ("  Q1:", "\tQ1:", 12, "Indent with spaces"),
        ("format: 1", "format: 4", 1, "Upgrade LDPC"),
        ("source: examples/heating-grant.md", "source: [&a [x], *a]", 3, "it has an alias"),
        ("source: examples/heating-grant.md", "source: " + "[" * 900, 3, "nested too deep"),
        ("format: 1", "format: 1\n" + "#" * 1_000_000, 1, "over 1,000,000 characters"),
        (FORMULA, " or ".join(["Q0"] * 2_001), 21, "2,000 words"),
        ("  Q0:", "".join(f"  Q{n}: A{n}?\n" for n in range(4, 101)) + "  Q0:", 8, "over 100 cond"),
    ],
    ids=range(20),
)
def test_a_fault_is_reported_at_its_line(old, new, line, message):
    assert [fault.line for fault in check(RULE.replace(old, new)) if message in fault.message] == [
        line
    ]


@pytest.mark.parametrize("amount", ["£16000", "£16 000", "sixteen thousand pounds"])
def test_a_number_spelt_another_way_than_its_quotation_is_no_fault(amount):
    assert check(RULE.replace("£16,000 in savings?", f"{amount} in savings?")) == []


def test_every_fault_is_reported_at_once():
    text = RULE.replace(FORMULA, "Q0 and Q9 and Q2 and not Q3").replace(
        "quote: 18 or over", "quote: adult"
    )
    assert [fault.line for fault in check(text)] == [9, 12, 21, 23]


def test_a_quotation_that_the_source_has_lost_is_reported():
    source = (EXAMPLES / "heating-grant.md").read_text(encoding="utf-8")
    (fault,) = check(RULE, source.replace("£16,000", "£10,000"))
    assert (fault.line, "no longer says" in fault.message) == (18, True)


def test_a_quotation_is_whole_words_and_is_checked_beside_a_broken_formula():
    text = RULE.replace(FORMULA, "(Q0").replace("quote: more than £16,000 in savings", "quote: £16")
    assert [fault.line for fault in check(text)] == [18, 21]


def test_a_file_as_people_edit_it_gives_the_same_rule():
    edited = RULE.replace("formula: Q0 and", "Formula:   q0 AND").replace("Q3: yes", "q3: TRUE")
    edited = edited.replace("  Q1:", "\n  # A note.\n  q1:").replace("\n", "\r\n")
    assert check(edited) == []
    assert sound_rule(edited, "").rule == sound_rule(RULE, "").rule


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_rule_is_the_same_in_each_encoding(encoding):
    Path("rule.yaml").write_text(RULE, encoding=encoding)
    assert load_rule(Path("rule.yaml")).rule == sound_rule(RULE, "").rule
