"""Print the tables of docs/performance.md.

Usage: python benchmarks [recording] [large] [commands] [loading] [features] [browser] [tabs]
"""

import sys
import tempfile
from pathlib import Path

import browser
import features
import loading
import recording
import tabs

PARTS = {
    "recording": lambda folder: recording.measure(1),
    "large": lambda folder: recording.measure(10),
    "commands": features.measure_commands,
    "loading": loading.measure,
    "features": features.measure_features,
    "browser": browser.measure,
    "tabs": tabs.measure,
}

if not PARTS.keys() >= set(sys.argv[1:]):
    sys.exit(__doc__)
for part in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as scratch:
        PARTS[part](Path(scratch))
