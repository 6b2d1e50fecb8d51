"""What users stored in each format. Every later version must open these files as they are."""

import json
from pathlib import Path

import mlflow
import pytest

from ldpc import LDPC, Decision
from ldpc.decaf import DecAF
from ldpc.files.tables import read_records
from ldpc.rules.loading import load_rule
from ldpc.variant import Variant
from tests.support.samples import POLICY, QUESTION

HERE = Path(__file__).parent


def as_far_as(old, new):
    """Leave out of a new result the fields that were added since the old one was stored."""
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return {key: as_far_as(old[key], new[key]) for key in old} if isinstance(old, dict) else new


def test_a_rule_still_gives_its_stored_decisions(ldpc):
    assert ldpc("rule", "check", HERE / "rule-1.yaml").code == 0
    rule = ["--rule", HERE / "rule-1.yaml", "--as-of", "2026-06-15"]
    ldpc("batch", HERE / "cases-1.csv", *rule, "-o", "out.jsonl")
    files = HERE / "decisions-1.jsonl", Path("out.jsonl")
    for old, new in zip(*(map(json.loads, f.read_text().splitlines()) for f in files), strict=True):
        if "error" in old:
            assert "error" in new
        else:
            assert Decision.model_validate(old) == Decision.model_validate(as_far_as(old, new))


@pytest.mark.parametrize(
    ("name", "digest"), [("rule-1", "4c015bdd"), ("rule-2", "a4194a00"), ("rule-3", "50dab34a")]
)
def test_a_rule_keeps_its_digest_and_passes_its_tests(name, digest):
    assert load_rule(HERE / f"{name}.yaml").rule.digest == digest


def test_a_record_still_replays_to_its_decisions(ldpc):
    ran = ldpc("replay", HERE / "record-1.json")
    assert (ran.code, "3 of 3 decisions" in ran.out) == (0, True)


def test_a_variant_still_sends_its_prompt(server):
    server.replies["formulate"] = "Q0"
    LDPC(lm=server.lm, variant=HERE / "variant-1.json")(POLICY, QUESTION)
    (request,) = server.asked("formulate")
    instructions, _, demo, _ = (each["content"] for each in request["messages"])
    assert (instructions, demo, request["temperature"]) == ("Write the formula.", "not Q0", 0.2)


def test_a_variant_still_fits_the_reader():
    program = DecAF(variant=Variant.load(HERE / "variant-1.json"))
    assert [demo.reply for demo in program.reader.predict.demos] == ["Ida"]


def test_an_mlflow_model_still_runs_where_this_ldpc_is_already_imported(server, monkeypatch):
    """A real one also carries a copy of the package, which is then not used."""
    monkeypatch.setenv("LDPC_LM", server.lm)
    model = mlflow.pyfunc.load_model(HERE / "model-1")
    (decision,) = model.predict([{"policy": POLICY, "question": QUESTION}])
    assert decision["verdict"] == "ask"
    assert len(server.asked("formulate")) == 1  # As its variant says.


def test_a_rule_with_facts_still_gives_its_stored_decisions(ldpc):
    rule = ["--rule", HERE / "rule-2.yaml", "--as-of", "2026-06-15"]
    assert ldpc("batch", HERE / "cases-2.csv", *rule, "-o", "out.jsonl").code == 0
    files = HERE / "decisions-2.jsonl", Path("out.jsonl")
    for old, new in zip(*(map(json.loads, f.read_text().splitlines()) for f in files), strict=True):
        assert Decision.model_validate(old) == Decision.model_validate(as_far_as(old, new))


@pytest.mark.parametrize("name", ["decisions-2.csv", "decisions-2.xlsx"])
def test_a_sheet_of_decisions_still_has_its_columns_and_their_values(ldpc, name):
    rule = ["--rule", HERE / "rule-2.yaml", "--as-of", "2026-06-15"]
    assert ldpc("batch", HERE / "cases-2.csv", *rule, "-o", name).code == 0
    old, new = ([row.cells for row in read_records(f, ["id"])] for f in (HERE / name, Path(name)))
    assert old == as_far_as(old, new) != []
