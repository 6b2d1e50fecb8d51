import json
from pathlib import Path

import pytest

from ldpc import LDPC, ModelError
from ldpc.documents.clauses import clauses
from tests.support.samples import EXAMPLES

HANDBOOK, STUDY = EXAMPLES / "handbook", "Can I take study leave?"
LOAN = "Can I get a bicycle loan?"


def last(body):
    return body["messages"][-1]["content"]


def bears_if_it_has(*words):
    return lambda body: (
        "requirement"
        if any(w in last(body).partition("Passage:")[2] for w in words)
        else "procedure"
    )


def page(bays):
    filler = "".join(f"## Bay {n}\n\nBay {n} is swept on day {n % 7}.\n\n" for n in range(bays))
    return (
        f"## Bicycle loan\n\nAdults can get it.\n\n{filler}"
        "## Agency workers\n\nTemps fall outside every scheme."
    )


def test_a_reference_and_a_distant_exclusion_come_with_the_rule(ldpc, server):
    server.replies["bearing"] = bears_if_it_has("study leave")
    assert ldpc("rule", "draft", HANDBOOK, STUDY, "-o", "r.yaml", "--lm", server.lm).code == 0
    assert set(json.loads(ldpc("ask", "r.yaml", "--json").out)["citations"]) == {
        "1-leave.md: Leave > 2. Study leave",
        "3-conduct.html: Conduct > 12. Warnings",
        "2-benefits.md: Benefits > 7. Approved courses",
    }
    shown = last(server.asked("decompose")[0])
    assert "cannot take study leave" in shown
    assert "appeal" not in shown
    assert "text was read and ruled out in: 1-leave.md: Leave > 1." in Path("r.yaml").read_text()


def test_a_reference_that_leads_nowhere_is_warned_of(server):
    server.replies["bearing"] = bears_if_it_has("death")
    decision = LDPC(lm=server.lm)(HANDBOOK, "Can I get paid leave after my mother's death?")
    assert decision.citations == ("1-leave.md: Leave > 4. Compassionate leave",)
    assert "refers to section 15, which was not found" in decision.warnings[0]


@pytest.mark.parametrize("bays", [40, 120])
def test_every_clause_is_judged_and_an_exclusion_in_any_words_is_kept(server, bays):
    server.replies["bearing"] = bears_if_it_has("Adults", "Temps")
    decision = LDPC(lm=server.lm)(page(bays), LOAN)
    assert decision.citations == ("Bicycle loan", "Agency workers")
    assert len(server.asked("bearing")) == len(clauses(page(bays)))
    assert "Bay" not in last(server.asked("decompose")[0])


@pytest.mark.parametrize(("context", "is_whole"), [(8000, False), (64_000, True)])
def test_the_models_context_sets_how_much_is_read(server, context, is_whole):
    server.models = [{"id": "scripted", "max_model_len": context}]
    server.replies["bearing"] = bears_if_it_has("Adults")
    policy = page(40).replace("is swept", "is swept " + "and washed " * 50)
    warnings = " ".join(LDPC(lm=server.lm)(policy, LOAN).warnings)
    assert (len(server.asked("bearing")) == 42) is is_whole
    assert ("was not read" in warnings) is not is_whole


def test_what_bears_on_the_question_and_does_not_fit_is_warned_of(server):
    server.models = [{"id": "scripted", "max_model_len": 4096}]
    decision = LDPC(lm=server.lm)(page(20).replace("swept", "swept " + "and washed " * 30), LOAN)
    assert decision.citations[0] == "Bicycle loan"
    assert "was left out for length" in decision.warnings[0]


def test_a_clause_that_cannot_be_judged_is_kept_and_displaces_no_other(server):
    judge = bears_if_it_has("Adults")
    server.replies["bearing"] = lambda body: "Pardon?" if "Temps" in last(body) else judge(body)
    decision = LDPC(lm=server.lm)(page(40), LOAN)
    assert decision.citations == ("Bicycle loan", "Agency workers")
    assert "1 of the policy's clauses could not be judged" in decision.warnings[0]


def test_a_page_of_which_no_clause_can_be_judged_is_an_error(server):
    server.replies["bearing"] = "Pardon?"
    with pytest.raises(ModelError, match="bearing"):
        LDPC(lm=server.lm)(page(40), LOAN)


def test_a_page_with_no_likely_clause_is_warned_of(server):
    server.replies["bearing"] = "procedure"
    assert "No clause clearly says" in LDPC(lm=server.lm)(page(40), LOAN).warnings[0]


def test_a_heading_keeps_the_number_that_it_starts_with(server):
    server.replies["bearing"] = bears_if_it_has("Adults", "Temps")
    LDPC(lm=server.lm)(page(40).replace("Agency workers", "25 or over"), LOAN)
    assert "# 25 or over" in last(server.asked("decompose")[0])


def test_a_page_is_drafted_whole_if_no_model_judges_relevance(server):
    LDPC(lm=server.lm, config={"judge_relevance": False})(page(40), LOAN)
    assert server.asked("bearing") == []
    assert "Bay 39" in last(server.asked("decompose")[0])


def test_the_judges_use_the_drafting_stages_models_unless_given_their_own(server):
    lms = {"decompose": server.lm, "formulate": f"other@{server.url}", "default": "no/such-model"}
    program = LDPC(lm=lms)
    assert program.stages["bearing"].lm is program.stages["decompose"].lm
    assert program.stages["verify"].lm is program.stages["formulate"].lm
    assert not {"bearing", "verify"} & program.as_variant().models.keys()
    own = LDPC(lm=lms | {"verify": f"own@{server.url}"}).as_variant()
    assert own.models["verify"].name == "own"


def test_like_headings_are_told_apart_by_their_files(server):
    Path("schemes").mkdir()
    for name, who in {"bicycle-loan": "Adults", "boat-loan": "Sailors"}.items():
        Path("schemes", f"{name}.md").write_text(f"# Eligibility\n\n{who} can get this loan.")
    LDPC(lm=server.lm)(Path("schemes"), "Can I get the loan?")
    assert any("boat-loan.md: Eligibility" in last(each) for each in server.asked("bearing"))
    assert "# boat-loan.md\n\n## Eligibility\n\nSailors" in last(server.asked("decompose")[0])


def test_a_reference_that_only_starts_with_the_pages_title_leads_nowhere(server):
    server.replies["bearing"] = bears_if_it_has("Adults")
    policy = "# Loans\n\n" + page(40).replace("get it.", "get it. See Loan rates online.")
    decision = LDPC(lm=server.lm)(policy, LOAN)
    assert decision.citations == ("Loans > Bicycle loan",)
    assert "'Loan rates online', which was not found" in decision.warnings[0]
