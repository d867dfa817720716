"""A commander's report of a battle, and the arithmetic that turns scores into a verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from campaigner.contract import (
    AnyGame,
    Ask,
    Caution,
    Choice,
    Field,
    Form,
    Frozen,
    Problem,
    about,
    shaped,
)
from campaigner.rulesets.kit import battles
from campaigner.rulesets.kit.battles import Battle, Side

GRADES = ("draw", "marginal", "tactical", "strategic")
Spoils = Literal["conquer", "plunder"]
SpoilsField = Annotated[Spoils | None, about("What the attacker does after a strategic victory")]
SPOILS = Field(
    "spoils",
    "Spoils of a strategic victory",
    "pick",
    optional=True,
    hint="The attacker's choice. Left out, it is to conquer.",
    choices=(
        Choice("conquer", "Conquer", hint="Take the province. An allied attack frees it instead."),
        Choice("plunder", "Plunder", hint="Take ducats, and leave the province as it is."),
    ),
)
_SCORE = r"^[0-9]{1,4}/[0-9]{1,4}$"


class Result(Frozen, frozen=True):
    """One battle, from the attacker's side."""

    lead: int
    """How much further from breaking the attacker's army ended than the defender's."""
    size: int
    """The two thresholds together."""
    broken: int
    """How many of the two armies reached their thresholds."""
    named: str | None = None
    """The grade, if it was reported in place of scores."""
    told: str = ""
    """For the chronicle."""


@dataclass(frozen=True)
class Verdict:
    grade: str
    winner: Side | None

    @property
    def decisive(self) -> bool:
        return self.grade in ("tactical", "strategic")


def weigh(results: Sequence[Result], tactical_margin: int) -> Verdict:
    """The verdict on one battle, or on the two of a joint attack taken together."""
    lead = size = broken = 0
    for result in results:
        lead += result.lead
        size += result.size
        broken += result.broken
    winner: Side = "attacker" if lead > 0 else "defender"
    if lead and all(result.named == "marginal" for result in results):
        return Verdict("marginal", winner)
    if not lead or not broken or (len(results) == 1 and broken == 2):
        return Verdict("draw", None)
    narrow = 100 * abs(lead) <= tactical_margin * size
    return Verdict("tactical" if narrow else "strategic", winner)


def _read(score: str) -> tuple[int, int]:
    losses, threshold = score.split("/")
    return int(losses), int(threshold)


def from_scores(attacker: str, defender: str) -> Result:
    lost, limit = _read(attacker)
    their_lost, their_limit = _read(defender)
    broken = (lost >= limit) + (their_lost >= their_limit)
    return Result((limit - lost) - (their_limit - their_lost), limit + their_limit, broken)


