"""Runs the tests of a rule file that have a scenario, which a model must read."""

from dataclasses import replace

from ldpc.core.decision import Verdict
from ldpc.deciding.decider import Decider
from ldpc.models.setup import Setup
from ldpc.rulefiles.reading import RuleFile
from ldpc.rulefiles.tests import Test


def verdict_of(test: Test, file: RuleFile, setup: Setup) -> Verdict:
    if test.as_of:
        setup = replace(setup, settings=setup.settings.model_copy(update={"as_of": test.as_of}))
    return Decider(setup)(file.rule, file.case(test.scenario, test.answers)).verdict
