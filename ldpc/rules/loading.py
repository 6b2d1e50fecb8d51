"""Loads a rule to decide by. One with a fault that could give a wrong verdict is refused."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from ldpc.case import wording
from ldpc.errors import InputError
from ldpc.files.reading import read_text
from ldpc.rules.check import faults_of_logic
from ldpc.rules.document import listed
from ldpc.rules.imports import Beside, beside, is_shared_facts, nothing_beside
from ldpc.rules.reading import ALONE, Neighbours, RuleFile, is_rule_file, open_rule
from ldpc.rules.rule import Rule

_LONGEST_CHAIN = 8

Read = Callable[[str, str, Neighbours], RuleFile]


def load_rule(path: Path, question: str | None = None) -> RuleFile:
    """Load a sound rule file, which must answer `question` if one is given."""
    file = sound_rule(read_text(path), str(path), neighbours_of(path))
    if question and wording(question) != wording(file.question):
        raise InputError(f"{path} answers only {file.question!r}. Leave the question out.")
    return file


def load_rules(paths: Iterable[Path]) -> dict[str, RuleFile]:
    """Load rule files and folders of them, by name. The error names every one that has a fault."""
    rules, faults = dict[str, RuleFile](), []
    for name, path in rule_paths(paths).items():
        try:
            rules[name] = load_rule(path)
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))
    return rules


def rule_paths(paths: Iterable[Path]) -> dict[str, Path]:
    """Name each rule by its file, up to the first dot. A file of shared facts is no rule."""
    found: dict[str, Path] = {}
    for path in paths:
        listed = sorted(filter(is_rule_file, path.glob("[!.]*"))) if path.is_dir() else [path]
        if not (files := [each for each in listed if not is_shared_facts(read_text(each))]):
            fix = "Write one with `ldpc rule draft`" if path.is_dir() else "Give its folder instead"
            raise InputError(f"{path} holds no rule. {fix}.")
        for file in files:
            if not (first := found.setdefault(file.name.partition(".")[0], file)).samefile(file):
                raise InputError(f"{first} and {file} give one name to two rules. Rename one.")
    return found


def sound_rule(text: str, place: str, neighbours: Neighbours = ALONE) -> RuleFile:
    file = open_rule(text, place, neighbours)
    if faults := faults_of_logic(file, text):
        raise InputError(listed(faults, place))
    return file


def neighbours_of(path: Path) -> Neighbours:
    return among(beside(path))


def among_texts(texts: Mapping[str, str], read: Read = sound_rule) -> Neighbours:
    """Let a rule use the files that came with it, and no others."""
    return among(lambda name: texts.get(name) or nothing_beside(name), read)


def among(text_of: Beside, read: Read = sound_rule) -> Neighbours:
    """Let a rule use these files. Each rule among them is read once."""
    chain: list[str] = []

    @cache
    def outcome(name: str) -> Rule | InputError:
        chain.append(name)
        try:
            return read(text_of(name), name, neighbours).rule
        except InputError as error:
            return InputError(str(error).partition("\n")[0])
        finally:
            chain.pop()

    def rule(name: str) -> Rule:
        if name in chain or len(chain) >= _LONGEST_CHAIN:
            fault = "in a circle" if name in chain else f"over {_LONGEST_CHAIN} deep"
            raise InputError(f"Rules name each other {fault}: {' needs '.join([*chain, name])}.")
        if isinstance(found := outcome(name), InputError):
            raise found
        return found

    neighbours = Neighbours(text_of, rule)
    return neighbours
