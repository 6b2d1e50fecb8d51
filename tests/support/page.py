"""Steps on the web page, which its tests share."""

from playwright.sync_api import expect

from tests.support.samples import POLICY, QUESTION

ADULT, OWNER, SAVER = (
    "Are you 18 or over?",
    "Do you own your home?",
    "Do you have more than £16,000",
)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def shows(page, headline):
    expect(page.locator("#headline")).to_contain_text(headline)


def begin(page, url):
    page.goto(url)
    page.locator(".choices button").last.click()
    expect(page.locator("#headline")).to_be_visible()


def answer(page, answers):
    """Give each answer when its question comes, until the verdict."""
    while page.locator(".eyebrow").text_content() != "Verdict":
        asked = page.locator("#headline").text_content()
        click(page, next(a for q, a in answers.items() if asked.startswith(q)))
        expect(page.locator("#headline")).not_to_have_text(asked)


def paste(page, url, policy=POLICY):
    page.goto(url)
    expect(page.get_by_text("Pick a question")).to_be_visible()
    page.get_by_label("The policy's text").fill(policy)
    page.get_by_label("A yes or no question").fill(QUESTION)
    click(page, "Draft the rule")


def review(page, url):
    begin(page, url)
    page.get_by_role("link", name="Rule").click()


def condition(page, id):
    return page.get_by_role("group", name=id, exact=True)


def downloaded(page, button):
    with page.expect_download() as download:
        click(page, button)
    return download.value.suggested_filename, download.value.path().read_text()
