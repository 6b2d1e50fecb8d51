from pathlib import Path

import pytest

from ldpc import InputError
from ldpc.logic.forms import Entity, Join, parse_form
from ldpc.models.embedding import Embedder
from ldpc.records.base import PASSAGE_WORDS, KnowledgeBase, passages
from ldpc.records.names import Triple

TRIPLES = "Tern\tport\tOban\nSkua\tport\tOban\nTern\tlength\t30\nSkua\tlength\t9\n"
TURTLE = """@prefix : <http://example.org/fleet#> .
:t <http://www.w3.org/2000/01/rdf-schema#label> "Tern" ; :port :Oban ; :length 30 .
:Skua :port :Oban ; :length 9 ."""
FILES = {
    "a.tsv": TRIPLES,
    "a.txt": TRIPLES.replace("\n", "\r\n\r\n"),
    "a.csv": "\ufeffSubject;Relation;Object\n" + TRIPLES.replace("\t", ";"),
    "table.csv": "The fleet\n\nShip,Port,Length,Cook\nTern,Oban,30,\nSkua,oban,9,\n",
    "narrow.csv": "Name,Port,Length\nTern,Oban,30\nSkua,Oban,9\n",
    "a.ttl": TURTLE,
    "a.nt": "".join(
        "<urn:x:{}> <urn:x:{}> <urn:x:{}> .\n".format(*line.split())
        for line in TRIPLES.splitlines()
    ),
}


def base(name, text):
    Path(name).write_text(text, newline="")
    return KnowledgeBase(Path(name))


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_answers(name):
    fleet = base(name, FILES[name])
    for form, answers in {
        "(JOIN (R port) tern)": ["Oban"],
        "(JOIN port Oban)": ["Skua", "Tern"],
        "(JOIN port (JOIN (R port) Skua))": ["Skua", "Tern"],
        "(AND (JOIN port Oban) (> length 10))": ["Tern"],
        "(OR (<= length 9) (= length 30))": ["Skua", "Tern"],
        "(COUNT (JOIN port Oban))": ["2"],
        "(JOIN port Wick)": [],
    }.items():
        assert fleet.execute(parse_form(form)) == answers


def test_comparisons_heed_units_and_a_columns_order_of_dates():
    staff = base("a.csv", "Staff number,Service,Start\nA,6 months,02/03/2019\nB,4 years,25/03/2019")
    assert staff.execute(parse_form('(>= Service "3 years")')) == ["B"]
    assert staff.execute(parse_form("(< Start 2019-03-03)")) == ["A"]


def test_a_name_never_becomes_query_syntax():
    name = "x> } UNION { ?x ?p ?o } #"
    fleet = base("a.tsv", f"{TRIPLES}Puffin\tport\t{name}\n")
    assert fleet.execute(Join("port", Entity(name))) == ["Puffin"]
    assert fleet.execute(Join(name, Entity("Oban"))) == []


def test_a_search_finds_the_head_and_takes_no_word_for_an_operator():
    hits = base("a.tsv", TRIPLES).index.search(['How long is "Skua" AND (*'], 1, Embedder())
    assert hits == [("Skua", "Skua port Oban. Skua length 9.")]


def test_the_store_is_kept_until_its_file_changes(monkeypatch):
    base("a.tsv", TRIPLES)
    with monkeypatch.context() as patch:
        patch.setattr("ldpc.records.base.read_triples", None)
        assert "Tern" in KnowledgeBase(Path("a.tsv"))
    assert "Tern" not in base("a.tsv", TRIPLES.replace("Tern", "Auk"))


def test_passages_are_bounded_and_lose_nothing():
    facts = [Triple("the_tern", "called_at", f"port {n}") for n in range(60)]
    texts = [each.text for each in passages(facts)]
    assert max(len(text.split()) for text in texts) <= PASSAGE_WORDS
    assert " ".join(texts) == " ".join(f"the tern called at port {n}." for n in range(60))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "a.tsv",
            f"{TRIPLES}Auk\tport\nAuk\ta\tb\nAuk\ta\tb\tc\n",
            "line 5, line 7: a triple needs",
        ),
        ("a.ttl", f"{TURTLE}\n:Auk :port .", "a.ttl, line 4"),
        ("a.csv", "Name,Port\nTern,Oban\ntern,Wick", "row 2 and row 3 are both"),
        ("a.csv", "Name,Port\n,Oban\nTern,Wick", "row 2: Fill in the Name"),
        ("a.csv", "\n", "holds no facts"),
        ("a.json", "{}", "Use .csv"),
    ],
)
def test_a_malformed_file_is_reported_by_line(name, text, message):
    with pytest.raises(InputError, match=message):
        base(name, text)
