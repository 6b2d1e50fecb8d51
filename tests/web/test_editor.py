"""The owner's page, in a real Chromium against a real server."""

import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ldpc.rules.loading import sound_rule
from tests.support.page import (
    ADULT,
    DESKTOP,
    PHONE,
    click,
    downloaded,
    finish,
    give,
    group,
    is_accessible,
    paste,
    review,
    shows,
)
from tests.support.rules import decide
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.samples import page as long_page
from tests.support.server import CONDITIONS, ENCODED, Raw, listed

SCRIPT = "<script>document.title = 'ran'</script><img src=x>"
GRANT = (
    "# Heating grant\n\nYou must be 21 or over, and have moved in at least 6 months ago.\n\n"
    "Your income must be at most £1,200 a month if you live alone, or £1,600 for two people. "
    "Add £300 for each further person."
)
HALF_RIGHT = """\
facts:
  age: {question: "How old are you?", type: age}
conditions:
  adult: {question: "Are you old enough?", quote: 21 or over, when: age >= 18}
  low_income: {question: "Is your income within the limit?", quote: Your income must be}
formula: adult and low_income"""


def fill(scope, fields):
    for label, value in fields.items():
        control = scope.get_by_role("combobox", name=label, exact=True)
        if control.count():
            control.select_option(value)
        else:
            scope.get_by_label(label).and_(scope.locator("input, textarea")).first.fill(value)


def add_fact(page, name, fields):
    page.get_by_label("Short name for a new fact").fill(name)
    click(page, "Add fact")
    fill(group(page, name), fields)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_a_half_right_draft_is_made_right_without_syntax(page, serve, server, size):
    page.set_viewport_size(size)
    server.replies["encode"] = HALF_RIGHT
    paste(page, serve(), GRANT)
    expect(page.locator("#policy mark.uncovered")).to_have_text(
        ["Add £300 for each further person."]
    )
    fill(group(page, "adult"), {"Limit": "21"})
    money = {"Type": "Money", "Currency, such as £": "£", "How often": "Per month"}
    add_fact(page, "income", {"Question": "What is your income?", **money})
    add_fact(page, "people", {"Question": "How many people live there?", "Type": "How many"})
    add_fact(page, "moved in", {"Question": "When did you move in?", "Type": "A date"})
    income = group(page, "low income")
    fill(income, {"How it is decided": "Compare a figure with a table", "Figure": "income"})
    expect(page.locator("#faults")).to_contain_text("Fill in how this is decided")
    for _ in range(2):
        click(income, "Add a row")
    rows = {"Row 1: limit": "1200", "Row 2: limit": "1600", "each one past the last row": "300"}
    fill(income, {"The limit depends on": "people", **rows})
    click(page, "Add a condition")
    window = {"How it is decided": "Count the time since a date", "Date": "moved in", "Length": "6"}
    fill(group(page, "Q0"), {"Question": "Have you lived there long enough?", **window})
    for pay, verdict in (("1900", "Yes"), ("1900.01", "Yes")):
        click(page, "Add a test")
        answers = {"How old": "21", "your income?": pay, "How many": "3", "When did": "1 May 2020"}
        fill(page.locator("#tests li").last, {**answers, "Verdict expected": verdict})
    expect(page.locator("#tests .badge")).to_have_text(["Passes", "Fails: the rule gives no"])
    expect(page.get_by_label("I have reviewed")).to_be_disabled()
    fill(page.locator("#tests li").last, {"Verdict expected": "No"})
    page.get_by_label("I have reviewed").check()
    expect(page.locator("#sentences")).to_contain_text("“age” is at least 21.")
    expect(page.locator("#tests .badge")).to_have_text(["Passes"] * 2)
    page.evaluate("scrollTo(0, 0)")
    is_accessible(page, "review")
    file = sound_rule(downloaded(page, "Download")[1], "")
    assert (file.rule.is_reviewed, len(file.tests)) == (True, 2)
    cases = [{"age": 20}, {"people": 4, "income": 2201}, {"moved_in": "2025-12-16"}]
    assert {decide(file, **each).verdict for each in cases} == {"no"}
    assert decide(file, age=21, people=4, income=2200, moved_in="2025-12-15").verdict == "yes"
    page.get_by_role("link", name="Rules").click()
    is_accessible(page, "owner")


def test_a_small_models_draft_shows_the_whole_policy_and_every_doubt(page, serve, server):
    server.replies["decompose"] = listed([*CONDITIONS, *(f"Zone {n} {SCRIPT}?" for n in "BCDEFGH")])
    paste(page, serve(assist=True), f"{long_page(30)}\n\nThe very end. {SCRIPT}")
    expect(page.locator("#doubts").get_by_label("The formula leaves out")).to_have_count(7)
    expect(page.locator("#policy")).to_contain_text(f"The very end. {SCRIPT}")
    expect(page.locator("main script, main img")).to_have_count(0)
    expect(page.get_by_label("I have reviewed")).to_be_disabled()


