"""DecAF's reader: from the same passages, it gives logical forms and direct answers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import dspy

from ldpc.errors import ReplyError
from ldpc.logic.forms import Form, FormError, Join, Operation, parse_form, written
from ldpc.models.gbnf import alternatives, literal
from ldpc.records.base import opened
from ldpc.records.candidates import propose
from ldpc.records.neighbourhood import Neighbourhood
from ldpc.signatures.reader import FORM, LOOK_UP, LOOKUP, READ, Read
from ldpc.stages.stage import Stage

NONE = "none"
_MOST_NAMES = 5


class Reader(Stage):
    name = "reader"
    signature = Read
    demos = READ
    temperature = 0.5

    def forward(self, passages: str, question: str, wanted: str, grammar: str) -> dspy.Prediction:
        """Sample several `replies`, leaving out any that can't be read."""
        inputs = {"passages": passages, "question": question, "wanted": wanted}
        read, replies = _form if wanted == FORM else _first_line, []
        with suppress(ReplyError):
            replies = self.sample(inputs, self.setup.settings.samples, grammar=grammar, check=read)
        return dspy.Prediction(replies=list(map(read, replies)))


class LookupChooser(Stage):
    name = "reader.lookup"
    signature = Read
    demos = LOOK_UP

    def propose(self, conditions: Mapping[str, str]) -> dict[str, Form]:
        """Propose, for each condition that the records can answer, the lookup that does so."""
        relations = opened(Path(self.setup.settings.records or "")).relations.values()
        embedder = self.setup.embedder
        forms = self.map(
            lambda q: propose(q, relations, self._choose, embedder), conditions.values()
        )
        return {id: form for id, form in zip(conditions, forms, strict=True) if form}

    def _choose(self, columns: str, condition: str, forms: Sequence[Form]) -> Form | None:
        named = {str(form): form for form in forms}
        inputs = {"passages": columns, "question": condition, "wanted": LOOKUP}
        reply = self.ask(inputs, grammar=f"root ::= {alternatives([NONE, *named])}", check=_form)
        return named.get(_form(reply))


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


def _first_line(reply: dspy.Prediction) -> str:
    return str(reply.reply.strip().partition("\n")[0].strip("` "))


def _form(reply: dspy.Prediction) -> str:
    try:
        return str(parse_form(_first_line(reply)))
    except FormError as error:
        raise ReplyError(f"The reply is no logical form: {reply.reply[:200]!r}.") from error
