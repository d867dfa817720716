"""Marching: the order, and every army's move at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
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
    about,
    also,
    listed,
    suggest,
)
from campaigner.rulesets.italian_wars import forces, naming, powers, realm, sieges
from campaigner.rulesets.italian_wars.state import POWERS, Italy, Stance
from campaigner.rulesets.italian_wars.waiting import SeasonOrder, after_musters, is_open
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.movement import Mover, move_all
from campaigner.rulesets.kit.names import faction_named, province_named
from campaigner.rulesets.kit.turns import upheld

Besiege = Annotated[
    bool | None, about("Unless you say, an enemy region is besieged and an independent is not")
]
SIEGE_ENDINGS: dict[bool | None, str] = {
    None: ".",
    True: "; it will lay siege.",
    False: "; it will lay no siege, and lift any that it has laid.",
}
"""They end a sentence, since a bracketed part would drop out for False too."""
SIEGE_CHOICES = (
    Choice(True, "Besiege"),
    Choice(False, "Do not besiege", hint="This also lifts a siege that the army has laid."),
)
MOVING_STANCES = ("engage", "attack")
STANCE_CHOICES = (
    Choice("engage", "Engage", hint="Meets an enemy on even terms."),
    Choice("attack", "Attack", hint="Presses a battle harder, and loses more men."),
)


@dataclass(frozen=True)
class Plan:
    """What an army means to do this season."""

    path: Sequence[str] = ()
    stance: Stance = "engage"
    besiege: bool | None = None
    from_sea: str | None = None


def pace(game: Italy) -> int:
    """The regions that an army may enter this season."""
    return 1 if game.state.season == "winter" else 3


def ready(game: Italy, by: str) -> list[str]:
    """The armies that take a state's orders now."""
    armies = sorted(game.state.armies.items())
    return [id for id, army in armies if realm.principal(game, army.owner) == by and forces.is_led(game, id)]


def promised(game: Italy, by: str) -> list[str]:
    """The armies that other orders of this season could bring into being."""
    state = game.state
    idle = [name for name in forces.fit_commanders(game, by) if name not in state.armies]
    return idle if any(powers.CallPatron().check(game, by)) else [*idle, state.patrons[by]]


def army_named(game: Italy, by: str, name: str) -> str:
    """An army may also be named by its region, if it is the state's only one there."""
    if name in game.state.armies:
        return name
    region = province_named(game.board, name)
    there = [id for id in ready(game, by) if game.state.armies[id].at == region]
    return there[0] if len(there) == 1 else faction_named(game.board, name)


def off_limits(game: Italy, side: str) -> set[str]:
    """Where a march would be an attack on someone who cannot be attacked."""
    state = game.state
    safe = {foe for foe in realm.enemies(game, side) if realm.shielded(game, foe)}
    camps = {a.at for a in state.armies.values() if a.owner in safe}
    own = state.regions(realm.principal(game, side))
    return {region for foe in safe for region in state.regions(foe)} | camps.difference(own)


def roads(game: Italy, start: str, barred: set[str], halts: set[str]) -> routes.Onward:
    open_roads = routes.avoiding(routes.by_land(game.board), barred.__contains__)
    return routes.halting(open_roads, start, halts.__contains__)


def stance_problems(stance: Stance | None, moves: bool) -> Iterator[Problem]:
    if moves and stance == "hold":
        yield Problem("stance", "an army that moves cannot hold; use engage or attack")
    elif not moves and stance in MOVING_STANCES:
        yield Caution("stance", "an army that stands still holds, whatever its stance")


def passengers(game: Italy, by: str) -> dict[str, str]:
    """The army that each fleet has a waiting order to carry."""
    then = after_musters(game, by)
    voyages = (held.order for held in game.position.held if held.by == by and held.order["order"] == "sail")
    cargoes = {voyage["fleet"]: voyage.get("army") for voyage in voyages}
    return {fleet: army_named(then, by, army) for fleet, army in sorted(cargoes.items()) if army}


def prospects(game: Italy, by: str, army: str, region: str, besiege: bool | None) -> Iterator[str]:
    """The odds that face an army where its move ends."""
    where = game.where(region)
    if region in realm.enemy_camps(game, by) and game.options.battles == "auto":
        bonus = game.state.strength(army) // 10
        yield f"In a battle in {where}, each side adds a tenth of its strength to 2d6: {bonus} for you."
    wanted = game.state.owners[region] is not None if besiege is None else besiege
    if wanted and realm.may_besiege(game, by, region):
        yield sieges.prospect(game, region, army)


def siege_cautions(game: Italy, by: str, region: str, besiege: bool | None) -> Iterator[Problem]:
    owner = game.state.owners[region]
    where = game.where(region)
    if besiege and (realm.rank(game, region) == "base" or owner == by):
        yield Caution("besiege", f"{where} cannot be besieged by you; the army will only stand there")
    elif besiege and not realm.may_besiege(game, by, region):
        text = f"there will be no siege unless you are at war with {game.who(owner)} by then"
        yield Caution("besiege", text)
    elif besiege is None and owner is None and not realm.besieged(game, region):
        yield Caution("besiege", f"{where} is independent, and will be left alone without `besiege: true`")


