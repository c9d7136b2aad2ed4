import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def server():
    """The address of a real `sentplan serve`, on a free port."""
    command = [sys.executable, "-m", "sentplan", "serve", "restaurant", "--port", "0"]
    command += ["--rasa", "examples/rasa/sentplan.yml"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            announcement = process.stderr.readline()
            assert announcement.startswith("Serving on http://127.0.0.1:"), announcement
            yield announcement.split()[-1]
        finally:
            process.terminate()
        assert process.stderr.read() == ""
