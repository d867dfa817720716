"""The umpire's orders. Mistakes are mended by these, in the open; history is never rewritten."""

import datetime as dt
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from campaigner.core.fields import Days, Deadline, FactionId, Prose, ProvinceId, about, shaped
from campaigner.core.forms import Form
from campaigner.core.game import AnyGame
from campaigner.core.ledger import BANK, exact
from campaigner.core.lotto.timer import skip_missed_draws
from campaigner.core.orders import Order
from campaigner.core.position import Timer
from campaigner.core.problems import Problem
from campaigner.core.time import say_time
from campaigner.core.words import capitalised, counted, listed, same_file

OrderPath = Annotated[str, shaped(r"^orders/.+", "orders/faction/file.yaml")]
NOTHING_MOVED = "No deadline was running, so none was put off."


class UmpireOrder(Order, kw_only=True):
    """A ruling. It is shown on the site, with its `reason`."""

    reason: Prose | None = None

    senders = "umpire"


class Adjust(UmpireOrder, tag="adjust"):
    """Adds to a treasury. A ruleset subclasses it to name its other quantities."""

    faction: FactionId
    treasury: Annotated[float, Meta(ge=-1_000_000, le=1_000_000)] = 0

    heading = "Adjust a faction's holdings"
    sentence = "The umpire will adjust the holdings of {faction}[, treasury by {treasury}]."

    @property
    def money(self) -> Decimal:
        return exact(Decimal(str(self.treasury)))

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if self.treasury and not game.ruleset.currency:
            yield Problem("treasury", "this game has no money; leave `treasury` out")
        elif game.sees_purse(self.faction) and (purse := game.purse(self.faction)) + self.money < 0:
            yield Problem("treasury", f"the treasury holds {purse}; take no more than that")

    def effect(self, game: AnyGame, by: str) -> None:
        game.pay(BANK, self.faction, self.money, "the umpire's adjustment")


class Grant(UmpireOrder, tag="grant"):
    """Changes a province's owner, with no battle effects. A ruleset subclasses it to give the effect."""

    province: ProvinceId
    to: Annotated[FactionId | None, about("A faction, or none to free it")]

    heading = "Grant a province"
    sentence = "The umpire will grant {province} to {to}."


class Pause(UmpireOrder, tag="pause"):
    """Stops the clock."""

    heading = "Pause"
    sentence = "The umpire will pause the campaign."
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return [] if game.position.paused else [cls.form()]

    def effect(self, game: AnyGame, by: str) -> None:
        game.position.paused = game.now

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        since = game.position.paused
        if since:
            yield Problem("order", f"the campaign has been paused since {say_time(since)}; send `resume`")


class Resume(UmpireOrder, tag="resume"):
    """Starts the clock again, and puts every timer off by the length of the pause."""

    heading = "Resume"
    sentence = "The umpire will resume the campaign."
    needs_secrets = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return [cls.form()] if game.position.paused else []

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if not game.position.paused:
            yield Problem("order", "the campaign is not paused")

    def effect(self, game: AnyGame, by: str) -> None:
        since = game.position.paused or game.now
        game.position.paused = None
        put_timers_off(game, since)


def put_timers_off(game: AnyGame, since: dt.datetime) -> None:
    """By the time that the game has stood still."""
    for name, timer in list(game.position.timers.items()):
        if timer.at == since:  # it fell due meanwhile, as when a last battle was decided
            game.set_timer(name, game.now, timer.awaits, timer.what)
        elif timer.at and timer.at > since:
            game.delay([name], game.now - since)
    skip_missed_draws(game)


class Extend(UmpireOrder, tag="extend"):
    """Puts off the open phase's deadline or, in a game without turns, the end date."""

    days: Days

    heading = "Allow more time"
    sentence = "The umpire will allow more time (days: {days})."
    needs_secrets = False

    def effect(self, game: AnyGame, by: str) -> None:
        before = dict(game.position.timers)
        self.put_off(game)
        timers = game.position.timers
        moved = [name for name in sorted(timers) if name in before and timers[name].at != before[name].at]
        details = tuple(_moved(game, before[name], timers[name]) for name in moved)
        told = tuple(dict.fromkeys(who for name in moved for who in timers[name].awaits))
        text = f"The umpire put off {counted(len(moved), 'deadline')}." if moved else NOTHING_MOVED
        game.announce("extended", text, details=details, notify=told)

    def put_off(self, game: AnyGame) -> None:
        game.ruleset.pace.extend(game, self.days)


