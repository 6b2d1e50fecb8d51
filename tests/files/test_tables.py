from pathlib import Path

import openpyxl
import pytest

from ldpc.files.tables import read_records
from ldpc.records.sources import read_triples

CREW = "Crew No.,Terms,Pay\nC-1,Seasonal,900\nC-2,History,950\nC-3,Salaried,700\n"
TITLED = f'Harbour crew,,\nTerms,2026,\n\n{CREW}Total,,"£2,550"\n'


def read(text, columns=("terms", "history")):
    Path("in.csv").write_text(text, encoding="utf-8")
    return list(read_records(Path("in.csv"), columns))


def test_neither_a_title_nor_data_is_taken_for_the_header_and_totals_are_left_out(caplog):
    assert [each.cells["Crew No."] for each in read(TITLED)] == ["C-1", "C-2", "C-3"]
    assert "row 8 holds totals" in caplog.text
    triples, is_table = read_triples(Path("in.csv"))
    assert (is_table, {each.subject for each in triples}) == (True, {"C-1", "C-2", "C-3"})


def test_a_header_with_a_blank_heading_is_no_title():
    Path("in.csv").write_text("Crew,Terms,,Pay\nC-1,Seasonal,x,900\nC-2,Salaried,y,950\n")
    assert ("C-1", "Pay", "900") in read_triples(Path("in.csv"))[0]


def test_a_row_of_data_that_holds_more_known_names_is_not_the_header():
    assert len(read("Name,Class,Terms\nAl,Art,Seasonal\nDi,History,Terms\n")) == 2


@pytest.mark.parametrize(
    ("rows", "faulty"),
    [
        ("a,£7,250,\n", [True]),
        ("a,£7,000\n", [True]),
        ("a,5,\nSmith, J,5,\nb,6,\n", [False, True, False]),
        ("a,5,,\nb,6,,\n", [False, False]),
        ("a,£7,250\nb,£9,late\n", [True, False]),
        ("a,£7,250\nb,£9,40\n", [False, False]),
    ],
)
def test_a_separator_inside_a_value_fails_its_row(rows, faulty):
    assert [bool(each.fault) for each in read(f"Name,Terms,Notes\n{rows}")] == faulty


def test_a_decimal_comma_is_read_only_among_semicolons():
    (record,) = read("Terms;History\n1;2\n")
    assert [
        record.as_value(each) for each in ("7250,5", "7.250,50 €", "7,250", "0,125", "7.250")
    ] == [
        "7250.5",
        "7250.50 €",
        "7.250 or 7250",
        "0.125",
        "7.250 or 7250",
    ]
    assert read("Terms,History\n1,2\n")[0].as_value("7250,5") == "7250,5"


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (1.15, "0%", "115%"),
        (0.0725, "0.0%", "7.25%"),
        (12, '0"%"', "12"),
        (-1250.5, '"£"#,##0', "-£1250.5"),
        (80, "[$€-407]0.00", "€80"),
        (80, "[$-809]0", "80"),
        (52345, "#,##0,", "52.345k"),
        (0.1 + 0.2, "General", "0.3"),
    ],
)
def test_a_workbooks_number_keeps_the_unit_that_it_is_shown_in(value, number_format, text):
    book = openpyxl.Workbook()
    book.active.append(["Terms"])
    book.active.append([value])
    book.active["A2"].number_format = number_format
    book.save("in.xlsx")
    assert [each.cells["Terms"] for each in read_records(Path("in.xlsx"), ["terms"])] == [text]


def test_a_formula_with_no_saved_value_is_warned_of(caplog):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Terms"])
    book.active.append(["Al", "=1+1"])
    book.active["B3"].number_format = "0%"
    book.save("unsaved.xlsx")
    list(read_records(Path("unsaved.xlsx"), ["terms"]))
    assert "read as empty: B2." in caplog.text


@pytest.mark.parametrize("rows", ["a,1,0\nb,0,1\n,1,1", ",20,1\n,30,2\n,50,3"])
def test_a_case_that_happens_to_add_up_is_no_total(rows):
    Path("in.csv").write_text(f"scenario,x,y\n{rows}\n")
    assert len(list(read_records(Path("in.csv"), ["scenario"]))) == 3
