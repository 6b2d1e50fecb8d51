"""What a server does for its callers, whether they come by the HTTP API or by MCP."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from ldpc import errors
from ldpc.appeals.letters import Letters
from ldpc.appeals.log import Log
from ldpc.appeals.record import Entry, Record
from ldpc.case import Case, wording
from ldpc.decision import Decision, Verdict
from ldpc.drafting import record_of_draft
from ldpc.errors import InputError
from ldpc.guarding import Guard, Guarded
from ldpc.program import LDPC
from ldpc.rules.loading import among_texts, sound_rule
from ldpc.rules.reading import RuleFile
from ldpc.rules.sets import RuleSet
from ldpc.rules.verdicts import decision_on
from ldpc.screening import Screening
from ldpc.web.library import Library, UnknownRuleError
from ldpc.web.schemas import (
    CaseRequest,
    DecideRequest,
    GuardRequest,
    ScreenReply,
    ScreenRequest,
    ServedRule,
)

UNPUBLISHED = "unpublished copy"
"""What a caller's own rule is called, so that it never passes for a served one."""


_OF_THE_MODEL = {
    errors.UnavailableError: "The model can't be reached.",
    errors.OutageError: "The model is failing, or didn't reply in time.",
    errors.ModelError: "The model's reply made no sense.",
}


class StaffOnlyError(InputError):
    """The request needs the server's token."""


class Caller(NamedTuple):
    is_staff: bool = True
    before_reading: Callable[[], object] = lambda: None
    """It is called before a model reads anything for this caller, and may refuse."""

    def require_staff(self, what: str) -> None:
        if not self.is_staff:
            raise StaffOnlyError(f"{what} needs the server's token.")

    def told_of(self, error: Exception) -> str:
        """The server's own faults name its files and addresses, so only staff are shown those."""
        if is_callers_fault(error):
            return str(error)
        causes = (text for kind, text in _OF_THE_MODEL.items() if isinstance(error, kind))
        cause = next(causes, "The service has a fault.")
        if not self.is_staff:
            errors.warn_once(str(error))
        return f"{cause} {error}" if self.is_staff else cause


class Service:
    def __init__(
        self, program: LDPC, library: Library, log: Path | None = None, template: Path | None = None
    ) -> None:
        """Only the library's own rules read the program's records."""
        self.settings, self.library, self._staff = program.settings, library, program.decider
        unrecorded = self.settings.model_copy(update={"records": None})
        self.program = program.on(program.setup.replacing(settings=unrecorded))
        self._log, self._letters = Log(log) if log else None, Letters(template)

    def rules(self, caller: Caller) -> list[ServedRule]:
        rules = self.library.rules(reviewed=not caller.is_staff).items()
        return [
            ServedRule(name=n, question=f.question, reviewed=f.rule.is_reviewed) for n, f in rules
        ]

    def served(self, name: str, caller: Caller) -> RuleFile:
        file = self.library.rule(name)
        if not file or not (caller.is_staff or file.rule.is_reviewed):
            raise UnknownRuleError(name)
        return file

    def decide(self, body: DecideRequest, caller: Caller) -> Decision:
        if [body.policy or body.question, body.rule, body.rule_text].count(None) != 2:
            raise InputError("Give one of: `policy` with `question`, `rule`, or `rule_text`.")
        if body.rule is None and body.rule_text is None:
            return self._by_policy(body, caller).model_copy(update={"id": body.id})
        file = self.served(body.rule, caller) if body.rule else self._own(body, caller)
        case, decider = self._case(file, body, caller), self._staff
        if not body.rule:
            decider = self.program.decider
        decision = decision_on(known := decider.gather(file.rule, case))
        if self._log and _is_finished(decision):
            entry = Entry.of(file, known, decision)
            self._log.append(Record.of({body.rule or UNPUBLISHED: entry}, case, known, decider))
        return decision.model_copy(update={"id": body.id})

    def screen(self, body: ScreenRequest, caller: Caller) -> ScreenReply:
        if body.rule_text:
            rules, decider = RuleSet({UNPUBLISHED: self._own(body, caller)}), self.program.decider
        else:
            rules = self.library.ruleset(body.rules, reviewed=not caller.is_staff)
            decider = self._staff
        screening = Screening.of(rules, decider, self._case(rules.whole, body, caller))
        questions = {name: each.question for name, each in rules.files.items()}
        reply = ScreenReply(
            **dict(screening.result), readings=screening.readings, questions=questions
        )
        if body.record or (self._log and body.record is None and not screening.follow_up):
            record = Record.of_screening(screening)
            if self._log:
                self._log.append(record)
            if body.record:
                letters = {
                    name: self._letters.write(d, questions[name], record.as_of, record.reference)
                    for name, d in screening.decisions.items()
                }
                record = record if caller.is_staff else record.abridged()
                return reply.model_copy(update={"record": record, "letters": letters})
        return reply

    def guard(self, body: GuardRequest, caller: Caller) -> Guarded:
        guard = Guard(self.served(body.rule, caller), config=self.program.setup)
        return cast(Guarded, guard(body.messages, body.as_of))

    def _by_policy(self, body: DecideRequest, caller: Caller) -> Decision:
        caller.require_staff("Drafting a rule")
        _require_no_subject(body)
        program, policy = self.program, body.policy or self.library.handbook()
        case = Case.of(policy, body.question, body.scenario, body.every_answer, as_of=body.as_of)
        decision = program.decide(case)
        if self._log and _is_finished(decision) and (rule := program.rule_for(case)):
            self._log.append(
                record_of_draft(program, UNPUBLISHED, RuleFile(case.question, rule), case, decision)
            )
        return decision

    def _own(self, body: DecideRequest | ScreenRequest, caller: Caller) -> RuleFile:
        caller.require_staff("A rule of your own")
        _require_no_subject(body)
        file = sound_rule(body.rule_text or "", "The rule", among_texts(body.imports))
        return replace(file, rule=replace(file.rule, is_reviewed=False))

    def _case(self, file: RuleFile, body: CaseRequest, caller: Caller) -> Case:
        rule = file.rule
        if body.subject:
            caller.require_staff("Looking a person up")
        if body.as_of:
            caller.require_staff("Choosing the date")
        case = file.case(body.scenario, body.every_answer, body.subject, body.as_of)
        if any(rule.condition_names.get(wording(each)) in rule.referred for each in case.asked):
            caller.require_staff("Answering for an official")
        if rule.must_read(case):
            caller.before_reading()
        return case


def is_callers_fault(error: Exception) -> bool:
    return isinstance(error, ValueError) and not isinstance(error, errors.SetupError)


def _is_finished(decision: Decision) -> bool:
    return decision.verdict is not Verdict.ASK or not decision.follow_up


def _require_no_subject(body: CaseRequest) -> None:
    if body.subject:
        raise InputError("Only the server's own rules can look a person up. Leave the id out.")
