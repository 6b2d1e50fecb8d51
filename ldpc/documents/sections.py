"""Splits a handbook by heading. A long section is split again, but never inside a list."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from ldpc.documents.reading import FILE_MARK
from ldpc.text.sentences import LIST_ITEM, sentences

_CHARACTERS = 900
_STANDS_ALONE = 9
"""The level of a heading in plain text that is neither numbered nor in capitals."""
_UNDERLINED = re.compile(r"(?m)^(\S.*)\n(?:(=){3,}|-{3,})[ \t]*$")
_MARKED = re.compile(r"(#{1,6})\s+(.+?)[\s#]*")
_NUMBER = r"\d+(?:\.\d+)*"
_NUMBERED = re.compile(rf"(?i:(?:section|clause|chapter|part) )?({_NUMBER})[.):]?\s+[-–:]?\s*(.*)")


@dataclass(frozen=True)
class Section:
    file: str
    headings: tuple[str, ...]
    """The outermost heading comes first."""
    text: str

    @property
    def numbers(self) -> set[str]:
        """The numbers of this section, of the sections around it, and of the clauses in it."""
        headed = (found[1] for each in self.headings if (found := _NUMBERED.fullmatch(each)))
        return {*headed, *re.findall(r"(?m)^(\d+(?:\.\d+)+)\.?\s", self.text)}

    @property
    def titles(self) -> list[str]:
        return [found[2] if (found := _NUMBERED.fullmatch(h)) else h for h in self.headings]

    @property
    def citation(self) -> str:
        return ": ".join(filter(None, [self.file, " > ".join(self.headings)])) or "the opening"

    @property
    def written(self) -> str:
        return f"## {': '.join(self.titles[-2:])}\n\n{self.text}" if self.headings else self.text


def sections(handbook: str) -> Iterator[Section]:
    parts = ["", *FILE_MARK.split(handbook)]
    for file, text in zip(parts[::2], parts[1::2], strict=True):
        for headings, body in _under_headings(text.replace("\r\n", "\n")):
            yield from (Section(file, headings, each) for each in _bounded(body))


def short_citations(parts: Collection[Section]) -> dict[Section, str]:
    """Name each part by its last two headings, or in full if those might be another subject's.

    They might if they also stand elsewhere, or if they leave out the title of a folder's document.
    """
    uses = Counter(headings[-2:] for _, headings in {(p.file, p.headings) for p in parts})

    def is_unclear(part: Section) -> bool:
        return uses[part.headings[-2:]] > 1 or bool(part.file and part.headings[:-2])

    return {p: p.citation if is_unclear(p) else " > ".join(p.headings[-2:]) for p in parts}


def blocks(text: str) -> list[str]:
    """Split a text into paragraphs, keeping each list with its lead-in."""
    found: list[str] = []
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", text.strip())):
        if found and (LIST_ITEM.match(paragraph) or leads_in(found[-1])):
            found[-1] += f"\n\n{paragraph.rstrip()}"
        else:
            found.append(paragraph.rstrip())
    return found


def leads_in(text: str) -> bool:
    """Say whether a text ends with a colon, perhaps inside the marks of bold or italic type."""
    return text.rstrip("*_").endswith(":")


def _under_headings(text: str) -> Iterator[tuple[tuple[str, ...], str]]:
    text = _UNDERLINED.sub(lambda line: f"{'#' if line[2] else '##'} {line[1]}", text)
    lines = text.split("\n")
    marked = any(map(_MARKED.fullmatch, lines))
    # Each part is a level, a heading and the lines of a body.
    parts: list[tuple[int, str, list[str]]] = [(10, "", [])]
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if heading := _marked(line) if marked else _unmarked(before, line, after, parts[-1][2]):
            # A line that merely stands alone may be a statement, so it is read as text too.
            parts.append((*heading, [line, ""] if heading[0] == _STANDS_ALONE else []))
        else:
            parts[-1][2].append(line)
    headed = parts[:1]
    for (level, title, body), (below, _, _) in pairwise([*parts[1:], (0, "", [])]):
        if "".join(body).strip() or below > level:
            headed.append((level, title, body))
        else:  # A heading with nothing under it is really a statement.
            headed[-1][2].append(f"\n{title}")
    trail: dict[int, str] = {}
    for level, title, body in headed:
        trail = {n: each for n, each in trail.items() if n < level} | (
            {level: title} if title else {}
        )
        yield tuple(trail.values()), "\n".join(body)


def _marked(line: str) -> tuple[int, str] | None:
    return (
        (len(found[1]), found[2].replace("\\", "")) if (found := _MARKED.fullmatch(line)) else None
    )


def _unmarked(before: str, line: str, after: str, body: list[str]) -> tuple[int, str] | None:
    """Recognise a heading in plain text: a short line that is neither a sentence nor an item."""
    line, last = line.strip(), next((each.strip() for each in reversed(body) if each.strip()), "")
    if not 0 < len(line.split()) <= 10 or line.endswith((".", ",", ";", ":")) or last.endswith(":"):
        return None
    if numbered := _NUMBERED.fullmatch(line):
        listed = LIST_ITEM.match(before) or (LIST_ITEM.match(after) and _NUMBERED.match(after))
        return (
            (numbered[1].count(".") + 1, line) if numbered[2][:1].isupper() and not listed else None
        )
    alone = not before.strip() and line[0].isupper() and not after[:1].islower()
    return (1 if line.isupper() else _STANDS_ALONE, line) if alone else None


def _bounded(text: str) -> Iterator[str]:
    part = ""
    for block in blocks(text):
        is_list = any(map(LIST_ITEM.match, block.split("\n")))
        for piece in [block] if is_list or len(block) < 2 * _CHARACTERS else sentences(block):
            if part and len(part) + len(piece) > _CHARACTERS:
                yield part
                part = ""
            part = f"{part}\n\n{piece}" if part else piece
    if part:
        yield part
