"""The umpire's ways of mending this game."""

from collections.abc import Iterator
from typing import Annotated

from campaigner import contract
from campaigner.contract import Ask, Change, FactionId, Problem, ProvinceId, about, also, listed
from campaigner.rulesets.norman_africa.armies import NAMES, raise_armies
from campaigner.rulesets.norman_africa.conquest import change_hands, go_home
from campaigner.rulesets.norman_africa.initiative import free_points, hand_over
from campaigner.rulesets.norman_africa.state import (
    ARABS,
    FACTIONS,
    NORMANS,
    SICILY,
    SIDES,
    Africa,
    Banner,
    called,
    cities,
    enemy,
    free_fleets,
    idle_armies,
    owner,
    side_of,
)

MOST_FLEETS = 6
BANNERS: dict[str | None, Banner] = {faction: banner for banner, faction in FACTIONS.items()}


def _side(faction: str) -> str:
    """The Almohads answer to the Arab player."""
    return NORMANS if faction == NORMANS else ARABS


class Adjust(contract.Adjust, tag="adjust"):
    """Moves free initiative points between the sides, or adds or removes Norman armies and fleets."""

    initiative: Annotated[
        Change, about("Taken from, or given to, the other side"), also("ip"), Ask("Add to initiative")
    ] = 0
    armies: Annotated[Change, about("New armies start in Sicily"), Ask("Add to armies")] = 0
    fleets: Annotated[Change, Ask("Add to fleets")] = 0

    heading = "Adjust initiative, armies or fleets"
    sentence = (
        "The umpire will adjust the holdings of {faction}"
        "[, initiative by {initiative}][, armies by {armies}][, fleets by {fleets}]."
    )
    rule = "Initiative"

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        yield from super().check(game, by)
        side = _side(self.faction)
        state = game.state
        limits = {
            "initiative": (self.initiative, free_points(game, side), free_points(game, enemy(side))),
            "armies": (self.armies, len(idle_armies(game)), len(NAMES) - len(state.armies)),
            "fleets": (self.fleets, free_fleets(game), MOST_FLEETS - state.fleets),
        }
        for name, (change, free, room) in limits.items():
            if change and name != "initiative" and side != NORMANS:
                yield Problem(name, f"only the Normans have {name} to count; leave `{name}` out")
            elif not -free <= change <= room:
                yield Problem(name, f"{name} cannot change by {change:+} now; give from {-free} to {room}")

    def effect(self, game: Africa, by: str) -> None:
        hand_over(game, enemy(_side(self.faction)), self.initiative)
        game.state.fleets += self.fleets
        raise_armies(game.state.armies, max(self.armies, 0))
        for army in sorted(idle_armies(game), key=lambda army: army.at != SICILY)[: max(-self.armies, 0)]:
            game.state.armies.remove(army)


class Grant(contract.Grant, tag="grant"):
    """Gives a city to the Normans, Arabs or Almohads, and sends any Norman army in it home."""

    province: Annotated[
        ProvinceId, Ask("City", lambda game, by: sorted(game.state.control), independent=True)
    ]
    to: Annotated[
        FactionId | None,
        about("A faction; none is the Arabs"),
        Ask("To", lambda game, by: FACTIONS.values(), hint="Its new masters."),
    ]

    heading = "Grant a city"
    rule = "Winning"

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        if self.province not in game.state.control:
            yield Problem("province", f"{game.where(self.province)} never changes hands; name a city")

    def effect(self, game: Africa, by: str) -> None:
        city = self.province
        banner = BANNERS.get(self.to, "arab")
        text = f"{game.where(city)} passed to {called(game, banner)}."
        game.announce("grant", text, factions=SIDES, provinces=(city,), headline=True)
        if owner(game, city) == side_of(banner):
            game.state.control[city] = banner
            return
        for army in game.state.armies:
            if army.at == city:
                army.at = SICILY
        change_hands(game, city, banner)
        while attack := next((e for e in game.state.expeditions if e.source == city and not e.by_sea), None):
            go_home(game, attack)


def in_progress(game: Africa, side: str) -> list[str]:
    """The cities where a side has something that can be called off."""
    revolt = [game.state.revolt] if side == ARABS and game.state.revolt else []
    return sorted({*(e.target for e in game.state.expeditions if e.side == side), *revolt})


class Cancel(contract.UmpireOrder, tag="cancel"):
    """Calls off a side's attack, siege or revolt at a city, and frees all that it tied up."""

    faction: Annotated[FactionId, Ask("Whose", lambda game, by: SIDES)]
    target: Annotated[
        ProvinceId | None,
        about("Needed if there are several"),
        also("province", "city"),
        Ask("At", lambda game, by, faction: in_progress(game, faction)),
    ] = None

    heading = "Call something off"
    sentence = "The umpire will call off an undertaking of {faction}[ at {target}]."
    rule = "Attacks"

    def _named(self, game: Africa) -> list[str]:
        return [city for city in in_progress(game, _side(self.faction)) if self.target in (None, city)]

    def check(self, game: Africa, by: str) -> Iterator[Problem]:
        known = in_progress(game, _side(self.faction))
        if not known:
            yield Problem("faction", f"{game.who(self.faction)} have no attack, siege or revolt to call off")
        elif len(self._named(game)) != 1:
            yield Problem("target", f"say which with `target`: {listed(map(game.where, known), 'or')}")

    def effect(self, game: Africa, by: str) -> None:
        (city,) = self._named(game)
        side = _side(self.faction)
        expedition = next((e for e in game.state.expeditions if (e.side, e.target) == (side, city)), None)
        what = "revolt in"
        if expedition:
            what = "siege of" if expedition.stage == "siege" else "attack on"
        text = f"The umpire called off the {what} {game.where(city)}."
        game.announce("called-off", text, factions=SIDES, provinces=(city,))
        if expedition:
            go_home(game, expedition)
        else:
            game.state.revolt = None
            game.state.unrest = "offered"


def retire(game: Africa, side: str, to: str | None) -> bool:
    for city in cities(game, side) if to else ():
        Grant(city, to).effect(game, contract.UMPIRE)
    game.finish([] if game.protected(enemy(side)) else [enemy(side)], "with no rival left")
    return True
