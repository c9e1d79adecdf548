"""What a learner has done. It belongs to the browser, so it outlasts a reload."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from graphstep.learn.lessons import Lesson
from graphstep.learn.marking import Verdict
from graphstep.ui.access import guest_id

_MOST_LEARNERS = 500


@dataclass
class Progress:
    """In one lesson, by the part's index."""

    verdicts: dict[int, Verdict] = field(default_factory=dict)
    solved: set[int] = field(default_factory=set)


def progress_in(lesson: Lesson) -> Progress:
    return _by_lesson(guest_id())[lesson.id]


def is_done(lesson: Lesson) -> bool:
    progress = progress_in(lesson)
    tasks = {index for index, part in enumerate(lesson.parts) if part.question or part.exercise}
    return bool(tasks) and tasks <= progress.verdicts.keys() | progress.solved


@lru_cache(_MOST_LEARNERS)
def _by_lesson(_browser: str) -> defaultdict[str, Progress]:
    return defaultdict(Progress)
