"""A battle, and what its commanders say of it. Games import all this from `battles`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from msgspec.structs import replace

from campaigner.core.data import Data, plain
from campaigner.core.fields import (
    FactionId,
    Name,
    PlaceId,
    ProperName,
    Prose,
    about,
    also,
)
from campaigner.core.forms import Choice, Field, Form, pick, words
from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order, Senders, order_name, say
from campaigner.core.problems import Problem
from campaigner.core.questions import Ask, typed_fields
from campaigner.core.ruleset import Mechanism
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time
from campaigner.core.words import listed, suggest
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

    def find(self, game: AnyGame, by: str) -> "Battle[Any] | Problem":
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

    def battle(self, game: AnyGame, by: str) -> "Battle[Any]":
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

    def objections(self, game: AnyGame, by: str, battle: "Battle[Any]") -> Iterable[Problem]:
        return ()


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

    def scored(self, game: AnyGame, battle: "Battle[Any]") -> Iterable[Problem]:
        """What is wrong with the game's own fields. With no `result`, that includes missing scores."""
        return ()

    def particulars(self) -> Iterable[str]:
        """Sentences for figures too many for its own, which the other commander must see before answering."""
        return ()

    def in_full(self, game: AnyGame, by: str) -> str:
        return " ".join([say(self, by, game.board), *self.particulars()])

    def winning_side(self, game: AnyGame, battle: "Battle[Any]") -> Side | None:
        """The side that `winner` names, if any."""
        if not self.winner:
            return None
        named = faction_named(game.board, self.winner)
        if named in ("attacker", battle.attacker):
            return "attacker"
        return "defender" if named in ("defender", battle.defender) else None

    def objections(self, game: AnyGame, by: str, battle: "Battle[Any]") -> Iterator[Problem]:
        rules = game.mechanism(BattleRules)
        results = rules.results
        if not self.by_umpire and battle.stage == "disputed":
            yield _DISPUTED
        elif not self.by_umpire and left_to_dice(game, battle):
            yield Problem("province", "the dice fight this battle, since nobody stands in for the bot")
        elif not self.by_umpire and battle.stage == "reported" and battle.reporter != by:
            yield Problem("order", "this battle has been reported; answer with `confirm` or `dispute`")
        if self.leaves_to_dice(game):
            figures = plain(self).keys() - {
                "order",
                "result",
                "reason",
                "battle",
                *AboutBattle.__struct_encode_fields__,
            }
            yield from (
                Problem(name, f"the dice decide that; leave `{name}` out") for name in sorted(figures)
            )
        if self.refights or self.leaves_to_dice(game):
            return
        if self.result is None and self.winner:
            yield Problem("winner", f"`winner` goes with `result`: {listed(results, 'or')}")
        elif self.result is not None and self.result not in results:
            yield Problem(
                "result", f"{self.result} is not a result in this game; {suggest(self.result, results)}"
            )
        elif self.result not in (None, *rules.drawn) and not self.winning_side(game, battle):
            yield Problem(
                "winner", f"name the winner: {listed([*battle.commanders, 'attacker', 'defender'], 'or')}"
            )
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

    def _await_answer(self, game: AnyGame, by: str, battle: "Battle[Any]") -> None:
        battle.stage = "reported"
        battle.report = replace(self, note=None)
        battle.reporter = by
        others = people_for(game, [battle.answerer or by])
        what = f"to confirm or dispute the report from {battle.name(game)}"
        until = game.expect(battle.timer, game.options.confirm_days, others, what)
        text = f"{game.who(by)} reported the battle {battle.at(game)}."
        details = (("Report", self.in_full(game, by)), ("Silence confirms it on", say_time(until)))
        tell(game, battle, "report", text, details, notify=others)


R = TypeVar("R", bound=Report)


class Battle(Data, Generic[R]):
    id: str
    province: str
    attacker: str
    """The sender who commands the attack."""
    defender: str | None
    """None until a commander is named."""
    stage: Literal["open", "reported", "disputed", "overdue"] = "open"
    report: R | None = None
    reporter: str | None = None

    @property
    def commanders(self) -> tuple[str, ...]:
        """One only, until a defender is named or if the umpire plays both sides."""
        if self.defender and self.defender != self.attacker:
            return self.attacker, self.defender
        return (self.attacker,)

    @property
    def answerer(self) -> str | None:
        """Who is to confirm or dispute the report, while one stands."""
        if self.stage != "reported":
            return None
        return self.defender if self.reporter == self.attacker else self.attacker

    @property
    def unfought(self) -> bool:
        return self.stage in ("open", "overdue")

    @property
    def with_umpire(self) -> bool:
        return self.stage in ("disputed", "overdue")

    @property
    def timer(self) -> str:
        return f"battle/{self.id}"

    def name(self, game: AnyGame) -> str:
        """As in "the report from Rome"."""
        return game.where(self.province)

    def at(self, game: AnyGame) -> str:
        """As in "the battle in Rome"."""
        return f"in {game.where(self.province)}"

    def known_by(self, among: "Iterable[Battle[Any]]") -> list[str]:
        """The commanders by whom `fought-by` can tell it from these other battles."""
        elsewhere = {name for other in among if other is not self for name in other.commanders}
        return [name for name in self.commanders if name not in elsewhere]

    def naming(self, game: AnyGame) -> dict[str, str]:
        """The fields by which an order names it."""
        here = [other for other in battles(game) if other.province == self.province]
        commanders = self.known_by(here) if len(here) > 1 else []
        return {"province": self.province} | ({"fought-by": commanders[0]} if commanders else {})

    def as_reported(self, game: AnyGame) -> str:
        """The report that stands or is disputed, for whoever must answer or decide it."""
        if not (self.report and self.reporter):
            return ""
        told = in_the_past(self.report.in_full(game, self.reporter))
        disputed = " It is disputed, and the battle's page has any reason given."
        return told + disputed if self.stage == "disputed" else told

    def reopen(self) -> None:
        self.stage = "open"
        self.report = None
        self.reporter = None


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


