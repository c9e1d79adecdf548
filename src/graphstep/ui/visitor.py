"""This visitor's runs, for any page.

    for run in recent_runs():    # newest first
        run.label, run.trace, run.parent, run.job

Everyone with the token shares one list. Each browser without it has a list of its own.
"""

from functools import lru_cache

from graphstep.ui.access import guest_id, has_token
from graphstep.ui.runs import RecentRun, RunList

MOST_GUESTS = 8
OWNER_RUNS = RunList()


def my_runs() -> RunList:
    return OWNER_RUNS if has_token() else _guest_runs(guest_id())


def recent_runs() -> list[RecentRun]:
    """This visitor's runs that have steps to show, newest first."""
    return [run for run in my_runs().all() if run.has_run and (trace := run.trace) and trace.steps]


@lru_cache(MOST_GUESTS)
def _guest_runs(_guest: str) -> RunList:
    return RunList()
