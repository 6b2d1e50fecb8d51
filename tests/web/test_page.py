import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.samples import POLICY, QUESTION
from tests.support.server import CONDITIONS, listed

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
SCRIPT = "<script>document.title = 'ran'</script><img src=x>"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Install Chromium.")
expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page()
        browser.close()


def test_an_interview_with_a_changed_answer_and_an_edit(page, serve, server):
    server.replies["decompose"] = listed([f"Are you 18 or over {SCRIPT}?", *CONDITIONS[1:]])
    url, fetched = serve(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(url)
    page.get_by_label("Policy").fill(f"{POLICY}\n{SCRIPT}")
    page.get_by_label("A yes or no question").fill(QUESTION)
    page.get_by_role("button", name="Draft the rule").click()

    headline = page.locator("#headline")
    expect(headline).to_have_text(f"Are you 18 or over {SCRIPT}?")
    expect(page.locator("#policy")).to_contain_text(SCRIPT)
    expect(page.locator("main script, main img")).to_have_count(0)
    page.get_by_role("button", name="Yes").click()
    expect(headline).to_have_text(CONDITIONS[1])
    page.get_by_text("Why do you ask?").click()
    expect(page.locator("#quote")).to_have_text("own their home")
    page.get_by_role("button", name="Yes").click()
    expect(headline).to_have_text("Yes")
    expect(page.locator("mark.true", has_text="own their home")).to_be_visible()

    page.get_by_label(CONDITIONS[1]).select_option("No")
    expect(headline).to_have_text(CONDITIONS[2])
    page.get_by_text("Edit the rule").click()
    editor = page.get_by_label("Rule file")
    editor.fill(editor.input_value().replace("Q1 or Q2", "Q1 and Q2"))
    page.get_by_role("button", name="Apply").click()
    expect(headline).to_have_text("No")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the rule").click()
    assert "Q1 and Q2" in download.value.path().read_text()
    assert all(each.startswith((url, "blob:")) for each in fetched)


def test_a_served_rule_works_by_keyboard_on_a_phone(page, serve):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(serve("s3cret"))
    page.get_by_label("token").fill("s3cret")
    page.keyboard.press("Enter")
    page.get_by_role("button", name=QUESTION).press("Enter")
    expect(page.locator("#headline")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#reasons")).to_contain_text(
        "A yes would need at leastAre you 18 or over? yes"
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
