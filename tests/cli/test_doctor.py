from tests.support.samples import SMALL_LM
from tests.support.server import completion


def test_an_embedded_model_can_do_everything(ldpc):
    ran = ldpc("doctor", "--lm", SMALL_LM)
    assert ran.code == 0
    for line in ("Context: 8,192 tokens", "Grammar obeyed: yes", "Probabilities: yes"):
        assert line in ran.out


def test_each_thing_that_a_server_lacks_gets_its_fix(ldpc, server):
    usage = {"prompt_tokens": 2048, "completion_tokens": 9}
    server.replies["other"] = completion("<think>Hm.</think>Four.", usage=usage)
    out = " ".join(ldpc("doctor", "--lm", server.lm).out.split())
    assert "Context: 2,048 tokens Start the server with" in out
    assert "Grammar obeyed: no A badly formed" in out
    assert "Probabilities: no Its answers" in out
    assert "on, though it was turned off Set `reasoning" in out


def test_a_dead_server_fails_and_the_other_stages_are_still_tried(ldpc, server, new_server):
    server.replies["other"] = "Four."
    (dead := new_server()).stop()
    ran = ldpc("doctor", "--lm", server.lm, "--lm", f"cgd={dead.lm}")
    out = " ".join(ran.out.split())
    assert (ran.code, out.count("Reachable: yes")) == (1, 1)
    assert "for cgd Working: no" in out
    assert "No server answers" in out


def test_a_stage_is_listed_under_the_model_that_it_shares(ldpc, server):
    server.replies["other"] = "Four."
    ran = ldpc("doctor", "--lm", server.lm, "--lm", f"formulate=big@{server.url}")
    (line,) = (each for each in ran.out.splitlines() if each.startswith("big@"))
    assert line.endswith("for formulate, verify")
