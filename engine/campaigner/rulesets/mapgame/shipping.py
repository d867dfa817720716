"""Armies that embark and land."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    Arrow,
    Ask,
    Choice,
    Doubt,
    Form,
    Problem,
    ProperName,
    ProvinceId,
    about,
    also,
    listed,
    places,
)
from campaigner.rulesets.kit import routes
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.candidates import Army, an_army, ask_force, force_choice
from campaigner.rulesets.mapgame.diplomacy import surprise
from campaigner.rulesets.mapgame.forecast import battle_odds, with_odds
from campaigner.rulesets.mapgame.marching import (
    BY_SURPRISE,
    Surprise,
    arrive,
    destinations,
    immobile,
    is_open,
    trespass,
)
from campaigner.rulesets.mapgame.nations import owner
from campaigner.rulesets.mapgame.state import Force, Landing, Realm
from campaigner.rulesets.mapgame.turn_order import TurnOrder

LANDING_STEP = 99
"""Later than any step of a march."""


def _fleets_off(game: Realm, army: Force) -> list[Force]:
    own = forces.forces_of(game, army.owner)
    return [fleet for fleet in own if fleet.branch == "fleet" and army.at in game.board.sea[fleet.at].coasts]


def _transports(game: Realm, by: str, army: str) -> list[Choice]:
    found = an_army(game, by, army)
    fleets = _fleets_off(game, found) if isinstance(found, Force) else forces.forces_of(game, by)
    return [force_choice(game, fleet) for fleet in fleets if fleet.branch == "fleet"]


class Embark(TurnOrder, tag="embark"):
    """Puts an army aboard a fleet off its coast, to sail with it now and land on a later turn."""

    army: Annotated[Army, ask_force("army", "Army", _fleets_off, "No army has a fleet off its coast.")]
    fleet: Annotated[
        ProperName,
        about("Such as fleet-1, or the sea where it is alone"),
        Ask("Fleet", _transports, none="You have no fleet."),
    ]

    heading = "Embark an army"
    sentence = "{by} will put {army} aboard {fleet}."
    step = "preparations"
    rule = "Ships"
    first_counts = True

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        army = an_army(game, by, self.army)
        if isinstance(army, Problem):
            yield army
            return
        yield from immobile(game, army, "army")
        fleet = forces.find(game, by, self.fleet, "fleet", "fleet")
        if isinstance(fleet, Problem):
            yield fleet
        elif army.at not in (coasts := game.board.sea[fleet.at].coasts):
            shores = listed(map(game.where, coasts), "or")
            text = f"{forces.called(army.name)} is not on that fleet's coast; march to {shores}"
            yield Problem("army", text)
        elif (bulk := forces.bulk(game, army)) > (room := forces.room(game, fleet)):
            text = f"the army needs {bulk} berths, and {room} are free; split it, or add transports"
            yield Doubt("fleet", text)

    def effect(self, game: Realm, by: str) -> None:
        army = forces.named(game, by, self.army, "army")
        fleet = forces.named(game, by, self.fleet, "fleet")
        forces.tell(
            game, by, army.at, "embark", f"{forces.title(game, army)} took ship at {game.where(army.at)}."
        )
        army.at = fleet.at
        army.aboard = fleet.id
        army.came_from = None
        army.intent.moved = True

    def subject(self, game: Realm, by: str) -> str:
        return f"the embarking of {forces.meant(game, by, self.army)}"

    def marks(self, game: Realm, by: str) -> Iterator[Arrow]:
        then = self.dry_game(game, by)
        army = an_army(then, by, self.army)
        fleet = forces.find(then, by, self.fleet, "fleet", "fleet")
        if isinstance(army, Force) and isinstance(fleet, Force):
            yield Arrow(army.at, fleet.at, f"Embarking {forces.called(army.name)}", by, by_sea=True)


def _coasts(game: Realm, by: str, army: str, surprise: bool = False) -> Iterator[Choice]:
    """Also those that the fleet could reach this turn, if it has no move yet."""
    found = an_army(game, by, army)
    if isinstance(found, Problem):
        yield from places(game.board, {coast for sea in game.board.seas for coast in sea.coasts})
        return
    fleet = by_id(game.state.forces, found.aboard)
    if fleet is None:
        return
    for sea in (fleet.at, *(() if fleet.intent.moved else destinations(game, fleet))):
        for coast in game.board.sea[sea].coasts:
            if is_open(game, by, coast) != surprise:
                yield with_odds(game, found, coast, Choice(coast, game.where(coast)))


class Land(TurnOrder, tag="land"):
    """Puts an army ashore once its fleet has sailed and fought, to fight any enemy there."""

    army: Annotated[
        Army,
        ask_force(
            "army",
            "Army",
            lambda game, army: army.aboard and not army.intent.moved,
            "You have no army that began the turn at sea.",
        ),
    ]
    province: Annotated[ProvinceId, also("to", "at"), Ask("At", _coasts, none="No such coast is in reach.")]
    surprise: Surprise = False

    heading = "Land an army"
    sentence = "{by} will land {army} in {province}[, by surprise if need be{surprise}]."
    step = "landings"
    asked = ("army", "province")
    rule = "Ships"
    first_counts = True

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        return [cls.form(), cls.form("Land by surprise", {"surprise": True}, hint=BY_SURPRISE)]

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        army = an_army(game, by, self.army)
        if isinstance(army, Problem):
            yield army
            return
        where = game.where(self.province)
        yield from immobile(game, army, "army")
        if not army.aboard:
            text = f"{forces.called(army.name)} is not at sea; send `embark` a turn beforehand"
            yield Problem("army", text)
        elif not (seas := routes.seas_off(game.board, self.province)):
            text = f"{where} is not on the seaside; land in a port, a Freehold or the Isle"
            yield Problem("province", text)
        elif army.at not in seas:
            text = f"the fleet is not off {where}; sail to {game.where(seas[0])} this turn"
            yield Doubt("province", text, offered=True)
        yield from trespass(game, by, self.province, self.surprise, "province")

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        then = self.dry_game(game, by)
        return battle_odds(then, an_army(then, by, self.army), self.province)

    def marks(self, game: Realm, by: str) -> Iterator[Arrow]:
        for sea in routes.seas_off(game.board, self.province)[:1]:
            yield Arrow(sea, self.province, "Landing", by, by_sea=True)

    def effect(self, game: Realm, by: str) -> None:
        army = forces.named(game, by, self.army, "army")
        army.intent.moved = True
        game.state.landings.append(Landing(army.id, self.province, self.surprise))

    def subject(self, game: Realm, by: str) -> str:
        return f"the landing of {forces.meant(game, by, self.army)}"


def go_ashore(game: Realm) -> None:
    for landing in game.state.landings:
        army = by_id(game.state.forces, landing.army)
        province = landing.province
        if army is None:
            continue
        name = forces.title(game, army)
        where = game.where(province)
        allowed = is_open(game, army.owner, province)
        if province not in game.board.sea[army.at].coasts or not (allowed or landing.surprise):
            forces.tell(game, army.owner, army.at, "land", f"{name} could not land in {where}.")
            continue
        if not allowed:
            surprise(game, army.owner, owner(game, province) or "")
        army.aboard = None
        arrive(game, army, province, None, LANDING_STEP)
        forces.tell(game, army.owner, province, "land", f"{name} landed in {where}.")
    game.state.landings = []
