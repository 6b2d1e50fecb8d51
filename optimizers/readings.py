"""What an answerer learns from: scenarios, questions, and the value that each gives each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ldpc.case import Case, read_answer, wording
from ldpc.decision import Verdict
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.tables import cells_of, read_records
from ldpc.logic import Truth
from ldpc.runs.benchmarks import qa4pc, sharc
from ldpc.runs.benchmarks.examples import Example, verdict_of
from ldpc.runs.benchmarks.gold import Reading
from ldpc.text.words import stems

_COLUMNS = ("scenario", "question", "condition", "answer", "policy", "snippet")


def load_readings(source: str) -> list[Reading]:
    """Load the labelled answers of `qa4pc`, `sharc`, or the file or folder at a path."""
    path = Path(source) if Path(source).exists() else None
    if not path and source not in ("qa4pc", "sharc"):
        raise InputError(f"There is no data set {source!r}. Use qa4pc, sharc or a path.")
    if any(path.glob(qa4pc.TREES)) if path else source == "qa4pc":
        readings = qa4pc.load(path, "dev").answers
    elif path and path.is_file():
        readings = from_file(path)
    else:
        readings = from_sharc(sharc.load(path, "train"))
    if not readings:
        raise InputError(f"{source} has no scenario with an answer. Choose other data.")
    return readings


def from_sharc(examples: Sequence[Example]) -> list[Reading]:
    """Derive labels: a scenario settles its `evidence`, and leaves open what had to be asked next.

    Where it was written from evidence, it also leaves open those of the policy's other questions
    with which it shares no word. The rest it often answers, though no label says so.
    """
    questions: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for each in examples:
        if verdict_of(each.answer) is Verdict.ASK:
            questions[each.tree][wording(each.answer)] = each.answer
    said = {(e.case.scenario, wording(q)) for e in examples for q, _ in e.case.history + e.evidence}

    def readings(example: Example) -> Iterator[Reading]:
        policy, scenario = example.case.policy, example.case.scenario
        for question, answer in example.evidence:
            yield Reading(policy, scenario, question, answer.truth, example.case.question)
        for key, question in questions[example.tree].items():
            unsaid = example.evidence and not stems(question) & stems(scenario)
            if (scenario, key) not in said and (unsaid or key == wording(example.answer)):
                yield Reading(policy, scenario, question, Truth.MAYBE, example.case.question)

    return list(dict.fromkeys(r for each in examples if each.case.scenario for r in readings(each)))


def from_file(path: Path) -> list[Reading]:
    readings = []
    for record in read_records(path, _COLUMNS):
        if "snippet" in map(column_key, record.cells):
            return from_sharc(sharc.load(path, "train"))
        with cells_of(record, path) as row:
            if not row.get("scenario"):
                raise InputError("Give a `scenario`, a `condition` and an `answer`.")
            # With no policy, the rows of one scenario at least stay on one side of the split.
            case = Case.of(
                row.get("policy") or row["scenario"],
                row.get("condition") or row.get("question"),
                row["scenario"],
            )
            answer = str(row.get("answer")).lower().replace("maybe", "unknown")
            value = read_answer(case.question, answer).truth
        topic = str(row.get("question") or "") if row.get("condition") else ""
        readings.append(Reading(case.policy, case.scenario, case.question, value, topic))
    return readings
