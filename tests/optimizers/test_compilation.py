import json
import sys
from pathlib import Path

import pytest

from ldpc import LDPC, InputError
from ldpc.core.errors import UnavailableError
from ldpc.optimizers.compilation import Compilation, Options
from ldpc.optimizers.recipes import RECIPES
from ldpc.optimizers.trainsets import load_trainset
from ldpc.optimizers.validation import validate
from tests.support.qa4pc import DEV, TEST, right_formula
from tests.support.server import stage_of


def compile(program, trainset, optimizer, **options):
    options = Options(optimizer, **{"demos": 2, "budget": 200, "validate": 2, **options})
    return Compilation(program, trainset, options).run()


def labelled_cases():
    rows = [
        {"Policy": tree["policy"], "Question": tree["question"], "Verdict": "Maybe"} for tree in DEV
    ]
    Path("cases.json").write_text(json.dumps(rows))
    return load_trainset("cases.json")


@pytest.mark.parametrize("optimizer", RECIPES)
def test_each_optimizer_completes_with_two_stage_lms(program, trainset, servers, models, optimizer):
    compiled = compile(program, trainset, optimizer, budget=300)
    compiled.variant.save(Path("variant.json"))
    reloaded = LDPC(lm=models, variant="variant.json")
    assert validate(reloaded, trainset.split()[1]).metrics["rule_equivalence"] == 1
    assert set(compiled.notes) == {"relevance", "decompose", "filter", "formulate", "answer"}
    assert bool(compiled.candidates) == RECIPES[optimizer].searches
    assert servers[0].asked("formulate") == []
    assert set(map(stage_of, servers[1].requests)) <= {"formulate", "other"}


def test_a_second_round_asks_each_stages_own_lm_afresh(program, trainset, servers, models):
    first, second = servers
    second.replies["formulate"] = lambda b: right_formula(b) if b["temperature"] == 1 else "Q0"
    compiled = compile(program, trainset, "bootstrap", stages=["formulate"])
    assert compiled.notes == {"formulate": "2 demos, 2 bootstrapped"}
    assert first.requests == []

    for after in (program, LDPC(lm=models, variant=compiled.variant)):
        after(TEST[0]["policy"], TEST[0]["question"])
    assert set(map(stage_of, first.requests)) == {"decompose"}
    assert set(map(stage_of, second.requests)) == {"formulate"}


def test_a_stage_with_no_bootstrapped_demo_is_reported_and_not_called_so(
    program, trainset, servers
):
    servers[1].replies["formulate"] = "Q0"
    compiled = compile(program, trainset, "bootstrap")
    assert compiled.notes["formulate"].startswith("no demo was bootstrapped")
    assert compiled.variant.prompts["formulate"].optimizer == "labeled"
    assert compiled.variant.prompts["filter"].optimizer == "bootstrap"


def test_the_teacher_writes_the_demos_and_stays_out_of_the_variant(
    program, trainset, servers, new_server
):
    teacher = new_server()
    teacher.replies["formulate"] = right_formula
    compiled = compile(
        program, trainset, "bootstrap", stages=["formulate"], teacher=f"wise@{teacher.url}"
    )
    assert compiled.variant.prompts["formulate"].optimizer == "bootstrap"
    assert servers[1].requests == []
    assert compiled.variant.models["formulate"].name == "scripted"


@pytest.mark.usefixtures("no_pauses")
def test_a_dead_teacher_is_an_error_and_not_a_poor_score(program, trainset, new_server):
    (teacher := new_server()).stop()
    with pytest.raises(UnavailableError, match="No server answers"):
        compile(program, trainset, "bootstrap", teacher=teacher.lm)


def test_gepa_is_told_what_was_wrong_and_its_instruction_is_kept(program, trainset, servers):
    second = servers[1]
    second.replies["formulate"] = lambda b: (
        right_formula(b) if "beehive." in b["messages"][0]["content"] else "Q0"
    )
    compiled = compile(program, trainset, "gepa", stages=["formulate"], budget=60)
    assert "The formula should give" in json.dumps(second.asked("other"))
    assert compiled.variant.prompts["formulate"].instructions == "Think of the beehive."


def test_nearest_neighbours_show_the_likest_demo_last(program, trainset, servers, models):
    variant = compile(program, trainset, "knn").variant
    for gold in trainset.split()[0].rules[:2]:
        LDPC(lm=models, variant=variant)(gold.policy, gold.question)
        _, *shown, _ = servers[1].requests[-1]["messages"]
        assert len(shown) == 4
        assert gold.policy in shown[-2]["content"]


@pytest.mark.parametrize("optimizer", ["bootstrap", "random-search"])
def test_labelled_cases_alone_bootstrap_demos_through_the_verdict(program, optimizer):
    compiled = compile(program, labelled_cases(), optimizer)
    if optimizer == "bootstrap":
        assert compiled.variant.compiled == ("decompose", "formulate")
        assert compiled.notes["filter"].startswith("no demo was bootstrapped")
    else:
        assert max(score for _, score, _ in compiled.candidates) == 1


def test_what_cannot_work_is_refused_before_any_call(program, trainset, servers, monkeypatch):
    with pytest.raises(InputError, match="needs gold rules"):
        compile(program, labelled_cases(), "knn")
    with pytest.raises(InputError, match=r"needs about \d+ LM calls, and the budget is 5"):
        compile(program, trainset, "mipro", budget=5)
    with pytest.raises(InputError, match="Can't compile 'direct'"):
        compile(program, trainset, "labeled", stages=["direct"])
    monkeypatch.setitem(sys.modules, "optuna", None)
    with pytest.raises(InputError, match="pip install optuna"):
        compile(program, trainset, "mipro")
    assert servers[0].requests == servers[1].requests == []
