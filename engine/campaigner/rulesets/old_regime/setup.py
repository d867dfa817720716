"""The opening position, with a suggested deployment that players may change [14.1700.4], [14.1702.4]."""

import math
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Annotated

from campaigner.core.fields import Name, ProvinceId, also
from campaigner.core.forms import Choice, Field, pick, places
from campaigner.core.ledger import BANK
from campaigner.core.problems import Problem
from campaigner.core.words import listed, suggest
from campaigner.rulesets.kit.treaties import Bond
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.command import Command
from campaigner.rulesets.old_regime.economy.mercenaries import enlist
from campaigner.rulesets.old_regime.politics.allegiance import take_the_field
from campaigner.rulesets.old_regime.purses import account
from campaigner.rulesets.old_regime.seasons import march_of, start
from campaigner.rulesets.old_regime.state import Campaign, Loan, State
from campaigner.rulesets.old_regime.tables import BASE, POWERS, PROVINCES
from campaigner.rulesets.old_regime.tables.campaign import Army, factors
from campaigner.rulesets.old_regime.war import irregulars
from campaigner.rulesets.old_regime.war.reinforcement import levies, raise_levy

GARRISON_SIZE = 2
FIRST_DECEMBER = 4
SWEDISH_FOOTHOLD = ("lithuania", "white-russia")


def open_campaign(game: Campaign) -> State:
    opening, seated = start(game), realm.seated(game)
    powers = [
        p
        for p in game.board.seats
        if p in opening.powers and (p in seated or p not in ("holland", "prussia"))
    ]
    boxes = {power: opening.powers[power].status for power in powers}
    status = {power: realm.ZONES.index(box[0]) * 10 + int(box[1:]) for power, box in boxes.items()}
    # The rules below read the state from the game, so it goes in before it is complete.
    state = game.position.state = State(powers=powers, status=status)
    _divide_the_map(game)
    _sign_treaties(game)
    for nation, army in sorted(opening.powers.items()):
        if power := realm.patron(game, nation):
            _deploy(game, nation, power, army)
    for power in powers:
        for nation in realm.nations_of(game, power):
            if nation not in opening.powers:
                take_the_field(game, nation, power)
    for id, hirer, fee in opening.hired:
        power = realm.patron(game, hirer) or hirer
        enlist(game, id, power, opening.powers[hirer].camps[0], Loan(FIRST_DECEMBER, fee))
    for district, count in opening.guerillas.items():
        forces.add(irregulars.band(game, state.owners[district], district), "guerilla", count)
    irregulars.levy_cossacks(game)
    for power in powers:
        leaders.post_all(game, power)
    return state


def _divide_the_map(game: Campaign) -> None:
    state, opening, table = game.state, start(game), game.table(POWERS)
    state.owners = {district: power for power, of in table.items() for district in of.provinces}
    if "holland" not in state.powers:
        state.homes["holland"] = state.owners["holland"] = "england"
    for district in table["prussia"].provinces if "prussia" not in state.powers else ():
        state.homes[district] = ""
        del state.owners[district]
    for kingdom in game.table(PROVINCES).combinations.values():
        if realm.home(game, kingdom.primary) is None:
            state.joined |= dict.fromkeys(kingdom.opening, kingdom.primary)
    state.owners |= {district: power for power, minors in opening.conquered.items() for district in minors}
    free = {
        d: power
        for power, minors in opening.free.items()
        for m in minors
        for d in realm.districts_of(game, m)
    }
    state.owners |= free
    state.free = sorted(free)


def _sign_treaties(game: Campaign) -> None:
    state, opening = game.state, start(game)
    for pair in opening.wars:
        state.relations.declare_war(*pair, 1)
    state.relations.bonds += [
        Bond("alliance", pair, 1) for pair in opening.alliances if set(pair) <= set(state.powers)
    ]
    state.truces = {f"{by}/{on}": march_of(game, year) for by, on, year in opening.truces}


def _deploy(game: Campaign, nation: str, power: str, army: Army) -> None:
    state, pool = game.state, factors(army.forces)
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


def _levies_allowed(game: Campaign, power: str) -> list[str]:
    """The feudal corps that may still start on the map. With half allowed, so are half the horse."""
    raised = [id for id in game.state.spent if id.startswith(power)]
    ready, share = (
        list(levies(game, power)),
        {"none": 0, "half": 0.5, "all": 1}[start(game).powers[power].feudal],
    )

    def mounted(id: str) -> bool:
        marker = forces.counter(game, id)
        return bool(marker and "feudal-cavalry" in marker.kinds)

    horse = math.ceil(share * sum(map(mounted, raised + ready)))
    quota = {True: horse, False: math.ceil(share * len(raised + ready)) - horse}
    return [id for id in ready if sum(mounted(other) == mounted(id) for other in raised) < quota[mounted(id)]]


def _sites(game: Campaign, power: str, id: str) -> list[str]:
    state, marker = game.state, forces.counter(game, id)
    sites = set(realm.holdings(game, power))
    if state.succession and power == state.succession.heir:
        sites |= set(realm.holdings(game, "spain"))
    if marker and marker.fleet:
        return sorted(sites & realm.coast(game))
    if start(game).guerillas and power in ("sweden", "poland"):
        sites = sites.union(SWEDISH_FOOTHOLD) if power == "sweden" else sites.difference(SWEDISH_FOOTHOLD)
    return sorted(sites)


class Deploy(Command, tag="deploy"):
    """Moves a marker of the suggested set-up, or starts a feudal corps on the map."""

    force: Annotated[Name, also("corps", "fleet", "marker")]
    province: Annotated[ProvinceId, also("at", "to", "in")]

    sentence = "{by} will deploy {force} in {province}."
    title = "Deploy a marker"

    @staticmethod
    def movable(game: Campaign, by: str) -> list[str]:
        return [
            force.id for force in forces.forces_of(game, by, "corps", "fleet", "cossacks")
        ] + _levies_allowed(game, by)

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if self.force not in (own := self.movable(game, by)):
            yield Problem("force", f"you cannot deploy {self.force}; {suggest(self.force, own)}")
        elif self.province not in (sites := _sites(game, by, self.force)):
            hint = listed(map(game.where, sites), "or")
            yield Problem("province", f"it cannot start in {game.where(self.province)}; name {hint}")

    def effect(self, game: Campaign, by: str) -> None:
        if not forces.find(game, self.force):
            raise_levy(game, self.force, by)
        forces.enter(game, self.force, by, self.province).at = self.province

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        choices = []
        for id in cls.movable(game, by):
            force = forces.find(game, id)
            choices.append(forces.option(game, force) if force else Choice(id, forces.label(game, id)))
            choices[-1].fields = (pick("province", "In", places(game.board, _sites(game, by, id))),)
        yield pick("force", "Marker", choices)
