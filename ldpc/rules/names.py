"""Reads the names in a rule file, each of which must be new and plain."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import yaml

from ldpc.case import is_id, wording
from ldpc.logic.parser import NAME, canonical
from ldpc.rules.document import Document, line_of

MAX_NAMES = 100
RESERVED = (
    *("id", "utterance_id", "policy", "snippet", "question", "scenario", "history", "subject"),
    *("verdict", "follow_up"),
)
"""These head other columns in a file of cases, so no condition or fact can be called by them."""
_OF_THE_LANGUAGE = ("as_of", "today", "true", "false", "yes", "no")


@dataclass
class Named(Document):
    format: int = 1
    lines: dict[str, int] = field(default_factory=dict)
    """The line number of each of the file's own names."""
    wordings: dict[str, str] = field(default_factory=dict)
    """By each question's wording, the id of the fact or condition that asks it."""

    def require_format(self, least: int, node: yaml.Node, what: str) -> bool:
        if self.format < least:
            self.fault(node, f"{what} needs `format: {least}`. Change the file's format.")
        return self.format >= least

    def named(self, node: yaml.Node, what: str) -> dict[str, yaml.Node] | None:
        """Read the conditions, facts, values or amounts by their ids, unless there are too many."""
        nodes = {canonical(id): each for id, each in self.mapping(node, f"the {what}").items()}
        if len(nodes) > MAX_NAMES:
            self.fault(node, f"There are over {MAX_NAMES} {what}. Split the rule.")
            return None
        for id, each in nodes.items():
            if self.format == 1 and not (is_id(id) or what == "facts"):
                self.fault(
                    each, f"Rename {id}: without `format: 2`, conditions are Q0, Q1 and so on."
                )
            elif id in RESERVED or id in self.lines or (self.format > 2 and id in _OF_THE_LANGUAGE):
                self.fault(each, f"Rename {id}, since that name is taken.")
            elif not re.fullmatch(NAME, id.lower()):
                self.fault(each, f"Rename {id}: use letters, digits and _, as in low_income.")
            self.lines[id] = line_of(each)
        return nodes

    def note_questions(self, questions: Mapping[str, str]) -> str:
        """Note questions by their ids. Return a fault if an answer could belong to two of them."""
        first = {id: self.wordings.setdefault(wording(q), id) for id, q in questions.items() if q}
        return " ".join(
            f"{id} repeats the question of {other}. Use that one, or reword this."
            for id, other in first.items()
            if other != id
        )

    def require_new(self, questions: Mapping[str, str], node: yaml.Node) -> None:
        if fault := self.note_questions(questions):
            self.fault(node, fault)
