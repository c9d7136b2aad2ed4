"""Workers, a cluster, and resuming. A ready-made parse spares each worker loading a model."""

import csv

import pytest
from distributed import LocalCluster

import sentplan
from sentplan.errors import InputError
from sentplan.mining.parsers import load_parser
from sentplan.mining.reviews import pipeline
from sentplan.tree.conllu import write_conllu


@pytest.fixture(scope="module")
def job(sample, tmp_path_factory):
    with sample.open(encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream))
    treebank = tmp_path_factory.mktemp("parses") / "reviews.conllu"
    parses = load_parser("en").parse(row["review"] for row in rows)
    treebank.write_text("".join(map(write_conllu, parses)), encoding="utf-8")
    many = [row | {"review": f"{row['review']} Visit {n}."} for n in range(12) for row in rows]
    return {"reviews": many, "domain": "restaurant", "parser": str(treebank)}


@pytest.fixture(scope="module")
def alone(job):
    lexicon = sentplan.mine(**job, workers=1)
    assert sum(entry.origin == "mined" for entry in lexicon) > 100
    return lexicon


def test_two_workers_give_the_same_lexicon(job, alone):
    assert sentplan.mine(**job, workers=2) == alone


def test_a_dask_cluster_gives_the_same_lexicon(job, alone):
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster:
        assert sentplan.mine(**job, cluster=cluster.scheduler_address) == alone


def test_a_malformed_cluster_address_is_refused(job):
    with pytest.raises(InputError, match="Cannot reach a Dask scheduler"):
        sentplan.mine(**job, cluster="nonsense://")


def test_an_interrupted_run_resumes(job, alone, tmp_path, monkeypatch):
    harvest, started = pipeline.harvest_reviews, []

    def harvest_reviews(settings, batch):
        started.append(batch[0].number)
        if len(started) == 3:
            raise KeyboardInterrupt
        return harvest(settings, batch)

    monkeypatch.setattr(pipeline, "harvest_reviews", harvest_reviews)
    options = {**job, "workers": 1, "checkpoint": tmp_path / "resume"}
    with pytest.raises(KeyboardInterrupt):
        sentplan.mine(**options)
    assert sentplan.mine(**options) == alone
    assert started == [0, 200, 400, 400, 600]
    assert not any(tmp_path.iterdir())


def test_the_checkpoints_of_other_reviews_are_not_used(job, tmp_path):
    options = {"domain": "restaurant", "parser": job["parser"], "checkpoint": tmp_path / "resume"}
    with pytest.raises(InputError):
        sentplan.mine(job["reviews"][:30], accept="nothing", **options)
    assert any((tmp_path / "resume").iterdir())
    other = job["reviews"][30:60]
    assert sentplan.mine(other, **options) == sentplan.mine(other, **options | {"checkpoint": None})
