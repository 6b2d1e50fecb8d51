"""A real model of 135M parameters is fine-tuned, saved, registered, reloaded and used."""

import shutil
from dataclasses import replace
from pathlib import Path

import mlflow
import pytest
import torch

import ldpc
from ldpc.models.embedded.int8.linear import Int8Linear
from ldpc.optimizers.examples import examples_for
from ldpc.optimizers.finetuning import training
from ldpc.optimizers.finetuning.lessons import Lesson, packed
from ldpc.optimizers.plan import Options, Plan
from tests.support.samples import SMALL_LM

THINGS = "canoe kiln piano tent drum loom".split()
READ = "answer.condition"


@pytest.fixture
def labels(monkeypatch):
    regimen = replace(training.ON_A_CPU, epochs=12, learning_rate=1e-3, share_of_layers=0.1)
    monkeypatch.setattr(training, "ON_A_CPU", regimen)
    rows = (f"I sold my {thing}.,Do you own a {thing}?,no\n" for thing in THINGS)
    Path("labels.csv").write_text("scenario,condition,answer\n" + "".join(rows))
    return ldpc.load_trainset("labels.csv")


def read(program):
    return program.stages[READ]("", "", "I sold my sledge.", "Do you own a sledge?", "").answer


def test_an_adapter_is_trained_saved_registered_and_used(labels, tmp_path, server, caplog):
    program = ldpc.LDPC(lm=SMALL_LM)
    result = ldpc.compile(program, labels, optimizer="finetune", output="tuned.json")
    untuned = read(program)
    assert untuned != read(result.program) == "no"

    client = mlflow.MlflowClient(f"sqlite:///{tmp_path}/mlflow.db")
    run = client.get_model_version("tuned", "1").run_id
    first, *_, last = client.get_metric_history(run, f"{READ}.loss")
    assert last.value < first.value / 2

    shutil.rmtree(tmp_path / "cache")
    assert read(ldpc.LDPC(variant="tuned.json")) == "no"
    shutil.rmtree("tuned.adapters")
    assert read(ldpc.LDPC(variant=result.uri)) == "no"
    assert read(ldpc.LDPC(variant=result.uri, config={"adapter": False})) == untuned
    with pytest.raises(ldpc.InputError, match="Keep the folder"):
        read(ldpc.LDPC(variant="tuned.json"))

    server.replies[READ] = "no"
    read(ldpc.LDPC(lm=server.lm, variant=result.uri))
    assert "runs without the variant's adapter" in caplog.text
    read(ldpc.LDPC(lm=server.lm, variant=result.uri, config={"adapter": True}))
    without, served = (body["messages"] for body in server.asked(READ))
    assert (len(without) > 2, len(served)) == (True, 2)


def test_training_resumes_after_a_kill_and_can_go_on_from_an_adapter(labels):
    stage = ldpc.LDPC(lm=SMALL_LM).stages[READ]
    lessons, losses = examples_for(stage, labels, 0)[:2], []

    def on_step(step, loss):
        losses.append((step, loss))
        if len(losses) == 11:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training.train(stage, lessons, [], training.ON_A_CPU, on_step)
    lora = training.train(stage, lessons, [], training.ON_A_CPU, on_step)
    assert losses[11] == pytest.approx(losses[10])
    assert len({file.stat().st_mode for file in lora.folder.iterdir()}) == 1
    training.train(stage, lessons, [], replace(training.ON_A_CPU, epochs=1), on_step, start=lora)
    assert losses[-1][1] < losses[0][1] / 2


def test_only_a_teachers_right_replies_are_learnt(labels, server, monkeypatch):
    def reply(body):
        return "Answer: " + ("yes" if "kiln" in body["messages"][-1]["content"] else "no")

    def train(stage, examples, *arguments, **options):
        raise LookupError(examples)

    server.replies[READ] = reply
    monkeypatch.setattr(training, "train", train)
    plan = Plan(ldpc.LDPC(lm=SMALL_LM), labels, Options("finetune", teacher=server.lm))
    task = replace(plan.tasks[0], train=examples_for(plan.program.stages[READ], labels, 0))
    with pytest.raises(LookupError) as taught:
        plan.recipe.run(task, plan.effort(task, 100))
    right = {f"I sold my {thing}." for thing in THINGS if thing != "kiln"}
    assert {each.scenario for each in taught.value.args[0]} == right


def test_lessons_that_start_alike_share_those_tokens_and_see_only_their_own():
    lessons = [Lesson((1, 2, 3), (7, 8)), Lesson((1, 2, 4), (9,)), Lesson((5, 5, 5, 5), (6,))]
    shared, alone = packed(lessons, size=6)
    assert (shared.tokens, alone.tokens) == ([1, 2, 3, 7, 4], [5, 5, 5, 5])
    assert [(slot, token) for slot, token, _ in shared.targets] == [(2, 7), (3, 8), (4, 9)]
    assert shared.visible[4].tolist() == [True, True, False, False, True]


def test_frozen_weights_in_8_bits_pass_on_each_tokens_value_and_gradient():
    torch.manual_seed(0)
    linear = torch.nn.Linear(96, 160).requires_grad_(False)
    x = torch.randn(1, 4, 96, requires_grad=True)
    # Tokens' gradients differ by orders of magnitude, and some are zero.
    gradient = torch.randn(1, 4, 160) * torch.tensor([1, 1e-4, 1e-9, 0])[:, None]
    exact, rounded = (
        (each(x), *torch.autograd.grad(each(x), x, gradient))
        for each in (linear, Int8Linear(linear))
    )
    for expected, found in zip(exact, rounded, strict=True):
        assert ((found - expected).norm(dim=-1) <= 0.03 * expected.norm(dim=-1)).all()
