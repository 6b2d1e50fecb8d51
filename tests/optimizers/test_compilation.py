import json
from pathlib import Path

import dspy
import pytest

from ldpc import LDPC, InputError, ModelError, load_trainset
from ldpc.errors import UnavailableError
from ldpc.logic import equivalent
from ldpc.optimizers.compilation import Compilation
from ldpc.optimizers.plan import Options, Plan
from ldpc.optimizers.recipes import RECIPES
from ldpc.optimizers.validation import validate
from ldpc.stages.formulate import Formulator
from tests.support.qa4pc import (
    DEV,
    ONE_FORMULA,
    TEST,
    formula_once_compiled,
    is_taught,
    right_conditions,
    right_formula,
    wrong_formula,
)
from tests.support.server import field, stage_of

PROMPTING = [name for name in RECIPES if name != "finetune"]
PROPOSAL = "Think of the beehive."
SHIPPED = list(map(dict, Formulator.demos))


@pytest.fixture
def program(server):
    server.replies["decompose"] = right_conditions
    server.replies |= {"formulate": formula_once_compiled, "other": f"```\n{PROPOSAL}\n```"}
    return LDPC(lm=server.lm, config=ONE_FORMULA)


@pytest.fixture
def teacher(new_server):
    teacher = new_server()
    teacher.replies["decompose"] = right_conditions
    teacher.replies |= {"formulate": right_formula, "other": f"```text\n{PROPOSAL}\n```"}
    return teacher


def plan(program, trainset, optimizer, **options):
    usual = {"stages": ["formulate"], "demos": 2, "budget": 40, "validate": 2}
    return Plan(program, trainset, Options(optimizer, **usual | options))


def compile(*arguments, **options):
    return Compilation(plan(*arguments, **options)).run()


def is_changed(body):
    return is_taught(body) or PROPOSAL in body["messages"][0]["content"]


def labelled_cases():
    """Someone who owns the thing and is a student."""
    rows = [
        {name: tree[name] for name in ("policy", "question")}
        | {"History": [[each, "yes"] for each in tree["questions"].values()]}
        | {"Verdict": "No" if "NOT" in tree["logic"] else "Yes"}
        for tree in DEV
    ]
    Path("cases.json").write_text(json.dumps(rows))
    return load_trainset("cases.json")


@pytest.mark.parametrize("optimizer", PROMPTING)
def test_each_optimizer_finds_a_gain_and_builds_on_the_shipped_demos(
    program, trainset, server, teacher, optimizer
):
    server.replies["formulate"] = lambda b: right_formula(b) if is_changed(b) else wrong_formula(b)
    compiled = compile(program, trainset, optimizer, teacher=f"wise@{teacher.url}")
    compiled.variant.save("variant.json")
    reloaded = LDPC(lm=server.lm, variant="variant.json")
    assert validate(reloaded, trainset.split()[1]).figures["rule_equivalence"] == 1
    assert list(compiled.variant.prompts["formulate"].demos[: len(SHIPPED)]) == SHIPPED
    assert compiled.variant.models["formulate"].name == "scripted"
    assert program.stages["formulate"].is_as_shipped


@pytest.mark.parametrize("optimizer", PROMPTING)
def test_where_every_candidate_is_worse_the_starting_prompts_are_kept(
    program, trainset, server, teacher, optimizer
):
    def reply(body):  # Two policies are always wrong, so that there is something to try and gain.
        is_hard = any(each in body["messages"][-1]["content"] for each in hard)
        return wrong_formula(body) if is_changed(body) or is_hard else right_formula(body)

    hard = [part.rules[0].policy for part in trainset.split()[0].split()]
    server.replies["formulate"] = reply
    compiled = compile(program, trainset, optimizer, teacher=teacher.lm)
    assert any(map(is_changed, server.requests))
    assert (compiled.improved, compiled.variant.prompts) == (False, {})
    assert compiled.notes["formulate"].endswith("keeps the prompt it had")


