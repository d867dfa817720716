"""What commanders say of a battle: the report, and the answer to it. Games import this from `battles`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace

from campaigner.core.data import plain
from campaigner.core.fields import FactionId, Name, PlaceId, ProperName, Prose, about, also
from campaigner.core.forms import Choice, Field, Form, pick, words
from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order, Senders, order_name
from campaigner.core.problems import Problem
from campaigner.core.questions import Ask, typed_fields
from campaigner.core.ruleset import Mechanism
from campaigner.core.sentences import say
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time
from campaigner.core.words import listed, suggest
from campaigner.rulesets.kit.battle_state import (
    Battle,
    battles,
    call_off,
    fight_again,
    left_to_dice,
    people_for,
    tell,
)
from campaigner.rulesets.kit.names import faction_named
from campaigner.rulesets.kit.turns import Turns

DICE = "dice"
Side = Literal["attacker", "defender"]

_DISPUTED = Problem("province", "this battle is disputed; the umpire will decide it")


class AboutBattle(Order, kw_only=True):
    province: Annotated[PlaceId, also("battle", "sea")]
    fought_by: Annotated[FactionId | None, about("Which battle, if the province has two")] = None

    senders: ClassVar[Senders] = "anyone"
    phases = ANY_PHASE
    at_the_table = True

    @property
    def by_umpire(self) -> bool:
        """Whether it is a ruling. An umpire who commands a side reports like any other commander."""
        return self.senders == "umpire"

    def find(self, game: AnyGame, by: str) -> Battle[Any] | Problem:
        here = [battle for battle in battles(game) if battle.province == self.province]
        if not here:
            open_now = sorted({battle.province for battle in battles(game)})
            hint = f"battles are open in {listed(map(game.where, open_now))}" if open_now else "none is open"
            if not open_now and isinstance(game.ruleset.pace, Turns):
                hint += f", as {game.ruleset.pace.standing(game)}"
            return Problem("province", f"there is no battle to settle in {game.where(self.province)}; {hint}")
        if len(here) == 1 and not self.fought_by:
            return here[0]
        named = [battle for battle in here if self.fought_by in battle.commanders] if self.fought_by else here
        mine = [battle for battle in named if by in battle.commanders] or named
        if len(mine) != 1:
            sides = [game.who(name) for battle in here for name in battle.known_by(here)]
            return Problem("fought-by", f"say which battle with `fought-by`: {listed(sides, 'or')}")
        return mine[0]

    def battle(self, game: AnyGame, by: str) -> Battle[Any]:
        found = self.find(game, by)
        assert isinstance(found, Battle)
        return found

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        found = self.find(game, by)
        if isinstance(found, Problem):
            yield found
        elif not self.by_umpire and found.defender is None:
            yield Problem("province", "the defenders have no commander yet; wait until one is named")
        elif not self.by_umpire and by not in found.commanders:
            names = listed(map(game.who, found.commanders))
            yield Problem("province", f"you do not command in this battle; {names} do")
        else:
            yield from self.objections(game, by, found)

    def objections(self, game: AnyGame, by: str, battle: Battle[Any]) -> Iterable[Problem]:
        return ()


_NO_FIGURES = {"order", "result", "reason", "battle", *AboutBattle.__struct_encode_fields__}
"""The fields that a `decide` may have when it leaves a battle to the dice."""


class Report(AboutBattle, kw_only=True):
    """A game's subclass adds `tag="report"`, scores, `scored`, and a sentence from "{by} will report"."""

    result: Annotated[Name | None, about("A named result, in place of scores")] = None
    winner: Annotated[ProperName | None, about("With `result`: a commander, `attacker` or `defender`")] = None

    heading = "Report a battle"

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        """For each battle, one form for the scores and one for a named result."""
        rules = game.mechanism(BattleRules)
        deciding = cls.senders == "umpire"
        for battle in battles(game):
            is_to_play = battle.unfought and battle.defender and not left_to_dice(game, battle)
            if deciding or (is_to_play and by in battle.commanders):
                title = f"{'Decide' if deciding else 'Report'} the battle {battle.at(game)}"
                given = battle.naming(game)
                reply = not deciding or battle.with_umpire
                hint = battle.as_reported(game)
                yield cls.form(title, given, fields=rules.scores(game, battle, by), reply=reply, hint=hint)
                named = (rules.result(game, battle),)
                yield cls.form(f"{title} by naming its result", given, fields=named, hint=hint)
        yield from cls.dice_forms(game)

    @classmethod
    def dice_forms(cls, game: AnyGame) -> Iterator[Form]:
        reason = Field("reason", "Reason", "prose", optional=True)
        for battle in battles(game) if cls.senders == "umpire" else ():
            given = battle.naming(game) | {"result": DICE}
            yield cls.form(f"Leave the battle {battle.at(game)} to the dice", given, fields=(reason,))

    @property
    def refights(self) -> bool:
        """A `decide` may name `refight` as its result."""
        return self.by_umpire and self.result == "refight"

    def leaves_to_dice(self, game: AnyGame) -> bool:
        """Or `dice`, unless the game has a result of that name."""
        return self.by_umpire and self.result == DICE and DICE not in game.mechanism(BattleRules).results

    def scored(self, game: AnyGame, battle: Battle[Any]) -> Iterable[Problem]:
        """What is wrong with the game's own fields. With no `result`, that includes missing scores."""
        return ()

    def particulars(self) -> Iterable[str]:
        """Sentences for figures too many for its own, which the other commander must see before answering."""
        return ()

    def in_full(self, game: AnyGame, by: str) -> str:
        return " ".join([say(self, by, game.board), *self.particulars()])

    def winning_side(self, game: AnyGame, battle: Battle[Any]) -> Side | None:
        """The side that `winner` names, if any."""
        if not self.winner:
            return None
        named = faction_named(game.board, self.winner)
        if named in ("attacker", battle.attacker):
            return "attacker"
        return "defender" if named in ("defender", battle.defender) else None

    def objections(self, game: AnyGame, by: str, battle: Battle[Any]) -> Iterator[Problem]:
        rules = game.mechanism(BattleRules)
        results = rules.results
        if not self.by_umpire and battle.stage == "disputed":
            yield _DISPUTED
        elif not self.by_umpire and left_to_dice(game, battle):
            yield Problem("province", "the dice fight this battle, since nobody stands in for the bot")
        elif not self.by_umpire and battle.stage == "reported" and battle.reporter != by:
            yield Problem("order", "this battle has been reported; answer with `confirm` or `dispute`")
        if self.leaves_to_dice(game):
            for name in sorted(plain(self).keys() - _NO_FIGURES):
                yield Problem(name, f"the dice decide that; leave `{name}` out")
        if self.refights or self.leaves_to_dice(game):
            return
        if self.result is None and self.winner:
            yield Problem("winner", f"`winner` goes with `result`: {listed(results, 'or')}")
        elif self.result is not None and self.result not in results:
            advice = suggest(self.result, results)
            yield Problem("result", f"{self.result} is not a result in this game; {advice}")
        elif self.result not in (None, *rules.drawn) and not self.winning_side(game, battle):
            sides = listed([*battle.commanders, "attacker", "defender"], "or")
            yield Problem("winner", f"name the winner: {sides}")
        yield from self.scored(game, battle)

    def effect(self, game: AnyGame, by: str) -> None:
        battle = self.battle(game, by)
        if self.refights:
            fight_again(game, battle)
        elif self.leaves_to_dice(game):
            tell(game, battle, "summons", f"The umpire left the battle {battle.at(game)} to the dice.")
            fight(game, battle)
        elif self.by_umpire:
            conclude(game, battle, self)
        else:
            self._await_answer(game, by, battle)

    def _await_answer(self, game: AnyGame, by: str, battle: Battle[Any]) -> None:
        battle.stage = "reported"
        battle.report = replace(self, note=None)
        battle.reporter = by
        others = people_for(game, [battle.answerer or by])
        what = f"to confirm or dispute the report from {battle.name(game)}"
        until = game.expect(battle.timer, game.options.confirm_days, others, what)
        text = f"{game.who(by)} reported the battle {battle.at(game)}."
        details = (("Report", self.in_full(game, by)), ("Silence confirms it on", say_time(until)))
        tell(game, battle, "report", text, details, notify=others)


