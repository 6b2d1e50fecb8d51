import pytest

from ldpc import LDPC
from ldpc.signatures.probe import RIGHT
from ldpc.stages.aids.probe import needs_aids
from tests.support.samples import POLICY, QUESTION
from tests.support.server import readings


def getting_wrong(count):
    said = RIGHT | dict.fromkeys(list(RIGHT)[:count], "unknown")
    return readings(*((id, "I was born", answer) for id, answer in said.items()))


@pytest.mark.parametrize(
    ("reply", "needed"),
    [(getting_wrong(0), False), (getting_wrong(1), False), (getting_wrong(2), True), ("Eh?", True)],
)
def test_a_model_that_misses_several_questions_gets_the_aids(server, reply, needed):
    server.replies["probe"] = reply
    LDPC(lm=server.lm)(POLICY, QUESTION, "I own my home.")
    assert (bool(server.asked("answer.condition")), bool(server.asked("answer"))) == (
        needed,
        not needed,
    )


@pytest.mark.parametrize(("reply", "calls"), [(getting_wrong(0), 1), ("Eh?", 2)])
def test_a_model_is_tested_once_for_all_its_stages_and_programs(server, reply, calls):
    server.replies["probe"] = reply
    for _ in range(2):
        LDPC(lm=server.lm)(POLICY, QUESTION, "I own my home.")
    assert len(server.probes) == calls


def test_each_stage_follows_its_own_model_or_its_setting(server, new_server):
    stages = LDPC(lm={"default": new_server().lm, "answer": server.lm}).stages
    assert [needs_aids(stages[name]) for name in ("decompose", "answer")] == [False, True]
    unasked = new_server()
    config = {"assist": True, "stages": {"answer": {"assist": False}}}
    stages = LDPC(lm=unasked.lm, config=config).stages
    assert [needs_aids(stages[name]) for name in ("decompose", "answer")] == [True, False]
    assert unasked.probes == []


def test_the_default_model_is_known_to_need_them_wherever_it_runs(server):
    assert needs_aids(LDPC(lm=f"HuggingFaceTB/SmolLM3-3B@{server.url}").stages["answer"])
    assert server.probes == []
