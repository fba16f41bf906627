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


def test_every_source_file_that_the_manual_names_is_there():
    root = reference.PAGE.parents[1]
    folders = ("addons", "assets/shaders", "assets/ui", "levels", "python", "scenes", "tests", "tools")
    files = [path.as_posix() for folder in folders for path in (root / folder).rglob("*.*")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    named = set(re.findall(r"`([a-z_][a-z_0-9/]*\.(?:py|gd|tscn|tres|yaml|gdshader|gdshaderinc))`", text))
    assert len(named) > 50
    assert {name for name in named if not any(file.endswith(f"/{name}") for file in files)} <= {"run.py"}
