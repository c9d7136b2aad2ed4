"""Self-contained HTML pages that run their own script and nothing else."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from html import escape
from pathlib import Path

ASSETS = Path(__file__).with_name("assets")


def page(title: str, body: str, styles: Iterable[Path], scripts: Iterable[Path]) -> str:
    """The shared style sheets and DOM helpers come before the page's own."""
    style = _joined([ASSETS / "style.css", ASSETS / "figures.css", *styles])
    script = _joined([ASSETS / "dom.js", *scripts])
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "connect-src 'self'; img-src data:; base-uri 'none'"
    )
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<link rel="icon" href="data:,">
<title>{escape(title)}</title>
<style>{style}</style>
{body}
<script>{script}</script>
</html>
"""


def data_block(name: str, data: object) -> str:
    """JSON for the page's script. With no `<` left, no text can end the block."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>\n'


def _joined(paths: Iterable[Path]) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)
