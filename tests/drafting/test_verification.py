import json
import re
from pathlib import Path

import pytest

from ldpc import LDPC
from tests.support.server import listed, yes_or_no

POLICY = "You cannot claim the grant unless you are an adult and live here."
QUESTION = "Can I claim the grant?"
ADULT, LOCAL = "Are you an adult?", "Do you live here?"


def case_in(body):
    return body["messages"][-1]["content"].partition("Case:")[2].strip()


@pytest.fixture(autouse=True)
def both_are_needed(server):
    def judge(body):
        return yes_or_no(0.9 if case_in(body).count("? yes") == 2 else 0.1)

    server.replies |= {"decompose": listed([ADULT, LOCAL]), "verify": judge}


def test_a_formula_that_fits_the_policy_stays_whatever_its_wording(server):
    server.replies["formulate"] = "Q0 and Q1"
    decision = LDPC(lm=server.lm)(POLICY, QUESTION)
    assert (decision.formula, decision.agreement, decision.warnings) == ("Q0 and Q1", 1, ())


@pytest.mark.parametrize(
    "samples",
    [["not (Q0 and Q1)"], ["Q0 or Q1"], ["Q0", "Q0", "Q0 and Q1"]],
    ids=["not", "or", "rival"],
)
def test_a_formula_that_fits_the_policy_better_wins_with_a_warning(server, samples):
    server.replies["formulate"] = list(samples)
    decision = LDPC(lm=server.lm)(POLICY, QUESTION)
    assert (decision.formula, decision.agreement) == ("Q0 and Q1", 0)
    assert f"The formula was drafted as `{samples[0]}`" in decision.warnings[0]


def test_a_judge_that_always_says_one_thing_changes_no_formula(server):
    server.replies |= {"formulate": "Q0 and Q1", "verify": "no"}
    decision = LDPC(lm=server.lm)(POLICY, QUESTION)
    assert decision.formula == "Q0 and Q1"
    assert f"seems to give no, when: {ADULT} yes; {LOCAL} yes" in decision.warnings[0]


def test_a_faint_lean_the_other_way_does_not_invert_a_formula(server):
    server.replies["formulate"] = "Q0 and Q1"
    server.replies["verify"] = lambda body: yes_or_no(0.22 if "? no" in case_in(body) else 0.05)
    assert LDPC(lm=server.lm)(POLICY, QUESTION).formula == "Q0 and Q1"


def test_each_condition_of_a_long_rule_fails_alone_in_some_case(server):
    conditions = [f"Do you hold permit {letter}?" for letter in "ABCDEFGH"]
    formula = " and ".join(f"Q{n}" for n in range(8))
    server.replies |= {"decompose": listed(conditions), "formulate": formula}
    LDPC(lm=server.lm)(POLICY, QUESTION)
    failing = [re.findall(r"(.*\?) no", case_in(body)) for body in server.asked("verify")]
    assert all([each] in failing for each in conditions)


def test_nothing_is_judged_if_drafts_are_not_checked(server):
    server.replies["formulate"] = "not (Q0 and Q1)"
    assert LDPC(lm=server.lm, config={"check_drafts": False})(POLICY, QUESTION).agreement == 1
    assert server.asked("verify") == []


def drafted(ldpc, server):
    Path("policy.md").write_text(POLICY)
    assert ldpc("rule", "draft", "policy.md", QUESTION, "-o", "r.yaml", "--lm", server.lm).code == 0
    return Path("r.yaml").read_text()


def test_the_confirmed_cases_become_tests_that_catch_a_later_edit(ldpc, server):
    server.replies["formulate"] = "Q0 and Q1"
    text = drafted(ldpc, server)
    assert (text.count("expect: yes"), text.count("expect: no")) == (1, 3)
    assert ldpc("rule", "check", "r.yaml").code == 0
    Path("r.yaml").write_text(text.replace("Q0 and Q1", "Q0 or Q1"))
    assert ldpc("rule", "check", "r.yaml").out.count("This test expects no") == 2


def test_an_unusable_reply_leaves_the_draft_with_a_warning(ldpc, server):
    server.replies |= {"formulate": "Q0 and Q1", "verify": "Pardon?"}
    assert "# The rule could not be checked" in drafted(ldpc, server)
    assert "could not be checked" in LDPC(lm=server.lm)(POLICY, QUESTION).warnings[0]


@pytest.mark.parametrize("settled", [r"# Check: Serious: .*\n(#   .*\n)*", r"# Drafted by .*\n"])
def test_a_drafts_decisions_warn_of_a_serious_doubt_until_it_is_reviewed(ldpc, server, settled):
    def warnings():
        return " ".join(json.loads(ldpc("ask", "r.yaml", "--json").out)["warnings"])

    server.replies |= {"formulate": "Q0 and Q1", "verify": "no"}
    text = drafted(ldpc, server)
    assert "This unreviewed draft has a serious doubt. The rule gives yes" in warnings()
    Path("r.yaml").write_text(re.sub(settled, "", text))
    assert warnings() == ""


def test_a_judge_that_only_leans_to_yes_raises_a_doubt_that_is_not_serious(ldpc, server):
    server.replies["formulate"] = "Q0 and Q1"
    server.replies["verify"] = lambda body: yes_or_no(0.8 if "? no" in case_in(body) else 0.95)
    assert "# Check: The rule gives no, and the policy seems" in drafted(ldpc, server)
    assert LDPC(lm=server.lm)(POLICY, QUESTION).warnings == ()


def test_a_sure_judges_dispute_is_serious_though_it_is_surer_still_of_another_case(server):
    chances = {"yes yes": 0.9999, "yes no": 0.999}
    server.replies["formulate"] = "Q0 and Q1"
    server.replies["verify"] = lambda body: yes_or_no(
        chances.get(" ".join(re.findall(r"\? (\w+)", case_in(body))), 0.001)
    )
    assert "serious doubt. The rule gives no" in LDPC(lm=server.lm)(POLICY, QUESTION).warnings[0]
