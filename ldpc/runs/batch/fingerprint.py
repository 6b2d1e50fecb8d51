"""Hashes everything that could change a decision, so that a journal never gives a stale one."""

import inspect
import os
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, Self

from ldpc.case import Case
from ldpc.digest import digest
from ldpc.files.reading import file_digest
from ldpc.models.checkpoint import Checkpoint
from ldpc.models.setup import Setup
from ldpc.rules.rule import ALL_TIME, Rule
from ldpc.settings import DECIDING

PACKAGE = Path(__file__).parents[2]

_policy_digest = lru_cache(maxsize=64)(digest)


class Fingerprint(NamedTuple):
    undated: str
    dated: str
    """This one also covers the date. It is for cases whose facts might give an age or duration."""
    is_dated: bool = False
    """Whether the rule itself depends on the date."""

    @classmethod
    def of(cls, setup: Setup, logic: object) -> Self:
        """Fingerprint a setup. `logic` is a JSON-like value that identifies the rule or stages."""
        settings = setup.settings
        models = [_revision(settings.nli), _revision(settings.embedder)]
        records = settings.records and file_digest(settings.records)
        answerers = [each if isinstance(each, str) else _source(each) for each in setup.answerers]
        deciding = settings.model_dump(include=DECIDING)
        undated = digest(code_digest(), logic, models, records, answerers, deciding)
        rule = logic[0] if isinstance(logic, list) and logic else None
        is_dated = isinstance(rule, Rule) and bool(rule.written or rule.in_force != ALL_TIME)
        return cls(undated[:16], digest(undated, settings.as_of or date.today())[:16], is_dated)

    def key(self, case: Case) -> str:
        has_facts = case.scenario or case.subject or case.cells or case.stated or case.replies
        scope = self.dated if has_facts or self.is_dated else self.undated
        return scope + digest(vars(case) | {"policy": _policy_digest(case.policy)})[:48]


def _revision(model: str) -> str:
    # A hub model stays at the revision first downloaded; a folder's can be trained again.
    return Checkpoint.find(model).revision if Path(model).expanduser().is_dir() else model


def _source(answerer: object) -> list[object]:
    """Identify a user's own answerer by its file's digest, so that an edit redoes the rows."""
    file = getattr(inspect.getmodule(answerer), "__file__", None)
    return [getattr(answerer, "__qualname__", None), file and file_digest(Path(file))]


@cache
def code_digest() -> str:
    """Hash LDPC's source code, with the same result whether or not its folders are symlinks."""
    walked = os.walk(PACKAGE, followlinks=True)
    files = sorted(file for folder, _, _ in walked for file in Path(folder).glob("*.py"))
    return digest([file.read_text(encoding="utf-8") for file in files])[:12]
