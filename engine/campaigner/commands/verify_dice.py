"""Checks that each step's entropy is genuine, and gives its public rolls. This needs no secret."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from campaigner.core.data import Json
from campaigner.core.dice import Entropy, derive
from campaigner.core.lotto.draws import draw_entropy
from campaigner.core.position import LottoDraw
from campaigner.record.steps import Step
from campaigner.trust import drand
from campaigner.trust.dice_sources import follows


class DiceAuditor:
    """Takes every step in order. Positions are plain, since their shape may be an older one."""

    def __init__(self) -> None:
        self.before: Json = None
        self.link = ""
        self.link_number = 0
        """The last link of the hash chain that was published."""

    def examine(self, step: Step, after: Json) -> Iterator[str]:
        before = self.before or after
        entropy = step.entropy
        if entropy:
            yield from self._source(step, entropy, before, after)
        if entropy and entropy.source != "table":
            yield from _derived_rolls(step, entropy, before)
        elif not _were_entered(step, before):
            yield "has rolls that the umpire did not enter"
        if self.before is None or after["lock"] != before["lock"]:
            self.link = after["lock"]["anchor"]
            self.link_number = 0
        self.before = after

    def _source(self, step: Step, entropy: Entropy, before: Json, after: Json) -> Iterator[str]:
        if entropy.source != before["settings"].get("dice", "chain"):
            yield "takes its dice from another source than the campaign's"
        elif entropy.source == "chain":
            # Steps rolled from another source in between leave links unused.
            number = before.get("rolled", 0) - before["lock"].get("since", 0) + 1
            gap = number - self.link_number
            if entropy.reference != str(number) or not follows(entropy.value, self.link, gap):
                yield "has a link that is not the next of the hash chain"
            self.link = entropy.value
            self.link_number = number
        elif entropy.source == "drand":
            number = drand.round_after(step.settled)
            if entropy.reference != str(number) or not drand.is_genuine(number, entropy.value):
                yield "has a beacon that is not drand's for its time"
        elif entropy.source == "lotto":
            draws = msgspec.convert(after.get("draws", []), list[LottoDraw])
            if entropy not in map(draw_entropy, draws):
                yield "rolls from a Lotto draw that was not entered"


def _derived_rolls(step: Step, entropy: Entropy, before: Json) -> Iterator[str]:
    key = bytes.fromhex(entropy.value)
    serial = before.get("rolled", 0)
    repeats = Counter[str]()
    for roll in step.rolls:
        if roll.result != derive(key, before["id"], serial, roll.label, repeats[roll.label], roll.sides):
            yield f"has a roll for {roll.label} that its dice do not give"
        repeats[roll.label] += 1


def _were_entered(step: Step, before: Json) -> bool:
    """Whether the rolls come in the umpire's queue in this order. Others may lie between them."""
    queue = iter(before.get("table-rolls", []))
    return all(roll.result in queue for roll in step.rolls)
