"""YAML as a tree that knows its line numbers. Every scalar stays text, so `no` is never False."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

MAX_CHARACTERS = 1_000_000
_MAX_DEPTH = 10
_PROSE = ("question", "policy", "quote", "help")
_MORE_TEXT = re.compile(r" +#(\S.*|.*\?$)", re.MULTILINE)


class Fault(NamedTuple):
    line: int
    message: str


@dataclass
class Document:
    """A YAML reader that continues past a fault, so that all faults can be reported at once."""

    faults: list[Fault] = field(default_factory=list)

    def root(self, text: str) -> yaml.Node | None:
        if len(text) > MAX_CHARACTERS:
            self.faults.append(
                Fault(1, f"This has over {MAX_CHARACTERS:,} characters. Split the rule.")
            )
            return None
        try:
            _refuse_expansion(text)
            if isinstance(node := yaml.compose(text, yaml.BaseLoader), yaml.MappingNode):
                return node
            self.faults.append(Fault(1, "This holds no rule. Start from `ldpc rule draft`."))
        except yaml.YAMLError as error:
            mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
            message = (
                f"This is not YAML that LDPC reads: {problem}. "
                "Indent with spaces, and put text that has : ? # or * in quotes."
            )
            self.faults.append(Fault(mark.line + 1 if mark else 1, message))
        return None

    def fault(self, node: yaml.Node, message: str) -> None:
        self.faults.append(Fault(line_of(node), message))

    def mapping(
        self,
        node: yaml.Node,
        what: str,
        required: Collection[str] = (),
        optional: Collection[str] | None = None,
    ) -> dict[str, yaml.Node]:
        """Read a mapping, with its keys in lower case. Any key is allowed if `optional` is None."""
        if not isinstance(node, yaml.MappingNode):
            self.fault(node, f"Write {what} as `key: value` lines.")
            return {}
        entries: dict[str, yaml.Node] = {}
        for key, value in node.value:
            name = self.text(key, "a key").lower()
            if name in entries:
                self.fault(key, f"{key.value} is given twice. Remove one.")
            elif optional is not None and name not in (*required, *optional):
                self.fault(
                    key, f"{name!r} is unknown in {what}. Use {', '.join((*required, *optional))}."
                )
            else:
                value.start_mark = key.start_mark  # A block starts on the line after its name.
                entries[name] = value
        for name in required:
            if name not in entries:
                self.fault(node, f"Add `{name}` to {what}.")
        return entries

    def items(self, node: yaml.Node, what: str) -> list[yaml.Node]:
        if isinstance(node, yaml.SequenceNode):
            return list(node.value)
        if node.value:
            self.fault(node, f"Write {what} as a list, each item starting with `- `.")
        return []

    def text(self, node: yaml.Node, what: str) -> str:
        if isinstance(node, yaml.ScalarNode) and node.value.strip():
            return str(node.value.strip())
        self.fault(node, f"Give {what} as text.")
        return ""


def listed(faults: Iterable[Fault], place: str) -> str:
    return "\n".join(f"{place}, line {line}: {message}" for line, message in sorted(faults))


def cut_short(text: str) -> Iterator[Fault]:
    """Find each unquoted text that has a #, from which YAML takes the rest for a comment."""
    events = yaml.parse(text, yaml.BaseLoader) if " #" in text else ()
    for key, value in pairwise(e for e in events if isinstance(e, yaml.ScalarEvent)):
        is_bare = not value.style and not value.value.endswith(("?", ".", ")"))
        end: Any = value.end_mark
        if is_bare and key.value.lower() in _PROSE and (lost := _MORE_TEXT.match(text, end.index)):
            message = f"{lost[0].strip()!r} is taken for a comment. Put the text in quotes."
            yield Fault(end.line + 1, message)


def line_of(node: yaml.Node) -> int:
    return int(node.start_mark.line + 1)


def _refuse_expansion(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(
            event, yaml.CollectionEndEvent
        )
        if isinstance(event, yaml.AliasEvent) or depth > _MAX_DEPTH:
            problem = "it is nested too deep" if depth > _MAX_DEPTH else "it has an alias"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
