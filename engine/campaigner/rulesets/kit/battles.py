"""Battles fought on the table: the card, one commander's report, the other's answer, the umpire's last word.

A game that uses it keeps `battles: list[Battle[ItsReport]]` in its state, and has the options `battle_days`
and `confirm_days`. It subclasses `Report` with its scores, and says what a result does.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from campaigner.core import umpire
from campaigner.core.board import Board
from campaigner.core.data import Json
from campaigner.core.fields import Days, Designation, FactionId, Prose, about, also, synonyms
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.problems import Problem
from campaigner.core.ruleset import Ring
from campaigner.core.settings import UMPIRE
from campaigner.core.umpire import UmpireOrder
from campaigner.core.words import listed, slug
from campaigner.rulesets.kit.battle_reports import (
    DICE,
    AboutBattle,
    Answer,
    BattleRules,
    Confirm,
    Dispute,
    Report,
    Side,
    conclude,
    fight,
)
from campaigner.rulesets.kit.battle_state import (
    Battle,
    R,
    battle_id,
    battles,
    call_off,
    fight_again,
    left_to_dice,
    open_battle,
    people_for,
    summon,
    tell,
    unmanned_in,
)
from campaigner.rulesets.kit.desk import forms_of

__all__ = [
    "DICE", "WHO_FIGHTS", "AboutBattle", "Answer", "Battle", "BattleDays", "Battles", "Confirm",
    "ConfirmDays", "Dispute", "Extend", "Forfeit", "Fought", "R", "Refight", "Report", "Side", "battle_id",
    "battles", "by_players", "call_off", "conclude", "fight", "left_to_dice", "open_battle", "people_for",
    "summon", "tell",
]  # fmt: skip

BattleDays = Annotated[Days, about("Days to fight a battle before it goes to the umpire")]
ConfirmDays = Annotated[Days, about("Days after which silence confirms a report")]


def by_players(word: str) -> Meta:
    """For the option `battles`. Each game has its own word for those that players fight, and takes any."""
    return synonyms(dict.fromkeys(sorted({"table", "board", "reported"} - {word}), word))


WHO_FIGHTS = about("Who fights battles: the players, or the dice")
Fought = Annotated[Literal["table", "auto"], WHO_FIGHTS, by_players("table")]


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
        fight_again(game, self.battle(game, by))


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
class Battles(BattleRules):
    """A game lists one among its `mechanisms`."""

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

    def timers(self) -> Mapping[str, Ring]:
        return {"battle": self._time_up}

    def _time_up(self, game: AnyGame, id: str) -> None:
        battle = next(battle for battle in battles(game) if battle.id == id)
        where = battle.name(game)
        if battle.report:
            tell(game, battle, "report", f"Nobody disputed the report from {where}, so it stood.")
            conclude(game, battle, battle.report)
        elif unmanned_in(game, battle):
            names = listed(map(game.who, unmanned_in(game, battle)))
            text = f"With nobody at the table for {names}, the dice fought {battle.at(game)}."
            tell(game, battle, "summons", text)
            fight(game, battle)
        else:
            self.overdue(game, battle)

    def review(self, game: AnyGame) -> None:
        """A commander may have retired, or given way to a bot, since a battle opened."""
        for battle in battles(game) if game.settings.bots or game.position.retired else ():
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
