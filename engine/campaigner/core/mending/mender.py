"""Judges, foretells and carries out a `rewind` or an `overturn`."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from campaigner.core.dice import DiceNeeded, Roll
from campaigner.core.game import AnyGame
from campaigner.core.inputs import SettingsChange, TimerDue
from campaigner.core.mending import costs, retelling
from campaigner.core.mending.line import (
    MENDED,
    Line,
    as_spans,
    goes_back,
    line_without,
    mend_of,
    order_of,
    struck_by,
)
from campaigner.core.mending.orders import Mend, Overturn, Rewind, last_step
from campaigner.core.mending.replay import Replay, Replayed
from campaigner.core.mending.restoring import go_back, obstacles, restore
from campaigner.core.past import Past, PastNeeded, PastStep
from campaigner.core.settings import UMPIRE
from campaigner.core.umpire import try_again
from campaigner.core.words import counted

LASTING = ("void", "roll", "draw", "rekey", "key", "hide", "story", "announce")
"""The orders whose effect a rewind leaves, so that it does not strike their steps."""
MOST_REFUSALS = 20
MIGRATED = "the record has been migrated since, and nothing goes back past that; mend it by rulings"


class PastMender(Struct, frozen=True):
    past: Past

    def has_orders(self, game: AnyGame) -> bool:
        """Whether any step before this one was an order."""
        try:
            return any(self.past.step(number).sender is not None for number in range(game.position.step))
        except PastNeeded:
            return False  # only a preview, which has come through other edits

    def objection(self, game: AnyGame, order: Mend) -> str | None:
        try:
            if isinstance(order, Overturn):
                return self._against_overturning(game, order)
            return self._against_rewinding(game, order.target[1])
        except PastNeeded:
            return None  # its effect will wait for the same thing

    def outlook(self, game: AnyGame, order: Mend) -> list[str]:
        try:
            if isinstance(order, Overturn):
                lines = self._foretell(game, order)
            else:
                lines = self._lost_by_rewinding(game, self._after(game, order.target[1]))
        except PastNeeded:
            return ["Some steps before it are not in the record yet; after `advance`, `check` says more."]
        return [f"{label}: {text}." for label, text in lines]

    def mend(self, game: AnyGame, order: Mend) -> None:
        waiting = game.position.unsettled
        if isinstance(order, Rewind):
            self._rewind(game, order.to)
        elif isinstance(order, Overturn):
            self._overturn(game, order)
        retelling.note_the_waiting(game, waiting)
        try_again(game)

    def _after(self, game: AnyGame, number: int) -> list[PastStep]:
        return [self.past.step(later) for later in range(number + 1, last_step(game) + 1)]

    # Rewinding

    def _against_rewinding(self, game: AnyGame, to: int) -> str | None:
        if to == last_step(game):
            return f"the game stands at step {to} already; name an earlier one"
        if self.past.step(to).state_version != game.ruleset.state_version:
            return MIGRATED
        target = self.past.position(to)
        if target.finished:
            return f"the campaign was over by step {to}; name one before its end"
        if target.settings.start != game.settings.start:
            return f"the start has been moved since step {to}; name a step after that"
        problems = obstacles(game.ruleset, target, game.settings)
        return f"today's rulebook does not fit step {to}: {problems[0].text}" if problems else None

    def _lost_by_rewinding(self, game: AnyGame, steps: Sequence[PastStep]) -> costs.Lines:
        struck = struck_by(game.position.struck)
        undone = [step for step in steps if not (_lasts(step) or step.number in struck)]
        files = {step.number for step in undone if step.sender}
        return [
            ("Struck out", f"{counted(len(undone), 'step')}, {len(files)} of them with orders"),
            *costs.discarded((step.number, roll) for step in undone for roll in step.rolls),
            *costs.secrets_out(game, undone, game.position.finished),
        ]

    def _rewind(self, game: AnyGame, to: int) -> None:
        target = self.past.position(to)
        steps = self._after(game, to)
        already = struck_by(game.position.struck)
        undone = [step for step in steps if not _lasts(step)]
        details = self._lost_by_rewinding(game, steps)
        if bool(game.position.paused) != bool(target.paused):
            details.append(("The clock", f"{'paused' if target.paused else 'running'}, as it was then"))
        _announce(game, f"The umpire rewound the game to step {to}.", details)
        retelling.strike_orders(game, (step for step in undone if step.number not in already))
        go_back(game, target, f"the rewinding to step {to}")
        newly = {step.number: already.get(step.number, game.position.step) for step in undone}
        game.position.struck = as_spans(struck_by(target.struck) | newly)

    # Overturning

    def _line(self, game: AnyGame, order: Overturn) -> Line:
        return line_without(self.past, last_step(game), order.step_, order.instead)

    def _against_overturning(self, game: AnyGame, order: Overturn) -> str | None:
        number = order.step_
        step = self.past.step(number)
        rewind = f"`rewind` to step {number - 1}"
        if isinstance(step.input, SettingsChange):
            return f"step {number} changed the settings; edit them back"
        if step.sender is None:
            is_deadline = isinstance(step.input, TimerDue)
            what = "a deadline, which would only come again" if is_deadline else "no order"
            otherwise = f", or {rewind}" if number else ""
            return f"step {number} is {what}; overturn an order{otherwise}"
        if _lasts(step) and order_of(step)["order"] != "draw":
            return f"what step {number} did is not taken back; to take words off the site, use `hide`"
        line = self._line(game, order)
        overturned = any(_overturns(each, number) for each in line.steps if each.number not in line.left_out)
        if step.number not in (each.number for each in line.steps) or (overturned and not order.instead):
            return f"step {number} is struck out already"
        if self.past.step(line.start).state_version != game.ruleset.state_version:
            return MIGRATED
        older = [each.number for each in line.steps if each.revision != game.ruleset.revision]
        if set(older) - line.left_out.keys():
            return f"step {older[-1]} was written by other rules, so it cannot be played again; {rewind}"
        return None

    def _foretell(self, game: AnyGame, order: Overturn) -> costs.Lines:
        """It stops at the first new roll, and at the first step that it cannot see."""
        line = self._line(game, order)
        replay = Replay(game, self.past, line)
        played: list[Replayed] = []
        stop = ""
        try:
            played.extend(replay)
        except DiceNeeded as needed:
            why = "is sealed" if isinstance(needed, PastNeeded) else "would need a new roll"
            stop = f"step {replay.reached} {why}, so nothing from there on can be foretold"
        seen = [
            step
            for step in line.steps
            if not stop or step.number < replay.reached or step.number == order.step_
        ]
        lines = _lost_by_overturning(game, line, seen, played)
        return [*lines, ("Unknown", stop)] if stop else lines

    def _overturn(self, game: AnyGame, order: Overturn) -> None:
        line = self._line(game, order)
        if not game.position.finished:
            game.mask_the_dice()
        replay = Replay(game, self.past, line)
        played = list(replay)
        problems = obstacles(game.ruleset, replay.position, game.settings)
        if problems:
            text = f"Step {order.step_} was not overturned, since today's rulebook would not then fit."
            game.announce("refused", text, details=(("Reason", problems[0].text),), notify=(UMPIRE,))
            return
        already = struck_by(game.position.struck)
        undone = _fallen(line, line.steps, played)
        _announce(
            game,
            f"The umpire overturned step {order.step_}.",
            _lost_by_overturning(game, line, line.steps, played),
        )
        retelling.strike_orders(game, undone)
        for step in played:
            retelling.retell(game, step)
        restore(game, replay.position, f"the overturning of step {order.step_}")
        game.position.rekeyed = False  # if it is still over, the new secret is spent too
        on_the_line = {step.number for step in line.steps}
        aside = {
            number: by for number, by in already.items() if number not in on_the_line and number > line.start
        }
        newly = {step.number: already.get(step.number, game.position.step) for step in undone}
        game.position.struck = as_spans(struck_by(self.past.position(line.start).struck) | aside | newly)


def _lasts(step: PastStep) -> bool:
    order = order_of(step)
    return isinstance(step.input, SettingsChange) or (order is not None and order["order"] in LASTING)


def _overturns(step: PastStep, number: int) -> bool:
    mend = mend_of(step)
    return bool(mend) and mend.get("step") == number


def _fallen(line: Line, steps: Sequence[PastStep], played: Sequence[Replayed]) -> list[PastStep]:
    """Those that are left out, or came out otherwise. An earlier overturn is among them, being told anew."""
    standing = {step.was.number for step in played if step.was and retelling.stands(step)}
    standing |= {step.number for step in steps if goes_back(step) and "step" not in (mend_of(step) or ())}
    return [step for step in steps if step.number not in standing or step.number in line.left_out]


def _lost_by_overturning(
    game: AnyGame, line: Line, steps: Sequence[PastStep], played: Sequence[Replayed]
) -> costs.Lines:
    fallen = _fallen(line, steps, played)
    kept = {step.was.number: step.now.rolls for step in played if step.was}
    lost: Iterator[tuple[int, Roll]] = (
        (step.number, roll)
        for step in fallen
        if not mend_of(step)
        for roll in costs.unused(step.rolls, kept.get(step.number, ()))
    )
    changed = sum(step.was is not None and not retelling.stands(step) for step in played)
    refusals = [line for step in played for line in _refusals(step)]
    if len(refusals) > MOST_REFUSALS:
        refusals[MOST_REFUSALS:] = [("No longer stand", f"{len(refusals) - MOST_REFUSALS} more")]
    return [
        ("Played again", f"{counted(len(kept), 'step')}, of which {changed} came out otherwise"),
        *refusals,
        *costs.discarded(lost),
        *costs.secrets_out(game, fallen, game.position.finished),
    ]


def _refusals(step: Replayed) -> Iterator[tuple[str, str]]:
    """The public ones that are new."""
    for event in retelling.public(step.now.events):
        if event.kind == "refused" and not (step.was and event in step.was.events):
            said = dict(event.details)
            reasons = "; ".join(text for label, text in event.details if label == "Reason")
            what = f"“{said['Order']}”" if "Order" in said else said.get("File", "an edit")
            when = f" (step {step.was.number})" if step.was else ""
            yield "No longer stands", f"{what}{when}: {reasons}"


def _announce(game: AnyGame, text: str, details: costs.Lines) -> None:
    """Everyone is told, since their orders may be among the struck."""
    game.announce(MENDED, text, headline=True, details=tuple(details), notify=game.board.seats)
