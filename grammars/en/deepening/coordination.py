"""The conjunction becomes the head, and takes what the conjuncts share."""

from __future__ import annotations

from sentplan.realization.deepening import Word, raise_conjunction

_SUBJECTS = ("nsubj", "csubj", "expl")


def raise_conjunctions(root: Word) -> Word:
    for first in reversed(list(root.walk())):
        conjuncts = [word for word in first.dependents("conj") if word.position > first.position]
        if conjuncts and first.pos != "CCONJ":
            _raise(first, conjuncts)
    return root.root


def _raise(first: Word, conjuncts: list[Word]) -> None:
    """Each conjunction closes a list: "A, B and C or D" is "(A, B and C) or D"."""
    members: list[Word] = []
    for conjunct in conjuncts:
        _bring_conjunction_home(conjunct, members[-1] if members else first)
        members.append(conjunct)
        if _opens_with_conjunction(conjunct) or conjunct is conjuncts[-1]:
            between = [
                child
                for child in first.children
                if members[0].position < child.position < conjunct.position and child not in members
            ]
            for child in between:
                [member for member in members if member.position < child.position][-1].attach(child)
            shared = _shared(first, members)
            head = raise_conjunction(first, members, shared)
            _share_question(head)
            first, members = head, []


def _bring_conjunction_home(conjunct: Word, previous: Word) -> None:
    """A conjunction of several words is one lemma, and one that does not lead is no head."""
    for word in conjunct.dependents("cc"):
        if word.rel != "cc":
            continue
        earlier = [child for child in conjunct.children if child.position < word.position]
        if word.slot is not None or any(child.pos != "PUNCT" for child in earlier):
            word.rel = "cc:inner"
            continue
        for mark in earlier:
            (previous.dependents("conj") if previous.pos == "CCONJ" else [previous])[-1].attach(
                mark
            )
        for part in word.dependents("fixed"):
            word.lemma += f" {part.lemma}"
            word.absorb(part)


def _opens_with_conjunction(conjunct: Word) -> bool:
    return any(word.rel == "cc" for word in conjunct.children[:1])


def _shared(first: Word, others: list[Word]) -> list[Word]:
    """The opening words of the first conjunct that stand for all: "near the", "the inn"."""
    left = [child for child in first.children if child.position < first.position]

    def only_first_has(*rels: str) -> bool:
        return not any(word.dependents(*rels) for word in others)

    last = -1
    for place, child in enumerate(left):
        rel = child.rel.partition(":")[0]
        if child.rel == "cc:preconj" or (child.rel == "cc" and not place) or (rel in _SUBJECTS and only_first_has(*_SUBJECTS) and _all_verbs(others)):
            last = place
        elif rel in ("case", "mark") and only_first_has(rel) and first.rel != "root":
            last = place if last == place - 1 and (rel == "case" or child.lemma != "to") else last
        elif child.lemma == "the" and last == place - 1 and only_first_has("det", "nmod:poss"):
            last = place if all(word.pos == "NOUN" for word in (first, *others)) else last
    if "Question" in first.feats and any(child.rel in _SUBJECTS for child in left[: last + 1]):
        if not _can_share_operator(first, others):
            return []
    return left[: last + 1]


def _all_verbs(words: list[Word]) -> bool:
    return all(word.pos in ("VERB", "CCONJ") for word in words)


def _can_share_operator(first: Word, others: list[Word]) -> bool:
    """Does it serve lunch and allow dogs?"""
    is_plain = set(first.feats) <= {"Question", "Person", "Number"} and first.lemma != "be"
    return is_plain and all(word.feats == {"VerbForm": "Inf"} for word in others)


def _share_question(head: Word) -> None:
    verbs = head.dependents("conj")
    shares_subject = bool(head.dependents(*_SUBJECTS))
    asked = ["Question" in verb.feats for verb in verbs]
    if all(asked) or (shares_subject and asked[0]):
        head.feats["Question"] = "Yes"
        for verb in verbs:
            verb.feats.pop("Question", None)
            if shares_subject:
                verb.feats.pop("VerbForm", None)
