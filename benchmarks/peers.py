"""The ten sentences of `realization.py` in the Python port of SimpleNLG and in Jinja2."""

FIRST_SENTENCE = {
    "pyrealb": (
        "from pyrealb import *; loadEn(); "
        "S(NP(D('the'), N('restaurant')), VP(V('serve'), NP(A('excellent'), N('food')))).realize()"
    ),
    "simplenlg": (
        "from simplenlg import *; words = Lexicon.getDefaultLexicon(); "
        "clause = NLGFactory(words).createClause('the restaurant', 'serve', 'excellent food'); "
        "Realiser(words).realiseSentence(clause)"
    ),
    "Jinja2": "import jinja2; jinja2.Template('The {{ a }} serves food.').render(a='restaurant')",
}


def simplenlg_builder():
    from simplenlg import Feature, InterrogativeType, Lexicon, NLGFactory, Realiser, Tense

    words = Lexicon.getDefaultLexicon()
    make, realiser = NLGFactory(words), Realiser(words)

    def noun(determiner, head, *adjectives, plural=False):
        phrase = make.createNounPhrase(determiner, head)
        for adjective in adjectives:
            phrase.addPreModifier(adjective)
        phrase.setPlural(plural)
        return phrase

    def clause(subject, verb, complement=None, **features):
        phrase = make.createClause(subject, verb, complement)
        for name, value in features.items():
            phrase.setFeature(getattr(Feature, name), value)
        return phrase

    def joined(conjunction, *parts):
        phrase = make.createCoordinatedPhrase()
        phrase.setConjunction(conjunction)
        for part in parts:
            phrase.addCoordinate(part)
        return phrase

    def with_simplenlg():
        cheap = noun("a", "restaurant", "cheap")
        cheap.addPostModifier(make.createPrepositionPhrase("in", noun("the", "centre")))
        rooms = noun(None, "room", "large", plural=True)
        amenities = joined("and", noun(None, "food", "good"), rooms, noun("a", "garden"))
        advice = clause("I", "recommend", "Orso")
        advice.addComplement(clause(noun("the", "service"), "be", "good", COMPLEMENTISER="because"))
        cheaper = make.createAdjectivePhrase("cheap")
        cheaper.setFeature(Feature.IS_COMPARATIVE, True)
        cheaper.addComplement(make.createPrepositionPhrase("than", "Orso"))
        hotel, guests = noun("the", "hotel"), noun("the", "guest", plural=True)
        small = clause(noun("the", "room", plural=True), "be", "small")
        trees = (
            clause(noun("the", "restaurant"), "serve", noun(None, "food", "excellent")),
            clause(noun("the", "hotel"), "allow", noun(None, "dog", plural=True), NEGATED=True),
            clause("Orso", "be", cheap),
            clause(joined("and", "Orso", "Luna"), "have", amenities),
            clause(hotel, "serve", "breakfast", INTERROGATIVE_TYPE=InterrogativeType.YES_NO),
            clause(guests, "eat", INTERROGATIVE_TYPE=InterrogativeType.WHERE),
            clause(
                noun("the", "guest"), "book", noun("the", "table"), TENSE=Tense.PAST, PASSIVE=True
            ),
            advice,
            joined("but", clause(noun("the", "food"), "be", "good"), small),
            clause("Luna", "be", cheaper),
        )
        return [realiser.realiseSentence(tree) for tree in trees]

    return with_simplenlg


def jinja_builder():
    from jinja2 import Template

    filled = {
        "The {{ a }} serves {{ b }} food.": ("restaurant", "excellent"),
        "The {{ a }} does not allow {{ b }}.": ("hotel", "dogs"),
        "{{ a }} is a {{ b }} restaurant in the {{ c }}.": ("Orso", "cheap", "centre"),
        "{{ a }} and {{ b }} have {{ c }} and a garden.": (
            "Orso",
            "Luna",
            "good food, large rooms",
        ),
        "Does the {{ a }} serve {{ b }}?": ("hotel", "breakfast"),
        "Where do the {{ a }} eat?": ("guests",),
        "The {{ a }} was booked by the {{ b }}.": ("table", "guest"),
        "I recommend {{ a }} because the {{ b }} is {{ c }}.": ("Orso", "service", "good"),
        "The food is {{ a }}, but the rooms are {{ b }}.": ("good", "small"),
        "{{ a }} is cheaper than {{ b }}.": ("Luna", "Orso"),
    }
    templates = [
        (Template(text), dict(zip("abc", values, strict=False))) for text, values in filled.items()
    ]
    return lambda: [template.render(values) for template, values in templates]
