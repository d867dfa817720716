"""The report of a battle, and the level of victory that its figures make."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from campaigner.contract import AnyGame, Problem, about, also
from campaigner.rulesets.kit import battles

RESULTS = ("major-victory", "minor-victory", "draw")
MAJOR, MINOR, DRAW = RESULTS
SYNONYMS = {"major": MAJOR, "minor": MINOR, "almohads": "arabs", "besieger": "defender"}
SHAKEN = 40
BROKEN = 60
MARGIN = 25
Percent = Annotated[int, Meta(ge=0, le=100)]


class Verdict(NamedTuple):
    result: str
    winner: battles.Side | None = None


def margin(attacker: int, defender: int) -> int:
    """A rout of 60% or more counts as 59%, so that running down a beaten army adds nothing."""
    return min(max(attacker, defender), BROKEN - 1) - min(attacker, defender)


def victory_level(attacker: int, defender: int) -> Verdict:
    """From the percentage of each army that was routed."""
    loser = max(attacker, defender)
    winner: battles.Side = "attacker" if attacker < defender else "defender"
    if loser >= SHAKEN and margin(attacker, defender) >= MARGIN:
        return Verdict(MAJOR, winner)
    return Verdict(MINOR, winner) if loser >= BROKEN and attacker != defender else Verdict(DRAW)


class Report(battles.Report, tag="report"):
    """Gives the percentage of each army that was routed in a battle, for the other commander to confirm."""

    attacker: Annotated[Percent | None, about("Percent routed"), also("attacker-routed")] = None
    defender: Annotated[Percent | None, about("Percent routed"), also("defender-routed", "besieger")] = None

    sentence = (
        "{by} will report the battle at {province}[, with {attacker}% of the attackers routed]"
        "[ and {defender}% of the defenders][ as a {result}][ for the {winner}]."
    )
    rule = "Battles"

    def __post_init__(self) -> None:
        if self.result:
            self.result = SYNONYMS.get(self.result, self.result)
        if self.winner:
            winner = self.winner.removeprefix("the-")
            self.winner = SYNONYMS.get(winner, winner)

    def scored(self, game: AnyGame, battle: battles.Battle[Any]) -> Iterator[Problem]:
        for name, routed in (("attacker", self.attacker), ("defender", self.defender)):
            if routed is None and self.result is None:
                yield Problem(name, f"`{name}` is missing; give the percentage routed, as in `{name}: 35`")
            elif routed is not None and self.result is not None:
                yield Problem(name, f"`result` takes the place of `{name}`; give one or the other")

    def verdict(self, game: AnyGame, battle: battles.Battle[Any]) -> Verdict:
        if self.attacker is not None and self.defender is not None:
            return victory_level(self.attacker, self.defender)
        if self.result in (MAJOR, MINOR):
            return Verdict(self.result, self.winning_side(game, battle))
        return Verdict(DRAW)

    def workings(self) -> Iterator[tuple[str, str]]:
        if self.attacker is None or self.defender is None:
            return
        winner, loser = sorted((self.attacker, self.defender))
        yield "Routed", f"{self.attacker}% of the attackers, {self.defender}% of the defenders"
        counts = min(loser, BROKEN - 1)
        capped = f"{loser}% counts as {counts}%; " if counts < loser else ""
        yield "Margin", f"{capped}{counts} − {winner} = {margin(winner, loser)}"
        yield "Needed", f"major: {SHAKEN}% routed and a margin of {MARGIN}; minor: {BROKEN}% routed"

    def outlook(self, game: AnyGame, by: str) -> Iterator[str]:
        if self.result is None:
            result, winner = self.verdict(game, self.battle(game, by))
            yield f"That is a {result.replace('-', ' ')}{f' for the {winner}' if winner else ''}."


class Confirm(battles.Confirm, tag="confirm"):
    """Agrees with the other commander's report, which makes its result final."""

    rule = "Battles"


class Dispute(battles.Dispute, tag="dispute"):
    """Rejects the other commander's report, and has the umpire decide the battle."""

    rule = "Battles"
