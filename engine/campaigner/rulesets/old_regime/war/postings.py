"""The posting of leaders [5.3]."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    Ask,
    Choice,
    Designation,
    Marker,
    Problem,
    ProperName,
    about,
    also,
    capitalised,
    suggest,
)
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime import forces, leaders
from campaigner.rulesets.old_regime.names import leader_named
from campaigner.rulesets.old_regime.politics.alliances import combined
from campaigner.rulesets.old_regime.speech import Spoken
from campaigner.rulesets.old_regime.state import Campaign


def _leaders(game: Campaign, by: str) -> list[Choice]:
    return [Choice(id, capitalised(leaders.called(game, id))) for id in leaders.available(game, by)]


def _bound_to(game: Campaign, leader: str) -> str | None:
    """The district that he cannot leave this turn, if there is one."""
    free = not game.state.begun or leader in game.state.handed_over
    return None if free else leaders.station(game, leader)


def _posts(game: Campaign, by: str, leader: str) -> list[Choice]:
    """The corps where he is or, if he is at home, all of them. Eugene also looks to Marlborough's."""
    here = _bound_to(game, leader)
    near = [corps for corps in forces.forces_of(game, by, "corps") if here in (None, corps.at)]
    camp = leaders.station(game, leaders.MARLBOROUGH) if leader == leaders.EUGENE else None
    near += [corps for corps in forces.forces_at(game, camp or "", "corps") if corps not in near]
    return forces.options(game, near)


class AssignLeader(Spoken, tag="assign-leader"):
    """Posts a leader to a corps or, with none named, calls him home so that he can go anywhere next turn."""

    leader: Annotated[
        ProperName,
        about("Such as england-marlborough, or just marlborough"),
        Ask(
            "Leader",
            _leaders,
            hint="His ratings count in every battle of his stack",
            none="You have no leader.",
        ),
    ]
    force: Annotated[Designation | None, also("corps", "to"), Ask("Corps (none calls him home)", _posts)] = (
        None
    )

    sentence = "{by} will give {leader} a new post[, with {force}]."
    heading = "Post a leader"
    phases = ("setup", "operations")
    held = True
    step = "deploy"
    rule = "Leaders"

    def who(self, game: Campaign, by: str) -> str | None:
        if leaders.serves(game, self.leader) == by:
            return self.leader
        return leader_named(self.leader, leaders.available(game, by))

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        leader = self.who(game, by)
        if not leader:
            own = leaders.available(game, by)
            text = f"{self.leader} does not serve you this year; {suggest(self.leader, own)}"
            yield Problem("leader", text)
        elif self.force is None:
            if leader not in game.state.leaders:
                yield Problem("force", "he is already at home; name a corps")
        elif not (leader == leaders.EUGENE and self.joins_marlborough(game)):
            yield from forces.not_yours(game, by, [self.force], "force", "corps")
            here = _bound_to(game, leader)
            corps = by_id(game.state.forces, self.force)
            if here and corps and corps.at != here:
                text = f"he is in {game.where(here)}; name a corps there, or call him home first"
                yield Problem("force", text)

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

    def subject(self, game: Campaign, by: str) -> str | None:
        """One who is at home goes to his first post and no further, and a call home overrides any post."""
        leader = self.who(game, by)
        if leader is None or (game.state.begun and leader not in game.state.leaders):
            return None
        return f"the {'recall' if self.comes_last(game) else 'post'} of {leaders.called(game, leader)}"

    def comes_last(self, game: Campaign) -> bool:
        return game.state.begun and self.force is None

    def marks(self, game: Campaign, by: str) -> Iterator[Marker]:
        corps = by_id(self.dry_game(game, by).state.forces, self.force)
        leader = self.who(game, by)
        if corps and leader:
            yield Marker("leader", corps.at, capitalised(leaders.called(game, leader)), by)
