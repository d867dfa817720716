"""Checks effects, and tables and procedures with the names of whatever calls them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from campaigner.core.scalars import quoted
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.checking.changes import check_change, check_payment, in_the_open
from campaigner.rulebook.checking.fields import check_fields, check_name, check_needs
from campaigner.rulebook.checking.findings import TooLarge
from campaigner.rulebook.checking.formulas import FormulaChecker
from campaigner.rulebook.checking.types import (
    ANY,
    FACTION,
    FACTIONS,
    LIST,
    ME,
    NUMBER,
    PLACE,
    Flow,
    Names,
    Secrecy,
    Setting,
    Site,
    Type,
)
from campaigner.rulebook.effects import Effects
from campaigner.rulebook.formulas import DIE
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.reader.layout import Layout
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.run import DEEPEST
from campaigner.rulebook.spelling import hint
from campaigner.rulebook.world import World

_OF_BATTLES = ("attacker", "defender", "winner", "loser", "place", "side", "result")
_PUBLIC = (
    kinds.Raise, kinds.Remove, kinds.Move, kinds.Fight, kinds.Question, kinds.Later,
    kinds.Say, kinds.Out, kinds.End,
)  # fmt: skip
_WHOLE_GAMES_ONLY = (kinds.Raise, kinds.Remove, kinds.Move, kinds.Fight, kinds.Out, kinds.End)


class EffectChecker(FormulaChecker):
    def __init__(self, rules: Rules, setting: Setting, layout: Layout, pieces: Iterable[str] = ()) -> None:
        super().__init__(rules, setting, layout, pieces)
        self.called: set[tuple[str, str]] = set()
        self.withs: Names = {}
        """What battles are drawn up with."""
        self._calling: list[tuple[str, str]] = []
        self._nesting = 0

    def effects(self, effects: Effects, flow: Flow) -> None:
        self.findings.step(1 + len(flow.names) // 16)
        self._nesting += 1
        for effect in effects:
            self._effect(effect, flow)
        self._nesting -= 1

    def _effect(self, effect: kinds.Effect, flow: Flow) -> None:
        self.findings.step()
        if self._nesting > DEEPEST:
            text = f"over {DEEPEST} effects, tables and procedures stand inside each other here; use fewer"
            self.fault(effect.line, text, "too deep")
        elif self.rules.house and isinstance(effect, _WHOLE_GAMES_ONLY):
            self.fault(effect.line, f"house rules cannot use `{effect.tag}`; leave it to `umpire:`")
        else:
            if isinstance(effect, _PUBLIC):
                in_the_open(self, f"the `{effect.tag}`", flow)
            _CHECKS[type(effect)](self, effect, flow)

    def without_rounds(self, line: int, cure: str) -> None:
        if not self.layout.has_lost(self.rules.book, "phases"):
            self.fault(line, f"a game with no phases has no rounds; {cure}")

    # Pieces and battles

    def raise_piece(self, effect: kinds.Raise, flow: Flow) -> None:
        site = flow.site("`raise`")
        if not self.rules.pieces:
            self.fault(effect.line, "there is no kind of piece to raise; add one under `pieces`", "pieces")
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
            check_name(self, each.name, each.line, _OF_BATTLES, "every battle")
            found = self.check_value(each.value, site)
            plain = Type(found.kind, found.many)
            self.withs[each.name] = plain if self.withs.get(each.name, plain) == plain else ANY

    # Tables and procedures

    def roll(self, effect: kinds.Roll, flow: Flow) -> None:
        table = self.rules.tables.get(effect.table)
        if table is None:
            self._no_such(effect, "table", effect.table)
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
        else:
            self._no_such(effect, "procedure", effect.procedure)

    def _no_such(self, effect: kinds.Effect, kind: str, name: str) -> None:
        if name in self.rules.tables:
            cure = f"it is a table, so write `roll: {name}`"
        elif name in self.rules.procedures:
            cure = f"it is a procedure, so write `use: {name}`"
        elif DIE.match(name):
            cure = "to roll dice alone, name the result: `let: {result: 2d6}`"
        else:
            known = self.rules.tables if kind == "table" else self.rules.procedures
            cure = hint(name, known, f"add it under `{kind}s`")
        self.fault(effect.line, f"there is no {kind} `{name}`; {cure}", name)

    def call(self, what: tuple[str, str], bodies: Sequence[Effects], flow: Flow) -> None:
        """One that calls itself is gone through twice, since the second time may be in secret."""
        self.called.add(what)
        if self._calling.count(what) < 2:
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
        if not (effect.then or effect.else_ or self.layout.has_lost(effect, "then", "else_")):
            self.fault(effect.line, "`if` has no `then`; add one, lined up under the `if`")
        test = self.check(effect.test, flow.secretly())
        self._branches([effect.then, effect.else_], flow.under(test, effect.test.line))

    def each(self, effect: kinds.Each, flow: Flow) -> None:
        loop = effect.loop
        if loop.name != "me":
            check_name(self, loop.name, loop.line)
        items = self.check(loop.among, flow.secretly(), LIST)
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

    def pair(self, effect: kinds.Pair, flow: Flow) -> None:
        """Each pair has names of its own, so none is handed to the next, or to the effects after."""
        item = replace(self.check(effect.among, flow.site("`pair`"), LIST).item, own=False)
        both = replace(flow, names=flow.names | {"one": item, "other": item})
        self.check(effect.avoid, both.site("`pair`"))
        self.effects(effect.do, both)
        self.effects(effect.bye, replace(flow, names=flow.names | {"one": item}))

    def _again_and_again(self, effects: Effects, until: Formula | None, flow: Flow) -> None:
        """Until no more names turn secret, since one turn can hand a secret to the next."""
        while True:
            before = _secrets_of(flow)
            self._branches([effects], flow)
            if until:
                flow = flow.under(self.check(until, flow.secretly()), until.line)
            if _secrets_of(flow) == before:
                return

    def let(self, effect: kinds.Let, flow: Flow) -> None:
        for each in effect.values:
            if each.name != "me":
                check_name(self, each.name, each.line)
            found = self.check_value(each.value, flow.secretly())
            was_secret = flow.names.get(each.name, ANY).secrecy
            secrecy = Secrecy.RIVALS if flow.hushed else max(found.secrecy, was_secret)
            flow.names[each.name] = replace(found, literal=None, own=False, secrecy=secrecy)

    # Telling and asking

    def question(self, effect: kinds.Question, flow: Flow) -> None:
        foreseen = all(each.name in self.rules.answer_names for each in effect.ask)
        if not (self.rules.has_questions and foreseen):
            self.fault(
                effect.line, "no question in the rulebook asks for this; write `ask: TYPE`, or add it there"
            )
        self.check(effect.to, flow.site("`question`"), FACTIONS)
        # Only the secrets of whoever is asked may show in what they are asked.
        names = {name: _as_seen_by_another(found) for name, found in flow.names.items()}
        names |= {"answerer": ME} | ({} if "me" in names else {"me": ME})
        if effect.to.text in names:
            names[effect.to.text] = replace(names[effect.to.text], own=not names[effect.to.text].many)
        flow = replace(flow, open=flow.open or self.layout.has_lost(effect, "ask"))
        site = Site(names, "the question", secrets=Secrecy.OWN, open=flow.open)
        self.wording(effect.says, replace(site, dice=True))
        self.effects(effect.otherwise, replace(flow, names=dict(names)))
        site = check_fields(self, effect.ask, site, ("question",))
        check_needs(self, effect.needs, site)
        self.effects(effect.do, replace(flow, names=dict(site.names)))

    def later(self, effect: kinds.Later, flow: Flow) -> None:
        if bool(effect.days) == bool(effect.rounds) and not self.layout.has_lost(effect, "days", "rounds"):
            self.fault(effect.line, "`later` takes either `days` or `rounds`; give one of them")
        elif effect.rounds and not self.phases:
            self.without_rounds(effect.rounds.line, "use `days`")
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


def _secrets_of(flow: Flow) -> tuple[int, set[str]]:
    return flow.hushed, {name for name, found in flow.names.items() if found.secrecy}


def _either(one: Type, other: Type) -> Type:
    alike = (one.kind, one.many) == (other.kind, other.many)
    return replace(Type(one.kind, one.many) if alike else ANY, secrecy=max(one.secrecy, other.secrecy))


def _as_seen_by_another(found: Type) -> Type:
    return replace(found, own=False, secrecy=Secrecy.RIVALS if found.secrecy else Secrecy.NONE)


_CHECKS: dict[type[kinds.Effect], Callable[[EffectChecker, Any, Flow], object]] = {
    kinds.Add: check_change,
    kinds.Set: check_change,
    kinds.Take: check_change,
    kinds.Pay: check_payment,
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
    kinds.Pair: EffectChecker.pair,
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
    checker = EffectChecker(world.rules, setting, Layout(), [piece.id for piece in world.pieces])
    try:
        checker.effects(effects, Flow({"me": ME} if has_me else {}))
    except TooLarge:
        return ["this is too much to check at once; split it into several orders"]
    return [text for _, text in checker.findings.faults()]
