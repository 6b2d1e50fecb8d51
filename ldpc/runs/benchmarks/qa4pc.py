"""Loads QA4PC (Saeidi et al. 2021): gold rules, answers to their conditions, and verdicts."""

import logging
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from fnmatch import fnmatch
from pathlib import Path
from statistics import fmean
from typing import Any, Literal, TypeAlias

from ldpc.case import Case, policy_digest
from ldpc.errors import InputError, UnavailableError, warn_once
from ldpc.files.progress import track
from ldpc.files.tables import read_records
from ldpc.logic import Truth, parse, variables
from ldpc.logic.parser import canonical
from ldpc.program import LDPC
from ldpc.rules.rule import Rule, renumbered
from ldpc.runs.benchmarks.benchmark import Options
from ldpc.runs.benchmarks.evaluation import CaseBenchmark, CaseEvaluation
from ldpc.runs.benchmarks.examples import Example
from ldpc.runs.benchmarks.gold import GoldRule, Reading
from ldpc.runs.benchmarks.rule_score import score_rule
from ldpc.settings import Settings

REPOSITORY = "Marzipan/QA4PC"
REVISION = "2b1de7c5e588ec70afa1e753394ae25531e0d182"
TREES = "trees*.json"

Rows: TypeAlias = list[Mapping[str, Any]]
_VALUES = {"yes": Truth.TRUE, "no": Truth.FALSE, "maybe": Truth.MAYBE}

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Split:
    rules: list[GoldRule]
    cases: list[Example]
    answers: list[Reading]


class Qa4pc(CaseBenchmark):
    """Scores verdicts and, on the same trees, drafted rules and the answers to gold questions."""

    def __init__(self, settings: Settings, options: Options) -> None:
        super().__init__(settings, options)
        self.data = load(options.data, "test")
        self.examples = self.data.cases
        if not self.examples:
            raise InputError(
                "There are no test cases. The folder needs test_entailment_qa4pc.json."
            )

    def run(self) -> CaseEvaluation:
        verdicts, program, limit = super().run(), self.program, self.options.limit
        figures = verdicts.figures | {"verdict_accuracy": verdicts.score.micro_accuracy}
        if not isinstance(program, LDPC):
            return replace(verdicts, figures=figures)
        scored = {row["policy"] for row in verdicts.rows}
        golds = [
            gold
            for gold in self.data.rules
            if policy_digest(gold.policy) in scored
            or not (limit or self.options.policies or program.trained_on(gold.policy))
        ]
        if rules := [score_rule(program, gold) for gold in track(golds, "Drafting rules")]:
            figures["rule_equivalence"] = fmean(rule.correct for rule in rules)
        texts = {gold.policy for gold in golds}
        if answers := [each for each in self.data.answers if each.policy in texts]:
            answers = random.Random(0).sample(answers, min(len(answers), limit or len(answers)))
            figures["question_accuracy"] = fmean(
                program.decider.read(each.scenario, each.question, each.topic, each.policy)
                is each.value
                for each in track(answers, "Answering questions")
            )
        return replace(verdicts, figures=figures, tables={"rules": list(map(asdict, rules))})


