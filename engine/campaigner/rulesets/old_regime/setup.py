"""The opening position, with a suggested deployment that players may change [14.1700.4], [14.1702.4]."""

import math
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from typing import Annotated

from campaigner.contract import (
    BANK,
    Arrow,
    Ask,
    Choice,
    Designation,
    Doubt,
    Form,
    Marker,
    Problem,
    ProvinceId,
    about,
    also,
    listed,
    places,
    suggest,
)
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.kit.treaties import Bond
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.economy.mercenaries import enlist
from campaigner.rulesets.old_regime.politics.allegiance import take_the_field
from campaigner.rulesets.old_regime.politics.succession import openings
from campaigner.rulesets.old_regime.purses import account
from campaigner.rulesets.old_regime.seasons import march_of, start
from campaigner.rulesets.old_regime.speech import Spoken
from campaigner.rulesets.old_regime.state import Campaign, Force, Loan, State
from campaigner.rulesets.old_regime.tables import BASE, POWERS, PROVINCES
from campaigner.rulesets.old_regime.tables.campaign import Army, factors
from campaigner.rulesets.old_regime.war import irregulars
from campaigner.rulesets.old_regime.war.reinforcement import levies, raise_levy
from campaigner.rulesets.old_regime.war.supply import depot_limit

GARRISON_SIZE = 2
FIRST_DECEMBER = 4
DEPOT = "depot"
PORTUGUESE = ("portugal-i", "portugal-f")


def open_campaign(game: Campaign) -> State:
    opening = start(game)
    seated = realm.seated(game)
    absent = {"holland", "prussia"}.difference(seated)  # without players, they are no major powers
    powers = [power for power in game.board.seats if power in opening.powers and power not in absent]
    boxes = {power: opening.powers[power].status for power in powers}
    status = {power: realm.ZONES.index(box[0]) * 10 + int(box[1:]) for power, box in boxes.items()}
    # The rules below read the state from the game, so it goes in before it is complete.
    game.position.state = State(powers=powers, cast=seated, status=status)
    state = game.state
    _divide_the_map(game)
    _sign_treaties(game)
    for nation, army in sorted(opening.powers.items()):
        power = realm.patron(game, nation)
        if power:
            _deploy(game, nation, power, army)
    for power in powers:
        for nation in realm.nations_of(game, power):
            if nation not in opening.powers:
                take_the_field(game, nation, power)
    for id, hirer, fee in opening.hired:
        enlist(game, id, realm.patron(game, hirer) or hirer, Loan(FIRST_DECEMBER, fee))
    for district, count in opening.guerillas.items():
        forces.add(irregulars.band(game, state.owners[district], district), "guerilla", count)
    irregulars.levy_cossacks(game)
    for power in powers:
        leaders.post_all(game, power)
    return state


def _divide_the_map(game: Campaign) -> None:
    state = game.state
    opening = start(game)
    table = game.table(POWERS)
    state.owners = {district: power for power, of in table.items() for district in of.provinces}
    if "holland" not in state.powers:
        state.homes["holland"] = "england"
        state.owners["holland"] = "england"
    for district in table["prussia"].provinces if "prussia" not in state.powers else ():
        state.homes[district] = ""
        del state.owners[district]
    for kingdom in game.table(PROVINCES).combinations.values():
        if realm.home(game, kingdom.primary) is None:
            state.joined |= dict.fromkeys(kingdom.opening, kingdom.primary)
    state.owners |= {district: power for power, minors in opening.conquered.items() for district in minors}
    patrons = {minor: power for power, minors in opening.free.items() for minor in minors}
    free = {d: power for minor, power in patrons.items() for d in realm.districts_of(game, minor)}
    state.owners |= free
    state.free = sorted(free)


def _sign_treaties(game: Campaign) -> None:
    state = game.state
    opening = start(game)
    for pair in opening.wars:
        state.relations.declare_war(*pair, 1)
    state.relations.bonds += [
        Bond("alliance", pair, 1) for pair in opening.alliances if set(pair) <= set(state.powers)
    ]
    state.truces = {f"{by}/{on}": march_of(game, year) for by, on, year in opening.truces}


