"""A knowledge base, stored both as triples in Oxigraph and as passages in a search index."""

import json
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import pyoxigraph
from pyoxigraph import Literal, Quad

from ldpc.digest import digest
from ldpc.documents.index import Index, Passage
from ldpc.errors import InputError
from ldpc.files.atomic import built_once
from ldpc.files.caches import private_cache
from ldpc.files.reading import Stamps, file_digest, stamps_of
from ldpc.logic.forms import Form
from ldpc.models.shared import Shared
from ldpc.records import sparql
from ldpc.records.names import Triple, key
from ldpc.records.sources import read_triples
from ldpc.text.quantities.dates import day_comes_first
from ldpc.values.cells import exact

PASSAGE_WORDS = 100
_LAYOUT = 3
_SOURCE = "source"
_EXAMPLES = 40
_QUADS_AT_ONCE = 500_000


class Relation(NamedTuple):
    name: str
    single: bool
    """Whether this is a table's column, so that a subject has no value but the recorded one."""
    examples: Sequence[str]
    """Some of its values: all of them, if it has few."""
    day_first: bool | None = None

    @property
    def has_few_values(self) -> bool:
        return len(self.examples) < _EXAMPLES

    @classmethod
    def of(cls, name: str, values: Iterable[str], *, single: bool) -> "Relation":
        distinct = dict.fromkeys(values)
        return cls(name, single, list(islice(distinct, _EXAMPLES)), day_comes_first(distinct))


class KnowledgeBase(Shared):
    def __init__(self, path: Path) -> None:
        """Open a file's cached store and index, building them if the file is new or changed."""
        self.path, self.digest = path, file_digest(path)
        name = digest(self.digest, path.resolve(), _LAYOUT)[:24]
        self._folder = built_once(private_cache("knowledge") / name, self._build)
        self._remove_stale_copies()
        self._store = pyoxigraph.Store.read_only(str(self._folder / "store"))
        listed = json.loads((self._folder / "relations.json").read_bytes())
        self.relations = {key(each[0]): Relation(*each) for each in listed}

    @cached_property
    def index(self) -> Index:
        return Index(self._folder / "index")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.path,)

    def __contains__(self, name: str) -> bool:
        return bool(self.facts(name, limit=1) or self.facts(name, reverse=True, limit=1))

    def spelling(self, name: str) -> str | None:
        """Return an entity's name as the file spells it, or None if there is no such entity."""
        return self._name(sparql.node(name)) if name in self else None

    def links_like_things(self, relation: str) -> bool:
        """Say whether a relation's values can have it too, as a manager can have a manager."""
        values = self.relations[key(relation)].examples
        return any(self.facts(each, relation, limit=1) for each in values)

    def describes(self, name: str) -> bool:
        return bool(self.facts(name, limit=1))

    def facts(
        self, name: str, relation: str | None = None, *, reverse: bool = False, limit: int = 10_000
    ) -> list[Triple]:
        """List the triples whose subject is `name` or, with `reverse`, whose object is."""
        ends = (None, sparql.node(name)) if reverse else (sparql.node(name), None)
        quads = self._store.quads_for_pattern(
            ends[0], sparql.node(relation) if relation else None, ends[1]
        )
        own = (each for each in quads if each.predicate.value.startswith(sparql.NAME))
        return sorted(Triple(*map(self._name, each.triple)) for each in islice(own, limit))

    def execute(self, form: Form) -> list[str]:
        rows: Any = self._store.query(sparql.query(form))
        return sorted(self._name(row[0]) for row in rows)

    def _name(self, term: Any) -> str:
        if isinstance(term, Literal):
            return term.value
        labels: Any = self._store.quads_for_pattern(term, sparql.LABEL, None)
        return next((q.object.value for q in labels), unquote(term.value.removeprefix(sparql.NAME)))

    def _remove_stale_copies(self) -> None:
        """Delete the stores of this file's earlier contents, and of files that are gone."""
        for other in (each for each in self._folder.parent.glob("*/") if not each.suffix):
            sources = (Path(each.read_text("utf-8")) for each in other.glob(_SOURCE))
            is_current = any(each.exists() and each != self.path.resolve() for each in sources)
            if other != self._folder and not is_current:
                shutil.rmtree(other, ignore_errors=True)

    def _build(self, folder: Path) -> None:
        (folder / _SOURCE).write_text(str(self.path.resolve()), "utf-8")
        heads: defaultdict[str, list[Triple]] = defaultdict(list)
        triples, is_table = read_triples(self.path)
        for triple in triples:
            heads[key(triple.subject)].append(triple)
        if file_digest(self.path) != self.digest:
            raise InputError(f"{self.path} changed while it was being read. Try again.")
        if not heads:
            raise InputError(f"{self.path} holds no facts.")
        relations = _relations(heads.values(), single=is_table)
        (folder / "relations.json").write_text(json.dumps(list(relations.values())), "utf-8")
        store, quads = pyoxigraph.Store(folder / "store"), _quads(heads.values(), relations)
        while some := list(islice(quads, _QUADS_AT_ONCE)):
            store.bulk_extend(some)
        store.flush()
        Index.write(
            folder / "index", (each for facts in heads.values() for each in passages(facts))
        )


def opened(path: Path) -> KnowledgeBase:
    """Return the knowledge base that a file holds now. It is opened again only after a change."""
    return _opened(path, stamps_of([path]), private_cache("knowledge"))


@lru_cache(maxsize=8)
def _opened(path: Path, stamps: Stamps, cache: Path) -> KnowledgeBase:
    return KnowledgeBase(path)


def passages(facts: Sequence[Triple]) -> Iterator[Passage]:
    """Write one subject's facts as sentences, in passages of bounded length."""
    words: list[str] = []
    for fact in facts:
        sentence = fact.sentence.split()[:PASSAGE_WORDS]
        if len(words) + len(sentence) > PASSAGE_WORDS:
            yield Passage(fact.subject, " ".join(words))
            words = []
        words += sentence
    yield Passage(facts[0].subject, " ".join(words))


def _relations(heads: Iterable[Sequence[Triple]], *, single: bool) -> dict[str, Relation]:
    names: dict[str, str] = {}
    values: defaultdict[str, list[str]] = defaultdict(list)
    for _, relation, value in chain.from_iterable(heads):
        values[names.setdefault(key(relation), relation)].append(value)
    return {key(name): Relation.of(name, each, single=single) for name, each in values.items()}


def _quads(heads: Iterable[Sequence[Triple]], relations: Mapping[str, Relation]) -> Iterator[Quad]:
    node, described = lru_cache(maxsize=65536)(sparql.node), set()
    for triple in chain.from_iterable(heads):
        yield Quad(*map(node, triple))
        for name in triple:
            if (folded := key(name)) not in described:
                described.add(folded)
                if name != folded:
                    yield Quad(node(name), sparql.LABEL, Literal(name))
                if (value := exact(name, relations[key(triple.relation)].day_first)) is not None:
                    yield Quad(node(name), sparql.VALUE, sparql.literal(value))
