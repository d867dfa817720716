"""The umpire's ways of mending a mistake."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from campaigner import contract
from campaigner.contract import (
    BANK,
    Ask,
    Change,
    FactionId,
    Field,
    Form,
    Problem,
    ProvinceId,
    about,
    also,
    listed,
    plain,
)
from campaigner.rulesets.kit import battles
from campaigner.rulesets.mediterranean import agreements, conquest, field, realm
from campaigner.rulesets.mediterranean.actions import describe, drop_work
from campaigner.rulesets.mediterranean.options import AgreementKind
from campaigner.rulesets.mediterranean.state import Agreement, Building, Med, Task, Work


def _add_to(name: str) -> Ask:
    """Asks for a change in one of a nation's figures, and says what it is now."""

    def change(game: Med, by: str, faction: str) -> Field:
        figures = plain(game.state.nations[faction])
        now = int(game.purse(faction)) if name == "treasury" else figures.get(name, 0)
        return Field(name, f"Add to {name.replace('-', ' ')}", "number", hint=f"Now {now}.", least=-now)

    return Ask(among=change)


class Adjust(contract.Adjust, tag="adjust"):
    """Adds to a nation's figures, or takes from them, with no further effects."""

    faction: Annotated[FactionId, Ask("Nation")]
    treasury: Annotated[float, Meta(ge=-1_000_000, le=1_000_000), _add_to("treasury")] = 0
    stability: Annotated[Change, _add_to("stability")] = 0
    prestige: Annotated[Change, _add_to("prestige")] = 0
    fleets: Annotated[Change, _add_to("fleets")] = 0
    siege_trains: Annotated[Change, _add_to("siege-trains")] = 0

    heading = "Adjust a nation's figures"
    sentence = (
        "The umpire will adjust the holdings of {faction}[, treasury by {treasury}]"
        "[, stability by {stability}][, prestige by {prestige}][, fleets by {fleets}]"
        "[, siege trains by {siege-trains}]."
    )
    rule = "Stability and prestige"

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        yield from super().check(game, by)
        # An odd fraction that a treasury holds already may still be taken out of it.
        if self.money % 1 and (game.purse(self.faction) + self.money) % 1:
            yield Problem("treasury", "ducats are counted whole; give a figure such as 25 or -10")
        nation = game.state.nations[self.faction]
        forces = (
            ("fleets", nation.fleets, self.fleets),
            ("siege-trains", nation.siege_trains, self.siege_trains),
        )
        for name, held, change in forces:
            if held + change < 0:
                yield Problem(name, f"the nation has {held}; take no more than that")
        if self.fleets > 0 and not realm.has_coast(game, self.faction):
            yield Problem("fleets", "a fleet needs a maritime province; `grant` one first")

    def effect(self, game: Med, by: str) -> None:
        super().effect(game, by)
        nation = game.state.nations[self.faction]
        nation.stability = max(0, nation.stability + self.stability)
        nation.prestige = max(0, nation.prestige + self.prestige)
        nation.fleets += self.fleets
        nation.siege_trains += self.siege_trains


class Grant(contract.Grant, tag="grant"):
    """Changes a province's owner with no battle effects, and revives a fallen nation that is given one."""

    province: Annotated[ProvinceId, Ask(independent=True)]
    buildings: Annotated[tuple[Building, ...] | None, about("All that stands there from now on")] = None

    sentence = "The umpire will grant {province} to {to}[, with these buildings: {buildings}]."
    rule = "Battles"

    def effect(self, game: Med, by: str) -> None:
        lines = conquest.grant(game, self.province, self.to)
        if self.to:
            game.state.nations[self.to].fallen = False
        if self.buildings is not None:
            realm.set_buildings(game, self.province, self.buildings)
        game.announce(
            "grant",
            f"{game.where(self.province)} went to {game.who(self.to)}, by the umpire's ruling.",
            factions=(self.to,) if self.to else (),
            provinces=(self.province,),
            details=tuple(lines),
        )


@dataclass(frozen=True)
class Undertaking:
    """Something of a nation's that the umpire can call off, and the fields of `cancel` that name it."""

    words: str
    undo: Callable[[], None]
    what: str
    province: str | None = None
    other: str | None = None


