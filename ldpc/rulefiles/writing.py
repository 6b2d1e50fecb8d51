"""Writes a rule file, headed by what a reviewer should look at."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import yaml

from ldpc.core.digest import digest
from ldpc.core.errors import InputError
from ldpc.core.logic.parser import canonical
from ldpc.files.reading import read_text
from ldpc.rulefiles.reading import RuleFile, require_rule

_DRAFTED = "# Drafted by a language model, and to be reviewed."
_DOUBT, _GOING_ON = "# Check: ", "#   "


@dataclass(frozen=True)
class Notes:
    """What the comments of a rule file say."""

    is_draft: bool = False
    doubts: Sequence[str] = ()
    comments: Sequence[str] = ()
    """Any others, without their `#`."""

    @classmethod
    def of(cls, text: str) -> Self:
        tokens = yaml.scan(text, yaml.BaseLoader)
        gaps = (
            text[one.end_mark.index : other.start_mark.index] for one, other in pairwise(tokens)
        )
        lines = "".join(f"{line}\n" for gap in gaps for line in re.findall("#.*", gap))
        found = re.findall(f"{_DOUBT}.*(?:\n{_GOING_ON}.*)*|#.*", lines)
        doubts = [each.replace(f"\n{_GOING_ON}", " ") for each in found if each.startswith(_DOUBT)]
        return cls(
            any(each.startswith(_DRAFTED) for each in found),
            [each.removeprefix(_DOUBT) for each in doubts],
            [each[1:].strip() for each in found if not each.startswith((_DOUBT, _DRAFTED))],
        )


def as_yaml(file: RuleFile, doubts: Sequence[str]) -> str:
    """Write a fresh draft. Its first line has a digest of the rest, which reveals any edit."""
    rule = file.rule
    facts = {id: f.model_dump(exclude={"id"}, exclude_none=True) for id, f in rule.facts.items()}
    fields = {
        "format": str(file.format),
        "question": file.question,
        **({"source": file.source} if file.source else {}),
        **({"citations": list(rule.citations)} if rule.citations else {}),
        # A space before a line break would force YAML to write the text with escapes.
        "policy": re.sub(r"[ \t]+\n", "\n", file.policy) + "\n",
        **({"facts": facts} if facts else {}),
        "conditions": {
            id: {"question": question, "quote": rule.quotes[id]}
            | ({"lookup": str(rule.lookups[id])} if id in rule.lookups else {})
            for id, question in rule.conditions.items()
        },
        "formula": rule.text,
        "tests": [],
    }
    body = written(fields, Notes(doubts=doubts))
    return _seal(body) + body


def fields_of(text: str) -> dict[str, Any]:
    """Load the fields of a sound rule file, with their keys spelt as LDPC spells them."""

    def tidied(value: Any) -> Any:
        if isinstance(value, dict):
            return {canonical(key.strip()): tidied(each) for key, each in value.items()}
        return list(map(tidied, value)) if isinstance(value, list) else value

    fields: dict[str, Any] = tidied(yaml.load(text, yaml.BaseLoader))
    return fields


def rewritten(fields: Mapping[str, Any], notes: Notes) -> str:
    """Write edited fields in the lowest format that holds them, or raise `InputError`."""
    rest = {key: value for key, value in fields.items() if key != "format"}
    file = require_rule(written({"format": "2", **rest}, notes), "The rule")
    return written({"format": str(file.format), **rest}, notes)


def written(fields: Mapping[str, Any], notes: Notes) -> str:
    """Write a rule file's fields, which are texts, lists and mappings, under its notes."""
    head = [_DRAFTED] if notes.is_draft else []
    head += [f"# {_printable(each)}" for each in notes.comments]
    head += [
        textwrap.fill(
            _printable(each),
            100,
            initial_indent=_DOUBT,
            subsequent_indent=_GOING_ON,
            break_on_hyphens=False,
            break_long_words=False,
        )
        for each in notes.doubts
    ]
    body = yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return "\n".join([*head, body])


def require_unedited(path: Path) -> None:
    """Refuse to overwrite anything but a draft that is still as it was written."""
    if path.exists() and (text := read_text(path)):
        first, _, body = text.partition("\n")
        if f"{first}\n" != _seal(body):
            raise InputError(f"{path} has been edited. Choose another name, or give --force.")


def _seal(body: str) -> str:
    return f"{_DRAFTED} Draft {digest(body)[:12]}\n"


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


class _Dumper(yaml.SafeDumper):
    """A rule file's scalars are all read as text, so `2` and `yes` need no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)
for _kind in (int, float, bool):
    _Dumper.add_representer(_kind, lambda dumper, value: dumper.represent_str(str(value)))
