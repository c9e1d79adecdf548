"""The state at each checkpoint, with the keys that a checkpoint leaves out."""

from typing import Any

from graphstep.recorder.encoder import Encoder
from graphstep.recorder.snapshot import Snapshot
from graphstep.stored.checkpoints import Checkpoint
from graphstep.stored.graphs import Subject
from graphstep.trace.channels import OVERWRITE, is_key
from graphstep.trace.restore import to_python
from graphstep.trace.run import State, Task, Write
from graphstep.trace.values import ValueId

_NEEDS_REDUCER = (
    "{} is stored as its writes alone, and rebuilding it takes the graph's code and all of those."
)


class States:
    """Takes a run's checkpoints in order."""

    def __init__(self, subject: Subject, encoder: Encoder) -> None:
        self._keys, self._encoder = subject.graph.keys, encoder
        channels = subject.compiled.channels if subject.compiled else {}
        # A reducer's key starts from its type's empty value, which is stored only once it is written.
        self._initial = {
            name: encoder.encode(channels[name].get())
            for name, key in self._keys.items()
            if name in channels and key.reducer and channels[name].is_available()
        }
        self._deltas = {
            name: channel for name, channel in channels.items() if hasattr(channel, "replay_writes")
        }
        self._rebuilt: dict[str, tuple[Any, Snapshot]] = {}

    def at(self, checkpoint: Checkpoint, tasks: list[Task] | None) -> State:
        """`tasks` led here from the checkpoint before; None when they are not known."""
        found = self._initial | {name: value for name, value in checkpoint.channels.items() if is_key(name)}
        unstored = checkpoint.link.metadata.get("counters_since_delta_snapshot") or ()
        for name in dict.fromkeys([*self._deltas, *unstored]):
            if name in self._deltas or (name in checkpoint.written and name not in checkpoint.channels):
                found[name] = self._delta(name, checkpoint, tasks)
        return {name: found[name] for name in self._keys if name in found}

    def _delta(self, name: str, checkpoint: Checkpoint, tasks: list[Task] | None) -> ValueId:
        """A DeltaChannel is stored whole only now and then, so its reducer has to fold the writes."""
        values, stored = self._encoder.values, checkpoint.channels.get(name)
        channel, snapshot = self._rebuilt.pop(name, (None, None))
        try:
            if name in self._deltas and (stored is not None or name not in checkpoint.written):
                channel = self._deltas[name].from_checkpoint(
                    None if stored is None else to_python(values, stored)
                )
            elif channel is None or tasks is None:
                raise LookupError
            else:
                writes = [
                    write for task in tasks for write in task.writes if write.key == name and write.accepted
                ]
                channel.update([self._given(write) for write in writes])
        except Exception:  # the reducer is the user's, and may need classes that are only named here
            return self._encoder.placeholder(
                "stored.delta", "<not stored whole>", _NEEDS_REDUCER.format(name)
            )
        self._encoder.epoch += 1
        snapshot = self._encoder.snapshot(channel.get(), [snapshot] if snapshot else [])
        self._rebuilt[name] = (channel, snapshot)
        return snapshot.id

    def _given(self, write: Write) -> Any:
        value = to_python(self._encoder.values, write.value)
        return {OVERWRITE: value} if write.overwrite else value
