import json
from pathlib import Path

import pytest

from ldpc import LDPC, ModelError
from tests.support.samples import EXAMPLES, LOAN, page
from tests.support.server import bears_if_it_has, last, listed

HANDBOOK, STUDY = EXAMPLES / "handbook", "Can I take study leave?"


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


@pytest.mark.parametrize("bays", [40, 120])
def test_every_clause_is_judged_and_an_exclusion_in_any_words_is_kept(server, bays):
    server.replies["bearing"] = bears_if_it_has("Adults", "Temps")
    decision = LDPC(lm=server.lm)(page(bays), LOAN)
    assert decision.citations == ("Bicycle loan", "Agency workers")
    assert len(server.asked("bearing")) == bays + 2
    assert "Bay" not in last(server.asked("decompose")[0])


def test_what_bears_on_the_question_and_does_not_fit_is_warned_of(server):
    decision = LDPC(lm=server.lm)(page(30).replace("swept", "swept " + "and washed " * 30), LOAN)
    assert decision.citations[0] == "Bicycle loan"
    assert "was left out for length" in decision.warnings[0]


def test_a_stray_quotation_from_a_page_is_a_doubt_and_is_not_sent_back(server):
    server.replies["bearing"] = bears_if_it_has("Adults")
    server.replies |= {"decompose": listed(["Retired?"], quote="pensioners"), "formulate": "Q0"}
    decision = LDPC(lm=server.lm)(page(40), LOAN, history=[("Retired?", "yes")])
    assert (decision.verdict, len(server.asked("decompose"))) == ("ask", 1)
    assert "Q0 may not be the policy's" in decision.warnings[0]


def test_a_page_of_which_no_clause_can_be_judged_is_an_error(server):
    server.replies["bearing"] = "Pardon?"
    with pytest.raises(ModelError, match="bearing"):
        LDPC(lm=server.lm)(page(40), LOAN)


def test_a_heading_keeps_the_number_that_it_starts_with(server):
    server.replies["bearing"] = bears_if_it_has("Adults", "Temps")
    LDPC(lm=server.lm)(page(40).replace("Agency workers", "25 or over"), LOAN)
    assert "# 25 or over" in last(server.asked("decompose")[0])


def test_a_page_is_drafted_whole_without_the_aids(server):
    LDPC(lm=server.lm, config={"assist": False})(page(40), LOAN)
    assert server.asked("bearing") == []
    assert "Bay 39" in last(server.asked("decompose")[0])


def test_a_small_models_word_is_not_enough_for_a_constant_verdict(server):
    server.replies["decompose"] = listed([])
    with pytest.raises(ModelError, match="List at least 1"):
        LDPC(lm=server.lm)("Everyone can get a bicycle loan.", LOAN)


def test_like_headings_are_told_apart_by_their_files(server):
    Path("schemes").mkdir()
    for name, who in {"bicycle-loan": "Adults", "boat-loan": "Sailors"}.items():
        Path("schemes", f"{name}.md").write_text(
            f"# Eligibility\n\n{who} can get this loan. " + "Do ask. " * 70
        )
    LDPC(lm=server.lm)(Path("schemes"), "Can I get the loan?")
    assert any("boat-loan.md: Eligibility" in last(each) for each in server.asked("bearing"))
    assert "boat-loan.md -->\n\n# Eligibility\n\nSailors" in last(server.asked("decompose")[0])


def test_a_reference_that_only_starts_with_the_pages_title_leads_nowhere(server):
    server.replies["bearing"] = bears_if_it_has("Adults")
    policy = "# Loans\n\n" + page(40).replace("get it.", "get it. See Loan rates online.")
    decision = LDPC(lm=server.lm)(policy, LOAN)
    assert decision.citations == ("Loans > Bicycle loan",)


def test_a_small_models_list_is_stopped_early_and_then_gives_no_verdict(server):
    server.replies["decompose"] = listed([f"Do you own bicycle {n}?" for n in range(24)])
    server.replies["formulate"] = " and ".join(f"Q{n}" for n in range(24))
    decision = LDPC(lm=server.lm)(page(1), LOAN, history=[("Do you own bicycle 0?", "no")])
    assert '"maxItems": 24' in json.dumps(server.asked("decompose")[0])
    assert (decision.verdict, "stopped at 24" in " ".join(decision.warnings)) == ("ask", True)
