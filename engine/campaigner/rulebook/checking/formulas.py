"""Checks a formula where it stands: what its names mean, and whether it may know what it uses."""

import re
from collections.abc import Iterable
from dataclasses import replace

from campaigner.core.scalars import quoted
from campaigner.core.words import slug
from campaigner.rulebook.attributes import ATTRIBUTES, NAMES
from campaigner.rulebook.checking import advice
from campaigner.rulebook.checking.advice import spelt
from campaigner.rulebook.checking.expressions import ExpressionChecker
from campaigner.rulebook.checking.findings import Findings
from campaigner.rulebook.checking.types import (
    ANY,
    ME,
    NUMBER,
    TEXT,
    THINGS,
    Names,
    Secrecy,
    Secret,
    Setting,
    Site,
    Type,
    of_counter,
)
from campaigner.rulebook.formulas import BadFormula, bare_word, blanks, parse, subtracts
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Formula, Wording
from campaigner.rulebook.reader.layout import Layout
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.spelling import meant
from campaigner.rulebook.things import things_on

LONGEST_CHAIN = 12
"""Of named formulas and worked-out counters that use each other."""
NAMES_A_STEP = 8
"""How many can be searched for a likeness in the time of one step."""
_HOLDERS = ("faction", "game", "place", "piece")


