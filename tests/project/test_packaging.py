"""The product works as users get it: from a wheel and from a git URL, outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ACT = "inform(name=Babbo, food_quality=5, service=2, atmosphere=4)"

pytestmark = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git clone")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def tracked():
    return [
        name for name in run("git", "ls-files", cwd=ROOT).splitlines() if (ROOT / name).exists()
    ]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, tracked):
    folder = tmp_path_factory.mktemp("wheel")
    for name in tracked:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "dist", ".", cwd=folder)
    return next((folder / "dist").glob("*.whl"))


def test_the_wheel_holds_every_file_of_the_product(wheel, tracked):
    wanted = {
        name if name.startswith("sentplan/") else f"sentplan/{name}"
        for name in tracked
        if name.startswith(("sentplan/", "grammars/", "lexicons/"))
    }
    assert {
        name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("sentplan/")
    } == wanted


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_mine_inspect_and_say_once_installed(source, wheel, tmp_path):
    site = tmp_path / "site"
    requirement = wheel if source == "wheel" else f"git+{ROOT.as_uri()}"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, requirement)
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = "from sentplan.files import bundled; print(bundled('grammars'))"
    assert run(sys.executable, "-c", where, **options).startswith(str(site))

    def sentplan(*arguments):
        return run(site / "bin" / "sentplan", *arguments, **options)

    reviews = ROOT / "examples" / "synthetic_reviews.csv"
    sentplan("mine", reviews, "--domain", "restaurant", "-o", "mined.xml")
    assert "mined" in sentplan("inspect", "mined.xml")
    assert "(mined)" in sentplan("say", "mined.xml", ACT, "--explain")
    assert "Karlíně" in sentplan(
        "say", "restaurant", "inform(name=Orso, area=Karlín)", "--lang", "cs"
    )
