"""Putting a study's tables and plots into its page of the docs."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Markdown, with every column but the first set to the right."""
    rule = ["---", *["---:"] * (len(headings) - 1)]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (headings, rule, *rows))


def fill(page: Path, tables: Mapping[str, str]) -> None:
    """Replace what stands between `<!-- name -->` and `<!-- end -->`; append what has no place."""
    text = page.read_text(encoding="utf-8") if page.exists() else ""
    for name, content in tables.items():
        block = f"<!-- {name} -->\n{content}\n<!-- end -->"
        old = re.search(f"<!-- {re.escape(name)} -->.*?<!-- end -->", text, re.DOTALL)
        text = text.replace(old[0], block) if old else f"{text}\n{block}\n"
    page.write_text(text, encoding="utf-8", newline="\n")
