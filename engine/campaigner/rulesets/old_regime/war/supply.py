"""Depots, their chains by land and sea, and foraging [7.2], [7.4]."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from campaigner.contract import Ask, Choice, Cost, Doubt, Form, Marker, Problem, ProvinceId, also, places
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.purses import expense, spend
from campaigner.rulesets.old_regime.seasons import now, winter
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE, POWERS, PROVINCES
from campaigner.rulesets.old_regime.timing import OperationsOrder

FORAGE_MODIFIER = 2
PORTLESS_SEAS = 3


def depot_limit(game: Campaign, power: str) -> int:
    table = game.table(POWERS)
    return table[power].depots + (table["holland"].depots if game.state.homes.get("holland") == power else 0)


def _blocked(game: Campaign, power: str) -> set[str]:
    """Places that supply cannot pass through [7.2.3.2.1], [7.4.3.2]."""
    is_foe = realm.foes(game, power)
    friends = realm.friends(game, power)
    guarded = {force.at for force in game.state.forces if force.kind == "corps" and force.power in friends}
    enemy = [force for force in game.state.forces if is_foe(force)]
    return {
        force.at
        for force in enemy
        if not (force.kind == "guerillas" and force.at in guarded)
        and (force.kind != "fleet" or force.at in game.board.sea)
    }


def _by_sea(game: Campaign, power: str, sources: set[str], blocked: set[str]) -> set[str]:
    """The shores that supply reaches: friendly ports and, but for winter, any with a fleet lying off."""
    friendly = realm.front(game, power).friendly
    board = game.board
    runs: dict[str, int] = {}
    queue = [(sea.id, 0) for sea in board.seas if not sources.isdisjoint(sea.coasts)]
    for sea, before in queue:
        run = (
            before + 1 if game.options.sea_supply_limit and friendly.isdisjoint(board.sea[sea].coasts) else 0
        )
        if sea not in blocked and run < runs.get(sea, PORTLESS_SEAS + 1):
            runs[sea] = run
            queue += [(onward, run) for onward in board.sea[sea].borders]
    escorted = set() if winter(game) else {fleet.at for fleet in forces.forces_of(game, power, "fleet")}
    return {shore for sea in runs for shore in board.sea[sea].coasts if shore in friendly or sea in escorted}


def supplied(game: Campaign, power: str, depots: list[str] | None = None) -> set[str]:
    """The districts on or beside a depot that is chained to friendly territory."""
    state = game.state
    sites = set(game.state.depots.get(power, ()) if depots is None else depots)
    if not sites:
        return set()
    friends = realm.friends(game, power)
    blocked = _blocked(game, power)
    sources = {d for d in sites if state.owners.get(d) in friends and d not in state.occupied}
    if sites - sources:
        sources |= sites & _by_sea(game, power, sources - blocked, blocked)

    reached = set(sources)
    chain = list(sources)
    for depot in chain:
        if depot in sites and depot not in blocked:
            onward = set(game.board.province[depot].borders) - reached
            reached |= onward
            chain += onward
    return reached


def hardship(game: Campaign, corps: Force) -> int:
    """What is added to a foraging die to give the loss."""
    base = game.table(BASE)
    district = corps.at
    cold = realm.trait(game, district, "winter")
    at_home = realm.holder(game, district) == corps.power and (
        realm.home(game, district) == corps.power or district == realm.homeland(game, corps.nation)
    )
    modifier = FORAGE_MODIFIER + base.home_forage * at_home + base.winter_forage * (cold and winter(game))
    if cold and game.state.fimbulwinter == now(game):
        modifier += 2 if district in game.table(PROVINCES).fimbulwinter else 1
    return modifier - (base.poor_forage if cold or realm.trait(game, district, "africa") else base.forage)


def at_risk(game: Campaign, corps: Force) -> bool:
    """Whether the worst die would cost it men."""
    return 6 + hardship(game, corps) > 0


def _starve(corps: Force) -> None:
    """One loss is two militia, or one of anything else [7.4.1.1]."""
    others = [kind for kind in forces.CHEAPEST_FIRST if kind != "militia" and kind in corps.factors]
    if others and corps.factors.get("militia", 0) < 2:
        forces.lose([corps], 1, others)
    else:
        forces.lose([corps], 2, ["militia"])


def feed(game: Campaign, power: str) -> None:
    """A corps pays for supply only where foraging could cost it men. Neutrals stay in their quarters."""
    hungry = [corps for corps in forces.forces_of(game, power, "corps") if at_risk(game, corps)]
    if not hungry or realm.commander(game, power) is None:
        return
    stocked = set() if game.state.plan(power).forage else supplied(game, power)
    details = []
    for corps in hungry:
        if corps.at in stocked and spend(game, power, game.table(BASE).supply_cost, "supply", corps.nation):
            continue
        name = forces.label(game, corps.id)
        before = corps.size
        for _ in range(game.roll(6, f"foraging by the {name}") + hardship(game, corps)):
            _starve(corps)
        if corps.size < before:
            details.append((name, f"lost {before - corps.size} in {game.where(corps.at)}"))
    if details:
        text = f"Hunger thinned the ranks of {game.who(power)}."
        game.announce("forage", text, factions=(power,), details=tuple(details))
    forces.clear_empty(game, hungry)


def _depot_sites(game: Campaign, power: str) -> set[str]:
    return realm.front(game, power).friendly | {corps.at for corps in forces.forces_of(game, power, "corps")}


def _districts(game: Campaign, by: str, remove: bool = False) -> Iterable[Choice]:
    return places(game.board, set(game.state.depots.get(by, ())) if remove else _depot_sites(game, by))


class Depot(OperationsOrder, tag="depot"):
    """Builds a depot, which feeds your corps in and beside its district, or gives one up."""

    province: Annotated[
        ProvinceId, also("at", "in", "district"), Ask("In", _districts, none="You have nowhere to do this.")
    ]
    remove: bool = False

    sentence = "{by} will[ no longer{remove}] keep a depot in {province}."
    heading = "Build a depot"
    step = "prepare"
    asked = ("province",)
    rule = "Supply"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        own = game.state.depots.get(by, [])
        where = game.where(self.province)
        if self.remove != (self.province in own):
            text = f"you have {'no depot' if self.remove else 'a depot already'} in {where}"
            yield Problem("province", text)
        elif self.remove:
            return
        elif len(own) >= depot_limit(game, by):
            yield Doubt("province", f"all {len(own)} of your depots are in use; remove one first")
        elif self.province not in _depot_sites(game, by):
            yield Doubt("province", f"{where} is not friendly, and you have no corps there")
        elif self.province not in supplied(game, by, [*own, self.province]):
            text = f"no chain of depots, by land or sea, would join {where} to friendly land"
            yield Doubt("province", text)

    def cost(self, game: Campaign, by: str) -> list[Cost]:
        return [] if self.remove else [expense(game, by, game.table(BASE).depot_cost, "a depot", "province")]

    def effect(self, game: Campaign, by: str) -> None:
        own = game.state.depots.setdefault(by, [])
        if self.remove:
            own.remove(self.province)
        else:
            spend(game, by, game.table(BASE).depot_cost, "a depot")
            own.append(self.province)

    def marks(self, game: Campaign, by: str) -> list[Marker]:
        return [] if self.remove else [Marker("depot", self.province, "New depot", by)]

    @classmethod
    def forms(cls, game: Campaign, by: str) -> list[Form]:
        return [cls.form(), cls.form("Give up a depot", {"remove": True})]
