import json
import subprocess
import sys
from pathlib import Path

import pytest

from ldpc import LDPC, InputError
from ldpc.variant import Variant
from tests.support.samples import POLICY, QUESTION


@pytest.fixture
def saved(server):
    """A program whose formulate stage differs from the default in every way that is saved."""
    program = LDPC(
        lm=server.lm, config={"samples": 2, "stages": {"formulate": {"temperature": 0.9}}}
    )
    predict = program.stages["formulate"].predict
    predict.demos = predict.demos[3:5]
    predict.signature = predict.signature.with_instructions("Be brief.\n\n  £ Très brief.")
    Variant.of(program).save("variant.json")
    return program


def test_a_new_process_sends_the_same_requests(saved, server, monkeypatch):
    saved(POLICY, QUESTION)
    sent, server.requests = server.requests, []
    monkeypatch.setenv("LDPC_CACHE_DIR", "other")
    arguments = ["ask", "-", QUESTION, "--variant", "variant.json", "--lm", server.lm]
    subprocess.run([sys.executable, "-m", "ldpc", *arguments], input=POLICY.encode(), check=True)
    assert sorted(server.requests, key=json.dumps) == sorted(sent, key=json.dumps)


def test_a_variant_holds_no_endpoint_so_loading_needs_one(saved):
    assert "127.0.0.1" not in Path("variant.json").read_text()
    with pytest.raises(InputError, match=r"Give --lm \w+=scripted@URL"):
        LDPC(variant="variant.json")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda v: v["prompts"].clear(), "disagree about the formulate stage"),
        (lambda v: v["prompts"]["formulate"]["fields"].reverse(), "needs the fields policy, "),
        (lambda v: v["prompts"]["formulate"]["demos"][1].pop("formula"), "a demo has policy, "),
        (lambda v: v["prompts"]["formulate"]["demos"][0].update(conditions="Q0"), "wrong type"),
        (
            lambda v: v["models"]["decompose"].update(name="m@http://localhost:1"),
            "may not name a server",
        ),
        (lambda v: v["models"]["decompose"].update(name="dspy:openai/m"), "may not name a server"),
        (lambda v: v["settings"].update(lm="dspy:openai/m"), "may not set lm"),
        (lambda v: v["settings"].update(answerers=["os:system"]), "may not name code"),
        (lambda v: v["models"].update(other=v["models"]["decompose"]), "Unknown stage 'other'"),
        (lambda v: v.update(adapters={"answer": "../elsewhere"}), "outside its own folder"),
        (lambda v: v.update(format=4), "Upgrade LDPC"),
    ],
)
def test_a_damaged_variant_is_refused(saved, server, damage, message):
    fields = json.loads(Path("variant.json").read_text())
    damage(fields)
    Path("variant.json").write_text(json.dumps(fields))
    with pytest.raises(InputError, match=message):
        LDPC(lm=server.lm, variant="variant.json")


def test_an_alias_without_its_scheme_is_told_what_to_write():
    with pytest.raises(InputError, match="write models:/benefits@champion"):
        LDPC(variant="benefits@champion")


def test_a_stage_that_loses_its_own_model_to_the_one_for_all_is_warned_of(server, caplog):
    big = f"big@{server.url}"
    Variant.of(LDPC(lm={"default": server.lm, "formulate": big})).save("variant.json")
    LDPC(lm={"default": server.lm, "formulate": big}, variant="variant.json")
    assert not caplog.text
    LDPC(lm=server.lm, variant="variant.json")
    assert "formulate stage had a model of its own, big" in caplog.text
