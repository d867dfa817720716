"""A battle as it is set up, and the report of how it went, from the owners' board or from the dice."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from campaigner.core.data import Data
from campaigner.core.fields import Name, PlaceId, ProvinceId, Whole, about, also
from campaigner.core.game import AnyGame
from campaigner.core.problems import Problem
from campaigner.core.words import listed
from campaigner.rulesets.kit import battles


class Host(Data):
    """One side of a battle."""

    power: str
    forces: list[str]
    strength: int
    leaders: list[str]
    retreats: list[str]
    """Where it may fall back to, the likeliest first."""


class Clash(Data):
    id: str
    kind: Literal["field", "assault", "naval"]
    at: str
    attacker: Host
    defender: Host


class Report(battles.Report, tag="report", kw_only=True):
    """Reports a battle fought on your own board: the winner, the losses, fallen leaders and the retreat."""

    province: Annotated[PlaceId, also("battle", "sea")]
    result: Annotated[Name | None, about("victory, or draw")] = "victory"
    attacker_losses: Whole = 0
    defender_losses: Whole = 0
    killed: Annotated[tuple[Name, ...], about("Leaders who fell"), also("leaders")] = ()
    retreat: Annotated[ProvinceId | None, about("Where the loser went")] = None

    sentence = (
        "{by} will report the battle in {province} as a {result}[ for {winner}], in which the attacker lost"
        " {attacker-losses} and the defender {defender-losses}[, with {killed} killed]"
        "[, and a retreat to {retreat}]."
    )

    def scored(self, game: AnyGame, battle: battles.Battle[Any]) -> Iterator[Problem]:
        clash: Clash = game.state.clashes[battle.id]
        if self.result is None:
            yield Problem("result", "the result is missing; write victory or draw")
        for side, host, lost in (
            ("attacker", clash.attacker, self.attacker_losses),
            ("defender", clash.defender, self.defender_losses),
        ):
            if lost > host.strength:
                yield Problem(f"{side}-losses", f"the {side} had {host.strength} factors; report no more")
        present = [*clash.attacker.leaders, *clash.defender.leaders]
        for leader in self.killed:
            if leader not in present:
                yield Problem("killed", f"{leader} was not there; the leaders present were {listed(present)}")
        won = self.result != "draw" and self.winning_side(game, battle) == "attacker"
        ways = (clash.defender if won else clash.attacker).retreats
        if self.retreat and self.retreat not in ways:
            hint = f"name {listed(map(game.where, ways), 'or')}" if ways else "leave `retreat` out"
            yield Problem("retreat", f"the loser cannot retreat to {game.where(self.retreat)}; {hint}")
