"""New factors, and the levies that are raised without being bought [5], [10.1.3]."""

from collections.abc import Container, Iterable, Iterator
from typing import Annotated

from campaigner.contract import (
    Ask,
    Choice,
    Count,
    Designation,
    Doubt,
    Form,
    Glyph,
    Marker,
    Problem,
    ProperName,
    ProvinceId,
    about,
    also,
    listed,
    places,
    suggest,
)
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.economy.purchases import Arm
from campaigner.rulesets.old_regime.names import nationality
from campaigner.rulesets.old_regime.seasons import now
from campaigner.rulesets.old_regime.state import Campaign, Factors, Force
from campaigner.rulesets.old_regime.tables.campaign import AFLOAT
from campaigner.rulesets.old_regime.timing import OperationsOrder

GARRISON = "garrison"
TYROL = "austria-tyrol"


def arrivals(game: Campaign, nation: str) -> Factors:
    pool: Factors = {}
    for purchase in game.state.purchases:
        if purchase.nation == nation and purchase.due <= now(game):
            pool[purchase.what] = pool.get(purchase.what, 0) + purchase.count
    return pool


def _draw(game: Campaign, nation: str, what: str, count: int) -> None:
    for purchase in game.state.purchases:
        if (purchase.nation, purchase.what) == (nation, what) and purchase.due <= now(game):
            taken = min(count, purchase.count)
            purchase.count -= taken
            count -= taken
    game.state.purchases = [purchase for purchase in game.state.purchases if purchase.count]


def muster_grounds(game: Campaign, power: str, nation: str, afloat: bool = False) -> list[str]:
    """Where a nation's new markers may appear, its capital first: its own land, if no enemy is there."""
    seat = realm.homeland(game, nation)
    if nation == power:
        own = [d for d in realm.holdings(game, power) if afloat or realm.is_province(game, d)]
    else:
        own = realm.districts_of(game, realm.country(game, seat))
    invaded = realm.enemy_camps(game, power, nation) | game.state.occupied.keys()
    free = [d for d in own if d not in invaded and (not afloat or d in realm.coast(game))]
    # Ports that galleys can leave come first, or a fleet that placed itself could be shut in for good.
    inner = {port for sea in game.board.seas if not sea.traits.get("atlantic") for port in sea.coasts}
    galleys = afloat and "galley" in arrivals(game, nation)
    return sorted(free, key=lambda district: (galleys and district not in inner, district != seat))


def within_reach(game: Campaign, power: str, nation: str) -> list[Force]:
    """The markers that new factors can join: those in friendly land, or in a friendly port."""
    friendly = realm.front(game, power).friendly
    own = [
        f for f in forces.forces_of(game, power, "corps", "fleet") if f.nation == nation and f.at in friendly
    ]
    return sorted(own, key=lambda force: -force.size)


def levies(game: Campaign, power: str) -> dict[str, str]:
    """Those that may be raised now, with their districts. Tyrol rises by order only once it is ceded."""
    ready = {
        id: marker.district
        for id, marker in forces.counters(game, power).items()
        if marker.levy and id not in game.state.spent and not by_id(game.state.forces, id)
    }
    lord = game.state.owners.get("tyrol", "")
    return {
        id: district
        for id, district in ready.items()
        if (game.state.relations.at_war(power, lord) if id == TYROL else district not in game.state.occupied)
    }


def raise_levy(game: Campaign, id: str, power: str) -> None:
    marker = forces.counter(game, id)
    assert marker is not None
    forces.enter(game, id, power, marker.district).factors = marker.full
    game.state.spent.append(id)
    text = f"the {forces.label(game, id)} mustered in {game.where(marker.district)}."
    game.announce("levy", text, factions=(power,), provinces=(marker.district,))


def refill_levies(game: Campaign) -> None:
    game.state.spent = []
    for force in game.state.forces:
        marker = forces.counter(game, force.id)
        if marker and marker.levy:
            force.factors = marker.full
            game.state.spent.append(force.id)
    # A feudal corps that started inside a city is raised afresh, so its old troops go home.
    garrisons = [force for force in game.state.forces if force.kind == "garrison"]
    for force in garrisons:
        force.factors = {
            kind: count for kind, count in force.factors.items() if not kind.startswith("feudal")
        }
    forces.clear_empty(game, garrisons)


def _markers(game: Campaign, by: str, what: Arm | None = None, nation: str | None = None) -> list[Choice]:
    if what is None:
        return forces.marker_options(game, levies(game, by))
    regular = [id for id, marker in forces.counters(game, nation or by).items() if not marker.levy]
    choices = [*forces.marker_options(game, regular), Choice(GARRISON, "A garrison")]
    return [choice for choice in choices if Place(choice.value).room(game, what)]


def _counts(game: Campaign, by: str, force: str, what: Arm, nation: str | None = None) -> range:
    return range(1, arrivals(game, Place(force, nation=nation).source(by)).get(what, 0) + 1)


def _sites(
    game: Campaign, by: str, force: str, what: Arm, nation: str | None = None
) -> Iterable[Choice] | None:
    if by_id(game.state.forces, force):
        return None
    return places(game.board, Place(force, what, nation=nation).sites(game, by))


