from pathlib import Path

from tests.support.samples import SMALL_LM


def test_a_small_embedded_model_can_do_everything_and_needs_the_aids(ldpc):
    ran = ldpc("doctor", "--lm", SMALL_LM)
    assert ran.code == 0
    for line in (
        "Context: 8,192 tokens",
        "Grammar obeyed: yes",
        "Probabilities: yes",
        "small models: on",
    ):
        assert line in ran.out


def test_each_thing_that_a_server_lacks_is_named(ldpc, server):
    server.models = [{"id": "scripted", "max_model_len": 2048}]
    server.replies["other"] = "Four."
    Path("ldpc.toml").write_text("reasoning = true")
    out = " ".join(ldpc("doctor", "--lm", server.lm).out.split())
    assert "Context: 2,048 tokens A long policy is read whole only if it fits" in out
    assert "Grammar obeyed: no" in out
    assert "Probabilities: no" in out
    assert "Thinking: off, though it was asked for Choose a model that thinks" in out
    assert "Aids for small models: off, since it got 12 of 12" in out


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
    ran = ldpc("doctor", "--lm", server.lm, "--lm", f"decompose=big@{server.url}")
    (line,) = (each for each in ran.out.splitlines() if each.startswith("big@"))
    assert line.endswith("for relevance, decompose, bearing, encode")
