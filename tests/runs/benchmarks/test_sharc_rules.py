from hypothesis import assume, given

from ldpc.case import Case
from ldpc.logic import Truth, evaluate, parse, undecided
from ldpc.logic.formula import Var, substituted
from ldpc.runs.benchmarks.examples import Example
from ldpc.runs.benchmarks.sharc_rules import gold_rules
from tests.support.formulas import formulas, truth_table


def dialogs(formula, history=()):
    """The rows that ShARC would hold for a policy with this formula."""
    values = {id: Truth.TRUE if answer == "Yes" else Truth.FALSE for id, answer in history}
    left = sorted(undecided(formula, values))
    reply = left[0] if left else "Yes" if evaluate(formula, values) is Truth.TRUE else "No"
    yield Example("row", Case.of("policy", "question", "", history), reply, "tree")
    for answer in ("Yes", "No") if left else ():
        yield from dialogs(formula, (*history, (reply, answer)))


@given(formulas)
def test_a_dialog_tree_gives_back_its_function(formula):
    assume(len(set(truth_table(formula))) > 1)
    ((gold,), _) = gold_rules(list(dialogs(formula)))
    meanings = {id: Var(question) for id, question in gold.rule.conditions.items()}
    assert truth_table(substituted(gold.rule.formula, meanings)) == truth_table(formula)


def test_shared_branches_are_written_once():
    ((gold,), _) = gold_rules(list(dialogs(parse("(Q0 and Q1) or Q2"))))
    assert str(gold.rule.formula) == "(Q0 and Q1) or Q2"


def test_a_tree_with_a_missing_path_is_named():
    rows = list(dialogs(parse("Q0 and Q1")))
    assert gold_rules(rows[:-1]) == ([], {"tree": "a path stops short of a verdict"})
