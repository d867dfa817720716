"""Checks each section of a rulebook."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise, product

from campaigner.core.common import COMMON_ORDERS
from campaigner.core.orders import order_name
from campaigner.core.ruleset import UMPIRE_ORDERS
from campaigner.core.scalars import Unreadable, quoted
from campaigner.core.words import listed, slug, suggest
from campaigner.rulebook import effects as kinds
from campaigner.rulebook import model
from campaigner.rulebook.attributes import ATTRIBUTES, NAMES
from campaigner.rulebook.checking.effects import FACTIONS, EffectChecker, Flow
from campaigner.rulebook.checking.formulas import TooLarge, home_of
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
from campaigner.rulebook.formulas import ranking
from campaigner.rulebook.limits import PERIODS
from campaigner.rulebook.occasions import OCCASIONS, OPEN_END, occasion, spans
from campaigner.rulebook.parts import Formula, Part, Wording
from campaigner.rulebook.rules import Rules
from campaigner.rulebook.views import SIGNS

EVERY_GAMES_ORDERS = (
    *map(order_name, (*COMMON_ORDERS, *UMPIRE_ORDERS)),
    "done", "clear", "withdraw", "report", "confirm", "dispute", "decide", "refight", "forfeit",
    "answer", "apply", "grant",
)  # fmt: skip
OPTIONS = ("fog", "deadline", "phase-days", "battles", "battle-days", "confirm-days", "answer-days")
_OF_WHOLE_GAMES = ("words", "globals", "pieces", "teams", "phases", "rounds", "days", "battles")
_OF_REPORTS = (
    "province",
    "battle",
    "fought-by",
    "result",
    "winner",
    "reason",
    "loser",
    "attacker",
    "defender",
    "place",
)
_NO_ROUNDS = "a game with no phases has no rounds"


def faults_in(rules: Rules, setting: Setting) -> list[tuple[int, str]]:
    checker = BookChecker(rules, setting)
    try:
        checker.everything()
    except TooLarge:
        checker.fault(
            1, "its procedures, tables and formulas call each other too often to be checked; simplify them"
        )
    return list(checker.faults)


class BookChecker(EffectChecker):
    @property
    def phases(self) -> list[str]:
        return list(self.rules.phases or self.setting.phases)

    def everything(self) -> None:
        rules = self.rules
        self._outline()
        self._definitions()
        for holder, counters in rules.counters.items():
            for counter in counters.values():
                self._counter_rule(holder.partition("/")[0], counter)
        self._pieces_and_teams()
        for phase in rules.book.phases:
            self._phase(phase)
        for order in rules.book.orders:
            self._order(order)
        for table in rules.book.tables:
            self._table(table)
        after_battles = [trigger for trigger in rules.book.triggers if slug(trigger.on) == "battle"]
        for trigger in (trigger for trigger in rules.book.triggers if trigger not in after_battles):
            self._trigger(trigger)
        self._battles(after_battles)
        self._victory()
        self._restrictions()
        self._the_unused()

    def _outline(self) -> None:
        book = self.rules.book
        if self.rules.house:
            for name in (name for name in _OF_WHOLE_GAMES if getattr(book, name)):
                line = next((part.line for part in kinds.parts_in(_as_parts(getattr(book, name)))), 1)
                self.fault(
                    line, f"house rules cannot have `{name}`, since the game has its own; leave it out"
                )
            return
        if not book.title:
            self.fault(1, "`title` is missing; add a line `title:` with the game's name")
        if book.restrict:
            self.fault(
                book.restrict[0].line, "`restrict` is for house rules; put these in the order's own `needs`"
            )
        if book.rounds and not book.phases:
            self.fault(book.rounds.line, f"{_NO_ROUNDS}; add `phases`, or give its length in `days`")
        self.check(book.rounds, Site({}, "`rounds`"), NUMBER)

    def _definitions(self) -> None:
        for number in self.rules.book.numbers:
            self.is_free(number.name, number.line, (*NAMES, *OPTIONS, *self.setting.options))
            if abs(number.value) > 10**9:
                self.fault(number.line, f"`{number.name}` is too large; keep it within a billion")
        for each in self.rules.book.formulas:
            self.is_free(each.name, each.line, (*NAMES, *self.rules.numbers))
            found = len(self.faults)
            self.check(each.value, Site({}, "", True, Secrecy.RIVALS, open=True))
            if len(self.faults) > found:
                self.broken.add(each.name)

    def _counter_rule(self, kind: str, counter: model.Counter) -> None:
        line = counter.line
        treasury = (
            ()
            if counter.money and self.rules.money[0] == counter.name and not self.rules.house
            else ("treasury",)
        )
        facts = self.setting.facts.get(kind, ()) if self.rules.house else ()
        taken = (*ATTRIBUTES[kind], "name", "counters", "marks", "of", "to", "from", *treasury, *facts)
        self.is_free(counter.name, line, taken)
        for text in self._contradictions(kind, counter):
            self.fault(line, f"`{counter.name}` {text}")
        if counter.sign:
            self._sign(counter.sign, line)
        if counter.is_:
            self.worked_out(kind, counter)
        site = replace(
            home_of(kind, "a counter's `start`, `least` or `most`"), secrets=Secrecy(counter.secret)
        )
        self.check(counter.start, site, of_counter(counter), word=counter.holds is not None)
        self.check(counter.least, site, NUMBER)
        self.check(counter.most, site, NUMBER)
        trait = self.setting.facts.get(kind, {}).get(counter.name)
        if trait and trait.kind == "text" and not (counter.holds or counter.is_ or self.rules.house):
            self.fault(line, f"the map gives `{counter.name}` as a word, not a number; add `holds: word`")

    def _contradictions(self, kind: str, counter: model.Counter) -> Iterable[str]:
        kept = counter.start or counter.least or counter.most or counter.resets or counter.money
        least, most = (_constant(bound) for bound in (counter.least, counter.most))
        moneys = [self.rules.counters["faction"][name] for name in self.rules.money]
        tests = {
            "has `is`, so it has no start, bounds, reset or ledger; leave those out": counter.is_ and kept,
            "cannot be money, since only factions have ledgers; leave `money` out": counter.money
            and kind != "faction",
            "cannot both be money and hold things; leave one out": counter.money and counter.holds,
            "is money, which cannot go below 0; keep debts in another counter": counter.money
            and (least or 0) < 0,
            "has a `least` above its `most`; swap them": least is not None
            and most is not None
            and least > most,
            f"cannot reset, since {_NO_ROUNDS}; use a trigger on `every week`": counter.resets
            and not self.phases,
            "is not a mark, so it has no `sign` or `captured`; leave them out": kind != "place"
            and (counter.sign or counter.captured == "lost"),
            "and the treasury share a ledger, so both are secret or neither is; make them alike": (
                counter in moneys and counter.secret != moneys[0].secret
            ),
        }
        return (text for text, holds in tests.items() if holds)

    def _sign(self, sign: str, line: int) -> None:
        if sign not in (*SIGNS, "none"):
            self.fault(
                line,
                f"the map has no sign `{sign}`; {suggest(sign, SIGNS)} Or leave `sign` out, for its initial",
            )

    def _pieces_and_teams(self) -> None:
        for kind in self.rules.book.pieces:
            self.is_free(kind.name, kind.line)
            self._sign(kind.sign or "none", kind.line)
        for province in self.setting.board.provinces if self.setting.board and not self.rules.house else ():
            placed = province.traits.get("pieces") or []
            for name in placed if isinstance(placed, list) else [placed]:
                if slug(str(name)) not in self.rules.pieces or not province.owner:
                    cure = f"add it under `pieces`, and give {province.name} an owner"
                    self.fault(1, f"the map puts {quoted(str(name))} in {province.name}; {cure}")
        seen = set()
        for team in self.rules.book.teams:
            for name in team.factions:
                faction = self.things.named["faction"].get(name) if self.things else name
                if faction is None:
                    known = self.things.factions if self.things else ()
                    self.fault(
                        team.line, f"`{name}` is not a faction of this campaign; {suggest(name, known)}"
                    )
                elif faction in seen:
                    self.fault(team.line, f"`{name}` is in a team already; keep it in one")
                seen.add(faction)

    def _phase(self, phase: model.Phase) -> None:
        self.is_free(phase.name, phase.line, (*OCCASIONS, "opening", "closing", model.ANY))
        if re.search(r"-(opening|results|turn-\d+|given)$", phase.name):
            self.fault(
                phase.line, f"`{phase.name}` ends as the game's own names for a phase's parts do; rename it"
            )
        given = [
            name
            for name in ("first", "who", "silence", "days", "each_turn", "secret")
            if getattr(phase, name)
        ]
        if given and not phase.orders:
            self.fault(
                phase.line,
                f"`{given[0].replace('_', '-')}` is for a phase that takes orders; add `orders:` to it",
            )
        elif phase.each_turn and phase.orders != "in-turn":
            self.fault(
                phase.line, "`each-turn` is for a phase with `orders: in-turn`; use a trigger with `each`"
            )
        if phase.first and ranking(phase.first.text)[0] is None:
            self.fault(
                phase.first.line,
                "`first` must say which way round; write `lowest FORMULA` or `highest FORMULA`",
            )
        else:
            self._ranking(phase.first, "`first`")
        self.check(phase.who, Site({"me": ME}, "`who`"))
        self.check(phase.when, Site({}, "a phase's `when`"))
        self.effects(phase.each_turn, Flow({"me": ME}))
        self.effects(phase.silence, Flow({"me": ME}))
        if phase.orders and not any(
            {phase.name, model.ANY} & {*order.phase} for order in self.rules.orders.values()
        ):
            self.fault(
                phase.line,
                f"no order is given in `{phase.name}`; name it in an order's `phase`, or leave `orders` out",
            )

    def _ranking(
        self, formula: Formula | None, what: str, secrets: Secrecy = Secrecy.NONE, want: Type = NUMBER
    ) -> None:
        if formula:
            self.check(
                Formula(ranking(formula.text)[1], line=formula.line),
                Site({"me": ME}, what, secrets=secrets),
                want,
            )

    def _order(self, order: model.OrderRule) -> None:
        if order.name in (*EVERY_GAMES_ORDERS, *self.setting.orders):
            whose = "this game" if order.name in self.setting.orders else "every game"
            self.fault(order.line, f"{whose} has an order `{order.name}` already; give yours another name")
        self._timing(order)
        bare = Site({"me": ME}, "", secrets=Secrecy.OWN)
        site = self.fields(order.ask, bare)
        self.wording(order.says, replace(site, what="`says`"))
        self.needs(order.needs, site)
        for each in order.cost:
            counter = self.spendable("faction", each.name, each.line)
            secrets = Secrecy.OWN if counter and counter.secret else Secrecy.NONE
            self.check(each.value, replace(site, what="`cost`", secrets=secrets), NUMBER)
        self.check(order.takes, replace(site, what="`takes`", secrets=Secrecy.NONE), NUMBER)
        self.check(order.bots, replace(site, what="`bots`"), NUMBER)
        self._limit(order, site)
        self.effects(order.do, Flow(dict(site.names)))

    def _timing(self, order: model.OrderRule) -> None:
        phases = self.phases
        if self.rules.phases and not order.phase:
            self.fault(
                order.line,
                f"`{order.name}` is in no phase; add `phase:` with {listed([*phases, model.ANY], 'or')}",
            )
        for name in (name for name in order.phase if name != model.ANY):
            if name not in phases:
                cure = suggest(name, phases) if phases else "add `phases`, or leave `phase` out"
                self.fault(order.line, f"`{order.name}` names a phase `{name}`, and there is none; {cure}")
            elif name in self.rules.phases and not self.rules.phases[name].orders:
                cure = "give it `orders: at-once`, `together` or `in-turn`"
                self.fault(order.line, f"`{order.name}` is given in `{name}`, which takes no orders; {cure}")

    def _limit(self, order: model.OrderRule, site: Site) -> None:
        limit = order.limit
        if limit is None:
            return
        self.check(limit.most, replace(site, what="`limit`"), NUMBER)
        known = [*PERIODS, *(asked.name for asked in order.ask if asked.kind != "text")]
        if limit.per not in known:
            self.fault(limit.line, f"a limit cannot be per `{limit.per}`; {suggest(limit.per, known)}")
        elif limit.per in ("round", "phase") and not self.phases:
            self.fault(
                limit.line, f"{_NO_ROUNDS}; write `limit: {{most: 1, per: week}}`, or per day, month or game"
            )

    def _table(self, table: model.DiceTable) -> None:
        if bool(table.deck) == bool(table.dice or table.rows) or bool(table.dice) != bool(table.rows):
            self.fault(
                table.line,
                f"`{table.name}` needs either `dice` with `rows`, or a `deck`; give one of the two",
            )
            return
        ranges = sorted((span, row.line) for row in table.rows for span in spans(row.label))
        unread = [
            row for row in table.rows if not spans(row.label) or any(a > b for a, b in spans(row.label))
        ]
        for row in unread:
            self.fault(
                row.line, f"{quoted(row.label)} is not a roll; write one such as 7, 2-4 or 11+, lowest first"
            )
        if table.dice and not unread:
            self._coverage(table, table.dice, ranges)

    def _coverage(
        self, table: model.DiceTable, dice: Formula, ranges: list[tuple[tuple[int, int], int]]
    ) -> None:
        for ((_, most), line), ((least, _), other) in pairwise(ranges):
            if least <= most:
                first, second = sorted((line, other))
                self.fault(second, f"a roll of {least} is also in the row on line {first}; keep it in one")
        finite = [end for span, _ in ranges for end in span if abs(end) != OPEN_END]
        possible = _results(dice.text)
        wanted = possible if "d66" in dice.text.lower() else {*possible, *range(min(finite), max(finite) + 1)}
        missing = sorted(n for n in wanted if not any(least <= n <= most for (least, most), _ in ranges))
        if missing:
            rolls = listed(map(str, missing[:6]), "or") + (" and more" if missing[6:] else "")
            self.fault(
                table.line, f"`{table.name}` has no row for {rolls}; add one, with [] if nothing happens"
            )

    def _trigger(self, trigger: model.Trigger, in_battle: Names | None = None) -> None:
        names = in_battle or self._names_on(trigger)
        effects = trigger.do
        if trigger.if_:
            effects = (kinds.If(trigger.if_, effects, line=trigger.line),)
        if trigger.each:
            effects = (kinds.Each(trigger.each, effects, line=trigger.line),)
        self.effects(effects, Flow(dict(names or {}), open=names is None))

    def _names_on(self, trigger: model.Trigger) -> Names | None:
        """None if it is on nothing that happens."""
        known = self._occasions()
        try:
            name = occasion(trigger.on)
        except Unreadable as error:
            self.fault(trigger.line, str(error))
            return None
        if name in known or re.fullmatch(r"\d{4}-\d\d-\d\d", name):
            return known.get(name, {})
        if name in OCCASIONS:
            self.fault(
                trigger.line, f"nothing in this game sets off `{name}`; {_NEEDED.get(name, 'choose another')}"
            )
        else:
            cure = suggest(name, known).replace("-", " ")
            self.fault(
                trigger.line, f"{quoted(trigger.on)} is not something that a trigger can be on; {cure}"
            )
        return None

    def _occasions(self) -> dict[str, Names]:
        rules = self.rules
        known: dict[str, Names] = {name: {} for name in ("start", "end", "every-week", "every-month")}
        known["capture"] = {"place": PLACE, "winner": FACTION, "loser": FACTION}
        if self.phases:
            known |= {name: {} for phase in self.phases for name in ("round", phase, f"end-of-{phase}")}
        if any(phase.orders == "in-turn" for phase in rules.book.phases):
            known["turn"] = {"me": ME}
        if rules.pieces:
            known["meeting"] = {"place": PLACE, "sides": FACTIONS, "arrived": Type("piece", many=True)}
        own = {
            name: {asked.name: of_field(asked) for asked in order.ask} for name, order in rules.orders.items()
        }
        return known | {
            f"{name}-given": fields | {"me": ME} for name, fields in {**self.setting.orders, **own}.items()
        }

    def _battles(self, triggers: list[model.Trigger]) -> None:
        battles = self.rules.battles
        if not self.rules.has_battles:
            for trigger in triggers:
                self._trigger(trigger)
            return
        withs = {each.name: ANY for fight in self.rules.fights for each in fight.with_} | self.withs
        names = withs | {"attacker": FACTION, "defender": FACTION, "place": PLACE, "helpers": FACTIONS}
        card = Site(names | {"side": FACTION}, "a battle's `card`")
        for line in battles.card:
            if "{" in line.value.text:
                self.wording(Wording(line.value.text, line=line.line), card)
            else:
                self.check(line.value, card, word=line.value.text[:1].isupper() or " " in line.value.text)
        self.check(battles.strength, replace(card, what="`strength`"), NUMBER)
        reported = self.fields(battles.report, Site(names, "a report"), _OF_REPORTS).names
        sided = {asked.name for asked in battles.report if asked.each_side}
        names = {
            f".{name}" if name in sided else name: replace(found, own=False)
            for name, found in reported.items()
        }
        names |= {
            "winner": FACTION,
            "loser": FACTION,
            "result": Type("text", among=frozenset(self.rules.results)),
        }
        self._results(names)
        for trigger in triggers:
            self._trigger(trigger, names)

    def _results(self, names: Names) -> None:
        battles = self.rules.battles
        for result in battles.results:
            self.is_free(result.name, result.line, ("refight",))
            self.needs(result.needs, Site(names, ""))
            self.check(result.weight, Site(names, "`weight`"), NUMBER)
            self.effects(result.do, Flow(dict(names)))
        if all(result.is_drawn for result in battles.results):
            self.fault(battles.line, "no result has a winner; add one under `results`, such as `victory`")
        if battles.unplayed == "draw" and not any(result.is_drawn for result in battles.results):
            self.fault(battles.line, "`unplayed: draw` needs a drawn result; add one, with `drawn: yes`")

    def _victory(self) -> None:
        victory = self.rules.victory
        own = [victory.score, victory.when, *victory.ties, *victory.awards]
        if self.rules.house and any(own):
            self.fault(victory.line, "house rules can only add to the game's score; use `bonus` alone")
        elif victory.bonus and not self.rules.house:
            self.fault(victory.bonus.line, "`bonus` is for house rules; make it part of `score`")
        self.score(victory.score or victory.bonus)
        # The end lays every secret open, so whatever only decides it may use them.
        self.check(victory.when, Site({"me": ME}, "victory's `when`", secrets=Secrecy.RIVALS))
        for tie in victory.ties:
            self._ranking(tie, "`ties`", Secrecy.RIVALS)
        for award in victory.awards:
            by_measure = ranking(award.value.text)[0] or "me" in self.rules.names_used([award.value])
            self._ranking(award.value, "an award", Secrecy.RIVALS, NUMBER if by_measure else FACTIONS)

    def _restrictions(self) -> None:
        for each in self.rules.book.restrict if self.rules.house else ():
            if each.order in self.setting.orders:
                self.needs(
                    each.needs, Site(self.setting.orders[each.order] | {"me": ME}, "", secrets=Secrecy.OWN)
                )
            else:
                self.fault(
                    each.line,
                    f"this game has no order `{each.order}`; {suggest(each.order, self.setting.orders)}",
                )

    def _the_unused(self) -> None:
        """The umpire may still call them with `apply`, with any names."""
        for table in self.rules.book.tables:
            if ("table", table.name) not in self.called:
                self.roll(kinds.Roll(table.name, line=table.line), Flow({}, open=True))
        for procedure in self.rules.book.procedures:
            if ("procedure", procedure.name) not in self.called:
                self.use(kinds.Use(procedure.name, line=procedure.line), Flow({}, open=True))


_NEEDED = {
    "round": "add `phases`, or use `every week`",
    "turn": "give a phase `orders: in-turn`, or use `round`",
    "meeting": "add `pieces`, and an order that moves them",
    "battle": "draw one up with the effect `battle`",
}


def _as_parts(section: object) -> list[Part]:
    return [part for part in (section if isinstance(section, tuple) else [section]) if isinstance(part, Part)]


def _constant(formula: Formula | None) -> int | None:
    return int(formula.text) if formula and re.fullmatch(r"-?\d{1,12}", formula.text) else None


def _results(dice: str) -> set[int]:
    """What plain dice, such as `2d6 + 1`, can come to. Of any other formula, nothing is known."""
    found = re.fullmatch(r"(\d{0,2})d(\d{1,3})([+-]\d{1,3})?", dice.lower().replace(" ", ""))
    if found is None:
        return set()
    count = int(found[1] or 1)
    plus = int(found[3] or 0)
    if found[2] == "66":
        return {10 * tens + units + plus for tens, units in product(range(1, 7), repeat=2)}
    return set(range(count + plus, count * int(found[2]) + plus + 1))
