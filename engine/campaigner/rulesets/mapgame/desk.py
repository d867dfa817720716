"""Every form that a sender has in this game."""

from collections.abc import Iterable, Iterator

from campaigner.contract import UMPIRE, AnyGame, Choice, Form, Mechanism, blank
from campaigner.rulesets.mapgame import home_forms
from campaigner.rulesets.mapgame.catalogue import catalogue
from campaigner.rulesets.mapgame.field_forms import field_forms
from campaigner.rulesets.mapgame.nations import played, race
from campaigner.rulesets.mapgame.offering import picking
from campaigner.rulesets.mapgame.reference import described
from campaigner.rulesets.mapgame.seats import choosers, free_nations
from campaigner.rulesets.mapgame.state import Realm, owner_and_name
from campaigner.rulesets.mapgame.umpire import Cancel, JudgePlan


class Seating(Mechanism):
    """Offers `choose-nation` to stand-ins, whom a ruleset's own `choices` are not asked about."""

    def choices(self, game: AnyGame, sender: str) -> Iterable[Form]:
        if sender not in game.settings.stand_in_seats or sender in game.state.chosen:
            return []
        races = {nation: catalogue(game).races[race(game, nation) or ""] for nation in free_nations(game)}
        free = (Choice(id, f"{game.who(id)} ({of.name})", hint=described(of)) for id, of in races.items())
        form = picking("choose-nation", "Choose a nation", "nation", "Nation", free, "No nation is free.")
        form.reply = sender in choosers(game)
        return [form]


def _umpires_forms(game: Realm) -> Iterator[Form]:
    yield blank(Cancel, "Cancel a war, treaty or claim", game.board)
    for nation, army in map(owner_and_name, game.state.plans):
        title = f"Judge the plan of {army} of {game.who(nation)}"
        form = blank(JudgePlan, title, game.board, {"faction": nation, "army": army})
        form.reply = True
        yield form
    if game.options.plans == "optional":
        yield blank(JudgePlan, "Judge a written plan", game.board)


def choices(game: Realm, sender: str) -> Iterator[Form]:
    if sender == UMPIRE:
        yield from _umpires_forms(game)
    elif sender in played(game):
        yield from field_forms(game, sender)
        yield from home_forms.recruiting_forms(game, sender)
        yield from home_forms.building_forms(game, sender)
        yield from home_forms.learning_forms(game, sender)
        yield from home_forms.diplomatic_forms(game, sender)
