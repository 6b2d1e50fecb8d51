"""One page for browsing an evaluation's wrong rows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from jinja2 import Template

from ldpc.benchmarks.evaluation import CaseEvaluation
from ldpc.benchmarks.examples import Example


def html_report(
    evaluation: CaseEvaluation, examples: Sequence[Example], right: Mapping[str, Mapping[str, bool]]
) -> str:
    """Render the wrong rows as a web page, grouped by policy.

    `right` says, by part and row id, whether the verdict is right when that part is replaced by
    gold.
    """
    by_id = {each.id: each for each in examples}
    policies: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for row, result in zip(evaluation.rows, evaluation.results, strict=True):
        if not row["correct"]:
            example = by_id[row["id"]]
            cures = [part for part, rows in right.items() if rows.get(example.id)]
            policies[example.case.policy].append({"gold": example, "ours": result, "cures": cures})
    page = Template(files(__package__).joinpath("report.html").read_text("utf-8"), autoescape=True)
    html: str = page.render(
        score=evaluation.score,
        parts={part: (sum(rows.values()), len(rows)) for part, rows in right.items() if rows},
        policies=sorted(policies.items(), key=lambda each: -len(each[1])),
    )
    return html
