"""Reference: the ways in which a clause may mention its entity, given the text so far."""

from __future__ import annotations

from sentplan.planning.frontier import Frontier, entity_bit
from sentplan.planning.options import Option
from sentplan.planning.points import Inventory, Subject
from sentplan.planning.repertoire import INFORM, Repertoire

Mention = tuple[str, tuple[str, ...]]
"""A kind of mention, with its faults."""

NAMING = frozenset({"name", "name_again", "short_name", "venue", "owner"})
"""The kinds that put the entity's name in the text."""


class Referrer:
    def __init__(self, inventory: Inventory, repertoire: Repertoire, is_graph: bool) -> None:
        self._tokens = inventory.tokens
        self._repertoire = repertoire
        self._roles = repertoire.book.roles
        self._short_names = inventory.short_names
        self._entity_count = len(inventory.entities)
        # "The hotel" picks out an entity only where no other could be a hotel.
        owners: dict[str | None, set[int]] = {}
        for move in inventory.moves:
            subjects = (move.subject, move.rival, *(point.subject for point in move.points))
            named = (entity for subject in subjects for entity in subject if entity >= 0)
            owners.setdefault(move.domain, set()).update(named)
        is_unclassed = is_graph and repertoire.ontology.open
        self._describable = {
            domain
            for domain, named in owners.items()
            if len(named) <= 1 and not is_unclassed and repertoire.noun(domain) is not None
        }

    def mentions(self, frontier: Frontier, option: Option, is_inside: bool) -> list[Mention]:
        """`is_inside` tells that the clause does not open its sentence."""
        wording, subject = option.wording, option.subject
        if wording.place == "absent" and wording.act != INFORM:
            return [("", ())]
        found = (self._unnamed if subject[0] < 0 else self._named)(frontier, option)
        if not is_inside:
            return found
        # Within a sentence, a second full phrase for its topic sounds like another entity.
        faults = {"venue": ("mid_venue",)}
        if frontier.topic == subject:
            faults |= dict.fromkeys(("description", "name_again", "short_name"), ("renamed",))
        return [(kind, own + faults.get(kind, ())) for kind, own in found]

    def _named(self, frontier: Frontier, option: Option) -> list[Mention]:
        subject, place = option.subject, option.wording.place
        is_new = any(not frontier.named >> entity & 1 for entity in subject)
        if place == "absent":
            found = self._added_names(option, () if is_new else ("name_again",))
        else:
            found = [("name" if is_new else "name_again", ())]
        # A claim picks one entity out from others, so it names it, unless it is a reason.
        if is_new or (
            option.first.is_frame and option.first.relation and option.first.cue != "support"
        ):
            return found
        if place != "absent" and len(subject) == 1 and subject[0] in self._short_names:
            found.append(("short_name", ()))
        if frontier.topic == subject:
            found += self._reduced(frontier, option)
        if len(subject) == 2 == self._entity_count and option.wording.is_predicate:
            # Each value of a list may hold of only one of them.
            is_list = len(option.last.slots) > 1
            is_plain = not (option.wording.negative or option.first.is_frame or is_list)
            found += [("both", ())] if is_plain and "both_pronoun" in self._roles else []
        if place in ("subject", "object") and self._can_describe(frontier, option):
            found.append(("description", ()))
        return found

    def _reduced(self, frontier: Frontier, option: Option) -> list[Mention]:
        """The mentions of the entity that the last clause was about."""
        wording = option.wording
        faults: tuple[str, ...] = ("rival",) if self._has_rival(frontier, option.subject) else ()
        found: list[Mention] = []
        if (
            wording.place in ("absent", "venue")
            and not frontier.rivals
            and len(option.subject) == 1
        ):
            found.append(("implicit", ()))
        if not self._has_pronoun(option.subject):
            return found
        if wording.place in ("subject", "object") and "pronoun" in self._roles:
            found.append(("pronoun", faults if frontier.is_salient else (*faults, "rival")))
        elif (wording.place == "owner" or wording.has_attribute) and "possessive" in self._roles:
            found.append(("possessive", (*faults, "rival") if frontier.is_buried else faults))
        return found

    def _unnamed(self, frontier: Frontier, option: Option) -> list[Mention]:
        if option.wording.place in ("absent", "venue", "owner"):
            is_kept = frontier.topic == option.subject and frontier.is_salient
            if is_kept and option.wording.place == "owner" and "possessive" in self._roles:
                return [("possessive", ())]
            return [("implicit", ())]
        found: list[Mention] = []
        noun = self._repertoire.noun(option.first.domain)
        is_ungendered = noun is not None and noun.feats.Animacy == "Anim" and not noun.feats.Gender
        if "pronoun" in self._roles and not is_ungendered:
            is_clear = frontier.topic is None or (
                frontier.topic == option.subject and frontier.is_salient
            )
            found.append(
                (
                    "pronoun",
                    ("unintroduced",) * (frontier.topic != option.subject)
                    + ("rival",) * (not is_clear),
                )
            )
        if noun is not None or not found:
            is_echo = option.wording.is_nominal or frontier.classed & entity_bit(option.subject)
            found.append(("description", ("second_noun",) if is_echo else ()))
        return found

    def _added_names(self, option: Option, again: tuple[str, ...]) -> list[Mention]:
        """How a clause that has no place for the entity gets its name: "At X,", "X's"."""
        found = []
        if "venue" in self._roles:
            domain = option.first.domain
            venues, noun = self._repertoire.book.word_class("venue"), self._repertoire.noun(domain)
            if venues is not None and (noun is None or noun.lemma not in venues):
                found.append(("venue", (*again, "no_venue")))
            else:
                found.append(
                    ("venue", again if domain in self._describable else (*again, "mid_venue"))
                )
        if "owner" in self._roles and option.wording.has_attribute:
            found.append(("owner", again))
        return found or [("", ("unnamed",))]

    def _can_describe(self, frontier: Frontier, option: Option) -> bool:
        return (
            "description" in self._roles
            and option.first.domain in self._describable
            and not option.wording.is_nominal
            and self._tokens[option.subject[0]].shape.Animacy != "Anim"
            and not frontier.classed & entity_bit(option.subject)
        )

    def _has_pronoun(self, subject: Subject) -> bool:
        """A person whose gender is not known gets none."""
        shape = self._tokens[subject[0]].shape
        return len(subject) > 1 or shape.Animacy != "Anim" or shape.Gender is not None

    def _has_rival(self, frontier: Frontier, subject: Subject) -> bool:
        if self._repertoire.book.is_in("genderless", "pronoun"):
            # Where a subject is dropped, gender tells no entity from another.
            return any(rival not in subject for rival in frontier.rivals)
        own = self._pronoun_class(subject[0]) if len(subject) == 1 else None
        return any(
            rival not in subject and self._pronoun_class(rival) == own for rival in frontier.rivals
        )

    def _pronoun_class(self, entity: int) -> tuple[str | None, bool, bool]:
        shape = self._tokens[entity].shape
        return shape.Gender, shape.Number == "Plur", shape.Animacy == "Anim"
