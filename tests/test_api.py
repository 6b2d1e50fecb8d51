import runpy
from pathlib import Path

import dspy
import mlflow
import pytest

import ldpc
from tests.support.qa4pc import (
    DEV,
    ONE_FORMULA,
    formula_once_compiled,
    right_conditions,
    right_formula,
    write_qa4pc,
)
from tests.support.samples import EXAMPLES, POLICY, QUESTION


def test_the_example_script_runs(server, monkeypatch, capsys):
    server.replies |= {"decompose": right_conditions, "formulate": formula_once_compiled}
    monkeypatch.setattr("sys.argv", ["experiment.py", write_qa4pc(), server.lm])
    runpy.run_path(str(EXAMPLES / "experiment.py"))
    assert "after: 100% of 2 verdicts are right" in capsys.readouterr().out
    assert ldpc.Variant.load("mine.json").compiled == ("formulate",)


def test_a_compile_that_gains_nothing_says_so_and_shows_as_a_table(server):
    server.replies |= {"decompose": right_conditions, "formulate": right_formula}
    program = ldpc.LDPC(lm=server.lm, config=ONE_FORMULA)
    result = ldpc.compile(program, write_qa4pc(), stages="formulate", validate=1)
    assert (result.improved, result.difference.difference, result.uri) == (False, 0, None)
    assert "Nothing beat the starting prompts" in result._repr_html_()
    assert result.to_pandas().set_index("figure").after["rule_equivalence"] == 1


def test_a_program_that_a_user_optimised_saves_as_a_variant(server):
    server.replies |= {"decompose": right_conditions, "formulate": right_formula}
    case = {name: DEV[0][name] for name in ("policy", "question")}
    examples = [dspy.Example(**case, verdict="ask").with_inputs(*case)]
    optimizer = dspy.BootstrapFewShot(
        lambda gold, decision, trace: gold.verdict == decision.verdict
    )
    ldpc.Variant.of(
        optimizer.compile(ldpc.LDPC(lm=server.lm, config=ONE_FORMULA), trainset=examples)
    ).save("v.json")
    server.replies["formulate"] = formula_once_compiled
    program = ldpc.LDPC(lm=server.lm, variant="v.json")
    assert ldpc.evaluate(program, "qa4pc", data=write_qa4pc()).figures["micro_accuracy"] == 1
    assert program.trained_on(DEV[0]["policy"])


def test_wrong_rows_are_traced_first_with_their_labels_and_prompts(server, monkeypatch, tmp_path):
    monkeypatch.setattr("ldpc.runs.traces.MAX_TRACES", 2)
    Path("policy.md").write_text(POLICY)
    Path("cases.csv").write_text("id,scenario,verdict\na,,ask\nb,Hello.,ask\nc,I own <b>.,yes\n")
    files = {"data": "cases.csv", "policy": "policy.md", "report": "wrong.html"}
    result = ldpc.evaluate(
        ldpc.LDPC(lm=server.lm, config=ONE_FORMULA), "cases", question=QUESTION, **files
    )
    assert "I own &lt;b&gt;." in result._repr_html_()

    client = mlflow.MlflowClient(f"sqlite:///{tmp_path}/mlflow.db")
    place = {"locations": [client.get_run(result.run).info.experiment_id], "run_id": result.run}
    assert len(client.search_traces(**place)) == 2
    (trace,) = client.search_traces(**place, filter_string="feedback.right = 'false'")
    assert trace.info.tags["row"] == "c"
    assert {each.name: each.value for each in trace.info.assessments} == {
        "gold": "yes",
        "right": False,
    }
    (span,) = trace.search_spans(name="formulate")
    assert span.inputs["messages"] == server.asked("formulate")[0]["messages"]
    assert span.outputs["reply"] == server.replies["formulate"]

    page = Path("wrong.html").read_text()
    assert f"Question: {QUESTION}" in page
    assert "Q0 and (Q1 or Q2)" in page
    assert "<b>." not in page


def test_a_program_and_settings_for_another_are_refused_together(server):
    with pytest.raises(ldpc.InputError, match="leave out `config`"):
        ldpc.evaluate(ldpc.LDPC(lm=server.lm), config={"mode": "rule"})
    with pytest.raises(ldpc.InputError, match="Leave out `config`"):
        ldpc.compile(ldpc.LDPC(lm=server.lm), config={"mode": "rule"})
    with pytest.raises(ldpc.InputError, match="takes no program"):
        ldpc.evaluate(ldpc.LDPC(lm=server.lm), "folio")
