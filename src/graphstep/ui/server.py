"""Start and stop the server."""

import gc
import os
import runpy
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from graphstep.paths import APP_FOLDER
from graphstep.ui.gate import TOKEN, Gate
from graphstep.ui.launch import LAUNCH
from graphstep.ui.polls import PollFilter
from graphstep.ui.runs import close_all_jobs
from graphstep.worker.client import warm_up

MIDDLEWARE = [
    # Streamlit's own `allowedHosts` guards only the websocket.
    Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"]),
    Middleware(Gate),
    Middleware(PollFilter),
]


@asynccontextmanager
async def lifespan(_app: st.App) -> AsyncIterator[None]:
    warm_up()
    # Opening a long trace makes a great many objects and no garbage. Collecting took half of that time.
    gc.set_threshold(100_000, 20)
    # The socket is listening already, so the link works from the moment that it is printed.
    link = f"http://127.0.0.1:{st.get_option('server.port')}/?token={TOKEN}"
    print(f"graphstep is ready. Open this link, and press Ctrl-C here to stop.\n{link}", flush=True)
    threading.Thread(target=_import_ahead, daemon=True).start()
    if LAUNCH.open_browser:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    try:
        yield
    finally:
        close_all_jobs()


def run_server(port: int | None) -> None:
    """Serve until interrupted. With no port, take the first free one from Streamlit's default upward."""
    script = str(APP_FOLDER / "app.py")
    _ignore_other_settings()
    sys.argv = [script]  # Streamlit looks for pages/ and .streamlit/ beside it
    app = runpy.run_path(script)["app"]
    app.run(config={} if port is None else {"server.port": port})


def _import_ahead() -> None:
    """Import what the first paint needs while the browser is still loading. The logo takes the first two."""
    for module in ("numpy", "PIL.Image", "graphstep.ui.debug.header", "graphstep.ui.debug.stage"):
        import_module(module)


def _ignore_other_settings() -> None:
    """The user's Streamlit settings are for their own apps, and may open ours to the network."""
    from streamlit import config

    config.get_config_files = lambda file_name: [str(APP_FOLDER / ".streamlit" / file_name)]
    for name in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[name]
