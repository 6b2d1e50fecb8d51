from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF

from ldpc.documents.reading import read_policy
from ldpc.documents.sections import sections

LEFT = "Members may borrow a punt for the afternoon if they have passed the river test. " * 3
RIGHT = "Guests pay the daily fee at the lodge and must stay with a member throughout. " * 3
FEES = [["Boat", "Fee"], ["Punt", "£6"], ["Skiff", "£9"]]


def words(path):
    return " ".join(read_policy(Path(path)).split())


def new_pdf():
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Helvetica", size=11)
    return pdf


@pytest.mark.parametrize("drop", [0, 2.4])
def test_each_of_two_columns_is_read_whole(drop):
    pdf, across = (
        new_pdf(),
        "These rules hold for everyone who comes to the boathouse at any hour.",
    )
    pdf.cell(text=across)
    for x, y, text in ((110, 30 + drop, RIGHT), (10, 30, LEFT)):
        pdf.set_xy(x, y)
        pdf.multi_cell(85, 5, text)
    pdf.set_xy(10, 90)
    pdf.cell(text=across)
    pdf.output("a.pdf")
    assert words("a.pdf") == f"{across} {LEFT}{RIGHT}{across}"


@pytest.mark.parametrize("suffix", ["pdf", "docx", "html"])
def test_a_table_stays_a_table(suffix):
    pdf, word = new_pdf(), docx.Document()
    with pdf.table(FEES):
        pass
    table = word.add_table(len(FEES), 2)
    for row, texts in zip(table.rows, FEES, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    rows = "".join(f"<tr><td>{boat}</td><td>{fee}</td></tr>" for boat, fee in FEES)
    pdf.output("a.pdf")
    word.save("a.docx")
    Path("a.html").write_text(f"<table>{rows}</table>", encoding="utf-8")
    assert words(f"a.{suffix}") == "| Boat | Fee | | --- | --- | | Punt | £6 | | Skiff | £9 |"


def test_a_cell_that_spans_rows_is_repeated_and_a_footnote_stays_apart():
    Path("a.html").write_text(
        "<table><tr><th>Boat</th><th>When</th><th>Fee</th></tr>"
        "<tr><td rowspan=2>Punt</td><td>Day</td><td rowspan=3>£6<sup>1</sup></td></tr>"
        "<tr><td>Night</td></tr><tr><td>Skiff</td><td>Day</td></tr></table>",
        encoding="utf-8",
    )
    assert words("a.html").endswith(
        "| Punt | Day | £6 [1] | | Punt | Night | £6 [1] | | Skiff | Day | £6 [1] |"
    )


def test_short_cells_with_no_rules_are_read_row_by_row():
    with (pdf := new_pdf()).table(FEES, borders_layout="NONE"):
        pass
    pdf.output("a.pdf")
    assert words("a.pdf") == "Boat Fee Punt £6 Skiff £9"


def write_struck(name):
    pdf, word = new_pdf(), docx.Document()
    paragraph = word.add_paragraph()
    for text, style in (("Row after ", ""), ("nine ", "S"), ("six ", "U"), ("lessons.", "")):
        pdf.set_font(style=style)
        pdf.write(text=text)
        font = paragraph.add_run(text).font
        setattr(font, "double_strike" if "double" in name else "strike", style == "S")
    if name == "style.docx":
        word.styles["Emphasis"].font.strike = True
        paragraph.runs[1].font.strike, paragraph.runs[1].style = None, "Emphasis"
    old = {
        "tag.html": "<del>nine</del>",
        "style.html": '<b style="text-decoration: line-through">nine</b>',
        "sheet.html": "<style>p{top:0} .x{text-decoration:line-through}</style><i class=x>nine</i>",
    }
    if name in old:
        Path(name).write_text(f"<p>Row after {old[name]} six lessons.</p>")
    else:
        (pdf.output if name.endswith("pdf") else word.save)(name)


@pytest.mark.parametrize(
    "name",
    [
        "line.pdf",
        "single.docx",
        "double.docx",
        "style.docx",
        "tag.html",
        "style.html",
        "sheet.html",
    ],
)
def test_struck_out_words_are_left_out_with_a_warning(name, caplog):
    write_struck(name)
    assert words(name) == "Row after six lessons."
    assert f"{name}: struck-out text is left out: nine" in caplog.text


def test_words_automatic_numbers_are_kept():
    word = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="{start}"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (start, style, text) in enumerate(
            [(4, "decimal", "%1."), (1, "decimal", "%1.%2"), (1, "lowerRoman", "(%3)")]
        )
    )
    for xml in (
        f'<w:abstractNum {nsdecls("w")} w:abstractNumId="70">{levels}</w:abstractNum>',
        f'<w:num {nsdecls("w")} w:numId="71"><w:abstractNumId w:val="70"/></w:num>',
    ):
        word.part.numbering_part.element.append(parse_xml(xml))
    word.styles["Heading 1"].element.pPr.get_or_add_numPr().get_or_add_numId().val = 71
    for level, text in [(0, "Punts"), (1, "Book."), (2, "By day."), (2, "By post."), (0, "Skiffs")]:
        paragraph = word.add_paragraph(text, None if level else "Heading 1")
        if level:
            numbering = paragraph._p.get_or_add_pPr().get_or_add_numPr()
            numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = level, 71
    word.add_paragraph("Ask first.", "List Bullet")
    word.save("a.docx")
    punts, skiffs = sections(read_policy(Path("a.docx")))
    assert (punts.citation, skiffs.citation) == ("4. Punts", "5. Skiffs")
    assert punts.text.split("\n\n") == ["4.1 Book.", "(i) By day.", "(ii) By post."]
    assert skiffs.text == "* Ask first."
