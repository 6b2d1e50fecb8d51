"""The rules and the handbook that a server decides by, read again whenever they change."""

import logging
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import TypeVar

from cachetools import LRUCache

from ldpc.documents.reading import is_document, read_policy
from ldpc.errors import InputError, SetupError
from ldpc.files.reading import Stamps, read_text, stamps_of
from ldpc.rules.imports import is_shared_facts
from ldpc.rules.loading import load_rule
from ldpc.rules.notes import DRAFTED
from ldpc.rules.reading import RuleFile, is_rule_file
from ldpc.rules.sets import RuleSet

S = TypeVar("S")
T = TypeVar("T")

logger = logging.getLogger(__name__)


class UnknownRuleError(InputError):
    def __init__(self, name: str) -> None:
        super().__init__(f"No rule is called {name!r}. List the rules, and use one of their names.")


class Library:
    """A file that is broken fails only the requests that need it."""

    def __init__(self, *paths: Path) -> None:
        """A folder with a rule file serves only its rules. Any other path is the handbook."""
        self._paths = paths
        self._of_rules = [each for each in paths if any(map(is_rule_file, _files(each, "*")))]
        others = [each for each in paths if each not in self._of_rules]
        if others[1:]:
            raise InputError(f"{others[0]} and {others[1]} are two handbooks. Serve one.")
        self._policy = next(iter(others), None)
        self._read = lru_cache(1024)(lambda stamps, _: _or_fault(_read_rule, stamps))
        self._sets: LRUCache[object, RuleSet] = LRUCache(64)
        self._lock = Lock()
        self._handbook = lru_cache(1)(lambda stamps: _or_fault(self._read_handbook, stamps))

    def require_something(self) -> None:
        """Refuse to start if nothing that the path holds can be served."""
        found = [*self._rules().values(), self._current_handbook()]
        faults = [each for each in found if isinstance(each, SetupError)]
        if self._paths and all(each in faults for each in filter(None, found)):
            empty = InputError(
                f"{self._paths[0]} holds no rule file and no policy. Check the path."
            )
            raise faults[0] if faults else empty

    def require_whole(self) -> None:
        """Refuse to start unless there are rules, and every one is sound."""
        if not [_raising(each) for each in self._rules().values()]:
            raise InputError(f"{self._paths[0]} holds no rule file. Check the path.")

    def rules(self, *, reviewed: bool = False) -> dict[str, RuleFile]:
        """The sound rule files, each by its file name up to the first dot."""
        sound = ((n, each) for n, each in self._rules().items() if isinstance(each, RuleFile))
        return {name: each for name, each in sound if each.rule.is_reviewed or not reviewed}

    def rule(self, name: str) -> RuleFile | None:
        stamps = self._rule_stamps().get(name)
        return _raising(self._rule(stamps, _stamps_beside)) if stamps else None

    def ruleset(self, names: Collection[str] | None, *, reviewed: bool = False) -> RuleSet:
        """Join some rules, or all. A broken one is an error, since a screening would miss it."""
        every = self._rules()
        if reviewed:  # A draft is no concern of the public's, even a broken one.
            drafts = {name for name, stamps in self._rule_stamps().items() if _is_draft(stamps[0])}
            every = {name: each for name, each in every.items() if name not in drafts}
        files = {n: _raising(each) for n, each in every.items() if names is None or n in names}
        files = {n: each for n, each in files.items() if each.rule.is_reviewed or not reviewed}
        if absent := {*(names or ())} - files.keys():
            raise UnknownRuleError(min(absent))
        if not files:
            raise InputError("There is no rule to screen by. Name one.")
        key = tuple((name, id(each)) for name, each in files.items())  # The set keeps each alive.
        with self._lock:
            if key not in self._sets:
                self._sets[key] = _raising(_or_fault(RuleSet, files))
            return self._sets[key]

    def handbook(self) -> str:
        """The policies for requests that bring none."""
        return _raising(self._current_handbook())

    @property
    def has_handbook(self) -> bool:
        return bool(self._documents())

    def _rules(self) -> dict[str, RuleFile | SetupError]:
        beside = cache(_stamps_beside)
        return {name: self._rule(stamps, beside) for name, stamps in self._rule_stamps().items()}

    def _rule_stamps(self) -> Mapping[str, Stamps]:
        by_name: dict[str, Stamps] = {}
        for file in filter(is_rule_file, (f for path in self._of_rules for f in _files(path, "*"))):
            if name := file.name.partition(".")[0]:  # An editor's hidden copy has no name.
                by_name[name] = by_name.get(name, ()) + stamps_of([file])
        shared = {name for name, stamps in by_name.items() if stamps and _is_shared(stamps[0])}
        return {name: stamps for name, stamps in by_name.items() if stamps and name not in shared}

    def _rule(self, stamps: Stamps, beside: Callable[[Path], Stamps]) -> RuleFile | SetupError:
        """Read a rule again if it has changed, or if any file that it could take from has."""
        return self._read(stamps, beside(stamps[0][0].parent))

    def _current_handbook(self) -> str | SetupError:
        return self._handbook(stamps_of(self._documents()))

    def _read_handbook(self, stamps: Stamps) -> str:
        return read_policy(self._policy) if self._policy and stamps else ""

    def _documents(self) -> list[Path]:
        files = _files(self._policy, "**/*") if self._policy else []
        return [
            each for each in files if is_document(each) or (each == self._policy and each.exists())
        ]


def _stamps_beside(folder: Path) -> Stamps:
    return stamps_of(filter(is_rule_file, _files(folder, "*")))


def _files(path: Path, pattern: str) -> list[Path]:
    return sorted(path.glob(pattern)) if path.is_dir() else [path]


@lru_cache(maxsize=1024)
def _is_shared(stamp: tuple[Path, int, int, int]) -> bool:
    with suppress(InputError):
        return is_shared_facts(read_text(stamp[0]))
    return False


@lru_cache(maxsize=1024)
def _is_draft(stamp: tuple[Path, int, int, int]) -> bool:
    with suppress(InputError):
        return read_text(stamp[0]).startswith(DRAFTED)
    return False


def _read_rule(stamps: Stamps) -> RuleFile:
    first, *others = (path for path, *_ in stamps)
    if others:
        raise InputError(f"{first} and {others[0].name} give one name to two rules. Rename one.")
    return load_rule(first)


def _or_fault(read: Callable[[S], T], source: S) -> T | SetupError:
    try:
        return read(source)
    except InputError as error:
        logger.warning("This is not served until it is mended: %s", error)
        return SetupError(str(error))


def _raising(outcome: T | SetupError) -> T:
    if isinstance(outcome, SetupError):
        raise SetupError(*outcome.args)
    return outcome
