from pathlib import Path

from ldpc.runs.benchmarks import qa4pc
from tests.support.qa4pc import write_qa4pc


def test_a_gold_rule_may_count():
    tree = {"policy": "Two of three.", "question": "May I?", "logic": "at_least(2, Q0, Q1, Q2)"}
    (gold,) = qa4pc.gold_rules([tree | {"questions": {f"Q{n}": f"Is it {n}?" for n in range(3)}}])
    assert gold.rule.text == tree["logic"]


def test_the_answers_are_found_under_either_name_and_missed_with_a_warning(caplog):
    folder = Path(write_qa4pc())
    answers = qa4pc.load(folder, "test").answers
    renamed = (folder / "test_qa_qa4pc.json").rename(folder / "test_sc_qa4pc.json")
    assert qa4pc.load(folder, "test").answers == answers != []
    renamed.unlink()
    assert qa4pc.load(folder, "test").answers == []
    assert "test_qa_qa4pc.json is missing" in caplog.text
