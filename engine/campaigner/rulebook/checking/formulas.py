"""Works out a formula's type, and whether it uses dice or secrets where it may not."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from campaigner.core.scalars import quoted
from campaigner.rulebook.attributes import ATTRIBUTES, NAMES
from campaigner.rulebook.checking.advice import advice, spelt
from campaigner.rulebook.checking.expressions import ExpressionChecker
from campaigner.rulebook.checking.types import (
    ANY,
    ME,
    NUMBER,
    TEXT,
    THINGS,
    Names,
    Secrecy,
    Setting,
    Site,
    Type,
    of_counter,
)
from campaigner.rulebook.formulas import BadFormula, bare_word, blanks, parse
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Formula, Wording
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.things import things_on

DEEPEST = 12
"""Of named formulas and worked-out counters that use each other."""
_SUPPLIED = {
    "me": "name the faction, or add `each: me in factions`",
    "winner": "it is known only in a battle's results and in the triggers on `battle` and `capture`",
    "loser": "it is known only in a battle's results and in the triggers on `battle` and `capture`",
    "attacker": "it is known only in a battle",
    "defender": "it is known only in a battle",
    "side": "it is known only in a battle's `card` and `strength`",
    "place": "ask for one, or go through them with `each: place in places`",
}


class FormulaChecker(ExpressionChecker):
    def __init__(self, rules: Rules, setting: Setting, pieces: Iterable[str] = ()) -> None:
        super().__init__()
        self.rules = rules
        self.setting = setting
        self.things = things_on(setting.board) if setting.board else None
        self.pieces = frozenset(pieces)
        self.faults: dict[tuple[int, str], None] = {}
        self.broken: set[str] = set()
        """The named formulas whose own lines have been reported."""
        self._inside: list[str] = []
        self._worked_out: dict[tuple[str, str], Type] = {}

    def fault(self, line: int, text: str) -> None:
        self.faults[line, text] = None

    @property
    def phases(self) -> list[str]:
        return list(self.rules.phases or self.setting.phases)

    # Whole formulas

    def check(self, formula: Formula | None, site: Site, want: Type = ANY, word: bool = False) -> Type:
        if formula is None:
            return ANY
        outer = self._site, self._secret
        self._site = site
        self._secret = (Secrecy.NONE, "")
        try:
            found = self._whole(formula.text, word)
            self._fit(found, want)
            self._may_know(site)
            return replace(found, secrecy=self._secret[0])
        except BadFormula as error:
            self.fault(formula.line, f"in {quoted(formula.text)}, {error}")
            return ANY
        finally:
            self._site, self._secret = outer

    def wording(self, wording: Wording | None, site: Site) -> None:
        for nth, part in enumerate(blanks(wording.text)) if wording else ():
            assert wording is not None
            if nth % 2:
                self.check(Formula(part, line=wording.line), site)
            elif "{" in part or "}" in part:
                self.fault(wording.line, "a `{` or `}` has no partner; write each formula as {FORMULA}")

    def _may_know(self, site: Site) -> None:
        level, name = self._secret
        if level > site.secrets:
            whose = "may be a rival's secret" if site.secrets else "is secret"
            raise BadFormula(
                f"`{spelt(name)}` {whose}, and {site.what} would give it away; "
                "if that is meant, write `reveal(…)` round it"
            )

    def _whole(self, text: str, word: bool) -> Type:
        name = bare_word(text)
        found = self._known(name) if name else None
        if found:
            return found
        if name and word and not (self._site.open and " " not in text):
            return Type("text", literal=name)
        if name and not self._site.open and not ("-" in text and all(map(self._known, name.split("-")))):
            self._name(name)
        return self._type(parse(text))

    def _names_of(self, kind: str) -> frozenset[str]:
        if kind == "team":
            return frozenset(self.rules.teams)
        return frozenset(self.things.named.get(kind, ())) - {""} if self.things else frozenset()

    # Names

    def _known(self, name: str) -> Type | None:
        names = self._site.names
        if name in names:
            self._learn(names[name].secrecy, name)
            return replace(names[name], secrecy=Secrecy.NONE)
        if name in self.rules.numbers:
            return NUMBER
        if name in self.rules.formulas:
            return self._named_formula(name)
        if name in NAMES:
            phases = frozenset(self.rules.phases or self.setting.phases)
            return Type("text", among=phases) if name == "phase" else Type.named(NAMES[name].type)
        if name in self.rules.bare_words:
            return Type("text", literal=name)
        kinds = [
            kind for kind in THINGS if name in (self.pieces if kind == "piece" else self._names_of(kind))
        ]
        return None if not kinds else Type(kinds[0]) if len(kinds) == 1 else ANY

    def _name(self, name: str) -> Type:
        found = self._known(name)
        if found or self._site.open:
            return found or ANY
        if name in _SUPPLIED:
            raise BadFormula(f"`{name}` has no value here; {_SUPPLIED[name]}")
        for holder, example in (("faction", "me"), ("game", "game"), ("place", "PLACE")):
            if name in self.rules.counters[holder] or name in ATTRIBUTES[holder]:
                raise BadFormula(f"`{spelt(name)}` does not say whose; write `{example}.{spelt(name)}`")
        known = [*self._site.names, *self.rules.numbers, *self.rules.formulas, *NAMES]
        near = get_close_matches(name, [*known, *self._names_of("faction"), *self._names_of("place")], 1, 0.7)
        if self.things is None and not near:
            return ANY  # it may be on the map
        cure = (
            f"did you mean {spelt(near[0])}?" if near else "define it in `numbers`, or put quotes round text"
        )
        raise BadFormula(f"`{spelt(name)}` is not a name here; {cure}")

    def _named_formula(self, name: str) -> Type:
        if name in self.broken:
            return ANY
        self._enter(name)
        try:
            return self._whole(self.rules.formulas[name].text, word=False)
        except BadFormula as error:
            raise BadFormula(
                f"through `{spelt(name)}`, {error}" if len(self._inside) == 1 else str(error)
            ) from None
        finally:
            self._inside.pop()

    def _enter(self, name: str) -> None:
        if name in self._inside:
            raise BadFormula(f"`{spelt(name)}` is worked out from itself; work it out from other things")
        if len(self._inside) >= DEEPEST:
            raise BadFormula(f"over {DEEPEST} formulas use each other in a chain; write some of them out")
        self._inside.append(name)

    def _learn(self, level: Secrecy, name: str) -> None:
        if level > self._secret[0]:
            self._secret = (level, name)

    # After a dot

    def counters_of(self, kind: str) -> dict[str, Counter]:
        holders = [holder for holder in self.rules.counters if holder.partition("/")[0] == kind]
        return {name: counter for holder in holders for name, counter in self.rules.counters[holder].items()}

    def attribute(self, holder: Type, name: str) -> Type:
        if name in self.rules.secrets and (
            name in self.counters_of(holder.kind) or holder.kind in ("any", "text") or name == "treasury"
        ):
            self._learn(Secrecy.OWN if holder.own else Secrecy.RIVALS, name)
        if holder.kind in ("any", "text"):
            return ANY
        if holder.kind == "number":
            raise BadFormula(f"a number has no `{spelt(name)}`; leave it out")
        found = self._of(holder.kind, name)
        own = holder.own and holder.kind == "faction" and name in ("places", "pieces")
        return replace(found, many=found.many or holder.many, own=own)

    def _of(self, kind: str, name: str) -> Type:
        counter = self.counters_of(kind).get(name)
        if counter:
            return self.worked_out(kind, counter) if counter.is_ else of_counter(counter)
        if (kind, name) == ("piece", "kind"):
            return Type("text", among=frozenset(self.rules.pieces))
        if kind == "faction" and name in ("score", "rank") and "score" in self._inside:
            raise BadFormula("the score is worked out from itself; work it out from other things")
        if name in ATTRIBUTES[kind]:
            return Type.named(ATTRIBUTES[kind][name].type)
        others = self._others(kind)
        if name in others:
            return others[name]
        return self._unknown(kind, name, [*self.counters_of(kind), *ATTRIBUTES[kind], *others])

    def _others(self, kind: str) -> Names:
        others = {"name": TEXT, **self.setting.facts.get(kind, {})}
        if kind == "faction":
            sided = {name[1:]: found for name, found in self._site.names.items() if name.startswith(".")}
            others |= sided | ({"treasury": NUMBER} if self.rules.money else {})
        if kind == "battle":
            others |= {each.name: ANY for fight in self.rules.fights for each in fight.with_} | {
                "helpers": ANY
            }
        return others

    def _unknown(self, kind: str, name: str, known: list[str]) -> Type:
        longer = [each for each in known if each.startswith(f"{name}-")]
        if longer:
            raise BadFormula(f"a hyphen in a formula subtracts; write `{spelt(longer[0])}`")
        unsure = self._site.open or self.things is None
        if unsure and kind in ("faction", "place") and not get_close_matches(name, known, 1, 0.75):
            return ANY
        for other in ("faction", "place", "game", "piece"):
            if name in self.counters_of(other) or name in ATTRIBUTES[other]:
                example = {"faction": "place.owner", "place": "sum(me.places", "piece": "sum(me.pieces"}.get(
                    other, other
                )
                cure = f"{example}.{spelt(name)}{')' * example.count('(')}"
                raise BadFormula(
                    f"`{spelt(name)}` is not of {Type(kind)} but of {Type(other)}; write, say, `{cure}`"
                )
        section = {"faction": "counter or trait", "place": "mark or trait", "game": "global"}.get(
            kind, "figure"
        )
        raise BadFormula(f"no {kind} has a {section} `{spelt(name)}`; {advice(name, known)}")

    def worked_out(self, kind: str, counter: Counter) -> Type:
        key = (kind, counter.name)
        if key not in self._worked_out:
            self._enter(f"{kind}.{counter.name}")
            site = replace(home_of(kind, "`is`"), secrets=Secrecy.RIVALS if kind == "game" else Secrecy.OWN)
            found = self.check(counter.is_, site, of_counter(counter) if counter.holds else ANY)
            self._inside.pop()
            self._worked_out[key] = Type(found.kind, found.many)
        return self._worked_out[key]

    def score(self, formula: Formula | None) -> None:
        self._inside.append("score")
        self.check(formula, Site({"me": ME}, "the score"), NUMBER)
        self._inside.pop()


def home_of(kind: str, what: str) -> Site:
    """Where a counter's own formulas stand."""
    names = {} if kind == "game" else {"me": ME} | ({} if kind == "faction" else {kind: Type(kind, own=True)})
    return Site(names, what)
