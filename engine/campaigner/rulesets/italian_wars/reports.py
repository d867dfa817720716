"""The report of a battle, unit by unit."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from msgspec import Meta, field
from msgspec.structs import replace

from campaigner.contract import AnyGame, Name, Problem, Whole, about, also, listed, suggest
from campaigner.rulesets.italian_wars import naming
from campaigner.rulesets.kit import battles
from campaigner.rulesets.kit.names import faction_named

WON = ("won", "win")
LOST = ("lost", "loss", "defeat")
DRAWN = ("drawn", "drew")


class Report(battles.Report, tag="report"):
    """Gives the result of a battle played on the table, with each unit's losses and rout."""

    losses: Annotated[dict[Name, Whole], about("Strength lost by each unit, before any recovery")] = field(
        default_factory=dict
    )
    routed: Annotated[tuple[Name, ...], Meta(max_length=200), also("routs"), about("Units that routed")] = ()

    sentence = "{by} will report the battle in {province}[: {result}][ (winner: {winner})]."
    rule = "Battles"
    needs_secrets = False

    def spelt_out(self, game: AnyGame, by: str, battle: battles.Battle[Any]) -> Self:
        """As `victory` and a winner, or `draw`. People also write a side's name, or `won` or `lost`."""
        if self.winner:
            return replace(self, result="victory") if self.result in (None, *WON) else self
        if self.result in DRAWN:
            return replace(self, result="draw")
        if self.result in (*WON, *LOST) and by in battle.commanders and not self.by_umpire:
            attacker_won = (by == battle.attacker) == (self.result in WON)
            return replace(self, result="victory", winner="attacker" if attacker_won else "defender")
        named = replace(self, result="victory", winner=self.result)
        return named if named.winning_side(game, battle) else self

    def objections(self, game: AnyGame, by: str, battle: battles.Battle[Any]) -> Iterator[Problem]:
        return battles.Report.objections(self.spelt_out(game, by, battle), game, by, battle)

    def effect(self, game: AnyGame, by: str) -> None:
        battles.Report.effect(self.spelt_out(game, by, self.battle(game, by)), game, by)

    def particulars(self) -> Iterator[str]:
        yield f"Losses: {listed(f'{lost} from {id}' for id, lost in sorted(self.losses.items()) if lost)}."
        yield f"Routed: {listed(self.routed)}."

    def outlook(self, game: AnyGame, by: str) -> Iterator[str]:
        if not self.refights:
            yield from self._with_names(game).particulars()

    def in_full(self, game: AnyGame, by: str) -> str:
        return battles.Report.in_full(self._with_names(game), game, by)

    def _with_names(self, game: AnyGame) -> Self:
        """For reading only: each unit by its name, in place of its id."""
        losses = {naming.mention(game.board, id): lost for id, lost in self.losses.items()}
        return replace(
            self, losses=losses, routed=tuple(naming.mention(game.board, id) for id in self.routed)
        )

    def winning_side(self, game: AnyGame, battle: battles.Battle[Any]) -> battles.Side | None:
        """A side may also be named by any of its armies or their owners, whoever commands it."""
        if self.result == "draw":
            return None
        named = faction_named(game.board, self.winner or "")
        side: battles.Side | None = game.state.side_of(battle.province, named)
        return side or super().winning_side(game, battle)

    def scored(self, game: AnyGame, battle: battles.Battle[Any]) -> Iterator[Problem]:
        if self.result is None:
            yield Problem("result", "the result is missing; give `draw`, or the name of the winner")
        units = game.state.combatants(battle.province)
        named = [(f"losses.{id}", id) for id, lost in self.losses.items() if lost or id not in units]
        for key, id in [*named, *(("routed", id) for id in self.routed)]:
            name = naming.mention(game.board, id)
            if id not in units:
                yield Problem(key, f"{name} is not fighting in this battle; {suggest(id, units)}")
            elif key != "routed" and self.losses[id] > units[id].strength:
                yield Problem(key, f"{name} has a strength of {units[id].strength}; it can lose no more")


class Confirm(battles.Confirm, tag="confirm"):
    """Agrees with the other commander's report, which makes its result final."""

    rule = "Battles"
    needs_secrets = False


class Dispute(battles.Dispute, tag="dispute"):
    """Rejects the other commander's report, and has the umpire decide the battle."""

    rule = "Battles"
    needs_secrets = False
