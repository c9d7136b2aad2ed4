from pathlib import Path

import pytest

import sentplan


@pytest.fixture(scope="session")
def sample():
    return Path(__file__).parents[2] / "examples" / "synthetic_reviews.csv"


@pytest.fixture(scope="session")
def mined(sample):
    return sentplan.mine(sample, domain="restaurant")


@pytest.fixture(scope="session")
def wordings():
    """The mined entries of a lexicon, as text to ratings."""

    def of(lexicon):
        return {
            entry.text.replace("[Orso](name)", "X"): {f.relation: f.value for f in entry.facts}
            for entry in lexicon
            if entry.origin == "mined"
        }

    return of
