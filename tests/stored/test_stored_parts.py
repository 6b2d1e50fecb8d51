"""A journal, and the optional parts of rules and variants, as users stored them."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from ldpc import LDPC, Variant
from ldpc.signatures.decompose import Decompose
from tests.support.samples import POLICY, QUESTION

HERE = Path(__file__).parent
SHIPPED = """Break the policy into the yes/no conditions that decide the person's question.
Write each as a short question to the person, in the policy's own words, one per line.
Give every requirement, every alternative and every exception its own line.
Leave out what doesn't affect the answer, and never ask the person's own question back.
Copy any questions already asked first, then go on to every condition that they don't cover."""


def test_a_journal_still_lets_a_batch_replace_the_output_that_it_wrote(ldpc):
    shutil.copy(HERE / "decisions-1.jsonl", "out.jsonl")
    batch = ["batch", HERE / "cases-1.csv", "--rule", HERE / "rule-1.yaml", "-o", "out.jsonl"]
    assert "LDPC didn't write it" in ldpc(*batch).err
    Path(".out.jsonl.journal").unlink(missing_ok=True)
    with closing(sqlite3.connect(".out.jsonl.journal")) as journal:
        journal.executescript((HERE / "journal-1.sql").read_text(encoding="utf-8"))
    assert "1 of 4 rows failed" in ldpc(*batch).err


def test_a_draft_still_has_its_doubts_and_its_list_of_values(ldpc):
    def decisions(rule):
        ldpc("batch", "staff.csv", "--rule", rule, "-o", "out.jsonl")
        return list(map(json.loads, Path("out.jsonl").read_text().splitlines()))

    Path("staff.csv").write_text("id,Contract\na,Permanent\nb,Temporary\nc,Agency\n")
    first, *_ = decisions(draft := HERE / "rule-1-draft.yaml")
    assert (first["verdict"], "both for and against" in first["warnings"][0]) == ("ask", True)
    Path("reviewed.yaml").write_text(re.sub(r"(?m)^#.*", "", draft.read_text()))
    assert [each["verdict"] for each in decisions("reviewed.yaml")] == ["yes", "no", "ask"]
    checked = ldpc("rule", "check", draft)
    assert "Visitors may park for two hours." in " ".join((checked.out + checked.err).split())


def test_a_variant_still_has_its_reading_prompt_and_settings(server):
    program = LDPC(lm=f"reader@{server.url}", variant=HERE / "variant-1-answer.json")
    prompt = program.stages["answer.condition"].prompt("")
    assert ([*prompt.added], [demo["answer"] for demo in prompt.demos]) == (["notes"], ["no"])
    settings = program.setup.for_stage("answer")
    assert (settings.reasoning, settings.adapter) == (True, False)


def test_a_variant_of_the_third_format_opens_unchanged(server):
    file = HERE / "variant-3.json"
    assert Variant.load(file).model_dump(mode="json") == json.loads(file.read_text())
    program = LDPC(lm=server.lm, variant=file)
    assert program(POLICY, QUESTION, "I own my home.").conditions[1].answer == "yes"
    assert [len(server.asked(each)[0]["messages"]) for each in ("decompose", "answer")] == [4, 4]


def test_a_saved_state_still_has_its_prompts(caplog):
    program, state = LDPC(), json.loads((HERE / "state-2.json").read_text())
    program.load(HERE / "state-2.json")
    for stage, path in {
        "decompose": "drafter.paper.decompose.predict",
        "formulate": "drafter.paper.formulate.predict",
        "answer.condition": "answerer_modules[0].read.predict",
    }.items():
        prompt = program.stages[stage].prompt("")
        assert prompt.instructions == state[path]["signature"]["instructions"]
        assert len(prompt.demos) == len(state[path]["demos"])
    assert "verify no longer fits" in caplog.text


def test_a_state_keeps_a_users_own_stages_and_not_instructions_that_no_longer_fit():
    state = json.loads((HERE / "state-2.json").read_text())
    state = {path: saved for path, saved in state.items() if "answerer_modules" not in path}
    state["drafter.paper.decompose.predict"]["signature"]["instructions"] = SHIPPED
    own = LDPC(answerers=["cgd-pd"]).stages["cgd.classify"].predict.dump_state() | {"demos": []}
    program = LDPC(answerers=["cgd-pd"])
    program.load_state(state | {"answerer_modules[0].classify.predict": own})
    assert program.stages["cgd.classify"].predict.demos == []
    assert program.stages["decompose"].prompt("").instructions == Decompose.instructions
