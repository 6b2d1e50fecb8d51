"""Web pages for browsing an evaluation's wrong rows, or the rows on which two runs differ."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from ldpc.digest import digest
from ldpc.errors import InputError
from ldpc.files.atomic import replacing, require_folder
from ldpc.runs.batch.run import Result
from ldpc.runs.benchmarks.difference import Difference, Row
from ldpc.runs.benchmarks.examples import Example
from ldpc.steps import Step


class Calls:
    """A watcher that keeps the LM calls of wrong rows, and the start that they share only once."""

    def __init__(self) -> None:
        self.by_row: dict[str, list[dict[str, str]]] = {}
        self.starts: dict[str, list[dict[str, str]]] = {}

    @contextmanager
    def __call__(self, step: Step) -> Iterator[None]:
        try:
            yield
        finally:
            if step.kind == "row" and not step.outputs["right"]:
                calls = (each for each in step.walk() if "messages" in each.outputs)
                self.by_row[step.inputs["id"]] = list(map(self._kept, calls))

    def _kept(self, call: Step) -> dict[str, str]:
        *start, last = call.outputs["messages"]
        self.starts.setdefault(key := digest(start)[:8], start)
        reply = call.outputs.get("reply") or call.error
        return {"stage": call.name, "start": key, "prompt": last["content"], "reply": reply}


def require_page(path: Path) -> None:
    require_folder(path)
    if path.suffix.lower() != ".html":
        raise InputError(f"The report is a web page. End {path} with .html.")


def write_wrong_rows(
    path: Path, wrong: Sequence[tuple[Row, Example, Result]], rows: int, calls: Calls
) -> None:
    """Write the wrong rows, grouped by policy, with a count of those that each stage lost."""
    policies: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for row, example, result in wrong:
        policies[example.case.policy].append({**row, "gold": example, "ours": result})
    _write(
        path,
        "wrong.html",
        title=f"{len(wrong)} of {rows} rows are wrong or failed",
        stages=Counter(row["blame"] for row, _, _ in wrong),
        policies=sorted(policies.items(), key=lambda each: -len(each[1])),
        calls=calls,
    )


def write_changes(path: Path, names: tuple[str, str], pairs: list[tuple[Row, Row]]) -> None:
    require_page(path)
    changed = [
        (a, b) for a, b in pairs if any(a.get(k) != b.get(k) for k in ("correct", "verdict"))
    ]
    _write(
        path,
        "changes.html",
        title=f"{len(changed)} of {len(pairs)} rows changed",
        names=names,
        difference=Difference.of(pairs),
        changed=sorted(changed, key=lambda pair: pair[1]["correct"] - pair[0]["correct"]),
    )


def _write(path: Path, template: str, **values: object) -> None:
    pages = Environment(loader=PackageLoader(__package__, "pages"), autoescape=True)
    with replacing(path) as draft:
        draft.write_text(pages.get_template(template).render(values), encoding="utf-8")
