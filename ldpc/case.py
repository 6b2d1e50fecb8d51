"""A case: a question about a policy, and what is known of the person who asks it."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Protocol, Self

from ldpc.digest import digest
from ldpc.errors import InputError
from ldpc.histories import MAX_HISTORY, parts_of
from ldpc.logic import Truth
from ldpc.messages import Reply

MAX_POLICY = 5_000_000
MAX_SCENARIO = 50_000
MAX_QUESTION = 2_000
MAX_LIST = 500_000
MAX_VALUE = 300


class Answer(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"
    """The person was asked, and can't say."""

    @property
    def truth(self) -> Truth:
        return _TRUTHS[self]


_TRUTHS = {Answer.YES: Truth.TRUE, Answer.NO: Truth.FALSE, Answer.UNKNOWN: Truth.MAYBE}

_SPELLINGS = {
    **dict.fromkeys(["yes", "y", "true", "1", "1.0"], Answer.YES),
    **dict.fromkeys(["no", "n", "false", "0", "0.0"], Answer.NO),
}
_UNKNOWN = re.compile(
    r"[-–—?]+|n[/. ]?a|nan|null|tb[acd]|unknown|unsure|missing|pending|(i )?don'?t know"
    r"|un(clear|confirmed|disclosed|recorded|specified)|no (data|info|information|answer|response)"
    r"|not (yet )?(known|recorded|stated|given|provided|specified|disclosed|sure|asked|available)"
    r"|to be (advised|confirmed|decided|determined)|prefer(s|red)? not to (say|answer)"
)
"""What people write for a value that is missing."""


class Turn(NamedTuple):
    question: str
    answer: Answer


class Cell(NamedTuple):
    """A cell of the case's own row, which a rule looks up."""

    column: str
    text: str
    day_first: bool | None = None
    single: bool = True
    fact: str = ""
    """The fact that it gives, if it is not for a lookup."""


class FactNames(Protocol):
    def fact_named(self, name: str) -> str | None: ...
    def names_resting_on(self, fact: str) -> Collection[str]: ...
    def fault_of(self, name: str, answer: object) -> str: ...


@dataclass(frozen=True)
class Case:
    policy: str
    question: str
    scenario: str = ""
    history: tuple[Turn, ...] = ()
    subject: str = ""
    """The person's name in the records."""
    cells: tuple[Cell, ...] = ()
    stated: tuple[tuple[str, str], ...] = ()
    """The person's answers about a rule's facts: each fact's id, and the text that they gave."""
    as_of: date | None = None
    """The date of the decision, if it is not that of the settings."""
    replies: tuple[Reply, ...] = ()
    """What the person wrote in a conversation."""
    correctable: frozenset[str] = frozenset()
    """The questions that were answered before some of those replies, which may correct them."""

    @classmethod
    def of(
        cls,
        policy: object,
        question: object,
        scenario: object = "",
        history: object = (),
        subject: object = "",
        as_of: object = None,
        *,
        facts: "FactNames | None" = None,
    ) -> Self:
        """Check and tidy a case as a user gave it. With `facts`, the history may state those."""
        turns: list[Turn] = []
        stated: list[tuple[str, str]] = []
        latest: dict[str, str] = {}
        pairs, replies = parts_of(history, has_facts=bool(facts))
        checked_text("conversation", "".join(map(str, replies)), MAX_SCENARIO, required=False)
        for number, (given, answer) in enumerate(pairs, start=1):
            asked = _line(f"question of history entry {number}", given)
            if facts and (id := facts.fact_named(asked)):
                text = as_value(f"answer to {asked!r}", answer)
                if latest.setdefault(id, text) != text:  # Answers that rested on it have lapsed.
                    lapsed, latest[id] = facts.names_resting_on(id), text
                    turns = [each for each in turns if wording(each.question) not in lapsed]
                stated.append((id, text))
            elif facts and not as_answer(answer):
                raise InputError(facts.fault_of(asked, answer))
            else:
                turns.append(Turn(asked, read_answer(asked, answer)))
        if len(turns) > MAX_HISTORY:
            raise InputError(f"The history has over {MAX_HISTORY} answers. Keep those that matter.")
        return cls(
            policy=checked_text("policy", policy, MAX_POLICY),
            question=_line("question", question),
            scenario=checked_text("scenario", scenario, MAX_SCENARIO, required=False),
            history=tuple(turns),
            stated=tuple(stated),
            replies=replies,
            as_of=read_day(as_of),
            subject=checked_text("subject", str(subject or ""), MAX_QUESTION, required=False),
        )

    def with_cells(self, cells: tuple[Cell, ...]) -> Self:
        """This is `dataclasses.replace`, at a fifth of its cost for each row of a batch."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), cells=cells)
        return twin

    @property
    def topic(self) -> tuple[str, str, tuple[str, ...]]:
        """The parts of the case that its rule may depend on."""
        return self.policy, self.question, self.asked

    @property
    def digest(self) -> str:
        return case_digest(self.policy, self.scenario, self.history)

    @property
    def asked(self) -> tuple[str, ...]:
        """The history's questions, each once, in the order they were first asked."""
        first: dict[str, str] = {}
        for turn in self.history:
            first.setdefault(wording(turn.question), turn.question)
        return tuple(first.values())


