"""A faction leaves the game."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from campaigner.core.fields import FactionId, about
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.position import Retirement
from campaigner.core.problems import Problem
from campaigner.core.questions import Ask
from campaigner.core.umpire import UmpireOrder
from campaigner.core.words import listed


def in_play(game: AnyGame) -> list[str]:
    seen = game.ruleset.view(game).factions
    seats = (seat for seat in game.board.seats if seat not in game.position.retired)
    return [seat for seat in seats if seat in seen and not seen[seat].out]


def _playing(game: AnyGame, by: str) -> list[str]:
    """Remembered until something happens, since it takes a view, and a form asks for every candidate."""
    key = (in_play, len(game.events))
    if key not in game.memo:
        game.memo[key] = in_play(game)
    playing: list[str] = game.memo[key]
    return playing


def _heirs(game: AnyGame, by: str, faction: str) -> list[str]:
    return [seat for seat in _playing(game, by) if seat != faction]


class Retire(UmpireOrder, tag="retire"):
    """Takes a faction out of the game, and closes whatever it has open."""

    faction: Annotated[FactionId, Ask(among=_playing)]
    to: Annotated[
        FactionId | None, about("Who gets its lands, if anybody"), Ask("Its lands go to", _heirs, tried=False)
    ] = None

    heading = "Retire a faction"
    sentence = "The umpire will retire {faction}[, and give its lands to {to}]."

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        hint = "To keep it in the game, give its seat to a bot."
        return [cls.form(hint=hint)] if game.ruleset.retire else []

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if game.ruleset.retire is None:
            yield Problem("order", "this game's rules have no way to leave it; give the seat to a bot")
            return
        playing = _playing(game, by)
        for field, faction in (("faction", self.faction), ("to", self.to)):
            if faction and faction not in playing:
                others = listed(map(game.who, playing), "or")
                yield Problem(field, f"{game.who(faction)} is not in play; name {others}")
        if self.to == self.faction:
            yield Problem("to", "it cannot leave its lands to itself; name another, or leave `to` out")

    def effect(self, game: AnyGame, by: str) -> None:
        position = game.position
        position.retired = position.retired | {self.faction: Retirement(self.to)}
        position.drop_orders(lambda held: self.faction in (held.sender, held.by))
        text = f"{game.who(self.faction)} retired from the campaign."
        game.announce("retired", text, factions=(self.faction,), headline=True, notify=game.board.seats)
        wind_up(game)
        if not (position.finished or position.retired[self.faction].wound_up):
            text = f"What {game.who(self.faction)} held was to be shared out once the open battles were over."
            game.announce("retired", text, factions=(self.faction,))


def wind_up(game: AnyGame) -> None:
    """Has the rules close the affairs of those who have retired, as soon as they can."""
    position = game.position
    for faction, retirement in sorted(position.retired.items()):
        if retirement.wound_up or position.finished or game.secrets_hidden:
            continue
        assert game.ruleset.retire is not None
        has_heir = retirement.to is not None and retirement.to in in_play(game)
        if game.ruleset.retire(game, faction, retirement.to if has_heir else None):
            position.retired = position.retired | {faction: replace(retirement, wound_up=True)}
