"""Turns what is known of a case into a decision, and holds back one that is in doubt."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from ldpc.decision import VERDICTS, Amount, Decision
from ldpc.errors import InputError
from ldpc.expressions.terms import kind_of, spec_for
from ldpc.expressions.unknowns import Open
from ldpc.logic import Assess, Assessment, Truth, variables
from ldpc.logic.assessment import with_failures
from ldpc.rules.doubt import Doubt
from ldpc.rules.knowledge import Knowledge
from ldpc.steps import is_watched, step
from ldpc.values.calendar import day_of
from ldpc.values.writing import in_words

_OTHER_MATTER = "The scenario may be about another matter than this rule."


def decision_on(known: Knowledge, logic: Assess | None = None) -> Decision:
    """Give a yes, a no, or the question to ask next. By default the logic is the exact one."""
    rule, state = known.rule, _assessed(known, logic)
    if is_watched():
        with step("logic", "logic", formula=rule.text, values=known.values) as outputs:
            outputs.update(state._asdict())
    amounts = _amounts(known) if state.value is Truth.TRUE else {}
    lacking = [id for each in amounts.values() if type(each) is Open for id in each.needs]
    needed = [*state.missing, *lacking]
    if known.faults:
        _require_readable(known, needed)
    ask = state.ask or next(
        (id for id in lacking if id not in known.asked and id not in known.known), None
    )
    doubts = [*known.conflicts, *(each for each in rule.doubts if each.is_serious)]
    verdict = VERDICTS[state.value]
    warnings = [
        *rule.omissions,
        *(each.text for each in doubts),
        *known.warnings,
        *_gaps(known, amounts),
    ]
    decision = Decision(
        verdict=verdict,
        follow_up=ask and rule.questions[ask],
        formula=rule.text,
        conditions=tuple(map(known.condition, rule.conditions)),
        because=state.because,
        obstacles=state.obstacles,
        failed=state.failed,
        missing=state.missing,
        agreement=rule.agreement,
        rule=rule.digest,
        citations=rule.sources,
        warnings=tuple(dict.fromkeys(warnings)),
        unconfirmed=_unconfirmed(known, state) if "scenario" in known.sources.values() else (),
        reviewed=rule.is_reviewed,
        facts=tuple(known.facts(ask)) if rule.facts else (),
        amounts=tuple(_written(known, id, value) for id, value in amounts.items()),
        referral=_referral(known, needed) if rule.referrals and not ask else None,
        next=rule.next_steps.get(verdict),
    )
    if state.value is not Truth.MAYBE:
        return _unless_in_doubt(decision, known, doubts, logic)
    return decision.warned(_OTHER_MATTER) if known.other_matter else decision


def _assessed(known: Knowledge, logic: Assess | None) -> Assessment:
    situation, formula = known.situation, known.rule.formula
    state = logic(formula, known.values, known.asked) if logic else situation.assess(known.asked)
    return with_failures(state, formula, known.values)


def _amounts(known: Knowledge) -> dict[str, Any]:
    calculation, scope = known.rule.calculation, known.situation.scope
    return {id: calculation.result(id, scope) for id in known.rule.amounts}


def _outcome(known: Knowledge, logic: Assess | None = None) -> object:
    """Give all that a doubt or a misreading could change: the verdict, and a yes's amounts."""
    value = _assessed(known, logic).value if logic else known.situation.verdict
    amounts = _amounts(known).values() if value is Truth.TRUE else ()
    return value, [None if type(each) is Open else each for each in amounts]


def _written(known: Knowledge, id: str, value: Any) -> Amount:
    amount = known.rule.amounts[id]
    if type(value) is Open:
        return amount
    spec = spec_for(kind_of(known.rule.calculation.definitions[id]))
    if spec.type == "date":
        stored: object = day_of(int(value)).isoformat()
    else:
        stored = float(value) if value % 1 else int(value)
    return amount.model_copy(update={"value": stored, "text": in_words(spec, value)})


