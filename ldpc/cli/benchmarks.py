"""What `ldpc evaluate` does for each benchmark. Bad input is refused before a run is opened."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from ldpc.baseline import Baseline
from ldpc.benchmarks import evaluation, folio, pathquestion, qa4pc, sharc
from ldpc.benchmarks.attribution import attribute
from ldpc.benchmarks.report import html_report
from ldpc.cli import options
from ldpc.errors import InputError
from ldpc.files import replacing, require_folder
from ldpc.optimizers.trainsets import TrainingSet
from ldpc.program import LDPC
from ldpc.settings import Settings
from ldpc.stages.cgd import CgdPd
from ldpc.storage import digest
from ldpc.tracking.run import Run

Scored: TypeAlias = tuple[dict[str, Any], Sequence[Mapping[str, Any]]]
"""The figures, and the rows that they come from."""
Work: TypeAlias = Callable[[Run], Scored]


class Chosen(NamedTuple):
    data: Path | None
    limit: int | None
    policies: int | None
    output: Path | None
    report: Path | None
    direct: bool


def on_cases(benchmark: str, settings: Settings, chosen: Chosen) -> Work:
    data, limit, policies, output, report, direct = chosen
    if direct and settings.variant:
        raise InputError(
            "The baseline uses no variant. Leave that out, and name its model with --lm."
        )
    if report:
        require_folder(report)
        if report.suffix.lower() != ".html":
            raise InputError(f"The report is a web page. End {report} with .html.")
    program = Baseline(settings) if direct else options.program_from(settings)
    loaded = qa4pc.load(data, "test") if benchmark == "qa4pc" else sharc.load(data)

    def work(run: Run) -> Scored:
        run.log_program(program)
        if isinstance(loaded, qa4pc.Split):
            result = evaluation.evaluate_qa4pc(program, loaded, limit, policies, output)
        else:
            result = evaluation.evaluate_cases(program, loaded, limit, policies, output)
        run.log_evaluation(result)
        if not (report and isinstance(program, LDPC) and isinstance(loaded, list)):
            return result.figures, result.rows
        ids = {row["id"] for row in result.rows}
        right = attribute(program, [each for each in loaded if each.id in ids], loaded)
        with replacing(report) as draft:
            draft.write_text(html_report(result, loaded, right), encoding="utf-8")
        swaps = {
            f"with_gold_{part}": {"rows": len(rows), "micro_accuracy": fmean(rows.values())}
            for part, rows in right.items()
            if rows
        }
        run.log(metrics=swaps)
        return result.figures | swaps, result.rows

    return work


def on_folio(settings: Settings, data: Path | None, limit: int | None, *, fol: bool) -> Work:
    problems, module = folio.load(data, limit, fol=fol), CgdPd(settings)

    def work(run: Run) -> Scored:
        run.log({"lm.cgd": module.classify.current_lm.model, "data_digest": digest(problems)[:12]})
        rows = folio.predict(module, problems)
        return _logged(run, folio.figures(rows), rows)

    return work


def on_pathquestion(settings: Settings, data: Path | None, limit: int | None) -> Work:
    """On the paths that `ldpc compile` holds out."""
    program, whole = options.decaf_from(settings), TrainingSet(questions=pathquestion.load(data))
    seen = set(program.variant.training_policies)
    sampled = pathquestion.sample(whole.split()[1].questions, limit)
    if not (questions := [each for each in sampled if each.path not in seen]):
        raise InputError("The variant was compiled on all of these questions. Use other data.")

    def work(run: Run) -> Scored:
        run.log_program(program)
        run.log({"data_digest": digest([(each.text, each.answers) for each in questions])[:12]})
        rows = pathquestion.predict(program, questions)
        return _logged(run, pathquestion.figures(rows), rows)

    return work


def _logged(run: Run, figures: dict[str, Any], rows: Sequence[Mapping[str, Any]]) -> Scored:
    run.log(metrics=figures)
    run.log_table(rows)
    return figures, rows
