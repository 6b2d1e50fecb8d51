"""Lets tracking watch the program's steps, without the program knowing of it."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypeVar

T = TypeVar("T")
Kind: TypeAlias = Literal["row", "program", "stage", "answerer", "logic"]


@dataclass
class Step:
    kind: Kind
    name: str
    inputs: dict[str, Any]
    outputs: dict[str, Any] = field(default_factory=dict)
    """The step fills these in before it ends."""
    children: "list[Step]" = field(default_factory=list)
    started: int = 0
    ended: int = 0
    """The times are in nanoseconds since 1970."""
    error: str = ""

    def walk(self) -> "Iterator[Step]":
        yield self
        for child in self.children:
            yield from child.walk()


Watcher: TypeAlias = Callable[[Step], AbstractContextManager[object]]

# The whole process shares this list, since a batch's steps run in threads.
_watchers: list[Watcher] = []
_current: ContextVar[Step | None] = ContextVar("step", default=None)


@contextmanager
def step(kind: Kind, name: str, **inputs: object) -> Iterator[dict[str, Any]]:
    """Report a step to the watchers, and yield a dict for its outputs."""
    current = Step(kind, name, inputs)
    if not _watchers:
        yield current.outputs
        return
    if parent := _current.get():
        parent.children.append(current)
    with ExitStack() as stack:
        for watcher in _watchers:
            stack.enter_context(watcher(current))
        token, current.started = _current.set(current), time.time_ns()
        try:
            yield current.outputs
        except Exception as error:
            current.error = str(error)
            raise
        finally:
            current.ended = time.time_ns()
            _current.reset(token)


def is_watched() -> bool:
    return bool(_watchers)


def is_within_a_step() -> bool:
    return _current.get() is not None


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
