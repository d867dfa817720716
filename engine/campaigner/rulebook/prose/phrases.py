"""A piece of a sentence, and the little grammar that joins such pieces."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from campaigner.core.words import listed

_AFTER_MANY = {"is": "are", "has": "have"}
_IRREGULAR = {"man": "men", "person": "people"}


@dataclass(frozen=True)
class Phrase:
    """What a formula, or a part of one, stands for."""

    text: str
    kind: str = "any"
    """`number`, `word`, `faction`, `place`, `piece` and so on, or `any` if it cannot be told."""
    many: bool = False
    """Whether it is a list."""
    whose: str = ""
    """Its possessive, such as "your", if it has a short one."""
    plural: bool = False
    """Whether its verb is plural although it is one thing, as that of "you" is."""
    figure: Fraction | None = None
    """Its value, if it is a constant."""
    each: str = ""
    """If it counts something: what follows "for each"."""
    loose: bool = False
    """Whether it needs brackets to stand inside another."""
    holder: "Phrase | None" = None
    """If it was found after a dot: what stood before it."""
    name: str = ""
    """Likewise: what stood after it."""
    roster: str = ""
    """If it is a counter that holds a list: what the list itself is called."""

    def __str__(self) -> str:
        return self.text

    @property
    def tight(self) -> str:
        return f"({self.text})" if self.loose else self.text

    def does(self, verb: str) -> str:
        """`you gain`, `the winner gains`. The verb is given as it follows "it"."""
        if not (self.many or self.plural):
            return f"{self.text} {verb}"
        first, space, rest = verb.partition(" ")
        return f"{self.text} {_AFTER_MANY.get(first, first.removesuffix('s'))}{space}{rest}"

    def its(self, noun: str) -> str:
        """`your gold`, `the gold of the owner of the land`."""
        return f"{self.whose} {noun}" if self.whose else f"the {noun} of {self.tight}"


YOU = Phrase("you", "faction", whose="your", plural=True)
NOBODY = Phrase("nobody", "faction", whose="nobody’s")


def the(noun: str, kind: str, article: str = "the") -> Phrase:
    """One thing, with a possessive if its name is short."""
    text = f"{article} {noun}".strip()
    short = noun.count(" ") < 2 and not noun.endswith("s")
    return Phrase(text, kind, whose=f"{text}’s" if short else "")


def it(kind: str) -> Phrase:
    return Phrase("it", kind, whose="its")


def constant(value: Fraction | int) -> Phrase:
    text = f"{float(value):,.4f}".rstrip("0").rstrip(".").replace("-", "−")
    return Phrase(text, "number", figure=Fraction(value))


def plural(noun: str) -> str:
    if noun in _IRREGULAR or noun.endswith("s"):
        return _IRREGULAR.get(noun, noun)
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("ch", "sh", "x")) else f"{noun}s"


def singular(noun: str) -> str:
    if noun.endswith("ies"):
        return f"{noun[:-3]}y"
    if noun.endswith(("ches", "shes", "xes")):
        return noun[:-2]
    return noun if noun.endswith(("ss", "us", "is")) else noun.removesuffix("s")


def joined(parts: Iterable[str], joint: str = "and") -> str:
    """As a list, but with a comma before the last too if the parts are long enough to run together."""
    items = list(parts)
    if len(items) > 1 and any(len(item) > 40 or " and " in item or " or " in item for item in items[:-1]):
        return f"{', '.join(items[:-1])}, {joint} {items[-1]}"
    return listed(items, joint)
