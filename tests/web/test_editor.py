"""The page's rule editor, in a real Chromium against a real server."""

from playwright.sync_api import expect

from ldpc.rules.loading import sound_rule
from tests.support.page import (
    ADULT,
    answer,
    begin,
    click,
    condition,
    downloaded,
    paste,
    review,
    shows,
)
from tests.support.samples import POLICY
from tests.support.server import CONDITIONS, listed

SCRIPT = "<script>document.title = 'ran'</script><img src=x>"


def test_a_draft_is_marked_and_its_doubts_survive_edits_and_reloads(page, serve, server):
    server.replies["decompose"] = listed([f"Are you an adult {SCRIPT}?", *CONDITIONS[1:]])
    server.replies["formulate"] = lambda body: "Q0 and (Q1 or Q2)" if body["seed"] else "Q0"
    paste(page, serve(), f"# The **grant**\n\n{POLICY}\n\nPensioners get double. {SCRIPT}")
    doubt = page.locator("#doubts").get_by_label("Another candidate")
    expect(page.locator("#doubts")).to_contain_text("This is a draft")
    expect(doubt).to_be_in_viewport()
    expect(page.locator("#policy h3 strong")).to_have_text("grant")
    expect(page.locator("#policy")).to_contain_text(SCRIPT)
    expect(page.locator("main script, main img")).to_have_count(0)
    condition(page, "Q1").get_by_label("Question").fill("Do you own a home in ward #4?")
    page.reload()
    expect(doubt).not_to_be_checked()
    name, text = downloaded(page, "Download the rule")
    assert name == "can-i-get-the-heating-grant.yaml"
    assert sound_rule(text, "").rule.conditions["Q1"] == "Do you own a home in ward #4?"
    assert "to be reviewed" in text
    assert "# Check: Another candidate" in text
    page.get_by_role("link", name="Interview").click()
    click(page, "Continue")
    expect(page.locator(".banner")).to_contain_text("nobody has reviewed it")
    page.get_by_role("link", name="Rule").click()
    doubt.check()
    page.get_by_label("I have reviewed").check()
    _, text = downloaded(page, "Download the rule")
    assert "to be reviewed" not in text
    assert "Another candidate" not in text


def test_conditions_are_negated_regrouped_and_made_from_a_selection(page, serve):
    review(page, serve())
    expect(page.locator("#tests .badge")).to_have_text(["Passes"] * 3)
    condition(page, "Q3").get_by_label("Answer needed").select_option("Yes")
    expect(page.locator("#tests .badge").first).to_have_text("Fails: the rule gives no")
    click(page, "Undo")
    expect(page.locator("#tests .badge")).to_have_text(["Passes"] * 3)
    condition(page, "Q0").get_by_label("Part of").select_option("Group 1")
    condition(page, "Group 1").get_by_label("Needs").select_option("Some of these")
    page.get_by_label("At least").fill("2")
    page.locator("#policy p").last.select_text()
    click(page, "Make a condition from the selected text")
    click(page, "Download the rule")
    expect(page.get_by_role("alert")).to_contain_text("not downloaded")
    expect(page.locator("#faults")).to_have_text("Give the question of Q4 as text.")
    condition(page, "Q4").get_by_label("Question").fill("Is it winter?")
    name, text = downloaded(page, "Download the rule")
    rule = sound_rule(text, "").rule
    assert (name, rule.text) == ("heating-grant.yaml", "at_least(2, Q1, Q2, Q0) and not Q3 and Q4")
    assert rule.quotes["Q4"] == "You can't get it if you have more than £16,000 in savings"


def test_edits_outlast_the_tab_and_answers_do_not(page, serve):
    begin(page, url := serve())
    answer(page, {ADULT: "No"})
    page.get_by_role("link", name="Rule").click()
    condition(page, "Q1").get_by_label("Question").fill("Is the home yours?")
    (other := page.context.new_page()).goto(f"{url}/#review")
    expect(condition(other, "Q1").get_by_label("Question")).to_have_value("Is the home yours?")
    other.get_by_role("link", name="Interview").click()
    click(other, "Continue")
    shows(other, ADULT)
