"""The conjunction becomes the head, and takes what the conjuncts share."""

from __future__ import annotations

from sentplan.realization.deepening import Word, raise_conjunction

from ..syntax.agreement import SUBJECTS


def raise_conjunctions(root: Word) -> Word:
    for first in reversed(list(root.walk())):
        conjuncts = [word for word in first.dependents("conj") if word.position > first.position]
        if conjuncts and first.pos != "CCONJ" and all(map(_is_plain, conjuncts)):
            _raise(first, conjuncts)
    return root.root


def _raise(first: Word, conjuncts: list[Word]) -> None:
    """Each conjunction closes a list: "A, B and C or D" is "(A, B and C) or D"."""
    members: list[Word] = []
    for conjunct in conjuncts:
        _join_conjunction(conjunct)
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


def _is_plain(conjunct: Word) -> bool:
    """Whether a conjunction, if there is one, is a spaced word that opens the conjunct."""
    for word in conjunct.children:
        if word.rel == "cc":
            has_more = len(word.dependents("fixed")) < len(word.children)
            is_first = word is conjunct.children[0] and word.position < conjunct.position
            if has_more or not is_first or word.slot is not None or not word.space_after:
                return False
    return True


def _join_conjunction(conjunct: Word) -> None:
    """A conjunction of several words is one lemma: "as well as"."""
    for word in conjunct.dependents("cc"):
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

    count = 0
    for place, child in enumerate(left):
        if child.rel in SUBJECTS:
            is_shared = only_first_has(*SUBJECTS) and _all_verbs(others)
            if is_shared and "Question" in first.feats and not _can_share_operator(first, others):
                return []
        elif child.rel in ("cc", "cc:preconj"):
            is_shared = True
        elif child.rel in ("case", "mark"):
            is_opening = place == count and first.rel != "root"
            is_shared = is_opening and only_first_has(child.rel) and not _marks_infinitive(child)
        else:
            is_opening = place == count and child.lemma == "the"
            are_nouns = all(word.pos == "NOUN" for word in (first, *others))
            is_shared = is_opening and are_nouns and only_first_has("det", "nmod:poss")
        if is_shared:
            count = place + 1
    return left[:count]


def _marks_infinitive(word: Word) -> bool:
    return word.rel == "mark" and word.lemma == "to"


def _all_verbs(words: list[Word]) -> bool:
    return all(word.pos in ("VERB", "CCONJ") for word in words)


def _can_share_operator(first: Word, others: list[Word]) -> bool:
    """Does it serve lunch and allow dogs?"""
    is_plain = set(first.feats) <= {"Question", "Person", "Number"} and first.lemma != "be"
    return is_plain and all(word.feats == {"VerbForm": "Inf"} for word in others)


def _share_question(head: Word) -> None:
    verbs = head.dependents("conj")
    shares_subject = bool(head.dependents(*SUBJECTS))
    asked = ["Question" in verb.feats for verb in verbs]
    if all(asked) or (shares_subject and asked[0]):
        head.feats["Question"] = "Yes"
        for verb in verbs:
            verb.feats.pop("Question", None)
            if shares_subject:
                verb.feats.pop("VerbForm", None)
