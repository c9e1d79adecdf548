"""The token, and the middleware that lets requests in.

The link's token is swapped for a cookie, so that it lasts through reloads and leaves the address bar.
"""

import secrets
from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

TOKEN = secrets.token_urlsafe(24)
VISITOR_COOKIE = "graphstep-visitor"


def token_cookie(host: str) -> str:
    """The cookie's name. Browsers share cookies between ports, and several apps may be open."""
    return f"graphstep-token-{host.partition(':')[2]}"


def holds_token(cookies: Mapping[str, str], host: str) -> bool:
    return _is_token(cookies.get(token_cookie(host), ""))


def _is_token(text: str) -> bool:
    return secrets.compare_digest(text.encode(errors="replace"), TOKEN.encode())


def _cookie(name: str, value: str) -> str:
    return f"{name}={value}; Path=/; HttpOnly; SameSite=Strict"


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        respond = self._app if scope["type"] == "lifespan" else self._responder(HTTPConnection(scope))
        await respond(scope, receive, send)

    def _responder(self, request: HTTPConnection) -> ASGIApp:
        host = request.headers["host"]
        if request.scope["type"] == "websocket":
            # Streamlit would let in a page from any port of this machine, and that page gets our cookie sent.
            is_ours = request.headers.get("origin", f"//{host}").partition("//")[2] == host
            return self._app if is_ours else WebSocketClose(1008)
        if "token" in request.query_params:
            response = RedirectResponse(request.url.remove_query_params("token"), 303)
            if _is_token(request.query_params["token"]):
                response.headers.append("set-cookie", _cookie(token_cookie(host), TOKEN))
            return response
        is_page = "text/html" in request.headers.get("accept", "")
        return self._name_visitor if is_page and VISITOR_COOKIE not in request.cookies else self._app

    async def _name_visitor(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = _cookie(VISITOR_COOKIE, secrets.token_urlsafe(16))
                MutableHeaders(scope=message).append("set-cookie", cookie)
            await send(message)

        await self._app(scope, receive, send_with_cookie)
