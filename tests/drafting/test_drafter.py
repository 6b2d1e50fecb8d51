import pytest

from ldpc import LDPC, ModelError
from tests.support.samples import POLICY, QUESTION, SMALL_LM
from tests.support.server import stage_of


def stages_run(program, server):
    assert program(POLICY, QUESTION).formula == "Q0 and (Q1 or Q2)"
    return set(map(stage_of, server.requests)) - {"verify"}


@pytest.mark.parametrize(
    ("config", "stages"),
    [
        ({}, {"decompose", "formulate"}),
        ({"drafter": "outline"}, {"outline"}),
        ({"mode": "rule", "drafter": "outline"}, {"outline"}),
        ({"stages": {"outline": {"temperature": 0.1}}}, {"outline"}),
    ],
)
def test_the_outline_stage_runs_if_it_is_chosen_or_adjusted(server, config, stages):
    assert stages_run(LDPC(lm=server.lm, config=config), server) == stages


@pytest.mark.parametrize("stage", ["outline", "formulate"])
def test_a_prompt_that_was_tuned_and_saved_by_dspy_is_used(server, stage):
    program = LDPC(lm=server.lm)
    del program.stages[stage].predict.demos[0]
    program.save("state.json")
    (fresh := LDPC(lm=server.lm)).load("state.json")
    assert stage in stages_run(fresh, server)


def test_a_model_for_a_stage_that_does_not_run_is_warned_of(server, caplog):
    LDPC(lm={"formulate": server.lm}, config={"drafter": "outline"})
    assert "The formulate stage has a model or settings, and doesn't run" in caplog.text


def test_an_outline_that_always_gives_one_verdict_is_an_error(server):
    server.replies["outline"] = (
        "any of:\n- A? yes\n- all of:\n  - B? no\n- all of:\n  - A? no\n  - B? yes"
    )
    with pytest.raises(ModelError, match="one verdict whatever the answers"):
        LDPC(lm=server.lm, config={"drafter": "outline"})(POLICY, QUESTION)


def test_a_real_model_is_held_to_an_outline():
    reply = LDPC(lm=SMALL_LM).stages["outline"](POLICY, QUESTION, [])
    assert reply.outline.startswith(("all of:\n- ", "any of:\n- "))
    assert reply.rule.conditions


def test_an_answer_counts_even_if_the_outline_rewords_its_question(server):
    decision = LDPC(lm=server.lm, config={"drafter": "outline"})(
        POLICY, QUESTION, history=[("Are you aged 18 or over?", "no")]
    )
    assert (decision.verdict, len(decision.conditions)) == ("no", 3)