def _station(game: Italy, by: str, id: str) -> str:
    """Where an army is. One that has yet to muster is taken to be at its base or capital."""
    army = game.state.armies.get(id)
    return army.at if army else realm.capital_of(game, id if id in POWERS else by)


def _not_mustered(game: Italy, by: str, id: str) -> Problem:
    order = "call-patron" if id in POWERS else "reorganise"
    army = forces.army_name(game, id)
    text = f"{army} is not in the field yet, and marches only if you also send `{order}`"
    return Doubt("army", text, offered=True) if realm.sees(game, by) else Caution("army", text)


def _paths(game: Italy, by: str, army: str, *, start: str = "") -> Field:
    game = after_musters(game, by)
    start = start or _station(game, by, army)
    halts = realm.enemy_land(game, by) | realm.enemy_camps(game, by)
    ways = roads(game, start, off_limits(game, by), halts)
    return routes.path_field("Path", start, ways, pace(game), optional=True)


class March(SeasonOrder, tag="march"):
    """Moves an army up to three regions, or one in winter, and may have it start or lift a siege."""

    army: Annotated[
        ProperName,
        also("commander"),
        about("Its commander, or the patron that you called"),
        Ask(among=lambda game, by: ready(game, by) + promised(game, by)),
    ]
    path: Annotated[tuple[ProvinceId, ...], Meta(max_length=20), also("to", "route"), Ask(among=_paths)] = ()
    stance: Annotated[
        Stance | None,
        about("An army that moves engages, unless it attacks"),
        Ask(among=lambda game, by: STANCE_CHOICES, tried=False),
    ] = None
    besiege: Annotated[
        Besiege, Ask("At the end of the move", lambda game, by: SIEGE_CHOICES, tried=False)
    ] = None

    heading = "March an army"
    sentence = "{by} will order its army ({army})[ to march: {path}][; it will {stance}]{besiege}"
    phases = ("orders",)
    held = True
    rule = "Armies"

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        return SIEGE_ENDINGS[value] if field == "besiege" else None

    @classmethod
    def forms(cls, game: Italy, by: str) -> Iterator[Form]:
        """A commander with no army may be given one wherever there are troops, so he has a form for each."""
        in_the_field = set(game.state.armies)
        game = after_musters(game, by)
        starts = [(id, _station(game, by, id)) for id in ready(game, by)]
        starts += [(id, realm.capital_of(game, id)) for id in promised(game, by) if id in POWERS]
        camps = {army.at for army in game.state.armies.values() if army.owner == by}
        camps.add(realm.capital_of(game, by))
        idle = [id for id in promised(game, by) if id not in (*POWERS, *in_the_field)]
        starts += [(id, camp) for id in idle[:1] for camp in sorted(camps)]
        for id, start in starts:
            title = f"March {forces.army_name(game, id)} from {game.where(start)}"
            hint = "With no path it stays, and may start or lift a siege." if id in game.state.armies else ""
            yield cls.form(title, {"army": id, "start": start}, hint=hint)

    def marks(self, game: Italy, by: str) -> Iterator[Arrow | Marker]:
        game = after_musters(game, by)
        id = army_named(game, by, self.army)
        known = [_station(game, by, id)] if id in (*game.state.armies, *POWERS) else []
        route = [*known, *self.path]
        yield from (Arrow(a, b, "Marching", by) for a, b in pairwise(route) if a != b)
        if self.besiege and route:
            yield Marker("siege", route[-1], "Laying siege", by)

    def subject(self, game: Italy, by: str) -> str:
        return f"the march of {forces.army_name(game, army_named(after_musters(game, by), by, self.army))}"

    def conflicts(self, game: Italy, by: str) -> Iterator[Problem]:
        aboard = passengers(game, by)
        id = army_named(after_musters(game, by), by, self.army) if aboard else None
        fleet = next((fleet for fleet, army in aboard.items() if army == id), None)
        if fleet:
            carried = f"{naming.person(fleet)}'s fleet is to carry this army"
            yield Doubt("army", f"{carried}, and it marches only if you change that order", offered=True)

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        state = game.state
        id = army_named(game, by, self.army)
        if id in ready(game, by):
            yield from self._way(game, by, state.armies[id].at)
        elif id in promised(game, by):
            if id in POWERS:
                yield from self._way(game, by, realm.capital_of(game, id))
            if id not in state.armies and is_open(game):  # The close tells of this, and does not refuse it.
                yield _not_mustered(game, by, id)
        elif id in state.fallen or (id in state.armies and state.armies[id].owner == by):
            leaderless = f"{naming.person(id)}'s army" if id in state.fallen else id
            yield Problem("army", f"{leaderless} has no commander; `reorganise` its units under another")
        else:
            text = f"no army of yours is called {naming.person(self.army)}; {suggest(id, ready(game, by))}"
            yield Problem("army", text)

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        game = after_musters(game, by)
        id = army_named(game, by, self.army)
        if id in ready(game, by):
            army = game.state.armies[id]
            stays = not routes.leaving(army.at, self.path)
            besiege = True if stays and army.besieging and self.besiege is None else self.besiege
            yield from prospects(game, by, id, (army.at, *self.path)[-1], besiege)

    def _way(self, game: Italy, by: str, start: str) -> Iterator[Problem]:
        path = routes.leaving(start, self.path)
        yield from routes.path_problems(game.board, start, path, routes.by_land(game.board), pace(game))
        yield from stance_problems(self.stance, bool(path))
        barred = off_limits(game, by)
        halts = realm.enemy_land(game, by)
        safe = [region for region in path if region in barred]
        stops = [region for region in path[:-1] if region in halts]
        if safe:
            text = f"the army will stop short of {game.where(safe[0])}, which is not open to attack"
            yield Caution("path", text)
        elif stops:
            yield Caution("path", f"the march will stop in {game.where(stops[0])}, which is an enemy's")
        yield from siege_cautions(game, by, (start, *path)[-1], self.besiege)


