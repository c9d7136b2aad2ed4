"""Building a tree and realizing it, beside pyrealb: ten sentences, each built afresh."""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable, Sequence

import sentplan
from sentplan.phrases import adjective, clause, joined, noun, pp, subordinate, wh

SENTENCES = (
    "The restaurant serves excellent food.",
    "The hotel does not allow dogs.",
    "Orso is a cheap restaurant in the centre.",
    "Orso and Luna have good food, large rooms and a garden.",
    "Does the hotel serve breakfast?",
    "Where do the guests eat?",
    "The table was booked by the guest.",
    "I recommend Orso because the service is good.",
    "The food is good, but the rooms are small.",
    "Luna is cheaper than Orso.",
)


def with_sentplan() -> list[str]:
    amenities = noun("food", "good"), noun("room", "large", plural=True), noun("garden", det="a")
    trees = (
        clause(noun("restaurant", det="the"), "serve", noun("food", "excellent")),
        clause(noun("hotel", det="the"), "allow", noun("dog", plural=True), negated=True),
        clause(
            "Orso", "be", noun("restaurant", "cheap", pp("in", noun("centre", det="the")), det="a")
        ),
        clause(joined("and", "Orso", "Luna"), "have", joined("and", *amenities)),
        clause(noun("hotel", det="the"), "serve", noun("breakfast"), question=True),
        clause(noun("guest", det="the", plural=True), "eat", wh("where")),
        clause(
            noun("guest", det="the"), "book", noun("table", det="the"), tense="Past", passive=True
        ),
        clause(
            "I",
            "recommend",
            "Orso",
            subordinate("because", clause(noun("service", det="the"), "be", adjective("good"))),
        ),
        joined(
            "but",
            clause(noun("food", det="the"), "be", adjective("good")),
            clause(noun("room", det="the", plural=True), "be", adjective("small")),
        ),
        clause("Luna", "be", adjective("cheap", pp("than", "Orso"), degree="Cmp")),
    )
    return [sentplan.realize(tree) for tree in trees]


def pyrealb_builder() -> Callable[[], list[str]]:
    from pyrealb import AP, CP, NP, PP, SP, VP, A, C, D, N, P, Pro, Q, S, V, loadEn

    loadEn()

    def with_pyrealb() -> list[str]:
        rooms = NP(A("large"), N("room").n("p"))
        amenities = CP(C("and"), NP(A("good"), N("food")), rooms, NP(D("a"), N("garden")))
        centre = PP(P("in"), NP(D("the"), N("centre")))
        reason = SP(C("because"), NP(D("the"), N("service")), VP(V("be"), A("good")))
        booking = VP(V("book").t("ps"), NP(D("the"), N("table")))
        trees = (
            S(NP(D("the"), N("restaurant")), VP(V("serve"), NP(A("excellent"), N("food")))),
            S(NP(D("the"), N("hotel")), VP(V("allow"), NP(N("dog").n("p")))).typ({"neg": True}),
            S(Q("Orso"), VP(V("be"), NP(D("a"), A("cheap"), N("restaurant"), centre))),
            S(CP(C("and"), NP(Q("Orso")), NP(Q("Luna"))), VP(V("have"), amenities)),
            S(NP(D("the"), N("hotel")), VP(V("serve"), NP(N("breakfast")))).typ({"int": "yon"}),
            S(NP(D("the"), N("guest").n("p")), VP(V("eat"))).typ({"int": "whe"}),
            S(NP(D("the"), N("guest")), booking).typ({"pas": True}),
            S(Pro("I").pe(1), VP(V("recommend"), Q("Orso"), reason)),
            S(
                SP(NP(D("the"), N("food")), VP(V("be"), A("good"))).a(","),
                C("but"),
                SP(NP(D("the"), N("room").n("p")), VP(V("be"), A("small"))),
            ),
            S(Q("Luna"), VP(V("be"), AP(A("cheap").f("co"), C("than"), Q("Orso")))),
        )
        return [tree.realize().strip() for tree in trees]

    return with_pyrealb


def rate(work: Callable[[], Sequence[str]], seconds: float) -> float:
    """Sentences a second of CPU time."""
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        done += len(work())
    return done / spent


def compare(rounds: int = 15, seconds: float = 0.2) -> dict[str, float]:
    """The median rate of each engine. They take turns, so that both meet the same load."""
    engines = {"sentplan": with_sentplan, "pyrealb": pyrealb_builder()}
    for name, work in engines.items():
        if tuple(work()) != SENTENCES:
            raise SystemExit(f"{name} says something else: {work()}")
    rates = [[rate(work, seconds) for work in engines.values()] for _ in range(rounds)]
    return {
        name: sorted(own)[rounds // 2]
        for name, own in zip(engines, zip(*rates, strict=True), strict=True)
    }


def list_costs() -> dict[int, float]:
    """Microseconds an item to build and realize a list, by its length."""
    costs = {}
    for length in (10, 100, 1000, 10_000):

        def say(length: int = length) -> list[str]:
            items = [noun("room", "large", det="a") for _ in range(length)]
            return [sentplan.realize(clause("Orso", "have", joined("and", *items)))]

        costs[length] = 1e6 / rate(say, 0.5) / length
    return costs


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    rates = compare()
    for name, speed in rates.items():
        print(f"{name:10}{speed:10,.0f} sentences/s{speed / rates['pyrealb']:8.1f}x pyrealb")
    for length, cost in list_costs().items():
        print(f"a list of {length:6,}: {cost:.1f} µs an item")


if __name__ == "__main__":
    main()
