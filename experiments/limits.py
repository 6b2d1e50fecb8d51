"""Times two inputs at the edge of real use: a very long PDF, and a rule with a hard formula."""

import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from fpdf import FPDF

from ldpc.core.logic import exactly, parse
from ldpc.documents.reading import read_policy

PARAGRAPH = "Members may borrow a punt for the afternoon if they have passed the river test. " * 5
PAIRS = 50


def write_pdf(path: Path, pages: int) -> None:
    pdf = FPDF()
    pdf.set_font("Helvetica", size=11)
    for _ in range(pages):
        pdf.add_page()
        pdf.multi_cell(0, 5, "\n\n".join([PARAGRAPH] * 7))
    pdf.output(str(path))


def read_pdf(path: Path) -> tuple[float, float]:
    started = time.monotonic()
    read_policy(path)
    return time.monotonic() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def decide_hard_formula() -> tuple[float, None]:
    """The formula says: the person has one of these things, and each one held is insured."""
    held = " or ".join(f"Q{n}" for n in range(PAIRS))
    insured = " and ".join(f"(not Q{n} or Q{n + PAIRS})" for n in range(PAIRS))
    started = time.monotonic()
    exactly(parse(f"({held}) and {insured}"), {}, set())
    return time.monotonic() - started, None


def main(pages: int = 1000) -> None:
    with TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as process:
        write_pdf(path := Path(folder, "long.pdf"), pages)
        figures = {
            f"A PDF of {pages:,} pages": process.submit(read_pdf, path).result(),
            f"A hard formula of {2 * PAIRS} conditions": decide_hard_formula(),
        }
    # The process that reads the PDF imports this module, and MLflow would add to its memory.
    from experiments.results import publish
    from ldpc.tracking.run import tracked

    rows = [{"input": name, "seconds": s, "peak_gb": gb} for name, (s, gb) in figures.items()]
    with tracked("experiment", "limits") as run:
        publish(run, "limits", rows)


if __name__ == "__main__":
    typer.run(main)
