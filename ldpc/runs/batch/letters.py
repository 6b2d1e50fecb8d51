"""Writes a letter for each of a batch's decisions."""

import re
import shutil
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from ldpc.appeals.letters import Letters
from ldpc.case import Case
from ldpc.decision import Decision
from ldpc.errors import InputError
from ldpc.files.atomic import require_folder
from ldpc.runs.batch.output import Write
from ldpc.runs.batch.rows import Row
from ldpc.runs.batch.run import Result

_LONGEST_NAME = 60


@contextmanager
def letters_in(
    folder: Path, letters: Letters, questions: Mapping[str, str], today: date
) -> Iterator[Write]:
    """The folder is private, and appears only when it has every letter of this run."""
    require_folder(folder)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} isn't empty, and an old letter could be sent. Name a new one.")
    unfinished = folder.resolve().with_name(f".{folder.resolve().name}.part")
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir(mode=0o700)
    taken = Counter[str]()

    def write(row: Row, result: Result) -> None:
        if isinstance(result, Decision) and isinstance(row.case, Case):
            question = questions.get(result.rule_name or "", row.case.question)
            text = letters.write(result, question, row.case.as_of or today, row.id, row.cells)
            parts = filter(None, [row.id, result.rule_name])
            name = "-".join(re.sub(r"[^\w-]", "_", each)[:_LONGEST_NAME] for each in parts)
            taken[name.casefold()] += 1
            repeat = f" ({count})" if (count := taken[name.casefold()]) > 1 else ""
            (unfinished / f"{name}{repeat}.txt").write_text(text, "utf-8", "backslashreplace")

    try:
        yield write
        unfinished.replace(folder.resolve())
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)
