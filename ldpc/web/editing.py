"""Drafts and rewrites rules for the owner's page."""

import secrets
from copy import deepcopy
from dataclasses import replace

from ldpc.drafting import draft_for_review
from ldpc.errors import InputError
from ldpc.program import LDPC
from ldpc.records.base import opened
from ldpc.rules.loading import among_texts
from ldpc.rules.notes import Notes
from ldpc.rules.reading import open_rule
from ldpc.rules.writing import as_yaml, rewritten
from ldpc.web.schemas import DraftRequest, WriteRequest
from ldpc.web.service import Service
from ldpc.web.views import RuleView

MAX_SCENARIOS = 50
_AFRESH = 0.7


def drafted(service: Service, body: DraftRequest) -> RuleView:
    """Draft a rule that keeps every doubt. It holds the whole policy, if the caller sent one."""
    program = _afresh(service.program) if body.fresh else service.program
    policy = body.policy or service.library.handbook()
    file = draft_for_review(program, policy, body.question, facts=body.facts)
    if body.policy and not file.text:
        file = replace(file, rule=replace(file.rule, policy=policy.strip(), citations=()))
    text = as_yaml(file, len(file.rule.doubts))
    return RuleView.of(text, doubts=Notes.of(text).doubts)


def written(service: Service, body: WriteRequest) -> RuleView:
    text, records = rewritten(body.document, body.notes), service.settings.records
    view = RuleView.of(text, body.imports, relations=opened(records).relations if records else ())
    if body.read_scenarios:
        file = open_rule(text, "The rule", among_texts(body.imports))
        if sum(bool(test.scenario) for test in file.tests) > MAX_SCENARIOS:
            raise InputError(f"Over {MAX_SCENARIOS} tests have a scenario. Use `ldpc rule check`.")
        view.verdicts = [service.program.decider.verdict_of(test, file) for test in file.tests]
    return view


def _afresh(program: LDPC) -> LDPC:
    """DSPy asks for a new attempt, and not a cached one, by a `rollout_id`."""
    twin, attempt = deepcopy(program), secrets.randbelow(2**31)
    for name in ("decompose", "formulate", "encode"):
        stage = twin.stages[name]
        stage.predictor.lm = stage.lm.copy(rollout_id=attempt, temperature=_AFRESH)
    return twin
