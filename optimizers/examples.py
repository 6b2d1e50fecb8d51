"""Makes each stage's training examples from a data set's labels."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import chain, zip_longest
from typing import Any, NamedTuple

import dspy

from ldpc.case import Case, wording
from ldpc.logic import Truth
from ldpc.records.base import opened
from ldpc.records.neighbourhood import Neighbourhood
from ldpc.rules.notes import Notes
from ldpc.rules.rule import Rule, renumbered
from ldpc.rules.sharing import SharedFacts
from ldpc.rules.writing import fields_of, written
from ldpc.runs.benchmarks.examples import Example
from ldpc.runs.benchmarks.gold import GoldRule, Labels, Reading
from ldpc.signatures.reader import ANSWER, FORM
from ldpc.stages.aids.reading import split
from ldpc.stages.reader import reader_inputs
from ldpc.stages.stage import Stage
from ldpc.text.words import closest_sentence, stems, subject_of
from ldpc.values.writing import day_in_words

_SHARE_WITH_HISTORY = 0.5
_HEADING = ("format", "question", "source", "citations", "policy", "use")
_STRANGERS = 3
_MOST_QUESTIONS = 300
_FIRST_DAY, _DAYS = date(2025, 1, 1), 1500

Examples = Iterator[dspy.Example]


def examples_for(stage: Stage, labels: Labels, seed: int) -> list[dspy.Example]:
    """A stage of a user's own makes its examples itself, if it has a method `examples`."""
    if own := getattr(stage, "examples", None):
        return list(own(labels, seed))
    return list(_MAKERS[stage.name](stage, labels, seed)) if stage.name in _MAKERS else []


def _example(inputs: Mapping[str, Any], **labels: Any) -> dspy.Example:
    example: dspy.Example = dspy.Example(**inputs, **labels).with_inputs(*inputs)
    return example


class _Conversation(NamedTuple):
    gold: GoldRule
    rule: Rule
    """The gold rule, with the conditions that were already asked moved to the front."""
    asked: list[str]
    new: list[str]
    chance: random.Random

    def example(self, inputs: Mapping[str, Any], **label: Any) -> dspy.Example:
        """Make an example that also carries the gold `rule`, for its stage's metric."""
        given = {"policy": self.gold.policy, "question": self.gold.question, **inputs}
        return _example(given, **label, rule=self.rule)


def _conversations(stage: Stage, golds: Sequence[GoldRule], seed: int) -> Iterator[_Conversation]:
    """In paper mode, invent a history for some of the rules, since drafts then start from one."""
    share = _SHARE_WITH_HISTORY if stage.setup.settings.mode == "paper" else 0
    for gold in golds:
        chance, ids = random.Random(f"{seed} {gold.id}"), list(gold.rule.conditions)
        count = chance.randint(1, len(ids)) if chance.random() < share and ids else 0
        asked = sorted(chance.sample(ids, count), key=ids.index)
        order = asked + [id for id in ids if id not in asked]
        rule = renumbered({id: gold.rule.conditions[id] for id in order}, gold.rule.formula)
        questions = [*rule.conditions.values()]
        yield _Conversation(gold, rule, questions[:count], questions[count:], chance)


def _relevance(stage: Stage, labels: Labels, seed: int) -> Examples:
    """Give each policy its own question, and the most alike of a few strangers' questions."""
    chance = random.Random(seed)
    for gold in labels.rules:
        words, strangers = stems(gold.policy), chance.choices(labels.rules, k=_STRANGERS)
        subjects = {other.question: subject_of(other.question) for other in strangers}
        # A question with no subject, or with the policy's own, may well fit it.
        shared = {q: len(each & words) for q, each in subjects.items() if each - words}
        shared.pop(gold.question, None)
        for question in [gold.question, *sorted(shared, key=shared.__getitem__)[-1:]]:
            inputs = {"policy": gold.policy, "question": question}
            yield _example(inputs, is_about_it=question == gold.question)


def _decompose(stage: Stage, labels: Labels, seed: int) -> Examples:
    """Where a gold condition has no quotation, the policy's closest sentence stands in."""
    for each in _conversations(stage, labels.rules, seed):
        gold = each.gold
        quotes = {gold.rule.conditions[id]: quote for id, quote in gold.rule.quotes.items()}
        conditions = [
            {"quote": quotes.get(new) or closest_sentence(new, gold.policy), "question": new}
            for new in each.new
        ]
        yield each.example({"already_asked": each.asked}, conditions=conditions)


