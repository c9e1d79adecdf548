"""What the command line asked the app to do. The launcher fills it in before the server starts."""

from dataclasses import dataclass
from pathlib import Path

from graphstep.ui.runs import RecentRun


@dataclass
class Launch:
    first_run: RecentRun | None = None  # the target, which every new tab with the token opens on
    traces_folder: Path | None = None  # where `graphstep run` writes its traces
    open_browser: bool = False


LAUNCH = Launch()
