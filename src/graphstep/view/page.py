"""The player as one HTML page that needs nothing else."""

from base64 import b64encode
from hashlib import sha256
from html import escape

from graphstep.rules.wording import counted
from graphstep.trace.trace import Trace
from graphstep.view.assets import script, styles
from graphstep.view.model import view_json
from graphstep.view.names import title_of

_PAGE_STYLES = """
html { color-scheme: light dark; background: light-dark(#f4f5f8, #08090d); }
body { box-sizing: border-box; height: 100vh; max-width: 1500px; margin: 0 auto; padding: 12px; }
body { display: flex; flex-direction: column; gap: 8px; }
h1 { margin: 0 4px; font: 600 17px system-ui, "Liberation Sans", sans-serif; }
h1 small { margin-left: 8px; font-size: 13px; font-weight: 400; opacity: 0.7; }
"""


def page_html(trace: Trace) -> str:
    code, css = script("offline.js"), styles() + _PAGE_STYLES
    data = view_json(trace).replace("<", "\\u003c")  # so that no value can close its element
    title = escape(title_of(trace))
    summary = f"{trace.status.replace('-', ' ')} · {counted(len(trace.findings), 'finding')}"
    policy = f"default-src 'none'; script-src {_hash(code)}; style-src {_hash(css)}; "
    policy += "base-uri 'none'; form-action 'none'"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · graphstep</title>
<style>{css}</style>
</head>
<body>
<h1>{title} <small>{escape(summary)}</small></h1>
<noscript>This replay needs JavaScript.</noscript>
<script type="application/json" id="model">{data}</script>
<script type="module">{code}</script>
</body>
</html>
"""


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
