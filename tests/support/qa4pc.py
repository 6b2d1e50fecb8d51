"""An invented data set in QA4PC's schema, and a scripted LM that knows its gold rules."""

import json
from pathlib import Path

from tests.support.server import listed

_SCHEMES = "bicycle boiler piano allotment canoe laptop wheelchair beehive kiln telescope".split()
_SHAPES = ["Q0 AND Q1", "Q0 or Q1", "Q0 And NOT Q1", "NOT (Q0 OR Q1)"]

TREES = [
    {
        "tree_id": thing,
        "policy": f"The {thing} grant depends on whether you own a {thing} and on being a student.",
        "question": f"Can I get the {thing} grant?",
        "questions": {"Q0": f"Do you own a {thing}?", "Q1": "Are you a student?"},
        "logic": _SHAPES[index % len(_SHAPES)],
        "difficult": False,
    }
    for index, thing in enumerate(_SCHEMES)
]
BROKEN = {**TREES[0], "tree_id": "broken", "logic": "Q0 AND Q2"}
DEV, TEST = TREES[:8], TREES[8:]
ONE_FORMULA = {"samples": 1}


def write_qa4pc(folder="qa4pc"):
    """In the test trees, owning the thing leaves the first open and settles the second."""
    files = {"trees_dev_test": [*TREES, BROKEN]}
    for split, trees in (("dev", DEV), ("test", TEST)):
        rows = [
            {
                **{name: tree[name] for name in ("tree_id", "policy", "question")},
                "utterance_id": f"{tree['tree_id']}-1",
                "scenario": f"I own a {tree['tree_id']}.",
                "answer": ["maybe", "yes", "maybe", "no"][TREES.index(tree) % 4],
            }
            for tree in trees
        ]
        files[f"{split}_entailment"] = rows
        files[f"{split}_qa"] = [
            {**row, "set_id": "s", "question_id": id, "question": question, "answer": answer}
            for row, tree in zip(rows, trees, strict=True)
            for (id, question), answer in zip(
                tree["questions"].items(), ["yes", "maybe"], strict=True
            )
        ]
    Path(folder).mkdir()
    for name, rows in files.items():
        Path(folder, f"{name}_qa4pc.json").write_text(json.dumps(rows))
    return folder


def _tree(body):
    return next(tree for tree in TREES if tree["policy"] in body["messages"][-1]["content"])


def right_conditions(body):
    return listed(_tree(body)["questions"].values())


def right_formula(body):
    logic = _tree(body)["logic"]
    if "Q0: Are you a student?" in body["messages"][-1]["content"]:
        return logic.translate(str.maketrans("01", "10"))
    return logic


def wrong_formula(body):
    return f"not ({right_formula(body)})"


def is_taught(body):
    """Whether any of the demos comes from this data set."""
    return any("grant depends" in each["content"] for each in body["messages"][:-1])


def formula_once_compiled(body):
    return right_formula(body) if is_taught(body) else wrong_formula(body)
