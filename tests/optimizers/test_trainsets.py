import json
import shutil
from pathlib import Path

import pytest

from ldpc import LDPC
from ldpc.errors import UnavailableError
from ldpc.logic import parse
from ldpc.optimizers.examples import examples_for
from ldpc.optimizers.trainsets import load_trainset
from ldpc.rules.rule import Rule, numbered
from ldpc.runs.benchmarks import qa4pc
from ldpc.runs.benchmarks.matching import Matcher
from tests.support.qa4pc import DEV, TREES, write_qa4pc
from tests.support.samples import EXAMPLES, sharc_row


def test_qa4pc_trains_on_dev_and_names_the_broken_tree(trainset, caplog):
    assert [gold.id for gold in trainset.rules] == [tree["tree_id"] for tree in DEV]
    assert [gold.id for gold in qa4pc.load(Path("qa4pc"), "test").rules] == ["kiln", "telescope"]
    assert "Skipped tree broken. Its logic names Q2" in caplog.text


def test_the_datasets_library_reads_the_same_files(trainset, monkeypatch, tmp_path):
    folder = tmp_path / write_qa4pc("hub")
    monkeypatch.setattr(qa4pc, "REPOSITORY", str(folder))
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "datasets")
    names = [file.name for file in folder.iterdir()]
    monkeypatch.setattr("huggingface_hub.list_repo_files", lambda *args, **options: names)
    assert qa4pc.load(None, "dev") == qa4pc.load(folder, "dev")


def test_an_unreachable_hub_names_the_alternatives(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(UnavailableError, match=r"a folder of its files.*sharc.*--trainset PATH"):
        load_trainset("qa4pc")


def test_files_in_either_schema_and_folders_of_rule_files_give_rules():
    Path("trees.json").write_text(json.dumps(TREES))
    rows = [
        ("Do you rent?", []),
        ("No", [("Do you rent?", "Yes")]),
        ("Yes", [("Do you rent?", "No")]),
    ]
    Path("dialogs.json").write_text(json.dumps([sharc_row("id", *row) for row in rows]))
    Path("rules").mkdir()
    shutil.copy(EXAMPLES / "heating-grant.yaml", "rules")
    assert [
        load_trainset(path).rules[0].rule.text for path in ("trees.json", "dialogs.json", "rules")
    ] == [
        "Q0 and Q1",
        "not Q0",
        "Q0 and (Q1 or Q2) and not Q3",
    ]


def test_no_policy_is_on_both_sides_of_a_split():
    twins = [{**tree, "tree_id": "twin", "question": "And can my twin?"} for tree in TREES]
    Path("trees.json").write_text(json.dumps(TREES + twins))
    train, held_out = load_trainset("trees.json").split()
    assert (len(train.rules), len(held_out.rules)) == (14, 6)
    assert not set(train.policies) & set(held_out.policies)


def test_derived_histories_keep_the_rules_meaning(trainset):
    program = LDPC(config={"mode": "paper"})
    examples = [
        e for seed in range(4) for e in examples_for(program.stages["formulate"], trainset, seed)
    ]
    assert any(example.conditions[0] == "Are you a student?" for example in examples)
    for example, gold in zip(examples, trainset.rules * 4, strict=True):
        derived = Rule(numbered(example.conditions), parse(example.formula))
        assert Matcher.of(program.setup).rule_faults(derived, gold.rule) == []


def test_derived_filter_labels_follow_the_gold_conditions(trainset):
    examples = examples_for(LDPC(config={"filter_conditions": True}).stages["filter"], trainset, 0)
    assert {example.matters for example in examples} == {True, False}
    for example in examples:
        assert example.matters == (example.candidate in example.rule.conditions.values())


def test_a_sample_of_labelled_answers_is_not_all_from_the_first_policy():
    rows = [f"Policy {p},I am case {p}{n}.,Do you rent?,yes" for p in "AB" for n in range(20)]
    Path("labels.csv").write_text("\n".join(["policy,scenario,condition,answer", *rows]))
    readings = load_trainset("labels.csv").sample(2).readings
    assert len(readings) < 20
    assert {each.policy for each in readings} == {"Policy A", "Policy B"}
