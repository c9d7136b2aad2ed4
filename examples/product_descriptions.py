"""Product descriptions from a CSV file, with one example sentence for each column."""

from pathlib import Path

import sentplan

nlg = sentplan.from_examples(
    [
        "[Nova](name) is a [laptop](type).",
        "[Nova](name) has a [15-inch](screen) screen.",
        "[Nova](name) has a [plastic](case) case.",
        "[Nova](name) comes with [8 GB](memory) of memory.",
        "[Nova](name) weighs [2 kg](weight).",
        "[Nova](name) has a [USB](port) port.",
    ]
)

for description in sentplan.say_column(nlg, Path(__file__).with_name("products.csv")):
    print(description)
