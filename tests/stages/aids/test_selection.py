from ldpc.documents.sections import Section
from ldpc.stages.aids.selection import Judged, selected

QUESTION = "Can I get the repair grant?"
BEST = Judged(Section("", ("Floods", "Repair grant"), "Owners get the repair grant."), 0.98, 0.7)


def judged(heading, text, chance, cosine=0.68, file=""):
    return Judged(Section(file, ("Floods", *heading.split(" > ")), text), chance, cosine)


def chosen(*clauses, opening=("Overview", "Floods are costly.", 0.1)):
    return [each.text for each in selected([judged(*opening), *clauses], QUESTION)]


def test_a_neighbouring_benefits_rule_is_left_out_and_a_subsection_is_kept():
    loan = judged("Boat loan", "Be over 21.", 0.97)
    own = judged("Repair grant > Deadline", "Claim by May.", 0.8)
    assert chosen(loan, own, BEST) == [BEST.clause.text, "Claim by May."]


def test_sections_beside_a_heading_that_names_no_benefit_are_kept():
    age, income = judged("Age", "Be 18.", 0.98), judged("Income", "Earn little.", 0.92, 0.5)
    assert chosen(age, income, judged("Applying", "Phone us.", 0.2)) == ["Be 18.", "Earn little."]


def test_a_likely_clause_of_the_opening_section_is_kept():
    assert "Live here." in chosen(BEST, opening=("Overview", "Live here.", 0.85))
    assert "Live here." not in chosen(BEST, judged("Boat loan", "Live here.", 0.85))


def test_a_clause_elsewhere_is_kept_if_it_names_the_benefit_or_is_general():
    named = judged("Debts", "Debtors lose the repair grant.", 0.95, file="other.md")
    general = judged("Staff", "Councillors get nothing.", 0.95, cosine=0.2)
    assert set(chosen(BEST, named, general)[1:]) == {named.clause.text, general.clause.text}
    assert chosen(BEST, named._replace(chance=0.6), general._replace(chance=0.6))[1:] == []


def test_a_model_that_is_certain_needs_no_support():
    assert "Be over 21." in chosen(BEST._replace(chance=1), judged("Others", "Be over 21.", 1))


def test_a_heading_that_only_repeats_a_word_of_the_one_above_does_not_narrow_the_topic():
    best = judged("Repair grant > The repair", "It must be urgent.", 0.98)
    assert "Earn little." in chosen(best, judged("Repair grant > Pay", "Earn little.", 0.95, 0.5))
