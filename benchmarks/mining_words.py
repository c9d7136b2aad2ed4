"""Learning attribute words from one seed each, scored against the grammar's own lists."""

import sentplan
from benchmarks.mining_data import REVIEWS, arguments, print_table, review_file, share
from sentplan.formats.reviews import ColumnChoices, Reviews
from sentplan.lexicon.sources import open_lexicon
from sentplan.mining.reviews.attributes import Attributes, headers_for
from sentplan.mining.reviews.harvest import Harvest, Settings, harvest_reviews
from sentplan.mining.reviews.learning import MIN_MENTIONS, Learner
from sentplan.mining.reviews.vocabulary import OVERALL, vocabulary_of


def held_out(data, name):
    """For each listed noun but the seeds: its true relation, and the one that it is linked to."""
    vocabulary = vocabulary_of(sentplan.language("en"))
    domain = REVIEWS[name][1] and open_lexicon(REVIEWS[name][1]).ontology
    table = Reviews([review_file(data, name)], headers_for(vocabulary, domain), ColumnChoices())
    attributes = Attributes(vocabulary, domain, table.relations, {})
    harvest = Harvest()
    harvest.extend(harvest_reviews(Settings("en", attributes.nouns, None), list(table)))
    harvest.stars = table.stars()
    truth = attributes.by_noun
    seeds = {vocabulary.nouns_of(attribute)[0] for attribute in attributes.by_attribute}
    attributes.by_noun = {noun: truth[noun] for noun in seeds}
    learner = Learner(harvest, attributes)
    for noun, profile in learner.profiles.items():
        frequent = len(profile.values) >= MIN_MENTIONS
        if frequent and noun not in seeds and truth.get(noun, OVERALL) != OVERALL:
            link = learner.link(profile)
            yield truth[noun], link and link.relation


def row(data, name):
    pairs = list(held_out(data, name))
    linked = [true == found for true, found in pairs if found]
    return name, share(len(linked), len(pairs)), share(sum(linked), len(linked))


def main():
    data = arguments(__doc__).parse_args().data
    rows = (row(data, name) for name in ("portland", "hotels", "lounges"))
    print_table("Nouns with 5 or more mentions", ("File", "Linked", "Linked rightly"), rows)


if __name__ == "__main__":
    main()
