import csv
import json

from hypothesis import given

from ldpc.logic import evaluate, parse
from ldpc.rules.export import decision_table, mermaid
from ldpc.rules.json_logic import json_logic
from ldpc.rules.rule import Rule
from tests.support.formulas import IDS, completions, formulas


@given(formulas)
def test_exactly_one_row_of_the_table_fits_a_case_and_it_is_right(formula):
    _, *rows = csv.reader(
        decision_table(Rule(dict.fromkeys(IDS, "Is it, so?"), formula)).splitlines()
    )
    for case in completions({}):
        fitting = [
            verdict
            for *cells, verdict in rows
            if all(cell in ("any", case[id].answer) for id, cell in zip(IDS, cells, strict=True))
        ]
        assert fitting == [evaluate(formula, case).answer]


def test_json_logic_gives_null_while_an_answer_is_missing():
    assert json.loads(json_logic(Rule({}, parse("Q0 and not Q1")))) == {
        "if": [{"missing": ["Q0", "Q1"]}, None, {"and": [{"var": "Q0"}, {"!": [{"var": "Q1"}]}]}]
    }


def test_mermaid_finds_no_markdown_in_a_question():
    drawn = mermaid(Rule({"Q0": "Is _it_ on www.example.org?"}, parse("Q0")))
    assert "Is #95;it#95; on www#46;example#46;org?" in drawn


def test_a_question_stays_text_in_mermaid():
    assert mermaid(Rule({"Q0": 'Is it "] <b>?'}, parse("not Q0"))).splitlines() == [
        "flowchart LR",
        '  n0(["not"])',
        '  n0 --> Q0["Q0 Is it #34;#93; #60;b#62;?"]',
    ]
