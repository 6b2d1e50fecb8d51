import re
from pathlib import Path

import pytest

from docs.make_commands import reference

ROOT = Path(__file__).parents[1]


def test_the_command_reference_is_current():
    assert (ROOT / "docs/commands.md").read_text().strip() == reference(), "Run `make docs`."


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text()) if anchor else []
        assert anchor in [
            "",
            *(re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings),
        ]