def load(folder: Path | None, split: Literal["dev", "test"]) -> Split:
    """Load one split of QA4PC, from a folder or the Hugging Face hub.

    The trees file holds both splits: dev is the trees that the dev files name, and test is the
    rest.
    """
    read = _from_folder(folder) if folder else _from_hub()
    if not (trees := read(TREES)):
        raise InputError(f"{folder} holds no {TREES}. Name a folder of QA4PC's files.")
    try:
        dev = {row["tree_id"] for row in read("dev_*.json")}
        rules = gold_rules(tree for tree in trees if (tree["tree_id"] in dev) == (split == "dev"))
        policies = {gold.id: gold.policy for gold in rules}
        topics = {gold.id: gold.question for gold in rules}
        cases = [row for row in read(f"{split}_entailment*.json") if row["tree_id"] in policies]
        # The data set's card calls the test split's file test_sc_qa4pc.json.
        if not (labelled := read(f"{split}_qa*.json") or read(f"{split}_sc*.json")):
            warn_once(f"QA4PC's {split}_qa_qa4pc.json is missing, so no single answer is used.")
        answers = [
            Reading(
                policies[row["tree_id"]],
                row["scenario"],
                row["question"],
                _value(row),
                topics[row["tree_id"]],
            )
            for row in labelled
            if row["tree_id"] in policies
        ]
        golds = {gold.id: gold.rule for gold in rules}
        values = defaultdict[tuple[str, str], dict[str, Truth]](dict)
        for row in labelled:
            values[row["tree_id"], row["scenario"]][row["question"]] = _value(row)
        examples = [
            replace(
                _example(r), rule=golds[r["tree_id"]], values=values[r["tree_id"], r["scenario"]]
            )
            for r in cases
        ]
        return Split(rules, examples, answers)
    except KeyError as error:
        raise InputError(
            f"A row in {folder or REPOSITORY} lacks {error}, which QA4PC's have."
        ) from error


def gold_rules(trees: Iterable[Mapping[str, Any]]) -> list[GoldRule]:
    """Convert QA4PC's trees to gold rules. A broken tree is skipped, and named in a warning."""
    rules = []
    for number, tree in enumerate(trees, start=1):
        id = str(tree.get("tree_id", number))
        try:
            case = Case.of(tree.get("policy"), tree.get("question"))
            rules.append(GoldRule(id, case.policy, case.question, _rule(tree)))
        except InputError as error:
            logger.warning("Skipped tree %s. %s", id, error)
    return rules


def _rule(tree: Mapping[str, Any]) -> Rule:
    if not isinstance(questions := tree.get("questions"), Mapping):
        raise InputError("It has no `questions`.")
    texts = {canonical(id): " ".join(str(text).split()) for id, text in questions.items() if text}
    formula = parse(str(tree.get("logic") or ""), extended=True)
    if lacking := sorted(variables(formula) - texts.keys()):
        raise InputError(f"Its logic names {lacking[0]}, which it lacks.")
    return renumbered({id: texts[id] for id in texts if id in variables(formula)}, formula)


def _value(row: Mapping[str, Any]) -> Truth:
    if (value := _VALUES.get(str(row["answer"]).strip().lower())) is None:
        raise InputError(
            f"{row['utterance_id']} has the answer {row['answer']!r}. Use yes, no or maybe."
        )
    return value


def _example(row: Mapping[str, Any]) -> Example:
    answer = {Truth.TRUE: "yes", Truth.FALSE: "no", Truth.MAYBE: "ask"}[_value(row)]
    case = Case.of(row["policy"], row["question"], row["scenario"])
    return Example(str(row["utterance_id"]), case, answer, row["tree_id"])


def _from_folder(folder: Path) -> Callable[[str], Rows]:
    return lambda pattern: [
        record.cells for file in sorted(folder.glob(pattern)) for record in read_records(file, ())
    ]


def _from_hub() -> Callable[[str], Rows]:
    import datasets
    import huggingface_hub

    try:
        names = huggingface_hub.list_repo_files(REPOSITORY, repo_type="dataset", revision=REVISION)
        files = {
            name: datasets.load_dataset(
                REPOSITORY, data_files=name, revision=REVISION, split="train"
            )
            for name in names
            if name.endswith("_qa4pc.json")
        }
    except Exception as error:  # Each layer, from the socket up, has errors of its own.
        raise UnavailableError(
            f"Could not get QA4PC ({REPOSITORY}) from the Hugging Face hub: "
            f"{type(error).__name__}. Give a folder of its files instead, or use sharc, or "
            "compile on a file of your own with --trainset PATH."
        ) from error
    return lambda pattern: [row for name in files if fnmatch(name, pattern) for row in files[name]]
