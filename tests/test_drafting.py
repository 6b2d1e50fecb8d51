"""A large model writes the whole rule."""

import json
from pathlib import Path

import pytest
import yaml

import ldpc as library
from ldpc.rules.encoded import Encoded
from ldpc.rules.loading import load_rule
from ldpc.rules.sharing import SharedFacts
from ldpc.signatures.encode import ENCODE
from tests.support.rules import computing, decide
from tests.support.samples import EXAMPLES, QUESTION
from tests.support.server import ENCODED, field

SOURCE = EXAMPLES / "heating-grant.md"
MISSPELT = ENCODED.replace("when: age", "when: aeg")


def test_the_demo_has_no_fault():
    (demo,) = ENCODE
    shared = SharedFacts(text=demo.shared_facts)
    assert Encoded(demo.rule_file, demo.policy, demo.asked, shared).faults == []


def test_a_fault_goes_back_once_and_the_reply_is_kept_as_it_is(ldpc, server):
    server.replies["encode"] = [MISSPELT, f"```yaml\n{ENCODED}\n```"]
    assert ldpc("rule", "draft", SOURCE, QUESTION, "-o", "r.yaml", "--lm", server.lm).code == 0
    assert "Did you mean age?" in field(server.asked("encode")[1], "Correction")
    assert Path("r.yaml").read_text().endswith(f"{ENCODED}\n")
    decision = decide(load_rule(Path("r.yaml")), age=17)
    assert (decision.verdict, decision.reviewed) == ("no", False)


@pytest.mark.parametrize(("reply", "code"), [(MISSPELT, 0), ("I would rather not.", 1)])
def test_a_fault_that_stays_is_a_serious_doubt_or_an_error(ldpc, server, reply, code):
    server.replies["encode"] = reply
    ran = ldpc("rule", "draft", SOURCE, QUESTION, "-o", "r.yaml", "--lm", server.lm)
    assert (ran.code, len(server.asked("encode"))) == (code, 2)
    assert ldpc("ask", "r.yaml", "--answer", "age=17").code == 2


def test_the_stage_has_a_model_of_its_own(ldpc, server, new_server):
    own = new_server()
    models = ["--lm", server.lm, "--lm", f"encode={own.lm}"]
    ldpc("rule", "draft", SOURCE, QUESTION, "-o", "r.yaml", *models)
    assert (len(server.asked("encode")), len(own.asked("encode"))) == (0, 1)


def test_a_folder_is_drafted_over_one_file_of_facts(ldpc, server):
    def with_field(name):
        member = {name: {"question": f"Are they {name}?", "type": "yes/no"}}
        home = {"question": "Who lives there?", "type": "list", "of": member}
        test = {"question": f"Is anyone {name}?", "when": f"any(p.{name} for p in home)"}
        return yaml.dump({"facts": {"home": home}, "conditions": {"c": test}, "formula": "c"})

    Path("policies").mkdir()
    for name in ("blind", "deaf"):
        Path(f"policies/{name}-aid.md").write_text(f"It is for homes where someone is {name}.")
    server.replies["encode"] = [with_field("blind"), with_field("deaf")]
    ran = ldpc("rule", "draft", "policies", "Can I get {name}?", "-o", "rules", "--lm", server.lm)
    assert ran.code == 0
    assert "Are they blind?" in field(server.asked("encode")[1], "Shared facts")
    assert "Are they deaf?" in Path("rules/facts.yaml").read_text()
    deaf = load_rule(Path("rules/deaf-aid.yaml"))
    assert (deaf.question, "facts:" in deaf.text) == ("Can I get deaf aid?", False)
    assert decide(deaf, home=[{"blind": False, "deaf": True}]).verdict == "yes"


def test_shared_facts_that_are_edited_during_a_draft_are_kept(ldpc, server):
    def edit_and_reply(body):
        Path("rules/facts.yaml").write_text("values: {limit: 5}\n")
        age = {"question": "How old are you?", "type": "age"}
        test = {"question": "Are you an adult?", "when": "age >= 18"}
        return yaml.dump({"facts": {"age": age}, "conditions": {"c": test}, "formula": "c"})

    Path("policies").mkdir()
    Path("policies/aid.md").write_text("It is for adults.")
    server.replies["encode"] = edit_and_reply
    ran = ldpc("rule", "draft", "policies", "Can I get aid?", "-o", "rules", "--lm", server.lm)
    assert "facts.yaml was edited during the draft" in ran.err
    assert Path("rules/facts.yaml").read_text() == "values: {limit: 5}\n"


def test_it_is_compiled_from_reviewed_rules(server):
    def reply(body):
        """It gets the edge of the limit right only once it has seen a reviewed rule."""
        limit, sign = field(body, "Policy").split()[1], ">=" if body["messages"][4:] else ">"
        test = {"question": "Is it old?", "when": f"age {sign} {limit}"}
        return yaml.dump({"conditions": {"old": test}, "formula": "old"})

    Path("rules").mkdir()
    for limit in range(60, 68):
        text = computing({"age": "age"}, {"old": f"age >= {limit}"}, policy=f"From {limit} on.")
        Path(f"rules/r{limit}.yaml").write_text(text)
    server.replies["encode"] = reply
    program = library.LDPC(lm=server.lm)
    result = library.compile(program, "rules", optimizer="labeled", stages=["encode"], demos=2)
    assert "from 50.0% to 100.0%" in result.notes["encode"]


def test_benyfits_is_drafted_and_scored(ldpc, server):
    def household(age, is_eligible):
        members = [{"features": {"name": "A", "age": age, "pay": 1.234, "home": "flat"}}]
        members.append({"features": {"name": "B", "age": 40, "pay": -1, "home": "boat"}})
        return json.dumps({"hh": {"features": {"members": members}}, "Nursery": is_eligible})

    programme = {"program_name": "Nursery", "plain_language_eligibility": "It is for under-5s."}
    Path("benefits_clean.jsonl").write_text(json.dumps(programme))
    Path("representative_dataset.jsonl").write_text(f"{household(2, True)}\n{household(9, False)}")
    Path("diverse_datset.jsonl.jsonl").write_text(household(4, False))
    test = {"question": "Is anyone young?", "when": "any(p.age < 5 for p in household)"}
    server.replies["encode"] = yaml.dump({"conditions": {"young": test}, "formula": "young"})
    ran = ldpc("evaluate", "benyfits", "--data", ".", "--lm", server.lm, "--json")
    assert json.loads(ran.out)["f1"] == pytest.approx(2 / 3)
    assert "Nursery: " not in str(server.requests)