def _deploy(game: Campaign, nation: str, power: str, army: Army) -> None:
    state = game.state
    pool = factors(army.forces)
    land = [d for d in realm.holdings(game, power) if d not in state.free] if nation == power else [nation]
    posts = {
        *game.table(PROVINCES).revolts,
        *game.table(BASE).fortresses,
        *game.table(POWERS)[nation].capitals,
    }
    # A third of the foot at most holds the capitals, the fortresses and the restless districts.
    wanted = [d for d in land if d in posts and (nation == d or d not in realm.SEPARATE)]
    for district in wanted[: pool.get("infantry", 0) // 3]:
        size = GARRISON_SIZE if pool["infantry"] > 20 else 1
        forces.add(forces.garrison(game, nation, power, district), "infantry", size)
        pool["infantry"] -= size
    forces.muster(game, nation, power, pool, army.camps, army.ports)
    sites = list(dict.fromkeys([*army.camps, *army.ports, *land]))
    state.depots.setdefault(power, []).extend(islice(cycle(sites), army.depots))
    game.pay(BANK, account(power, nation), army.money, "the opening treasury")


def levies_allowed(game: Campaign, power: str) -> list[str]:
    """The feudal corps that may still start on the map. With half allowed, so are half the horse."""
    raised = [id for id in game.state.spent if id.startswith(power)]
    ready = list(levies(game, power))
    share = {"none": 0, "half": 0.5, "all": 1}[start(game).powers[power].feudal]

    def mounted(id: str) -> bool:
        marker = forces.counter(game, id)
        return bool(marker and "feudal-cavalry" in marker.kinds)

    horse = math.ceil(share * sum(map(mounted, raised + ready)))
    quota = {True: horse, False: math.ceil(share * len(raised + ready)) - horse}
    return [id for id in ready if sum(mounted(other) == mounted(id) for other in raised) < quota[mounted(id)]]


def _sites(game: Campaign, power: str, id: str) -> list[str]:
    state = game.state
    marker = forces.counter(game, id)
    sites = set(realm.holdings(game, power))
    if state.succession and power in state.succession.allies:
        sites |= set(realm.holdings(game, "spain"))
    if marker and marker.fleet:
        return sorted(sites & realm.coast(game))
    if power == "sweden":
        sites.update(realm.foothold(game))
    return sorted(sites)


def _portuguese(game: Campaign, power: str) -> Force | None:
    """The marker that Spain has hired, which may be the corps or the fleet [14.1702.4]."""
    return next((force for force in forces.named(game, PORTUGUESE) if force.power == power), None)


def _movable(game: Campaign, by: str) -> Iterator[str]:
    yield from (force.id for force in forces.forces_of(game, by, "corps", "fleet", "cossacks"))
    yield from PORTUGUESE if _portuguese(game, by) else ()
    yield from levies_allowed(game, by)


def _markers(game: Campaign, by: str) -> Iterator[Choice]:
    for id in dict.fromkeys(_movable(game, by)):
        force = by_id(game.state.forces, id)
        yield forces.option(game, force) if force else Choice(id, forces.label(game, id))


def _depots(
    game: Campaign, by: str, force: str, remove: bool = False, *, another: bool = False
) -> Iterable[Choice] | None:
    moving = force == DEPOT and not (remove or another)
    return places(game.board, set(game.state.depots.get(by, ()))) if moving else None


def _places(game: Campaign, by: str, force: str, remove: bool = False) -> Iterable[Choice]:
    return places(game.board, set(game.state.depots.get(by, ())) if remove else _sites(game, by, force))


def _chooses_depots(game: Campaign, power: str) -> bool:
    army = start(game).powers.get(power)
    return army is not None and army.any_depots


class Deploy(Spoken, tag="deploy"):
    """Changes where a corps, fleet or depot begins the game, or starts a feudal corps on the map."""

    force: Annotated[
        Designation,
        about("A marker, or `depot`"),
        also("corps", "fleet", "marker"),
        Ask("Corps or fleet", _markers, hint="It stays where it is suggested unless you move it"),
    ]
    province: Annotated[ProvinceId, also("at", "to", "in"), Ask("In", _places)]
    from_: Annotated[
        ProvinceId | None,
        about("Where the depot is; left out, Poland and Russia add one in 1700"),
        Ask("From", _depots, required=True, none="You have no depot."),
    ] = None
    remove: Annotated[bool, about("Poland and Russia in 1700: start without this depot")] = False

    sentence = "{by} will[ no longer{remove}] deploy {force} in {province}[, from {from}]."
    heading = "Deploy a corps or fleet"
    phases = ("setup",)
    held = True
    step = "deploy"
    asked = ("force", "from", "province")
    rule = "Setting up"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        depots = game.state.depots.get(by, [])
        where = listed(map(game.where, sorted(set(depots))))
        free_hand = self.force == DEPOT and _chooses_depots(game, by)
        adding = free_hand and self.from_ is None
        if self.remove and not free_hand:
            yield Problem("remove", "only Poland and Russia may start without a depot, and only in 1700")
        elif self.remove:
            if self.province not in depots:
                yield Doubt("province", f"you have no depot there; you have them in {where}")
        elif adding and len(depots) >= depot_limit(game, by):
            yield Doubt("force", f"all {len(depots)} of your depots are in use; move one with `from`")
        elif self.force == DEPOT and not adding and self.from_ not in depots:
            yield Problem("from", f"say which depot to move; you have them in {where}")
        elif self.force != DEPOT and self.force not in _movable(game, by):
            own = list(dict.fromkeys([*_movable(game, by), DEPOT]))
            yield Problem("force", f"you cannot deploy {self.force}; {suggest(self.force, own)}")
        elif self.province not in (sites := _sites(game, by, self.force)):
            # Sides are taken first, so a power may yet become Spain's ally.
            hopeful = openings(game, by) and game.state.owners.get(self.province) == "spain"
            hint = f"name {listed(map(game.where, sites), 'or')}"
            text = f"it cannot start in {game.where(self.province)}; {hint}"
            yield (Doubt if hopeful else Problem)("province", text)

    def effect(self, game: Campaign, by: str) -> None:
        if self.force == DEPOT:
            self._change_depots(game.state.depots.setdefault(by, []))
        elif force := by_id(game.state.forces, self.force):
            force.at = self.province
        elif self.force in PORTUGUESE and (other := _portuguese(game, by)):
            contract = game.state.loans[other.id]
            forces.remove(game, other)
            enlist(game, self.force, by, contract, self.province)
        else:
            raise_levy(game, self.force, by)
            forces.enter(game, self.force, by, self.province).at = self.province
        if self._behind_walls(game, by):
            [corps] = forces.named(game, [self.force])
            forces.into_garrison(game, corps, self.province)

    def _change_depots(self, depots: list[str]) -> None:
        if self.remove:
            depots.remove(self.province)
        elif self.from_:
            depots[depots.index(self.from_)] = self.province
        else:
            depots.append(self.province)

    def _behind_walls(self, game: Campaign, by: str) -> bool:
        return by == "poland" and self.force != DEPOT and self.province in realm.foothold(game)

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        if self._behind_walls(game, by):
            city = realm.city(game, self.province)
            yield f"Its troops start as the garrison of {city}, which Sweden may besiege."

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        yield cls.form()
        yield cls.form("Move a depot", {"force": DEPOT})
        if _chooses_depots(game, by):
            yield cls.form("Start with another depot", {"force": DEPOT, "another": True})
            yield cls.form("Start without a depot", {"force": DEPOT, "remove": True})

    def subject(self, game: Campaign, by: str) -> str | None:
        return None if self.force == DEPOT else f"where {forces.called(game, [self.force])} starts"

    def marks(self, game: Campaign, by: str) -> list[Arrow | Marker]:
        force = by_id(game.state.forces, self.force)
        if self.remove:
            return []
        if force and force.at != self.province:
            return [Arrow(force.at, self.province, f"Deploying {forces.called(game, [force.id])}", by)]
        return [Marker("depot" if self.force == DEPOT else "army", self.province, "Deploying", by)]
