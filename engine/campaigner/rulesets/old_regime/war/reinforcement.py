"""New factors and levies, transfers between markers, and the posting of leaders [5]."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.core.fields import Count, Name, ProvinceId, about, also
from campaigner.core.forms import Choice, Field, Form, pick, places, words
from campaigner.core.problems import Doubt, Problem
from campaigner.core.words import capitalised, listed, suggest
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.command import Command, number
from campaigner.rulesets.old_regime.economy.purchases import Arm, arms
from campaigner.rulesets.old_regime.politics.alliances import combined
from campaigner.rulesets.old_regime.seasons import now
from campaigner.rulesets.old_regime.state import Campaign, Factors, Force
from campaigner.rulesets.old_regime.tables.campaign import AFLOAT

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
            purchase.count, count = purchase.count - taken, count - taken
    game.state.purchases = [purchase for purchase in game.state.purchases if purchase.count]


def muster_grounds(game: Campaign, power: str, nation: str, afloat: bool = False) -> list[str]:
    """Where a nation's new markers may appear, its capital first: its own land, if no enemy is there."""
    seat, is_foe = realm.homeland(game, nation), realm.foes(game, power, nation)
    land = (
        realm.districts_of(game, realm.country(game, seat))
        if nation != power
        else realm.holdings(game, power)
    )
    invaded = {force.at for force in game.state.forces if force.kind == "corps" and is_foe(force)}
    own = [d for d in land if nation != power or realm.is_province(game, d) or afloat]
    free = [
        d
        for d in own
        if d not in invaded and d not in game.state.occupied and (not afloat or d in realm.coast(game))
    ]
    return sorted(free, key=lambda district: district != seat)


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
        if marker.levy and id not in game.state.spent and not forces.find(game, id)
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
        if (marker := forces.counter(game, force.id)) and marker.levy:
            force.factors = marker.full
            game.state.spent.append(force.id)


class Place(Command, tag="place"):
    """Puts arriving factors in a marker or garrison, or raises a feudal corps. Others place themselves."""

    force: Annotated[Name, about("A marker, or `garrison`"), also("corps", "fleet", "marker", "into")]
    what: Annotated[Arm | None, about("Not for a feudal corps")] = None
    count: Annotated[Count, also("factors")] = 1
    province: Annotated[ProvinceId | None, about("For a garrison, or a marker not yet on the map")] = None
    nation: Annotated[Name | None, about("For a garrison; by default your own")] = None

    sentence = "{by} will place[ {what} (factors: {count}) in] {force}[, in {province}]."
    title = "Raise a feudal corps"
    lacking = "You have none to raise before next year."

    def source(self, by: str) -> str:
        return (self.nation or by) if self.force == GARRISON else self.force.partition("-")[0]

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        nation, marker = self.source(by), forces.counter(game, self.force)
        if nation not in realm.nations_of(game, by) or not (marker or self.force == GARRISON):
            known = [id for own in realm.nations_of(game, by) for id in forces.counters(game, own)]
            yield Problem("force", f"that is no marker or garrison of yours; {suggest(self.force, known)}")
        elif marker and marker.levy:
            if self.force not in (ready := levies(game, by)):
                yield Problem(
                    "force", f"that corps cannot be raised now; you may raise {listed(ready, 'or')}"
                )
        elif not self.what or self.count > arrivals(game, nation).get(self.what, 0):
            yield Problem(
                "what", f"the arrivals are {forces.described(arrivals(game, nation))}; place no more"
            )
        elif self.count > (room := self.room(game, self.what)):
            yield Doubt("count", f"there is room there for {room} {self.what}; place no more")
        elif self.site(game) not in (sites := self.sites(game, by)):
            hint = (
                f"name {listed(map(game.where, sites), 'or')}" if sites else "it must stand in friendly land"
            )
            yield Problem("province", f"new factors cannot reach it there; {hint}")

    def room(self, game: Campaign, what: str) -> int:
        force, marker = forces.find(game, self.force), forces.counter(game, self.force)
        if marker is None:
            return 0 if what in AFLOAT else self.count
        return marker.room(force.factors if force else {}, what)

    def site(self, game: Campaign) -> str | None:
        force = forces.find(game, self.force)
        return force.at if force else self.province

    def sites(self, game: Campaign, by: str) -> list[str]:
        nation = self.source(by)
        if forces.find(game, self.force):
            return [force.at for force in within_reach(game, by, nation) if force.id == self.force]
        known = self.force == GARRISON or self.force in forces.counters(game, nation)
        return muster_grounds(game, by, nation, self.what in AFLOAT) if known else []

    def effect(self, game: Campaign, by: str) -> None:
        marker, at = forces.counter(game, self.force), str(self.site(game))
        if marker and marker.levy:
            raise_levy(game, self.force, by)
            return
        force = (
            forces.enter(game, self.force, by, at)
            if marker
            else forces.garrison(game, self.source(by), by, at)
        )
        forces.add(force, str(self.what), self.count)
        _draw(game, force.nation, str(self.what), self.count)

    @classmethod
    def forms(cls, game: Campaign, by: str) -> Iterator[Form]:
        yield cls.form(
            [pick("force", "Corps", [Choice(id, forces.label(game, id)) for id in levies(game, by)])]
        )
        for nation in realm.nations_of(game, by):
            due = arrivals(game, nation)
            for what, count in ((arm, due[arm]) for arm in arms(game, nation) if arm in due):
                orders = [
                    cls(id, what, count, nation=nation) for id in (*forces.counters(game, nation), GARRISON)
                ]
                choices = [choice for order in orders if (choice := order.entry(game, by, what))]
                title = (
                    f"Place {forces.described({what: count})} of {game.where(realm.homeland(game, nation))}"
                )
                yield cls.form([pick("force", "Into", choices)], title, what=what, nation=nation)

    def entry(self, game: Campaign, by: str, what: str) -> Choice | None:
        marker, most = forces.counter(game, self.force), min(self.count, self.room(game, what))
        if not most or (marker and marker.levy) or not (sites := self.sites(game, by)):
            return None
        where = () if forces.find(game, self.force) else (pick("province", "In", places(game.board, sites)),)
        name = forces.label(game, self.force) if marker else "A garrison"
        return Choice(self.force, name, fields=(number("count", "Factors", most), *where))


