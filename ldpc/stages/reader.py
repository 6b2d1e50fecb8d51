"""DecAF's reader: from the same passages, it gives logical forms and direct answers."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import dspy

from ldpc.core.batching import side_by_side
from ldpc.core.errors import ReplyError
from ldpc.core.gold import Labels
from ldpc.core.logic.forms import Form, FormError, Join, Operation, parse_form, written
from ldpc.models.lm.gbnf import alternatives, literal
from ldpc.records.base import opened
from ldpc.records.execution import executed
from ldpc.records.names import key
from ldpc.records.neighbourhood import Neighbourhood
from ldpc.records.ranking import by_votes, f1
from ldpc.signatures.reader import ANSWER, FORM, LOOK_UP, LOOKUP, READ, Read
from ldpc.stages.outputs import OutputType
from ldpc.stages.stage import Mark, Stage

NONE = "none"
_MOST_NAMES = 5
_MOST_EXAMPLES = 300


class Reader(Stage):
    name = "reader"
    signature = Read
    demos = READ
    temperature = 0.5
    batched = True
    learns_from_verdicts = False

    def forward(self, passages: str, question: str, wanted: str, grammar: str) -> dspy.Prediction:
        """Sample several `replies`, leaving out any that can't be read."""
        inputs = {"passages": passages, "question": question, "wanted": wanted}
        output = OutputType(grammar, _form if wanted == FORM else _first_line)

        def reply(sample: int) -> str | None:
            with suppress(ReplyError):
                return str(self.ask(inputs, output, sample=sample, unusable=[]).reply)
            return None

        replies = side_by_side(reply, range(self.setup.settings.samples))
        return dspy.Prediction(replies=[each for each in replies if each is not None])

    def lookup(self, columns: str, condition: str, forms: Sequence[Form]) -> Form | None:
        """Choose the one of `forms` that answers the condition, if any does."""
        named = {str(form): form for form in forms}
        output = OutputType(f"root ::= {alternatives([NONE, *named])}", partial(_one_of, [*named]))
        inputs = {"passages": columns, "question": condition, "wanted": LOOKUP}
        return named.get(self.ask(inputs, output, demos=LOOK_UP).reply)

    def examples(self, labels: Labels, seed: int) -> list[dspy.Example]:
        """Take each path once, in one of its wordings. Two in three ask for a logical form."""
        chance, examples, questions = random.Random(seed), [], labels.questions
        distinct = {each.path: each for each in chance.sample(questions, len(questions))}
        for each in list(distinct.values())[:_MOST_EXAMPLES]:
            near = Neighbourhood.of(opened(each.base), each.text, self.setup.embedder)
            wanted = FORM if chance.random() < 2 / 3 else ANSWER
            given = reader_inputs(near, each.text, wanted)
            reply = str(each.form) if wanted == FORM else " | ".join(each.answers)
            examples.append(dspy.Example(**given, reply=reply, gold=each).with_inputs(*given))
        return examples

    def metric(self, example: dspy.Example, prediction: Any) -> Mark:
        """Score the answers by F1. A logical form is judged by the answers that it finds."""
        best = next(iter(by_votes(prediction.replies)), None)
        if best and example.wanted == FORM:
            results = executed(opened(example.gold.base), [best])
            given = [name for each in results for name in each.answers]
        else:
            given = best.split("|") if best else []
        score = f1(list(map(key, given)), list(map(key, example.gold.answers)))
        feedback = f"This gives {given}. Right is: {example.reply}"
        return Mark(1) if score == 1 else Mark(score, feedback)

    @property
    def calls_per_example(self) -> int:
        return self.setup.settings.samples


def reader_inputs(near: Neighbourhood, question: str, wanted: str) -> dict[str, str]:
    grammar = form_grammar(near.forms) if wanted == FORM else names_grammar([NONE, *near.names])
    passages = "\n".join(near.passages)
    return {"passages": passages, "question": question, "wanted": wanted, "grammar": grammar}


def names_grammar(names: Sequence[str]) -> str:
    """Allow a few of the names, or a count."""
    return (
        f'root ::= name (" | " name){{0,{_MOST_NAMES - 1}}} | [0-9]{{1,9}}\n'
        f"name ::= {alternatives(names)}"
    )


def form_grammar(forms: Sequence[Form]) -> str:
    """Allow one of the forms, or a count of one."""
    sets = " | ".join(dict.fromkeys(map(_spellings, forms))) or literal(NONE)
    return f'root ::= set | "(COUNT " set ")"\nset ::= {sets}'


def _spellings(form: Form) -> str:
    """Allow a join in both directions, so that a slip there doesn't force another relation."""
    match form:
        case Join(relation, target):
            either = alternatives([written(relation), f"(R {written(relation)})"])
            return f'"(JOIN " ({either}) " " {_spellings(target)} ")"'
        case Operation("AND", (first, second)):
            a, b = _spellings(first), _spellings(second)
            return f'"(AND " ({a} " " {b} | {b} " " {a}) ")"'
    return literal(str(form))


def _first_line(reply: str) -> str:
    return reply.strip().partition("\n")[0].strip("` ")


def _form(reply: str) -> str:
    try:
        return str(parse_form(_first_line(reply)))
    except FormError as error:
        raise ReplyError(f"The reply is no logical form: {reply[:200]!r}.") from error


def _one_of(forms: Sequence[str], reply: str) -> str:
    return form if (form := _form(reply)) in forms else NONE