def in_the_past(report: str) -> str:
    """A report's sentence, once it has been made."""
    return report.replace(" will report ", " reported ", 1)


def battles(game: AnyGame) -> list[Battle[Any]]:
    open_now: list[Battle[Any]] = game.state.battles
    return open_now


def unmanned_in(game: AnyGame, battle: Battle[Any]) -> list[str]:
    return [name for name in battle.commanders if name in game.settings.bots or name in game.position.retired]


def left_to_dice(game: AnyGame, battle: Battle[Any]) -> bool:
    """A bot's battle is fought on the table only against a person, and with a stand-in for the bot."""
    unmanned = unmanned_in(game, battle)
    if not (unmanned and battle.unfought):
        return False
    is_retired = any(name in game.position.retired for name in unmanned)
    return is_retired or len(unmanned) == len(battle.commanders) or not game.settings.stand_ins


def people_for(game: AnyGame, commanders: Iterable[str]) -> tuple[str, ...]:
    """With the stand-ins in place of any bot."""
    if not game.settings.bots:
        return tuple(dict.fromkeys(commanders))
    seats = (game.settings.stand_in_seats if name in game.settings.bots else [name] for name in commanders)
    return tuple(dict.fromkeys(name for some in seats for name in some))


def tell(
    game: AnyGame,
    battle: Battle[Any],
    kind: str,
    text: str,
    details: Iterable[tuple[str, str]] = (),
    notify: tuple[str, ...] = (),
    prose: str | None = None,
) -> None:
    """Adds to the story on a battle's page."""
    game.announce(
        kind,
        text,
        factions=battle.commanders,
        provinces=(battle.province,) if battle.province in game.board.province else (),
        battle=battle.id,
        details=tuple(details),
        notify=notify,
        prose=prose,
    )


def battle_id(game: AnyGame, province: str) -> str:
    """A name for a battle's page that no other has: `province-step`, and a letter for a second one."""
    taken = {event.battle for event in game.events}
    names = (f"{province}-{game.position.step}{letter}" for letter in ("", *"bcdefghijklmnopqrstuvwxyz"))
    return next(name for name in names if name not in taken)


def open_battle(
    game: AnyGame,
    province: str,
    attacker: str,
    defender: str | None,
    text: str,
    card: Iterable[tuple[str, str]],
) -> Battle[Any]:
    """Publishes a battle's card. Follow it with `summon`, or with `fight` for the dice to settle it."""
    battle: Battle[Any] = Battle(battle_id(game, province), province, attacker, defender)
    battles(game).append(battle)
    tell(game, battle, "battle", text, card)
    return battle


def summon(game: AnyGame, battle: Battle[Any]) -> None:
    """Starts, or starts again, the commanders' time to fight."""
    battle.reopen()
    if left_to_dice(game, battle):
        game.set_timer(battle.timer, game.now)  # a step of its own, since this one may be unable to roll
        return
    where = battle.name(game)
    people = people_for(game, battle.commanders)
    until = game.expect(battle.timer, game.options.battle_days, people, f"to fight in {where}")
    text = f"{listed(map(game.who, battle.commanders))} had until {say_time(until)} to fight in {where}."
    tell(game, battle, "summons", text, notify=people)


def fight(game: AnyGame, battle: Battle[Any]) -> None:
    conclude(game, battle, game.mechanism(BattleRules).fight(game, battle))


def conclude(game: AnyGame, battle: Battle[Any], report: Report) -> None:
    call_off(game, battle)
    game.mechanism(BattleRules).settle(game, battle, report)


def call_off(game: AnyGame, battle: Battle[Any]) -> None:
    battles(game).remove(battle)
    game.stop_timer(battle.timer)


def fight_again(game: AnyGame, battle: Battle[Any]) -> None:
    tell(game, battle, "refight", f"The umpire had the battle {battle.at(game)} fought again.")
    summon(game, battle)
