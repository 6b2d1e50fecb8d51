import pytest

from ldpc.answerers.scenario import ScenarioAnswerer
from ldpc.models.setup import Setup
from tests.support.rules import findings

UNDER_19, ADULT = "Are you under 19?", "Are you 18 or over?"
SAVINGS, WAGE = "Do you have more than £16,000 in savings?", "Do you earn at least £113 a week?"
BORN, SERVICE = "Were you born before 6 April 1951?", "Have you worked there for at least 26 weeks?"
CASES = [
    (UNDER_19, "I am 18.", "true"),
    (UNDER_19, "I am 19.", "false"),
    (UNDER_19, "I'm a nineteen-year-old student.", "false"),
    (UNDER_19, "My son is 12.", "maybe"),
    (UNDER_19, "I have 2 cats.", "maybe"),
    (UNDER_19, "I have lived here for 12 years.", "maybe"),
    (UNDER_19, "I left school when I was 16.", "maybe"),
    (UNDER_19, "I am about 19.", "maybe"),
    (ADULT, "I am 18 years old.", "true"),
    (ADULT, "I am 17.", "false"),
    (ADULT, "I will be 18 in June.", "maybe"),
    (ADULT, "I am 30. I am 15.", "maybe"),
    (UNDER_19, "I am 17 years old. I live in Leeds. I am 42 years old.", "maybe"),
    (SERVICE, "I have worked there for 3 years. I have worked there for 2 weeks.", "maybe"),
    (ADULT, "I am 45 and my daughter is 9.", "true"),
    (ADULT, "The applicant is aged 67.", "true"),
    (ADULT, "I am over 21.", "true"),
    (ADULT, "I am over 16.", "maybe"),
    (ADULT, "I was born on 15 June 2008.", "true"),
    (ADULT, "I was born on 16 June 2008.", "false"),
    (ADULT, "I was born in 2008.", "maybe"),
    (ADULT, "My date of birth is 1990-03-04.", "true"),
    (ADULT, "I was born on 02/07/2008.", "maybe"),
    (ADULT, "I am an adult.", "true"),
    ("Are you over 18?", "I am 18.", "false"),
    ("Are you aged 18 to 39?", "I am 39 years old.", "true"),
    ("Are you between 18 and 39?", "I am 40.", "false"),
    ("Are you at least 16 and under 19?", "I am 16.", "true"),
    ("Is your child under 2 years old?", "My child is 23 months old.", "true"),
    ("Is your child under 2 years old?", "My child is 24 months old.", "false"),
    ("Is your child under 16?", "I am 40 and my child is 15.", "true"),
    ("Do you have a child under 5?", "I have a child who is 10.", "maybe"),
    ("Are you under 18 or a student?", "I am 25.", "maybe"),
    ("Are you over 25 and single?", "I am 20 years old.", "false"),
    ("Are you over 25 and single?", "I am 30 years old.", "maybe"),
    (SAVINGS, "I have £16,000 in savings.", "false"),
    (SAVINGS, "I have £16,000.01 in savings.", "true"),
    (SAVINGS, "My savings are £20k.", "true"),
    (SAVINGS, "I have five thousand pounds in savings.", "false"),
    (SAVINGS, "I have $20,000 in savings.", "maybe"),
    (SAVINGS, "My car cost £20,000.", "maybe"),
    (SAVINGS, "My brother has £20,000 in savings.", "maybe"),
    (SAVINGS, "I earn £30,000 a year. I have £900 in savings.", "false"),
    (WAGE, "I earn £113 a week.", "true"),
    (WAGE, "I earn £112.99 per week.", "false"),
    (WAGE, "I earn £5,876 a year.", "true"),
    (WAGE, "I earn £400 a month.", "false"),
    (WAGE, "I earn £12 an hour.", "maybe"),
    (WAGE, "I pay £150 a week in rent.", "maybe"),
    (BORN, "I was born on 5 April 1951.", "true"),
    (BORN, "I was born on April 6th, 1951.", "false"),
    (BORN, "I was born in April 1951.", "maybe"),
    (BORN, "I was born in 1949.", "true"),
    (BORN, "I am 80 years old.", "true"),
    (BORN, "I got married on 1 May 1975.", "maybe"),
    ("Were you born on or before 5 August 1953?", "I was born on 5 Aug 1953.", "true"),
    (SERVICE, "I have worked there for 26 weeks.", "true"),
    (SERVICE, "I have worked there for two years.", "true"),
    (SERVICE, "I have worked there for 5 months.", "false"),
    (SERVICE, "I have worked there for 6 months.", "maybe"),
    (SERVICE, "I have worked there since March 2024.", "true"),
    (UNDER_19, "I was 17 when I moved here.", "maybe"),
    ("Are you aged 16 to 19?", "I am 19 and a half years old.", "true"),
    (
        "Have you worked there for over 2 years?",
        "I have worked there for 2 years 6 months.",
        "true",
    ),
    (SAVINGS, "I have £10,000 in savings here and £9,000 in savings in another bank.", "maybe"),
    (SAVINGS, "I have £10,000 in an ISA and £9,000 in a savings account.", "maybe"),
    (SAVINGS, "My car cost £900. I have £2,000 in savings.", "false"),
    (SAVINGS, "I have £17 000 in savings.", "true"),
    (SAVINGS, "I have £17.000 in savings.", "maybe"),
    (SAVINGS, "I have 20 grand in savings.", "true"),
    (SAVINGS, "I have between 20 and 30 thousand pounds in savings.", "true"),
    (WAGE, "I earn £90 a week plus tips.", "maybe"),
    (WAGE, "I earn £200 pw.", "true"),
    ("Do you work 16 hours or more a week?", "I work 16 hours a week.", "true"),
    ("Do you work 16 or more hours a week?", "I work twelve hours a week.", "false"),
    ("Do you live within 5 miles of the school?", "I live 6 km from the school.", "true"),
    ("Have you been employed for at least 12 months?", "I worked 1,410 hours last year.", "maybe"),
    ("Is your income no more than $2,600 a month?", "My income is $1,400 semi-monthly.", "false"),
    ("Is your bank balance under $2,000?", "My bank balance is $3,500 overdrawn.", "maybe"),
    (
        "Do you have 50 or more employees within 75 miles?",
        "We have 12 employees here, and 600 at a depot 10 miles away.",
        "maybe",
    ),
]


@pytest.fixture(scope="module")
def scenario():
    return ScenarioAnswerer(Setup.of(answerers=["quantities", "nli"]))


@pytest.mark.parametrize(("question", "told", "value"), CASES)
def test_a_limit_is_judged_by_arithmetic(scenario, question, told, value):
    found = findings(scenario, told, {"Q0": question}).found
    assert (found["Q0"].value if found else "maybe") == value


def test_the_value_comes_with_its_sentence(scenario):
    finding = findings(scenario, "I rent. I am seventeen. I like maps.", {"Q0": ADULT}).found["Q0"]
    assert finding.evidence == "I am seventeen."
    assert 0.5 < finding.confidence <= 1
