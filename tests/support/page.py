"""Steps on the web pages, which their tests share."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.support.samples import POLICY, QUESTION

ADULT, OWNER, SAVER = "Are you 18 or over?", "Do you own your home?", "more than £16,000"
PHONE, DESKTOP = {"width": 360, "height": 720}, {"width": 1280, "height": 860}
_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def shows(page, headline):
    expect(page.locator("h1")).to_contain_text(headline)
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def begin(page, url):
    page.goto(url)
    click(page, "Start now")
    expect(page.get_by_role("link", name="Back")).to_be_visible()


def give(page, question, answer):
    """Answer the question on the screen, by an option's label, a text, or a date's three parts."""
    shows(page, question)
    if isinstance(answer, tuple):
        for label, part in zip(("Day", "Month", "Year"), answer, strict=True):
            page.get_by_label(label).fill(part)
    elif page.get_by_role("textbox").count():
        page.get_by_role("textbox").fill(answer)
    else:
        page.get_by_label(answer, exact=True).check()
    click(page, "Continue")


def finish(page):
    shows(page, "Check your answers")
    click(page, "These are right: see my result")
    shows(page, "Your result")


def paste(page, url, policy=POLICY):
    page.goto(f"{url}/owner")
    page.get_by_label("The policy's text").fill(policy)
    page.get_by_label("A yes or no question").fill(QUESTION)
    click(page, "Draft the rule")


def review(page, url):
    page.goto(f"{url}/owner")
    click(page, QUESTION)
    expect(page.locator("#faults")).to_have_text("The checks find no fault.")


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def downloaded(page, button):
    with page.expect_download() as download:
        click(page, button)
    return download.value.suggested_filename, download.value.path().read_text()


def is_accessible(page, name):
    """Check the screen, with axe if AXE_SCRIPT names it. SCREENSHOTS is a folder for pictures."""
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    width = page.viewport_size["width"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}-{width}.png", full_page=True)
    if axe := os.environ.get("AXE_SCRIPT"):
        page.evaluate(Path(axe).read_text())
        found = page.evaluate("tags => axe.run({runOnly: tags})", _STANDARDS)["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