class Place(OperationsOrder, tag="place"):
    """Chooses where newly arrived troops or ships go, or raises a feudal corps for nothing."""

    force: Annotated[
        Designation,
        about("A marker, or `garrison`"),
        also("corps", "fleet", "marker", "into"),
        Ask(
            "Corps, fleet or garrison",
            _markers,
            hint="A corps that is not on the map is formed",
            none="You have no corps or fleet for this now.",
        ),
    ]
    what: Annotated[Arm | None, about("Not for a feudal corps")] = None
    count: Annotated[Count, also("factors"), Ask("How many", _counts, required=True)] = 1
    province: Annotated[
        ProvinceId | None,
        about("For a garrison, or a marker not yet on the map"),
        Ask("In", _sites, required=True, none="You have no free land in which it could muster."),
    ] = None
    nation: Annotated[ProperName | None, about("For a garrison; by default your own")] = None

    sentence = "{by} will place[ {what} (factors: {count}) in] {force}[, in {province}]."
    heading = "Raise a feudal corps"
    step = "reinforce"
    asked = ("force", "count", "province")
    rule = "Reinforcements"

    def source(self, by: str) -> str:
        return (self.nation or by) if self.force == GARRISON else nationality(self.force)

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        nation = self.source(by)
        marker = forces.counter(game, self.force)
        if nation not in realm.nations_of(game, by) or not (marker or self.force == GARRISON):
            known = [id for own in realm.nations_of(game, by) for id in forces.counters(game, own)]
            yield Problem("force", f"that is no marker or garrison of yours; {suggest(self.force, known)}")
        elif marker and marker.levy:
            ready = levies(game, by)
            if self.force not in ready:
                text = f"that corps cannot be raised now; you may raise {listed(ready, 'or')}"
                yield Problem("force", text)
        elif not self.what or self.count > arrivals(game, nation).get(self.what, 0):
            text = f"the arrivals are {forces.described(arrivals(game, nation))}; place no more"
            yield Problem("what", text)
        elif self.count > (room := self.room(game, self.what)):
            yield Doubt("count", f"there is room there for {room} {self.what}; place no more")
        elif self.site(game) not in (sites := self.sites(game, by)):
            hint = (
                f"name {listed(map(game.where, sites), 'or')}" if sites else "it must stand in friendly land"
            )
            yield Problem("province", f"new factors cannot reach it there; {hint}")

    def room(self, game: Campaign, what: str) -> int:
        force = by_id(game.state.forces, self.force)
        marker = forces.counter(game, self.force)
        if marker is None:
            return 0 if what in AFLOAT else self.count
        return marker.room(force.factors if force else {}, what)

    def site(self, game: Campaign) -> str | None:
        force = by_id(game.state.forces, self.force)
        return force.at if force else self.province

    def sites(self, game: Campaign, by: str) -> list[str]:
        nation = self.source(by)
        if by_id(game.state.forces, self.force):
            return [force.at for force in within_reach(game, by, nation) if force.id == self.force]
        known = self.force == GARRISON or self.force in forces.counters(game, nation)
        return muster_grounds(game, by, nation, self.what in AFLOAT) if known else []

    def effect(self, game: Campaign, by: str) -> None:
        if forces.is_levy(game, self.force):
            raise_levy(game, self.force, by)
            return
        at = str(self.site(game))
        if self.force == GARRISON:
            force = forces.garrison(game, self.source(by), by, at)
        else:
            force = forces.enter(game, self.force, by, at)
        forces.add(force, str(self.what), self.count)
        _draw(game, force.nation, str(self.what), self.count)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        yield cls.form()
        then = cls.dry_game(game, by)
        for nation in realm.nations_of(game, by):
            for what, count in arrivals(then, nation).items():
                title = f"Place {forces.described({what: count})} of {realm.name_of(game, nation)}"
                yield cls.form(
                    title,
                    {"what": what, "nation": nation},
                    hint="What you leave joins markers with room, or musters at home.",
                )

    def marks(self, game: Campaign, by: str) -> Iterator[Marker]:
        marker = forces.counter(game, self.force)
        levy = marker.district if marker and marker.levy else None
        at = levy or self.site(game) or self.site(self.dry_game(game, by))
        if at:
            troops: Glyph = "army" if marker else "garrison"
            glyph: Glyph = "fleet" if self.what in AFLOAT else troops
            yield Marker(glyph, at, "Reinforcements", by, None if levy else self.count)


def place_the_rest(game: Campaign, power: str, arms: Container[str] = forces.CHEAPEST_FIRST) -> None:
    """Into markers with room, then new markers at home, then the garrison. With nowhere to go, they wait."""
    for nation in realm.nations_of(game, power) if game.state.purchases else ():
        due = {what: count for what, count in arrivals(game, nation).items() if what in arms}
        pool = dict(due)
        if not pool:
            continue
        for force in within_reach(game, power, nation):
            forces.fill(game, force, pool)
        camps, ports = (muster_grounds(game, power, nation, afloat)[:1] for afloat in (False, True))
        forces.muster(game, nation, power, pool, camps, ports)
        for what, count in due.items():
            _draw(game, nation, what, count - pool[what])
