"""Which NLI model reads scenarios best? With gold rules, it is the only source of error."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import typer
from transformers import pipeline

from experiments.results import NLI_READS, SharcOption, new_plot, publish
from ldpc.case import policy_digest
from ldpc.decider import Decider
from ldpc.files.progress import track
from ldpc.logic import Truth
from ldpc.models.entailment import Chances, EntailmentModel, Pair
from ldpc.models.setup import Setup
from ldpc.runs.benchmarks import sharc, sharc_rules, sharc_score
from ldpc.runs.benchmarks.gold import held_out
from ldpc.runs.benchmarks.predictions import Prediction
from ldpc.runs.run import tracked

CONFIDENCES = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
UNSURE = 0.8


class NegationChecked(EntailmentModel):
    """CGD-PD's first step, for an NLI model: the mean of its views of H and of not-H."""

    def __init__(self, model: EntailmentModel) -> None:
        vars(self).update(vars(copy(model)))
        self._plain = model

    def judge(self, pairs: Sequence[Pair]) -> list[Chances]:
        negated = self._plain.judge([(p, f"It is not true that {h}") for p, h in pairs])
        views = zip(self._plain.judge(pairs), negated, strict=True)
        return [{value: (a[value] + b[~value]) / 2 for value in Truth} for a, b in views]


class Unquantised(EntailmentModel):
    """The same checkpoint in float32, on plain transformers."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._classify = pipeline("text-classification", name, dtype="float32", top_k=None)

    def _run(self, pairs: list[Pair]) -> list[Chances]:
        labels = self._classify.model.config.label2id
        judged = (self._classify({"text": p, "text_pair": h}) for p, h in pairs)
        return [{self.values[labels[s["label"]]]: s["score"] for s in each} for each in judged]


def main(
    models: list[str],
    data: SharcOption = None,
    lm: Annotated[str | None, typer.Option(help="Also try the cascade to CGD-PD on it.")] = None,
) -> None:
    examples = sharc.load(data, "train")
    golds = {gold.id: gold for gold in sharc_rules.gold_rules(examples)[0]}
    readers = list(map(EntailmentModel, models))
    unseen = held_out(policy_digest(gold.policy) for gold in golds.values())
    unseen = unseen.difference(*(each.training_policies for each in readers))
    told = [e for e in examples if e.case.scenario and e.tree in golds]
    told = [each for each in told if policy_digest(each.case.policy) in unseen]

    def scored(way: str, reader: EntailmentModel, **settings: Any) -> dict[str, Any]:
        setup = Setup.of(NLI_READS | settings)
        vars(setup)["nli"] = reader
        decide = Decider(setup)
        decisions = [decide(golds[e.tree].rule, e.case) for e in track(told, way)]
        said = {e.id: Prediction.of(d.model_dump()) for e, d in zip(told, decisions, strict=True)}
        score = sharc_score.score(told, said)
        fields = {"rows", "micro_accuracy", "micro_standard_error", "wrong_yes", "wrong_no"}
        asks = fmean(each.verdict == "ask" for each in decisions)
        return {"nli": reader.name, "way": way, **score.model_dump(include=fields), "asks": asks}

    with tracked("experiment", "answerers") as run:
        rows = [scored("scenario ignored", readers[0], answerers=())]
        plot = new_plot("rows that end in a question", "rows with a wrong yes or no")
        for reader in readers:
            rows.append(scored("NLI alone", reader, answerers=["nli"]))
            curve = [scored(f"min_confidence {n}", reader, min_confidence=n) for n in CONFIDENCES]
            points = [(row["asks"], row["wrong_yes"] + row["wrong_no"]) for row in curve]
            plot.plot(*zip(*points, strict=True), "o-", label=Path(reader.name).name)
            for confidence, point in list(zip(CONFIDENCES, points, strict=True))[1::2]:
                plot.annotate(f" {confidence}", point)
            rows += curve
        rows.append(scored("negation check", NegationChecked(readers[0])))
        rows.append(scored("float32", Unquantised(readers[0].name)))
        rows.append(scored("unrelated scenarios read too", readers[0], min_relatedness=-1))
        if lm:
            cascade = {"answerers": ["quantities", "nli", "cgd-pd"], "min_confidence": UNSURE}
            rows.append(scored("cascade", readers[0], lm=lm, **cascade))
        plot.legend()
        publish(run, "answerers", rows, plot)


if __name__ == "__main__":
    typer.run(main)
