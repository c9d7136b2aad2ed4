"""A million calls from eight threads in two languages: every result checked, memory watched."""

import argparse
import resource
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import sentplan
from benchmarks import workloads

THREADS, ROUNDS = 8, 10
WRITERS = (workloads.as_record, workloads.as_act, workloads.as_triples)


def endure(calls, shape_count=200):
    """Yields the number of wrong results and the peak megabytes after each round."""
    shared = [sentplan.load("restaurant", lang=lang) for lang in ("en", "cs")]
    alone = [sentplan.load("restaurant", lang=lang) for lang in ("en", "cs")]
    shapes, names = list(islice(workloads.shapes(3), shape_count)), workloads.names()

    def say_all(generators, meanings):
        return [generators[number % 2].say(meaning).text for number, meaning in enumerate(meanings)]

    with ThreadPoolExecutor(THREADS) as pool:
        for _ in range(ROUNDS):
            batches = [
                [
                    WRITERS[number % 3](name, shapes[(number // 2 + thread) % shape_count])
                    for number, name in enumerate(islice(names, calls // THREADS // ROUNDS))
                ]
                for thread in range(THREADS)
            ]
            results = list(pool.map(say_all, [shared] * THREADS, batches))
            wrong = sum(
                got != wanted
                for batch, texts in zip(batches, results, strict=True)
                for got, wanted in zip(texts, say_all(alone, batch), strict=True)
            )
            yield wrong, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1_000_000)
    wrong, memory = zip(*endure(parser.parse_args().calls), strict=True)
    print(f"{sum(wrong)} results differ from those of one thread")
    print("peak MB after each tenth:", *(f"{size:.0f}" for size in memory))


if __name__ == "__main__":
    main()
