"""Keep the page's polls from delivering a visitor's input a second time.

Streamlit sends a click in a task of its own, and a fragment's `run_every` timer sends every widget's state
as it stands. A timer that fires in between carries the click too. Its callback then runs twice, or is cut
short by the click's own rerun.
"""

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.WidgetStates_pb2 import WidgetStates


class PollFilter:
    """Lets a poll through only when it repeats the one before it, and so has no input in it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, _filtered(receive) if scope["type"] == "websocket" else receive, send)


def _filtered(receive: Receive) -> Receive:
    last: WidgetStates | None = None

    async def next_message() -> Message:
        nonlocal last
        while True:
            message = await receive()
            request = BackMsg.FromString(message.get("bytes") or b"").rerun_script
            before, last = last, request.widget_states if request.is_auto_rerun else None
            if last is None or last == before:
                return message

    return next_message
