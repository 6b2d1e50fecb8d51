import json
import shutil
from pathlib import Path

import docx
import pytest
from fpdf import FPDF

from ldpc.documents.reading import read_policy
from ldpc.documents.sections import sections
from tests.support.samples import EXAMPLES

HANDBOOK, STUDY = EXAMPLES / "handbook", "Can I take study leave?"
PARTS = [
    ("1. Parking", "You can have a permit if you:", ["drive to work", "work nights"]),
    ("2. Lockers", "Anyone may ask for a locker at the front desk of the depot.", []),
]


def write(suffix):
    path, word, pdf, text = Path(f"book{suffix}"), docx.Document(), FPDF(), ""
    pdf.add_page()
    for heading, lead, items in PARTS:
        word.add_heading(heading)
        word.add_paragraph(lead)
        for item in items:
            word.add_paragraph(item, "List Bullet")
        for size, line in [(16, heading), (11, lead), *((11, f"- {each}") for each in items)]:
            pdf.set_font("Helvetica", size=size)
            pdf.cell(text=line, new_x="LMARGIN", new_y="NEXT")
        listed = "".join(f"<li>{i}</li>" if suffix == ".html" else f"- {i}\r\n" for i in items)
        text += {
            ".html": f"<h2>{heading}</h2><script>x()</script><p>{lead}</p><ul>{listed}</ul>",
            ".md": f"{heading}\n---\n{lead}\n\n{listed}\n",
        }.get(suffix, f"{heading}\r\n{lead}\r\n\r\n{listed}\r\n")
    {".docx": word.save, ".pdf": pdf.output}.get(suffix, lambda _: path.write_text(text))(path)
    return path


@pytest.mark.parametrize("suffix", [".md", ".txt", ".html", ".docx", ".pdf"])
def test_every_format_splits_by_section_with_a_list_beside_its_lead_in(suffix):
    parking, lockers = sections(read_policy(write(suffix)))
    assert (parking.citation, lockers.citation) == ("1. Parking", "2. Lockers")
    words = [word for word in parking.text.split() if word not in "-*"]
    assert " ".join(words) == "You can have a permit if you: drive to work work nights"


def test_a_line_that_heads_nothing_is_kept_as_text():
    (section,) = sections("LEAVE\n\nBoth must hold.\n\n1. You are permanent\n\n2. You are well\n")
    assert section.text.split("\n\n") == [
        "Both must hold.",
        "1. You are permanent",
        "2. You are well",
    ]


def test_when_nothing_fits_it_is_irrelevant(ldpc, server):
    server.replies["relevance"] = "no"
    ran = ldpc(
        "ask", HANDBOOK, "Is it legal to keep a python in Peru?", "--lm", server.lm, "--json"
    )
    assert json.loads(ran.out)["verdict"] == "irrelevant"


@pytest.mark.parametrize("name", ["broken.pdf", "broken.docx", "old.doc", "binary.txt"])
def test_a_file_that_cannot_be_read_is_an_error_that_names_it(ldpc, name):
    Path(shutil.copytree(HANDBOOK, "book"), name).write_bytes(b"\x89PNG\0")
    ran = ldpc("ask", "book", STUDY)
    assert (ran.code, ran.out) == (2, "")
    assert name in ran.err
