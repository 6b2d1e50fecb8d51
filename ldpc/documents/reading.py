"""Reads a policy's file, or a folder of them, as one Markdown text."""

import logging
import re
from collections.abc import Callable
from pathlib import Path

from ldpc.documents.left_out import UNREAD, warn_of
from ldpc.errors import InputError
from ldpc.files.reading import read_text

FILE_MARK = re.compile(r"(?m)^<!-- file: (.+) -->$")
"""This marker precedes each file's text, so that a section can be cited."""

_NOT_SHOWN = re.compile(
    r"(?is)(?<!~)~~(?![\s~])(?:(?!\n\n).)+?~~|<(s|strike|del)>.*?</\1>|<!--(?! file: ).*?-->"
)
_UNREADABLE = (".doc", ".docm", ".rtf", ".odt", ".pages", ".ppt", ".pptx", ".epub", ".eml", ".msg")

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
        text = _READERS.get(path.suffix.lower(), read_text)(path)
    except InputError:
        raise
    except Exception as error:  # Each parser has many errors of its own.
        raise InputError(
            f"Can't read {path}, which may hold the answer ({error}). "
            "Save it again, with no password."
        ) from error
    warn_of("what can't be read", path, UNREAD.findall(text))
    return text


def _markdown(path: Path) -> str:
    text = read_text(path)
    warn_of("struck-out or hidden text", path, [each[0] for each in _NOT_SHOWN.finditer(text)])
    return _NOT_SHOWN.sub("", text)


# Each format's library is slow to import, and most policies need none.


def _html(path: Path) -> str:
    from ldpc.documents.html import as_markdown

    return as_markdown(read_text(path), path)


def _word(path: Path) -> str:
    from ldpc.documents.word import read_word

    return read_word(path)


def _pdf(path: Path) -> str:
    from ldpc.documents.pdf import read_pdf

    return read_pdf(path)


_READERS: dict[str, Callable[[Path], str]] = {
    **dict.fromkeys([".md", ".markdown"], _markdown),
    ".txt": read_text,
    **dict.fromkeys([".html", ".htm"], _html),
    ".docx": _word,
    ".pdf": _pdf,
}