def test_a_gain_in_the_stages_metric_is_refused_if_verdicts_suffer(program, trainset, server):
    server.replies["formulate"] = lambda b: wrong_formula(b) if is_taught(b) else right_formula(b)

    def likes_wrong_rules(example, prediction, trace):
        return not equivalent(prediction.formula, example.rule.formula)

    compiled = compile(program, trainset, "labeled", metric=likes_wrong_rules)
    assert "its metric went from 0.0% to 100.0%" in compiled.notes["formulate"]
    assert not compiled.improved


def test_a_candidate_does_not_win_by_failing_where_the_program_was_wrong(program, trainset, server):
    server.replies["formulate"] = lambda body: (
        "No idea." if is_taught(body) else wrong_formula(body)
    )
    assert not compile(program, trainset, "labeled", metric=lambda example, reply: 0).improved


def test_the_search_for_mistakes_tries_every_one_while_its_budget_lasts(program, trainset, server):
    server.replies["formulate"] = wrong_formula
    planned = plan(program, trainset, "mistakes", budget=1000)
    rounds = len(Compilation(planned).run().candidates) - 1
    assert rounds == -(-len(planned.tasks[0].train) // 2) > 1


def test_any_dspy_optimizer_serves(program, trainset):
    compiled = compile(program, trainset, dspy.LabeledFewShot(k=1))
    prompt = compiled.variant.prompts["formulate"]
    assert (prompt.optimizer, len(prompt.demos)) == ("LabeledFewShot", len(SHIPPED) + 1)


def test_the_budget_has_no_cap_and_goes_to_the_stage_that_can_gain(
    program, trainset, server, monkeypatch
):
    assert plan(program, trainset, "random-search", budget=200_000).estimate > 190_000
    runs = {}

    def note(self, task, effort):
        runs[task.name] = effort.runs
        return RECIPES["labeled"].run(task, effort)

    def judge(body):
        return "yes" if field(body, "Question").split()[-2] in field(body, "Policy") else "no"

    server.replies["relevance"] = judge
    monkeypatch.setattr(Compilation, "_search", note)
    compile(program, trainset, "labeled", stages=["formulate", "relevance"], budget=1000)
    assert runs["relevance"] < 100
    assert runs["formulate"] in (999, 1000)  # It also gets what the other left unspent.


def test_a_stage_is_compiled_on_its_own_lm(trainset, server, new_server):
    server.replies["decompose"] = right_conditions
    (second := new_server()).replies["formulate"] = lambda body: (
        right_formula(body) if body["temperature"] == 1 else formula_once_compiled(body)
    )
    program = LDPC(lm={"default": server.lm, "formulate": second.lm}, config={"samples": 1})
    compiled = compile(program, trainset, "bootstrap", stages=["formulate"])
    assert compiled.notes["formulate"].startswith("with 2 more demos (2 bootstrapped)")
    assert server.asked("formulate") == []
    assert set(map(stage_of, second.requests)) == {"formulate"}


def test_a_second_compile_chooses_and_reports_on_policies_that_the_first_never_saw(
    program, trainset
):
    first = plan(program, trainset, "labeled")
    again = plan(
        first.program.with_variant(Compilation(first).run().variant), trainset, "bootstrap"
    )
    assert sorted([*again.select.policies, *again.held_out.policies]) == first.held_out.policies
    assert len(again.program.predictors()) == len(program.predictors())


def test_demos_that_were_not_bootstrapped_are_not_called_so(program, trainset):
    compiled = compile(program, trainset, "bootstrap")
    assert "none bootstrapped" in compiled.notes["formulate"]
    assert compiled.variant.prompts["formulate"].optimizer == "labeled"


def test_from_scratch_the_shipped_demos_are_left_out(program, trainset):
    variant = compile(program, trainset, "labeled", from_scratch=True).variant
    assert len(variant.prompts["formulate"].demos) == 2


@pytest.mark.usefixtures("no_pauses")
def test_a_dead_teacher_is_an_error_and_not_a_poor_score(program, trainset, teacher):
    teacher.stop()
    with pytest.raises(UnavailableError, match="No server answers"):
        compile(program, trainset, "bootstrap", teacher=teacher.lm)


def test_a_search_that_gives_up_on_unusable_replies_says_so(program, trainset, server):
    server.replies["formulate"] = "Sorry."
    with (
        dspy.context(max_errors=1),
        pytest.raises(ModelError, match="search for formulate stopped"),
    ):
        compile(program, trainset, "random-search", budget=24)


@pytest.mark.parametrize("optimizer", ["gepa", "mipro"])
def test_a_teacher_that_proposes_nothing_is_an_error_until_it_is_mended(
    program, trainset, server, optimizer
):
    server.replies["formulate"] = lambda body: (
        right_formula(body) if PROPOSAL in body["messages"][0]["content"] else wrong_formula(body)
    )
    good, server.replies["other"] = server.replies["other"], "```\n```"
    with pytest.raises(ModelError, match=r"Proposing instructions failed: .* no text"):
        compile(program, trainset, optimizer)
    server.replies["other"] = good
    assert (
        compile(program, trainset, optimizer).variant.prompts["formulate"].instructions == PROPOSAL
    )
    if optimizer == "gepa":
        assert "The formula should give" in json.dumps(server.asked("other"))


def test_nearest_neighbours_show_the_likest_demo_last(program, trainset, server):
    variant = compile(program, trainset, "knn").variant
    for gold in trainset.split()[0].split()[0].rules[:2]:
        LDPC(lm=server.lm, variant=variant)(gold.policy, gold.question)
        _, *shown, _ = server.asked("formulate")[-1]["messages"]
        assert len(shown) == 4
        assert gold.policy in shown[-2]["content"]


@pytest.mark.parametrize("optimizer", ["bootstrap", "random-search"])
def test_labelled_cases_alone_bootstrap_demos_through_the_verdict(
    program, server, teacher, optimizer
):
    options = {"stages": (), "teacher": teacher.lm, "budget": 50}
    variant = compile(program, labelled_cases(), optimizer, **options).variant
    assert variant.compiled == ("formulate",)  # The new demos of `decompose` gained nothing.
    history = [(each, "yes") for each in TEST[0]["questions"].values()]
    tuned = LDPC(lm=server.lm, variant=variant)
    assert tuned(TEST[0]["policy"], TEST[0]["question"], history=history).verdict == "yes"


@pytest.mark.parametrize("optimizer", ["random-search", "mipro", "gepa"])
def test_a_search_through_the_verdict_changes_only_the_chosen_stage(server, new_server, optimizer):
    teacher = new_server()
    for each, formula in ((server, formula_once_compiled), (teacher, right_formula)):
        each.replies |= {"decompose": right_conditions, "formulate": formula}
        each.replies["other"] = f"```\n{PROPOSAL}\n```"
    program = LDPC(lm=server.lm, config=ONE_FORMULA)
    compile(program, labelled_cases(), optimizer, stages=["formulate"], teacher=teacher.lm)
    assert any(map(is_changed, server.asked("formulate")))
    assert len({json.dumps(body["messages"][:-1]) for body in server.asked("decompose")}) == 1


def test_what_cannot_work_is_refused_before_any_call(program, trainset, server):
    for optimizer, data, options, message in [
        ("knn", labelled_cases(), {}, "needs gold rules"),
        ("mipro", trainset, {"budget": 5}, r"needs about \d+ LM calls, and the budget is 5"),
        ("labeled", trainset, {"stages": ["direct"]}, "Can't compile 'direct'"),
        ("finetune", trainset, {}, "name this one as --teacher"),
        ("simba", trainset, {}, "There is no optimizer 'simba'"),
    ]:
        with pytest.raises(InputError, match=message):
            plan(program, data, optimizer, **options)
    assert server.requests == []
