"""What the analysis of one function yields."""

from dataclasses import dataclass, field

from graphstep.trace.topology import Code, Location


@dataclass(slots=True)
class Facts:
    """The trace's `Code`, and what only the recorder needs. The defaults claim nothing."""

    code: Code
    may_mutate: bool = True
    may_rename: bool = True  # or move an item between containers, which the quick check misses
    sealed: bool = False  # it reaches data through its state alone
    calls_interrupt: bool = False
    parent_targets: dict[str, Location] = field(default_factory=dict)  # of a Command to the parent graph
    parent_targets_complete: bool = False
    # By class name, each call of a dataclass: how many fields it gives by position, and which by name.
    constructs: dict[str, list[tuple[int, set[str]]]] = field(default_factory=dict)

    def may_reach(self, key: str) -> bool:
        return not self.sealed or self.code.may_read(key) or key in self.code.mutates

    def needs_exact_check(self, key: str) -> bool:
        return self.may_rename and self.code.may_read(key)

    @classmethod
    def harmless(cls, name: str) -> "Facts":
        """Facts of code that does nothing. An analysis starts from these, and withdraws what it must."""
        code = Code(name, reads_complete=True, targets_complete=True)
        return cls(code, may_mutate=False, sealed=True, parent_targets_complete=True)
