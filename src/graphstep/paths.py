"""Where the app's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "_app"

# Holds app.py, pages/, sample_graphs/ and .streamlit/: inside the package in a wheel, else the checkout.
APP_FOLDER = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
