"""The applicant's page, in a real Chromium against a real server."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.page import (
    ADULT,
    DESKTOP,
    OWNER,
    PHONE,
    SAVER,
    begin,
    click,
    downloaded,
    finish,
    give,
    is_accessible,
    shows,
)
from tests.support.rules import computing, rule_text
from tests.support.samples import EXAMPLES
from tests.support.server import Raw

SCRIPT = "<script>document.title = 'ran'</script><img src=x>"
FAMILY = {
    "How many people": "4",
    **{
        f"Person {n}: How old": age
        for n, age in enumerate(["41", "3 May 1987", "9", "18 months"], 1)
    },
    **{f"Person {n}: What do": pay for n, pay in enumerate(["£300 pw", "650", "none", "0"], 1)},
    "Do you rent": "Yes",
    "savings": "£2,500",
    "When did you move": ("1", "3", "2020"),
    "How much is your rent": "£700 pcm",
}


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_a_household_of_four_is_screened(page, serve, ldpc, size, scheme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.goto(serve(path=EXAMPLES / "schemes", public=True, as_of="2026-06-15"))
    shows(page, "Ward help")
    expect(page.get_by_text("For staff")).to_have_count(0)
    is_accessible(page, "start")
    click(page, "Start now")
    give(page, "How many people", "lots")
    expect(page.locator("fieldset #problem")).to_contain_text("Give how many there are")
    expect(page.locator("#problem")).to_be_focused()
    is_accessible(page, "error")
    unasked, seen = dict(FAMILY), set()
    while "Check your" not in (heading := page.locator("h1").text_content()):
        question = next(each for each in unasked if each in heading)  # None comes twice.
        if (kind := question.rpartition(": ")[2]) not in seen:
            is_accessible(page, f"question-{len(seen)}")
        seen.add(kind)
        give(page, question, unasked.pop(question))
        expect(page.locator("h1")).not_to_have_text(heading)
    expect(page.locator(".summary")).to_contain_text("£650 per month")
    is_accessible(page, "check")
    finish(page)
    expect(page.locator(".verdict")).to_have_text(["Yes", "Yes", "No"])
    expect(page.locator(".outcome").first).to_contain_text("Rent help: £175 a month")
    expect(page.locator(".outcome").first).to_contain_text("Take your tenancy agreement")
    expect(page.locator(".outcome").last).to_contain_text("How old are they? 41. The limit is 60.")
    assert "_" not in page.locator("main").inner_text()
    is_accessible(page, "result")
    Path("record.json").write_text(
        downloaded(page, "Save the full record, in case you want to appeal")[1]
    )
    assert ldpc("replay", "record.json").code == 0
    page.emulate_media(media="print")
    assert "The limit for 4 people is £2,600 a month" in page.locator("main").inner_text()
    expect(page.locator("button, input, a").locator("visible=true")).to_have_count(0)
    is_accessible(page, "letters")


def test_back_and_reload_lose_nothing_and_a_change_asks_only_what_is_new(page, serve):
    begin(page, url := serve())
    give(page, ADULT, "Yes")
    give(page, SAVER, "No")
    shows(page, OWNER)
    page.reload()
    page.go_back()
    expect(page.get_by_label("No", exact=True)).to_be_checked()
    page.get_by_role("link", name="Back").click()
    assert page.url == f"{url}/#question/1"
    give(page, ADULT, "Yes")
    give(page, OWNER, "Yes")
    page.get_by_role("link", name=f"Change : {ADULT}").click()
    give(page, ADULT, "No")
    expect(page.locator(".summary > div")).to_have_count(1)


def test_a_reason_reads_truly_alone_and_finishing_clears_the_case(page, serve):
    text = computing(
        {"debt": {"type": "money", "unit": "£"}},
        {"owing": {"when": "debt > 500", "quote": "you owe over £500"}},
        "not owing",
        policy=f"You cannot get it if:\n\n- you owe over £500 {SCRIPT}",
    )
    Path("loan.yaml").write_text(text)
    begin(page, serve(path=Path("loan.yaml")))
    give(page, "debt", "620")
    finish(page)
    reasons = page.locator(".reasons")
    expect(reasons).to_contain_text("£620. The limit is £500.")
    expect(reasons).to_contain_text(f"You cannot get it if: you owe over £500 {SCRIPT}")
    click(page, "Finish, and clear my answers")
    page.go_back()
    shows(page, "Ward help")
    assert "620" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_description_is_checked_and_then_needs_no_model(page, serve, server, no_pauses):
    begin(page, serve(public=True))
    page.get_by_role("link", name="own words").click()
    page.get_by_label("Your situation").fill("It is cold. I own my home.")
    is_accessible(page, "describe")
    working, server.replies["answer"] = server.replies["answer"], "Mumble."
    click(page, "Continue")
    expect(page.get_by_role("alert")).to_contain_text("The model's reply made no sense.")
    assert "127.0.0.1" not in page.locator("main").text_content()
    server.replies["answer"] = working
    click(page, "Continue")
    shows(page, ADULT)
    server.replies["answer"] = Raw("down", 500)
    give(page, ADULT, "Yes")
    give(page, SAVER, "No")
    expect(page.locator(".summary")).to_contain_text("From your words: “I own my home”")
    finish(page)
    expect(page.locator(".verdict")).to_have_text("Yes")


def test_only_staff_look_a_person_up(page, serve):
    served = {"path": EXAMPLES / "study-leave.yaml", "records": EXAMPLES / "staff.csv"}
    page.goto(serve(**served, public=True))
    shows(page, "Ward help")
    expect(page.get_by_role("textbox")).to_have_count(0)
    page.goto(serve(**served))
    page.get_by_label("id in the records").fill("S-001")
    click(page, "Start now")
    give(page, "course approved", "Yes")
    expect(page.locator(".summary")).to_contain_text("From our records")


def test_each_type_of_fact_has_its_control(page, serve):
    facts = {
        "stay": {"type": "duration", "unit": "months"},
        "pay": {"type": "money", "unit": "£", "per": "month"},
        "home": {"type": "choice", "of": ["own", "rent"]},
        "gets": {"type": "choices", "of": ["fuel", "food"]},
    }
    whens = ["stay > 12", "pay > 1000", "home == 'rent'", "'food' in gets"]
    Path("all.yaml").write_text(computing(facts, dict(zip("abcd", whens, strict=True))))
    begin(page, serve(path=Path("all.yaml")))
    answers = {"stay": ("2", "years"), "pay": ("300 pounds", "per week")}
    for _ in facts:
        name = (heading := page.locator("h1").text_content())[8:-1]
        text, unit = answers.get(name, ({"home": "Rent", "gets": "Food"}.get(name), ""))
        if unit:
            page.locator("select").select_option(unit)
        is_accessible(page, f"type-{name}")
        give(page, name, text)
        expect(page.locator("h1")).not_to_have_text(heading)
    finish(page)
    expect(page.locator(".verdict")).to_have_text("Yes")


def test_a_rule_that_gives_everyone_one_answer_asks_nothing(page, serve):
    Path("closed.yaml").write_text(rule_text({}, {}, "false"))
    begin(page, serve(path=Path("closed.yaml")))
    finish(page)
    expect(page.locator(".verdict")).to_have_text("No")


def test_an_answer_is_kept_only_once_a_hanging_or_failing_server_has_taken_it(page, serve):
    begin(page, serve())
    page.route("**/v1/screen", lambda route: None)
    give(page, ADULT, "No")
    click(page, "Cancel")
    page.route("**/v1/screen", lambda route: route.abort())
    give(page, ADULT, "No")
    expect(page.get_by_role("alert")).to_contain_text("The server can't be reached")
    page.unroute_all(behavior="ignoreErrors")
    give(page, ADULT, "Yes")
    shows(page, SAVER)


def test_it_works_by_keyboard_after_a_wrong_token(page, serve):
    page.goto(serve("s3cret"))
    page.get_by_label("Token").fill("s3cret’")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this server's token")
    page.reload()
    page.get_by_label("Token").fill("s3cret")
    is_accessible(page, "token")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Start now").press("Enter")
    shows(page, ADULT)
    expect(page.locator("h1")).to_be_focused()
    for key in ("Tab", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".summary")).to_contain_text("No")
