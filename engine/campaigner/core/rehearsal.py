"""Tries orders out on the public position. It never rolls, so it can show odds and never an outcome."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from campaigner.core.dice import DiceNeeded, NoDice
from campaigner.core.failure import NOT_THE_RULES, describe, fold_or_fail
from campaigner.core.fold import DRAW, conclude, first_to_ring, fold, next_due
from campaigner.core.game import AnyGame
from campaigner.core.inputs import Alarm, Amendment, Letter
from campaigner.core.judge import Ruling, judge, take
from campaigner.core.ledger import BANK, Entry
from campaigner.core.position import Position, Timer
from campaigner.core.problems import Problem
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.sight import look
from campaigner.core.words import capitalised


@dataclass
class Rehearsal:
    ruleset: AnyRuleset
    position: Position
    unsure: bool = False
    """Whether something due before the last order was passed over, for want of dice or secrets."""

    def attempt(self, letter: Letter, time: datetime) -> tuple[Ruling, list[str]]:
        """The ruling on a letter of one order, and sentences on what it would do."""
        self._run_timers(time)
        try:
            return self._attempt(letter, time)
        except NOT_THE_RULES:
            raise
        except Exception as error:
            text = f"the rules' code fails on this order ({describe(error)}); tell the umpire"
            return Ruling(letter.orders[0].line, problems=[Problem("", text)]), []

    def _attempt(self, letter: Letter, time: datetime) -> tuple[Ruling, list[str]]:
        game = self._game(time)
        written = letter.orders[0]
        order = self.ruleset.read_order(written.order) if written.order else None
        try:
            (ruling,) = take(game, letter)
            outcome = conclude(game, letter, game.now, [])
        except DiceNeeded:
            assert order is not None
            game, self.unsure = self._game(time), True
            game.letter = letter
            ruling = judge(game, letter, order, written.line)
            return ruling, [
                *order.outlook(game, order.as_ or letter.sender),
                "The dice will decide the rest.",
            ]
        said: list[str] = []
        if order and not ruling.problems:
            said += order.outlook(self._game(time), order.as_ or letter.sender)
            said += ["It is carried out when the phase closes."] if ruling.deferred else []
            if written.order["order"] != "draw":
                said += [_spoken(game, entry) for entry in game.ledger]
                told = [event.text for event in game.events if event.kind not in ("order", "ruling")]
                said += [f"The chronicle would say: {' '.join(told)}"] if told else []
        self.position = outcome.position
        return ruling, said

    def amend(self, amendment: Amendment, time: datetime) -> None:
        self._run_timers(time)
        self.position = fold(self.ruleset, self.position, amendment, time, time, NoDice()).position

    def _game(self, time: datetime) -> AnyGame:
        position = replace(self.position.copy(), step=self.position.step + 1)
        return look(self.ruleset, position, None, time)

    def _run_timers(self, until: datetime) -> None:
        self.position = replace(self.position, table_rolls=(), draws=())
        while (time := next_due(self.position)) and time <= until:
            name = first_to_ring(self.ruleset, self.position, time)
            try:
                if self._game(time).veiled:
                    raise DiceNeeded("the secrets")
                alarm = Alarm(name)
                self.position = fold_or_fail(
                    self.ruleset, self.position, alarm, time, time, NoDice()
                ).position
            except DiceNeeded:
                # Left as due but never ringing, which is how a phase that has closed looks.
                self.position = replace(self.position, timers=self.position.timers | {name: Timer(None, 0)})
                self.position.drawn = until if name == DRAW else self.position.drawn
                self.unsure = True


def _spoken(game: AnyGame, entry: Entry) -> str:
    payer, payee = entry.holders
    money = f"{entry.amount} {entry.unit} ({entry.reason})"
    if payer not in game.board.faction:
        return capitalised(f"{game.who(payee)} would receive {money}.")
    return capitalised(
        f"{game.who(payer)} would pay {'' if payee == BANK else game.who(payee) + ' '}{money}."
    )
