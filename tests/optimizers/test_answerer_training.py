import errno
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from ldpc import LDPC, InputError, LDPCError
from ldpc.models.entailment import EntailmentModel
from ldpc.optimizers import answerer_training
from ldpc.optimizers.answerer_training import ON_A_CPU, Training, pair
from ldpc.optimizers.readings import load_readings
from ldpc.runs.run import tracked
from ldpc.variant import Variant
from tests.support.qa4pc import DEV, write_qa4pc
from tests.support.random_models import save_random_nli
from tests.support.samples import sharc_row

RECIPE = replace(ON_A_CPU, epochs=20, batch=8, learning_rate=5e-3, top_layers=None)


@pytest.fixture(autouse=True)
def _tiny_model(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "ldpc.models.embedded.int8.sessions.model_cache", lambda name: tmp_path / name
    )
    save_random_nli("tiny")


def test_sharc_gives_its_evidence_and_what_a_scenario_leaves_unsaid():
    told = sharc_row("b", "Do you own it?", scenario="I am 40.")
    told["evidence"] = [{"followup_question": "Are you an adult?", "followup_answer": "Yes"}]
    Path("rows.json").write_text(json.dumps([sharc_row("a", "Are you an adult?"), told]))
    assert [(each.question, each.value) for each in load_readings("rows.json")] == [
        ("Are you an adult?", "true"),
        ("Do you own it?", "maybe"),
    ]


def test_a_users_own_labels_are_checked():
    Path("own.csv").write_text("Scenario;Question;Answer\nI rent;Own?;No\nI rent;Old?;Maybe\n")
    assert [each.value for each in load_readings("own.csv")] == ["false", "maybe"]
    Path("own.csv").write_text("scenario,question,answer\nI rent,Own?,nah\n")
    with pytest.raises(InputError, match="row 2"):
        load_readings("own.csv")


def test_it_learns_and_a_stopped_run_ends_with_the_same_weights(monkeypatch, device):
    monkeypatch.setattr(answerer_training, "_SECONDS_BETWEEN_SAVES", 0)
    readings, steps = load_readings(write_qa4pc()), []

    def train(name, report):
        Training(EntailmentModel("tiny"), readings, RECIPE, Path(name)).run(device, report)

    def stop(step, loss):
        if step == 9:
            raise SystemExit  # Like a kill, this gives no chance to save.

    train("whole", lambda step, loss: None)
    with pytest.raises(SystemExit):
        train("resumed", stop)
    assert not Path("resumed").exists()
    train("resumed", lambda step, loss: steps.append(step))
    assert steps[0] == 10
    weights = (load_file(f"{name}/model.safetensors") for name in ("whole", "resumed"))
    torch.testing.assert_close(*weights, atol=1e-3, rtol=0)
    judged = EntailmentModel("whole", device=device).judge(list(map(pair, readings)))
    assert [max(each, key=each.get) for each in judged] == [each.value for each in readings]


@pytest.mark.parametrize(
    ("fault", "raised"),
    [("Ctrl-C", KeyboardInterrupt), ("full disk", LDPCError), ("kill while saving", SystemExit)],
)
def test_no_step_is_lost(monkeypatch, fault, raised):
    recipe, steps = replace(RECIPE, epochs=2), []
    training = Training(EntailmentModel("tiny"), load_readings(write_qa4pc()), recipe, Path("out"))

    def interrupting(reading):
        if steps:
            raise KeyboardInterrupt
        return pair(reading)

    def no_room(*args, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    def killed(tokenizer, folder, *args, **options):
        assert Path(folder, "model.safetensors").exists()
        raise SystemExit

    with monkeypatch.context() as patch:
        if fault == "Ctrl-C":
            patch.setattr(answerer_training, "pair", interrupting)
        elif fault == "full disk":
            patch.setattr("transformers.PreTrainedModel.save_pretrained", no_room)
        else:
            patch.setattr("transformers.PreTrainedTokenizerBase.save_pretrained", killed)
        with pytest.raises(raised):
            training.run("cpu", lambda step, loss: steps.append(step))
    assert not Path("out").exists()
    training.run("cpu", lambda step, loss: steps.append(step))
    assert steps == list(range(len(steps))) != [0]
    assert Path("out/model.safetensors").exists()


def test_the_command_logs_a_run_and_a_registered_variant_carries_the_weights(ldpc):
    command = ["train-answerer", "--data", write_qa4pc(), "--nli", "tiny", "-o"]
    assert ldpc(*command, "qa4pc").code == 2
    assert "held-out answers" in ldpc(*command, "reader").out
    assert len({file.stat().st_mode for file in Path("reader").iterdir()}) == 1
    assert "question_accuracy" in json.loads(ldpc("runs", "--json").out)[0]["metrics"]

    with tracked("compile", "v") as run:
        variant = Variant(settings={"nli": str(Path("reader").resolve())})
        uri = run.register("v", variant, LDPC(variant=variant))
    shutil.rmtree("reader")
    program = LDPC(variant=uri)
    assert sum(program.setup.nli.judge([("a", "b")])[0].values()) == pytest.approx(1)
    assert sum(program.trained_on(tree["policy"]) for tree in DEV) == 6
