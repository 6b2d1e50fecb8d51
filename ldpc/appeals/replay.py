"""Reads records, and decides them again."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from pydantic import ValidationError

from ldpc.appeals.record import FORMAT, Entry, Heard, Record
from ldpc.case import read_answer, wording
from ldpc.decision import Decision, Verdict
from ldpc.errors import InputError
from ldpc.files.reading import read_json
from ldpc.logic import by_kleene
from ldpc.rules.facts.answers import FactFinding, RuleFacts
from ldpc.rules.findings import Finding, Findings
from ldpc.rules.knowledge import Knowledge
from ldpc.rules.loading import among_texts
from ldpc.rules.reading import RuleFile, open_rule
from ldpc.rules.rule import Rule
from ldpc.rules.verdicts import decision_on
from ldpc.values.writing import as_answer_text


def records_in(path: Path) -> Iterator[Record | InputError]:
    """Read one record, or a log with one on each line. A damaged line fails alone."""
    try:
        data = path.read_bytes().strip()  # A line that is torn inside a character spoils no other.
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}. Check the path.") from error
    is_log = not data.partition(b"\n")[0].strip().endswith(b"{")
    for number, each in enumerate(data.split(b"\n") if is_log else [data], start=1):
        place = f"{path}, line {number}" if is_log else path
        try:
            fields = read_json(each)
            if fields["format"] != FORMAT:
                yield InputError(f"{place} has format {fields['format']}. Upgrade LDPC.")
            else:
                yield Record.model_validate(fields)
        except ValidationError as error:
            fault = error.errors()[0]
            yield InputError(f"{place}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}.")
        except (ValueError, LookupError, TypeError, RecursionError):
            yield InputError(f"{place} is no record. One comes from --record or `serve --log`.")


def rule_of(entry: Entry) -> RuleFile:
    """Its tests aren't run, since one with no date may fail on a later day."""
    file = open_rule(entry.rule_text, "The record's rule", among_texts(entry.imports, open_rule))
    return replace(file, rule=replace(file.rule, doubts=tuple(entry.doubts)))


def replayed(entry: Entry, day: date, newer: Rule | None = None) -> Decision:
    """Decide by the record's own rule, or by a newer one from the answers that still fit it."""
    own = rule_of(entry).rule
    facts = RuleFacts.on(newer or own, day)
    known = Knowledge(facts.rule, day)
    for heard in entry.heard:
        known.add(heard.source, _findings(heard, facts, own))
    decision = decision_on(known, by_kleene if entry.logic == "kleene" else None)
    if entry.withheld and not newer and decision.verdict is not Verdict.ASK:
        return decision.held_back("A second model disagreed.", entry.decision.follow_up or "")
    return decision


def differences(first: Decision, second: Decision) -> Iterator[str]:
    """Say what a person would notice: the verdict, the amounts and the grounds."""
    if first.verdict != second.verdict:
        yield f"The verdict was {first.verdict} and is {second.verdict}."
    was, now = ({each.id: each for each in d.amounts} for d in (first, second))
    for id in was.keys() & now.keys() if first.verdict != second.verdict else was | now:
        if id not in was or id not in now or was[id].value != now[id].value:
            yield f"It was {was.get(id, 'nothing')}, and is {now.get(id, 'nothing')}."
    before = {each.question: each.answer for each in first.conditions}
    for each in (c for c in second.conditions if before.get(c.question, c.answer) != c.answer):
        yield f"{each.question} That was {before[each.question]}, and is {each.answer}."


def _findings(heard: Heard, facts: RuleFacts, own: Rule) -> Findings:
    """Under a newer rule, an answer counts if its question and its limits are unchanged."""
    rule = facts.rule
    findings = Findings(
        warnings=heard.warnings, other_matter=heard.other_matter, correctable=heard.correctable
    )
    findings.faults = {id: fault for id, fault in heard.faults.items() if rule is own}
    for said in heard.conditions:
        id = said.id if rule is own else rule.condition_names.get(wording(said.question))
        if id in rule.conditions and id and _meaning(own, said.id) == _meaning(rule, id):
            value = read_answer(id, said.answer).truth
            findings.found[id] = Finding(value, said.confidence, said.evidence)
    for said in heard.facts:
        if id := rule.fact_named(said.id if rule is own else said.question):
            told = FactFinding(None, said.answer, said.evidence, said.heading, said.day_first)
            findings.facts[id] = facts.again(id, _in_full(told, said.id, own, id, facts))
    return findings


def _meaning(rule: Rule, id: str) -> object:
    named = (id, *rule.calculation.reached.get(id, ()))
    return rule.lookups.get(id), [rule.calculation.definitions.get(each) for each in named]


def _in_full(told: FactFinding, id: str, own: Rule, new: str, facts: RuleFacts) -> FactFinding:
    """A bare number was in the old rule's terms, so it is given those if the new rule's differ."""
    old = RuleFacts(own, facts.today)
    spec, other = old.spec(id), facts.spec(new)
    if (spec.unit, spec.per) == (other.unit, other.per):
        return told
    value = old.again(id, told).value
    return told if value is None else told._replace(words=as_answer_text(spec, value), heading="")
