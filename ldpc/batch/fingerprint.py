"""Names everything that could change a decision, so that a journal never gives a stale one."""

import os
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, Self

import ldpc
from ldpc.case import Case
from ldpc.checkpoint import Checkpoint
from ldpc.files import file_digest
from ldpc.settings import DECIDING, Settings
from ldpc.storage import digest

_policy_digest = lru_cache(maxsize=64)(digest)


class Fingerprint(NamedTuple):
    undated: str
    dated: str
    """For cases with facts from which an age or a duration might be worked out."""

    @classmethod
    def of(cls, settings: Settings, logic: object) -> Self:
        # A hub model stays at the revision first downloaded; a folder's can be trained again.
        is_folder = Path(settings.nli).expanduser().is_dir()
        nli = Checkpoint.find(settings.nli).revision if is_folder else settings.nli
        records = settings.records and file_digest(settings.records)
        undated = digest(code_digest(), logic, nli, records, settings.model_dump(include=DECIDING))
        return cls(undated[:16], digest(undated, settings.as_of or date.today())[:16])

    def key(self, case: Case) -> str:
        scope = self.dated if case.scenario or case.subject or case.cells else self.undated
        return scope + digest(vars(case) | {"policy": _policy_digest(case.policy)})[:48]


@cache
def code_digest() -> str:
    """Names this version of the code, whether its folders are links, as in a clone, or not."""
    walked = os.walk(Path(ldpc.__file__).parent, followlinks=True)
    files = sorted(file for folder, _, _ in walked for file in Path(folder).glob("*.py"))
    return digest([file.read_text(encoding="utf-8") for file in files])[:12]
