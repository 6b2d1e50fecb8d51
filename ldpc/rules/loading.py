"""Loads a rule to decide by. One with a fault that could give a wrong verdict is refused."""

from pathlib import Path

from ldpc.case import wording
from ldpc.errors import InputError
from ldpc.files.reading import read_text
from ldpc.rules.check import faults_of_logic
from ldpc.rules.document import listed
from ldpc.rules.reading import RuleFile, open_rule


def load_rule(path: Path, question: str | None = None) -> RuleFile:
    """Load a sound rule file, which must answer `question` if one is given."""
    file = sound_rule(read_text(path), str(path))
    if question and wording(question) != wording(file.question):
        raise InputError(f"{path} answers only {file.question!r}. Leave the question out.")
    return file


def sound_rule(text: str, place: str) -> RuleFile:
    file = open_rule(text, place)
    if faults := faults_of_logic(file, text):
        raise InputError(listed(faults, place))
    return file
