import json
from pathlib import Path

import openpyxl
import pytest

from ldpc import InputError
from ldpc.case import Case
from ldpc.runs.batch.cases import read_cases

EXPECTED = [
    ("007", Case.of("policy", "question", "Café owner, 40", ["Do you rent?=yes"])),
    ("8", Case.of("policy", "question")),
]
OBJECTS = [
    {"id": "007", "scenario": "Café owner, 40", "history": [["Do you rent?", "yes"]]},
    {"utterance_id": 8, "scenario": None},
]
FORMS = {
    "clean.csv": 'id,scenario,history\n007,"Café owner, 40",Do you rent?=yes\n8,,\n',
    "excel.CSV": "\ufeffID;Scenario;History\r\n007;Café owner, 40;Do you rent?=TRUE\r\n;;\r\n8\r\n",
    "title.tsv": "A, B\n\n Id \tscenario\thistory\t\n007\tCafé owner, 40\tDo you rent?=y\n8\n",
    "spaced.csv": 'id, scenario, history\n007, "Café owner, 40", Do you rent?=1\n8, ,\n',
    "list.json": json.dumps(OBJECTS, indent=2),
    "lines.jsonl": "\r\n\r\n".join(map(json.dumps, OBJECTS)),
    "lines.json": "\n".join(map(json.dumps, OBJECTS)),
}


def read(name, text=None):
    if text is not None:
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return [(row.id, row.case) for row in read_cases(Path(name), "policy", "question")]


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_file_gives_the_same_cases(name):
    assert read(name, FORMS[name]) == EXPECTED


def test_a_workbook_gives_the_same_cases(caplog):
    book = openpyxl.Workbook()
    for row in (
        ["Cases"],
        ["ID", "Scenario", "History"],
        [7, "Café owner, 40", "Do you rent?=Yes"],
        [8],
    ):
        book.active.append(row)
    book.active["A3"].number_format = "000"
    book.create_sheet("Blank")
    book.create_sheet("Late").append([9])
    book.save("cases.xlsx")
    assert read("cases.xlsx") == EXPECTED
    assert "is read, and not Late." in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"scenario": "a"}\n{oops\n{}', "line 2: This is not valid JSON"),
        ("a.jsonl", '{}\n{"id": "a", "id": "b"}\n{}', "'id' is given twice"),
        ("a.json", '[{}, "text", {}]', "item 2: This must be a JSON object"),
        ("a.json", '[{}, {"policy": "A.", "snippet": "B."}, {}]', "cells differ about `policy`"),
        ("a.csv", "scenario\na\nI rent, sadly\nc", "row 3: This has more cells than the header"),
        ("a.csv", "scenario;id\na;\nb,\nc;", "row 3: This seems to have another separator"),
        ("a.csv", "history\nA?=no\nA?=maybe\nA?=yes", "row 3: The answer to 'A?' is 'maybe'"),
    ],
)
def test_a_bad_row_fails_alone(name, text, message):
    (_, before), (id, bad), (_, after) = read(name, text)
    assert isinstance(before, Case)
    assert isinstance(after, Case)
    assert id == "2"
    assert message in str(bad)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", b"\x89PNG\0\0", "is not text"),
        ("a.json", '{"cases": [{"id": "a"}]}', "has only cases, which nothing reads"),
        ("a.csv", "name,age\nx,3", "no header row.*like id, scenario, history"),
        ("a.csv", "id,ID\n1,2", "two columns called 'id'"),
        ("a.csv", 'id,scenario\n1,"open\n2,b', "row 2: .*quotation marks"),
        ("a.csv", "id,scenario\n", "holds no cases"),
        ("a.json", "[{},", "not valid JSON.*line 1"),
        ("a.xlsx", "text", "as an Excel workbook"),
        ("a.doc", "", "Use .json"),
        ("absent.csv", None, "Can't read absent.csv"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(name, text, message):
    with pytest.raises(InputError, match=message):
        read(name, text)


def test_unread_columns_and_repeated_ids_are_named(caplog):
    read("a.csv", "id,senario\n1,a\n1,b")
    assert "columns that nothing reads: senario" in caplog.text
    assert "an id on several rows: 1" in caplog.text
