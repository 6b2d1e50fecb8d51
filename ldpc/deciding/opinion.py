"""Checks a drafted rule's verdict against a language model's own reading of the policy.

The model's opinion can hold a verdict back, or add a warning. It never gives a verdict itself.
"""

from dataclasses import replace

from ldpc.core.case import Answer, Case, Turn
from ldpc.core.decision import Decision, Verdict
from ldpc.core.errors import ModelError
from ldpc.deciding.answerers.scenario import ScenarioAnswerer


def with_second_opinion(decision: Decision, case: Case, reader: ScenarioAnswerer) -> Decision:
    if decision.verdict is Verdict.ASK:
        return decision
    try:
        opinion = reader.opinion(replace(case, history=_certain(decision)))
    except ModelError as error:
        if decision.unconfirmed:
            raise
        return _warned(decision, f"The verdict could not be checked against the policy. {error}")
    if opinion in (decision.verdict, None):
        return decision
    disputed = _warned(
        decision,
        f"The drafted rule gives {decision.verdict}, and the language model, reading the policy "
        f"itself, gives {opinion}. Have a person check the rule.",
    )
    return _held_back(disputed) if decision.unconfirmed else disputed


def _certain(decision: Decision) -> tuple[Turn, ...]:
    """Put the answers and records into words, since a history may name conditions by id."""
    known = (each for each in decision.conditions if each.source in ("history", "records"))
    return tuple(Turn(each.question, Answer(each.answer)) for each in known)


def _warned(decision: Decision, warning: str) -> Decision:
    return decision.model_copy(update={"warnings": (warning, *decision.warnings)})


def _held_back(decision: Decision) -> Decision:
    """Turn a yes or a no into a question about the first reading that it rests on."""
    return decision.model_copy(
        update={
            "verdict": Verdict.ASK,
            "follow_up": decision.questions[decision.unconfirmed[0]].question,
            "missing": decision.unconfirmed,
            "supported": False,
            **dict.fromkeys(["because", "obstacles", "unconfirmed"], ()),
        }
    )
