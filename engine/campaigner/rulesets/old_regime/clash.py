"""A battle as it is set up, and the report of how it went, from the owners' board or from the dice."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import field
from msgspec.structs import replace

from campaigner.contract import (
    AnyGame,
    Data,
    Name,
    Problem,
    ProperName,
    ProvinceId,
    Whole,
    about,
    also,
    listed,
)
from campaigner.rulesets.kit import battles
from campaigner.rulesets.old_regime.names import leader_named

Lines = list[tuple[str, str]]
Kind = Literal["field", "assault", "naval"]


class Host(Data):
    """One side of a battle."""

    power: str
    forces: list[str]
    strength: int
    leaders: list[str]
    retreats: list[str]
    """Where it may fall back to, the likeliest first."""
    guards: dict[str, int]
    """The guard factors of each corps that has any."""


class Clash(Data):
    id: str
    kind: Kind
    at: str
    attacker: Host
    defender: Host

    @property
    def leaders(self) -> list[str]:
        return [*self.attacker.leaders, *self.defender.leaders]

    def leader(self, name: str) -> str | None:
        return leader_named(name, self.leaders)


class Report(battles.Report, tag="report", kw_only=True):
    """Reports a battle fought on your own board: the winner, the losses, fallen leaders and the retreat."""

    result: Annotated[Name | None, about("victory, draw or the defender's withdrawal")] = "victory"
    attacker_losses: Whole = 0
    defender_losses: Whole = 0
    killed: Annotated[tuple[ProperName, ...], about("Leaders who fell"), also("leaders")] = ()
    retreat: Annotated[ProvinceId | None, about("Where the loser went")] = None
    guard_losses: Annotated[dict[Name, Whole], about("The guards among the losses, by corps")] = field(
        default_factory=dict
    )

    sentence = (
        "{by} will report the battle in {province} as a {result}[ for {winner}], in which the attacker lost"
        " {attacker-losses} and the defender {defender-losses}[, with {killed} killed]"
        "[, guards lost by {guard-losses}][, and a retreat to {retreat}]."
    )
    rule = "Battles"
    needs_secrets = False

    def winning_side(self, game: AnyGame, battle: battles.Battle[Any]) -> battles.Side | None:
        """A power with no player may be named as well as whoever commands for it."""
        if self.result == "withdrawal":
            return "attacker"
        clash: Clash = game.state.clashes[battle.id]
        powers = replace(battle, attacker=clash.attacker.power, defender=clash.defender.power)
        return super().winning_side(game, powers) or super().winning_side(game, battle)

    def scored(self, game: AnyGame, battle: battles.Battle[Any]) -> Iterator[Problem]:
        clash: Clash = game.state.clashes[battle.id]
        winner = None if self.result == "draw" else self.winning_side(game, battle)
        if self.result is None:
            yield Problem("result", "the result is missing; write victory, draw or withdrawal")
        yield from self._losses(clash, winner)
        for name in self.killed:
            if not clash.leader(name):
                text = f"{name} was not there; the leaders present were {listed(clash.leaders)}"
                yield Problem("killed", text)
        ways = (clash.defender if winner == "attacker" else clash.attacker).retreats
        if self.retreat and self.retreat not in ways:
            hint = f"name {listed(map(game.where, ways), 'or')}" if ways else "leave `retreat` out"
            yield Problem("retreat", f"the loser cannot retreat to {game.where(self.retreat)}; {hint}")

    def _losses(self, clash: Clash, winner: str | None) -> Iterator[Problem]:
        ruined = self.attacker_losses >= clash.attacker.strength
        for side, host, lost in (
            ("attacker", clash.attacker, self.attacker_losses),
            ("defender", clash.defender, self.defender_losses),
        ):
            if lost > host.strength:
                yield Problem(f"{side}-losses", f"the {side} had {host.strength} factors; report no more")
            elif lost == host.strength and winner == side and (side == "attacker" or not ruined):
                yield Problem("winner", f"the {side} lost every factor and cannot win; check the figures")
            elif sum(self.guard_losses.get(corps, 0) for corps in host.guards) > lost:
                yield Problem("guard-losses", f"the {side} lost {lost} in all; count its guards among them")
        guards = clash.attacker.guards | clash.defender.guards
        for corps, lost in self.guard_losses.items():
            had = guards.get(corps, 0)
            if lost > had:
                yield Problem("guard-losses", f"{corps} had {had} guard factors there; report no more")


class Fought(NamedTuple):
    report: Report
    lines: Lines
    """The arithmetic, if the dice fought it."""
