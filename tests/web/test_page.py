"""The page's interview, in a real Chromium against a real server."""

import json
import os
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ldpc.rules.loading import sound_rule
from tests.support.page import (
    ADULT,
    OWNER,
    SAVER,
    answer,
    begin,
    click,
    downloaded,
    paste,
    shows,
)
from tests.support.rules import rule_text
from tests.support.samples import EXAMPLES, POLICY, QUESTION
from tests.support.server import CONDITIONS, Raw, listed

AXE = os.environ.get("AXE_SCRIPT")
SCRIPT = "<script>document.title = 'ran'</script><img src=x>"
FOOD = EXAMPLES / "food-support.yaml"
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1200, "height": 800}


@pytest.fixture
def hanging(server):
    """The model hangs until the test ends, or sets the event."""
    released = threading.Event()
    server.replies["decompose"] = lambda body: released.wait(60) and listed(CONDITIONS)
    yield released
    released.set()


def test_reload_and_back_lose_nothing_and_the_url_holds_no_answer(page, serve):
    begin(page, url := serve())
    click(page, "Yes")
    shows(page, SAVER)
    page.reload()
    shows(page, SAVER)
    assert page.url == f"{url}/#interview"
    page.go_back()
    page.get_by_role("button", name="Your answers are kept").click()
    expect(page.locator(".answers")).to_contain_text(f"{ADULT} yes")
    page.once("dialog", lambda dialog: dialog.accept())
    click(page, "Start again")
    shows(page, ADULT)


def test_another_policy_asks_before_it_drops_an_interview(page, serve):
    page.goto(serve(path=EXAMPLES))
    page.get_by_role("button", name="heating-grant").click()
    click(page, "Yes")
    shows(page, SAVER)
    page.get_by_role("link", name="Policies").click()
    asked = []
    page.once("dialog", lambda dialog: asked.append(dialog.message) or dialog.dismiss())
    page.get_by_role("button", name="food-support").click()
    page.get_by_role("link", name="Interview").click()
    shows(page, SAVER)
    assert asked == ["This replaces your answers. Go on?"]


@pytest.mark.parametrize("pause", [0, 900])
def test_a_double_click_answers_one_question(page, serve, pause):
    begin(page, serve())
    page.get_by_role("button", name="Yes").hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(pause)
    shows(page, SAVER)
    expect(page.get_by_role("button", name="Yes", exact=True)).to_be_enabled()
    expect(page.locator(".answers li")).to_have_count(1)


def test_a_reading_is_shown_with_its_sentence_and_confirmed_before_the_verdict(page, serve):
    begin(page, serve())
    page.get_by_text("in your own words").click()
    page.get_by_label("Your situation").fill("It is cold. I own my home.")
    page.reload()
    click(page, "Fill in what it says")
    expect(page.locator(".answers")).to_contain_text("From your description")
    click(page, "Yes")
    shows(page, SAVER)
    click(page, "No")
    shows(page, OWNER)
    expect(page.locator("#interview blockquote").first).to_have_text("I own my home")
    click(page, "That's right")
    expect(page.locator("#headline")).to_have_text("Yes")


def test_an_id_brings_answers_from_the_records(page, serve):
    begin(page, serve(path=EXAMPLES / "study-leave.yaml", records=EXAMPLES / "staff.csv"))
    page.get_by_label("Your id").fill("nobody")
    click(page, "Look me up")
    expect(page.get_by_role("alert")).to_contain_text("no record of 'nobody'")
    page.get_by_label("Your id").fill("S-001")
    click(page, "Look me up")
    expect(page.locator(".answers li").first).to_contain_text("From our records")


def test_colour_follows_the_effect_and_the_verdict_quotes_the_sentence(page, serve):
    begin(page, serve())
    answer(page, {ADULT: "Yes", SAVER: "Yes"})
    expect(page.locator("#policy mark.hinders")).to_have_text("more than £16,000 in savings")
    expect(page.locator("#policy mark.helps")).to_have_text("18 or over")
    expect(page.locator("blockquote.hinders")).to_contain_text("You can't get it if you have more")
    expect(page.locator("#interview")).to_contain_text("A yes would need at least")
    expect(page.get_by_role("list", name="Key")).to_contain_text("Counts against you")


def test_a_rule_that_gives_everyone_one_answer_is_shown_and_downloaded(page, serve):
    Path("closed.yaml").write_text(rule_text({}, {}, "false"))
    begin(page, serve(path=Path("closed.yaml")))
    shows(page, "No")
    page.get_by_role("link", name="Rule").click()
    click(page, "Add a test")
    file = sound_rule(downloaded(page, "Download the rule")[1], "")
    assert (len(file.tests), file.rule.text) == (1, "false")


def test_the_record_prints_and_downloads(page, serve):
    begin(page, serve())
    page.get_by_text("in your own words").click()
    page.get_by_label("Your situation").fill(words := "It is cold here. " * 30 + "The end.")
    click(page, "Fill in what it says")
    expect(page.get_by_role("button", name="Start again")).to_be_visible()
    answer(page, {ADULT: "No"})
    name, text = downloaded(page, "Download the record")
    record = json.loads(text)
    digest = sound_rule((EXAMPLES / "heating-grant.yaml").read_text(), "").rule.digest
    assert name == f"heating-grant-{record['reference']}.json"
    assert (record["verdict"], record["rule"]["digest"]) == ("no", digest)
    assert record["answers"] == [
        {"id": "Q0", "question": ADULT, "answer": "no", "source": "history"}
    ]
    page.emulate_media(media="print")
    printed = page.locator("main").inner_text()
    assert all(
        each in printed for each in (record["reference"], record["decided_at"][:4], digest, words)
    )
    expect(page.locator("button, input, textarea, select").locator("visible=true")).to_have_count(0)


