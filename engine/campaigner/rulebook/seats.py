"""A faction joins a rulebook's game, or retires from it."""

from collections.abc import Iterator

from msgspec.structs import replace

from campaigner.core.game import AnyGame
from campaigner.core.problems import Problem
from campaigner.core.seats.admitting import AdmitNewcomer
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.performing import attempt, fire_one
from campaigner.rulebook.run import Run
from campaigner.rulebook.starting import OPENING, begin_where
from campaigner.rulebook.values import Thing
from campaigner.rulebook.world import World, world_of


class Admit(AdmitNewcomer, tag="admit"):
    """Brings in a new faction, with the counters and pieces that a faction opens with."""

    needs_secrets = False

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        yield from super().check(game, by)
        world = world_of(game)
        for card in world.battles:
            if card.province in self.provinces:
                yield Problem(
                    "provinces", f"a battle is open {card.at(game)}; settle it, or choose elsewhere"
                )
        for faction in world.factions:
            for place in sorted(_homes_of(world, faction) & set(self.provinces)):
                yield Problem(
                    "provinces", f"{faction.name} cannot do without {game.where(place)}; choose another"
                )
            held = {place for place, owner in game.state.owners.items() if owner == faction.id}
            if held and held <= set(self.provinces):
                yield Problem("provinces", f"that is all that {faction.name} has; `retire` it first")

    def settle_in(self, game: AnyGame, faction: str) -> None:
        attempt(game, "the umpire's `admit`", lambda run: self._take_land(run, faction))
        give_opening(game, faction)

    def dry_effect(self, game: AnyGame, by: str) -> None:
        """So that the orders after it can name it, where its opening hangs on dice or secrets."""
        faction = self.put_on_board(game)
        game.state.owners.update(dict.fromkeys(self.provinces, faction))

    def _take_land(self, run: Run, faction: str) -> None:
        """As at the opening, and so with no `capture` triggers."""
        things = run.world.things
        newcomer = things.factions[faction]
        for place in self.provinces:
            run.changes.give(things.places[place], newcomer)
        for kind in _opening_pieces(run.world) if self.provinces else ():
            run.changes.raise_piece(kind, newcomer, things.places[self.provinces[0]])


def _homes_of(world: World, faction: Thing) -> set[str]:
    """Places of its own that a public counter of its own names, as for a capital."""
    counters = [
        each for each in world.rules.book.counters if each.holds == "place" and not (each.secret or each.is_)
    ]
    named = (world.thing("place", world.count(faction, counter)).id for counter in counters)
    return {place for place in named if world.owner_of(place) == faction}


def give_opening(game: AnyGame, faction: str) -> None:
    """Its counters and its pieces', and its share of each `start` trigger that goes through the factions."""
    world = world_of(game)
    newcomer = world.things.factions[faction]

    def is_new(holder: Thing, counter: Counter) -> bool:
        return holder.kind != "place" and world.keeper(holder) == newcomer

    attempt(game, "the umpire's `admit`", lambda run: begin_where(run.changes, is_new, OPENING))
    for trigger in world.rules.triggers.get("start", ()) if world.kept.calendar else ():
        if trigger.each and trigger.each.among.text.strip() == "factions":
            fire_one(game, replace(trigger, each=None), {trigger.each.name: newcomer})


def _opening_pieces(world: World) -> list[str]:
    """The kinds that the faction with the fewest began with."""
    seats = world.game.board.seats
    forces: dict[str, list[str]] = {}
    for province in world.game.board.provinces:
        if province.owner in seats:
            place = world.things.places[province.id]
            forces.setdefault(province.owner, []).extend(world.things.opening_pieces(place))
    return [kind for kind in min(forces.values(), key=len, default=[]) if kind in world.rules.pieces]


def retire(game: AnyGame, faction: str, to: str | None) -> bool:
    """As the effect `out`, but that its places may have an heir."""

    def leave(run: Run) -> None:
        things = run.world.things
        for place, owner in list(game.state.owners.items()):
            if to and owner == faction:
                run.changes.give(things.places[place], things.factions[to])
        run.do((kinds.Out(Formula("me")),), Scope({"me": things.factions[faction]}, "Retirement"))

    attempt(game, "the umpire's `retire`", leave)
    return True