class Answer(AboutBattle, kw_only=True):
    reason: Annotated[
        Prose | None, Ask("Why you dispute it", hint="Say what really happened, for the umpire to decide.")
    ] = None

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        for battle in battles(game):
            if battle.report and battle.answerer == by:
                title = f"{order_name(cls).title()} the report from {battle.name(game)}"
                yield cls.form(title, battle.naming(game), reply=True, hint=battle.as_reported(game))

    def objections(self, game: AnyGame, by: str, battle: Battle[Any]) -> Iterator[Problem]:
        if battle.stage == "disputed":
            yield _DISPUTED
        elif battle.stage != "reported":
            yield Problem("province", "this battle has no report yet; send one with `report`")
        elif battle.answerer != by:
            yield Problem("order", "the report is yours; the other commander answers it")


class Confirm(Answer, tag="confirm"):
    """Agrees with the other commander's report, which makes its result final."""

    heading = "Confirm a report"
    asked: ClassVar[tuple[str, ...]] = ()
    sentence = "{by} will confirm the report of the battle in {province}."

    def effect(self, game: AnyGame, by: str) -> None:
        battle = self.battle(game, by)
        assert battle.report is not None
        conclude(game, battle, battle.report)


class Dispute(Answer, tag="dispute"):
    """Rejects the other commander's report, and has the umpire decide the battle."""

    heading = "Dispute a report"
    asked: ClassVar[tuple[str, ...]] = ("reason",)
    sentence = "{by} will dispute the report of the battle in {province}."
    needs_secrets = False

    def effect(self, game: AnyGame, by: str) -> None:
        battle = self.battle(game, by)
        battle.stage = "disputed"
        where = battle.name(game)
        game.set_timer(battle.timer, None, [UMPIRE], f"to decide the disputed battle {battle.at(game)}")
        text = f"{game.who(by)} disputed the report from {where}."
        tell(game, battle, "dispute", text, notify=(UMPIRE,), prose=self.reason)