def place_the_rest(game: Campaign, power: str) -> None:
    """Into markers with room, then new markers at home, then the garrison. With nowhere to go, they wait."""
    for nation in realm.nations_of(game, power) if game.state.purchases else ():
        due = arrivals(game, nation)
        if not (pool := dict(due)):
            continue
        for force in within_reach(game, power, nation):
            forces.fill(game, force, pool)
        camps, ports = (muster_grounds(game, power, nation, afloat)[:1] for afloat in (False, True))
        forces.muster(game, nation, power, pool, camps, ports)
        for what, count in due.items():
            _draw(game, nation, what, count - pool[what])


class Transfer(Command, tag="transfer"):
    """Moves factors between two markers of one nation in one place, or to or from the city's garrison."""

    from_: Name
    to: Annotated[Name, about("A marker, which need not be on the map yet, or `garrison`")]
    what: Annotated[Arm, also("type", "kind")] = "infantry"
    count: Annotated[Count, also("factors")] = 1

    sentence = "{by} will transfer {what} (factors: {count}) from {from} to {to}."
    title = "Transfer factors"

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if problems := list(forces.not_yours(game, by, [self.from_], "from", "corps", "fleet", "garrison")):
            yield from problems
            return
        [source], marker = forces.named(game, [self.from_]), forces.counter(game, self.from_)
        if source.id in game.state.loans or (marker and marker.levy):
            yield Problem("from", "hired, borrowed and feudal markers keep their factors together")
        elif self.count > (has := source.factors.get(self.what, 0)):
            yield Doubt("count", f"the {forces.label(game, source.id)} has {has} {self.what}; move no more")
        elif self.to not in (targets := _targets(game, source, self.what)):
            hint = f"name {listed(list(targets)[:8], 'or')}" if targets else "nothing there can"
            yield Doubt("to", f"{self.to} cannot take {self.what} in {game.where(source.at)}; {hint}")
        elif self.count > targets[self.to]:
            yield Doubt("count", f"{self.to} has room for {targets[self.to]} {self.what}; move no more")

    def effect(self, game: Campaign, by: str) -> None:
        [source] = forces.named(game, [self.from_])
        if self.to == GARRISON:
            target = forces.garrison(game, source.nation, by, source.at)
        else:
            target = forces.enter(game, self.to, by, source.at)
        forces.add(source, self.what, -self.count)
        forces.add(target, self.what, self.count)
        forces.clear_empty(game, [source])

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        sources = []
        for source in forces.forces_of(game, by, "corps", "fleet", "garrison"):
            marker, arms = forces.counter(game, source.id), []
            for arm in words(
                source.factors if source.id not in game.state.loans and not (marker and marker.levy) else ()
            ):
                if targets := cls._entries(game, source, arm.value):
                    arm.fields = (pick("to", "To", targets),)
                    arms.append(arm)
            if arms:
                sources.append(forces.option(game, source))
                sources[-1].fields = (pick("what", "What", arms),)
        yield pick("from", "From", sources)

    @staticmethod
    def _entries(game: Campaign, source: Force, what: str) -> list[Choice]:
        targets = _targets(game, source, what)
        # One marker of those off the map is enough to offer.
        fresh = [id for id in targets if id != GARRISON and not forces.find(game, id)][1:]
        return [
            Choice(
                id,
                "The garrison" if id == GARRISON else forces.label(game, id),
                fields=(number("count", "Factors", min(room, source.factors[what])),),
            )
            for id, room in targets.items()
            if id not in fresh
        ]


