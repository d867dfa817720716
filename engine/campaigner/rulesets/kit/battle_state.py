"""A battle that is open, and how it is opened, told of and called off. Games import this from `battles`."""

from collections.abc import Iterable
from typing import Any, Generic, Literal, Protocol, TypeVar

from campaigner.core.data import Data
from campaigner.core.game import AnyGame
from campaigner.core.time import say_time
from campaigner.core.words import listed


class _Account(Protocol):
    """All that a battle asks of its report."""

    def in_full(self, game: AnyGame, by: str) -> str: ...


R = TypeVar("R", bound=_Account)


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


def call_off(game: AnyGame, battle: Battle[Any]) -> None:
    battles(game).remove(battle)
    game.stop_timer(battle.timer)


def fight_again(game: AnyGame, battle: Battle[Any]) -> None:
    tell(game, battle, "refight", f"The umpire had the battle {battle.at(game)} fought again.")
    summon(game, battle)