def _filter(stage: Stage, labels: Labels, seed: int) -> Examples:
    """A gold condition matters. Another policy's doesn't, nor does the person's own question."""
    for each in _conversations(stage, labels.rules, seed):
        own = {wording(question) for question in each.rule.conditions.values()}
        others = each.chance.choice(labels.rules).rule.conditions.values()
        strays = [each.gold.question, *(q for q in others if wording(q) not in own)]
        matters = bool(each.new) and each.chance.random() < 2 / 3
        candidate = each.new[-1] if matters else each.chance.choice(strays)
        yield each.example({"already_asked": each.asked, "candidate": candidate}, matters=matters)


def _formulate(stage: Stage, labels: Labels, seed: int) -> Examples:
    for each in _conversations(stage, labels.rules, seed):
        yield each.example({"conditions": [*each.asked, *each.new]}, formula=each.rule.text)


def _encode(stage: Stage, labels: Labels, seed: int) -> Examples:
    """A rule's facts are given as shared ones, so that a draft can be compared with it."""
    for file in (gold.file for gold in labels.rules if gold.file and gold.file.rule.written):
        fields, imports = fields_of(file.text), file.rule.imports
        if imports.keys() <= {used := fields.get("use")}:
            shared = SharedFacts(text=imports.get(used or "", ""))
            file, shared = shared.taking_from(file)
            body = {k: v for k, v in fields_of(file.text).items() if k not in _HEADING}
            inputs = {"shared_facts": shared.text, "policy": file.policy, "asked": file.question}
            yield _example(inputs, rule_file=written(body, Notes()), rule=file.rule)


def _answer(stage: Stage, labels: Labels, seed: int) -> Examples:
    """Data sets give neither a date nor the evidence for a label, so both are stood in for."""
    cases = defaultdict[tuple[str, str, str], list[Reading]](list)
    for each in labels.readings:
        cases[each.policy, each.topic, each.scenario].append(each)
    for policy, question, scenario in random.Random(seed).sample([*cases], len(cases)):
        golds = {
            f"Q{n}": (e.question, e.value) for n, e in enumerate(cases[policy, question, scenario])
        }
        today = stage.setup.settings.as_of or _FIRST_DAY + timedelta(
            random.Random(scenario).randrange(_DAYS)
        )
        yield _reading(Case("" if policy == scenario else policy, question, scenario), golds, today)


def gold_demos(rule: Rule, cases: Sequence[Example], today: date | None) -> list[dspy.Example]:
    """Make a demo of `answer` from each of a rule's cases that has its conditions' values."""
    return [
        _reading(
            each.case,
            {id: (q, each.values[q]) for id, q in rule.conditions.items() if q in each.values},
            today or date.today(),
        )
        for each in cases
        if each.values
    ]


def _reading(case: Case, golds: Mapping[str, tuple[str, Truth]], today: date) -> dspy.Example:
    inputs = {
        "policy": case.policy,
        "question": case.question,
        "conditions": {id: question for id, (question, _) in golds.items()},
        "facts": {},
        "today": day_in_words(today),
        "scenario": case.scenario,
        "earlier_answers": "",
    }
    readings = [
        {"id": id, "evidence": closest_sentence(question, case.scenario), "value": value.answer}
        for id, (question, value) in golds.items()
        if value is not Truth.MAYBE
    ]
    return _example(inputs, other_matter="", readings=readings)


def _one_condition(stage: Stage, labels: Labels, seed: int) -> Examples:
    """Take yes, no and unknown in turn, since most labels in a data set are unknown."""
    every = [each for whole in _answer(stage, labels, seed) for each in split(whole)]
    by_value = [[each for each in every if each.answer == value.answer] for value in Truth]
    for each in filter(None, chain.from_iterable(zip_longest(*by_value))):
        yield each.with_inputs(*stage.signature.input_fields)


def _reader(stage: Stage, labels: Labels, seed: int) -> Examples:
    """Take each path once, in one of its wordings. Two in three ask for a logical form."""
    chance, questions = random.Random(seed), labels.questions
    distinct = {each.path: each for each in chance.sample(questions, len(questions))}
    for each in list(distinct.values())[:_MOST_QUESTIONS]:
        near = Neighbourhood.of(opened(each.base), each.text, stage.setup.embedder)
        wanted = FORM if chance.random() < 2 / 3 else ANSWER
        reply = str(each.form) if wanted == FORM else " | ".join(each.answers)
        yield _example(reader_inputs(near, each.text, wanted), reply=reply, gold=each)


_MAKERS: Mapping[str, Callable[[Stage, Labels, int], Examples]] = {
    "relevance": _relevance,
    "decompose": _decompose,
    "filter": _filter,
    "formulate": _formulate,
    "encode": _encode,
    "answer": _answer,
    "answer.condition": _one_condition,
    "reader": _reader,
}
