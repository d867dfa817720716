"""One game between bots, in memory, through the same fold as a real campaign."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Self

from msgspec.structs import replace

from campaigner.core.board import Board
from campaigner.core.data import Json, plain
from campaigner.core.dice import DiceSource, SeededDice
from campaigner.core.fold import Outcome, next_due, open_game
from campaigner.core.game import AnyGame
from campaigner.core.inputs import Opening, OrderFile, Receipt, WrittenOrder
from campaigner.core.orders import Order
from campaigner.core.position import Commitment, Position, Timer
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.scheduler import Pending, Scheduler
from campaigner.core.settings import UMPIRE, People, Person, Settings, StoredRules
from campaigner.core.visibility import seen_by, without_secrets
from campaigner.rulesets.kit.bots import random_bot

START = datetime(2024, 3, 1, 9, tzinfo=UTC)
"""Fixed, so that a seed always gives the same game."""
BETWEEN_VISITS = range(6 * 60, 30 * 60 + 1)
"""Minutes: a bot looks in about as often as a keen player."""
BETWEEN_TURNS = range(2 * 60, 18 * 60 + 1, 6)
MAX_STEPS = 100_000
OPEN_ENDED = timedelta(weeks=26)
"""How long bots play a game that has no end of its own."""

Bot = Callable[[AnyGame, str, Random], Iterable[Order]]


class DeadEnd(Exception):
    pass


@dataclass(frozen=True)
class Sent:
    """What one bot sent on one visit."""

    time: datetime
    sender: str
    file: str
    sealed: bool
    phase: str | None
    orders: Sequence[Order]


def bot_settings(
    ruleset: AnyRuleset,
    options: Mapping[str, Json],
    board: Board | None = None,
    rules: StoredRules | None = None,
) -> Settings:
    title = f"{ruleset.title}: a bots' game"
    end = START + OPEN_ENDED if ruleset.open_ended else None
    empty = Settings(title, ruleset.id, START, end, options=dict(options), board=board, rules=rules)
    bot: People = (Person("a bot"),)
    return replace(empty, umpires=bot, players=dict.fromkeys(ruleset.terms(empty).board.seats, bot))


class Match:
    def __init__(self, ruleset: AnyRuleset, opening: Opening, dice_source: DiceSource, seed: int) -> None:
        self.ruleset = ruleset
        self.rng = Random(seed)
        self.opened = open_game(ruleset, opening)
        self.scheduler = Scheduler(ruleset, self.opened.position, dice_source)
        self.now = opening.settings.start
        self.has_turns = ruleset.pace.turn(seen_by(ruleset, self.position, UMPIRE)) is not None
        self.sent: list[Sent] = []
        self.looked: dict[str, tuple[int | None, str | None]] = {}
        """The turn and the phase in which each bot last looked in."""
        self.bots: dict[str, Bot] = {}
        """For any senders that the game's own bot is not to play."""
        self.summoned: set[tuple[str, str]] = set()
        """Each battle that was for the table, with each sender who was called to it."""

    @classmethod
    def seeded(
        cls,
        ruleset: AnyRuleset,
        seed: int,
        options: Mapping[str, Json] | None = None,
        board: Board | None = None,
        rules: StoredRules | None = None,
    ) -> Self:
        opening = Opening(
            f"bots-{seed}", bot_settings(ruleset, options or {}, board, rules), Commitment("", "")
        )
        return cls(ruleset, opening, SeededDice(seed), seed)

    @property
    def position(self) -> Position:
        return self.scheduler.position

    def play(self) -> Iterator[Outcome]:
        """Every step, from the opening to the end."""
        for outcome in self._steps():
            for name, timer in outcome.position.timers.items():
                if name.startswith("battle/"):
                    self.summoned.update((name, sender) for sender in timer.awaits)
            yield outcome

    def _steps(self) -> Iterator[Outcome]:
        yield self.opened
        yield from self.scheduler.run(self.now)
        while not self.position.finished:
            if self.scheduler.stuck or self.position.step > MAX_STEPS:
                raise DeadEnd(f"no end in sight at step {self.position.step}: {self.scheduler.stuck or ''}")
            yield from self._go_on()

    def _go_on(self) -> Iterator[Outcome]:
        """Everyone looks in, and then time passes."""
        before = len(self.sent)
        yield from self._round()
        in_turns = self.ruleset.pace.phase(seen_by(self.ruleset, self.position, UMPIRE)) is not None
        due = next_due(self.position)
        is_quiet = len(self.sent) == before
        if is_quiet and due is None and not self.position.finished:
            raise DeadEnd(f"at step {self.position.step} no bot has an order and no timer is set")
        self.now += timedelta(minutes=self.rng.choice(BETWEEN_TURNS if in_turns else BETWEEN_VISITS))
        if in_turns and due and is_quiet:
            self.now = max(self.now, due)
        yield from self.scheduler.run(self.now)

    def _round(self) -> Iterator[Outcome]:
        senders = list(seen_by(self.ruleset, self.position, UMPIRE).senders)
        self.rng.shuffle(senders)
        for sender in senders:
            self.now += self._between_senders()
            yield from self.scheduler.run(self.now)
            if self.position.finished:
                return
            if self._has_reason_to_look(sender):
                yield from self._visit(sender)

    def _has_reason_to_look(self, sender: str) -> bool:
        position = self.position
        game = seen_by(self.ruleset, position, UMPIRE)
        pressing = filter(self._is_pressing, position.timers.values())
        awaited = {name for timer in pressing for name in timer.awaits}
        if sender not in game.board.seats:
            return sender in awaited
        if sender in game.bots or sender in position.retired:
            return False  # the scheduler visits a bot that has a seat
        commanded = {sender, *self.ruleset.controls(game, sender)}
        if not self.has_turns or not awaited.isdisjoint(commanded):
            return True
        # Nobody waits for a bot whose orders were left beforehand, so it looks them over once in each phase.
        is_awaited_later = any(commanded.intersection(timer.awaits) for timer in position.timers.values())
        has_left_orders = any(kept.sender == sender for kept in position.ahead)
        return has_left_orders and not is_awaited_later and self.looked.get(sender) != _moment(game)

    def _between_senders(self) -> timedelta:
        return timedelta(minutes=1)

    def _file_name(self) -> str:
        return f"{self.now:%Y-%m-%d-%H%M}"

    def _is_pressing(self, timer: Timer) -> bool:
        """Whether those whom it awaits will answer now."""
        return True

    def _ask(self, game: AnyGame, sender: str) -> list[Order]:
        bot = self.bots.get(sender) or self.ruleset.bot or random_bot
        return list(bot(game, sender, self.rng))

    def _visit(self, sender: str) -> Iterator[Outcome]:
        game = seen_by(self.ruleset, without_secrets(self.ruleset, self.position, sender), sender, self.now)
        orders = self._ask(game, sender)
        self.looked[sender] = _moment(game)
        if orders:
            yield from self.send(sender, orders)

    def send(self, sender: str, orders: Sequence[Order]) -> Iterator[Outcome]:
        game = seen_by(self.ruleset, self.position, UMPIRE)
        file = f"orders/{sender}/{self._file_name()}.yaml"
        # With secrets a bot seals its file, as a player would, and a sealed file is one step.
        sealed = game.foggy and sender != UMPIRE
        receipt = Receipt(file, "", self.now)
        phase = self.ruleset.pace.phase(game) if sealed else None
        self.sent.append(Sent(self.now, sender, file, sealed, phase, orders))
        written = tuple(WrittenOrder(line, plain(order)) for line, order in enumerate(orders, 1))
        parts = [written] if sealed else [(one,) for one in written]
        self.scheduler.add(
            Pending(self.now, OrderFile(sender, receipt, part, sealed, phase)) for part in parts
        )
        yield from self.scheduler.run(self.now)


def _moment(game: AnyGame) -> tuple[int | None, str | None]:
    """A lull has no phase, and only its turn tells it from the last."""
    return game.ruleset.pace.turn(game), game.ruleset.pace.phase(game)
