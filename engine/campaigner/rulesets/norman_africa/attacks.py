"""Declaring an attack: by road, by sea, or to relieve a siege."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    Arrow,
    Ask,
    Caution,
    Choice,
    Form,
    Order,
    Problem,
    ProvinceId,
    about,
    also,
    counted,
    listed,
)
from campaigner.rulesets.norman_africa.armies import no_army
from campaigner.rulesets.norman_africa.battles import prospects
from campaigner.rulesets.norman_africa.initiative import free_points
from campaigner.rulesets.norman_africa.sieges import FALLS_ON, chance
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    INVASION,
    LAST_LANDING,
    NORMANS,
    SICILY,
    Africa,
    Expedition,
    assault_on,
    banner_at,
    called,
    concerning,
    enemy,
    free_fleets,
    garrisoned,
    idle_armies,
    neighbours,
    owner,
    points,
    siege_of,
    under_attack,
)


def barred(game: Africa, side: str) -> str | None:
    """Why a side can make no attack at all."""
    if game.protected(enemy(side)):
        return f"{game.who(enemy(side))} have no player and cannot be attacked; wait until one is seated"
    if side == NORMANS and game.state.turn.number == INVASION:
        return f"the Normans may not attack in turn {INVASION}; `redeploy`, then send `done`"
    if not free_points(game, side):
        return "you have no free initiative point; send `done`"
    return None


def revolt_warning(game: Africa, side: str) -> Iterator[Caution]:
    city = game.state.revolt
    if side == NORMANS and city and not garrisoned(game, city):
        yield Caution("order", f"this ends your phase with no army in {game.where(city)}, so it turns Arab")


def sources(game: Africa, side: str) -> list[str]:
    if side == NORMANS:
        return sorted({army.at for army in idle_armies(game)})
    return [place for place in game.board.province if owner(game, place) == side]


def _targets(game: Africa, by: str, from_: str, by_sea: bool = False) -> Iterator[Choice]:
    for attack in routes(game, by, from_):
        if attack.landing == by_sea:
            relief = owner(game, attack.target) == by and siege_of(game, attack.target)
            label = game.where(attack.target) + (" (relieve the siege)" if relief else "")
            yield Choice(attack.target, label, hint=f"Worth {counted(points(game, attack.target), 'point')}.")


class Attack(Order, tag="attack"):
    """Uses an initiative point to attack a city, or to relieve a besieged city of your own."""

    from_: Annotated[ProvinceId, also("source"), Ask("From", sources, none="You have no free army.")]
    target: Annotated[
        ProvinceId,
        also("to", "province", "city"),
        Ask("Against", _targets, none="No attack can set out this way from here."),
    ]
    by_sea: Annotated[bool, about("A landing; understood from Sicily"), also("sea", "landing")] = False

    heading = "Attack"
    sentence = "{by} will attack {target} from {from}[, by sea{by-sea}]."
    phases = (NORMANS, ARABS)
    asked = ("from", "target")
    rule = "Attacks"

    @classmethod
    def forms(cls, game: Africa, by: str) -> Iterator[Form]:
        cost = f"It takes an initiative point, and you have {free_points(game, by)} free."
        yield cls.form("Attack by road", hint=cost, reply=True)
        if by == NORMANS and game.state.turn.number <= LAST_LANDING:
            cost += f" It also takes a fleet, and you have {free_fleets(game)} free."
            yield cls.form("Land from the sea", {"by-sea": True}, hint=cost, reply=True)

    def marks(self, game: Africa, by: str) -> list[Arrow]:
        return [Arrow(self.from_, self.target, "Attacking", by, self.landing)]

    def outlook(self, game: Africa, by: str) -> Iterator[str]:
        if game.options.battles == "auto":
            yield prospects(game, banner_at(game, self.from_), self.target)
        if owner(game, self.target) != by:
            odds = chance(self.target, FALLS_ON)
            yield f"A major victory takes the city; a minor one begins a siege, whose chance is {odds}."

    @property
    def landing(self) -> bool:
        return self.by_sea or self.from_ == SICILY

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        yield from self.obstacles(game, by)
        if free_points(game, by) == 1:
            yield from revolt_warning(game, by)

    def obstacles(self, game: Africa, by: str, army_promised: bool = False) -> Iterator[Problem]:
        reason = barred(game, by)
        if reason:
            yield Problem("order", reason)
        yield from self._setting_out(game, by, army_promised)
        if self.target not in game.state.control:
            text = f"{game.where(self.target)} cannot be attacked; name one of the eight cities"
            yield Problem("target", text)
            return
        yield from self._arriving(game, by)
        yield from self._by_sea(game, by) if self.landing else self._by_road(game, by)

    def _setting_out(self, game: Africa, by: str, army_promised: bool) -> Iterator[Problem]:
        source = game.where(self.from_)
        if owner(game, self.from_) != by:
            own = "Sicily or a Norman city" if by == NORMANS else "a city of your own"
            yield Problem("from", f"you do not hold {source}; attack from {own}")
        elif under_attack(game, self.from_):
            yield Problem("from", f"{source} is itself under attack; attack from another city")
        elif by == NORMANS and not (army_promised or idle_armies(game, self.from_)):
            yield no_army(game, self.from_)
        elif by != NORMANS and self.from_ not in game.state.control and game.state.turn.number < INVASION:
            text = f"the Almohads do not march until turn {INVASION}; attack from an Arab city"
            yield Problem("from", text)

    def _arriving(self, game: Africa, by: str) -> Iterator[Problem]:
        target = game.where(self.target)
        mine = owner(game, self.target) == by
        if assault_on(game, self.target):
            yield Problem("target", f"{target} has a battle already, and hosts one at a time; choose another")
        elif mine and not siege_of(game, self.target):
            text = f"{target} is your own, and has no siege to relieve; attack an enemy city"
            yield Problem("target", text)
        elif not mine and siege_of(game, self.target):
            yield Problem("target", f"you are besieging {target} already; wait for the siege roll")

    def _by_road(self, game: Africa, by: str) -> Iterator[Problem]:
        near = neighbours(game, self.from_)
        if self.target not in near:
            advice = f"its roads lead to {listed(map(game.where, near))}"
            if by == NORMANS and not any(self._by_sea(game, by)):
                advice += ", or add `by-sea: true` for a landing"
            wrong = f"{game.where(self.from_)} has no road to {game.where(self.target)}"
            yield Problem("target", f"{wrong}; {advice}")

    def _by_sea(self, game: Africa, by: str) -> Iterator[Problem]:
        key = "by-sea" if self.by_sea else "from"
        if by != NORMANS:
            yield Problem(key, "only the Normans have fleets; attack along a road")
        elif game.state.turn.number > LAST_LANDING:
            yield Problem(key, f"landings ended with turn {LAST_LANDING}; attack by road from a Norman city")
        elif not free_fleets(game):
            yield Problem(key, "you have no free fleet; attack by road from a Norman city")
        for name, place in (("from", self.from_), ("target", self.target)):
            if not game.board.province[place].coastal:
                yield Problem(name, f"{game.where(place)} is not a port; go by road")

    def effect(self, game: Africa, by: str) -> None:
        banner = banner_at(game, self.from_)
        relief = owner(game, self.target) == by
        expedition = Expedition(banner, self.from_, self.target, "declared", game.state.turn.number)
        expedition.by_sea = self.landing
        expedition.relief = relief
        who = called(game, banner)
        if by == NORMANS:
            army = idle_armies(game, self.from_)[0]
            expedition.army = army.name
            army.afloat = self.landing
            who = f"the Normans' {army.name}"
        game.state.expeditions.append(expedition)
        went = f"{who} {'sailed' if self.landing else 'marched'} from {game.where(self.from_)}"
        text = f"{went} {'to relieve' if relief else 'against'} {game.where(self.target)}."
        game.announce(
            "attack",
            text,
            factions=concerning(banner),
            provinces=(self.target, self.from_),
            notify=(enemy(by),),
        )


def routes(game: Africa, side: str, source: str) -> Iterator[Attack]:
    """Every attack that the roads and the sea allow from a place, whatever else stands in its way."""
    for target in neighbours(game, source):
        yield Attack(source, target)
    if side == NORMANS and game.state.turn.number <= LAST_LANDING and game.board.province[source].coastal:
        for target in game.state.control:
            if target != source and game.board.province[target].coastal:
                yield Attack(source, target, by_sea=source != SICILY)


def open_attacks(game: Africa, side: str) -> Iterator[Attack]:
    if not barred(game, side):
        for source in sources(game, side):
            yield from (a for a in routes(game, side, source) if not any(a.obstacles(game, side)))
