"""A container told by how it differs from an earlier one."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Edit: TypeAlias = tuple[int, int, int]
"""(start, stop, count): the base's ids from `start` up to `stop` give way to `count` new ones."""


class Splice(NamedTuple):
    """The edits are in the base's order, and take the entry's own ids in turn."""

    base: int
    edits: tuple[Edit, ...]

    def apply(self, ids: list[int], own: Sequence[int]) -> None:
        """Turn the base's ids into this container's."""
        end = len(own)
        for start, stop, count in reversed(self.edits):
            ids[start:stop] = own[end - count : end]
            end -= count

    def removed_from(self, ids: Sequence[int]) -> list[int]:
        return [each for start, stop, _ in self.edits for each in ids[start:stop]]

    def removals(self) -> int:
        return sum(stop - start for start, stop, _ in self.edits)


def base_of(head: int | Splice | None) -> int | None:
    """The container that a container's entry rests on."""
    return head.base if isinstance(head, Splice) else head
