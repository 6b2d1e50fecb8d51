"""The rules and the handbook that a server decides by, read again whenever they change."""

import logging
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from ldpc.documents.reading import is_document, read_policy
from ldpc.errors import InputError, SetupError
from ldpc.files.reading import Stamps, read_text, stamps_of
from ldpc.rules.loading import sound_rule
from ldpc.rules.reading import RuleFile, is_rule_file

T = TypeVar("T")

logger = logging.getLogger(__name__)


class ServedFile(NamedTuple):
    text: str
    file: RuleFile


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
        self._rule = lru_cache(1024)(lambda stamps: _or_fault(_read_rule, stamps))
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

    def rules(self) -> dict[str, ServedFile]:
        """The sound rule files, each by its file name up to the first dot."""
        return {name: each for name, each in self._rules().items() if isinstance(each, ServedFile)}

    def rule(self, name: str) -> ServedFile | None:
        stamps = self._rule_stamps().get(name)
        return _raising(self._rule(stamps)) if stamps else None

    def handbook(self) -> str:
        """The policies for requests that bring none."""
        return _raising(self._current_handbook())

    @property
    def has_handbook(self) -> bool:
        return bool(self._documents())

    def _rules(self) -> dict[str, ServedFile | SetupError]:
        return {name: self._rule(stamps) for name, stamps in self._rule_stamps().items()}

    def _rule_stamps(self) -> Mapping[str, Stamps]:
        by_name: dict[str, Stamps] = {}
        for file in filter(is_rule_file, (f for path in self._of_rules for f in _files(path, "*"))):
            if name := file.name.partition(".")[0]:  # An editor's hidden copy has no name.
                by_name[name] = by_name.get(name, ()) + stamps_of([file])
        return {name: stamps for name, stamps in by_name.items() if stamps}

    def _current_handbook(self) -> str | SetupError:
        return self._handbook(stamps_of(self._documents()))

    def _read_handbook(self, stamps: Stamps) -> str:
        return read_policy(self._policy) if self._policy and stamps else ""

    def _documents(self) -> list[Path]:
        files = _files(self._policy, "**/*") if self._policy else []
        return [
            each for each in files if is_document(each) or (each == self._policy and each.exists())
        ]


def _files(path: Path, pattern: str) -> list[Path]:
    return sorted(path.glob(pattern)) if path.is_dir() else [path]


def _read_rule(stamps: Stamps) -> ServedFile:
    first, *others = (path for path, *_ in stamps)
    if others:
        raise InputError(f"{first} and {others[0].name} give one name to two rules. Rename one.")
    return ServedFile(text := read_text(first), sound_rule(text, str(first)))


def _or_fault(read: Callable[[Stamps], T], stamps: Stamps) -> T | SetupError:
    try:
        return read(stamps)
    except InputError as error:
        logger.warning("This is not served until it is mended: %s", error)
        return SetupError(str(error))


def _raising(outcome: T | SetupError) -> T:
    if isinstance(outcome, SetupError):
        raise SetupError(*outcome.args)
    return outcome
