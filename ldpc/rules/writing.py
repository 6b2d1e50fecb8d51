"""Writes a rule file, headed by what a reviewer should look at."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from ldpc.digest import digest
from ldpc.errors import InputError
from ldpc.files.reading import read_text
from ldpc.logic.parser import canonical
from ldpc.rules.doubt import STANDING_DOUBTS
from ldpc.rules.notes import DRAFTED, Notes
from ldpc.rules.reading import RuleFile, read_rule
from ldpc.rules.rule import Rule


def as_yaml(file: RuleFile, most_doubts: int = STANDING_DOUBTS) -> str:
    """Write a fresh draft. Its first line has a digest of the rest, which reveals any edit."""
    rule = file.rule
    most_doubts = max(most_doubts, sum(each.is_serious for each in rule.doubts))
    doubts = list(map(str, rule.doubts[:most_doubts]))
    notes = Notes(doubts=doubts, comments=list(_left_out(rule, most_doubts)))
    body = "\n".join([*notes.lines, file.text]) if file.text else written(_fields(file), notes)
    return _seal(body) + body


def heading(
    format: int, question: str, policy: str, source: str | None, citations: Sequence[str]
) -> dict[str, Any]:
    """Make the fields of a draft that no model writes."""
    return {
        "format": str(format),
        "question": question,
        **({"source": source} if source else {}),
        **({"citations": list(citations)} if citations else {}),
        # A space before a line break would force YAML to write the text with escapes.
        "policy": re.sub(r"[ \t]+\n", "\n", policy) + "\n",
    }


def _fields(file: RuleFile) -> dict[str, Any]:
    rule = file.rule
    facts = {id: f.model_dump(exclude={"id"}, exclude_none=True) for id, f in rule.facts.items()}
    return {
        **heading(file.format, file.question, file.policy, file.source, rule.citations),
        **({"facts": facts} if facts else {}),
        "conditions": {
            id: {"question": question}
            | ({"quote": rule.quotes[id]} if id in rule.quotes else {})
            | ({"lookup": str(rule.lookups[id])} if id in rule.lookups else {})
            for id, question in rule.conditions.items()
        },
        "formula": rule.text,
        "tests": [
            {"answers": _OneLine(test.answers), "expect": test.expect.value} for test in file.tests
        ],
    }


def _left_out(rule: Rule, most_doubts: int) -> Iterator[str]:
    yield from rule.omissions
    if rule.ruled_out:
        yield f"Some text was read and ruled out in: {'; '.join(rule.ruled_out)}"
    if (count := len(rule.doubts)) > most_doubts:
        yield f"These are {most_doubts} of {count} doubts. To see all, draft with --doubts {count}."


def fields_of(text: str) -> dict[str, Any]:
    """Load the fields of a sound rule file, with their keys spelt as LDPC spells them."""

    def tidied(value: Any) -> Any:
        if isinstance(value, dict):
            return {canonical(key.strip()): tidied(each) for key, each in value.items()}
        return list(map(tidied, value)) if isinstance(value, list) else value

    fields: dict[str, Any] = tidied(yaml.load(text, yaml.BaseLoader))
    return fields


def rewritten(fields: Mapping[str, Any], notes: Notes) -> str:
    """Write edited fields in the lowest format that holds them."""
    rest = {key: value for key, value in fields.items() if key != "format"}
    if str(fields.get("format")) != "3":
        file, faults, *_ = read_rule(written({"format": "2", **rest}, notes))
        if file and not faults:
            return written({"format": str(file.format), **rest}, notes)
    return written({"format": "3", **rest}, notes)


def written(fields: Mapping[str, Any], notes: Notes) -> str:
    """Write a rule file's fields, which are texts, lists and mappings, under its notes."""
    body = yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return "\n".join([*notes.lines, body])


def require_unedited(path: Path) -> None:
    """Refuse to overwrite anything but a draft that is still as it was written."""
    if path.exists() and (text := read_text(path)):
        first, _, body = text.partition("\n")
        if f"{first}\n" != _seal(body):
            raise InputError(f"{path} has been edited. Choose another name, or give --force.")


def _seal(body: str) -> str:
    return f"{DRAFTED} Draft {digest(body)[:12]}\n"


class _OneLine(dict[str, str]):
    """A mapping that is written in braces."""


class _Dumper(yaml.SafeDumper):
    """A rule file's scalars are all read as text, so `2` and `yes` need no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(
    _OneLine,
    lambda dumper, value: dumper.represent_mapping("tag:yaml.org,2002:map", value, flow_style=True),
)
for _kind in (int, float, bool):
    _Dumper.add_representer(_kind, lambda dumper, value: dumper.represent_str(str(value)))
