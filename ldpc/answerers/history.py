"""Answers conditions and facts from the questions that the person has already been asked."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ldpc.case import Case, Turn, as_answer, wording
from ldpc.errors import InputError
from ldpc.logic import Truth
from ldpc.messages import Reply
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.findings import Finding, Findings
from ldpc.rules.rule import MEMBER, Rule


def from_history(case: Case, facts: RuleFacts) -> tuple[Findings, Case]:
    """Take the latest answer to each of the rule's own questions. Return what is left to read."""
    rule, findings, others = facts.rule, Findings(), {}
    if not (case.history or case.stated or case.replies):
        return findings, case
    if case.replies:
        case = _sorted_out(case, facts)
        findings.correctable = {_id_of(each, rule) for each in case.correctable} - {""}
    for turn in case.history:
        if id := rule.condition_names.get(wording(turn.question)):
            value, before = turn.answer.truth, findings.found.get(id)
            if before and value is not Truth.MAYBE and before.value is ~value:
                findings.warnings.append(
                    f"{rule.conditions[id]!r} was answered both yes and no. The latest one counts."
                )
            findings.found[id] = Finding(value)
        elif turn.question.isidentifier() or MEMBER.fullmatch(turn.question):
            raise InputError(rule.fault_of(turn.question, turn.answer))
        else:
            others[wording(turn.question)] = turn
    latest: dict[str, object] = {}
    for id, text in case.stated:
        latest = revised(latest, id, text, rule)
    for id in latest:
        findings.facts |= facts.findings(id, str(latest[id]))
    _require_members(findings, facts)
    findings.warnings += [
        f"{rule.questions[id]!r} has different answers. The latest one counts."
        for id, text in case.stated
        if text != latest.get(id)
    ]
    return findings, replace(case, history=tuple(others.values()))


def revised(
    answers: Mapping[str, object], name: str, answer: object, rule: Rule
) -> dict[str, object]:
    """Add an answer. Those that rested on it lapse, as do the members that a list no longer has."""
    id = rule.fact_named(name) or rule.condition_names.get(wording(name), name)
    stale = {id, *rule.resting_on(id)}
    if id in answers and id in rule.facts and rule.facts[id].type == "list":
        kept = int(str(answer)) if str(answer).isdecimal() else 0
        stale |= {
            q for q in answers if (m := MEMBER.fullmatch(q)) and m[1] == id and int(m[2]) >= kept
        }
    return {q: each for q, each in answers.items() if q not in stale} | {id: answer}


def _require_members(findings: Findings, facts: RuleFacts) -> None:
    for member in filter(None, map(MEMBER.fullmatch, findings.facts)):
        length = findings.facts[member[1]].value if member[1] in findings.facts else None
        if isinstance(length, int) and int(member[2]) >= length:
            question = facts.rule.questions[member[0]]
            raise InputError(
                f"{question!r} is answered, but {member[1]} has only {length}. Correct one."
            )


def _sorted_out(case: Case, facts: RuleFacts) -> Case:
    """Turn a conversation's plain replies into answers, and leave the others for the model."""
    rule, turns, stated, prose = facts.rule, list(case.history), list(case.stated), []
    earlier, recent = set[str](), set[str]()
    for reply in case.replies:
        id = _id_of(reply.asked, rule)
        answer = not reply.words[0].isdecimal() and as_answer(reply.words.rstrip("!"))
        if id in rule.referred and answer:
            continue
        if id and id not in rule.conditions and not reply.after and _is_a_value(id, reply, facts):
            stated.append((id, reply.words))
        elif answer and reply.asked:
            turns.append(Turn(reply.asked, answer))
        else:
            prose.append(reply)
            earlier, recent = earlier | recent, set()
            continue
        recent.add(wording(reply.asked))
    return replace(
        case,
        history=tuple(turns),
        stated=tuple(stated),
        replies=tuple(prose),
        correctable=frozenset(earlier - recent),
    )


def _id_of(question: str, rule: Rule) -> str:
    return rule.fact_named(question) or rule.condition_names.get(wording(question), "")


def _is_a_value(id: str, reply: Reply, facts: RuleFacts) -> bool:
    with suppress(InputError):
        return bool(facts.findings(id, reply.words))
    return False
