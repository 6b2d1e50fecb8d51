"""A sheet gives each of its rows as a person would read it, or is refused with the cause."""

import csv
import json
import stat
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from ldpc.runs.batch.journal import Journal
from tests.support.rules import rule_text
from tests.support.samples import EXAMPLES

FEE = rule_text({}, {"cheap": "(< Fee £50)"})


@pytest.fixture
def batch(ldpc):
    """Gives each row's id with its verdict, or the refusal."""

    def run(content, *flags, rule=FEE, name="in.csv"):
        Path("rule.yaml").write_text(rule, "utf-8")
        if isinstance(content, openpyxl.Workbook):
            content.save(name := "in.xlsx")
        else:
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        if (ran := ldpc("batch", name, "--rule", "rule.yaml", "-o", "out.jsonl", *flags)).code == 2:
            return ran.err
        rows = map(json.loads, Path("out.jsonl").read_text("utf-8").splitlines())
        return " ".join(f"{row['id']}:{row.get('verdict', 'failed')}" for row in rows)

    return run


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('id,Fee,Boat\na,10,"\nb,90,"\n', "row 2: two quotation marks"),
        ('id,Fee,Boat\na,10,"Swift\nb,90,Tern\nc,20,oar 9"\n', "row 2: two quotation marks"),
        ("Who,Paid\na,10\nb,90\n\nWho,Fee\nc,20\n", "row 1 seems to start another table"),
        ("id,Fee,Days\na,10,90\n\nid,Days,Fee\nb,10,90\n", "row 4 looks like another header"),
        ("id,Fee\n,per week\na,10\n", "row 2 gives a unit"),
        ("id,Fee\n,£k\na,10\n", "row 2 gives a unit"),
        ("Sums in thousands\nid,Fee\na,10\n", "row 1 gives a unit"),
        (",Weekly\nid,Fee\na,10\n", "row 1 gives a unit"),
        ("id,Fee\na,10\nSums in £000\n", "row 3 gives a unit"),
    ],
)
def test_an_ambiguous_table_is_refused_with_its_row(batch, text, cause):
    assert cause in batch(text)


@pytest.mark.parametrize(
    "content",
    [
        "id,Fee\na,£10\nb,£90\n".encode("cp1252"),
        "id\tFee\r\na\t£10\r\nb\t£90\r\n".encode("utf-16"),
        "Weekly list of moorings\nPrinted,3 May 2026\n\nid,Fee,Boat\na,10,x\nb,90,y\n",
        "id,Fee\na,10\nid,Fee\nb,90\n",
        "id,Fee,Paid\na,10,weekly\nb,90,monthly\n",
        'id,Fee,Note\na,10,"Late, again, sadly\nOwes £1,200, he says, in all"\nb,90,\n',
        "id,Fee\na,10\nb,90\nNorth quay total,100\nAverage,50\n,100\n",
        "Phone number,Member ID,Fee\n0100 000,a,10\n0100 001,b,90\n",
    ],
)
def test_an_ordinary_table_is_read(batch, content):
    assert batch(content) == "a:yes b:no"


def test_the_header_can_be_named(batch):
    assert batch("Who,Paid\na,10\nb,90\nid,Fee\nc,20\n", "--header-row", 4) == "c:yes"


def test_a_name_like_a_total_is_a_case_and_a_number_is_no_id(batch):
    assert batch("id,Fee\na,10\nb,20\nSum,70\nTotal Marine,5\n").endswith("Sum:no Total Marine:yes")
    assert batch("Passport number,Fee\nX1234,10\n") == "1:yes"


@pytest.mark.parametrize("cell", ["£12,400", "9" * 5000, "1 " * 20_000])
def test_a_split_or_endless_value_fails_its_row_alone(batch, cell):
    assert batch(f"id,Fee,Note\na,{cell}\nb,£10,paid\n") == "a:failed b:yes"


def test_a_column_has_one_meaning(batch):
    named = rule_text({}, {"fines": "(= Fines 0)", "insured": "(= Insured yes)"})
    assert "both looked up and the name of fines" in batch("id,Fines\na,1\n", rule=named)
    assert batch("id,Fines,Insured\na,3,yes\nb,,no\n", rule=named) == "a:no b:no"
    own = rule_text({"pay": {"type": "money", "column": "Crew pay"}}, {"low": "(< pay 50)"})
    assert batch("id,Pay,Crew pay\na,10,\n", rule=own) == "a:ask"
    assert batch("id,cheap,history\na,yes,cheap=no\n") == "a:failed"
    assert batch("id,Fee,History\na,10,71\n", "--ignore", "history") == "a:yes"


def test_a_column_that_would_beat_its_flag_is_refused(ldpc):
    Path("in.csv").write_text("id,Policy\n1,MAR-77\n2,\n")
    flags = ["--policy", EXAMPLES / "heating-grant.md", "--question", "Can I?", "-o", "out.csv"]
    assert "give --ignore policy" in ldpc("batch", "in.csv", *flags).err


def test_a_workbook_is_read_as_it_looks(batch):
    book = workbook(["id", "Fee"], ["a", 10], ["b"], ["c", 20])
    book.active.merge_cells("B2:B3")
    book.active["B4"].font = Font(strike=True)
    old = book.create_sheet("Last year", 0)
    for row in (["id", "Fee"], ["a", 90]):
        old.append(row)
    assert "name it to `batch` with --sheet" in batch(book)
    assert batch(book, "--sheet", "Last year") == "a:no"
    old.sheet_state, book.active = "hidden", 1
    assert batch(book) == "a:yes b:yes c:ask"


def test_a_diff_refuses_a_column_whose_id_was_renumbered(ldpc):
    asked = [{"question": "Do you row?"}, {"question": "Do you sail?"}]
    for name, order in (("old.yaml", asked), ("new.yaml", asked[::-1])):
        conditions = dict(zip("ab", order, strict=True))
        Path(name).write_text(rule_text({}, conditions, conditions=conditions))
    Path("in.csv").write_text("a\nyes\n")
    assert "renumbered" in ldpc("rule", "diff", "old.yaml", "new.yaml", "--cases", "in.csv").err


def test_one_output_has_one_writer_and_its_link_stays(batch):
    Path("out.jsonl").symlink_to("kept.jsonl")
    with Journal.beside(Path("kept.jsonl")):
        assert "Another batch is writing" in batch("id,Fee\na,10\n")
    assert batch("id,Fee\na,10\n") == "a:yes"
    assert Path("out.jsonl").is_symlink()


def test_an_output_can_be_fed_in_again_and_again(batch, ldpc):
    batch("id,Fee\na,10\n", name="0.csv")
    for n in range(3):
        assert ldpc("batch", f"{n}.csv", "--rule", "rule.yaml", "-o", f"{n + 1}.csv").code == 0
    (row,) = csv.DictReader(Path("3.csv").read_text("utf-8-sig").splitlines())
    assert row["verdict"] == row["input verdict"] == row["input input verdict"] == "yes"


def test_an_output_is_as_private_as_its_input_and_no_copy_of_a_cell_is_kept(batch):
    Path("in.csv").touch(0o600)
    batch("id,Fee\na,£48213\n")
    assert stat.S_IMODE(Path("out.jsonl").stat().st_mode) == 0o600
    assert not [each for each in Path().glob(".out*") if b"48213" in each.read_bytes()]
