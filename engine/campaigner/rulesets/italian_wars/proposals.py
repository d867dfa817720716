"""New rules: a player proposes, the die decides, and the umpire enacts."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from campaigner.contract import (
    UMPIRE,
    Ask,
    Cost,
    Count,
    FactionId,
    Form,
    Problem,
    Prose,
    UmpireOrder,
    about,
    also,
    listed,
)
from campaigner.rulesets.italian_wars.options import Score
from campaigner.rulesets.italian_wars.realm import playing
from campaigner.rulesets.italian_wars.state import Italy, Proposal
from campaigner.rulesets.kit.dry_run import DryRunOrder


def waiting(game: Italy) -> dict[int, Proposal]:
    return {number: p for number, p in enumerate(game.state.proposals, 1) if p.status == "waiting"}


def _timer(number: int) -> str:
    return f"proposal/{number}"


def strike(game: Italy, by: str) -> list[Proposal]:
    """Withdraws a state's proposals that wait for the umpire, and returns them."""
    theirs = {number: proposal for number, proposal in waiting(game).items() if proposal.by == by}
    for number, proposal in theirs.items():
        proposal.status = "struck"
        game.stop_timer(_timer(number))
    return list(theirs.values())


def needs(game: Italy, state: str) -> int:
    return game.state.odds.get(state, game.options.proposal_needs)


class SetOdds(UmpireOrder, tag="set-odds"):
    """Sets what a state's next proposal needs, for one that is argued well or badly."""

    faction: Annotated[
        FactionId, also("state"), Ask("State", lambda game, by: playing(game), independent=True)
    ]
    needs: Annotated[Score, also("target"), about("What the d6 and the gold must reach")]

    heading = "Set the odds of a proposal"
    sentence = "The umpire will have the next proposal from {faction} need {needs}."
    rule = "New rules"
    needs_secrets = False

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        states = playing(game)
        if self.faction not in states:
            names = listed(map(game.who, states), "or")
            yield Problem("faction", f"{game.who(self.faction)} makes no proposals; name {names}")

    def effect(self, game: Italy, by: str) -> None:
        game.state.odds[self.faction] = self.needs


class Propose(DryRunOrder, tag="propose"):
    """Suggests a new rule, which the umpire enacts if a d6 and your gold come to enough."""

    text: Annotated[Prose, Ask("The rule")]
    gold: Annotated[int, Meta(ge=0, le=10_000)] = 0

    heading = "Propose a new rule"
    sentence = "{by} will propose a new rule[, backed by {gold} gold]."
    phases = ("orders",)
    held = True
    step = "proposals"
    rule = "New rules"

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        return [cls.form(hint=f"A d6 and the gold must reach {needs(game, by)}; a 1 always fails.")]

    def cost(self, game: Italy, by: str) -> Iterator[Cost]:
        yield Cost(self.gold, "a proposal", field="gold")

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        faces = sum(self._carries(die, needs(game, by)) for die in range(1, 7))
        yield f"Its chance is {faces} in 6."

    def _carries(self, die: int, needed: int) -> bool:
        return die > 1 and die + self.gold >= needed

    def effect(self, game: Italy, by: str) -> None:
        die = game.roll(6, f"a proposal from {game.who(by)}")
        needed = needs(game, by)
        game.state.odds.pop(by, None)
        carried = self._carries(die, needed)
        number = len(game.state.proposals) + 1
        fate = f"carried it, as proposal {number}" if carried else "threw it out"
        game.announce(
            "proposal",
            f"{game.who(by)} proposed a new rule, and the die {fate}.",
            factions=(by,),
            notify=(UMPIRE,) if carried else (),
            details=(("Roll", f"{die} + {self.gold} gold, needing {needed} and no 1"),),
            prose=self.text,
        )
        if carried:
            game.state.proposals.append(Proposal(by, self.gold))
            game.set_timer(_timer(number), None, [UMPIRE], f"to enact proposal {number}")


class Enact(UmpireOrder, tag="enact"):
    """Makes a rule of a proposal that the die carried, for the umpire to apply from then on."""

    proposal: Annotated[Count, also("number")]
    text: Annotated[Prose | None, about("The rule as it is to stand, if not as proposed")] = None

    heading = "Enact a proposal"
    sentence = "The umpire will enact proposal {proposal}."
    rule = "New rules"
    needs_secrets = False

    @classmethod
    def forms(cls, game: Italy, by: str) -> Iterator[Form]:
        for number, proposal in waiting(game).items():
            yield cls.form(f"Enact proposal {number}, from {game.who(proposal.by)}", {"proposal": number})

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        numbers = waiting(game)
        if self.proposal not in numbers:
            text = f"proposal {self.proposal} is not waiting; those waiting are: {listed(map(str, numbers))}"
            yield Problem("proposal", text)

    def effect(self, game: Italy, by: str) -> None:
        proposal = waiting(game)[self.proposal]
        proposal.status = "enacted"
        proposal.wording = self.text
        game.stop_timer(_timer(self.proposal))
        text = f"The umpire enacted proposal {self.proposal}, from {game.who(proposal.by)}."
        game.announce("enacted", text, factions=(proposal.by,), headline=True, prose=self.text)
