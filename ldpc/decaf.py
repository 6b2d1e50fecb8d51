"""DecAF (Yu et al. 2023): answers a question from a knowledge base in two ways, and joins them."""

from typing import TYPE_CHECKING

from pydantic import BaseModel

from ldpc.case import MAX_QUESTION, checked_text
from ldpc.errors import ReplyError
from ldpc.models.setup import Models, Setup
from ldpc.records.base import KnowledgeBase
from ldpc.records.execution import Executed, executed
from ldpc.records.names import key
from ldpc.records.neighbourhood import Neighbourhood
from ldpc.records.ranking import by_votes, combined
from ldpc.records.types import are_of_one_type
from ldpc.settings import Config
from ldpc.signatures.reader import ANSWER, FORM
from ldpc.stages.programs import Program
from ldpc.stages.reader import NONE, Reader, reader_inputs
from ldpc.steps import step
from ldpc.variant import Variant


class Answers(BaseModel):
    answers: list[str] = []
    """The best answer comes first."""
    logical_form: str | None = None
    verified: bool = False
    """Whether the answers came from running `logical_form`, and not from the LM alone."""
    executed: list[Executed] = []
    direct: list[list[str]] = []
    passages: list[str] = []


class DecAF(Program):
    def __init__(
        self, *, lm: Models = None, config: Config = None, variant: Variant | None = None
    ) -> None:
        super().__init__(Setup.of(config, variant=variant, lm=lm))
        self.reader = Reader(self.setup)

    def forward(self, base: KnowledgeBase, question: str) -> Answers:
        question = checked_text("question", question, MAX_QUESTION)
        with step("program", "DecAF", question=question) as outputs:
            if not (near := Neighbourhood.of(base, question, self.setup.embedder)).passages:
                return Answers()
            forms, replies = self._read(near, question, FORM), self._read(near, question, ANSWER)
            if not (forms or replies):
                raise ReplyError("No reply of the reader could be used. Try a stronger model.")
            direct = list(filter(None, (named(near, each) for each in replies)))
            run = [
                each for each in executed(base, forms) if _is_plausible(each, base, near, direct)
            ]
            result = self._joined(run, direct)
            outputs["answers"] = result = result.model_copy(update={"passages": near.passages})
        return result

    if TYPE_CHECKING:
        __call__ = forward  # type: ignore[assignment]

    def _read(self, near: Neighbourhood, question: str, wanted: str) -> list[str]:
        if wanted == FORM and not near.forms:
            return []
        return by_votes(self.reader(**reader_inputs(near, question, wanted)).replies)

    def _joined(self, run: list[Executed], direct: list[list[str]]) -> Answers:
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


def _is_plausible(
    run: Executed, base: KnowledgeBase, near: Neighbourhood, direct: list[list[str]]
) -> bool:
    """Say whether a form's answers are of the type that was asked for, as direct answers show it.

    A form that only leads back to what the question named needs the best direct answer's support.
    """
    if direct and not any(are_of_one_type(base, run.answers[0], d[0], near.names) for d in direct):
        return False
    return not {*near.named}.difference(*direct[:1]).issuperset(run.answers)


def named(near: Neighbourhood, reply: str) -> list[str]:
    """Split a direct answer into names, spelt as in the knowledge base."""
    spelt = {key(name): name for name in near.names}
    given = (each.strip() for each in reply.split("|"))
    return list(dict.fromkeys(spelt.get(key(n), n) for n in given if n and n.lower() != NONE))
