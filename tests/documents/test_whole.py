"""A document is read as it looks, and what can't be read is marked."""

import io
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from fpdf import FPDF
from PIL import Image

from ldpc.documents.reading import read_policy


def words(path):
    return " ".join(read_policy(Path(path)).split())


def picture():
    Image.new("RGB", (60, 60)).save(file := io.BytesIO(), "png")
    return file


@pytest.fixture
def pdf():
    pdf = FPDF()
    pdf.add_page()
    pdf.set_font("Helvetica", size=11)
    return pdf


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('Pay £40<sup> <a href="#n">3</a> </sup>now', "Pay £40 [3] now"),
        ('Pay £40<a href="#n">3</a>.', "Pay £40 [3]."),
        ('<style>.n{vertical-align:super}</style>Pay £40<b class="n">3,4</b>', "Pay £40 [3,4]"),
        ("Up to 9 m<sup>2</sup> by the 1<sup>st</sup>", "Up to 9 m^2 by the 1st"),
        ("For 2<sup>1</sup>/<sub>2</sub> days", "For 2 1/2 days"),
        ('Dogs: <img alt="Allowed"> <img alt=""> <img>', "Dogs: Allowed [Unread picture]"),
        ('A <i hidden>B</i><i style="display: none">C</i><template>D</template>', "A"),
        ("<style>.x{display:none} @media print{i{display:none}}</style><i>A<b class=x>B", "A"),
        ('<a aria-controls="p">More:</a> <span id="p" hidden>No dogs.</span>', "More: No dogs."),
        ("<head><title>T</title><body><p>One<p>Two", "One Two"),
        ('<ol type="i" start="3"><li>Row<li>Sail</ol>', "* (iii) Row * (iv) Sail"),
        (
            "<table><tr><th>A<th>B<tr><td colspan=2>£6</table>",
            "| A | B | | --- | --- | | £6 | £6 |",
        ),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_page_is_read_as_a_browser_shows_it(html, text, encoding):
    Path("a.html").write_text(html, encoding)
    assert words("a.html") == text


def test_markdown_loses_what_is_struck_or_commented_out(caplog):
    Path("a.md").write_text("Pay ~~£4~~ £6 <del>weekly</del>. <!-- Guests are free. -->", "utf-8")
    assert words("a.md") == "Pay £6 ."
    assert "Guests are free" in caplog.text


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ('<w:fldSimple {} w:instr="REF fee"><w:r><w:t>£6</w:t></w:r></w:fldSimple>', "£6"),
        ('<w:fldSimple {} w:instr="REF fee"/>', "[Unread field]"),
        ("<m:oMath {}><m:r><m:t>≥£6</m:t></m:r></m:oMath>", "≥£6"),
        ("<m:oMath {}><m:f><m:num/><m:den/></m:f></m:oMath>", "[Unread equation]"),
        ("<w:r {}><w:object/></w:r>", "[Unread object]"),
        ("<w:r {}><w:rPr><w:vanish/></w:rPr><w:t>nothing</w:t></w:r>", ""),
    ],
)
def test_words_fields_equations_and_hidden_runs(xml, text):
    word = docx.Document()
    word.add_paragraph("Pay ")._p.append(parse_xml(xml.format(nsdecls("w", "m"))))
    word.save("a.docx")
    assert words("a.docx") == f"Pay {text}".strip()


def test_words_footer_is_read_and_its_picture_is_named(caplog):
    word = docx.Document()
    word.add_paragraph("Fees:").add_run().add_picture(picture())
    word.sections[0].footer.paragraphs[0].text = "Members only."
    word.save("a.docx")
    assert words("a.docx") == "Fees: [Unread picture] # Headers and footers Members only."
    assert "can't be read is left out: picture" in caplog.text


def test_a_pdfs_footnote_mark_and_watermark_stay_out_of_its_numbers(pdf):
    pdf.write_html("Pay £40<sup>3</sup> for a berth that is under 12 metres long.")
    with pdf.rotation(40, 20, 20), pdf.local_context(font_size_pt=50):
        pdf.text(20, 20, "COPY")
    pdf.output("a.pdf")
    assert words("a.pdf") == "Pay £40 [3] for a berth that is under 12 metres long."


@pytest.mark.parametrize("angle", [90, 270])
def test_a_pdfs_sideways_text_is_read(pdf, angle):
    with pdf.rotation(angle, 100, 100):
        pdf.text(100, 100, "Guests may not moor.")
    pdf.output("a.pdf")
    assert words("a.pdf") == "Guests may not moor."


def test_a_pdfs_table_with_no_rules_is_read_by_row(pdf):
    rows = [
        ("Boats that carry a sail", "may moor at the quay"),
        ("Boats that have an engine", "must stay in the bay"),
    ]
    for n, (left, right) in enumerate(rows):
        pdf.text(10, 20 + 6 * n, left)
        pdf.text(110, 20 + 6 * n, right)
    pdf.output("a.pdf")
    assert words("a.pdf") == " ".join(map(" ".join, rows))


def test_a_pdfs_scan_and_figure_are_marked_and_its_logo_is_not(pdf):
    pdf.image(picture(), 10, 10, 15)
    pdf.text(10, 60, "Fees:")
    pdf.image(picture(), 10, 70, 40)
    pdf.add_page()
    pdf.image(picture(), 10, 10, 190)
    pdf.text(10, 280, "Scanned at the lodge")
    pdf.output("a.pdf")
    assert words("a.pdf") == "Fees: [Unread picture] [Unread page 2] Scanned at the lodge"
