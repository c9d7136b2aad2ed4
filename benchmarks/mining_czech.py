"""Mining Czech from CoNLL-U: restaurant sentences, with their annotated polarity as stars.

The CoNLL-U file is made once, by the spaCy model that `--model` names.
"""

import gzip
import tempfile
from collections import Counter
from pathlib import Path

from lxml import etree

import sentplan
from benchmarks.mining_data import arguments, mined_entries, print_table
from sentplan.mining.parsers import load_parser
from sentplan.tree.conllu import write_conllu

COLUMNS = {
    "FOOD#QUALITY": "jídlo",
    "SERVICE#GENERAL": "obsluha",
    "AMBIENCE#GENERAL": "atmosféra",
    "RESTAURANT#PRICES": "cena",
    "FOOD#PRICES": "cena",
    "RESTAURANT#GENERAL": "celkem",
}
STARS = {"positive": "5", "neutral": "3", "negative": "1"}


def write_treebank(data, model, path):
    with gzip.open(data / "gold" / "czech_restaurants_train.xml.gz") as stream:
        sentences = list(etree.parse(stream).iter("sentence"))
    texts = [sentence.findtext("text") for sentence in sentences]
    parses = load_parser("cs", model).parse(texts)
    with path.open("w", encoding="utf-8") as out:
        for sentence, text, tokens in zip(sentences, texts, parses, strict=True):
            stars = {
                COLUMNS[opinion.get("category")]: STARS[opinion.get("polarity")]
                for opinion in sentence.iter("Opinion")
                if opinion.get("category") in COLUMNS
            }
            out.write(write_conllu(tokens, {**stars, "text": text}))


def main():
    parser = arguments(__doc__)
    parser.add_argument("--model", default="cs_core_news_sm")
    parser.add_argument("--list", action="store_true", help="print every entry")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        treebank = Path(folder, "recenze.conllu")
        write_treebank(args.data, args.model, treebank)
        lexicon = sentplan.mine(treebank, "restaurant", lang="cs", workers=1)
    entries = mined_entries(lexicon)
    print_table("Funnel", ("Stage", "Left"), lexicon.report.funnel)
    counts = Counter(entry.facts[0][1:] for entry in entries if len(entry.facts) == 1)
    relations = dict.fromkeys(relation for relation, _ in counts)
    rows = [(name, *(counts[name, stars] for stars in range(1, 6))) for name in relations]
    print_table("Entries of one relation", ("Relation", *range(1, 6)), rows)
    meaning = {"name": "U Lípy", "food_quality": 5, "service": 2, "atmosphere": 4}
    print(f"\n{sentplan.load(lexicon).say(meaning)}")
    for entry in entries if args.list else ():
        print(",".join(f"{fact.relation}={fact.value}" for fact in entry.facts), entry.text)


if __name__ == "__main__":
    main()
