import pytest

from ldpc import LDPC
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import yes_or_no

DOUBTFUL = "Can I get help with my water bill at home?"


def test_the_lm_judges_only_a_question_that_similarity_leaves_in_doubt(server):
    server.replies["relevance"] = "no"
    program = LDPC(lm=server.lm)
    assert program(POLICY, QUESTION).verdict == program(POLICY, "Am I eligible?").verdict == "ask"
    assert server.asked("relevance") == []
    assert program(POLICY, DOUBTFUL).verdict == "irrelevant"
    assert LDPC(lm=server.lm, config={"judge_relevance": False})(POLICY, DOUBTFUL).verdict == "ask"


def test_a_handbook_is_judged_unless_it_has_every_word_of_the_question(server):
    server.replies["relevance"] = "no"
    program, handbook = LDPC(lm=server.lm), EXAMPLES / "handbook"
    assert program(handbook, "Can I get a car loan?").verdict == "irrelevant"
    assert program(handbook, "Can I get a bicycle loan?").verdict == "ask"


@pytest.mark.parametrize(("chance", "verdict"), [(0.7, "ask"), (0.99, "irrelevant")])
def test_the_lm_must_be_sure_to_turn_down_a_policy_that_the_user_chose(server, chance, verdict):
    server.replies["relevance"] = yes_or_no(1 - chance)
    assert LDPC(lm=server.lm)(POLICY, DOUBTFUL).verdict == verdict
