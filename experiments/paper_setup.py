"""Evaluates any LM with the paper's own settings. docs/results.md lists what still differs."""

import logging
from typing import Annotated

import typer

from experiments.results import SharcOption, publish
from ldpc.case import policy_digest
from ldpc.optimizers.examples import examples_for
from ldpc.program import LDPC
from ldpc.runs.benchmarks import sharc, sharc_rules
from ldpc.runs.benchmarks.evaluation import evaluate_cases
from ldpc.runs.benchmarks.gold import Labels
from ldpc.runs.plots import confusion_plot
from ldpc.runs.run import tracked
from ldpc.variant import Variant

# These are the starts of the tree ids in the paper's Table 5. Its two unpublished demos are left
# out, and so is 45c0b83e, which is a dev policy.
TABLE_5 = (
    "d752ee0a 7060f13b 55fe163f f63a9029 54bbdc5c d5015eb7 15b63a50 21fe1028 b7fa1f12 "
    "21f3e298 3e276836 58b139a8 2b48a053 3e6b7f94 e579aa59 b6c4e73a a50904bd"
).split()
PINNED = {"mode": "paper", "relevance_threshold": 0.25, "relevance_word_weight": 0, "samples": 3}
PINNED |= {"judge_relevance": False, "filter_conditions": True}
PINNED |= {"assist": False, "answerers": ["nli"], "min_confidence": 0, "min_relatedness": -1}

logger = logging.getLogger(__name__)


def main(
    lm: str,
    data: SharcOption = None,
    nli: str = "FacebookAI/roberta-large-mnli",
    limit: Annotated[int | None, typer.Option(help="A sample of dev's rows.")] = None,
) -> None:
    by_id = {gold.id[:8]: gold for gold in sharc_rules.gold_rules(sharc.load(data, "train"))[0]}
    golds = [by_id[id] for id in TABLE_5 if id in by_id]
    if lacking := [id for id in TABLE_5 if id not in by_id]:
        logger.warning("The training data gives no rule for the demos %s.", ", ".join(lacking))

    stages, prompts = LDPC(lm=lm, config=PINNED).stages, {}
    for name in ("decompose", "formulate"):
        stages[name].predict.demos = examples_for(stages[name], Labels(golds), seed=0)
        prompts[name] = stages[name].prompt("labeled")
    seen = tuple(policy_digest(gold.policy) for gold in golds)
    variant = Variant(compiled=tuple(prompts), prompts=prompts, training_policies=seen)
    program = LDPC(lm=lm, config=PINNED | {"nli": nli}, variant=variant)

    with tracked("experiment", "paper_setup") as run:
        run.log_program(program)
        result = evaluate_cases(program, sharc.load(data), limit)
        run.log_evaluation(result)
        figures = result.score.model_dump(
            include={"rows", "micro_accuracy", "macro_accuracy", "bleu_4"}
        )
        plot = confusion_plot(result.score.confusion).axes[0]
        publish(run, "paper_setup", [{"lm": lm, "demos": len(golds), **figures}], plot)


if __name__ == "__main__":
    typer.run(main)
