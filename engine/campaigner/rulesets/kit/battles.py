"""Battles fought on the table: the card, one commander's report, the other's answer, the umpire's last word.

A game that uses it keeps `battles: list[Battle[ItsReport]]` in its state, and has the options `battle_days`
and `confirm_days`. It subclasses `Report` with its scores, and says what a result does.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from campaigner.core import umpire
from campaigner.core.board import Board
from campaigner.core.data import Data, Json, plain
from campaigner.core.fields import (
    Days,
    Designation,
    FactionId,
    Name,
    PlaceId,
    ProperName,
    Prose,
    about,
    also,
    synonyms,
)
from campaigner.core.forms import Choice, Field, Form, pick, words
from campaigner.core.game import AnyGame
from campaigner.core.orders import ANY_PHASE, Order, Senders, order_name, say
from campaigner.core.problems import Problem
from campaigner.core.questions import Ask, typed_fields
from campaigner.core.ruleset import Mechanism, Ring
from campaigner.core.settings import UMPIRE
from campaigner.core.time import say_time
from campaigner.core.umpire import UmpireOrder
from campaigner.core.words import listed, slug, suggest
from campaigner.rulesets.kit.desk import forms_of
from campaigner.rulesets.kit.names import faction_named
from campaigner.rulesets.kit.turns import Turns

BattleDays = Annotated[Days, about("Days to fight a battle before it goes to the umpire")]
ConfirmDays = Annotated[Days, about("Days after which silence confirms a report")]
DICE = "dice"
Side = Literal["attacker", "defender"]


def by_players(word: str) -> Meta:
    """For the option `battles`. Each game has its own word for those that players fight, and takes any."""
    return synonyms(dict.fromkeys(sorted({"table", "board", "reported"} - {word}), word))


WHO_FIGHTS = about("Who fights battles: the players, or the dice")
Fought = Annotated[Literal["table", "auto"], WHO_FIGHTS, by_players("table")]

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
        rules = game.mechanism(Battles)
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
        return self.by_umpire and self.result == DICE and DICE not in game.mechanism(Battles).results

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
        rules = game.mechanism(Battles)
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
            _refight(game, battle)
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
        told = self.report.in_full(game, self.reporter).replace(" will report ", " reported ", 1)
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


class Refight(AboutBattle, tag="refight"):
    """Has a battle fought again."""

    reason: Prose | None = None

    heading = "Have a battle fought again"
    sentence = "The umpire will have the battle in {province} fought again."
    senders = "umpire"
    asked = ("reason",)

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        for battle in battles(game):
            yield cls.form(f"Have {battle.name(game)} fought again", battle.naming(game))

    def effect(self, game: AnyGame, by: str) -> None:
        _refight(game, self.battle(game, by))


class Forfeit(UmpireOrder, tag="forfeit"):
    """Gives a faction's unfinished battles to its opponents."""

    faction: FactionId

    heading = "Forfeit a faction's battles"
    sentence = "The umpire will give the unfinished battles of {faction} to their opponents."

    def effect(self, game: AnyGame, by: str) -> None:
        rules = game.mechanism(Battles)
        for battle in list(battles(game)):
            if self.faction in battle.commanders and battle in battles(game):
                winner = "defender" if battle.attacker == self.faction else "attacker"
                report = rules.report(province=battle.province, result=rules.forfeit, winner=winner)
                conclude(game, battle, report)


class Extend(umpire.Extend, tag="extend"):
    """Puts off one battle's deadline; or else all that are waited for or, without turns, the end date."""

    battle: Annotated[Designation | None, about("Its place, or its name"), also("province")] = None
    fought_by: Annotated[FactionId | None, about("Which battle, if the province has two")] = None

    sentence = "The umpire will allow more time[ for the battle {battle}] (days: {days})."
    asked = ("days", "reason")
    needs_secrets = False

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        is_place = field == "battle" and (value in board.province or value in board.sea)
        return f"in {board.where(value)}" if is_place else None

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> Iterator[Form]:
        yield cls.form()
        for battle in (battle for battle in battles(game) if _has_a_deadline(game, battle)):
            named = {
                "battle" if key == "province" else key: name for key, name in battle.naming(game).items()
            }
            yield cls.form(f"Allow more time for the battle {battle.at(game)}", named)

    def _find(self, game: AnyGame) -> Battle[Any] | Problem:
        return game.mechanism(Battles).named(game, self.battle or "", self.fought_by)

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if self.battle is None:
            if self.fought_by:
                yield Problem("fought-by", "`fought-by` goes with `battle`; name the battle's place there")
            return
        found = self._find(game)
        if isinstance(found, Problem):
            yield Problem("fought-by" if found.field == "fought-by" else "battle", found.text)
        elif not _has_a_deadline(game, found):
            why = "is disputed; send `decide` or `refight`" if found.with_umpire else "waits for the dice"
            yield Problem("battle", f"the battle {found.at(game)} has no deadline, since it {why}")

    def put_off(self, game: AnyGame) -> None:
        battle = self._find(game) if self.battle else None
        if not isinstance(battle, Battle):
            super().put_off(game)
        elif battle.stage == "overdue":
            battle.reopen()
            what = f"to fight in {battle.name(game)}"
            game.expect(battle.timer, self.days, people_for(game, battle.commanders), what)
        else:
            game.delay([battle.timer], timedelta(self.days))


