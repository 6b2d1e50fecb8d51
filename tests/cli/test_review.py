import shutil
from pathlib import Path

import pytest

from ldpc.rules.notes import Notes
from tests.support.samples import EXAMPLES, LOAN, QUESTION, page
from tests.support.server import CONDITIONS, bears_if_it_has, listed

POLICY = (
    "People of 18 or over who own their home or rent it from the council get the heating grant."
)


@pytest.fixture
def doubts(ldpc, server):
    def draft(policy, *flags, question=QUESTION):
        Path("policy.md").write_text(policy)
        flags = ["--no-facts", "--lm", server.lm, *flags]
        ran = ldpc("rule", "draft", "policy.md", question, "-o", "r.yaml", *flags)
        assert ran.code == 0
        return Notes.of(Path("r.yaml").read_text()).doubts

    return draft


def test_five_doubts_stand_with_the_gravest_first_and_the_rest_are_counted(doubts, server):
    needless = [f"Are you in zone {letter}?" for letter in "BCDEF"]
    server.replies["decompose"] = listed([*CONDITIONS, *needless])
    server.replies["formulate"] = "Q0 and (Q1 or Q2) and not (Q0 and Q1 and Q2)"
    assert len(doubts(POLICY)) == 5
    assert "5 of 6 doubts" in Path("r.yaml").read_text()
    assert "counts Q0, Q1, Q2 both for and against" in doubts(POLICY, "--doubts", "6")[-1]


def test_a_serious_doubt_always_stands_and_check_repeats_it(doubts, ldpc, server, caplog):
    server.replies["decompose"] = listed(CONDITIONS, quote="Lodgers get nothing")
    assert len(doubts(POLICY, "--doubts", "0")) == 3
    caplog.clear()
    ran = ldpc("rule", "check", "r.yaml")
    assert ran.code == 1
    assert "'Lodgers get nothing' is not there" in ran.err + caplog.text


@pytest.mark.parametrize(("added", "code"), [("Lodgers get nothing.", 1), ("We pay in May.", 0)])
def test_check_notices_added_text_that_bears_on_the_rule(doubts, ldpc, server, added, code):
    server.replies["bearing"] = bears_if_it_has("Lodgers")
    doubts(POLICY)
    Path("policy.md").write_text(f"{POLICY} {added}")
    ran = ldpc("rule", "check", "r.yaml", "--against", "policy.md", "--lm", server.lm)
    assert (ran.code, f"now says {added!r}" in ran.out) == (code, bool(code))


def test_check_notices_a_list_whose_lead_in_changed(doubts, ldpc, server):
    policy = "You get the heating grant if all apply:\n\n* you are 18 or over\n* you own your home"
    doubts(policy)
    Path("policy.md").write_text(policy.replace("if all apply", "if one applies"))
    ran = ldpc("rule", "check", "r.yaml", "--against", "policy.md", "--lm", server.lm)
    assert "if one applies: you own your home" in ran.out


def test_check_only_warns_of_text_that_an_excerpt_may_always_have_lacked(ldpc, server, caplog):
    server.replies["bearing"] = bears_if_it_has("appeal")
    rule, handbook = EXAMPLES / "study-leave.yaml", EXAMPLES / "handbook"
    ran = ldpc("rule", "check", rule, "--against", handbook, "--lm", server.lm)
    assert ran.code == 0
    assert "doesn't account for 'You may appeal within a month.'" in ran.err + caplog.text
    assert "may be out of date" in ran.out
    assert ldpc("rule", "check", rule, "--against", handbook, "--lm", server.lm, "--strict").code


def test_check_fails_an_excerpt_whose_own_text_has_changed(ldpc, server):
    server.replies["bearing"] = bears_if_it_has("permanent")
    leave = shutil.copytree(EXAMPLES / "handbook", Path("handbook")) / "1-leave.md"
    leave.write_text(leave.read_text().replace("all of these apply", "any of these apply"))
    rule = EXAMPLES / "study-leave.yaml"
    ran = ldpc("rule", "check", rule, "--against", "handbook", "--lm", server.lm)
    assert (ran.code, "any of these apply: you have a permanent" in ran.out) == (1, True)


def test_check_refuses_an_empty_policy(ldpc):
    Path("empty.md").write_text("\n")
    ran = ldpc("rule", "check", EXAMPLES / "study-leave.yaml", "--against", "empty.md")
    assert (ran.code, "empty.md is empty" in ran.err) == (2, True)


def test_a_draft_names_what_was_not_read_however_few_doubts_it_keeps(doubts, server):
    server.models = [{"id": "scripted", "max_model_len": 8000}]
    server.replies["bearing"] = bears_if_it_has("Adults")
    policy = page(40).replace("is swept", "is swept " + "and washed " * 50)
    doubts(policy, "--doubts", "0", question=LOAN)
    assert "# Text in these sections was not read" in Path("r.yaml").read_text()


def test_check_needs_no_model_for_a_policy_that_gained_nothing(doubts, ldpc, server):
    doubts(POLICY)
    server.requests.clear()
    assert ldpc("rule", "check", "r.yaml", "--against", "policy.md", "--lm", server.lm).code == 0
    assert server.requests == []


def test_check_finds_a_condition_that_is_no_yes_or_no_question(doubts, ldpc):
    doubts(POLICY)
    path = Path("r.yaml")
    path.write_text(path.read_text().replace("Do you own your home?", "Who owns your home?"))
    assert "Q1 can't be answered with yes or no" in ldpc("rule", "check", "r.yaml").out


def test_a_strict_check_fails_if_the_policy_could_not_be_searched(ldpc, server):
    server.replies["bearing"] = "Pardon?"
    against = ["--against", EXAMPLES / "handbook", "--lm", server.lm]
    ran = ldpc("rule", "check", EXAMPLES / "study-leave.yaml", *against)
    assert (ran.code, "may be out of date" in ran.out) == (0, True)
    assert ldpc("rule", "check", EXAMPLES / "study-leave.yaml", *against, "--strict").code == 1


def test_a_strict_check_needs_a_policy_to_compare_with(ldpc):
    ran = ldpc("rule", "check", EXAMPLES / "study-leave.yaml", "--strict")
    assert ran.code
    assert "Name one with --against" in ran.err
