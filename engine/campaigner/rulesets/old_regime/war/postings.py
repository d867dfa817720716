"""The posting of leaders [5.3]."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    Choice,
    Designation,
    Field,
    Problem,
    ProperName,
    about,
    also,
    capitalised,
    pick,
    suggest,
)
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, leaders
from campaigner.rulesets.old_regime.command import Command
from campaigner.rulesets.old_regime.names import leader_named
from campaigner.rulesets.old_regime.politics.alliances import combined
from campaigner.rulesets.old_regime.state import Campaign


class AssignLeader(Command, tag="assign-leader"):
    """Posts a leader to a corps or, with none named, calls him home so that he can go anywhere next turn."""

    leader: Annotated[ProperName, about("Such as england-marlborough, or just marlborough")]
    force: Annotated[Designation | None, also("corps", "to")] = None

    sentence = "{by} will give {leader} a new post[, with {force}]."
    title = "Post a leader"
    lacking = "You have no leader."

    def who(self, game: Campaign, by: str) -> str | None:
        return leader_named(self.leader, leaders.available(game, by))

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if not (leader := self.who(game, by)):
            own = leaders.available(game, by)
            yield Problem(
                "leader", f"{self.leader} does not serve you this year; {suggest(self.leader, own)}"
            )
        elif self.force is None:
            if leader not in game.state.leaders:
                yield Problem("force", "he is already at home; name a corps")
        elif not (leader == leaders.EUGENE and self.joins_marlborough(game)):
            yield from forces.not_yours(game, by, [self.force], "force", "corps")
            here, corps = leaders.station(game, leader), by_id(game.state.forces, self.force)
            if game.state.begun and here and corps and corps.at != here:
                yield Problem(
                    "force", f"he is in {game.where(here)}; name a corps there, or call him home first"
                )

    def joins_marlborough(self, game: Campaign) -> bool:
        """Eugene may go straight to him, while Austria and England move together [5.3.1]."""
        corps = by_id(game.state.forces, self.force)
        if not (corps and corps.kind == "corps" and corps.power in ("austria", "england")):
            return False
        return corps.at == leaders.station(game, leaders.MARLBOROUGH) and combined(game, "austria", "england")

    def effect(self, game: Campaign, by: str) -> None:
        leader = str(self.who(game, by))
        game.state.leaders.pop(leader, None)
        if self.force:
            game.state.leaders[leader] = self.force
        post = (
            f"took the field with the {forces.label(game, self.force)}" if self.force else "was called home"
        )
        game.announce("leader", f"{leaders.called(game, leader)} {post}.", factions=(by,))

    @classmethod
    def fields(cls, game: Campaign, by: str) -> Iterator[Field]:
        men = []
        for id in leaders.available(game, by):
            hosts = [by, "england"] if id == leaders.EUGENE else [by]
            corps = [force for power in hosts for force in forces.forces_of(game, power, "corps")]
            posts = [
                forces.option(game, force) for force in corps if not cls(id, force.id).objection(game, by)
            ]
            if posts:
                post = pick("force", "Corps (none calls him home)", posts, optional=id in game.state.leaders)
                men.append(Choice(id, capitalised(leaders.called(game, id)), fields=(post,)))
        yield pick("leader", "Leader", men)
