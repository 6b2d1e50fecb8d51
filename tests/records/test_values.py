import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ldpc.answerers.records import RecordsAnswerer
from ldpc.case import Case, Cell
from ldpc.logic import Var
from ldpc.logic.forms import parse_form, relations_of
from ldpc.rules.facts.answers import RuleFacts
from ldpc.rules.rule import Rule

TERMS = "(= Terms Seasonal (OF Seasonal Salaried))"
ADULT = "(>= (YEARS Born) 18)"


def look_up(lookup, cell, today=date(2026, 6, 15)):
    form = parse_form(lookup)
    rule = Rule({"Q0": "?"}, Var("Q0"), lookups={"Q0": form})
    case = Case("", "", cells=(Cell(relations_of(form)[0], cell),))
    return RecordsAnswerer(rule, None).answer(case, RuleFacts(rule, today))


def read(lookup, cell, today=date(2026, 6, 15)):
    """Give the value, or "open" for a maybe with a warning, or "error"."""
    findings = look_up(lookup, cell, today)
    found, warnings, faults = findings.found, findings.warnings, findings.faults
    return found["Q0"].value if found else "error" if faults else "open" if warnings else "maybe"


@pytest.mark.parametrize(
    ("lookup", "cell", "value"),
    [
        (TERMS, "SEASONAL", "true"),
        (TERMS, "\uff33easonal", "true"),
        (TERMS, "salaried", "false"),
        *((TERMS, cell, "open") for cell in ("Seasnal", "#NUM!", "<NA>", "withheld", "Season")),
        *((TERMS, cell, "maybe") for cell in ("n/a", "Don’t know", "To be confirmed")),
        (f"(NOT {TERMS})", "Mostly seasonal", "open"),
        (f"(NOT {TERMS})", "Salaried", "true"),
        ("(= Terms Seasonal)", "Salaried", "open"),
        ("(OR (= Terms Seasonal) (= Terms Salaried))", "Salaried", "true"),
        ("(= Hours Full-time)", "full time", "true"),
        ("(= Grade A (OF A A-))", "A-", "false"),
        ("(= Trade café)", "Cafe\u0301", "true"),
        ("(= Skills Forklift)", "First aid; Forklift", "open"),
        ("(= Skills Welding (OF Welding Forklift))", "First aid, Forklift", "open"),
        ("(JOIN Terms Seasonal)", "Seasnal", "maybe"),
        ("(JOIN Manager (>= Manager 7))", "bo", "maybe"),
        ("(= Insured yes)", "N", "false"),
        ("(= Insured yes)", "sometimes", "error"),
    ],
)
def test_a_text_is_unequal_only_if_it_is_known_to_be_another_value(lookup, cell, value):
    assert read(lookup, cell) == value


def test_the_warning_about_an_unfamiliar_value_gives_the_lookup_that_would_know_it():
    (warning,) = look_up("(= Terms Seasonal)", "Zero hours").warnings
    assert read(warning.partition("the lookup as ")[2].rstrip("."), "Zero hours") == "false"


@pytest.mark.parametrize(
    ("lookup", "cell", "value"),
    [
        ('(>= "Service (months)" "2 years")', "6", "false"),
        ('(>= "Annual salary" "£113 a week")', "2000", "false"),
        ('(>= "Hours per week" "16 hours a week")', "20", "true"),
        ("(< Age 2)", "18 months", "true"),
        ('(> "Grant (£000)" "£9000 a month")', "12 monthly", "true"),
        *((f'(> "Grant {scale}" £9000)', "12", "true") for scale in ("(£000)", "£'000s", "(£k)")),
        *((f'(> "Grant{scale}" £9000)', "12", "true") for scale in (" k£", "_k", " (m)")),
        ('(> "Grant (limit £16 000)" £9000)', "12", "false"),
        ('(> "Length (m)" 90)', "12", "false"),
        ('(> "Length (m)" "90 metres")', "12", "false"),
        ("(= Skills Forklift)", "Forklift?", "open"),
        ("(= Berth Owned)", "Owned/Leased", "open"),
        ('(> "Grant (£000)" 9)', "8", "false"),
        ('(> "Grant (£000)" £90000)', "£12k", "false"),
        ('(> "Grant in millions" £900000)', "1.5", "true"),
        ('(> "Grant above 10,000" £9000)', "12", "false"),
        *(("(> Balance £100)", cell, "false") for cell in ("-£1,500", "(£1,500.00)", "1500-")),
        ("(> Balance £100)", "−£1,500", "false"),
        ("(> Balance £100)", "#DIV/0!", "open"),
        ('(<= Pay "£2000 a month")', "£900 biweekly", "true"),
        ('(>= Service "2 years")', "6", "error"),
        ('(<= Pay "£1500 a month")', "£900 fortnightly", "false"),
        ('(>= "Service (months)" 6)', "3m", "error"),
        ('(>= "Attendance %" 50%)', "0.8", "error"),
    ],
)
def test_an_amount_is_read_with_its_heading(lookup, cell, value):
    assert read(lookup, cell) == value


@pytest.mark.parametrize(
    ("lookup", "cell", "value"),
    [
        *((ADULT, cell, "true") for cell in ("3-Nov-74", "11/23/74", "19741103", "1974")),
        *((ADULT, cell, "true") for cell in ("1974-11-03 14:05:00", "11/3/1974 12:00:00 AM")),
        (ADULT, "3-Nov-04", "true"),
        (ADULT, "3-Nov-14", "error"),
        ("(< Due 2030-01-01)", "3-Nov-29", "true"),
        ("(< Due 2030-01-01)", "3-Nov-31", "error"),
    ],
)
def test_a_date_settles_only_what_all_its_readings_do(lookup, cell, value):
    assert read(lookup, cell) == value


def test_a_birthday_on_29_february_is_open_on_the_one_day_that_laws_differ_on():
    days = date(2026, 2, 27), date(2026, 2, 28), date(2026, 3, 1)
    assert [read(ADULT, "2008-02-29", day) for day in days] == ["false", "open", "true"]


SUM = r"[-−]?[£$]? ?-?(\d+|\d{1,3}([, ]\d{3})+)(\.\d+)? ?(k|m|-|\+)?"
SAMPLES = [
    (TERMS, "Seasonal", "(?i)salaried"),
    (f"(NOT {TERMS})", "Seasonal", "(?i)salaried"),
    ("(= Insured yes)", "yes", "(?i)no?|0"),
    ("(> Savings £16000)", "£17,250", SUM),
    ("(> Savings £16000)", "950.50", SUM),
    (ADULT, "2001-03-14", r"\d{4}-\d\d?-\d\d?"),
    (ADULT, "14 March 2011", r"\d\d? March \d{4}"),
]


@given(st.sampled_from(SAMPLES), st.data())
def test_damage_reverses_a_value_only_by_making_another_valid_one(sample, data):
    lookup, cell, valid = sample
    start = data.draw(st.integers(0, len(cell)))
    end = data.draw(st.integers(start, min(start + 2, len(cell))))
    damaged = (
        cell[:start] + data.draw(st.text("a0O1k,.-/#!?(' ", max_size=2)) + cell[end:]
    ).strip()
    if {read(lookup, cell), read(lookup, damaged)} == {"true", "false"}:
        assert re.fullmatch(valid, damaged)
