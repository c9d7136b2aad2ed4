"""The hook through which core objects show themselves in a notebook."""

from __future__ import annotations

from importlib import import_module


def html_of(thing: object) -> str:
    # Looked up by name, so that the core never depends on the workbench.
    return str(import_module("sentplan.inspection.notebook").to_html(thing))
