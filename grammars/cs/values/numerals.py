"""Numbers: what they do to the noun that they count, and their digits and words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal

from sentplan.errors import RealizationError
from sentplan.meaning.values import Number
from sentplan.tree import Features, features

Tables = Callable[[str], Sequence[Sequence[str]]]

CASES = ("Nom", "Gen", "Dat", "Acc", "Loc", "Ins")
DIRECT_CASES = (None, "Nom", "Acc", "Voc")
LIMIT = 10**15
_GROUP_SEPARATOR = "\N{NO-BREAK SPACE}"


def exact(number: Number) -> Decimal:
    """A whole float counts as whole; a Decimal keeps its zeros, as in "2,50"."""
    if isinstance(number, float):
        number = int(number) if number.is_integer() else Decimal(repr(number))
    value = Decimal(number)
    if not value.is_finite():
        raise RealizationError(f"Cannot say the number {number}. Give a finite number.")
    return value


def count_class(number: Number) -> str:
    """One (1 stupeň), Few (3 stupně), Many (12 stupňů) or Fraction (21,5 stupně)."""
    if not isinstance(number, int):
        value = exact(number)
        if _decimals(value):
            return "Fraction"
        number = int(value)
    size = abs(number)
    return "One" if size == 1 else "Few" if 2 <= size <= 4 else "Many"


def counted(count: str, feats: Features) -> Features:
    """The case and number of a noun after a count, where the whole phrase has `feats.Case`."""
    if count == "One":
        return feats.but(Number="Sing")
    if count == "Fraction":
        return feats.but(Number="Sing", Case="Gen")
    if count == "Noun" or (count == "Many" and feats.Case in DIRECT_CASES):
        return feats.but(Number="Plur", Case="Gen")
    return feats.but(Number="Plur")


def digits(number: Number) -> str:
    """ "21,5"; "2027"; "12 500". Four digits stay together, since they may be a year."""
    if isinstance(number, int) and -10_000 < number < 10_000:
        return str(number)
    value = exact(number)
    written = f"{value:,f}" if abs(value) >= 10_000 else f"{value:f}"
    return written.replace(",", _GROUP_SEPARATOR).replace(".", ",")


class Numerals:
    """Numbers in words. The features are the phrase's case and the counted noun's gender."""

    def __init__(self, table: Tables, adjective: Callable[[str, Features], str]) -> None:
        self._adjective = adjective
        self._cardinals = {(int(row[0]), row[1]): row[2:] for row in table("values/cardinals")}
        self._scales = {(int(row[0]), row[1]): row[2:] for row in table("values/scales")}
        self._ordinals = {int(row[0]): row[1] for row in table("values/ordinals")}
        self._words = {row[0]: row[1] for row in table("values/words")}
        self._numbers = {
            forms[0]: number
            for (number, _), forms in self._cardinals.items()
            if " " not in forms[0]
        } | {forms[1]: size for (size, count), forms in self._scales.items() if count == "One"}

    def number_of(self, lemma: str) -> int | None:
        """The number that one word names: 5 for "pět"."""
        return self._numbers.get(lemma)

    def declined(self, lemma: str, feats: Features) -> str:
        """One numeral word in a case. Those that end as "pět" does decline as it does."""
        if (number := self.number_of(lemma)) is not None:
            return self.cardinal(number, feats)
        if lemma == self._words["both"]:
            return self._small(2, _kind(feats), _case(feats)).replace("dv", "ob", 1)
        return lemma + "i" if lemma.endswith("t") and feats.Case not in DIRECT_CASES else lemma

    def count_class(self, number: Number) -> str:
        """As for digits, but in words "tisíc" and round millions are nouns: "s tisícem korun"."""
        count = count_class(number)
        is_noun = abs(number) == 1000 or (number and number % 10**6 == 0)
        return "Noun" if count == "Many" and is_noun else count

    def cardinal(self, number: Number, feats: Features) -> str:
        value = exact(number)
        if abs(value) >= LIMIT:
            raise RealizationError(f"Cannot say {number} in Czech words. Leave it in digits.")
        if value < 0:
            return f"{self._words['minus']} {self.cardinal(-value, feats)}"
        if decimals := _decimals(value):
            return self._fraction(int(value), decimals)
        return " ".join(self._whole(int(value), feats))

    def ordinal(self, number: Number, feats: Features) -> str:
        """ "dvacátého prvního"; "dva tisíce dvacátý sedmý"."""
        if number != int(number) or number < 0:
            raise RealizationError(f"There is no ordinal of {number}. Give a whole number from 0.")
        whole = int(number)
        if whole in self._ordinals:
            return self._adjective(self._ordinals[whole], feats)
        thousands, rest = divmod(whole, 1000)
        if not rest:
            stem = self.cardinal(thousands, features(Case="Gen")).replace(" ", "")
            return self._adjective(stem + self._ordinals[1000], feats)
        words = self._whole(thousands * 1000, features()) if thousands else []
        words += [self._adjective(self._ordinals[part], feats) for part in _places(rest)]
        return " ".join(words)

    def digit_group(self, group: str) -> str:
        """ "007" is "nula nula sedm"."""
        significant = group.lstrip("0")
        numbers = [0] * (len(group) - len(significant)) + (
            [int(significant)] if significant else []
        )
        return " ".join(self.cardinal(number, features()) for number in numbers)

    def _fraction(self, whole: int, decimals: str) -> str:
        """ "dvě celé pět": the count agrees with "celá", and the whole does not decline."""
        count = count_class(whole) if whole else "One"
        units = self.cardinal(whole, features(Gender="Fem"))
        return f"{units} {self._words['point' + count]} {self.digit_group(decimals)}"

    def _whole(self, number: int, feats: Features) -> list[str]:
        case = _case(feats)
        if number < 5:
            return [self._small(number, _kind(feats), case)]
        words = []
        for size in (10**12, 10**9, 10**6, 1000):
            times, number = divmod(number, size)
            if times:
                # Before lower places a lone "tisíc" does not decline: "s tisíc dvěma sty".
                frozen = times == 1 and size == 1000 and number > 0
                gender, *forms = self._scales[size, count_class(times)]
                if times > 1 or (size > 1000 and number):
                    words += self._whole(times, features(Case=feats.Case, Gender=gender))
                words.append(forms[0 if frozen else case])
        return words + [self._small(part, "-", case) for part in _places(number)]

    def _small(self, number: int, kind: str, case: int) -> str:
        return (self._cardinals.get((number, kind)) or self._cardinals[number, "-"])[case]


def _case(feats: Features) -> int:
    return CASES.index(feats.Case) if feats.Case in CASES else 0


def _kind(feats: Features) -> str:
    if feats.Number == "Ptan":
        return "Ptan"
    if feats.Gender == "Masc" and feats.Animacy == "Anim":
        return "Anim"
    return feats.Gender or "-"


def _places(number: int) -> list[int]:
    """The numbers below a thousand that have one name each: 300, 50 and 2 for 352."""
    hundreds, rest = divmod(number, 100)
    parts = [hundreds * 100, *((rest,) if rest < 20 else (rest - rest % 10, rest % 10))]
    return [part for part in parts if part]


def _decimals(value: Decimal) -> str:
    return f"{value:f}".partition(".")[2]
