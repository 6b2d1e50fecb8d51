"""Reads a policy's file, or a folder of them, as one Markdown text."""

import logging
import re
from collections.abc import Callable
from pathlib import Path

from ldpc.core.errors import InputError
from ldpc.files.reading import read_text

FILE_MARK = re.compile(r"(?m)^<!-- file: (.+) -->$")
"""This marker precedes each file's text, so that a section can be cited."""

_UNREADABLE = (".doc", ".docm", ".rtf", ".odt", ".pages", ".ppt", ".pptx", ".epub", ".eml", ".msg")

_PAGE_NUMBER = re.compile(r"(?i)(page|of|[\W\d])*")

logger = logging.getLogger(__name__)


def read_policy(path: Path) -> str:
    if not path.is_dir():
        return _read(path)
    files = [
        file
        for file in sorted(path.rglob("*"))
        if not (
            file.is_dir() or any(p.startswith((".", "~$")) for p in file.relative_to(path).parts)
        )
    ]
    documents = list(filter(is_document, files))
    if not documents:
        raise InputError(f"{path} holds no policy. Add a file that ends in {', '.join(_READERS)}.")
    if others := [file.name for file in files if file not in documents]:
        logger.warning("%s: not read as policies: %s.", path, ", ".join(others))
    return "\n\n".join(
        f"<!-- file: {file.relative_to(path).as_posix()} -->\n{_read(file)}" for file in documents
    )


def is_document(path: Path) -> bool:
    return path.suffix.lower() in (*_READERS, *_UNREADABLE)


def _read(path: Path) -> str:
    if path.suffix.lower() in _UNREADABLE:
        raise InputError(f"Can't read {path}, which may hold the answer. Save it as .docx or .pdf.")
    try:
        return _READERS.get(path.suffix.lower(), read_text)(path)
    except InputError:
        raise
    except Exception as error:  # Each parser has many errors of its own.
        raise InputError(
            f"Can't read {path}, which may hold the answer ({error}). "
            "Save it again, with no password."
        ) from error


def _markdown(html: str) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    page = BeautifulSoup(html, "html.parser")
    if page.img and not page.get_text(strip=True):
        raise ValueError("it holds only pictures, which need text recognition")
    for aside in page(["head", "script", "style", "nav", "img"]):
        aside.decompose()
    converter = MarkdownConverter(
        heading_style="ATX",
        strip=["a", "b", "strong", "i", "em"],
        escape_underscores=False,
        escape_asterisks=False,
    )
    return str(converter.convert_soup(page))


def _word(path: Path) -> str:
    import mammoth

    with path.open("rb") as file:
        return _markdown(
            mammoth.convert_to_html(file, style_map="p[style-name='Title'] => h1").value
        )


def _pdf(path: Path) -> str:
    """Convert a PDF to Markdown. It marks no headings, so lines in larger type count as those."""
    from collections import Counter

    import pdfplumber

    lines: list[tuple[str, float, float]] = []
    with pdfplumber.open(path) as document:
        for page in document.pages:
            found, bottom = page.extract_text_lines(), 0
            if page.images and _PAGE_NUMBER.fullmatch(" ".join(each["text"] for each in found)):
                raise InputError(
                    f"{path}, page {page.page_number} is a picture, and may hold the answer. "
                    "Run text recognition (OCR) on it, or remove it."
                )
            for line in found:
                size = round(min(char["size"] for char in line["chars"]))
                lines.append((line["text"], size, line["top"] - bottom if bottom else 0))
                bottom = line["bottom"]
    if not lines:
        raise InputError(f"{path} holds no text. Run text recognition (OCR) on it, or remove it.")
    body = Counter(size for text, size, _ in lines for _ in text).most_common(1)[0][0]
    larger = sorted({size for _, size, _ in lines if size > body}, reverse=True)
    return "\n".join(
        f"\n{'#' * min(larger.index(size) + 1, 6)} {text}\n"
        if size > body
        else (f"\n{text}" if gap > 0.8 * size else text)
        for text, size, gap in lines
    )


_READERS: dict[str, Callable[[Path], str]] = {
    **dict.fromkeys([".md", ".markdown", ".txt"], read_text),
    **dict.fromkeys([".html", ".htm"], lambda path: _markdown(read_text(path))),
    ".docx": _word,
    ".pdf": _pdf,
}
