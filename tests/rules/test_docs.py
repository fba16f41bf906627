import re

import reference
from crownmarch.content.catalog import stock_content

PAGES = [reference.PAGE.parents[1] / "README.md", *sorted(reference.PAGE.parent.glob("*.md"))]


def test_the_reference_page_holds_todays_figures():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page(stock_content()), (
        "Run tools/reference.py"
    )


def test_the_reference_gives_every_id_that_a_level_can_use():
    content = stock_content()
    quoted = set(re.findall(r"\(`(\w+)`\)", reference.page(content)))
    assert {*content.kinds_by_id, *content.spells, *content.events} <= quoted


def test_every_link_in_the_manual_leads_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 10
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