class FormulaChecker(ExpressionChecker):
    def __init__(self, rules: Rules, setting: Setting, layout: Layout, pieces: Iterable[str] = ()) -> None:
        super().__init__(Findings(layout.lost_words))
        self.fault = self.findings.add
        self.warn = self.findings.warn
        self.rules = rules
        self.setting = setting
        self.layout = layout
        self.things = things_on(setting.board) if setting.board else None
        self.pieces = frozenset(pieces)
        self.phases = list(rules.phases or setting.phases)
        self._counters: dict[str, dict[str, Counter]] = {}
        """With those of all kinds of piece together."""
        for holder, counters in rules.counters.items():
            self._counters.setdefault(holder.partition("/")[0], {}).update(counters)
        self._broken: set[str] = set()
        """The named formulas whose own lines have been reported."""
        self._inside: list[str] = []
        self._worked_out: dict[tuple[str, str], Type] = {}

    # Whole formulas

    def check(self, formula: Formula | None, site: Site, want: Type = ANY, word: bool = False) -> Type:
        """If `word`, a bare word that names nothing stands for itself."""
        return (self._checked(formula, site, want, word) if formula else None) or ANY

    def check_value(self, formula: Formula, site: Site) -> Type:
        """Of any type. A bare word stands for itself, unless it looks like a name gone wrong."""
        name = bare_word(formula.text)
        if name is None or name in site.names or formula.text[0].isupper():
            return self.check(formula, site, word=True)
        doubtful = self._mistaken(name, site) or meant(name, self._at_hand(site.names))
        return self.check(formula, site, word=not doubtful)

    def _checked(self, formula: Formula, site: Site, want: Type, word: bool) -> Type | None:
        self.findings.step()
        outer_site = self._site
        outer_secret = self._secret
        self._site = site
        self._secret = Secret()
        try:
            found = self._whole(formula.text, word)
            self._fit(found, want, formula.text)
            self._may_know(site)
            return replace(found, secrecy=self._secret.level)
        except BadFormula as error:
            self._report(formula, error)
            return None
        finally:
            self._site = outer_site
            self._secret = outer_secret

    def _report(self, formula: Formula, error: BadFormula) -> None:
        text = re.sub(r"(\w{60})\w+", r"\1…", str(error))
        for hyphened in re.findall(r"[^\W\d]\w*(?:-\w+)+", formula.text) if error.about else ():
            if error.about in slug(hyphened).split("-") and self._is_declared(slug(hyphened)):
                text = f"a hyphen in a formula subtracts; write `{spelt(hyphened)}`"
        repeats = text.startswith((f"`{formula.text}`", f"“{formula.text}”")) or not formula.text
        self.fault(formula.line, text if repeats else f"in {quoted(formula.text)}, {text}", error.about)

    def wording(self, wording: Wording | None, site: Site) -> None:
        if wording is None:
            return
        parts = blanks(wording.text)
        if "{{" in wording.text or "" in parts[1::2]:
            self.fault(wording.line, "each formula stands in one pair of braces; write it like {me.gold}")
            return
        for part in parts[1::2]:
            self.check(Formula(part, line=wording.line), site)
        for found in re.finditer(r"[\[<$](\w+)[\]>]?(?![\w(\]])", " ".join(parts[::2])):
            if slug(found[1]) in site.names:
                self.warn(
                    wording.line, f"{found[0]} is printed as it stands; to fill it in, write {{{found[1]}}}"
                )
        for sign, partner in ("{}", "}{"):
            if any(sign in part for part in parts[::2]):
                self.fault(
                    wording.line, f"a `{sign}` has no `{partner}`; write each formula like {{me.gold}}"
                )

    def definition(self, name: str, formula: Formula) -> None:
        """For the mistakes that it has wherever it is used."""
        sided = {f".{asked.name}": ANY for asked in self.rules.battles.report}
        self._inside.append(name)
        site = Site({"me": ME, **sided}, "", dice=True, secrets=Secrecy.RIVALS, open=True)
        if self._checked(formula, site, ANY, word=False) is None:
            self._broken.add(name)
        self._inside.pop()

    def score(self, formula: Formula | None) -> None:
        self._inside.append("score")
        self.check(formula, Site({"me": ME}, "the score"), NUMBER)
        self._inside.pop()

    def _whole(self, text: str, word: bool) -> Type:
        name = bare_word(text)
        found = self._known(name) if name else None
        if found:
            return found
        if name and not subtracts(text, self._known):
            if word and not (self._site.open and " " not in text):
                return Type("text", literal=name)
            if not (self._site.open or re.match(r"(count|sum) ", text.lower())):
                self._name(name)
        return self._tree(parse(text))

    # Secrets

    def _learn(self, level: Secrecy, name: str) -> None:
        if level > self._secret.level:
            through = next((each for each in self._inside if each in self.rules.formulas), "")
            self._secret = Secret(level, name, through)

    def _may_know(self, site: Site) -> None:
        secret = self._secret
        if secret.level <= site.secrets:
            return
        what = f"`{spelt(secret.name)}`" + (f", in `{spelt(secret.through)}`," if secret.through else "")
        derived = secret.name in site.names
        own = "may be a rival's secret" if site.secrets else "is secret"
        whose = "comes from a secret" if derived else own
        text = f"{what} {whose}, and {site.what} would give it away; {advice.IF_MEANT}"
        raise BadFormula(text, f"secret {secret.name}" if derived else "")

    # Names

    def _names_of(self, kind: str) -> frozenset[str]:
        if kind == "team":
            return frozenset(self.rules.teams)
        return frozenset(self.things.named.get(kind, ())) if self.things else frozenset()

    def _known(self, name: str) -> Type | None:
        names = self._site.names
        if name in names:
            self._learn(names[name].secrecy, name)
            return replace(names[name], secrecy=Secrecy.NONE)
        if name in self.rules.numbers:
            return NUMBER
        if name in self.rules.formulas:
            return self._named_formula(name)
        if name == "phase":
            return Type("text", among=frozenset(self.phases))
        if name in NAMES:
            return Type.named(NAMES[name].type)
        if name in self.rules.bare_words:
            return Type("text", literal=name)
        kinds = [kind for kind in THINGS if name in self._names_of(kind)] + ["piece"] * (name in self.pieces)
        if len(kinds) > 1:
            return ANY
        return Type(kinds[0]) if kinds else None

    def _name(self, name: str) -> Type:
        found = self._known(name)
        if found or self._site.open or name in self.layout.lost_words:
            return found or ANY
        known = self._at_hand(self._site.names)
        why = self._mistaken(name, self._site)
        if self.things is None and not (why or meant(name, known)):
            return ANY  # it may be on the map
        on_the_map = [*self._names_of("faction"), *self._names_of("place")]
        raise BadFormula(why or advice.not_a_name(name, [*known, *on_the_map]), name)

    def _at_hand(self, names: Names) -> list[str]:
        return self._to_search([*names, *self.rules.numbers, *self.rules.formulas, *NAMES])

    def _to_search(self, names: list[str]) -> list[str]:
        self.findings.step(len(names) // NAMES_A_STEP)
        return names

    def _is_declared(self, name: str) -> bool:
        figures = (each for kind in _HOLDERS for each in self._figures(kind))
        return name in self._at_hand(self._site.names) or name in figures

    def _mistaken(self, name: str, site: Site) -> str | None:
        """Why a name that means something elsewhere means nothing here."""
        for kind in _HOLDERS:
            if name in self._figures(kind) and name not in ("name", "place"):
                return advice.says_not_whose(name, kind, site.names)
        if any(name in trait.among for trait in self.setting.facts.get("place", {}).values()):
            return f'`{spelt(name)}` is a word of the map; put it in quotes: "{name}"'
        return advice.not_at_hand(name, site)

    def _named_formula(self, name: str) -> Type:
        if name in self._broken:
            return ANY
        self.findings.step()
        self._enter(name)
        try:
            return self._whole(self.rules.formulas[name].text, word=False)
        except BadFormula as error:
            if len(self._inside) > 1:
                raise
            line = self.rules.formulas[name].line
            raise BadFormula(f"through `{spelt(name)}` (line {line}), {error}", error.about) from None
        finally:
            self._inside.pop()

    def _enter(self, name: str) -> None:
        if name in self._inside:
            own = spelt(name.rpartition(".")[2])
            raise BadFormula(f"`{own}` is worked out from itself; work it out from other things")
        if len(self._inside) >= LONGEST_CHAIN:
            raise BadFormula(
                f"over {LONGEST_CHAIN} formulas use each other in a chain; write some of them out"
            )
        self._inside.append(name)

    # After a dot

    def counters_of(self, kind: str) -> dict[str, Counter]:
        return self._counters.get(kind, {})

    def type_of(self, counter: Counter) -> Type:
        if self.layout.has_lost(counter, "holds", "is_"):
            return ANY
        return replace(of_counter(counter), zero_for_no=counter.holds is None)

    def attribute(self, holder: Type, name: str, written: str) -> Type:
        if name in self.rules.secrets and (
            name in self.counters_of(holder.kind) or holder.kind in ("any", "text") or name == "treasury"
        ):
            self._learn(Secrecy.OWN if holder.own else Secrecy.RIVALS, name)
        if holder.kind in ("any", "text"):
            return ANY
        if holder.kind == "number":
            raise BadFormula(f"`{written}` is a number, which has no `{spelt(name)}`; leave that out")
        found = self._of(holder.kind, name) or self._unknown(holder, name, written)
        own = holder.own and holder.kind == "faction" and name in ("places", "pieces")
        return replace(found, many=found.many or holder.many, own=own)

    def _of(self, kind: str, name: str) -> Type | None:
        counter = self.counters_of(kind).get(name)
        if counter:
            return self.worked_out(kind, counter) if counter.is_ else self.type_of(counter)
        if (kind, name) == ("piece", "kind"):
            return Type("text", among=frozenset(self.rules.pieces))
        if kind == "faction" and name in ("score", "rank") and "score" in self._inside:
            raise BadFormula("the score is worked out from itself; work it out from other things")
        if name in ATTRIBUTES[kind]:
            return Type.named(ATTRIBUTES[kind][name].type)
        return self._others(kind).get(name)

    def _others(self, kind: str) -> Names:
        others = {"name": TEXT, **self.setting.facts.get(kind, {})}
        if kind == "faction":
            sided = {name[1:]: found for name, found in self._site.names.items() if name.startswith(".")}
            others |= sided | ({"treasury": NUMBER} if self.rules.money else {})
        if kind == "battle":
            others |= dict.fromkeys([*self.rules.withs, "helpers"], ANY)
        return others

    def _figures(self, kind: str) -> list[str]:
        return self._to_search([*self.counters_of(kind), *ATTRIBUTES[kind], *self._others(kind)])

    def _unknown(self, holder: Type, name: str, written: str) -> Type:
        kind = holder.kind
        known = self._figures(kind)
        ours = next((word for word in ("places", "place") if slug(self.rules.noun(word)) == name), name)
        other = next((other for other in _HOLDERS if name in self._figures(other)), None)
        near = meant(ours, known)
        if name in self.layout.lost_words:
            return ANY
        if near and not (other and name in self.counters_of(other)):
            raise BadFormula(advice.no_such_figure(name, kind, known, near), name)
        if holder.many and name in ("count", "size", "length", "sum"):
            raise BadFormula(f"a function goes first, with its list in brackets; write `count({written})`")
        if kind == "game" and name in NAMES:
            raise BadFormula(f"`{name}` is a name by itself; leave out `game.`")
        hyphened = any(each.startswith(f"{name}-") for each in known)
        reported = self._site.open and any(asked.name == name for asked in self.rules.battles.report)
        if kind in ("faction", "place") and (self.things is None or reported) and not hyphened:
            return ANY  # it may be a trait, or in a battle's report
        if other:
            raise BadFormula(advice.of_another(name, kind, other, written), f"{kind} {name}")
        raise BadFormula(advice.no_such_figure(name, kind, known, None), name)

    def worked_out(self, kind: str, counter: Counter) -> Type:
        key = (kind, counter.name)
        if key not in self._worked_out:
            self._enter(f"{kind}.{counter.name}")
            site = replace(home_of(kind, "`is`"), secrets=Secrecy.RIVALS if kind == "game" else Secrecy.OWN)
            found = self.check(counter.is_, site, of_counter(counter) if counter.holds else ANY)
            self._inside.pop()
            self._worked_out[key] = Type(found.kind, found.many)
        return self._worked_out[key]


def home_of(kind: str, what: str) -> Site:
    """Where a counter's own formulas stand."""
    names = {} if kind == "game" else {"me": ME}
    if kind in ("place", "piece"):
        names[kind] = Type(kind, own=True)
    return Site(names, what, instead_of_me="a global belongs to no faction, so name one")
