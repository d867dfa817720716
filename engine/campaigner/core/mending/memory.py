"""The past of a game that is played in memory."""

from campaigner.core.fold import Outcome
from campaigner.core.inputs import OrderFile
from campaigner.core.judge import is_private
from campaigner.core.past import PastNeeded, PastStep
from campaigner.core.position import Position
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.visibility import seen_by


class Memory:
    def __init__(self, ruleset: AnyRuleset) -> None:
        self.ruleset = ruleset
        self.outcomes: dict[int, Outcome] = {}

    def add(self, outcome: Outcome) -> None:
        self.outcomes[outcome.position.step] = outcome

    def position(self, number: int) -> Position:
        if number not in self.outcomes:
            raise PastNeeded(f"step {number}")
        return self.outcomes[number].position

    def step(self, number: int) -> PastStep:
        game = seen_by(self.ruleset, self.position(number), None)
        outcome = self.outcomes[number]
        file = outcome.input if isinstance(outcome.input, OrderFile) else None
        return PastStep(
            number=number,
            time=outcome.position.time,
            settled=outcome.settled,
            sender=file.sender if file else None,
            input=outcome.input,
            private=file is not None and is_private(game, file.sender, file.sealed),
            whole=True,
            events=outcome.events,
            rolls=outcome.rolls,
            fates=outcome.fates,
            revision=self.ruleset.revision,
            state_version=self.ruleset.state_version,
        )
