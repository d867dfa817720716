"""What a sentence calls each of a formula's names, and what stands after each dot."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Self, get_args

from campaigner.core.board import Board
from campaigner.core.game import AnyGame
from campaigner.core.view import Glyph
from campaigner.core.words import slug
from campaigner.rulebook.attributes import ATTRIBUTES
from campaigner.rulebook.effects import Change, Set
from campaigner.rulebook.formulas import target
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Asked, Definition, Loop
from campaigner.rulebook.prose.phrases import NOBODY, YOU, Phrase, constant, plural, singular, the
from campaigner.rulebook.rules import Rules, spaced
from campaigner.rulebook.things import things_on
from campaigner.rulebook.world import attribute_for, world_of

GAME = Phrase("the game", "game")
_NOT_NOUNS = (
    "from", "to", "at", "by", "with", "via", "on", "for", "into", "along", "against", "through",
    "where", "who", "whom", "what", "which", "how-many", "how-much", "here", "there",
)  # fmt: skip
_UNCOUNTED = (
    "s", "ed", "ty", "ion", "ence", "ance", "ment", "ing", "-over", "-up", "-in", "-off", "-out", "unrest",
    "plague", "supply", "control", "damage", "wealth", "morale", "heat", "food", "gold", "grain", "ore",
    "value", "level", "size", "strength", "income", "tax", "faith", "fame", "support", "timber", "oil",
)  # fmt: skip
"""How the name of a mark ends, if one would not say "a" of it."""
_FIXED = {
    "game": GAME,
    "phase": the("phase", "word"),
    "today": Phrase("today", "day"),
    "nobody": NOBODY,
    "none": NOBODY,
    "yes": Phrase("yes", "number", figure=Fraction(1)),
    "true": Phrase("yes", "number", figure=Fraction(1)),
    "no": Phrase("no", "number", figure=Fraction(0)),
    "false": Phrase("no", "number", figure=Fraction(0)),
    "battles": Phrase("the open battles", "battle", many=True),
    "helpers": Phrase("the helpers", "faction", many=True),
    "sides": Phrase("the sides", "faction", many=True),
    "raised": the("new piece", "piece"),
    "result": the("result", "word"),
    "answerer": the("one who was asked", "faction"),
    **{role: the(role, "faction") for role in ("attacker", "defender", "winner", "loser", "side")},
}


@dataclass(frozen=True)
class Names:
    """A campaign's rulebook, and the names that stand for something at one point in it."""

    rules: Rules
    board: Board | None = None
    numbers: Mapping[str, float] = field(default_factory=dict)
    """The campaign's own values, where they are not the rulebook's."""
    currency: str = ""
    bound: Mapping[str, Phrase] = field(default_factory=lambda: {"me": YOU})
    terms: dict[str, Phrase] = field(default_factory=dict)
    """The named formulas that have been put into words so far."""
    said: dict[object, Phrase] = field(default_factory=dict, init=False)
    """Likewise for parts of formulas, since each is looked at several times as its sentence is chosen."""

    @classmethod
    def of(cls, game: AnyGame) -> Self:
        rules = world_of(game).rules
        numbers = {name: getattr(game.options, attribute_for(name)) for name in rules.numbers}
        return cls(rules, game.board, numbers, game.ruleset.currency)

    def adding(self, names: Mapping[str, Phrase]) -> Self:
        return replace(self, bound={**self.bound, **names})

    def asking(self, fields: tuple[Asked, ...]) -> Self:
        return self.adding({asked.name: self._field(asked) for asked in fields})

    def noun(self, word: str) -> str:
        """The game's own word for a kind of thing, or for several."""
        if word in ("place", "places") and self.rules.house:
            return word.replace("place", "province")
        if word == "treasury":
            return self.currency or word
        if word in ("place", "places", "faction", "factions", "round"):
            return self.rules.noun(word)
        return plural(self.rules.noun("round")) if word == "rounds" else spaced(word)

    def local(self, name: str, kind: str, many: bool = False, article: str = "the") -> Phrase:
        """For a name that the umpire made up, which may be no noun at all."""
        noun = self.noun(f"{kind}s" if many else kind)
        if name in _NOT_NOUNS or len(name) < 3:
            return Phrase(f"the “{spaced(name)}” {'value' if kind == 'any' else noun}", kind, many)
        if many and not name.endswith("s"):
            return Phrase(f"the {noun} in “{spaced(name)}”", kind, many)
        return replace(the(self.noun(name), kind, article), many=many)

    def _field(self, asked: Asked) -> Phrase:
        kinds = {"path": "place", "places": "place", "choice": "word", "yes-no": "flag"}
        kind = kinds.get(asked.kind, asked.kind)
        return replace(self.local(asked.name, kind, asked.kind in ("path", "places")), name=asked.name)

    def known(self, name: str) -> Phrase | None:
        """Any name but that of a formula."""
        if name in self.bound:
            return self.bound[name]
        if name in self.rules.numbers:
            return constant(Fraction(str(self.numbers.get(name, self.rules.numbers[name].value))))
        if name in ("factions", "places", "pieces", "regions", "teams"):
            return Phrase(f"the {self.noun(name)}", name.removesuffix("s"), many=True)
        if name == "place":
            return the(self.noun(name), name)
        if name == "round":
            return the(f"{self.noun(name)} number", "number")
        return _FIXED.get(name) or self.proper(name)

    def proper(self, text: str) -> Phrase | None:
        """A word of the rulebook's own, or the name of something on the map."""
        name = slug(text)
        if name in self.rules.bare_words:
            return Phrase(spaced(name), "word")
        if name in self.rules.teams:
            return the(self.rules.teams[name].name, "team", "")
        for kind, named in things_on(self.board).named.items() if self.board else ():
            if name in named:
                return the(named[name].name, kind, "")
        return None

    def counter(self, holder: Phrase, name: str) -> Counter | None:
        fitting = (
            counters
            for kind, counters in self.rules.counters.items()
            if holder.kind in ("any", kind.partition("/")[0])
        )
        return next((counters[name] for counters in fitting if name in counters), None)

    def is_countable(self, holder: Phrase, name: str) -> bool:
        """Whether one says "a castle" of it, and not "some unrest"."""
        counter = self.counter(holder, name)
        if counter is None or holder.kind != "place" or counter.holds:
            return False
        return name in get_args(Glyph) or not name.endswith(_UNCOUNTED)

    def is_flag(self, holder: Phrase, name: str) -> bool:
        """Whether it is only ever there or not."""
        counter = self.counter(holder, name)
        if counter is None or counter.holds or counter.is_:
            return name in ("coastal", "out")
        if counter.most:
            return counter.most.text == "1"
        changes = [
            isinstance(part, Set) and each.value.text in ("0", "1", "yes", "no")
            for part in self.rules.parts
            if isinstance(part, Change)
            for each in part.changes
            if target(each.what.text)[1] == name
        ]
        return bool(changes) and all(changes) and counter.start is None

    def is_made_up(self, name: str) -> bool:
        """Whether the rulebook gives this name to a value somewhere, as a procedure's caller may."""
        return any(
            isinstance(part, Asked | Definition | Loop) and part.name == name for part in self.rules.parts
        )

    def dot(self, holder: Phrase, name: str) -> Phrase:
        counter = self.counter(holder, name)
        found = self._kept(holder, counter) if counter else self._built_in(holder, name)
        return replace(found, holder=holder, name=name)

    def _kept(self, holder: Phrase, counter: Counter) -> Phrase:
        word = spaced(counter.name)
        if counter.is_list:
            roster = _of(holder, f"“{word}” list")
            return Phrase(f"those on {roster}", counter.item, many=True, roster=roster)
        if self.is_countable(holder, counter.name):
            text = f"the {'' if holder.many else 'number of '}{plural(word)} in {holder}"
            return Phrase(text, "number", holder.many, each=f"{word} in {holder}")
        called = self.called(holder, counter.name)
        text = _of(holder, plural(called) if holder.many and counter.holds else called)
        several = not counter.holds and singular(word) != word
        return Phrase(text, counter.holds or "number", holder.many, plural=several)

    def called(self, holder: Phrase, name: str) -> str:
        """A counter's name, in quotation marks if it does not look like a noun."""
        counter = self.counter(holder, name)
        if counter and counter.holds and name.endswith(("ed", "s")):
            return f"“{spaced(name)}” {self.noun(counter.holds)}"
        return f"“{spaced(name)}”" if name.endswith(("ed", "-up", "-over")) else self.noun(name)

    def _built_in(self, holder: Phrase, name: str) -> Phrase:
        if name == "name":
            return holder
        if holder.kind == "day":
            kind = "month" if name == "month" else "number"
            return the("day of the month" if name == "day" else name, kind)
        tables = [ATTRIBUTES[holder.kind]] if holder.kind in ATTRIBUTES else ATTRIBUTES.values()
        known = next((table[name].type for table in tables if name in table), "any")
        kind = {"text": "word"}.get(known, known.removesuffix("s"))
        many = holder.many or known.endswith("s")
        word = name if name == "treasury" else self.noun(name)
        if holder.many and kind in ("faction", "place", "team", "region"):
            word = plural(word)
        text = self._idiom(holder, name) or holder.its(word)
        if name == "team" and holder.whose:
            return Phrase(text, kind, whose=f"{text}’s")
        # A team's factions have between them what the team has.
        whose = holder.whose if (holder.kind, name) == ("team", "factions") else ""
        return Phrase(text, kind, many, whose)

    def _idiom(self, holder: Phrase, name: str) -> str | None:
        places = self.noun("places")
        match name:
            case "frontier":
                return f"the {places} next to {'yours' if holder == YOU else holder.its('own')}"
            case "pieces" if holder.kind == "place":
                return f"the pieces in {holder}"
            case "neighbours":
                return f"the {places} next to {holder}"
            case "sea-routes":
                return f"the {places} reached by sea from {holder}"
            case "borders":
                return f"the {places} reached by land from {holder}"
            case "came-from":
                return f"the {self.noun('place')} that {holder} came from"
        return f"the {self.noun(name)}" if holder.kind == "game" else None


def _of(holder: Phrase, noun: str) -> str:
    return f"the {noun}" if holder.kind == "game" else holder.its(noun)
