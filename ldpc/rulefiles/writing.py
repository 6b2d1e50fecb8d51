"""Writes a drafted rule as a file, with what a reviewer should look at."""

import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

import yaml

from ldpc.core.digest import digest
from ldpc.core.errors import InputError
from ldpc.files.reading import read_text
from ldpc.rulefiles.reading import FORMAT, RuleFile

_SEAL = "# Drafted by a language model, and to be reviewed. Draft {}\n"


def as_yaml(file: RuleFile, doubts: Sequence[str]) -> str:
    rule = file.rule
    fields = {
        "format": FORMAT,
        "question": file.question,
        **({"source": file.source} if file.source else {}),
        **({"citations": list(rule.citations)} if rule.citations else {}),
        # A space before a line break would force YAML to write the text with escapes.
        "policy": re.sub(r"[ \t]+\n", "\n", file.policy) + "\n",
        "conditions": {
            id: {"question": question, "quote": rule.quotes[id]}
            | ({"lookup": str(rule.lookups[id])} if id in rule.lookups else {})
            for id, question in rule.conditions.items()
        },
        "formula": rule.text,
        "tests": [],
    }
    notes = "".join(f"{_comment(doubt)}\n" for doubt in doubts)
    body = notes + yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return _SEAL.format(digest(body)[:12]) + body


def require_unedited(path: Path) -> None:
    """Refuse to overwrite an edited draft, which the digest on its first line reveals."""
    if path.exists() and (text := read_text(path)):
        first, _, body = text.partition("\n")
        if f"{first}\n" != _SEAL.format(digest(body)[:12]):
            raise InputError(f"{path} has been edited. Choose another name, or give --force.")


def _comment(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    return textwrap.fill(printable, 100, initial_indent="# Check: ", subsequent_indent="#   ")


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)
