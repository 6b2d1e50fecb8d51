"""DecAF (Yu et al. 2023): answers a question from a knowledge base in two ways, and joins them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import dspy
from pydantic import BaseModel

from ldpc.case import MAX_QUESTION, checked_text
from ldpc.errors import ReplyError
from ldpc.knowledge.base import KnowledgeBase
from ldpc.knowledge.names import key
from ldpc.knowledge.neighbourhood import Neighbourhood
from ldpc.knowledge.ranking import by_votes, combined
from ldpc.logic.forms import Entity, FormError, parse_form, parts, relations_of, written
from ldpc.settings import Config, Settings
from ldpc.signatures.reader import ANSWER, FORM
from ldpc.stages import grammars
from ldpc.stages.reader import NONE, Reader
from ldpc.stages.stage import Models, model_for
from ldpc.steps import step
from ldpc.variant import Variant


class Executed(BaseModel):
    logical_form: str
    answers: list[str]


class Answers(BaseModel):
    answers: list[str] = []
    """The best first."""
    logical_form: str | None = None
    verified: bool = False
    """Whether the answers came from running `logical_form`, and not from the LM alone."""
    executed: list[Executed] = []
    direct: list[list[str]] = []
    passages: list[str] = []


class DecAF(dspy.Module):
    def __init__(
        self, *, lm: Models = None, config: Config = None, variant: Variant | None = None
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.variant = variant or Variant()
        self.settings = self.variant.beneath(
            Settings.load(config), {"reader": model_for("reader", lm)}
        )
        self.reader = Reader(self.settings, lm)
        self.variant.apply({"reader": self.reader})

    def forward(self, base: KnowledgeBase, question: str) -> Answers:
        question = checked_text("question", question, MAX_QUESTION)
        with step("program", "DecAF", question=question) as outputs:
            if not (near := Neighbourhood.of(base, question)).passages:
                return Answers()
            forms, direct = (
                by_votes(self.reader(**reader_inputs(near, question, each)).replies)
                for each in (FORM, ANSWER)
            )
            if not (forms or direct):
                raise ReplyError("No reply of the reader could be used. Try a stronger model.")
            result = self._joined(
                list(executed(base, forms)), [named(near, each) for each in direct]
            )
            outputs["answers"] = result = result.model_copy(update={"passages": near.passages})
        return result

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def _joined(self, run: list[Executed], direct: list[list[str]]) -> Answers:
        direct = list(filter(None, direct))
        ranked = combined([each.answers for each in run], direct, self.settings.logic_weight)
        if best := next((each for each in run if ranked[0] in each.answers), None):
            return Answers(
                answers=[each for each in ranked if each in best.answers],
                logical_form=best.logical_form,
                verified=True,
                executed=run,
                direct=direct,
            )
        return Answers(answers=direct[0] if direct else [], executed=run, direct=direct)


def reader_inputs(near: Neighbourhood, question: str, wanted: str) -> dict[str, str]:
    if wanted == FORM:
        tests = [(written(name), written(limit)) for name in near.measured for limit in near.limits]
        grammar = grammars.logical_form(list(map(str, near.paths)), tests)
    else:
        grammar = grammars.names([NONE, *near.names])
    passages = "\n".join(near.passages)
    return {"passages": passages, "question": question, "wanted": wanted, "grammar": grammar}


def named(near: Neighbourhood, reply: str) -> list[str]:
    """A direct answer's names, spelt as the knowledge base has them."""
    spelt = {key(name): name for name in near.names}
    given = (each.strip() for each in reply.split("|"))
    return list(dict.fromkeys(spelt.get(key(n), n) for n in given if n and n.lower() != NONE))


def executed(base: KnowledgeBase, forms: Sequence[str]) -> Iterator[Executed]:
    """Those that name only what exists, and give something. A server may ignore the grammar."""
    for form in map(parse_form, forms):
        entities = [each.name for each in parts(form) if isinstance(each, Entity)]
        exist = all(key(name) in base.relations for name in relations_of(form))
        if exist and relations_of(form) and all(name in base for name in entities):
            with suppress(FormError), step("logic", "execute", form=str(form)) as outputs:
                outputs["answers"] = answers = base.execute(form)
                if answers:
                    yield Executed(logical_form=str(form), answers=answers)
