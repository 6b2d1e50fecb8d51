"""Proposes, for each condition of a draft, a lookup that answers it from the records."""

from collections.abc import Mapping
from pathlib import Path

import dspy

from ldpc.core.logic.forms import Form
from ldpc.models.setup import Setup
from ldpc.records.base import opened
from ldpc.records.candidates import propose
from ldpc.stages.reader import Reader


class LookupProposer(dspy.Module):
    def __init__(self, setup: Setup, records: Path) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.reader = Reader(setup)
        self._records, self._embedder = records, setup.embedder

    def forward(self, conditions: Mapping[str, str]) -> dict[str, Form]:
        relations = opened(self._records).relations.values()
        forms = {
            id: propose(question, relations, self.reader.lookup, self._embedder)
            for id, question in conditions.items()
        }
        return {id: form for id, form in forms.items() if form}
