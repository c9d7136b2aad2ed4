"""Mining beside a plain spaCy pass, on two cores, and at ten times the reviews.

Start-up (imports, loading the parser, starting workers) is left out on every side.
"""

import multiprocessing
import random
import resource
import time
from concurrent.futures import ProcessPoolExecutor

import sentplan
from benchmarks.mining_data import arguments, mined_entries, print_table, review_file
from sentplan.formats.tables import read_rows

TEXT = "review_text"
WARM_UP_ROWS = 1500


def rows_of(data):
    return [row.cells for row in read_rows(review_file(data, "portland"))]


def distinct_texts(rows):
    return list(dict.fromkeys(row[TEXT] for row in rows if row[TEXT]))


def plain_pass(data):
    """The whole pipeline, over only the distinct reviews, as the miner too skips the repeats."""
    import spacy

    from sentplan.mining.parsers.models import default_model

    nlp = spacy.load(default_model(sentplan.language("en")))
    texts = distinct_texts(rows_of(data))
    list(nlp.pipe(texts[:50]))
    return timed(lambda: sum(1 for _ in nlp.pipe(texts, batch_size=64)))


def mining(data, preset="clauses", workers=1):
    warm_up = [row.cells for row in read_rows(review_file(data, "cebab"))][:WARM_UP_ROWS]
    options = {"preset": preset, "workers": workers}
    sentplan.mine(warm_up, "restaurant", **options)
    return timed(lambda: sentplan.mine(review_file(data, "portland"), "restaurant", **options))


def scaled(data, times):
    """Each further review joins halves of two with the same stars, so that none is a repeat."""
    rows = list({row[TEXT]: row for row in rows_of(data) if row[TEXT]}.values())
    alike = {}
    for row in rows:
        alike.setdefault(row["Overall"], []).append(row[TEXT].split(". "))

    def reviews():
        chooser = random.Random(0)
        for number, row in enumerate(row for _ in range(times) for row in rows):
            own, other = row[TEXT].split(". "), chooser.choice(alike[row["Overall"]])
            text = ". ".join(own[: (len(own) + 1) // 2] + other[(len(other) + 1) // 2 :])
            yield row | {TEXT: f"{text}\nVisit {number}."}

    sentplan.mine(rows[:200], "restaurant", workers=1)
    cpu, wall, lexicon = timed(lambda: sentplan.mine(reviews(), "restaurant", workers=1), True)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    counts = (f"{times * len(rows):,}", f"{len(mined_entries(lexicon)):,}")
    return *counts, f"{cpu:.1f}", f"{wall:.1f}", f"{megabytes:.0f}"


def timed(work, with_result=False):
    cpu, wall = time.process_time(), time.perf_counter()
    result = work()
    seconds = time.process_time() - cpu, time.perf_counter() - wall
    return (*seconds, result) if with_result else seconds


def in_fresh_process(function, *args):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()


def report_speed(data):
    plain, _ = in_fresh_process(plain_pass, data)
    times = {name: in_fresh_process(mining, data, name)[0] for name in ("clauses", "paper")}
    rows = [(name, f"{cpu:.1f}", f"{plain / cpu:.1f}x") for name, cpu in times.items()]
    rows.insert(0, ("plain spaCy pass", f"{plain:.1f}", "1x"))
    print_table("One core", ("Work", "CPU seconds", "Speed"), rows)


def report_cores(data):
    """Needs two idle cores: it is wall time. The driver's CPU time is the part that is serial."""
    runs = {n: min((mining(data, workers=n) for _ in range(3)), key=lambda t: t[1]) for n in (1, 2)}
    rows = [
        (n, f"{wall:.2f}", f"{cpu:.2f}", f"{runs[1][1] / wall:.2f}x")
        for n, (cpu, wall) in runs.items()
    ]
    print_table("Workers", ("Workers", "Seconds", "CPU seconds of the driver", "Speed"), rows)


def report_scale(data):
    rows = [in_fresh_process(scaled, data, times) for times in (1, 10)]
    print_table("Size", ("Reviews", "Entries", "CPU seconds", "Seconds", "Peak MB"), rows)


def main():
    reports = {"speed": report_speed, "cores": report_cores, "scale": report_scale}
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=reports)
    args = parser.parse_args()
    for name, report in reports.items():
        if args.only in (None, name):
            report(args.data)


if __name__ == "__main__":
    main()
