"""Reads a knowledge base's file as triples."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, dropwhile, islice
from pathlib import Path
from urllib.parse import unquote

import pyoxigraph

from ldpc.errors import InputError
from ldpc.files.headers import is_title, require_only_titles
from ldpc.files.lines import Line, column_key, lines_of
from ldpc.files.tables import records_under
from ldpc.records.names import Triple, key
from ldpc.values.cells import exact

_RDF = {".ttl": pyoxigraph.RdfFormat.TURTLE, ".nt": pyoxigraph.RdfFormat.N_TRIPLES}
_TABLES = (".csv", ".tsv", ".txt", ".xlsx")
_RDF_LABEL = pyoxigraph.NamedNode("http://www.w3.org/2000/01/rdf-schema#label")
_SUBJECTS = "id name subject entity person employee applicant number no ref code email".split()
_TRIPLE_HEADER = re.compile(
    r"\w+ (relation|predicate|property|attribute) (object|tail|value|target)"
)
_LINES_TO_JUDGE_BY = 50
_FAULTS_SHOWN = 10


def read_triples(path: Path) -> tuple[Iterator[Triple], bool]:
    """Read a file's triples, and say whether they come from a table with a row for each entity."""
    suffix = path.suffix.lower()
    if suffix in _RDF:
        return _from_rdf(path), False
    if suffix not in _TABLES:
        raise InputError(f"Can't tell the format of {path}. Use {', '.join([*_TABLES, *_RDF])}.")
    lines = lines_of(path)
    top = list(islice(lines, _LINES_TO_JUDGE_BY))
    everything = top.copy()
    while top[1:] and len(top[0].filled) == 1:  # A row with one cell is a title.
        del top[0]
    if not top:
        raise InputError(f"{path} holds no facts.")
    if _TRIPLE_HEADER.fullmatch(" ".join(map(column_key, top[0].filled))):
        return _from_triples(path, chain(top[1:], lines)), False
    # A narrow line is a title above a table. Above triples, it is a triple that lacks a part.
    header, *rows = dropwhile(lambda line: is_title(line, top), top)
    if _are_triples([header, *rows]):
        return _from_triples(path, chain(top, lines)), False
    require_only_titles(path, everything[: everything.index(header)], header)
    return _from_table(path, header, chain(rows, lines)), True


def _are_triples(top: list[Line]) -> bool:
    """Say whether lines are triples: three columns, whose first row doesn't look like a header."""
    widths = Counter(len(line.filled) for line in top)
    if len(top[0].cells) > 3 < len(top[0].filled) or widths[3] < max(widths.values()):
        return False
    first, *middles = (line.filled[1] for line in top if len(line.filled) == 3)
    if first in middles:
        return True
    headed = column_key(top[0].filled[0]).rpartition("_")[2].rstrip(".") in _SUBJECTS
    numbers = [exact(line.filled[-1]) is not None for line in top]
    over_numbers = len(numbers) > 2 and not numbers[0] and all(numbers[1:])
    return not (headed or over_numbers or any(exact(each) is not None for each in middles))


def _from_triples(path: Path, lines: Iterator[Line]) -> Iterator[Triple]:
    malformed = []
    for line in lines:
        if len(line.filled) == 3:
            yield Triple(*line.filled)
        else:
            malformed.append(str(line.number))
    if malformed:
        more = " and more" if len(malformed) > _FAULTS_SHOWN else ""
        raise InputError(
            f"{path}, line {', line '.join(malformed[:_FAULTS_SHOWN])}{more}: "
            "a triple needs exactly a subject, a relation and an object."
        )


def _from_table(path: Path, header: Line, lines: Iterator[Line]) -> Iterator[Triple]:
    """Turn a table into triples. Column one names the entity, and an empty cell gives no fact."""
    seen: dict[str, str] = {}
    for record in records_under(path, header, lines):
        (column, subject), *facts = ((n, str(cell).strip()) for n, cell in record.cells.items())
        if record.fault or not subject:
            raise InputError(f"{path}, {record.place}: {record.fault or f'Fill in the {column}.'}")
        if (earlier := seen.setdefault(key(subject), record.place)) != record.place:
            raise InputError(
                f"{path}, {earlier} and {record.place} are both {subject!r}. "
                "Put a column that tells them apart first."
            )
        yield from (Triple(subject, name, record.as_value(cell)) for name, cell in facts if cell)


def _from_rdf(path: Path) -> Iterator[Triple]:
    """Read an RDF file's triples.

    A resource is named by its label or the end of its IRI, with a number if that name is taken.
    """

    def parsed() -> Iterator[pyoxigraph.Quad]:
        try:
            text = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
            yield from pyoxigraph.parse(text, _RDF[path.suffix.lower()], base_iri="file:///")
        except SyntaxError as error:
            raise InputError(f"{path}, line {error.lineno}: {error.msg}") from error

    def text(term: object) -> str:
        return str(getattr(term, "value", term))

    labels: dict[object, str] = {}
    for quad in parsed():
        if quad.predicate == _RDF_LABEL and getattr(quad.object, "language", None) in (None, "en"):
            labels.setdefault(quad.subject, text(quad.object))
    names: dict[object, str] = {}
    taken: Counter[str] = Counter()

    def name(term: object) -> str:
        if isinstance(term, pyoxigraph.Literal):
            return term.value
        if term not in names:
            end = text(term).rstrip("/#").replace("#", "/").replace(":", "/").rpartition("/")[2]
            own = labels.get(term) or (
                "thing" if isinstance(term, pyoxigraph.BlankNode) else unquote(end)
            )
            taken[key(own)] += 1
            names[term] = f"{own} {taken[key(own)]}" if taken[key(own)] > 1 else own
        return names[term]

    return (
        Triple(name(quad.subject), name(quad.predicate), name(quad.object))
        for quad in parsed()
        if quad.predicate != _RDF_LABEL and text(quad.object).strip()
    )
