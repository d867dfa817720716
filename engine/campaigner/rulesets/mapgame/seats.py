"""Choosing a nation, for players whom the settings have not given one.

Such a player is listed under `stand-ins`, so has an order folder. Once the lots are drawn, they order their
nation from that folder with `as`.
"""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import ANY_PHASE, UMPIRE, Ask, Choice, FactionId, Form, Order, Problem, also, listed
from campaigner.rulesets.mapgame.catalogue import catalogue
from campaigner.rulesets.mapgame.nations import race, seated, turn
from campaigner.rulesets.mapgame.reference import described
from campaigner.rulesets.mapgame.state import Realm


def free_nations(game: Realm) -> list[str]:
    taken = seated(game)
    return [
        nation
        for nation in game.board.seats
        if nation not in taken and not game.state.nations[nation].out and not game.protected(nation)
    ]


def controls(game: Realm, sender: str) -> list[str]:
    """A choice lapses once the umpire seats anyone in that nation."""
    nation = game.state.chosen.get(sender)
    return [nation] if nation and nation != sender and game.vacant(nation) else []


def nation_of(game: Realm, viewer: str | None) -> str | None:
    """A stand-in sees what the nation that it took up sees."""
    return next(iter(controls(game, viewer or "")), viewer)


def choosers(game: Realm) -> list[str]:
    """Only the first turn waits for them, since a stand-in may be there just to command in battles."""
    if turn(game) > 1 or not free_nations(game):
        return []
    return [name for name in game.settings.stand_in_seats if name not in game.state.wishes]


def _on_offer(game: Realm, by: str) -> Iterator[Choice]:
    for nation in free_nations(game):
        people = catalogue(game).races[race(game, nation) or ""]
        yield Choice(nation, f"{game.who(nation)} ({people.name})", hint=described(people))


class ChooseNation(Order, tag="choose-nation"):
    """Asks for a nation that nobody plays, which is yours unless a rival wins it by lot."""

    nation: Annotated[FactionId, also("faction"), Ask("Nation", _on_offer, none="No nation is free.")]

    heading = "Choose a nation"
    sentence = "{by} will choose {nation}."
    senders = "anyone"
    phases = ANY_PHASE
    rule = "Choosing a nation"
    needs_secrets = False

    @classmethod
    def forms(cls, game: Realm, by: str) -> list[Form]:
        unseated = by in game.settings.stand_in_seats and by not in game.state.chosen
        return [cls.form(reply=by in choosers(game))] if unseated else []

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        mine = by if by in game.board.seats else game.state.chosen.get(by)
        free = free_nations(game)
        if by == UMPIRE:
            yield Problem("order", "the umpire seats players in campaign.yaml; add them under `players`")
        elif mine and mine != self.nation:
            text = f"you have {game.who(mine)} already; ask the umpire to seat you elsewhere"
            yield Problem("nation", text)
        elif not mine and self.nation not in free:
            hint = f"choose {listed(map(game.who, free), 'or')}" if free else "no nation is; ask the umpire"
            yield Problem("nation", f"{game.who(self.nation)} is not free; {hint}")

    def effect(self, game: Realm, by: str) -> None:
        if by in game.board.seats:
            # Only a nation's own people write in its folder, so they have no rival.
            _seat(game, by, by)
        elif by not in game.state.chosen:
            game.state.wishes[by] = self.nation

    def outlook(self, game: Realm, by: str) -> Iterator[str]:
        if by not in game.board.seats:
            yield "Nations are given out as the next turn begins. Until then you may choose again."
        rivals = [name for name, wish in game.state.wishes.items() if wish == self.nation and name != by]
        if rivals:
            yield f"Others have asked for it, so your chance in the lot is at best 1 in {len(rivals) + 1}."


def _seat(game: Realm, chooser: str, nation: str) -> None:
    if nation not in seated(game):
        game.state.chosen[chooser] = nation
    realm = f"{game.who(nation)}, a realm of the {str(race(game, nation)).title()} race"
    if chooser == nation:
        game.announce("seat", f"{realm}, raised its banner.", factions=(nation,))
        return
    how = f"Add `as: {nation}` to each order, until the umpire seats you under `players`"
    text = f"{game.who(chooser)} took up {realm}."
    game.announce("seat", text, factions=(nation,), notify=(chooser, UMPIRE), details=(("Orders", how),))


def draw_lots(game: Realm) -> None:
    """Whoever loses a lot is given another free nation, of the race they wanted if there is one."""
    wishes = game.state.wishes
    game.state.wishes = {}
    for nation in free_nations(game):
        rivals = sorted(name for name, wish in wishes.items() if wish == nation)
        if rivals:
            winner = game.lot(rivals, f"who plays {game.who(nation)}")
            _seat(game, winner, nation)
            del wishes[winner]
    for name, wish in sorted(wishes.items()):
        free = free_nations(game)
        alike = [nation for nation in free if race(game, nation) == race(game, wish)] or free
        if alike:
            _seat(game, name, game.lot(alike, f"a nation in place of {game.who(wish)}"))
        else:
            game.announce("seat", f"No nation was left for {game.who(name)}.", notify=(name,))
