"""A rule's example, as the change from its broken sample to its fixed one."""

import difflib

from graphstep.rules.rule import Rule
from graphstep.samples import sample


def example_code(sample_id: str) -> list[str]:
    """A sample's lines after its docstring."""
    return sample(sample_id).path.read_text(encoding="utf-8").split('"""', 2)[2].strip().splitlines()


def example_diff(rule: Rule, context: int) -> str:
    before, after = (example_code(rule.example(twin)) for twin in ("broken", "fixed"))
    changes = list(difflib.unified_diff(before, after, lineterm="", n=context))[3:]
    return "\n".join("  ⋯" if line.startswith("@@") else line.rstrip() for line in changes)