def test_each_type_of_fact_has_its_input(page, serve):
    facts = {
        "born": "date",
        "stay": "duration",
        "pay": {"type": "money", "per": "month"},
        "home": {"type": "choice", "of": ["own", "rent"]},
    }
    lookups = ["(>= (YEARS born) 18)", '(> stay "1 year")', "(> pay £1000)", "(= home rent)"]
    Path("all.yaml").write_text(rule_text(facts, dict(zip("abcd", lookups, strict=True))))
    begin(page, serve(path=Path("all.yaml")))
    for _ in facts:
        asked = page.locator("#headline").text_content()
        if "home" in asked:
            click(page, "rent")
        else:
            text, unit = {
                "born": ("1990-03-25", ""),
                "stay": ("2", "years"),
                "pay": ("300 pounds", "per week"),
            }[asked[8:-1]]
            page.locator("#interview input").fill(text)
            if unit:
                page.locator("#interview select").select_option(unit)
            click(page, "Continue")
        expect(page.locator("#headline")).not_to_have_text(asked)
    expect(page.locator("#headline")).to_have_text("Yes")


def test_a_hanging_draft_shows_progress_ignores_clicks_and_is_cancelled(page, serve, hanging):
    paste(page, serve())
    expect(page.get_by_role("status")).to_contain_text("Drafting the rule")
    expect(page.get_by_role("status")).to_contain_text("2 s")
    page.locator(".choices button").click()
    click(page, "Cancel")
    hanging.set()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.reload()
    expect(page.get_by_label("The policy's text")).to_have_value(POLICY)
    expect(page.get_by_role("link", name="Interview")).to_have_count(0)


def test_an_answer_is_kept_only_once_a_hanging_or_failing_server_has_decided_it(page, serve):
    begin(page, serve())
    page.route("**/v1/decide", lambda route: None)
    click(page, "No")
    click(page, "Cancel")
    page.route("**/v1/decide", lambda route: route.abort())
    click(page, "No")
    expect(page.get_by_role("alert")).to_contain_text("The server can't be reached")
    shows(page, ADULT)
    page.unroute_all(behavior="ignoreErrors")
    click(page, "Yes")
    shows(page, SAVER)


def test_failures_are_worded_for_visitors(page, serve, server, no_pauses):
    server.replies["decompose"] = Raw("down", 500)
    paste(page, url := serve())
    expect(page.locator(".error p")).to_contain_text("tell whoever runs this service")
    page.get_by_label("A yes or no question").fill("Do giraffes sleep upright?")
    server.replies["relevance"] = "no"
    click(page, "Draft the rule")
    expect(page.locator(".error p")).to_contain_text("doesn't seem to be about this question")
    expect(page.locator(".error p")).not_to_contain_text("ldpc.toml")
    page.route("**/v1/rules", lambda route: route.fulfill(status=500, body="Oops"))
    page.goto(url)
    expect(page.get_by_text("The list of policies did not load")).to_be_visible()


def test_staff_can_ask_the_handbook(page, serve, server):
    server.replies["decompose"] = listed(CONDITIONS, quote="permanent contract")
    page.goto(serve(path=EXAMPLES / "handbook"))
    page.get_by_label("Your yes or no question").fill("Can I take study leave?")
    click(page, "Ask")
    expect(page.get_by_text("From: ")).to_contain_text("Study leave")


def test_it_works_by_keyboard_on_a_phone_after_a_wrong_token(page, serve):
    page.set_viewport_size(PHONE)
    page.goto(serve("s3cret"))
    page.get_by_label("Token").fill("secret")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this server's token")
    page.get_by_label("Token").fill("s3cret")
    page.keyboard.press("Enter")
    page.get_by_role("button", name=QUESTION).press("Enter")
    expect(page.locator("#headline")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#headline")).to_have_text("No")
    page.get_by_role("button", name=f"Clear: {ADULT}").press("Enter")
    shows(page, ADULT)
    expect(page.locator("#headline")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.skipif(not AXE, reason="Set AXE_SCRIPT to axe-core's axe.min.js.")
@pytest.mark.parametrize(("size", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_each_screen_passes_axe_and_fits_its_width(page, serve, size, scheme):
    def passes():
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        page.evaluate(Path(AXE).read_text())
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
        found = page.evaluate("tags => axe.run({runOnly: tags})", tags)["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]

    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    page.goto(url := serve(path=FOOD))
    passes()
    begin(page, url)
    passes()
    click(page, "Yes")
    page.get_by_label("Number").fill("many")
    click(page, "Continue")
    expect(page.get_by_role("alert")).to_contain_text("Give a number")
    passes()
    page.get_by_label("Number").fill("2")
    click(page, "Continue")
    page.get_by_label("Amount").fill("9000")
    click(page, "Continue")
    expect(page.locator("#headline")).to_have_text("No")
    passes()
    page.on("dialog", lambda dialog: dialog.accept())
    paste(page, url, f"{POLICY} Pensioners get double.")
    click(page, "Add a test")
    passes()
