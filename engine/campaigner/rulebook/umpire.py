"""The umpire's orders in a rulebook's game: any effects at all, a change of owner, and of counters."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from campaigner.core import umpire
from campaigner.core.data import Json
from campaigner.core.dice import DiceNeeded
from campaigner.core.fields import Change, Designation, FactionId, about
from campaigner.core.forms import Field, Form, factions, pick
from campaigner.core.game import AnyGame
from campaigner.core.nodes import Items, Node, Pairs, Scalar, from_data
from campaigner.core.orders import Order
from campaigner.core.problems import BadInput, Doubt, Problem
from campaigner.core.words import a, listed
from campaigner.rulebook.checking.effects import faults_in_ruling
from campaigner.rulebook.checking.types import Setting
from campaigner.rulebook.effects import Effects, Roll
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import DiceTable
from campaigner.rulebook.orders import order_subclass
from campaigner.rulebook.performing import attempt
from campaigner.rulebook.reader import Reader
from campaigner.rulebook.rules import Rules, spaced
from campaigner.rulebook.run import Run
from campaigner.rulebook.state import OpenJob
from campaigner.rulebook.umpire_forms import for_a_job, plain_effects, table_field
from campaigner.rulebook.values import NOBODY, Thing, as_whole
from campaigner.rulebook.world import World, attribute_for, world_of

REASON = "The umpire's ruling"
AsInRulebook = Annotated[
    Json, Meta(description="Effects, as in the rulebook", extra_json_schema={"x-in-order": True})
]


class Apply(umpire.UmpireOrder, tag="apply"):
    """Carries out any effects that a rulebook could have, or closes a job in the tray."""

    do: AsInRulebook = None
    job: Annotated[Designation | None, about("The job that this sees to")] = None
    faction: Annotated[FactionId | None, about("Who `me` is, if not the job's faction")] = None

    heading = "Apply effects"
    sentence = "The umpire will apply a ruling[ for {faction}][, and close the job {job}]."
    needs_secrets = False

    def _read(self) -> tuple[Effects, list[str]]:
        reader = Reader()
        try:
            effects = reader.effects(_rejoined(from_data(self.do, "", 0))) if self.do else ()
        except BadInput as error:
            return (), [fault.text for fault in error.faults]
        return effects, [text for _, text in reader.faults]

    def setting(self, game: AnyGame) -> Setting:
        return Setting.on(game.board)

    def _job(self, world: World) -> OpenJob | None:
        return next((job for job in world.kept.jobs if job.id == self.job), None)

    def _me(self, world: World) -> Thing:
        job = self._job(world)
        return world.things.factions.get(self.faction or (job and job.faction) or "", NOBODY)

    def worded(self, game: AnyGame, by: str) -> str | None:
        from campaigner.rulebook.prose.effects import told  # slow to import, and players never need it

        world = world_of(game)
        effects, faults = self._read()
        if faults or faults_in_ruling(world, self.setting(game), effects, has_me=True):
            return None
        me = self._me(world) if self.faction or not game.foggy else NOBODY
        deeds = [f"rule that {told(game, effects, me.name if me else '')}"] if effects else []
        closing = [f"close the job {self.job}"] if self.job else []
        said = f"The umpire will {' and '.join([*closing, *deeds])}"
        return said if said.endswith((".", ".”", "!”", "?”")) else f"{said}."

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        world = world_of(game)
        effects, faults = self._read()
        unseen = game.secrets_hidden and self.job is not None
        has_me = unseen or bool(self._me(world))
        faults = faults or faults_in_ruling(world, self.setting(game), effects, has_me)
        yield from (Problem("do", text) for text in faults)
        if not (self.do or self.job):
            yield Problem("do", "there is nothing to do; give `do` some effects, or name a `job`")
        elif self.job and not self._job(world) and unseen:
            yield Doubt("job", "no such job is in sight", hidden="the umpire's tray")
        elif self.job and not self._job(world):
            ids = [job.id for job in world.kept.jobs]
            advice = f"use {listed(ids[:9], 'or')}" if ids else "the tray is empty"
            yield Problem("job", f"there is no job {self.job}; {advice}")

    def effect(self, game: AnyGame, by: str) -> None:
        attempt(game, "the umpire's `apply`", self._carry_out)

    def dry_effect(self, game: AnyGame, by: str) -> None:
        with suppress(DiceNeeded):
            self.effect(game, by)

    def _carry_out(self, run: Run) -> None:
        job = self._job(run.world)
        me = self._me(run.world)
        if job:
            run.world.kept.jobs.remove(job)
            told_to = [job.faction or ""] if job.private else None
            notify = (job.faction,) if job.faction else ()
            run.changes.tell(
                "job-done", f"The umpire saw to this: {job.text}", told_to, factions=notify, notify=notify
            )
        run.do(self._read()[0], Scope({"me": me} if me else {}, REASON))

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        world = world_of(game)
        reason = Field("reason", "Reason", "prose", optional=True)
        tables = cls._tables_to_roll(world)
        for job in world.kept.jobs:
            rolls = [table_field(tables, optional=True)] if tables and job.faction else []
            asked = (replace(reason, label="What came of it"), *for_a_job(world, job), *rolls)
            whole = job.prose if job.prose and job.prose not in job.text else ""
            yield cls.form(job.text, {"job": job.id}, fields=asked, reply=True, hint=whole)
        if tables:
            whose = pick("faction", "For", factions(game.board, (each.id for each in world.factions)))
            yield cls.form("Roll on a table", fields=(table_field(tables, optional=False), whose, reason))
        for title, fields in plain_effects(world):
            if all(field.choices or field.optional or field.kind != "pick" for field in fields):
                named = (replace(field, name=f"do.{field.name}") for field in fields)
                yield cls.form(title, fields=(*named, reason))

    @classmethod
    def _tables_to_roll(cls, world: World) -> list[DiceTable]:
        """Those that need no name but `me`."""
        setting = cls().setting(world.game)
        tables = world.rules.tables.values()
        return [
            each for each in tables if not faults_in_ruling(world, setting, (Roll(each.name),), has_me=True)
        ]


def _rejoined(node: Node) -> Node:
    """The record keeps a mapping's keys in order by making it a list of mappings of one. This undoes that."""
    if isinstance(node, Scalar):
        return node
    if isinstance(node, Pairs):
        return Pairs(node.line, [(key, _rejoined(value)) for key, value in node.pairs])
    singles = [item.pairs[0] for item in node.items if isinstance(item, Pairs) and len(item.pairs) == 1]
    if len({key.text for key, _ in singles}) == len(node.items) > 1:
        return _rejoined(Pairs(node.line, singles))
    return Items(node.line, [_rejoined(item) for item in node.items])


