"""A fault that is planted in one stage is blamed on that stage."""

import json
from pathlib import Path

import pytest

import ldpc
from tests.support.qa4pc import right_conditions, right_formula, write_qa4pc, wrong_formula
from tests.support.samples import EXAMPLES
from tests.support.server import listed, readings

FAULTS = [
    ("relevance", {"relevance": "no"}),
    ("decompose", {"decompose": listed(["Do you keep parrots?"]), "formulate": "Q0"}),
    ("formulate", {"formulate": wrong_formula}),
    ("formulate", {"formulate": "I can't say."}),
    ("answer", {"answer": readings(("Q0", "I own", "no"))}),
]


@pytest.mark.parametrize(("stage", "fault"), FAULTS)
def test_with_gold_for_each_part(server, stage, fault):
    server.replies |= {"decompose": right_conditions, "formulate": right_formula} | fault
    scored = ldpc.evaluate(ldpc.LDPC(lm=server.lm), "qa4pc", data=write_qa4pc())
    assert list(scored.figures["blame"]) == [stage]
    assert all(bool(row["reason"]) != row["correct"] for row in scored.rows)


@pytest.mark.parametrize(
    ("labels", "reason"),
    [
        ({}, "It rested on: Are you 18 or over? no (I am)"),
        ({"gold Q0": "yes"}, "Are you 18 or over? no, and should be yes."),
    ],
)
def test_by_a_rule_the_readings_are_named(server, labels, reason):
    server.replies["answer"] = readings(("Q0", "I am", "no"))
    Path("cases.json").write_text(json.dumps([{"scenario": "I am 40.", "verdict": "ask"} | labels]))
    rule = EXAMPLES / "heating-grant.yaml"
    (row,) = ldpc.evaluate(ldpc.LDPC(lm=server.lm), "cases", data="cases.json", rule=rule).rows
    assert (row["blame"], row["reason"]) == ("answer", reason)