def _require_readable(known: Knowledge, missing: Sequence[str]) -> None:
    """A value that can't be read is an error only if the decision needs it."""
    needed = {*missing, *(c for c in known.faults if {*known.rule.resting_on(c)} & {*missing})}
    if faults := [fault for id, fault in known.faults.items() if id in needed]:
        raise InputError(" ".join(dict.fromkeys(faults)))


def _gaps(known: Knowledge, amounts: dict[str, Any]) -> Iterator[str]:
    """Say why a condition or an amount is still open, though its facts were given."""
    rule, situation = known.rule, known.situation
    for id, needs in rule.needs.items() if len(known.values) < len(rule.conditions) else ():
        unanswered = rule.conditions.keys() & rule.calculation.reached[id] - known.values.keys()
        if not (id in known.values or unanswered) and (
            id in situation.gaps
            or (needs and all(f in known.known and rule.facts[f].type != "list" for f in needs))
        ):
            why = f", since {situation.gaps[id]}" if id in situation.gaps else ""
            yield f"{rule.conditions[id]!r} is left open by: {known.grounds(id)}{why}."
    for id, value in amounts.items():
        if type(value) is Open and known.known.keys() >= {*value.needs}:
            rough = (f"{rule.questions[each]!r} has no exact answer" for each in value.needs)
            why = next(chain(rough, situation.scope.gaps[-1:]), "its units convert only roughly")
            yield f"{rule.amounts[id].label} can't be worked out exactly, since {why}."


def _referral(known: Knowledge, missing: Sequence[str]) -> str | None:
    reached, referrals = known.rule.calculation.reached, known.rule.referrals
    ids = (
        each for id in missing for each in (id, *reached.get(id, ())) if each not in known.values
    )
    return " ".join(dict.fromkeys(referrals[id] for id in ids if id in referrals)) or None


def _unconfirmed(known: Knowledge, state: Assessment) -> tuple[str, ...]:
    """Drop each reading of the scenario in turn, and keep those that the outcome needs."""
    if state.value is Truth.MAYBE:
        return ()
    read = [id for id in (*known.known, *known.given) if known.sources[id] == "scenario"]
    cited = {each for id in state.because for each in (id, *known.rule.needs.get(id, ()))}
    # A condition's reading that gave way to its fact's must not stand in when that is dropped.
    outcome, dropped = _outcome(known), known.rule.conditions.keys() - read
    for id in sorted(read, key=cited.__contains__):
        if _outcome(known.without({*dropped, id}, "scenario")) == outcome:
            dropped.add(id)
    return tuple(id for id in known.rule.questions if id in read and id not in dropped) + tuple(
        id for id in read if "[" in id and id not in dropped
    )


def _unless_in_doubt(
    decision: Decision, known: Knowledge, doubts: list[Doubt], logic: Assess | None
) -> Decision:
    rule = known.rule
    doubts += () if rule.is_reviewed else _unreviewed_lookups(known)
    if doubts and (doubt := _decisive(known, doubts, logic)):
        missing = [id for id in doubt.about if id in rule.conditions]
        return decision.held_back(doubt.text, doubt.follow_up, missing)
    if not known.other_matter:
        return decision
    if question := decision.to_confirm if variables(rule.formula) else known.other_matter:
        return decision.held_back(_OTHER_MATTER, question, decision.unconfirmed)
    return decision.warned(_OTHER_MATTER)


def _decisive(known: Knowledge, doubts: Sequence[Doubt], logic: Assess | None) -> Doubt | None:
    """Find a doubt that could change the outcome, alone or with those before it."""
    if of_the_rule := next((each for each in doubts if not each.about), None):
        return of_the_rule
    doubted, outcome = set[str](), _outcome(known, logic)
    for doubt in doubts:
        doubted.update(doubt.about)
        if _outcome(known.without(doubted), logic) != outcome:
            return doubt
    return None


def _unreviewed_lookups(known: Knowledge) -> Iterator[Doubt]:
    for id, form in known.rule.record_lookups.items():
        if known.sources.get(id) == "records":
            question = known.rule.conditions[id]
            text = f"{question!r} is looked up as {form}, which nobody has reviewed."
            yield Doubt(text, True, (id,), "" if id in known.asked else question)
