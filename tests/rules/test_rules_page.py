"""docs/rules.md ends in text made from the rules. To write it again: UPDATE_DOCS=1 pytest tests/rules"""

import os
from pathlib import Path

from graphstep.rules import RULES
from graphstep.rules.examples import example_diff

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
MARK = "<!-- The rest is made from the rules' docstrings by tests/rules/test_rules_page.py. -->\n"


def generated():
    parts = []
    for loud, title in ((False, "Silent faults"), (True, "Loud faults")):
        parts.append(f"## {title}")
        for rule in (rule for rule in RULES.values() if rule.loud == loud):
            example = f"[Example](../sample_graphs/{rule.example('broken')}.py), and its fix:"
            diff = f"```diff\n{example_diff(rule, context=1)}\n```"
            parts += [
                f"### {rule.name}",
                f"*{rule.severity.title()}.* {rule.summary}",
                rule.explanation,
                example,
                diff,
            ]
    return "\n" + "\n\n".join(parts) + "\n"


def test_the_page_is_up_to_date():
    wanted = PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + generated()
    if os.environ.get("UPDATE_DOCS"):
        PAGE.write_text(wanted, encoding="utf-8")
    assert PAGE.read_text(encoding="utf-8") == wanted
