"""A bounded load on loopback with `wrk`: POST /say beside an empty endpoint of the same server."""

import json
import multiprocessing
import re
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from starlette.responses import Response
from starlette.routing import Route

import sentplan
from sentplan.serving import server

MEANING = {"name": "NAME", "food": "Thai", "area": "Soho", "food_quality": 5, "service": 2}
SCRIPT = """
local n = 0
request = function()
  n = n + 1
  return wrk.format("POST", nil, nil, (string.gsub([[%s]], "NAME", "Orso " .. n)))
end
"""
ROUNDS, SECONDS = 7, 2


async def empty(request):
    return Response("{}", media_type="application/json")


def run_server(listener):
    app = sentplan.create_app(sentplan.load("restaurant"))
    app.router.routes.insert(0, Route("/empty", empty, methods=["POST"]))
    server.run(app, listener)


def load(url, script):
    command = ["wrk", "-t1", "-c16", f"-d{SECONDS}s", "-s", script, url]
    report = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    if "Non-2xx" in report or "Socket errors" in report:
        raise SystemExit(report)
    return float(re.search(r"Requests/sec:\s+([\d.]+)", report)[1])


def megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


def main():
    listener = server.listen("127.0.0.1", 0)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    process = multiprocessing.Process(target=run_server, args=(listener,), daemon=True)
    process.start()
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        print(SCRIPT % json.dumps({"meaning": MEANING}), file=script, flush=True)
        load(f"{url}/say", script.name)
        rounds = [
            (load(f"{url}/empty", script.name), load(f"{url}/say", script.name), megabytes(process))
            for _ in range(ROUNDS)
        ]
    process.terminate()
    idle, said, memory = zip(*rounds, strict=True)
    share = median(ours / theirs for theirs, ours, _ in rounds)
    print(
        f"empty: {median(idle):,.0f} requests/s; /say: {median(said):,.0f} ({share:.0%}); no errors"
    )
    print("MB after each round:", *(f"{size:.1f}" for size in memory))


if __name__ == "__main__":
    main()
