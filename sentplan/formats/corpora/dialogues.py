"""Dialogue corpora in their own JSON: MultiWOZ's logs and RNNLG's lists."""

from __future__ import annotations

from collections.abc import Iterator

from sentplan.errors import InputError
from sentplan.formats.corpora.rows import Row, json_document, json_list
from sentplan.formats.corpora.sources import SourceFile
from sentplan.formats.corpora.tabular import act_rows


def multiwoz_rows(file: SourceFile, lang: str | None, encodings: tuple[str, ...]) -> Iterator[Row]:
    """From the JSON logs, the rows are the system's turns that have dialogue acts."""
    if file.suffix != ".json":
        yield from act_rows(file, lang, encodings)
        return
    dialogues = json_document(file, encodings)
    if not isinstance(dialogues, dict):
        yield from act_rows(file, lang, encodings)
        return
    for name, dialogue in dialogues.items():
        log = dialogue.get("log") if isinstance(dialogue, dict) else None
        if not isinstance(log, list):
            raise InputError(f"{file.name}: {name!r} has no 'log' of turns. Is it MultiWOZ?")
        for turn in log[1::2]:
            if not isinstance(turn, dict):
                yield Row(None, problem=f"A turn of {name} is not an object.")
            elif acts := turn.get("dialog_act"):
                yield _turn_row(name, acts, turn.get("text"))


def _turn_row(dialogue: str, acts: object, text: object) -> Row:
    if isinstance(acts, dict):
        try:
            return Row(", ".join(_notation(act, pairs) for act, pairs in acts.items()), [text])
        except (TypeError, ValueError):
            pass
    return Row(None, problem=f"A turn of {dialogue} has acts that are not [slot, value] pairs.")


def _notation(act: str, pairs: list[tuple[str, str]]) -> str:
    slots = [f"{slot}[{value}]" for slot, value in pairs if slot != "none"]
    return f"{act}({', '.join(slots)})"


def rnnlg_rows(file: SourceFile, lang: str | None, encodings: tuple[str, ...]) -> Iterator[Row]:
    """Each row is [act, a person's text, a rule-based system's text]; the last is no reference."""
    for row in json_list(file, encodings):
        if isinstance(row, list) and row:
            yield Row(row[0], row[1:2])
        else:
            yield Row(row)
