import pytest

import sentplan


@pytest.fixture(scope="session")
def nlg():
    return sentplan.load("restaurant")


@pytest.fixture(scope="session")
def general():
    return sentplan.load("general")
