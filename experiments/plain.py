"""The paper's algorithm as one would first write it: stock DSPy on transformers, row by row."""

from typing import Any

import dspy
from dspy.lm15 import Message, Request, Response, Usage
from dspy.utils.exceptions import AdapterParseError
from transformers import pipeline

from ldpc.core.case import Case
from ldpc.core.decision import VERDICTS, Verdict
from ldpc.core.logic import FormulaError, Truth, evaluate, parse, vote
from ldpc.drafting.relevance import similarity
from ldpc.models.embedding import Embedder
from ldpc.models.lm.engine import chat
from ldpc.signatures import demos
from ldpc.signatures.decompose import Decompose
from ldpc.signatures.filter import Filter
from ldpc.signatures.formulate import Formulate
from ldpc.text.statement import statement

_VALUES = {"entailment": Truth.TRUE, "contradiction": Truth.FALSE, "neutral": Truth.MAYBE}


class Transformers:
    def __init__(self, model: str) -> None:
        self.generate = pipeline("text-generation", model, dtype="float32")

    def complete(self, request: Request) -> Response:
        template = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        prompt = self.generate.tokenizer.apply_chat_template(chat(request), **template)
        warm = {"temperature": request.config.temperature} if request.config.temperature else {}
        (reply,) = self.generate(
            prompt, max_new_tokens=300, do_sample=bool(warm), return_full_text=False, **warm
        )
        return Response(
            None, request.model, Message.assistant(reply["generated_text"]), "stop", Usage()
        )


class PlainLDPC(dspy.Module):
    def __init__(self, model: str, nli: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.nli = pipeline("text-classification", nli, dtype="float32")
        self.decompose: Any = dspy.Predict(Decompose, temperature=0)
        self.filter: Any = dspy.Predict(Filter, temperature=0)
        self.formulate: Any = dspy.Predict(Formulate, temperature=0.3, n=3)
        self.decompose.demos, self.filter.demos = [*demos.DECOMPOSE], [*demos.FILTER]
        self.formulate.demos = [*demos.FORMULATE]
        self.set_lm(dspy.LM(model, engine=Transformers(model), cache=False))  # type: ignore[no-untyped-call]

    def forward(self, case: Case) -> Verdict | None:
        """Decide a case, or return None if an LM reply could not be parsed."""
        try:
            return self.decide(case)
        except (AdapterParseError, FormulaError):
            return None

    def decide(self, case: Case) -> Verdict:
        if similarity(case.policy, case.question, 0, Embedder()) < 0.25:
            return Verdict.IRRELEVANT
        topic, asked = {"policy": case.policy, "question": case.question}, list(case.asked)
        new = self.decompose(**topic, already_asked=asked).conditions[len(asked) :]
        if len(asked + new) >= 5:
            new = [q for q in new if self.filter(**topic, already_asked=asked, candidate=q).matters]
        samples = self.formulate(**topic, conditions=asked + new).completions.formula
        values = [turn.answer.truth for turn in case.history] + [self.read(case, q) for q in new]
        known = {f"Q{index}": value for index, value in enumerate(values)}
        return VERDICTS[evaluate(vote(list(map(parse, samples))).winner, known)]

    def read(self, case: Case, question: str) -> Truth:
        if not case.scenario:
            return Truth.MAYBE
        found = self.nli({"text": case.scenario, "text_pair": statement(question)})
        return _VALUES[found["label"].lower()]
