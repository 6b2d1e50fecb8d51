"""Brings into a rule the shared facts that it uses, and the other rules that it names."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

import yaml

from ldpc.case import wording
from ldpc.errors import InputError
from ldpc.expressions.syntax import Node, renamed, verdict_name
from ldpc.expressions.terms import TRUTH
from ldpc.files.reading import read_text
from ldpc.logic import AtLeast, Formula, Var
from ldpc.logic.forms import Form
from ldpc.logic.formula import children
from ldpc.rules.computing import Computing
from ldpc.rules.document import Fault, listed
from ldpc.rules.doubt import Doubt
from ldpc.rules.facts.reading import merged, questions_of
from ldpc.rules.rule import ALL_TIME, Rule

Beside: TypeAlias = Callable[[str], str]
"""It gives the text of a file beside the rule, or raises `InputError`."""

SUFFIXES = (".yaml", ".yml")
_MOST_BORROWED = 1000


def nothing_beside(name: str) -> str:
    raise InputError(f"Only a rule that is read from a file can take anything from {name}.")


def beside(path: Path) -> Beside:
    def text_of(name: str) -> str:
        names = [name] if name.lower().endswith(SUFFIXES) else [name + each for each in SUFFIXES]
        found = next((p for n in names if (p := path.parent / n).is_file()), None)
        if (
            not re.fullmatch(r"\w[\w .-]*", name)
            or not found
            or found.resolve().parent not in (path.parent.resolve(), path.resolve().parent)
        ):
            raise InputError(
                f"There is no file {names[0]} beside the rule. Put it in the same folder."
            )
        return read_text(found)

    return text_of


def is_shared_facts(text: str) -> bool:
    """Tell a file of shared facts from a rule, however broken."""
    keys = {each.lower() for each in re.findall(r'(?m)^[ {]?"?(\w+)"?:', text)}
    return bool(keys & {"facts", "values"}) and keys <= {"format", "facts", "values"}


@lru_cache(maxsize=16)
def read_shared(text: str, place: str) -> Computing:
    """Read a file of shared facts, or raise `InputError`. A folder's rules all use the same one."""
    shared = Computing(format=3)
    if root := shared.root(text):
        top = shared.mapping(root, "a file of shared facts", (), ("format", "facts", "values"))
        for key, read in (("facts", shared.read_facts), ("values", shared.read_values)):
            if key in top:
                read(top[key])
    shared.calculation(())
    if shared.faults:
        raise InputError(listed(shared.faults, place))
    return shared


@dataclass
class Importing(Computing):
    beside: Beside = nothing_beside
    imports: dict[str, str] = field(default_factory=dict)
    questions: dict[str, str] = field(default_factory=dict)
    quotes: dict[str, str] = field(default_factory=dict)
    lookups: dict[str, Form] = field(default_factory=dict)
    help: dict[str, str] = field(default_factory=dict)
    referrals: dict[str, str] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)
    in_force: tuple[date, date] = ALL_TIME
    borrows_a_draft: bool = False

    def use(self, node: yaml.Node) -> None:
        if not (name := self.text(node, "the file to use")):
            return
        try:
            self.imports[name] = text = self.beside(name)
            shared = read_shared(text, name)
        except InputError as error:
            self.fault(node, str(error))
            return
        for part in ("facts", "specs", "written", "parsed", "labels"):
            getattr(self, part).update(getattr(shared, part))

    def borrow_rules(self, load: Callable[[str], Rule]) -> None:
        """Take in each rule that an expression names. `load` reads a sound one by its name."""
        for id, node in list(self.parsed.items()):
            for name in (n.parts[0].value for n in node.walk() if n.op == "rule" and n.parts):
                try:
                    if isinstance(name, str) and verdict_name(name) not in self.parsed:
                        self.parsed[verdict_name(name)] = Node("constant", value=False)
                        self._borrow(name, load(name))
                        self.imports[name] = self.beside(name)
                except InputError as error:
                    self.faults.append(Fault(self.places.get(id, 1), f"In {id}: {error}"))

    def _borrow(self, name: str, other: Rule) -> None:
        """Copy a rule in. Its facts are shared, and all else is renamed so that nothing clashes."""
        if len(self.parsed) + len(self.questions) + len(other.used) > _MOST_BORROWED:
            raise InputError(
                f"The rules that it names have over {_MOST_BORROWED:,} parts. Split it."
            )
        for id in (id for id in other.facts if id in other.used):
            self._share_fact(id, other, name)
        if name in self.facts and self.facts[name].type == "list":
            raise InputError(f"{name} is both a rule and a list. Rename one.")
        asked = {wording(q): id for id, q in self.questions.items() if self._is_plain(id)}
        definitions = other.calculation.definitions
        names = {
            id: other.qualified(id, name) for id in other.used if id not in other.calculation.specs
        }
        for id in (id for id in other.conditions if id in names):
            is_plain = not (id in definitions or id in other.lookups or id in other.referrals)
            if is_plain and (twin := asked.get(wording(other.conditions[id]))):
                names[id] = twin
                continue
            whose = f"For {name}: " if wording(other.conditions[id]) in self.wordings else ""
            self.questions[names[id]] = whose + other.conditions[id]
            self.wordings[wording(self.questions[names[id]])] = names[id]
            for part in ("quotes", "lookups", "help", "referrals"):
                theirs = other.record_lookups if part == "lookups" else getattr(other, part)
                if id in theirs:
                    getattr(self, part)[names[id]] = theirs[id]
        for id in (id for id in other.used if id in definitions):
            self.parsed[names[id]] = renamed(definitions[id], names)
        self.labels |= {names[id]: label for id, label in other.labels.items() if id in names}
        self.parsed[verdict_name(name)] = _as_expression(other.formula, names)
        self.imports |= other.imports
        self.doubts += other.doubts
        self.borrows_a_draft |= not other.is_reviewed
        self.in_force = (
            max(self.in_force[0], other.in_force[0]),
            min(self.in_force[1], other.in_force[1]),
        )

    def _is_plain(self, id: str) -> bool:
        return not (id in self.parsed or id in self.lookups or id in self.referrals)

    def _share_fact(self, id: str, other: Rule, name: str) -> None:
        specs = {
            n: spec for n, spec in other.calculation.specs.items() if n.partition(".")[0] == id
        }
        differs = any(vars(self.specs.get(n, spec)) != vars(spec) for n, spec in specs.items())
        whole = merged(self.facts.get(id, other.facts[id]), other.facts[id])
        if differs or not whole or id in {*self.questions, *self.parsed}:
            raise InputError(
                f"{id} means something else in {name}. Define it alike, or rename one."
            )
        if fault := self.note_questions(questions_of(whole)):
            raise InputError(f"{name}'s {fault}")
        self.facts[id] = whole
        self.specs |= specs


def _as_expression(formula: Formula, names: Mapping[str, str]) -> Node:
    if isinstance(formula, Var):
        return Node("condition", value=names[formula.id], kind=TRUTH)
    parts = tuple(_as_expression(each, names) for each in children(formula))
    if isinstance(formula, AtLeast):
        return Node("at_least", parts, formula.count, TRUTH)
    return Node(type(formula).__name__.lower(), parts, kind=TRUTH)
