"""Fleets: sailing, carrying armies, and fighting at sea."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Annotated

from msgspec import Meta

from campaigner.contract import (
    Arrow,
    Ask,
    Board,
    Caution,
    Choice,
    Doubt,
    Field,
    Form,
    Json,
    Marker,
    Problem,
    ProperName,
    ProvinceId,
    Sea,
    SeaId,
    about,
    also,
    capitalised,
    listed,
    pick,
    places,
    suggest,
)
from campaigner.rulesets.italian_wars import forces, marches, naming, realm
from campaigner.rulesets.italian_wars.state import VENICE, Italy, Stance
from campaigner.rulesets.italian_wars.waiting import SeasonOrder, after_musters, waiting
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.battles import battle_id
from campaigner.rulesets.kit.movement import Mover, move_all
from campaigner.rulesets.kit.turns import upheld

SEAS_A_SEASON = 2
SIEGE_ENDINGS = {None: ".", True: "; the army will lay siege.", False: "; the army will lay no siege."}
UNREADY = {"beaten": "is refitting until spring", "away": "is away fighting the Ottomans"}


def fleet_name(id: str) -> str:
    return f"{naming.person(id)}'s fleet"


def _own(game: Italy, by: str) -> list[str]:
    return sorted(id for id, fleet in game.state.fleets.items() if fleet.owner == by)


def _waters(game: Italy, fleet: str, path: Sequence[str]) -> list[Sea]:
    """The seas of a voyage, from first to last."""
    return [
        game.board.sea[place] for place in (game.state.fleets[fleet].at, *path) if place in game.board.sea
    ]


def _armies_beside(game: Italy, by: str, sea: Sea) -> list[str]:
    return [id for id in marches.ready(game, by) if game.state.armies[id].at in sea.coasts]


def _courses(game: Italy, by: str, fleet: str) -> Field:
    reach = routes.reach(game.state.fleets[fleet].at, routes.by_sea(game.board), SEAS_A_SEASON)
    courses = [
        Choice(list(path), f"{'To' if path else 'Stay in'} the {game.where(sea)}")
        for sea, path in reach.items()
        if sea in game.board.sea
    ]
    return pick("path", "Course", courses)


def _cargoes(game: Italy, by: str, fleet: str, path: Sequence[str]) -> list[Choice] | None:
    near = _armies_beside(game, by, _waters(game, fleet, path)[0])
    armies = [Choice(id, capitalised(forces.army_name(game, id))) for id in near]
    return [*armies, Choice(None, "Nobody")] if armies else None


def _landings(game: Italy, by: str, fleet: str, path: Sequence[str], army: str | None) -> list[str]:
    coasts = _waters(game, fleet, path)[-1].coasts
    return sorted(region for region in coasts if army or game.state.owners[region] == by)


def _landfall(game: Italy, by: str, fleet: str, path: Sequence[str], army: str | None = None) -> Field:
    shores = places(game.board, _landings(game, by, fleet, path, army))
    if army:
        return pick("landing", "Land the army in", shores, optional=True)
    return Field("landing", "Put into port", "pick", True, "Leave it out to stay at sea.", shores)


class Sail(SeasonOrder, tag="sail"):
    """Moves a fleet up to two seas, to blockade a coast, carry an army or put into a port."""

    fleet: Annotated[ProperName, about("Its admiral"), Ask(among=_own)]
    path: Annotated[
        tuple[SeaId, ...], Meta(max_length=20), also("to", "route"), Ask(among=_courses, required=True)
    ] = ()
    army: Annotated[
        ProperName | None, about("An army on a coast of the first sea"), Ask("Carry", _cargoes, required=True)
    ] = None
    landing: Annotated[
        ProvinceId | None, about("Where the army lands; with no army, a port of yours"), Ask(among=_landfall)
    ] = None
    stance: Annotated[
        Stance | None, Ask(among=lambda game, by, army: marches.STANCE_CHOICES if army else None, tried=False)
    ] = None
    besiege: Annotated[
        marches.Besiege,
        Ask("On landing", lambda game, by, army: marches.SIEGE_CHOICES if army else None, tried=False),
    ] = None

    heading = "Sail a fleet"
    sentence = (
        "{by} will order its fleet ({fleet})[ to sail: {path}][; it will carry an army ({army})]"
        "[; it will make for {landing}]{besiege}"
    )
    phases = ("orders",)
    held = True
    rule = "Fleets"

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        return SIEGE_ENDINGS[value] if field == "besiege" else None

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        return [cls.form(f"Sail {fleet_name(id)}", {"fleet": id}) for id in _own(game, by)]

    def marks(self, game: Italy, by: str) -> Iterator[Arrow | Marker]:
        route = filter(None, (game.state.fleets[self.fleet].at, *self.path, self.landing))
        yield from (Arrow(a, b, "Sailing", by, by_sea=True) for a, b in pairwise(route) if a != b)
        if self.army and self.landing and self.besiege:
            yield Marker("siege", self.landing, "Laying siege", by)

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        game = after_musters(game, by)
        foes = {f.owner for f in game.state.fleets.values() if f.owner and f.status == "ready"}
        for foe in sorted(foes & realm.enemies(game, by)):
            lead = (by == VENICE) - (foe == VENICE)
            wins = sum(ours + lead > theirs for ours, theirs in product(range(6), repeat=2))
            yield f"Alone against one fleet of {game.who(foe)}, its chance of winning is {wins} in 36."
        army = marches.army_named(game, by, self.army) if self.army else None
        if army and army in game.state.armies and self.landing:
            yield from marches.prospects(game, by, army, self.landing, self.besiege)

    def conflicts(self, game: Italy, by: str) -> Iterator[Problem]:
        """A voyage overrides a march, and of two fleets the first by name takes the army."""
        if not self.army:
            return
        then = after_musters(game, by)
        army = marches.army_named(then, by, self.army)
        for other, aboard in marches.passengers(game, by).items():
            if aboard == army and other < self.fleet:
                yield Doubt("army", f"{fleet_name(other)} is to carry this army; change that order first")
            elif aboard == army and other != self.fleet:
                yield Caution("army", f"this takes the army from {fleet_name(other)}, which will sail empty")
        marching = [each.army for each in waiting(game, by, marches.March)]
        if army in (marches.army_named(then, by, each) for each in marching):
            yield Caution("army", "this army is carried in place of the march that you ordered")

    def subject(self, game: Italy, by: str) -> str:
        return f"the voyage of {fleet_name(self.fleet)}"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        own = _own(game, by)
        if self.fleet not in own:
            yield Problem("fleet", f"no fleet of yours is called {self.fleet}; {suggest(self.fleet, own)}")
            return
        fleet = game.state.fleets[self.fleet]
        if fleet.status != "ready":
            yield Problem("fleet", f"{fleet_name(self.fleet)} {UNREADY[fleet.status]}")
            return
        path = routes.leaving(fleet.at, self.path)
        board = game.board
        yield from routes.path_problems(board, fleet.at, path, routes.by_sea(board), SEAS_A_SEASON)
        waters = _waters(game, self.fleet, path)
        if waters:
            yield from self._shores(game, by, waters)
        else:
            seas = listed(map(game.where, routes.seas_off(board, fleet.at)), "or")
            yield Problem("path", f"the fleet is in port; give a path that starts with the {seas}")

    def _shores(self, game: Italy, by: str, waters: Sequence[Sea]) -> Iterator[Problem]:
        first = waters[0]
        last = waters[-1]
        shores = _landings(game, by, self.fleet, self.path, self.army)
        if (self.army or self.landing) and self.landing not in shores:
            what = "the army needs a coast" if self.army else "the fleet needs a port of yours"
            yield Problem("landing", f"{what} on the {last.name}; {suggest(self.landing or '', shores)}")
        elif self.army and self.landing:
            yield from marches.stance_problems(self.stance, moves=True)
            yield from marches.siege_cautions(game, by, self.landing, self.besiege)
        near = _armies_beside(game, by, first)
        if self.army and marches.army_named(game, by, self.army) not in near:
            text = f"{naming.person(self.army)} is not an army of yours on a coast of the {first.name}"
            yield Problem("army", f"{text}; {suggest(self.army, near)}")


def sail_all(game: Italy) -> dict[str, marches.Plan]:
    """Moves the fleets and fights at sea. Returns what the armies on board then do."""
    state = game.state
    orders = {order.fleet: order for _, order in upheld(game, Sail)}
    movers = [
        Mover(id, fleet.owner, fleet.at, routes.leaving(fleet.at, orders[id].path) if id in orders else ())
        for id, fleet in sorted(state.fleets.items())
        if fleet.owner and fleet.status == "ready"
    ]
    move_all(movers, lambda a, b: realm.hostile(game, a, b))
    for fleet in state.fleets.values():
        fleet.route = []
    for mover in (mover for mover in movers if mover.entered):
        fleet = state.fleets[mover.id]
        fleet.at = mover.at
        fleet.route = [mover.start, *mover.entered]
        text = f"{fleet_name(mover.id)} sailed into the {game.where(mover.at)}."
        game.announce("sail", text, factions=(mover.side,))
    for sea in sorted(game.board.sea):
        _fight_in(game, sea)
    plans: dict[str, marches.Plan] = {}
    for mover in (mover for mover in movers if mover.id in orders):
        # An army ordered aboard two fleets goes with the first.
        plans = _come_ashore(game, mover, orders[mover.id]) | plans
    return plans


def _come_ashore(game: Italy, mover: Mover, order: Sail) -> dict[str, marches.Plan]:
    fleet = game.state.fleets[mover.id]
    arrived = fleet.status == "ready" and not mover.cut_short
    if order.army is None:
        if arrived and order.landing:
            fleet.at = order.landing
            text = f"{fleet_name(mover.id)} put into {game.where(fleet.at)}."
            game.announce("sail", text, factions=(mover.side,), provinces=(fleet.at,))
        return {}
    army = marches.army_named(game, mover.side, order.army)
    if arrived and order.landing:
        return {army: marches.Plan([order.landing], order.stance or "engage", order.besiege, fleet.at)}
    text = f"{forces.army_name(game, army)} was carried back to {game.where(game.state.armies[army].at)}."
    game.announce("sail", text, factions=(mover.side,))
    return {army: marches.Plan()}


def _fight_in(game: Italy, sea: str) -> None:
    met: list[tuple[str, str]] = []
    while True:
        here = {id: (f.owner, f) for id, f in sorted(game.state.fleets.items()) if f.at == sea and f.owner}
        sailed = {owner for owner, fleet in here.values() if fleet.route}
        # Those who cannot be attacked fight only if they sailed in themselves.
        present = sorted(o for o, _ in here.values() if o in sailed or not realm.shielded(game, o))
        sides = realm.opposed(game, present, met)
        if sides is None:
            return
        met += [(a, b) for a in sides[0] for b in sides[1]]
        _sea_battle(game, sea, sides)


def _sea_battle(game: Italy, sea: str, sides: Sequence[list[str]]) -> None:
    names = [listed(map(game.who, side)) for side in sides]
    where = game.where(sea)
    fleets = [[f for f in game.state.fleets.values() if f.at == sea and f.owner in side] for side in sides]
    totals = []
    lines = []
    for name, own in zip(names, fleets, strict=True):
        die = game.roll(6, f"the fleets of {name} in the {where}")
        venetian = sum(fleet.owner == VENICE for fleet in own)
        totals.append(die + len(own) + venetian)
        skill = f" + {venetian} for Venetian seamanship" if venetian else ""
        lines.append((capitalised(name), f"rolled {die} + {len(own)} for fleets{skill} = {totals[-1]}"))
    text = f"The fleets of {names[0]} and {names[1]} fought to no result in the {where}."
    if totals[0] != totals[1]:
        loser = totals.index(min(totals))
        text = f"{names[1 - loser]} swept {names[loser]} from the {where} until spring."
        for fleet in fleets[loser]:
            fleet.status = "beaten"
            fleet.at = forces.port(game, fleet)
            fleet.route = []
    parties = (*sides[0], *sides[1])
    game.announce(
        "sea-battle",
        text,
        factions=parties,
        provinces=(sea,),
        headline=True,
        battle=battle_id(game, sea),
        details=tuple(lines),
    )
