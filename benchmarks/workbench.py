"""How fast the workbench opens and searches a lexicon of 20,000 entries, in Chromium."""

import shutil
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import sentplan
from benchmarks.workloads import large_lexicon

QUERIES = ("s", "food", "has service", "baba", "zzz", "")
# Reading a size makes the browser lay the list out, so that is timed too.
SEARCH = """(query) => {
  const box = document.getElementById("search"), start = performance.now();
  box.value = query;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  document.getElementById("list").offsetHeight;
  return performance.now() - start;
}"""


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file, lexicon = Path(folder) / "large.html", large_lexicon(20_000)
        start = time.process_time()
        sentplan.write_workbench(lexicon, file)
        print(f"written in {time.process_time() - start:.1f} s, {file.stat().st_size / 1e6:.0f} MB")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(file.as_uri())
        page.wait_for_selector(".coverage")
        print(f"opens in {time.perf_counter() - start:.2f} s")
        page.click("#tab-entries")
        print(f"slowest search: {max(page.evaluate(SEARCH, query) for query in QUERIES):.0f} ms")


if __name__ == "__main__":
    main()
