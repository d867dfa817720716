"""Checks effects, and tables and procedures with the names of whatever calls them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaigner.core.scalars import quoted
from campaigner.core.words import suggest
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.attributes import ATTRIBUTES
from campaigner.rulebook.checking.formulas import FormulaChecker, TooLarge, advice, spelt
from campaigner.rulebook.checking.types import (
    ANY,
    FACTION,
    ME,
    NUMBER,
    PLACE,
    Names,
    Secrecy,
    Setting,
    Site,
    Type,
    of_counter,
    of_field,
)
from campaigner.rulebook.effects import Effects
from campaigner.rulebook.formulas import DIE, target
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import FIELD_TYPES, Asked, Assignment, Formula, Need, Part
from campaigner.rulebook.world import World

MOST_FIELDS = 8
DEEPEST = 40
FACTIONS = Type("faction", many=True)
KEYS_OF_ORDERS = ("order", "as", "note", "phase", "by", "sent")
_FIXED_NAMES = ("me", "game", "nobody", "yes", "no", "and", "or", "not", "in", "if", "else", "for", "is")
_PUBLIC = (
    kinds.Raise, kinds.Remove, kinds.Move, kinds.Fight, kinds.Question, kinds.Later,
    kinds.Say, kinds.Out, kinds.End,
)  # fmt: skip
_WHOLE_GAMES_ONLY = (kinds.Raise, kinds.Remove, kinds.Move, kinds.Fight, kinds.Out, kinds.End)
_SETTABLE = {("place", "owner"): FACTION, ("piece", "place"): PLACE, ("piece", "owner"): FACTION}


@dataclass
class Flow:
    """What is known at one point of a list of effects."""

    names: Names
    hushed: int = 0
    """The line of the secret that decides whether these effects happen, if one does."""
    open: bool = False

    def site(self, what: str, secrets: Secrecy = Secrecy.NONE) -> Site:
        return Site(self.names, what, True, secrets, self.open)

    def secretly(self) -> Site:
        return self.site("this", Secrecy.RIVALS)

    def under(self, found: Type, line: int) -> "Flow":
        return replace(self, hushed=self.hushed or (line or 1) * bool(found.secrecy))


class EffectChecker(FormulaChecker):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.called: set[tuple[str, str]] = set()
        self.withs: Names = {}
        """What battles are drawn up with."""
        self._calling: list[tuple[str, str]] = []

    def effects(self, effects: Effects, flow: Flow) -> None:
        for effect in effects:
            self.step()
            if self.rules.house and isinstance(effect, _WHOLE_GAMES_ONLY):
                self.fault(
                    effect.line,
                    f"house rules cannot use `{effect.tag}`; leave it to `umpire:`",
                )
                continue
            if isinstance(effect, _PUBLIC):
                self._in_the_open(effect, f"`{effect.tag}`", flow)
            _CHECKS[type(effect)](self, effect, flow)

    def _in_the_open(self, part: Part, what: str, flow: Flow) -> None:
        if flow.hushed:
            text = f"everyone sees {what}, which gives away the secret that it hangs on (line {flow.hushed})"
            self.fault(part.line, f"{text}; if that is meant, write `reveal(…)` round that formula")

    def is_free(self, name: str, line: int, taken: Sequence[str] = ()) -> None:
        """Of a name that the umpire gives."""
        if DIE.fullmatch(name):
            self.fault(line, f"`{name}` would be read as a die; give it another name")
        elif name in (*_FIXED_NAMES, *taken):
            self.fault(line, f"`{name}` already means something here; give it another name")

    # Fields

    def fields(self, fields: Sequence[Asked], site: Site, taken: Sequence[str] = ()) -> Site:
        """Gives the site with their names."""
        if len(fields) > MOST_FIELDS:
            self.fault(fields[MOST_FIELDS].line, f"there are over {MOST_FIELDS} fields; ask for fewer")
        for nth, asked in enumerate(fields):
            self.is_free(asked.name, asked.line, (*KEYS_OF_ORDERS, *taken))
            if asked.kind not in (*FIELD_TYPES, "choice") or not asked.type:
                cure = suggest(asked.kind, FIELD_TYPES)
                self.fault(
                    asked.line, f"`{asked.kind}` is not a type of field; {cure} Choices go in a list: [a, b]"
                )
                site = site.adding({asked.name: ANY})
                continue
            self._suits(asked, fields[:nth])
            bounds = replace(site, what="a field's bounds")
            self.check(asked.least, bounds, NUMBER)
            self.check(asked.most, bounds, NUMBER)
            self.check(asked.through, bounds, Type("place", many=True))
            site = site.adding({asked.name: of_field(asked)})
        return site

    def _suits(self, asked: Asked, earlier: Sequence[Asked]) -> None:
        if asked.kind == "path" and not any(other.kind in ("piece", "place") for other in earlier):
            self.fault(asked.line, "a path needs somewhere to start; ask for a piece or a place before it")
        if asked.kind == "piece" and not self.rules.pieces:
            self.fault(asked.line, "this asks for a piece, and there are none; add a kind under `pieces`")
        if (asked.least or asked.most) and asked.kind not in ("number", "places", "path"):
            self.fault(asked.line, "`least` and `most` are for a number, places or a path; use `needs` here")
        if asked.through and asked.kind != "path":
            self.fault(asked.line, "`through` is for a path; use `needs` here")
        if asked.each_side and asked not in self.rules.battles.report:
            self.fault(asked.line, "`each-side` is for a battle's `report`; leave it out")

    def needs(self, needs: Sequence[Need], site: Site) -> None:
        for need in needs:
            self.check(need.holds, replace(site, what="`needs`"))
            self.wording(need.otherwise, replace(site, what="the message"))

    # Counters

    def change(self, effect: kinds.Change, flow: Flow) -> None:
        for assignment in effect.changes:
            path, name = target(assignment.what.text)
            whose = Formula(path, line=assignment.line) if path else effect.of
            if whose is None and name not in self.rules.counters["game"]:
                whose = self._implied(name, assignment.line, flow)
                if whose is None:
                    continue
            holder = self.check(whose, flow.secretly()) if whose else Type("game")
            self._assign(effect, assignment, holder, name, flow.under(holder, assignment.line))

    def _implied(self, name: str, line: int, flow: Flow) -> Formula | None:
        """A bare counter is `me`'s."""
        if name in self.rules.counters["faction"] or name in (
            "treasury",
            *self.setting.adjustable.get("faction", ()),
        ):
            return Formula("me", line=line)
        known = [f"me.{each}" for each in self.rules.counters["faction"]]
        self.fault(
            line, f"`{name}` does not say whose counter it is; write one such as {(known or ['me.gold'])[0]}"
        )
        return None

    def _assign(
        self, effect: kinds.Change, assignment: Assignment, holder: Type, name: str, flow: Flow
    ) -> None:
        line = assignment.line
        counter = self._counter(holder.kind, self.rules.purse_for(name))
        wanted = of_counter(counter) if counter else self._other_figure(effect, holder, name, line)
        secret = bool(counter and counter.secret)
        if counter and counter.is_:
            self.fault(
                line, f"`{name}` is worked out by its `is`, so it cannot be changed; change what it uses"
            )
        elif counter and counter.holds and not counter.is_list and not isinstance(effect, kinds.Set):
            self.fault(
                line, f"`{name}` holds one {counter.holds}, so nothing can be added or taken; use `set`"
            )
        if not secret:
            self._in_the_open(assignment, f"a change of `{name}`", flow)
        site = flow.secretly() if secret else flow.site(f"the public `{name}`")
        self.check(assignment.value, site, wanted, word=bool(counter and counter.holds))

    def _counter(self, kind: str, name: str) -> Counter | None:
        if kind in ("any", "text"):
            return next((counter for counter in self.rules.all_counters if counter.name == name), None)
        return self.counters_of(kind).get(name)

    def _other_figure(self, effect: kinds.Change, holder: Type, name: str, line: int) -> Type:
        kind = holder.kind
        adjustable = self.setting.adjustable.get(kind, ())
        if (kind, name) in _SETTABLE or (kind in ("any", "text") and name in ("owner", "place")):
            if not isinstance(effect, kinds.Set):
                self.fault(line, f"nothing can be added to `{name}`, or taken from it; use `set`")
            return FACTION if name == "owner" else PLACE
        if name in adjustable or (kind in ("any", "text") and self.rules.house):
            return NUMBER
        known = [*self.counters_of(kind), *adjustable, *(each for whose, each in _SETTABLE if whose == kind)]
        section = {"faction": "counters", "place": "marks", "game": "globals"}.get(kind)
        if name in ATTRIBUTES.get(kind, ()) or name in self.setting.facts.get(kind, ()):
            cure = (
                "set a place's `owner`" if name == "places" else f"use one of the `{section or 'counters'}`"
            )
            self.fault(line, f"`{name}` can be read but not changed; {cure}")
        else:
            cure = advice(name, known) if known else f"add it under `{section or 'counters'}`"
            self.fault(line, f"{holder.item} has no counter `{spelt(name)}`; {cure}")
        return ANY

    def pay(self, effect: kinds.Pay, flow: Flow) -> None:
        parties = [self.check(party, flow.secretly()) for party in (effect.from_, effect.to)]
        known = {party.kind for party in parties} - {"any", "text"}
        if len(known) > 1 or any(party.many for party in parties) or "number" in known:
            self.fault(
                effect.line, "`pay` takes one faction in `from` and one in `to`; write nobody for the bank"
            )
            return
        flow = flow.under(parties[0], effect.line).under(parties[1], effect.line)
        for each in effect.amounts:
            counter = self.spendable(next(iter(known), "faction"), each.name, each.line)
            if not (counter and counter.secret):
                self._in_the_open(each, f"a payment of `{each.name}`", flow)
            self.check(
                each.value,
                flow.secretly() if counter and counter.secret else flow.site("a public payment"),
                NUMBER,
            )

    def spendable(self, kind: str, name: str, line: int) -> Counter | None:
        counters = {each: c for each, c in self.counters_of(kind).items() if not (c.is_ or c.holds)}
        known = [*counters, *self.setting.adjustable.get(kind, ())]
        if self.rules.purse_for(name) not in known:
            cure = suggest(name, known) if known else "add it under `counters`"
            self.fault(line, f"`{name}` is not a counter that can be spent; {cure}")
        return counters.get(self.rules.purse_for(name))

    # Pieces and battles

    def raise_piece(self, effect: kinds.Raise, flow: Flow) -> None:
        site = flow.site("`raise`")
        if not self.rules.pieces:
            self.fault(effect.line, "there is no kind of piece to raise; add one under `pieces`")
        self.check(effect.kind, site, Type("text", among=frozenset(self.rules.pieces)), word=True)
        self.check(effect.for_, site, FACTION)
        self.check(effect.at, site, PLACE)
        flow.names["raised"] = Type("piece")

    def move(self, effect: kinds.Move, flow: Flow) -> None:
        self.check(effect.piece, flow.site("`move`"), Type("piece", many=True))
        self.check(effect.along, flow.site("`move`"), Type("place", many=True))

    def fight(self, effect: kinds.Fight, flow: Flow) -> None:
        site = flow.site("a battle's card")
        if not self.rules.has_battles:
            self.fault(effect.line, "this game has no battles; add a `battles` section to its rulebook")
        self.check(effect.attacker, site, FACTION)
        self.check(effect.defender, site, FACTION)
        self.check(effect.at, site, PLACE)
        self.check(effect.helpers, site, FACTIONS)
        for each in effect.with_:
            self.is_free(
                each.name, each.line, ("attacker", "defender", "winner", "loser", "place", "side", "result")
            )
            found = self.check(each.value, site)
            plain = Type(found.kind, found.many)
            self.withs[each.name] = plain if self.withs.get(each.name, plain) == plain else ANY

    # Tables and procedures

    def roll(self, effect: kinds.Roll, flow: Flow) -> None:
        table = self.rules.tables.get(effect.table)
        if table is None:
            cure = suggest(effect.table, self.rules.tables) if self.rules.tables else "add it under `tables`"
            dice = "; to roll dice alone, write `let: {result: 2d6}`" if effect.table.startswith("d") else ""
            self.fault(effect.line, f"there is no table `{effect.table}`; {cure}{dice}")
            return
        if effect.plus and table.deck:
            self.fault(
                effect.line, f"`{table.name}` is a deck, so nothing can be added to it; leave `plus` out"
            )
        for formula in filter(None, (table.dice, effect.plus)):
            flow = flow.under(self.check(formula, flow.secretly(), NUMBER), formula.line)
        self.call(("table", table.name), [row.do for row in (*table.rows, *table.deck)], flow)

    def use(self, effect: kinds.Use, flow: Flow) -> None:
        procedure = self.rules.procedures.get(effect.procedure)
        if procedure:
            self.call(("procedure", procedure.name), [procedure.do], flow)
            return
        cure = (
            suggest(effect.procedure, self.rules.procedures)
            if self.rules.procedures
            else "add it under `procedures`"
        )
        self.fault(effect.line, f"there is no procedure `{effect.procedure}`; {cure}")

    def call(self, what: tuple[str, str], bodies: Sequence[Effects], flow: Flow) -> None:
        """One that calls itself is gone through twice, since the second time may be in secret."""
        self.called.add(what)
        if self._calling.count(what) < 2 and len(self._calling) < DEEPEST:
            self._calling.append(what)
            self._branches(bodies, flow)
            self._calling.pop()

    def _branches(self, bodies: Sequence[Effects], flow: Flow) -> None:
        """A name that any of them gives is known afterwards."""
        before = dict(flow.names)
        for body in bodies:
            branch = replace(flow, names=dict(before))
            self.effects(body, branch)
            for name, found in branch.names.items():
                if found != before.get(name):
                    flow.names[name] = _either(flow.names.get(name, found), found)

    # Choosing and repeating

    def branch(self, effect: kinds.If, flow: Flow) -> None:
        if not (effect.then or effect.else_):
            self.fault(effect.line, "`if` has no `then`; add one, lined up under the `if`")
        test = self.check(effect.test, flow.secretly())
        self._branches([effect.then, effect.else_], flow.under(test, effect.test.line))

    def each(self, effect: kinds.Each, flow: Flow) -> None:
        loop = effect.loop
        if loop.name != "me":
            self.is_free(loop.name, loop.line)
        items = self.check(loop.among, flow.secretly(), Type("any", many=True))
        outer = flow.names.get(loop.name)
        flow.names[loop.name] = (
            ME if loop.name == "me" and items.kind == "faction" and not items.secrecy else items.item
        )
        self._again_and_again(effect.do, None, flow.under(items, loop.line))
        flow.names.pop(loop.name)
        if outer:
            flow.names[loop.name] = outer

    def repeat(self, effect: kinds.Repeat, flow: Flow) -> None:
        times = self.check(effect.times, flow.secretly(), NUMBER)
        self._again_and_again(effect.do, effect.until, flow.under(times, effect.line))

    def _again_and_again(self, effects: Effects, until: Formula | None, flow: Flow) -> None:
        """Until no more names turn secret, since one turn can hand a secret to the next."""
        known = None
        while known != (now := (flow.hushed, {name for name, found in flow.names.items() if found.secrecy})):
            known = now
            self._branches([effects], flow)
            flow = flow.under(self.check(until, flow.secretly()), until.line if until else 0)

    def let(self, effect: kinds.Let, flow: Flow) -> None:
        for each in effect.values:
            if each.name != "me":
                self.is_free(each.name, each.line)
            found = self.check(each.value, flow.secretly(), word=each.value.text[:1].isupper())
            was_secret = flow.names.get(each.name, ANY).secrecy
            secrecy = Secrecy.RIVALS if flow.hushed else max(found.secrecy, was_secret)
            flow.names[each.name] = replace(found, literal=None, own=False, secrecy=secrecy)

    # Telling and asking

    def question(self, effect: kinds.Question, flow: Flow) -> None:
        if not self.rules.has_questions or not {each.name for each in effect.ask} <= set(
            self.rules.answer_names
        ):
            self.fault(
                effect.line, "no question in the rulebook asks for this; write `ask: TYPE`, or add it there"
            )
        self.check(effect.to, flow.site("`question`"), FACTIONS)
        # Only the secrets of whoever is asked may show in what they are asked.
        names = {name: _as_seen_by_another(found) for name, found in flow.names.items()}
        names |= {"answerer": ME} | ({} if "me" in names else {"me": ME})
        if effect.to.text in names:
            names[effect.to.text] = replace(names[effect.to.text], own=not names[effect.to.text].many)
        site = Site(names, "the question", secrets=Secrecy.OWN, open=flow.open)
        self.wording(effect.says, replace(site, dice=True))
        self.effects(effect.otherwise, replace(flow, names=dict(names)))
        site = self.fields(effect.ask, site, ("question",))
        self.needs(effect.needs, site)
        self.effects(effect.do, replace(flow, names=dict(site.names)))

    def later(self, effect: kinds.Later, flow: Flow) -> None:
        if bool(effect.days) == bool(effect.rounds):
            self.fault(effect.line, "`later` takes either `days` or `rounds`; give one of them")
        elif effect.rounds and not (self.rules.phases or self.setting.phases):
            self.fault(effect.line, "a game with no phases has no rounds; use `days`")
        self.check(effect.days or effect.rounds, flow.site("`later`"), NUMBER)
        self.effects(effect.do, replace(flow, names=dict(flow.names)))

    def tell(self, effect: kinds.Tell, flow: Flow) -> None:
        self.check(effect.to, flow.secretly(), FACTIONS)
        self.wording(effect.text, flow.secretly())

    def end(self, effect: kinds.End, flow: Flow) -> None:
        found = self.check(effect.winners, flow.site("`end`"))
        if found.kind not in ("any", "text", "faction", "team"):
            self.fault(
                effect.line,
                f"{quoted(effect.winners.text)} is {found}; `end` takes the winners, or nobody",
            )


