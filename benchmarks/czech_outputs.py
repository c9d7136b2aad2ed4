"""Prints planned Czech outputs for reading: every act, with invented names and real places."""

from __future__ import annotations

import argparse
import random

import sentplan

NAMES = """Zlatá kotva|U Tří růží|Na Statku|Modrý zub|La Bottega|Pivovar Hostivař|Sakura|Dvě sestry
Hospoda Pod Lipami|Bistro 19|Stará pošta|Černý orel
Café Louvre|Mlýnec|Vinárna U Sudu|Babiččina zahrada
Golden Dragon|Tři kohouti|Kolkovna|Pizzerie Roma|Divoké matky|Malý Buddha|Sokolovna|El Toro|Nebe
Šenk Vrbovec|U Medvídků|Havelská koruna|Lokál|Kantýna|Maso a kobliha|Výtopna|Sůl a pepř|Eska
Staré časy|Rybářská bašta|Kuchyň|Pod Věží|Mistr a Markétka|Taverna Olympos|Koliba|Sad|Noodle Box"""
AREAS = """Vršovice|Letná|Břevnov|Libeň|Holešovice|Nové Město|Pankrác|Královo Pole
Modřany|Vyšehrad|Zbraslav|centrum|Staré Brno
Poruba|Střešovice|Kobylisy|Podolí|Černý Most|Žabovřesky|Josefov|Vysočany"""
LANDMARKS = """Národní divadlo|hlavní nádraží|Tančící dům|Riegrovy sady|náměstí Míru
Anežský klášter|Obecní dům|zoologická zahrada
Špilberk|Vltava|Prague Castle|Powder Tower|kostel svatého Jakuba|letiště"""
VALUES = {
    "food": "Italian|Czech|vegetarian|Thai|gruzínská|řecký|Indian|seafood|pizza|sushi|moravská",
    "area": AREAS,
    "near": LANDMARKS,
    "price_range": "cheap|moderate|expensive",
    "good_for_meal": "breakfast|lunch|dinner|brunch|lunch or dinner",
    "kids_allowed": "yes|no",
}
DETAILS = {
    "address": "Vodičkova 12|Na Příkopě 7|Husova 105|náměstí Svobody 3|Dlouhá 33",
    "phone": "602 123 456|224218493",
    "postcode": "110 00|602 00",
    "price": "180 Kč|between 120 and 260 Kč",
}
RATINGS = ("food_quality", "service", "atmosphere", "value", "overall")


def pick(rng: random.Random, choices: str) -> str:
    return rng.choice(choices.replace("\n", "|").split("|"))


def slots(rng: random.Random, table: dict[str, str], low: int, high: int) -> list[str]:
    names = rng.sample(sorted(table), rng.randint(low, high))
    return [f"{name}='{pick(rng, table[name])}'" for name in names]


def ratings(rng: random.Random, low: int, high: int) -> dict[str, int]:
    return {name: rng.randint(1, 5) for name in rng.sample(RATINGS, rng.randint(low, high))}


def meaning(rng: random.Random) -> str:
    name = f"name='{pick(rng, NAMES)}'"
    rated = [f"{relation}={rating}" for relation, rating in ratings(rng, 1, 3).items()]
    wishes = slots(rng, VALUES, 1, 3)
    idle = rng.choice(
        [one for one in sorted(VALUES) if not any(wish.startswith(one) for wish in wishes)]
    )
    choice = rng.choice(["food", "area", "price_range"])
    choices = rng.sample(VALUES[choice].replace("\n", "|").split("|"), 2)
    count = f"count={rng.choice([1, 2, 3, 4, 5, 12, 22, 101])}"
    act, parts = rng.choice(
        [
            *[("inform", [name, *slots(rng, VALUES | DETAILS, 1, 5)])] * 4,
            *[("inform", [name, *rated, *slots(rng, VALUES, 0, 2)])] * 3,
            ("recommend", [name, *wishes, f"{rng.choice(RATINGS)}=5"]),
            ("inform", [count, "type=restaurant", *wishes]),
            ("inform", [count, *wishes[:2], f"{idle}=dont_care"]),
            ("inform_no_match", wishes),
            ("inform_only_match", [name, *wishes]),
            ("confirm", wishes[:2]),
            ("select", [f"{choice}='{value}'" for value in choices]),
            (rng.choice(["offer_booking", "booked", "no_booking"]), [name]),
        ]
    )
    return f"{act}({', '.join(parts)})"


def output(nlg: sentplan.Generator, rng: random.Random) -> tuple[str, str]:
    """A tenth are advice on several entities. A third of the others are seeded variants."""
    if rng.random() < 0.1:
        rated = list(ratings(rng, 2, 3))
        names = rng.sample(NAMES.replace("\n", "|").split("|"), rng.randint(2, 3))
        records = [{"name": name, **{one: rng.randint(1, 5) for one in rated}} for name in names]
        return str(records), rng.choice([nlg.recommend, nlg.compare])(records).text
    said = meaning(rng)
    return said, nlg.say(said, seed=rng.choice([None, None, rng.randrange(1000)])).text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--lexicon", default="restaurant")
    parser.add_argument("--meanings", action="store_true", help="print each meaning too")
    args = parser.parse_args()
    nlg, rng = sentplan.load(args.lexicon, lang="cs"), random.Random(args.seed)
    for number in range(1, args.count + 1):
        said, text = output(nlg, rng)
        print(number, text, *[f"\n    {said}"] * args.meanings)


if __name__ == "__main__":
    main()