@dataclass(frozen=True, kw_only=True)
class BattleRules(Mechanism):
    """The part of `Battles` that its own orders may use."""

    report: type[Report]
    results: tuple[str, ...]
    """The named results. All but the drawn ones need a winner."""
    drawn: tuple[str, ...] = ("draw",)
    forfeit: str
    """The result that a forfeit gives the opponent."""
    settle: Callable[[AnyGame, Battle[Any], Any], None]
    """Applies a final report."""
    fight: Callable[[AnyGame, Battle[Any]], Report]
    """Makes a report from the dice, for `fight`."""
    score_fields: Callable[[AnyGame, Battle[Any], str], Iterable[Field]] | None = None
    """A sender's fields for the scores, where the report's type alone does not give them."""
    fight_when_overdue: bool = False

    def scores(self, game: AnyGame, battle: Battle[Any], sender: str) -> tuple[Field, ...]:
        if self.score_fields:
            return tuple(self.score_fields(game, battle, sender))
        fields = typed_fields(self.report, game.board, ("province", "fought-by", "result", "winner"))
        return tuple(replace(field, optional=False) for field in fields)

    def sides(self, game: AnyGame, battle: Battle[Any]) -> Iterable[str | None]:
        """Who attacks and who defends, as a form names them."""
        return battle.attacker, battle.defender

    def result(self, game: AnyGame, battle: Battle[Any]) -> Field:
        attacker, defender = map(game.who, self.sides(game, battle))
        sides = (
            Choice("attacker", f"The attacker ({attacker})"),
            Choice("defender", f"The defender ({defender})"),
        )
        winner = (pick("winner", "Winner", sides),)
        results = [
            replace(each, fields=() if each.value in self.drawn else winner) for each in words(self.results)
        ]
        return pick("result", "Result", results)


def fight(game: AnyGame, battle: Battle[Any]) -> None:
    conclude(game, battle, game.mechanism(BattleRules).fight(game, battle))


def conclude(game: AnyGame, battle: Battle[Any], report: Report) -> None:
    call_off(game, battle)
    game.mechanism(BattleRules).settle(game, battle, report)
