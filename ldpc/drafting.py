"""Makes a rule that the program drafts fit to be kept: for review, or in a decision's record."""

from dataclasses import replace

from ldpc.appeals.record import Entry, Record
from ldpc.case import Case
from ldpc.decision import Decision
from ldpc.documents.gaps import unread_near
from ldpc.errors import IrrelevantError, warn_once
from ldpc.model_names import bare_name
from ldpc.program import IRRELEVANT, LDPC
from ldpc.rules.doubt import Doubt
from ldpc.rules.drafts import for_review
from ldpc.rules.encoded import Encoded
from ldpc.rules.reading import RuleFile
from ldpc.rules.sharing import SharedFacts
from ldpc.stages.aids.probe import needs_aids
from ldpc.stages.facts import FactNamer
from ldpc.stages.fitting import fitted


def draft_for_review(
    program: LDPC,
    policy: str,
    question: str,
    *,
    facts: bool = True,
    source: str | None = None,
    shared: SharedFacts | None = None,
) -> RuleFile:
    """Draft a rule with its doubts and tests. With `facts`, it computes what the model can write.

    A small model can't write expressions, so it only names the facts that its conditions limit.
    """
    if facts and not program.settings.records and not needs_aids(program.encode):
        return _encoded(program, Case.of(policy, question), source, shared or SharedFacts())
    file = replace(program.drafted(policy, question), source=source)
    if shared:
        warn_once("Only a large model drafts over shared facts, and without --records.")
    elif facts:
        file = replace(file, rule=FactNamer(program.setup).added_to(file.rule))
    return for_review(file)


def record_of_draft(
    program: LDPC,
    name: str,
    file: RuleFile,
    case: Case,
    decision: Decision,
    *,
    is_exact: bool = False,
) -> Record:
    """Record a decision by a drafted rule. Any reading comes from the cache."""
    known, is_paper = program.decider.gather(file.rule, case), program.settings.mode == "paper"
    entry = Entry.of(file, known, decision, kleene=is_paper and not is_exact)
    record = Record.of({name: entry}, case, known, program.decider)
    record.models |= {key: bare_name(each.lm.model) for key, each in program.models.items()}
    return record


def _encoded(program: LDPC, case: Case, source: str | None, shared: SharedFacts) -> RuleFile:
    part = fitted(case.policy, case.question, (), [program.encode], shared.text)
    reply = program.if_relevant(
        part.text, case.question, lambda: program.encode(part.text, case.question, shared.text)
    )
    if reply is None:
        raise IrrelevantError(IRRELEVANT)
    draft = Encoded(reply.rule_file, part.text, case.question, shared)
    assert draft.file, "The stage has checked that."
    doubts = [*draft.faults, *part.cut, *unread_near(draft.file.rule.quotes.values(), case.policy)]
    rule = replace(
        draft.file.rule,
        doubts=tuple(Doubt(each, is_serious=True) for each in doubts),
        is_reviewed=False,
        omissions=part.omissions,
    )
    return replace(draft.file, rule=rule, text=draft.text(source, part.citations))
