import json
from pathlib import Path

import mlflow
import pytest

from ldpc.sweep import Grid
from tests.support.qa4pc import is_taught, right_conditions, right_formula, write_qa4pc
from tests.support.server import Raw


@pytest.mark.usefixtures("no_pauses")
def test_a_sweep_crosses_its_axes_under_one_run_and_resumes(ldpc, server, new_server, tmp_path):
    server.replies["decompose"] = right_conditions
    server.replies["formulate"] = lambda b: right_formula(b) if is_taught(b) else "Q0 or Q1"
    (other := new_server()).replies["formulate"] = Raw("no such model", 404)
    Path("grid.toml").write_text(f"""
        trainset = "{write_qa4pc()}"
        optimizers = ["none", "labeled"]
        seeds = [0, 1]
        stages = "formulate"
        [lms]
        default = "{server.lm}"
        formulate = ["{server.lm}", "big@{other.url}"]
    """)
    assert ldpc("sweep", "grid.toml").code != 0
    other.replies["formulate"] = right_formula
    rows = json.loads(ldpc("sweep", "grid.toml", "--json", "--plot", "cost.png").out)
    assert [(row["seeds"], row["rule_equivalence"]) for row in rows] == [
        (1, 0),
        (2, 1),
        (1, 1),
        (2, 1),
    ]
    assert [row["kept"] for row in rows] == [0, 2, 0, 0]
    assert rows[3]["set_up"] == "scripted, formulate=big, labeled, 8 demos"
    assert all(row["low"] <= row["accuracy"] <= row["high"] for row in rows)
    assert [row["score"] for row in rows] == [-2, 1, 1, 1]
    assert Path("cost.png").read_bytes().startswith(b"\x89PNG")

    runs = json.loads(ldpc("runs", "--where", "status=finished", "--json").out)
    (parent,) = (run["id"] for run in runs if run["kind"] == "sweep")
    client = mlflow.MlflowClient(f"sqlite:///{tmp_path}/mlflow.db")
    parents = [client.get_run(run["id"]).data.tags.get("mlflow.parentRunId") for run in runs]
    assert parents.count(parent) == len(runs) - 1 == 6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("optimiser = 'mipro'", "A grid has trainset, lms, optimizers"),
        ("seeds = []", "should have at least 1 item"),
        ("seeds = [", "can't be read as TOML"),
        (f"optimizers = 'labeled'\nseeds = {list(range(1001))}", "over 1,000 combinations"),
    ],
)
def test_a_bad_grid_is_refused(ldpc, text, message):
    Path("grid.toml").write_text(text)
    ran = ldpc("sweep", "grid.toml")
    assert (ran.code, message in ran.err) == (2, True)


def test_the_experiments_grids_load():
    folder = Path(__file__).parents[1] / "experiments/grids"
    sizes = {file.stem: len(list(Grid.load(file).cells())) for file in folder.iterdir()}
    assert sizes == {"model_choice": 70, "stage_grid": 4}
