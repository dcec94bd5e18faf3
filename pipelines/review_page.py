"""The review page: a record, with the style and the script that show it, in one HTML file."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

ASSETS = Path(__file__).parent / "review"
SCRIPTS = ("elements.js", "note.js", "transcript.js", "editor.js", "page.js")


def review_page(record: Mapping[str, Any], name: str = "session") -> str:
    """`name` is shown at the top, and names the files that the page saves."""
    script, style = "\n".join(map(_asset, SCRIPTS)), _asset("page.css")
    return Template(_asset("page.html")).substitute(
        # With no "<" in it, nothing that was said can close the element that holds it.
        data=json.dumps({"record": record, "name": name}).replace("<", r"\u003c"),
        script=script,
        script_hash=_policy_hash(script),
        style=style,
        style_hash=_policy_hash(style),
    )


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _policy_hash(content: str) -> str:
    return f"sha256-{b64encode(sha256(content.encode()).digest()).decode()}"
