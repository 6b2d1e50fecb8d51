"""Compiling for one rule or one policy, whose cases are held out in place of policies."""

import csv
import json
from pathlib import Path

import dspy
import pytest

import ldpc as package
from ldpc import LDPC, Variant
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import field, readings

RULE = EXAMPLES / "heating-grant.yaml"
ROWS = [{"scenario": f"I am in year {n} at school.", "verdict": "no"} for n in range(12)]


def knows(body):
    return readings(("Q0", "at school", "no"))


def once_taught(body):
    return knows(body) if "at school" in str(body["messages"][:-1]) else readings()


def write(rows):
    with Path("cases.csv").open("w", newline="") as file:
        (table := csv.DictWriter(file, rows[0])).writeheader()
        table.writerows(rows)
    return ["compile", "--rule", RULE, "--trainset", "cases.csv"]


def test_a_teacher_turns_verdicts_into_demos_that_pay_on_other_cases(ldpc, server, new_server):
    server.replies["answer"], (teacher := new_server()).replies["answer"] = once_taught, knows
    ran = ldpc(*write(ROWS), "--lm", server.lm, "--teacher", teacher.lm)
    assert "On held-out rows, accuracy moves by +100.0% (95% interval" in ran.out
    taught = [d for d in Variant.load("variant.json").prompts["answer"].demos if "school" in str(d)]
    assert [demo["policy"] for demo in taught] == [""] * 6
    assert "verdict" not in str(
        [each["messages"][1:] for each in server.requests + teacher.requests]
    )
    again = [
        "evaluate",
        "cases",
        "--rule",
        RULE,
        "--data",
        "cases.csv",
        "--variant",
        "variant.json",
    ]
    figures = json.loads(ldpc(*again, "--lm", server.lm, "--json").out)
    assert (figures["rows"], figures["left_out"], figures["micro_accuracy"]) == (4, 8, 1)


def test_conditions_values_are_labels_and_never_answers(server):
    server.replies["answer"] = once_taught
    write([{"scenario": row["scenario"], "Q0": "no"} for row in ROWS])
    result = package.compile(LDPC(lm=server.lm), "cases.csv", rule=RULE)
    assert [each.figures["verdict_accuracy"] for each in (result.before, result.after)] == [0, 1]
    assert result.program(rule=RULE, scenario="I am still at school.").verdict == "no"


def test_where_the_teacher_and_a_label_differ_that_condition_is_left_out(server, new_server):
    server.replies["answer"], (teacher := new_server()).replies["answer"] = once_taught, knows
    write([{"scenario": row["scenario"], "Q0": "no", "Q1": "yes"} for row in ROWS])
    result = package.compile(LDPC(lm=server.lm), "cases.csv", rule=RULE, teacher=teacher.lm)
    demo = result.variant.prompts["answer"].demos[-1]
    assert "Q1" not in demo["conditions"]
    assert demo["readings"] == [{"id": "Q0", "evidence": "at school", "value": "no"}]


def test_a_small_model_is_shown_the_demos_of_the_condition_in_hand(server):
    write([{"scenario": f"I am {n} and at school.", "Q0": "no", "Q1": "no"} for n in range(20)])
    package.compile(LDPC(lm=server.needs_aids().lm), "cases.csv", rule=RULE)
    taught = [b for b in server.asked("answer.condition") if "school" in str(b["messages"][:-1])]
    assert taught
    for body in (each for each in taught if field(each, "Condition") == "Are you 18 or over?"):
        assert all("Are you 18 or over?" in each["content"] for each in body["messages"][1::2])


def test_one_policy_is_split_by_case_too(server):
    write([row | {"policy": POLICY, "question": QUESTION} for row in ROWS])
    assert len(package.compile(LDPC(lm=server.lm), "cases.csv").after.rows) == 4


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (ROWS[:9], "has 9 different cases"),
        ([row | {"verdict": "irrelevant"} for row in ROWS], "id 1: The rule can't give irrelevant"),
        (
            [row | {"verdict": "yes", "Q0": "no"} for row in ROWS],
            "can't give yes with these values",
        ),
        ([row | {"Q0": "perhaps"} for row in ROWS], "Use yes, no or unknown"),
    ],
)
def test_a_bad_file_is_refused_before_any_call(ldpc, server, rows, message):
    ran = ldpc(*write(rows), "--lm", server.lm)
    assert (ran.code, message in ran.err, server.requests + server.probes) == (2, True, [])


def test_a_stage_that_never_ran_keeps_its_demos_through_dspys_own_optimizer(server):
    example = dspy.Example(policy=POLICY, question=QUESTION).with_inputs("policy", "question")
    tuned = dspy.BootstrapFewShot(max_labeled_demos=0).compile(
        LDPC(lm=server.lm), trainset=[example]
    )
    assert tuned.stages["answer"].is_as_shipped
    assert not tuned.stages["decompose"].is_as_shipped