def marching_orders(game: Italy) -> dict[str, Plan]:
    """The last order for each army, and the great powers' own plans."""
    state = game.state
    plans = {}
    for held, order in upheld(game, March):
        id = army_named(game, held.by, order.army)
        if id in ready(game, held.by):
            path = routes.leaving(state.armies[id].at, order.path)
            plans[id] = Plan(path, order.stance or "engage", order.besiege)
        else:
            text = f"{forces.army_name(game, id)} never mustered, so it did not march."
            game.confide([held.by], "march", text)
    for power, expedition in state.expeditions.items():
        goals = powers.goals(game, power) if expedition.caller is None and power in state.armies else []
        if goals:
            path = routes.shortest(state.armies[power].at, goals[:1], routes.by_land(game.board)) or ()
            plans[power] = Plan(path[: pace(game)], "attack", len(path) <= pace(game))
    return plans


def march_all(game: Italy, plans: Mapping[str, Plan]) -> None:
    state = game.state
    movers = []
    sides = {army.owner for army in state.armies.values()}
    foes = {side: realm.enemies(game, side) for side in sides}
    halts = {side: realm.enemy_land(game, side) for side in sides}
    for id, army in sorted(state.armies.items()):
        plan = plans.get(id, Plan())
        open_to_it = state.owners.keys() - off_limits(game, army.owner)
        path = tuple(takewhile(open_to_it.__contains__, plan.path))
        start = plan.from_sea if path and plan.from_sea else army.at
        movers.append(Mover(id, army.owner, start, path, state.strength(id)))
    move_all(movers, lambda a, b: b in foes[a], lambda mover, region: region in halts[mover.side])
    for mover in movers:
        _arrive(game, mover, plans.get(mover.id))
    forces.tidy(game)


def _arrive(game: Italy, mover: Mover, plan: Plan | None) -> None:
    state = game.state
    army = state.armies[mover.id]
    army.route = list(dict.fromkeys([army.at, mover.start])) + mover.entered if mover.entered else []
    army.stance = plan.stance if plan and mover.entered else "hold"
    if plan is None:
        return
    was_besieging = army.besieging and not mover.entered
    army.at = mover.at
    at_goal = len(mover.entered) == len(plan.path)
    owner = state.owners[army.at]
    if at_goal and plan.besiege is not None:
        wanted = plan.besiege
    else:
        by_itself = realm.principal(game, army.owner) in POWERS
        wanted = was_besieging or (owner is not None and plan.besiege is not False and not by_itself)
    army.besieging = wanted and realm.may_besiege(game, army.owner, army.at)
    for region in mover.entered:
        realm.enter(game, army.owner, region)
    expedition = state.expeditions.get(army.owner)
    if mover.entered and expedition:
        expedition.idle = False
    if plan.path:
        _tell(game, mover, plan)


def _tell(game: Italy, mover: Mover, plan: Plan) -> None:
    where = game.where(mover.at)
    if not mover.entered:
        deed = f"could not leave {where}"
    elif plan.from_sea:
        deed = f"landed in {where}"
    else:
        through = f" through {listed(map(game.where, mover.entered[:-1]))}" if mover.entered[1:] else ""
        short = ", where it was brought to a halt" if len(mover.entered) < len(plan.path) else ""
        deed = f"marched from {game.where(mover.start)}{through} to {where}{short}"
    owner = game.state.owners[mover.at]
    invaded = mover.entered and owner in game.board.seats and realm.hostile(game, mover.side, owner)
    game.announce(
        "march",
        f"{forces.army_name(game, mover.id)} {deed}.",
        factions=(mover.side,),
        provinces=tuple(mover.entered),
        notify=(owner,) if owner and invaded else (),
    )