def _either(one: Type, other: Type) -> Type:
    alike = (one.kind, one.many) == (other.kind, other.many)
    return replace(Type(one.kind, one.many) if alike else ANY, secrecy=max(one.secrecy, other.secrecy))


def _as_seen_by_another(found: Type) -> Type:
    return replace(found, own=False, secrecy=Secrecy.RIVALS if found.secrecy else Secrecy.NONE)


_CHECKS: dict[type[kinds.Effect], Callable[[EffectChecker, Any, Flow], object]] = {
    kinds.Add: EffectChecker.change,
    kinds.Set: EffectChecker.change,
    kinds.Take: EffectChecker.change,
    kinds.Pay: EffectChecker.pay,
    kinds.Raise: EffectChecker.raise_piece,
    kinds.Remove: lambda checker, effect, flow: checker.check(
        effect.piece, flow.site("`remove`"), Type("piece", True)
    ),
    kinds.Move: EffectChecker.move,
    kinds.Fight: EffectChecker.fight,
    kinds.Roll: EffectChecker.roll,
    kinds.If: EffectChecker.branch,
    kinds.Each: EffectChecker.each,
    kinds.Repeat: EffectChecker.repeat,
    kinds.Let: EffectChecker.let,
    kinds.Use: EffectChecker.use,
    kinds.Question: EffectChecker.question,
    kinds.Later: EffectChecker.later,
    kinds.Say: lambda checker, effect, flow: checker.wording(effect.text, flow.site("`say`")),
    kinds.Tell: EffectChecker.tell,
    kinds.Job: lambda checker, effect, flow: checker.wording(effect.text, flow.secretly()),
    kinds.Out: lambda checker, effect, flow: checker.check(effect.faction, flow.site("`out`"), FACTIONS),
    kinds.End: EffectChecker.end,
}


def faults_in_ruling(world: World, setting: Setting, effects: Effects, has_me: bool) -> list[str]:
    """Of the umpire's `apply`."""
    checker = EffectChecker(world.rules, setting, [piece.id for piece in world.pieces])
    try:
        checker.effects(effects, Flow({"me": ME} if has_me else {}))
    except TooLarge:
        return ["this is too much to check at once; split it into several orders"]
    return [text for _, text in checker.faults]