def is_id(question: str) -> bool:
    """Say whether a question is a condition's id, such as `Q0`."""
    return bool(re.fullmatch("[Qq][0-9]+", question))


def as_answer(text: object) -> Answer | None:
    said = str(text).strip().rstrip(".").casefold().replace("’", "'").replace("_", " ")
    return _SPELLINGS.get(said) or (Answer.UNKNOWN if _UNKNOWN.fullmatch(said) else None)


def as_value(name: str, value: object) -> str:
    """Write a fact's value as text, and a list as JSON."""
    if isinstance(value, list | tuple | set | frozenset):
        value = json.dumps(list(value), default=str, ensure_ascii=False)
    text = "unknown" if value is None else str(value)
    return _line(name, text, MAX_LIST if text.startswith("[") else MAX_VALUE)


def read_day(day: object) -> date | None:
    try:
        return datetime.fromisoformat(str(day).strip()).date() if day else None
    except ValueError as error:
        raise InputError(f"`as_of` is {str(day)[:40]!r}. Write it like 2026-03-25.") from error


def read_answer(question: str, answer: object) -> Answer:
    if (known := as_answer(answer)) is None:
        raise InputError(f"The answer to {question!r} is {answer!r}. Use yes, no or unknown.")
    return known


@lru_cache(maxsize=4096)
def wording(question: str) -> str:
    """Normalise a question's case, spacing and final punctuation, so that it can be compared."""
    return " ".join(question.casefold().replace("’", "'").replace("<", "< ").split()).rstrip("?. ")


def policy_digest(policy: str) -> str:
    """Hash a policy, ignoring letter case and spacing."""
    return digest(wording(policy))[:16]


def case_digest(policy: str, scenario: str, history: Sequence[Turn] = ()) -> str:
    """Hash a case by its scenario or, if it has none, by its history."""
    return digest(policy_digest(policy), wording(scenario) or history)[:16]


def checked_text(name: str, value: object, limit: int, *, required: bool = True) -> str:
    if not isinstance(value, str | None):
        raise InputError(f"The {name} must be text, not {type(value).__name__}.")
    text = (value or "").replace("\r\n", "\n").strip()
    if required and not text:
        raise InputError(f"The {name} is empty. Give its text.")
    if len(text) > limit:
        raise InputError(
            f"The {name} has {len(text):,} characters and the limit is {limit:,}. "
            "Keep the part that matters."
        )
    if re.search("[\ud800-\udfff]", text):
        raise InputError(f"The {name} is not valid Unicode. Give it as UTF-8.")
    return text


def _line(name: str, value: object, limit: int = MAX_QUESTION) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f]+", " ", checked_text(name, value, limit))