def from_name(grade: str, winner: Side | None, tactical_margin: int) -> Result:
    """A typical result of that grade, so that it can be added to the other battle of a joint attack."""
    leads = {"marginal": 1, "tactical": max(1, 2 * tactical_margin // 3), "strategic": 2 * tactical_margin}
    lead = leads.get(grade, 0) * (1 if winner == "attacker" else -1)
    return Result(lead, 100, int(grade in ("tactical", "strategic")), grade)


class Report(battles.Report, tag="report"):
    """Gives the scores of a battle that you have fought, for the other commander to confirm."""

    attacker: Annotated[str, shaped(_SCORE, "35/39")] | None = None
    defender: Annotated[str, shaped(_SCORE, "47/41")] | None = None
    spoils: SpoilsField = None

    sentence = (
        "{by} will report the battle in {province}[ fought by {fought-by}]"
        "[: attacker {attacker}, defender {defender}][: {result}][ victory for {winner}]"
        "[, choosing to {spoils}]."
    )
    rule = "Battles"

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        if game.options.battles == "table" or cls.senders == "umpire":
            yield from super().forms(game, by)

    def __post_init__(self) -> None:
        if self.result:
            self.result = self.result.removesuffix("-victory")

    def as_result(self, game: AnyGame, battle: Battle[Any]) -> Result:
        if self.attacker and self.defender:
            return from_scores(self.attacker, self.defender)
        return from_name(self.result or "draw", self.winning_side(game, battle), game.options.tactical_margin)

    def find(self, game: AnyGame, by: str) -> Battle[Any] | Problem:
        attack = game.state.attack_on(self.province)
        if attack and attack.stage != "battle":
            why = "is over, and the siege waits for a draw" if attack.stage == "siege" else "has not begun"
            return Problem("province", f"the battle in {game.where(self.province)} {why}")
        return super().find(game, by)

    def scored(self, game: AnyGame, battle: Battle[Any]) -> Iterator[Problem]:
        for side, score in (("attacker", self.attacker), ("defender", self.defender)):
            if score and self.result:
                yield Problem(side, "a report has scores or a `result`, not both; leave one out")
            elif score and not _read(score)[1]:
                yield Problem(side, f"{score} has no threshold; write losses/threshold, such as 35/39")
            elif not score and not self.result:
                yield Problem(side, f"the {side}'s score is missing; write losses/threshold, such as 35/39")

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if game.options.battles == "auto" and not self.by_umpire:
            yield Problem("order", "the dice fight this campaign's battles; wait for the next draw")
        else:
            yield from super().check(game, by)

    def objections(self, game: AnyGame, by: str, battle: Battle[Any]) -> Iterator[Problem]:
        yield from super().objections(game, by, battle)
        if not self.by_umpire:
            yield from _spoils_warnings(self.spoils, by, battle)

    def outlook(self, game: AnyGame, by: str) -> Iterator[str]:
        if self.leaves_to_dice(game):
            return
        attack = game.state.the_attack_on(self.province)
        results = [*attack.results, self.as_result(game, self.battle(game, by))]
        if len(results) == len(attack.attackers) and not self.refights:
            verdict = weigh(results, game.options.tactical_margin)
            won = f"{verdict.grade} victory for the {verdict.winner}"
            yield f"That makes a {won if verdict.winner else 'draw'}."

    def effect(self, game: AnyGame, by: str) -> None:
        chooses = self.by_umpire or by == self.battle(game, by).attacker
        battles.Report.effect(self if chooses else replace(self, spoils=None), game, by)


def _spoils_warnings(spoils: Spoils | None, by: str, battle: Battle[Any]) -> Iterator[Caution]:
    if spoils and by != battle.attacker:
        yield Caution("spoils", "only the attacker chooses the spoils, so this is ignored")


def _attackers_spoils(game: AnyGame, by: str, province: str) -> Field | None:
    attack = game.state.attack_on(province)
    return SPOILS if attack and by in attack.attackers else None


class Answer(battles.Answer, kw_only=True):
    """An attacker who did not write the report chooses the spoils in answering it."""

    spoils: Annotated[SpoilsField, Ask(among=_attackers_spoils)] = None

    def objections(self, game: AnyGame, by: str, battle: Battle[Any]) -> Iterator[Problem]:
        yield from super().objections(game, by, battle)
        yield from _spoils_warnings(self.spoils, by, battle)

    def effect(self, game: AnyGame, by: str) -> None:
        battle = self.battle(game, by)
        if by == battle.attacker and battle.report:
            battle.report.spoils = self.spoils
        super().effect(game, by)


_ANSWERED = "the report of the battle in {province}[ fought by {fought-by}][, choosing to {spoils}]."


class Confirm(Answer, battles.Confirm, tag="confirm"):
    """Agrees with the other commander's report, which makes its result final."""

    sentence = "{by} will confirm " + _ANSWERED
    asked = ("spoils",)
    rule = "Battles"


class Dispute(Answer, battles.Dispute, tag="dispute"):
    """Rejects the other commander's report, and has the umpire decide the battle."""

    sentence = "{by} will dispute " + _ANSWERED
    asked = ("reason", "spoils")
    rule = "Battles"
