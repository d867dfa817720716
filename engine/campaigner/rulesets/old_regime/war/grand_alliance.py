"""The army of Marlborough and Eugene, which marches before everyone [7.1.1]."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import field

from campaigner.contract import (
    Arrow,
    Ask,
    Caution,
    Choice,
    Field,
    Name,
    Problem,
    ProvinceId,
    about,
    also,
    listed,
    pick,
    places,
)
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.leaders import EUGENE, MARLBOROUGH
from campaigner.rulesets.old_regime.politics.alliances import combined
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.timing import OperationsOrder
from campaigner.rulesets.old_regime.war import odds
from campaigner.rulesets.old_regime.war.marches import (
    Ground,
    Route,
    advance,
    hastened,
    pace,
    roads,
    tell_march,
)
from campaigner.rulesets.old_regime.war.ways import Stack

WILLING = ("austria", "denmark", "england", "holland", "norway")
GERMAN = ("baden", "bavaria", "hesse", "palatinate", "prussia", "saxony", "wuerttemberg")
PRINCES = ("baden-louis", "prussia-frederick", "saxony-augustus", "bavaria-max-emmanuel")


def _may_join(game: Campaign, corps: Force) -> bool:
    prince = any(leaders.station(game, id) == corps.at for id in PRINCES)
    together = corps.power == "england" or combined(game, corps.power, "england")
    willing = corps.nation in WILLING or (corps.nation in GERMAN and prince)
    return together and willing and corps.id in hastened(game)


def _droppable(game: Campaign, by: str) -> list[str]:
    """Either England or a corps' owner may drop it [7.1.1.2]."""
    able = [corps for corps in forces.named(game, hastened(game)) if _may_join(game, corps)]
    return [corps.id for corps in able if by in ("england", corps.power)]


def _bring_leaders(game: Campaign, army: Sequence[Force]) -> None:
    """The two captains stay with the army, and so does a prince while it has German corps [7.1.1.2]."""
    with_it = leaders.with_forces(game, army)
    unled = any(corps.nation in GERMAN for corps in army) and set(PRINCES).isdisjoint(with_it)
    princes = [id for id in PRINCES if unled and leaders.station(game, id) == army[0].at]
    for id in (MARLBOROUGH, EUGENE, *princes[:1]):
        if id not in with_it:
            own = (corps for corps in army if corps.power == leaders.serves(game, id))
            game.state.leaders[id] = next(own, army[0]).id


def _with_marlborough(game: Campaign, by: str) -> list[Choice]:
    """The slowest come first, since the form's path is the first's."""
    own = [corps for corps in forces.named(game, hastened(game)) if corps.power == by]
    return forces.options(game, sorted(own, key=lambda corps: pace(game, [corps])))


def _stops(game: Campaign, by: str, forces_: list[str]) -> list[Field]:
    stack = forces.named(game, forces_)
    stops = places(game.board, Ground(game, stack, realm.front(game, "england")).reach() if stack else ())
    return [
        pick(f"drop.{id}", f"Leave the {forces.label(game, id)} in", stops, optional=True)
        for id in _droppable(game, by)
    ]


class GrandAlliance(OperationsOrder, tag="grand-alliance"):
    """Puts corps in the army of Marlborough and Eugene, which marches first, where England orders."""

    forces: Annotated[
        Stack,
        also("corps"),
        Ask("Corps", _with_marlborough, none="No corps of yours stands with Marlborough."),
    ]
    path: Annotated[
        Route,
        about("England only"),
        Ask(
            among=lambda game, by, forces_: roads(game, by, forces_) if by == "england" else None,
            required=True,
            none="No district is open to the army.",
        ),
    ] = ()
    drop: Annotated[
        dict[Name, ProvinceId], about("Corps to leave behind, and where"), Ask(among=_stops, tried=False)
    ] = field(default_factory=dict)

    sentence = (
        "{by} will put {forces} in the Grand Alliance army[, to march by way of {path}][, dropping {drop}]."
    )
    heading = "Join the Grand Alliance army"
    rule = "Marching"
    first_counts = True

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        problems = forces.not_a_stack(game, by, self.forces, "forces", "corps")
        if problems:
            yield from problems
            return
        stack = forces.named(game, self.forces)
        if not combined(game, "austria", "england"):
            yield Problem("order", "Austria and England have not combined their movement this turn")
        elif barred := next((corps for corps in stack if not _may_join(game, corps)), None):
            name = forces.label(game, barred.id)
            text = f"the {name} may not join; it must stand with Marlborough, and be of a willing nation"
            yield Problem("forces", text)
        elif (by == "england") != bool(self.path):
            yield Problem("path", "England, and England alone, gives the army's path")
        elif by == "england":
            yield from self._march(game, stack)
        own = _droppable(game, by)
        strays = self.drop.keys() - set(own)
        # Once operations have begun, a corps that has gone meanwhile holds nothing up.
        if strays and not game.state.agenda:
            yield Problem("drop", f"you cannot drop {listed(sorted(strays))}; name {listed(own, 'or')}")

    def _march(self, game: Campaign, stack: Sequence[Force]) -> Iterator[Problem]:
        ground = Ground(game, stack)
        yield from ground.problems(self.path)
        for district in sorted(set(self.drop.values()) - {ground.start, *ground.route(self.path)}):
            yield Caution("drop", f"the army does not pass {game.where(district)}, and drops nothing there")
        army = forces.named(game, game.state.grand_army)
        whole = leaders.station(game, EUGENE) == ground.start and any(c.power == "austria" for c in army)
        if game.state.agenda and not whole:
            yield Problem("forces", "the army needs Eugene, and a corps put in by Austria")

    def effect(self, game: Campaign, by: str) -> None:
        enrolled = game.state.grand_army
        enrolled |= {corps.id: self.drop.get(corps.id, "") for corps in forces.named(game, self.forces)}
        if by != "england":
            return
        army = sorted(forces.named(game, enrolled), key=lambda corps: corps.power != by)
        ground = Ground(game, army)
        entered = list[str]()
        for district in ground.route(self.path):
            going = [c for c in army if c.at not in (enrolled[c.id], self.drop.get(c.id))]
            if not going or ground.engaged:
                break
            _bring_leaders(game, going)
            if not advance(game, going, district, ground):
                break
            army = going
            entered.append(district)
        tell_march(game, army, ground.start, entered)

    def marks(self, game: Campaign, by: str) -> list[Arrow]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.forces)
        return Ground(then, stack).arrows(self.path, by) if stack else []

    def subject(self, game: Campaign, by: str) -> str | None:
        return f"the march of {forces.called(game, self.forces)} with the army" if self.path else None

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        stack = forces.named(then, self.forces)
        if stack and self.path:
            yield "The army marches only if Eugene is with it and Austria puts in a corps."
            yield from odds.on_land(then, stack, Ground(then, stack).route(self.path))