def _has_a_deadline(game: AnyGame, battle: Battle[Any]) -> bool:
    """One that is overdue had one, and can be given another."""
    timer = game.position.timers.get(battle.timer)
    return battle.stage == "overdue" or bool(timer and timer.at and timer.awaits)


@dataclass(frozen=True, kw_only=True)
class Battles(Mechanism):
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

    def orders(self) -> Sequence[type[Order]]:
        return (self.report, Confirm, Dispute, self._decide, Refight, Forfeit, Extend)

    def named(self, game: AnyGame, name: str, fought_by: str | None) -> Battle[Any] | Problem:
        spellings = ((each.id, (each.name, *each.aliases)) for each in game.board.provinces)
        place = next((id for id, names in spellings if name in map(slug, names)), name)
        return Refight(province=place, fought_by=fought_by).find(game, UMPIRE)

    @cached_property
    def _decide(self) -> type[Order]:
        """It has every field of the game's own report, so it can only be made here."""
        sentence = self.report.sentence.replace("{by} will report", "The umpire will decide")
        namespace = {"senders": "umpire", "heading": "Decide a battle", "sentence": sentence}
        namespace["__doc__"] = "Settles a battle, for good."
        reason = [("reason", Prose | None, None)]
        decide: type[Order] = msgspec.defstruct(  # type: ignore[assignment]
            "Decide", reason, bases=(self.report,), tag="decide", kw_only=True, namespace=namespace
        )
        return decide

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

    def timers(self) -> Mapping[str, Ring]:
        return {"battle": self._time_up}

    def _time_up(self, game: AnyGame, id: str) -> None:
        battle = next(battle for battle in battles(game) if battle.id == id)
        where = battle.name(game)
        if battle.report:
            tell(game, battle, "report", f"Nobody disputed the report from {where}, so it stood.")
            conclude(game, battle, battle.report)
        elif _unmanned(game, battle):
            names = listed(map(game.who, _unmanned(game, battle)))
            tell(
                game,
                battle,
                "summons",
                f"With nobody at the table for {names}, the dice fought {battle.at(game)}.",
            )
            fight(game, battle)
        else:
            self.overdue(game, battle)

    def review(self, game: AnyGame) -> None:
        """A commander may have retired, or given way to a bot, since a battle opened."""
        for battle in battles(game):
            timer = game.position.timers.get(battle.timer)
            if timer and timer.awaits and left_to_dice(game, battle):
                summon(game, battle)
            elif timer and timer.awaits and battle.answerer in game.position.retired:
                game.set_timer(battle.timer, game.now)

    def overdue(self, game: AnyGame, battle: Battle[Any]) -> None:
        if self.fight_when_overdue:
            fight(game, battle)
        else:
            battle.stage = "overdue"
            game.set_timer(battle.timer, None, [UMPIRE], f"to decide the overdue battle {battle.at(game)}")
            text = f"The battle {battle.at(game)} was not fought in time, and went to the umpire."
            tell(game, battle, "overdue", text, notify=(UMPIRE,))

    def choices(self, game: AnyGame, sender: str) -> Iterator[Form]:
        return forms_of(game, self.orders(), sender)


def battles(game: AnyGame) -> list[Battle[Any]]:
    open_now: list[Battle[Any]] = game.state.battles
    return open_now


def _unmanned(game: AnyGame, battle: Battle[Any]) -> list[str]:
    return [name for name in battle.commanders if name in game.settings.bots or name in game.position.retired]


def left_to_dice(game: AnyGame, battle: Battle[Any]) -> bool:
    """A bot's battle is fought on the table only against a person, and with a stand-in for the bot."""
    unmanned = _unmanned(game, battle)
    if not (unmanned and battle.unfought):
        return False
    is_retired = any(name in game.position.retired for name in unmanned)
    return is_retired or len(unmanned) == len(battle.commanders) or not game.settings.stand_ins


def people_for(game: AnyGame, commanders: Iterable[str]) -> tuple[str, ...]:
    """With the stand-ins in place of any bot."""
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
    conclude(game, battle, game.mechanism(Battles).fight(game, battle))


def conclude(game: AnyGame, battle: Battle[Any], report: Report) -> None:
    call_off(game, battle)
    game.mechanism(Battles).settle(game, battle, report)


def call_off(game: AnyGame, battle: Battle[Any]) -> None:
    battles(game).remove(battle)
    game.stop_timer(battle.timer)


def _refight(game: AnyGame, battle: Battle[Any]) -> None:
    tell(game, battle, "refight", f"The umpire had the battle {battle.at(game)} fought again.")
    summon(game, battle)
