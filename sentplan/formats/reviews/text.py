"""The repair of scraped text."""

from __future__ import annotations

import html
import re
import unicodedata

from sentplan.extras import needs_extra

_LINE_BREAK_TAG = re.compile(r"<br\s*/?>|</?p>|</?li>", re.IGNORECASE)
_STYLE_TAG = re.compile(r"</?(?:b|i|u|em|strong|span)>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:amp;)*(#?\w+;)")


def clean_text(text: str) -> str:
    """The text without HTML entities, layout tags and the traces of wrong decoding."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]}"), text)
    if "<" in text:
        text = _STYLE_TAG.sub("", _LINE_BREAK_TAG.sub("\n", text))
    if text.isascii():
        return text
    with needs_extra("mine"):
        from ftfy import fix_encoding
    return unicodedata.normalize("NFC", fix_encoding(text))