def test_conditions_are_regrouped_and_made_from_a_selection(page, serve):
    review(page, serve())
    fill(group(page, "Q0"), {"Part of": "Group 1"})
    page.get_by_role("combobox", name="Needs").nth(1).select_option("Some of these")
    page.get_by_label("At least", exact=True).fill("2")
    page.locator("#policy p").last.select_text()
    click(page, "Make a condition from the selected text")
    expect(page.locator("#faults")).to_have_text("Give the question of Q4 as text.")
    fill(group(page, "Q4"), {"Question": "Is it winter in ward #4?"})
    asked = []
    page.once("dialog", lambda dialog: asked.append(dialog.message) or dialog.accept())
    name, text = downloaded(page, "Download")
    assert ("failing tests" in asked[0], name) == (True, "heating-grant.yaml")
    assert "formula: at_least(2, Q1, Q2, Q0) and not Q3 and Q4" in text
    assert "quote: You can't get it if you have more than £16,000 in savings" in text


def test_no_typing_is_lost_to_undo_a_second_tab_or_a_wait(page, serve, server):
    def question(tab, id):
        return group(tab, id).get_by_label("Question").first

    review(page, url := serve())
    click(group(page, "Q3"), "Remove")
    question(page, "Q0").press_sequentially(" A")
    question(page, "Q1").fill("Is it yours?")
    for step in ("Undo", "Undo", "Undo", "Redo", "Redo", "Redo"):
        click(page, step)
    expect(question(page, "Q1")).to_have_value("Is it yours?")
    (other := page.context.new_page()).goto(f"{url}/owner")
    other.get_by_role("button", name=QUESTION).first.click()
    question(other, "Q2").fill("Is it the council's?")
    expect(question(page, "Q2")).to_have_value("Is it the council's?")
    released = threading.Event()
    server.replies["encode"] = lambda body: released.wait(60) and ENCODED
    click(page, "Ask for a fresh draft")
    question(page, "Q1").fill("Typed while waiting?")
    released.set()
    expect(group(page, "adult")).to_be_visible()
    click(page, "Undo")
    expect(question(page, "Q1")).to_have_value("Typed while waiting?")


def test_an_opened_rule_is_checked_as_it_is_typed(page, serve):
    page.goto(f"{serve()}/owner")
    files = [EXAMPLES / "schemes" / name for name in ("household.yaml", "rent-help.yaml")]
    page.get_by_label("with any files").set_input_files(files)
    expect(page.locator("#tests .badge")).to_have_text(["Passes"] * 3)
    is_accessible(page, "opened")
    fill(group(page, "low income"), {"Expression": "incmoe <= limit"})
    expect(group(page, "low income")).to_contain_text("Did you mean income?")
    click(page, "Undo")
    click(page, "Remove rent")
    expect(page.locator("#faults")).to_contain_text("Nothing is called rent")


def test_a_lookup_of_a_removed_fact_is_a_fault(page, serve):
    Path("r.yaml").write_text((EXAMPLES / "study-leave.yaml").read_text())
    page.goto(f"{serve(records=EXAMPLES / 'staff.csv')}/owner")
    page.get_by_label("with any files").set_input_files("r.yaml")
    fill(group(page, "Q0"), {"Lookup": "(= Warned yes)"})
    expect(page.locator("#faults")).to_contain_text("looks up 'Warned', which the records lack")


def test_an_edited_copy_is_marked_on_every_screen_and_in_its_record(page, serve):
    review(page, serve())
    click(page, "Try it")
    give(page, ADULT, "No")
    expect(page.locator(".banner")).to_contain_text("edited copy")
    finish(page)
    expect(page.locator(".banner")).to_contain_text("edited copy")
    expect(page.locator(".letter")).to_contain_text("This is not a decision.")
    record = downloaded(page, "Save the full record, in case you want to appeal")[1]
    assert '"unpublished copy"' in record


@pytest.mark.parametrize(
    ("reply", "said"), [(Raw("down", 500), "is failing"), ("Mumble.", "made no sense")]
)
def test_a_failed_draft_says_why_and_offers_a_fresh_one(
    page, serve, server, no_pauses, reply, said
):
    server.replies["encode"] = reply
    paste(page, serve())
    expect(page.locator(".error p")).to_contain_text(said)
    expect(page.get_by_label("The policy's text")).to_have_value(POLICY)
    server.replies["encode"] = ENCODED
    click(page, "Ask for a fresh draft")
    shows(page, QUESTION)
    asked = len(server.asked("encode"))
    click(page, "Ask for a fresh draft")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    assert len(server.asked("encode")) == asked + 1


def test_the_public_has_no_editor_and_staff_can_ask_the_handbook(page, serve, server):
    page.goto(f"{serve('s3cret', EXAMPLES / 'handbook', public=True)}/owner")
    page.get_by_label("Token").fill("s3cret")
    click(page, "Continue")
    page.get_by_label("Your yes or no question").fill("Can I take study leave?")
    click(page, "Ask")
    expect(page.locator("#policy")).to_contain_text("Study leave")