def _moved(game: AnyGame, was: Timer, now: Timer) -> tuple[str, str]:
    what = f"{listed(map(game.who, now.awaits))} {now.what}" if now.awaits else "the end of the campaign"
    times = (say_time(timer.at) if timer.at else "overdue" for timer in (was, now))
    return capitalised(what.strip()), " → ".join(times)


class End(UmpireOrder, tag="end"):
    """Ends the campaign as it stands."""

    heading = "End the campaign"
    sentence = "The umpire will end the campaign."

    def effect(self, game: AnyGame, by: str) -> None:
        game.ruleset.end(game)


class TimeOut(UmpireOrder, tag="time-out"):
    """Holds an absent player's reply deadlines."""

    faction: FactionId
    until: Deadline

    heading = "Allow a time-out"
    sentence = "The umpire will allow {faction} a time-out until {until}."
    needs_secrets = False

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if not game.now < self.until <= game.now + dt.timedelta(366):
            yield Problem("until", f"must fall in the year after {say_time(game.now)}")

    def effect(self, game: AnyGame, by: str) -> None:
        held_already = max(game.position.absent.get(self.faction, game.now), game.now)
        game.position.absent[self.faction] = self.until
        awaited = [name for name, timer in game.position.timers.items() if self.faction in timer.awaits]
        game.delay(awaited, max(self.until - held_already, dt.timedelta()))


class Void(UmpireOrder, tag="void"):
    """Skips a file that has not been folded yet, or whose orders still wait for their phase to close."""

    file: OrderPath

    heading = "Set a file aside"
    sentence = "The umpire will set aside {file}, if it has not been folded."
    needs_secrets = False
    sealable = False

    def effect(self, game: AnyGame, by: str) -> None:
        game.position.voided = tuple(sorted({*game.position.voided, self.file}))
        game.position.drop_orders(lambda held: same_file(held.file, self.file))


def failed_timers(game: AnyGame) -> list[str]:
    return sorted(name for name, timer in game.position.timers.items() if timer.failed)


def try_again(game: AnyGame) -> None:
    """Lets failed timers ring once more. They count from now, so that their dice are fresh."""
    for name in failed_timers(game):
        game.stop_timer(name)
        game.set_timer(name, game.now)


class _AfterFailure(UmpireOrder):
    sealable = False

    @classmethod
    def forms(cls, game: AnyGame, by: str) -> list[Form]:
        return [cls.form(reply=True)] if failed_timers(game) else []

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if not failed_timers(game):
            yield Problem("order", "no step has failed that the game still waits for")


class Retry(_AfterFailure, tag="retry"):
    """Tries a step that failed again, as after an upgrade."""

    heading = "Try the failed step again"
    sentence = "The umpire will have the step that failed tried again."

    def effect(self, game: AnyGame, by: str) -> None:
        try_again(game)


class Skip(_AfterFailure, tag="skip"):
    """Goes on without a step that failed. A phase is left unresolved, and its waiting orders are dropped."""

    heading = "Skip the failed step"
    sentence = "The umpire will have the game go on without the step that failed."

    def effect(self, game: AnyGame, by: str) -> None:
        for name in failed_timers(game):
            if name == "end":
                game.finish((), "since the result could not be worked out")
                return
            game.ruleset.pace.skip(game, name)


class Hide(UmpireOrder, tag="hide"):
    """Takes a file's prose and pictures off the site."""

    file: Annotated[str, shaped(r"^(orders|media)/.+", "orders/faction/file.yaml")]

    heading = "Hide a file's words and pictures"
    sentence = "The umpire will take the words and pictures of {file} off the site."
    needs_secrets = False
    any_time = True

    def effect(self, game: AnyGame, by: str) -> None:
        game.position.hidden_files = tuple(sorted({*game.position.hidden_files, self.file}))


RULINGS: tuple[type[Order], ...] = (Adjust, Pause, Resume, Extend, End, TimeOut, Void, Hide, Retry, Skip)
