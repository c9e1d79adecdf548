"""The rules: each judges the evidence in a trace, so a saved trace can be checked by later ones."""

from graphstep.rules.catalogue import RULES
from graphstep.rules.judging import judge

__all__ = ["RULES", "judge"]
