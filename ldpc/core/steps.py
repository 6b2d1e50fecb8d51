"""Lets tracking watch the program's steps, without the program knowing of it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypeVar

T = TypeVar("T")
Kind: TypeAlias = Literal["program", "stage", "answerer", "logic"]


@dataclass
class Step:
    kind: Kind
    name: str
    inputs: dict[str, Any]
    outputs: dict[str, Any] = field(default_factory=dict)
    """The step fills these in before it ends."""


Watcher: TypeAlias = Callable[[Step], AbstractContextManager[object]]

# The whole process shares this list, since a batch's steps run in threads.
_watchers: list[Watcher] = []


@contextmanager
def step(kind: Kind, name: str, **inputs: object) -> Iterator[dict[str, Any]]:
    """Report a step to the watchers, and yield a dict for its outputs."""
    current = Step(kind, name, inputs)
    with ExitStack() as stack:
        for watcher in _watchers:
            stack.enter_context(watcher(current))
        yield current.outputs


@contextmanager
def deciding(name: str, case: object) -> Iterator[Callable[[T], T]]:
    """Mark the step that decides a case. Yield a function that records the decision."""
    with step("program", name, **vars(case)) as outputs:
        yield lambda decision: outputs.setdefault("decision", decision)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    _watchers.append(watcher)
    try:
        yield
    finally:
        _watchers.remove(watcher)
