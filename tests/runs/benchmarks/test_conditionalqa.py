import json
from pathlib import Path

from ldpc.runs.benchmarks.conditionalqa import load
from tests.support.samples import POLICY, QUESTION

PAGE = ["<h1>Who can get it</h1>", f"<p>{POLICY}</p>", "<p>It pays for:</p>", "<li>oil</li>"]
ANSWERS = {
    "plain": [["yes", []]],
    "conditional": [["yes", ["<li>oil</li>"]]],
    "both": [["yes", []], ["no", []]],
    "span": [["oil", []]],
    "unanswerable": [],
}


def test_yes_no_rows_are_scored_from_whole_pages(ldpc, server):
    Path("documents.json").write_text(
        json.dumps([{"title": "Grant", "url": "u", "contents": PAGE}])
    )
    shared = {"url": "u", "question": QUESTION, "scenario": "It is cold."}
    rows = [shared | {"id": id, "answers": a} for id, a in ANSWERS.items()]
    Path("dev.json").write_text(json.dumps(rows))
    examples = load(Path())
    assert [each.answer for each in examples] == ["yes", "ask", "ask"]
    assert (
        examples[0].case.policy
        == f"# Grant\n\n## Who can get it\n\n{POLICY}\n\nIt pays for:\n* oil"
    )

    ran = ldpc("evaluate", "conditionalqa", "--data", ".", "--lm", server.lm, "--json")
    assert json.loads(ran.out)["correct"] == 2
