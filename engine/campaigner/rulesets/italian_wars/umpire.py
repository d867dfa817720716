"""The umpire's ways to mend a mistake, or to apply a rule that the players added."""

from collections.abc import Iterator
from typing import Annotated, Literal

from campaigner import contract
from campaigner.contract import (
    BANK,
    Ask,
    Board,
    Change,
    Choice,
    Designation,
    Doubt,
    FactionId,
    Field,
    Json,
    Problem,
    about,
    suggest,
)
from campaigner.rulesets.italian_wars import forces, naming, powers, proposals, victory
from campaigner.rulesets.italian_wars.diplomacy import TREATIES
from campaigner.rulesets.italian_wars.realm import rank
from campaigner.rulesets.italian_wars.state import Italy


def _units(game: Italy, by: str, faction: str) -> Field | list[Choice]:
    if game.secrets_hidden:
        return Field("unit", "Unit", "text", optional=True, hint="Its name, to change its strength.")
    return forces.as_choices(
        game, {id: u for id, u in sorted(game.state.units.items()) if u.owner == faction}
    )


def _changes(game: Italy, by: str, unit: str) -> range:
    known = game.state.units.get(unit)
    if known is None:
        return range(-100, 101)
    return range(-known.strength, forces.full_strength(game, known.kind) - known.strength + 1)


class Adjust(contract.Adjust, tag="adjust"):
    """Adds to a state's treasury, or to the strength of a unit."""

    unit: Annotated[Designation | None, Ask("Unit whose strength changes", _units)] = None
    strength: Annotated[
        Change,
        about("Kept between nothing and the unit's full strength"),
        Ask("Add to its strength", _changes),
    ] = 0

    sentence = (
        "The umpire will adjust the holdings of {faction}[, treasury by {treasury}][, {unit} by {strength}]."
    )
    rule = "Gold"

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        return naming.label(board, value) if field == "unit" and value else None

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        yield from super().check(game, by)
        if self.treasury and self.faction not in game.board.seats:
            yield Problem("faction", "a great power has no treasury; name a state")
        if self.treasury % 0.5:
            yield Problem("treasury", "gold counts in halves; give a figure such as 2 or -1.5")
        own = [id for id, unit in game.state.units.items() if unit.owner == self.faction]
        if (self.unit or self.strength) and self.unit not in own:
            text = f"name a unit of {game.who(self.faction)}; {suggest(self.unit or '', own)}"
            yield Doubt("unit", text, hidden="its roster" if self.unit and game.secrets_hidden else "")

    def effect(self, game: Italy, by: str) -> None:
        super().effect(game, by)
        if self.unit:
            unit = game.state.units[self.unit]
            unit.strength = min(unit.strength + self.strength, forces.full_strength(game, unit.kind))
            forces.tidy(game)


class Grant(contract.Grant, tag="grant"):
    """Changes a region's owner, with no siege."""

    rule = "Sieges"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        where = game.where(self.province)
        if rank(game, self.province) == "base":
            yield Problem("province", f"{where} is a great power's base, and never changes hands")
        elif game.state.owners[self.province] == self.to:
            yield Problem("to", f"{where} belongs to {game.who(self.to)} already")

    def effect(self, game: Italy, by: str) -> None:
        if self.to and game.state.out.get(self.to) == "eliminated":
            del game.state.out[self.to]
        forces.transfer(game, self.province, self.to)
        forces.tidy(game)


class Cancel(contract.UmpireOrder, tag="cancel"):
    """Ends a war, treaties or a great power's expedition, or refunds a state's plots or proposals."""

    faction: FactionId
    what: Literal["war", "treaties", "expedition", "plots", "proposals"]
    with_: Annotated[
        FactionId | None,
        about("The other party to a war or treaty"),
        Ask(
            among=lambda game, by, what: game.board.faction if what in ("war", "treaties") else None,
            required=True,
        ),
    ] = None

    heading = "Call something off"
    sentence = "The umpire will cancel the {what} of {faction}[ with {with}]."
    rule = "War and treaties"

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        state = game.state
        other = self.with_ or ""
        found = {
            "war": state.relations.at_war(self.faction, other),
            "treaties": state.relations.between(self.faction, other, *TREATIES),
            "expedition": self.faction in state.expeditions,
            "plots": any(scheme.by == self.faction for scheme in state.schemes),
            "proposals": any(proposal.by == self.faction for proposal in proposals.waiting(game).values()),
        }
        if self.what in ("war", "treaties") and not other:
            yield Problem("with", "name the other party in `with`")
        elif not found[self.what]:
            secret = game.secrets_hidden and self.what in ("treaties", "plots")
            hidden = f"the list of its {self.what}" if secret else ""
            yield Doubt("what", f"{game.who(self.faction)} has no such {self.what} to cancel", hidden=hidden)
        elif state.battles and self.what in ("war", "expedition"):
            yield Problem("what", "battles are being fought; `decide` them first")

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        faction = self.faction
        match self.what:
            case "war" | "treaties":
                state.relations.dissolve(faction, self.with_ or "")
            case "expedition":
                powers.withdraw(game, faction, "by the umpire's ruling")
            case "plots":
                invested = sum(scheme.gold for scheme in state.schemes if scheme.by == faction)
                game.pay(BANK, faction, invested, "plots refunded")
                state.schemes = [scheme for scheme in state.schemes if scheme.by != faction]
            case "proposals":
                for proposal in proposals.strike(game, faction):
                    game.pay(BANK, faction, proposal.gold, "a proposal refunded")
        forces.tidy(game)


def retire(game: Italy, seat: str, to: str | None) -> bool:
    state = game.state
    if state.battles:
        return False
    forces.remove(game, *forces.roster(game, seat))
    for region in state.regions(seat):
        forces.transfer(game, region, to)
    proposals.strike(game, seat)
    victory.eliminate(game, seat, f"The regions of {game.who(seat)} went to {game.who(to)}.")
    victory.end_if_unopposed(game)
    return True
