"""Carries out effects and triggers. An order or a trigger that goes wrong is undone whole."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from campaigner.core.game import AnyGame
from campaigner.core.position import Position
from campaigner.core.words import capitalised, listed, slug
from campaigner.rulebook import effects as kinds
from campaigner.rulebook import victory, waiting
from campaigner.rulebook.cards import draw_up
from campaigner.rulebook.changes import Changes, naming
from campaigner.rulebook.effects import Effects
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.formulas import mentions, target
from campaigner.rulebook.model import DiceTable, Row, Trigger
from campaigner.rulebook.moves import march
from campaigner.rulebook.occasions import spans
from campaigner.rulebook.parts import Assignment, Formula, Loop
from campaigner.rulebook.rules import formulas_in, titled
from campaigner.rulebook.values import (
    GAME,
    NOBODY,
    Mistake,
    Thing,
    Value,
    as_list,
    as_number,
    as_whole,
    flattened,
)
from campaigner.rulebook.world import World, world_of
from campaigner.rulesets.kit.battles import call_off
from campaigner.rulesets.kit.dice import mask_the_dice

T = TypeVar("T")
DEEPEST = 40
"""Of effects, procedures and triggers inside each other."""
EFFECT_STEPS = 5
_DICE = ("rolled", "table_rolls", "draws", "drawn")


def attempt(game: AnyGame, what: str, action: Callable[["Run"], T]) -> T | None:
    """Gives what the action does, or None if it met a mistake, which goes to the umpire's tray."""
    world = world_of(game)
    before = game.position.copy()
    told = len(game.events)
    paid = len(game.ledger)
    run = Run(world)
    world.allow()
    world.in_effects = True
    try:
        result = action(run)
        run.changes.flush()
        return result
    except Mistake as mistake:
        _restore(game.position, before)
        del game.events[told:]
        del game.ledger[paid:]
        world.forget()
        waiting.report_mistake(world, mistake, what)
        return None
    finally:
        world.in_effects = False


def _restore(position: Position, before: Position) -> None:
    """In place, since the turn's own code is holding on to the position and the turn. Dice stay spent."""
    for name in position.__struct_fields__:
        if name not in ("state", *_DICE):
            setattr(position, name, getattr(before, name))
    for name in position.state.__struct_fields__:
        if name != "turn":
            setattr(position.state, name, getattr(before.state, name))


def carry_out(game: AnyGame, effects: Effects, scope: Scope) -> None:
    if effects:
        attempt(game, f"“{scope.reason}”", lambda run: run.do(effects, scope))


def fire(game: AnyGame, occasion: str, names: Mapping[str, Value] | None = None) -> None:
    """Each trigger stands or falls by itself."""
    for trigger in world_of(game).rules.triggers.get(occasion, ()):
        if not game.position.finished:
            attempt(game, f"the trigger on {trigger.on}", lambda run, t=trigger: run.trigger(t, names or {}))  # type: ignore[misc]


