"""Constructions of the phrase builder beyond the plain clause."""

import pytest

from sentplan import realize
from sentplan.phrases import (
    GAP,
    adjective,
    adverb,
    clause,
    existential,
    infinitive,
    joined,
    name,
    noun,
    pp,
    pronoun,
    relative,
    tag_question,
    wh,
)

LATE = adjective("late")
SELF = pronoun(reflexive=True)
ROOMS = noun("room", det=wh("which"), plural=True)
CASES = {
    "Which rooms do you think are free?": clause(
        "you", "think", clause(ROOMS, "be", adjective("free")), question=True
    ),
    "Do you know where it is?": clause(
        "you", "know", clause("it", "be", wh("where")), question=True
    ),
    "the room that you say you like": noun(
        "room", relative(clause("you", "say", clause("you", "like", GAP))), det="the"
    ),
    "To whom do you speak?": clause("you", "speak", pp("to", wh("who"))),
    "Let us not wait.": clause("we", "wait", mood="Imp", negated=True),
    "There seem to be delays.": existential(clause("delays", "seem", infinitive("be"))),
    "Jo washes himself.": clause(name("Jo", gender="Masc"), "wash", SELF),
    "She and I enjoy ourselves.": clause(joined("and", "she", "I"), "enjoy", SELF),
    "Help yourself.": clause(None, "help", SELF, mood="Imp"),
    "I am late, aren't I?": tag_question(clause("I", "be", LATE)),
    "She never smokes, does she?": tag_question(clause("she", "smoke", adverb("never"))),
    "Sit, will you?": tag_question(clause(None, "sit", mood="Imp")),
    "She cannot go or stay.": clause("she", joined("or", "go", "stay"), modal="can", negated=True),
    "Is she going to go?": clause("she", "go", modal="be going to", question=True),
    "She used to smoke.": clause("she", "smoke", modal="used to"),
    "She picks it up.": clause("she", "pick up", "it"),
    "She looks after it.": clause("she", "look after", "it"),
    "The guests are late.": clause("The guests", "be", LATE),
    "2 pieces of luggage": noun("luggage", count=2),
    "How much luggage do you have?": clause("you", "have", noun("luggage", det=wh("how many"))),
    "She lay on it.": clause("she", "lie", pp("on", "it"), tense="Past"),
    "She lied to us.": clause("she", "lie", pp("to", "we"), tense="Past"),
    "It is borne by us.": clause("we", "bear", "it", passive=True),
}


@pytest.mark.parametrize("text", CASES)
def test_construction(text):
    assert realize(CASES[text]) == text
