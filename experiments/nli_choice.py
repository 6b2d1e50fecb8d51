"""Which NLI model reads scenarios best? With gold rules, it is the only source of error."""

from dataclasses import replace

import typer

from experiments.results import SharcOption, new_plot, publish
from ldpc.answerers.panel import Panel
from ldpc.batch.decider import Decider, code_digest
from ldpc.batch.journal import Journal
from ldpc.batch.run import run as run_rows
from ldpc.benchmarks import sharc, sharc_rules, sharc_score
from ldpc.benchmarks.predictions import Prediction
from ldpc.decide import decide
from ldpc.logic import by_kleene
from ldpc.settings import Settings
from ldpc.storage import digest, private_cache
from ldpc.tracking.run import tracked

IGNORED = "scenario ignored"


def main(models: list[str], data: SharcOption = None, limit: int = 500) -> None:
    examples = sharc.load(data, "train")
    golds = {gold.id: gold for gold in sharc_rules.gold_rules(examples)[0]}
    rules = {(gold.policy, gold.question): gold.rule for gold in golds.values()}
    told = sharc.sample([e for e in examples if e.case.scenario and e.tree in golds], limit, None)

    def score(model: str) -> sharc_score.Score:
        panel = Panel(Settings() if model == IGNORED else Settings(nli=model))
        decider = Decider(
            lambda case: decide(
                rules[case.policy, case.question],
                replace(case, scenario="") if model == IGNORED else case,
                panel,
                by_kleene,
            ),
            fingerprint=digest(code_digest(), "gold rules", model),
        )
        with Journal(private_cache("nli_choice.journal")) as journal:
            results = run_rows([each.row for each in told], decider, journal)
        return sharc_score.score(told, {str(r.id): Prediction.of(r.model_dump()) for r in results})

    with tracked("experiment", "nli_choice") as run:
        scores = {model: score(model) for model in (IGNORED, *models)}
        plot = new_plot("micro accuracy with gold rules", "")
        plot.barh(list(scores), [each.micro_accuracy for each in scores.values()])
        fields = {"rows", "micro_accuracy", "micro_standard_error"}
        rows = [{"nli": model, **each.model_dump(include=fields)} for model, each in scores.items()]
        publish(run, "nli_choice", rows, plot)


if __name__ == "__main__":
    typer.run(main)