def _targets(game: Campaign, source: Force, what: str) -> dict[str, int]:
    """What could take this arm from a force, and how much."""
    targets = {}
    if source.kind == "corps" and realm.holder(game, source.at) == source.power:
        targets[GARRISON] = source.size
    if source.kind == "garrison" and source.at in game.state.sieges:
        return targets
    on_map = {force.id: force for force in game.state.forces if force.nation == source.nation}
    for id, marker in forces.counters(game, source.nation).items():
        force = on_map.get(id)
        beside = force is None or (
            force.at == source.at and force is not source and id not in game.state.loans
        )
        if beside and not marker.levy and (room := marker.room(force.factors if force else {}, what)):
            targets[id] = room
    return targets


class AssignLeader(Command, tag="assign-leader"):
    """Posts a leader to a corps or, with none named, calls him home so that he can go anywhere next turn."""

    leader: Annotated[Name, about("Such as england-marlborough, or just marlborough")]
    force: Annotated[Name | None, also("corps", "to")] = None

    sentence = "{by} will give {leader} a new post[, with {force}]."
    title = "Post a leader"
    lacking = "You have no leader."

    def who(self, game: Campaign, by: str) -> str | None:
        own = leaders.available(game, by)
        return next((id for id in own if self.leader in (id, id.partition("-")[2])), None)

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not (leader := self.who(game, by)):
            own = leaders.available(game, by)
            yield Problem(
                "leader", f"{self.leader} does not serve you this year; {suggest(self.leader, own)}"
            )
        elif self.force is None:
            if leader not in game.state.leaders:
                yield Problem("force", "he is already at home; name a corps")
        elif not (leader == leaders.EUGENE and self.joins_marlborough(game)):
            yield from forces.not_yours(game, by, [self.force], "force", "corps")
            here, corps = leaders.station(game, leader), forces.find(game, self.force)
            if game.state.begun and here and corps and corps.at != here:
                yield Problem(
                    "force", f"he is in {game.where(here)}; name a corps there, or call him home first"
                )

    def joins_marlborough(self, game: Campaign) -> bool:
        """[5.3.1]"""
        corps = forces.find(game, str(self.force))
        if not (corps and corps.kind == "corps" and corps.power in ("austria", "england")):
            return False
        return corps.at == leaders.station(game, leaders.MARLBOROUGH) and combined(game, "austria", "england")

    def effect(self, game: Campaign, by: str) -> None:
        leader = str(self.who(game, by))
        game.state.leaders.pop(leader, None)
        if self.force:
            game.state.leaders[leader] = self.force
        post = (
            f"took the field with the {forces.label(game, self.force)}" if self.force else "was called home"
        )
        game.announce("leader", f"{leaders.called(game, leader)} {post}.", factions=(by,))

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        men = []
        for id in leaders.available(game, by):
            hosts = [by, "england"] if id == leaders.EUGENE else [by]
            corps = [force for power in hosts for force in forces.forces_of(game, power, "corps")]
            posts = [
                forces.option(game, force) for force in corps if not cls(id, force.id).objection(game, by)
            ]
            if posts:
                post = pick("force", "Corps (none calls him home)", posts, optional=id in game.state.leaders)
                men.append(Choice(id, capitalised(leaders.called(game, id)), fields=(post,)))
        yield pick("leader", "Leader", men)
