"""Makes an order's class from its rule."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, ClassVar, TypeVar, cast

import msgspec

from campaigner.core.costs import possible
from campaigner.core.data import Json
from campaigner.core.dice import DiceNeeded
from campaigner.core.forms import Field, Form
from campaigner.core.game import AnyGame
from campaigner.core.ledger import Cost
from campaigner.core.orders import ANY_PHASE, Order
from campaigner.core.problems import Problem
from campaigner.core.questions import Ask
from campaigner.core.time import days_after, say_time
from campaigner.core.view import Arrow, Marker
from campaigner.core.words import capitalised, slug
from campaigner.rulebook import limits
from campaigner.rulebook.asking import Asking, candidates_after, is_required, problem_of, type_of
from campaigner.rulebook.changes import Changes
from campaigner.rulebook.effects import Effects, If, Later
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import blanks
from campaigner.rulebook.model import ANY, OrderRule
from campaigner.rulebook.parts import Asked, Formula, Wording
from campaigner.rulebook.performing import attempt, fire
from campaigner.rulebook.rules import Rules, spaced, titled
from campaigner.rulebook.run import Run
from campaigner.rulebook.tray import me_in
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Unseen, as_list
from campaigner.rulebook.waiting import LONGEST_WAIT
from campaigner.rulebook.world import World, attribute_for, world_of
from campaigner.rulesets.kit.dry_run import DryRunOrder

K = TypeVar("K", bound=Order)


class RulebookOrder(DryRunOrder):
    written: ClassVar[OrderRule]
    asking: ClassVar[Asking]
    says: ClassVar[Wording]

    @classmethod
    def opening_scope(cls, world: World, by: str) -> Scope:
        return Scope({"me": world.things.factions.get(by, NOBODY)})

    def given(self) -> dict[str, Json]:
        return {asked.name: getattr(self, attribute_for(asked.name)) for asked in self.written.ask}

    def scope(self, world: World, by: str) -> Scope:
        return self.asking.fill(world, self.given(), self.opening_scope(world, by))

    def worded(self, game: AnyGame, by: str) -> str | None:
        world = world_of(game)
        try:
            return capitalised(world.words(self.says, self.scope(world, by)))
        except (Mistake, Unseen):
            return None

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return [] if world_of(game).is_out(by) else [cls.form()]

    @classmethod
    def wants_dry_run(cls, game: AnyGame, by: str) -> bool:
        return (
            game.previewing
            and any(held.by == by for held in game.position.held)
            and not cls.asking.rules.house
        )

    def check(self, game: AnyGame, by: str) -> list[Problem]:
        world = world_of(game)
        if world.is_out(by):
            return [Problem("order", "you are out of the campaign")]
        scope = self.opening_scope(world, by)
        problems = self.asking.problems(world, self.given(), scope)
        if problems:
            return problems
        try:
            list(self._costs(world, by, scope))  # so that a mistake in them is told here
            return list(limits.over_limit(world, self.written, by, scope, ()))
        except (Mistake, Unseen) as error:
            return [problem_of(error)]

    def dry_check(self, game: AnyGame, by: str, problems: list[Problem]) -> list[Problem]:
        """The waiting orders count towards its limit, though it is among them itself once it is held."""
        if self.written.limit and game.position.held and possible(problems):
            world = world_of(game)
            with suppress(Mistake, Unseen):
                tallies = waiting_tallies(world, by)
                over = limits.over_limit(world, self.written, by, self.scope(world, by), tallies)
                problems = list(over) or problems
        return super().dry_check(game, by, problems)

    def cost(self, game: AnyGame, by: str) -> list[Cost]:
        world = world_of(game)
        try:
            return list(self._costs(world, by, self.scope(world, by))) if self.written.cost else []
        except (Mistake, Unseen):
            return []

    def _costs(self, world: World, by: str, scope: Scope) -> Iterator[Cost]:
        """None is charged by the engine. The effect pays them, so that a mistake undoes that too."""
        me = world.things.factions[by]
        for each in self.written.cost:
            name = world.rules.purse_for(each.name)
            counter = world.counters_of(me).get(name)
            funds = Changes(world).spare(me, counter) if counter else world.funds(me, name)
            amount = max(0, world.whole(each.value, scope))
            unit = "" if name == "treasury" else name
            yield Cost(amount, self.heading, unit=unit, funds=funds, charged=False)

    def outlook(self, game: AnyGame, by: str) -> Iterator[str]:
        world = world_of(game)
        with suppress(Mistake, Unseen):
            days = self._days(world, self.scope(world, by))
            if days:
                yield f"It will be finished on {say_time(days_after(game.now, days))}."

    def _days(self, world: World, scope: Scope) -> int:
        takes = self.written.takes
        return max(0, min(world.whole(takes, Scope(scope.names)), LONGEST_WAIT)) if takes else 0

    def marks(self, game: AnyGame, by: str) -> Iterator[Arrow | Marker]:
        """A path is drawn as arrows, and any other place gets a flag."""
        world = world_of(game)
        scope = self.scope(world, by)
        for asked in self.written.ask:
            values = as_list(scope.names.get(asked.name, NOBODY))
            places = [each.id for each in values if isinstance(each, Thing) and each.kind == "place"]
            if asked.kind == "path":
                steps = zip([self.asking.start(world, asked, scope), *places], places, strict=False)
                yield from (Arrow(here, there, self.heading, by) for here, there in steps if here)
            else:
                yield from (Marker("flag", place, self.heading, by, kind=self.heading) for place in places)

    def effect(self, game: AnyGame, by: str) -> None:
        scope = self.scope(world_of(game), by)
        names = dict(scope.names)
        scope.reason = self.heading
        what = f"the order `{self.written.name}`"
        if attempt(game, what, partial(self._carry_out, by, scope), me_in(scope)):
            fire(game, f"{self.written.name}-given", names)

    def dry_effect(self, game: AnyGame, by: str) -> None:
        with suppress(DiceNeeded):
            self.effect(game, by)

    def _carry_out(self, by: str, scope: Scope, run: Run) -> bool:
        world = run.world
        rule = self.written
        me = world.things.factions[by]
        tally = limits.tally_of(world, rule, scope)
        if tally:
            limits.count_one(world, by, tally)
        days = self._days(world, scope)
        for cost in list(self._costs(world, by, Scope(scope.names))):
            run.transfer(me, NOBODY, cost.unit or "treasury", int(cost.amount), cost.reason)
        run.do(_in_time(rule, days), scope)
        return True


def _in_time(rule: OrderRule, days: int) -> Effects:
    """The work of a faction that has gone out by then comes to nothing."""
    if not days:
        return rule.do
    finished = If(Formula("not me.out"), rule.do, line=rule.line)
    return (Later((finished,), days=Formula(str(days)), line=rule.line),)


def waiting_tallies(world: World, by: str) -> list[str | None]:
    own = (world.game.ruleset.read_order(held.order) for held in world.game.position.held if held.by == by)
    return [
        limits.tally_of(world, order.written, order.scope(world, by))
        for order in own
        if isinstance(order, RulebookOrder)
    ]


def heading_of(rule: OrderRule) -> str:
    return rule.title or titled(rule.name)


def order_class(rules: Rules, rule: OrderRule) -> type[Order]:
    asking = Asking(rules, rule.ask, rule.needs)
    says = rule.says or _usual_sentence(rule)
    timed = rule.phase and ANY not in rule.phase
    namespace = {
        "__doc__": " ".join(rule.about.split()) or f"{heading_of(rule)}.",
        "written": rule,
        "asking": asking,
        "says": says,
        "heading": heading_of(rule),
        "rule": heading_of(rule),
        "sentence": _without_formulas(says, rule),
        "phases": rule.phase if timed else ANY_PHASE,
        "held": False,  # its phase decides
        "needs_secrets": False,  # it stops at any secret that it cannot see
    }
    fields = [_field(asking, rule, asked) for asked in rule.ask]
    return order_subclass(RulebookOrder, rule.name, fields, namespace)


def order_subclass(base: type[K], tag: str, fields: Sequence[Any], namespace: dict[str, Any]) -> type[K]:
    made = msgspec.defstruct(titled(tag), fields, bases=(base,), tag=tag, kw_only=True, namespace=namespace)
    return cast(type[K], made)


def _field(asking: Asking, rule: OrderRule, asked: Asked) -> Any:
    def find(game: AnyGame, by: str, earlier: dict[str, Json]) -> Field:
        world = world_of(game)
        return asking.field(world, asked, asking.fill(world, earlier, RulebookOrder.opening_scope(world, by)))

    nth = rule.ask.index(asked)
    ask = Ask(
        among=candidates_after([each.name for each in rule.ask[:nth]], find),
        independent=not _bears_on(asking.rules, rule, asked, rule.ask[nth + 1 :]),
        none=f"There is no {spaced(asked.name)} to choose just now.",
    )
    kind = type_of(asked)
    if is_required(asked):
        return attribute_for(asked.name), Annotated[kind, ask]
    if asked.kind == "yes-no":
        return attribute_for(asked.name), Annotated[kind, ask], False
    return attribute_for(asked.name), Annotated[kind | None, ask], None


def _bears_on(rules: Rules, rule: OrderRule, asked: Asked, later: Sequence[Asked]) -> bool:
    """Whether the answer to one field can change what the later ones may be."""
    if any(each.kind == "path" for each in later):
        return True
    parts = [*rule.needs, *rule.cost, *later, *filter(None, [rule.limit])]
    uses = [rules.names_used([part]) | {getattr(part, "name", "")} for part in parts]
    return any(asked.name in names and each.name in names for names in uses for each in later)


def _usual_sentence(rule: OrderRule) -> Wording:
    fields = ", ".join(f"{spaced(asked.name)}: {{{asked.name}}}" for asked in rule.ask)
    return Wording(f"{{me}} will {spaced(rule.name)}{f' ({fields})' if fields else ''}.", line=rule.line)


def _without_formulas(says: Wording, rule: OrderRule) -> str:
    """For where there is no game to work them out in, as on a desk whose engine has not loaded."""
    slots = {asked.name: f"{{{asked.name}}}" for asked in rule.ask} | {"me": "{by}"}
    words = str.maketrans("[]{}", "()()")
    parts = enumerate(blanks(says.text))
    return "".join(slots.get(slug(part), "…") if nth % 2 else part.translate(words) for nth, part in parts)
