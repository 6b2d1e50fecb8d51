import json

import pytest

from experiments import model_choice, results, stage_grid
from tests.support.qa4pc import formula_once_compiled, right_conditions, right_formula, write_qa4pc


@pytest.fixture
def published(monkeypatch, tmp_path):
    monkeypatch.setattr(results, "FOLDER", tmp_path)
    return lambda name: json.loads((tmp_path / f"{name}.json").read_text())


def test_the_model_choice_study_takes_qa4pc(server, published):
    server.replies |= {"decompose": right_conditions, "formulate": formula_once_compiled}
    model_choice.main([server.lm], write_qa4pc(), k=[0, 3], seeds=2, policies=2)
    assert [row["formula_equivalence"] for row in published("model_choice")] == [0, 0, 1, 1]


def test_the_grid_gives_each_stage_each_model(new_server, published):
    lister, joiner = new_server(), new_server()
    lister.replies |= {"decompose": right_conditions, "formulate": "Q0"}
    joiner.replies["formulate"] = right_formula
    joiner.replies["decompose"] = "Q0: Is it raining?"
    stage_grid.main([lister.lm, joiner.lm], write_qa4pc(), policies=2)
    assert [row["rule_equivalence"] for row in published("stage_grid")] == [0, 1, 0, 0]
