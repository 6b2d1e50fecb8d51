import pytest

from ldpc.text.statement import person_of, statement


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Do you rent your home?", "I rent my home."),
        ("Are you 18 or over?", "I am 18 or over."),
        ("were you born here", "I was born here."),
        ("Have you told us you’re moving?", "I have told us I am moving."),
        ("Can you support yourself?", "I can support myself."),
        ("Don't you have a car?", "I do not have a car."),
        ("Is it a sofa?", "It is a sofa."),
        ("Is your household income below £900?", "My household income is below £900."),
        ("Has the permit office replied?", "The permit office has replied."),
        ("Does your child live with you?", "My child lives with me."),
        ("Did your employer dismiss you?", "My employer dismissed me."),
        ("Does your household income exceed £900?", "My household income exceeds £900."),
        ("Has your landlord told you to leave?", "My landlord has told me to leave."),
        ("Is the money you earn taxed?", "The money I earn is taxed."),
        ("Do you or your partner work?", "I or my partner do work."),
        ("Are you single or do you live alone?", "I am single or I live alone."),
        ("If you rent, is it a flat?", "If I rent, it is a flat."),
        ("Over 60?", "Over 60."),
    ],
)
def test_a_question_becomes_a_first_person_statement(question, expected):
    assert statement(question) == expected


@pytest.mark.parametrize(
    ("scenario", "expected"),
    [
        ("The applicant rents a flat.", "The applicant is in their own home."),
        ("My client is 17.", "The client is in their own home."),
        ("She rents a flat.", "The person is in her own home."),
        ("My tenant says he rents from the person I know.", "I am in my own home."),
    ],
)
def test_the_statement_is_about_whoever_the_scenario_is_about(scenario, expected):
    assert statement("Are you in your own home?", person_of(scenario)) == expected
