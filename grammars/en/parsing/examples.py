"""Help with example sentences, of which more is known than of running text.

They are sound clauses, each name in them is marked, and a marked value is a whole phrase.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from sentplan.tree.conllu import Token

from ..verbs import base_form
from .words import CLASSES, STAND_INS, TAGS

_ROLES_BY_A_VERB = {"nmod": "obl", "root": "obj", "appos": "obj", "nummod": "obj"}
_SENTENCE_ENDS = (".", "!", "?")


class Span(Protocol):
    start: int
    end: int
    slot: int | None


class Mark(Protocol):
    first: int
    last: int
    slot: int | None


def stand_ins(text: str, spans: Sequence[Span], of_values: bool) -> list[list[str]]:
    """Sets of familiar words to parse in place of the marked ones."""
    samples = [text[span.start : span.end] for span in spans]
    names = STAND_INS["name"]
    if any(span.slot == 0 and span.start == 0 and text[span.end :][:1] == " " for span in spans):
        names += STAND_INS["subject"]
    values: list[Sequence[str]] = [samples]
    if of_values:
        values += zip(*map(_words_like, samples), strict=True)
    return [
        [
            name if span.slot == 0 else sample if span.slot is None else word
            for span, sample, word in zip(spans, samples, words, strict=True)
        ]
        for words in values
        for name in names
    ]


def _words_like(sample: str) -> tuple[str, ...]:
    if sample[0].isdigit():
        return STAND_INS["number"]
    return STAND_INS["proper" if sample[0].isupper() else "common"]


def settle(tokens: list[Token], marks: Sequence[Mark]) -> list[Token]:
    """The parse, corrected by what the marks tell."""
    slots = {i for mark in marks if mark.slot is not None for i in range(mark.first, mark.last + 1)}
    if subject_end := _subject_without_verb(tokens, marks):
        tokens = _with_verb_after(subject_end, tokens, slots)
    for correct in (
        _common_noun,
        _present_verb,
        _last_word,
        _title,
        _phrase_on_its_head,
        _preposition,
        _value,
    ):
        tokens = [correct(token, tokens, slots) for token in tokens]
    return tokens


def fault(tokens: Sequence[Token]) -> str | None:
    """Why this cannot be the parse of a sound example. Each value is one token by now."""
    entity = next((token for token in tokens if token.slot == 0), None)
    if any(token.form in _SENTENCE_ENDS and token.space_after for token in tokens[:-1]):
        return "it is more than one sentence"
    if entity is not None and not _has_verb(tokens):
        return "the parser finds no verb"
    if entity is tokens[0] and not entity.deprel.startswith(("nsubj", "nmod:poss", "compound")):
        return "the parser does not take the name for the subject"
    if stray := next((token for token in tokens if token.deprel == "dep"), None):
        return f"the parser finds no role for {stray.form!r}"
    return None


def has_plural_name(tokens: list[Token], marks: Sequence[Mark]) -> bool:
    """As in "[The Beatles] are": a name that looks plural, with a verb that agrees with that."""
    name = [tokens[i] for mark in marks if mark.slot == 0 for i in range(mark.first - 1, mark.last)]
    subject = next((token for token in name if token.deprel.startswith("nsubj")), None)
    if subject is None or not name[0].form.endswith("s"):
        return False
    head = tokens[subject.head - 1]
    verb = [*_dependents(head, tokens, "cop", "aux", "aux:pass"), head][0]
    return "Tense" in verb.feats and verb.form in (verb.lemma, *CLASSES["plural_verb"])


def _dependents(head: Token, tokens: Sequence[Token], *rels: str) -> list[Token]:
    return [token for token in tokens if token.head == head.id and token.deprel in rels]


def _has_verb(tokens: Sequence[Token]) -> bool:
    root = next(token for token in tokens if token.head == 0)
    return root.upos in ("VERB", "AUX") or bool(_dependents(root, tokens, "cop"))


def _subject_without_verb(tokens: list[Token], marks: Sequence[Mark]) -> int | None:
    """The last id of an opening subject that the parser did not see: a name, or "Check-in"."""
    if marks and marks[0].slot == 0 and marks[0].first <= 3 and not _has_verb(tokens):
        return marks[0].last
    if len(tokens) > 3 and tokens[0].feats.get("Mood") == "Imp" and tokens[1].form == "-":
        return 3
    return None


def _with_verb_after(end: int, tokens: list[Token], slots: set[int]) -> list[Token]:
    """The parse with the word after the subject as its verb, as in "[Oak] flowers in May"."""
    verb = tokens[min(end, len(tokens) - 1)]
    if verb.id in slots or verb.upos != "NOUN" or not verb.form.endswith("s"):
        return tokens
    pos, feats = TAGS["VBZ"]
    verb = verb._replace(lemma=base_form(verb.form), upos=pos, feats=feats, head=0, deprel="root")
    subject = [_as_part_of_noun(token, end, verb.id) for token in tokens[:end]]
    rest = [
        token._replace(head=verb.id, deprel=_ROLES_BY_A_VERB.get(token.deprel, token.deprel))
        if token.head <= verb.id
        else token
        for token in tokens[verb.id :]
    ]
    return [*subject, verb, *rest]


def _as_part_of_noun(token: Token, noun: int, verb: int) -> Token:
    if token.upos in ("PUNCT", "DET") and token.id != noun:
        return token._replace(head=noun)
    head, rel = (verb, "nsubj") if token.id == noun else (noun, "compound")
    return token._replace(lemma=token.form.lower(), upos="NOUN", feats={}, head=head, deprel=rel)


def _common_noun(token: Token, tokens: list[Token], slots: set[int]) -> Token:
    """A capital that only opens the sentence makes no name: "Breakfast costs £8"."""
    if token.id > 1 or token.id in slots or token.upos != "PROPN" or not token.form.istitle():
        return token
    if len(tokens) > 1 and tokens[1].form.istitle() and 2 not in slots:
        return token
    return token._replace(upos="NOUN", lemma=token.lemma.lower())


def _present_verb(token: Token, tokens: list[Token], slots: set[int]) -> Token:
    """A verb that may be either is in the present: "Tickets cost £5"."""
    if token.feats.get("Tense") != "Past" or token.feats.get("VerbForm") != "Fin":
        return token
    subjects = _dependents(token, tokens, "nsubj")
    if token.form != token.lemma or not subjects:
        return token
    subject = "".join(word.form for word in tokens[: subjects[0].id])
    if subjects[0].feats.get("Number") == "Plur" or subject.endswith("s"):
        return token._replace(feats=token.feats | {"Tense": "Pres"})
    return token


def _last_word(token: Token, tokens: list[Token], slots: set[int]) -> Token:
    """The full stop after "km/h" ends the sentence, and not an initial."""
    if token is tokens[-1] and len(token.form) == 2 and token.form[0].isalpha():
        return token._replace(lemma=token.lemma.removesuffix("."))
    return token


def _title(token: Token, tokens: list[Token], slots: set[int]) -> Token:
    """As in "Your order [A12] will arrive": a clause has one subject."""
    sisters = _dependents(tokens[token.head - 1], tokens, "nsubj", "nsubj:pass")
    if len(sisters) == 2 and token is sisters[0] and token.id + 1 in slots:
        return token._replace(head=sisters[1].id, deprel="compound")
    return token


def _phrase_on_its_head(phrase: Token, tokens: list[Token], slots: set[int]) -> Token:
    """A phrase after a value belongs to the verb, and "for money" to the noun before it."""
    if phrase.form == "out" and phrase.id - 1 in slots and _dependents(phrase, tokens, "obl"):
        return phrase._replace(head=phrase.id - 1, deprel="nmod")
    if not phrase.deprel.startswith(("nmod", "obl")) or not 0 < phrase.head < phrase.id:
        return phrase
    head, first = tokens[phrase.head - 1], [*_dependents(phrase, tokens, "case"), phrase][0]
    if first.id in slots and first is not phrase:
        return phrase
    if head.id in slots and first.id not in slots and head.deprel in ("obj", "obl"):
        relation = phrase.deprel.replace("nmod", "obl")
        return phrase if first.lemma == "of" else phrase._replace(head=head.head, deprel=relation)
    noun = tokens[first.id - 2]
    is_bare = first.lemma == "for" and phrase.id == first.id + 1 and phrase.upos == "NOUN"
    if is_bare and (noun.deprel, noun.upos) == ("obj", "NOUN") and not slots & {noun.id, phrase.id}:
        return phrase._replace(head=noun.id, deprel="nmod")
    return phrase


def _preposition(token: Token, tokens: list[Token], slots: set[int]) -> Token:
    """As in "comes in [blue]": a preposition that stands before a value is not stranded."""
    is_stranded = token.upos == "ADP" and token.deprel == "obl" and token.id not in slots
    if is_stranded and token.id + 1 in slots and tokens[token.id].head == token.head:
        return token._replace(head=token.id + 1, deprel="case")
    return token


def _follows_preposition(value: Token, tokens: list[Token], slots: set[int]) -> bool:
    before = [token for token in tokens[: value.id] if token.id not in slots]
    return bool(before) and before[-1].deprel == "case"


def _value(token: Token, tokens: list[Token], slots: set[int]) -> Token:
    """A code is no adjective, a bare word after "is" is one, and no value is a clause."""
    if token.id not in slots:
        return token
    if token.deprel == "ccomp":
        return token._replace(deprel="obj")
    if token.deprel in ("advmod", "advcl") and _follows_preposition(token, tokens, slots):
        return token._replace(deprel="obl")
    if any(map(str.isdigit, token.form)):
        is_code = token.upos == "ADJ" and token.deprel != "amod"
        return token._replace(upos="PROPN", feats={}) if is_code else token
    copulas = _dependents(token, tokens, "cop", "aux:pass")
    if not copulas or _dependents(token, tokens, "det", "case", "nummod", "nmod:poss"):
        return token
    is_of_entity = any(
        word.id in slots for word in _dependents(token, tokens, "nsubj", "nsubj:pass")
    )
    words = "".join(word.form for word in tokens[copulas[-1].id : token.id])
    if is_of_entity and words.islower() and token.feats.get("Number") != "Plur":
        return token._replace(upos="ADJ", feats={})
    return token