class Run:
    """One order's or trigger's effects, with all that they set off."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.game = world.game
        self.rules = world.rules
        self.changes = Changes(world)
        self._depth = 0

    def do(self, effects: Effects, scope: Scope) -> None:
        self._depth += 1
        self.world.spend(1)
        for effect in effects:
            if self.game.position.finished:
                break
            try:
                self.world.spend(EFFECT_STEPS)
                if self._depth > DEEPEST:
                    raise Mistake("its procedures, tables or triggers set each other off without end")
                _HANDLERS[type(effect)](self, effect, scope)
            except Mistake as mistake:
                mistake.line = mistake.line or effect.line
                raise
        self._depth -= 1

    def fire(self, occasion: str, names: Mapping[str, Value]) -> None:
        for trigger in self.rules.triggers.get(occasion, ()):
            self.trigger(trigger, names)

    def trigger(self, trigger: Trigger, names: Mapping[str, Value]) -> None:
        effects = trigger.do
        if trigger.if_:
            effects = (kinds.If(trigger.if_, effects, line=trigger.line),)
        if trigger.each:
            effects = (kinds.Each(trigger.each, effects, line=trigger.line),)
        self.do(effects, Scope(dict(names), trigger.about or capitalised(trigger.on)))

    # Secrets

    def is_secret(self, formula: Formula, scope: Scope) -> bool:
        used = mentions(formula.text, revealed=False)
        return not (used.isdisjoint(self.rules.secrets) and used.isdisjoint(scope.secret))

    def value(self, formula: Formula, scope: Scope, word: bool = False, secret: bool = False) -> Value:
        """Its rolls are secret if it, or what it is for, is."""
        used = mentions(formula.text)
        hushed = secret or not (
            used.isdisjoint(self.rules.resting_on_secrets) and used.isdisjoint(scope.secret)
        )
        return self.world.value(formula, replace(scope, hushed=True) if hushed else scope, word)

    def thing(self, kind: str, formula: Formula, scope: Scope) -> Thing:
        return self.world.thing(kind, self.value(formula, scope))

    def things(self, kind: str, formula: Formula, scope: Scope) -> list[Thing]:
        found = (self.world.thing(kind, item) for item in as_list(self.value(formula, scope)))
        return list(filter(None, found))

    def under(self, formula: Formula | None, scope: Scope) -> Scope:
        """The scope for effects that hang on a formula."""
        if scope.hushed or not (formula and self.is_secret(formula, scope)):
            return scope
        if not self.game.secrets_hidden:
            mask_the_dice(self.game)
        return replace(scope, hushed=True)

    # Counters

    def change(self, effect: kinds.Change, scope: Scope) -> None:
        for assignment in effect.changes:
            path, name = target(assignment.what.text)
            whose = Formula(path, line=assignment.line) if path else effect.of
            bare = GAME if name in self.rules.counters["game"] else scope.names.get("me", NOBODY)
            holders = as_list(self.value(whose, scope)) if whose else [bare]
            for holder in holders:
                self.world.spend(EFFECT_STEPS)
                self._change_one(effect, assignment, self._holder(holder), name, scope)

    def _holder(self, value: Value) -> Thing:
        if isinstance(value, str):
            value = self.world.lookup(slug(value[:200])) or NOBODY
        if not isinstance(value, Thing) and value != 0:
            raise Mistake("it changes something that has no counters")
        return value if isinstance(value, Thing) else NOBODY

    def _change_one(
        self, effect: kinds.Change, assignment: Assignment, holder: Thing, name: str, scope: Scope
    ) -> None:
        if not holder or (holder.kind == "piece" and not self.world.piece(holder.id)):
            return
        counter = self.world.counters_of(holder).get(self.rules.purse_for(name))
        if counter is None:
            self._change_other(effect, holder, name, self.value(assignment.value, scope), scope)
            return
        value = self.value(assignment.value, scope, counter.holds is not None, counter.secret)
        if not isinstance(effect, kinds.Set):
            value = self._combined(effect, self.world.count(holder, counter), value)
        self.changes.put(holder, counter, value, scope.reason)

    def _combined(self, effect: kinds.Change, old: Value, value: Value) -> Value:
        if isinstance(effect, kinds.Take):
            return self.world.minus(old, value)
        return flattened([old, value]) if isinstance(old, list) else as_number(old) + as_number(value)

    def _change_other(
        self, effect: kinds.Change, holder: Thing, name: str, value: Value, scope: Scope
    ) -> None:
        world = self.world
        piece = world.piece(holder.id) if holder.kind == "piece" else None
        if (holder.kind, name) == ("place", "owner"):
            self.capture(holder, world.thing("faction", value))
        elif piece and name == "place":
            self.changes.place_piece(piece, world.thing("place", value), piece.place)
        elif piece and name == "owner" and (owner := world.thing("faction", value)):
            self.changes.tell("news", f"{piece.name} went over to {owner.name}.", **naming(owner))
            piece.owner = owner.id
        elif isinstance(effect, kinds.Set):
            world.adjust(holder, name, as_whole(value) - as_whole(world.fact(holder, name)), scope.reason)
        else:
            world.adjust(
                holder, name, as_whole(value) * (-1 if isinstance(effect, kinds.Take) else 1), scope.reason
            )

    def capture(self, place: Thing, winner: Thing) -> None:
        loser = self.world.owner_of(place.id)
        if winner != loser:
            self.changes.give(place, winner)
            if self.world.kept.calendar:
                self.fire("capture", {"place": place, "winner": winner, "loser": loser})

    def pay(self, effect: kinds.Pay, scope: Scope) -> None:
        payer, payee = (self._holder(self.value(party, scope)) for party in (effect.from_, effect.to))
        for each in effect.amounts if payer or payee else ():
            amount = as_whole(self.value(each.value, scope, secret=each.name in self.rules.secrets))
            self.transfer(payer, payee, each.name, amount, scope.reason)

    def transfer(self, payer: Thing, payee: Thing, name: str, amount: int, reason: str) -> None:
        counter = self.world.counters_of(payer or payee).get(self.rules.purse_for(name))
        if payer and payee and self.world.counters_of(payer) is not self.world.counters_of(payee):
            raise Mistake("it pays between two things that do not have the same counters")
        if counter is None:
            self.world.transfer(payer, payee, name, amount, reason)
        else:
            self.changes.pay(payer, payee, counter, amount, reason)

    # Pieces

    def raise_piece(self, effect: kinds.Raise, scope: Scope) -> None:
        kind = slug(str(self.value(effect.kind, scope, word=True))[:200])
        owner = self.thing("faction", effect.for_, scope)
        place = self.thing("place", effect.at, scope) if effect.at else NOBODY
        scope.names["raised"] = self.changes.raise_piece(kind, owner, place)
        self.changes.tell_of_raising(kind, owner, place)

    def remove(self, effect: kinds.Remove, scope: Scope) -> None:
        for thing in self.things("piece", effect.piece, scope):
            if piece := self.world.piece(thing.id):
                self.changes.remove_piece(piece)

    def move(self, effect: kinds.Move, scope: Scope) -> None:
        path = tuple(place.id for place in self.things("place", effect.along, scope))
        paths = {piece.id: path for piece in self.things("piece", effect.piece, scope)}
        if self.game.state.moves is None:
            self.march(paths)
        else:
            self.game.state.moves |= paths

    def march(self, paths: Mapping[str, tuple[str, ...]]) -> None:
        for meeting in march(self.changes, paths):
            self.fire("meeting", meeting)

    # Tables

    def roll(self, effect: kinds.Roll, scope: Scope) -> None:
        table = self.rules.tables.get(effect.table)
        if table is None:
            raise Mistake("its table is no longer in the rulebook")
        inner = self.under(effect.plus, self.under(table.dice, scope))
        me = scope.names.get("me")
        who = me if isinstance(me, Thing) and me.kind == "faction" else NOBODY
        rolling = replace(inner, reason=titled(table.name) + (f", for {who.name}" if who else ""))
        row, result = self._draw(table, rolling) if table.deck else self._throw(table, effect.plus, rolling)
        text = f"{rolling.reason}: {result}."
        self.changes.tell("table", text, [who.id] if inner.hushed else None, **naming(who))
        self.do(row.do, replace(inner, reason=titled(table.name)))

    def _draw(self, table: DiceTable, scope: Scope) -> tuple[Row, str]:
        drawn = self.world.kept.drawn.get(table.name, ())
        if all(card.label in drawn for card in table.deck):
            drawn = ()
        left = [card for card in table.deck if card.label not in drawn]
        # Even the last card is rolled for, so that a preview, which may not know the deck, stops here.
        card = left[self.world.roll(len(left), scope) - 1]
        self.world.kept.drawn[table.name] = (*drawn, card.label)
        return card, f"the card was {card.label}"

    def _throw(self, table: DiceTable, plus: Formula | None, scope: Scope) -> tuple[Row, str]:
        thrown = self.world.whole(table.dice, scope) if table.dice else 0
        total = thrown + (self.world.whole(plus, scope) if plus else 0)
        starts = sorted((least, nth) for nth, row in enumerate(table.rows) for least, _ in spans(row.label))
        _, nth = max((start for start in starts if start[0] <= total), default=starts[0])
        return table.rows[nth], f"the roll was {thrown}" + (
            f", which made {total}" if total != thrown else ""
        )

    # Choosing and repeating

    def branch(self, effect: kinds.If, scope: Scope) -> None:
        inner = self.under(effect.test, scope)
        self.do(effect.then if self.value(effect.test, scope) else effect.else_, inner)

    def each(self, effect: kinds.Each, scope: Scope) -> None:
        loop: Loop = effect.loop
        inner = self.under(loop.among, scope)
        hidden = scope.names.get(loop.name)
        for item in list(as_list(self.value(loop.among, scope))):
            scope.names[loop.name] = item
            self.do(effect.do, inner)
        scope.names.pop(loop.name, None)
        if hidden is not None:
            scope.names[loop.name] = hidden

    def repeat(self, effect: kinds.Repeat, scope: Scope) -> None:
        inner = self.under(effect.until, self.under(effect.times, scope))
        for _ in range(as_whole(self.value(effect.times, scope))):
            self.do(effect.do, inner)
            if self.game.position.finished or (effect.until and self.value(effect.until, inner)):
                break

    def let(self, effect: kinds.Let, scope: Scope) -> None:
        for each in effect.values:
            if scope.hushed or self.is_secret(each.value, scope):
                scope.secret.add(each.name)
            scope.names[each.name] = self.value(each.value, scope, word=True)

    def use(self, effect: kinds.Use, scope: Scope) -> None:
        if effect.procedure not in self.rules.procedures:
            raise Mistake("its procedure is no longer in the rulebook")
        self.do(self.rules.procedures[effect.procedure].do, scope)

    # Telling and asking

    def say(self, effect: kinds.Say, scope: Scope) -> None:
        text = self.world.words(effect.text, scope)
        prose = waiting.quoted_in(effect.text, scope)
        self.changes.tell("news", text, prose=prose, **naming(*self._named(effect, scope)))

    def _named(self, effect: kinds.Effect, scope: Scope) -> list[Thing]:
        used = sorted(set().union(*map(mentions, formulas_in([effect]))) - scope.secret)
        return [thing for name in used if isinstance(thing := scope.names.get(name), Thing)]

    def tell(self, effect: kinds.Tell, scope: Scope) -> None:
        text = self.world.words(effect.text, replace(scope, hushed=True))
        prose = waiting.quoted_in(effect.text, scope)
        for to in self.things("faction", effect.to, scope):
            self.changes.tell("told", text, [to.id], prose=prose, notify=(to.id,), **naming(to))

    def question(self, effect: kinds.Question, scope: Scope) -> None:
        """Of several, each is asked. Where nobody could answer, it is as if they had been silent."""
        for to in self.things("faction", effect.to, scope) or [NOBODY]:
            inner = replace(scope, names={"me": to, **scope.names, "answerer": to})
            if to in self.world.factions and not self.game.protected(to.id):
                waiting.put_question(self.changes, effect, to, inner)
            else:
                self.do(effect.otherwise, inner)

    # Leaving and ending

    def out(self, effect: kinds.Out, scope: Scope) -> None:
        world = self.world
        for faction in self.things("faction", effect.faction, scope):
            if faction in world.factions:
                self._eliminate(faction)
        left = victory.contenders(world)
        if self.game.state.out and not any(world.are_rivals(left[0].id, other.id) for other in left):
            self.end(left, "since no rival was left" if left else "")

    def _eliminate(self, faction: Thing) -> None:
        world = self.world
        self.game.state.out.append(faction.id)
        self.changes.tell(
            "out", f"{faction.name} went out of the campaign.", headline=True, **naming(faction)
        )
        for card in [card for card in world.battles if faction.id in card.sides]:
            self.changes.tell("result", f"The battle {card.at(self.game)} was called off.", battle=card.id)
            call_off(self.game, card)
        for asked in [asked for asked in world.kept.questions if asked.to == faction.id]:
            waiting.drop_question(world, asked)
        for piece in [piece for piece in world.pieces if piece.owner == faction.id]:
            self.changes.remove_piece(piece)
        for place in list(world.places_of(faction)):
            self.capture(world.thing("place", place), NOBODY)

    def end(self, winners: Sequence[Thing] | None = None, why: str = "") -> None:
        """With no `winners`, the scores decide, once the `end` triggers have fired."""
        world = self.world
        if not self.game.state.ending:
            self.game.state.ending = True
            self.fire("end", {})
        if self.game.position.finished:
            return
        for award in self.rules.victory.awards:
            earners = victory.earned(world, award)
            self.game.state.awards[award.label] = tuple(faction.id for faction in earners)
            if earners:
                text = f"{award.label} went to {listed(faction.name for faction in earners)}."
                self.changes.tell("award", text, **naming(*earners))
        self.changes.flush()
        best = victory.leaders(world, victory.contenders(world)) if winners is None else winners
        self.game.finish(victory.with_allies(world, best), why)

    def end_with(self, effect: kinds.End, scope: Scope) -> None:
        named = as_list(self.value(effect.winners, scope))
        members = (self.world.dot(each, "factions") if _is_team(each) else each for each in named)
        self.end([self.world.thing("faction", each) for each in flattened(members)])


def _is_team(value: Value) -> bool:
    return isinstance(value, Thing) and value.kind == "team"


def end_as_it_stands(game: AnyGame, winners: Sequence[Thing] | None = None, why: str = "") -> None:
    """A mistake in the ending must not keep a game from its end."""
    attempt(game, "the ending", lambda run: run.end(winners, why))
    if not game.position.finished:
        game.state.ending = True
        attempt(game, "the ending", lambda run: run.end(winners, why))
    if not game.position.finished:
        game.finish((), "since the result could not be worked out")


_HANDLERS: dict[type[kinds.Effect], Callable[[Run, Any, Scope], None]] = {
    kinds.Add: Run.change,
    kinds.Set: Run.change,
    kinds.Take: Run.change,
    kinds.Pay: Run.pay,
    kinds.Raise: Run.raise_piece,
    kinds.Remove: Run.remove,
    kinds.Move: Run.move,
    kinds.Fight: lambda run, effect, scope: draw_up(run.changes, effect, scope),
    kinds.Roll: Run.roll,
    kinds.If: Run.branch,
    kinds.Each: Run.each,
    kinds.Repeat: Run.repeat,
    kinds.Let: Run.let,
    kinds.Use: Run.use,
    kinds.Question: Run.question,
    kinds.Later: lambda run, effect, scope: waiting.put_off(run.world, effect, scope),
    kinds.Say: Run.say,
    kinds.Tell: Run.tell,
    kinds.Job: lambda run, effect, scope: waiting.add_job(run.changes, effect.text, scope),
    kinds.Out: Run.out,
    kinds.End: Run.end_with,
}