def undertakings(game: Med, nation: str) -> Iterator[Undertaking]:
    """The latest work comes first."""
    for work in reversed(game.state.works):
        if work.nation == nation:
            proposal = next((p for p in game.state.proposals if p.id == work.id), None)
            undo = partial(_undo_work, game, work, proposal)
            if proposal:
                words = f"the {agreements.title(game, proposal.kind)} offered to {game.who(proposal.to)}"
                yield Undertaking(words, undo, proposal.kind, other=proposal.to)
            else:
                yield Undertaking(describe(game, work.what, work.province), undo, work.what, work.province)
    for attack in game.state.attacks:
        if attack.by == nation:
            undo = partial(conquest.call_off, game, attack, "the umpire had so ruled")
            yield Undertaking(f"the attack on {game.where(attack.target)}", undo, "attack", attack.target)
    for agreement in agreements.held_by(game, nation):
        other = agreement.other(nation)
        words = f"the {agreements.title(game, agreement.kind)} with {game.who(other)}"
        yield Undertaking(words, partial(_undo_agreement, game, agreement), agreement.kind, other=other)


def _undo_work(game: Med, work: Work, proposal: Agreement | None) -> None:
    drop_work(game, work)
    game.pay(BANK, work.nation, work.paid, f"a refund for {describe(game, work.what, work.province)}")
    if proposal:
        agreements.withdraw(game, proposal)


def _undo_agreement(game: Med, agreement: Agreement) -> None:
    agreements.dissolve(game, agreement)
    paid = agreement.to if agreement.ducats > 0 else agreement.proposer
    refund = realm.payable(game, paid, abs(agreement.ducats))
    reason = f"a refund for the {agreements.title(game, agreement.kind)}"
    game.pay(paid, agreement.other(paid), refund, reason)


class Cancel(contract.UmpireOrder, tag="cancel"):
    """Calls off one action or agreement of a nation's, and refunds its price."""

    faction: FactionId
    what: Annotated[Literal[Task, "attack", AgreementKind] | None, also("action", "agreement")] = None
    province: Annotated[ProvinceId | None, also("target")] = None
    with_: Annotated[FactionId | None, about("The other party to an agreement"), also("to")] = None

    heading = "Cancel an action or an agreement"
    sentence = "The umpire will cancel an undertaking of {faction}[: {what}][ in {province}][ with {with}]."
    asked = ()
    rule = "Actions"

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        for nation in realm.standing(game):
            for each in undertakings(game, nation):
                named = {"faction": nation, "what": each.what, "province": each.province, "with": each.other}
                given = {name: value for name, value in named.items() if value}
                yield cls.form(f"Cancel for {game.who(nation)}: {each.words}", given)

    def _meant(self, game: Med) -> list[Undertaking]:
        return [
            each
            for each in undertakings(game, self.faction)
            if self.what in (None, each.what)
            and self.province in (None, each.province)
            and self.with_ in (None, each.other)
        ]

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        meant = self._meant(game)
        if not meant:
            under_way = listed(each.words for each in undertakings(game, self.faction))
            yield Problem("faction", f"nothing under way fits that; there is {under_way}")
        elif len({each.words for each in meant}) > 1:
            either = listed((each.words for each in meant), "or")
            yield Problem("faction", f"that could be {either}; say which with `what`, `province` or `with`")

    def effect(self, game: Med, by: str) -> None:
        meant = self._meant(game)[0]
        meant.undo()
        text = f"The umpire cancelled {meant.words} for {game.who(self.faction)}."
        game.announce("cancelled", text, factions=(self.faction,), notify=(self.faction,))


class Forfeit(battles.Forfeit, tag="forfeit"):
    """Gives a nation's unfinished battles to its opponents, as tactical victories."""

    rule = "Battles"

    def effect(self, game: Med, by: str) -> None:
        # An independent army that it only commanded is not its to lose.
        for battle in field.independents_battles(game):
            if battle.defender == self.faction:
                field.relieve(game, battle)
        super().effect(game, by)
