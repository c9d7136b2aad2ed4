"""Installing a model, from an archive made here."""

import hashlib
import io
import tarfile

import pytest

import sentplan
from sentplan.cli.main import main
from sentplan.errors import ModelError
from sentplan.mining.parsers import models


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SENTPLAN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def archive(tmp_path):
    file = tmp_path / "tiny-1.0-0.tar.bz2"
    with tarfile.open(file, "w:bz2") as packed:
        member = tarfile.TarInfo("site-packages/tiny/tiny-1.0/config.cfg")
        member.size = 5
        packed.addfile(member, io.BytesIO(b"[nlp]"))
    return file


def model_in(archive):
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    return models.Model("tiny", f"noarch/{archive.name}", digest, "site-packages/tiny/tiny-1.0")


def test_a_sound_archive_is_installed_over_a_broken_copy(cache, archive):
    (cache / "tiny-1.0" / "stale").mkdir(parents=True)
    models.install(model_in(archive), archive.as_uri())
    assert [path.name for path in cache.rglob("*")] == ["tiny-1.0", "config.cfg"]


def test_a_wrong_hash_leaves_nothing_behind(cache, archive):
    with pytest.raises(ModelError, match="SHA-256"):
        models.install(model_in(archive)._replace(sha256="0" * 64), archive.as_uri())
    assert list(cache.iterdir()) == []


def test_a_missing_model_names_the_command(cache, monkeypatch):
    monkeypatch.setattr(models, "find_spec", lambda package: None)
    with pytest.raises(ModelError, match="sentplan download en"):
        models.default_model(sentplan.language("en"))
    assert not cache.exists()


def test_a_cached_model_is_not_fetched_again(cache, monkeypatch, capsys):
    monkeypatch.setattr(models, "find_spec", lambda package: None)
    monkeypatch.setattr(models, "install", lambda *args, **options: pytest.fail("fetched"))
    folder = cache / "en_core_web_sm-3.8.0"
    folder.mkdir(parents=True)
    (folder / "config.cfg").touch()
    assert main(["download", "en"]) == 0
    assert str(folder) in capsys.readouterr().err


def test_a_language_with_no_model_says_what_to_do(capsys):
    assert main(["download", "cs"]) == 1
    assert "--parser" in capsys.readouterr().err
