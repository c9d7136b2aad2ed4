"""Training and decoding on prepared tokens. This stage needs no corpus, grammar or parser."""

from __future__ import annotations

import gzip
import json
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from sentplan.neural.samples import Item, Sample, Source
from sentplan.neural.settings import Settings


def write(path: Path, data: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(data, ensure_ascii=False).encode(), 5))


def read(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))


def run_job(job: Path, results: Path, device: str, changes: dict[str, Any]) -> None:
    """A job is a first training, and any that adapt its model. Each leaves its raw beams."""
    import torch

    from sentplan.neural.networks.building import choose_device, new_network
    from sentplan.neural.networks.trainer import Trainer, search_all

    torch.set_num_threads(1)
    first, found = None, {}
    for stage in read(job):
        settings = Settings(**stage["settings"] | changes)
        train, dev = ([_sample(*one) for one in stage[part]] for part in ("train", "dev"))
        network = new_network(settings, train + dev, first).to(choose_device(device))
        history = Trainer(network, train, dev).run()
        first = first or network
        started, beams = time.monotonic(), {}
        sources = [_source(*source) for source in stage["test"]]
        for search in ["free"] + ["constrained"] * any(source.needs for source in sources):
            network.settings = replace(settings, constrained=search == "constrained")
            beams[search] = search_all(network, sources)
        found[stage["name"]] = {"epochs": history, "beams": beams, "device": device}
        write(results, found)
        best = min(history, key=lambda epoch: epoch.dev_loss)
        print(
            f"{stage['name']}: dev loss {best.dev_loss:.3f} at epoch {best.number}/{len(history)}, "
            f"{sum(epoch.seconds for epoch in history):.0f} s, "
            f"decoding {time.monotonic() - started:.0f} s",
            flush=True,
        )


def _source(tokens: list[str], items: list[Any], needs: list[Any], template: list[str]) -> Source:
    paths = tuple(Item(*item) for item in items)
    return Source(tuple(tokens), paths, tuple(map(tuple, needs)), tuple(template))


def _sample(source: list[Any], target: list[str]) -> Sample:
    return Sample(_source(*source), tuple(target))