class Grant(umpire.Grant, tag="grant"):
    """Changes a place's owner. The rulebook's `capture` triggers fire."""

    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        noun = world_of(game).rules.noun("place")
        return [cls.form(f"Grant {a(noun)}")] if game.board.provinces else []

    def effect(self, game: AnyGame, by: str) -> None:
        things = world_of(game).things
        winner = things.factions.get(self.to or "", NOBODY)
        attempt(game, "the umpire's `grant`", lambda run: run.capture(things.places[self.province], winner))


class Adjust(umpire.Adjust, tag="adjust"):
    """Adds to a faction's counters, within their bounds."""

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        yield from super().check(game, by)
        if self.treasury != int(self.treasury):
            yield Problem("treasury", "money comes in whole numbers here; round it")

    def effect(self, game: AnyGame, by: str) -> None:
        attempt(game, "the umpire's `adjust`", self._carry_out)

    def _carry_out(self, run: Run) -> None:
        world = run.world
        faction = world.things.factions[self.faction]
        for counter in world.rules.amounts:
            change = getattr(self, attribute_for(counter.name), 0)
            change += int(self.treasury) if world.rules.money[:1] == [counter.name] else 0
            if change:
                run.changes.put(faction, counter, as_whole(world.count(faction, counter)) + change, REASON)


def adjust_class(rules: Rules) -> type[Order]:
    names = [counter.name for counter in rules.amounts if counter.name not in Adjust.__struct_encode_fields__]
    changes = "".join(f"[, {spaced(name)} by {{{name}}}]" for name in names)
    namespace = {
        "__doc__": Adjust.__doc__,
        "sentence": f"{Adjust.sentence.removesuffix('.')}{changes}.",
        "asked": ("faction", *names, *(["treasury"] if "treasury" in rules.money else []), "reason"),
    }
    fields: list[Any] = [(attribute_for(name), Change, 0) for name in names]
    return order_subclass(Adjust, "adjust", fields, namespace)
