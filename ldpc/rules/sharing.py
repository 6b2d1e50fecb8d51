"""A file of shared facts, which grows as a folder of policies is drafted over it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Self

from ldpc.errors import InputError
from ldpc.files.atomic import replacing
from ldpc.files.reading import read_text
from ldpc.rules.imports import read_shared
from ldpc.rules.notes import Notes
from ldpc.rules.reading import RuleFile
from ldpc.rules.writing import fields_of, written


class SharedFacts(NamedTuple):
    name: str = "facts.yaml"
    text: str = ""

    @classmethod
    def at(cls, path: Path, *, may_be_new: bool = False) -> Self:
        if may_be_new and not path.exists():
            return cls(path.name)
        read_shared(text := read_text(path), str(path))
        return cls(path.name, text)

    def taking_from(self, file: RuleFile) -> tuple[RuleFile, Self]:
        """Move a draft's own facts into this file. A draft with a fault keeps them."""
        fields = fields_of(file.text) if file.text and not file.rule.doubts else {}
        if not (own := fields.pop("facts", None)):
            return file, self
        shared = fields_of(self.text) if self.text else {}
        facts = shared.setdefault("facts", {})
        for id, fact in own.items():
            if facts.setdefault(id, fact)["type"] == "list":
                facts[id]["of"] = facts[id].get("of", {}) | fact.get("of", {})
        try:
            read_shared(text := written(shared, Notes.of(self.text)), self.name)
        except InputError:  # A member's field is computed from one of the rule's own values.
            return file, self
        fields = {"format": "3", "use": self.name} | fields
        return replace(file, text=written(fields, Notes.of(file.text))), self._replace(text=text)

    def save(self, folder: Path, earlier: Self) -> None:
        """Write what was added to the `earlier` facts, unless their file has changed since."""
        if self == earlier:
            return
        with replacing(path := folder / self.name) as unfinished:
            unfinished.write_text(self.text, encoding="utf-8", newline="\n")
            if (read_text(path) if path.exists() else "") != earlier.text:
                raise InputError(f"{path} was edited during the draft. Run this again.")
