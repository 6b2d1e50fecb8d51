"""Decides one file of cases by two versions of a rule."""

import logging
from collections.abc import Iterator
from pathlib import Path

from ldpc.case import wording
from ldpc.decider import Decider
from ldpc.errors import InputError
from ldpc.files.lines import column_key
from ldpc.files.progress import track
from ldpc.rules.reading import RuleFile
from ldpc.runs.batch.cases import headings_for, read_rule_cases
from ldpc.runs.batch.rows import Row
from ldpc.runs.batch.run import Result, result_of

logger = logging.getLogger(__name__)


def decided_by_both(
    path: Path, old: RuleFile, new: RuleFile, decider: Decider
) -> Iterator[tuple[Result, Result]]:
    """Yield each row's two results. A column that only one rule reads is ignored by the other."""
    first = read_rule_cases(path, old, headings_for(new))
    second = read_rule_cases(path, new, headings_for(old))
    if len(first) != len(second):
        raise InputError(
            f"Only one of the rules reads the rows of {path} as members of a list. "
            "Decide them with `ldpc batch`, once for each rule."
        )
    for id, question in old.rule.questions.items():
        now = new.rule.questions.get(id, question)
        if wording(now) != wording(question) and id.lower() in map(column_key, first.columns):
            if wording(question) in new.rule.condition_names:
                raise InputError(f"{id} was renumbered. In {path}, head it by its question.")
            logger.warning("The column %s answers both %r and %r.", id, question, now)

    def decided(file: RuleFile, row: Row) -> Result:
        if isinstance(row.case, InputError):
            return result_of(row, row.case)
        try:
            return result_of(row, decider(file.rule, row.case))
        except InputError as error:
            return result_of(row, error)

    for before, after in track(zip(first, second, strict=True), "Deciding", len(first)):
        yield decided(old, before), decided(new, after)
