"""Bribes before a battle or a siege."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    Ask,
    Board,
    Choice,
    Cost,
    Designation,
    Doubt,
    Field,
    Json,
    Order,
    Problem,
    suggest,
)
from campaigner.rulesets.italian_wars import forces, naming, realm
from campaigner.rulesets.italian_wars.state import Italy, State, Unit
from campaigner.rulesets.italian_wars.troops import WholeGold

PENALTY = 4
"""For each gold."""


def penalty(state: State, id: str) -> int:
    return PENALTY * state.bribes.get(id, 0)


def effective(state: State, id: str) -> int:
    return max(0, state.units[id].strength - penalty(state, id))


def _mercenary(unit: Unit) -> bool:
    return unit.hired or unit.kind in ("swiss", "landsknecht")


def sieges_of(game: Italy, state: str | None) -> set[str]:
    return {
        a.at for a in game.state.armies.values() if a.besieging and realm.principal(game, a.owner) == state
    }


def targets(game: Italy, by: str) -> dict[str, Unit]:
    """Others' mercenaries who are about to fight, and the besieged garrisons that this state can see."""
    state = game.state
    open_sieges = {
        a.at for a in state.armies.values() if a.besieging and state.owners[a.at] not in game.board.seats
    }
    field = [
        id
        for id in state.arrayed
        if id in state.armies and realm.principal(game, state.armies[id].owner) != by
    ]
    mercenaries = {id: unit for id, unit in state.units_of(*field).items() if _mercenary(unit)}
    return mercenaries | state.units_of(*open_sieges, *sieges_of(game, by))


def bribers(game: Italy) -> list[str]:
    """Those with a siege in hand, or with mercenaries drawn up against them."""
    state = game.state
    arrayed = {id: state.armies[id] for id in state.arrayed if id in state.armies}
    tempted = [army for id, army in arrayed.items() if any(map(_mercenary, state.units_of(id).values()))]
    facing = {
        realm.principal(game, own.owner)
        for own in arrayed.values()
        if any(other.at == own.at and realm.hostile(game, own.owner, other.owner) for other in tempted)
    }
    return [seat for seat in realm.playing(game) if seat in facing or sieges_of(game, seat)]


def _units(game: Italy, by: str) -> Field | list[Choice]:
    owners = [game.state.owners[region] for region in sorted(sieges_of(game, by))]
    states = [owner for owner in owners if owner in game.board.seats]
    if states and not realm.sees(game, by):
        return forces.ask_by_name("unit", f"{states[0]}-garrison-1")
    return forces.as_choices(game, targets(game, by), owned=True)


class Bribe(Order, tag="bribe"):
    """Pays a mercenary unit or a besieged garrison to fight badly: 4 off its morale and strength a gold."""

    unit: Annotated[
        Designation,
        Ask("Unit", _units, none="No mercenary or garrison is open to a bribe.", independent=True),
    ]
    gold: Annotated[WholeGold, Ask(hint=f"Each takes {PENALTY} off its morale and strength.")]

    heading = "Bribe a unit"
    sentence = "{by} will bribe {unit} with {gold} gold."
    phases = ("bribes",)
    held = True
    step = "bribes"
    rule = "Bribes"

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        return naming.mention(board, value) if field == "unit" else None

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        allowed = targets(game, by)
        if self.unit not in allowed:
            name = naming.mention(game.board, self.unit)
            text = f"{name} is no mercenary about to fight, nor a garrison under your siege"
            if sieges_of(game, by) and not realm.sees(game, by):
                yield Doubt("unit", text, hidden="the roster of the garrison")
            else:
                yield Problem("unit", f"{text}; {suggest(self.unit, allowed)}")

    def cost(self, game: Italy, by: str) -> Iterator[Cost]:
        yield Cost(self.gold, f"a bribe for {naming.mention(game.board, self.unit)}", field="gold")

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        yield f"Its chance of taking {PENALTY * self.gold} off the unit is 5 in 6; otherwise you are exposed."

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        briber = game.who(by)
        if game.roll(6, f"the bribe of {briber} for {self.unit}", secret=True) > 1:
            state.bribes[self.unit] = state.bribes.get(self.unit, 0) + self.gold
            name = naming.label(game.board, self.unit, owned=True)
            game.confide([by], "bribe", f"{name} pocketed {self.gold} gold from {briber}.")
            return
        place = state.place(state.units[self.unit].post)
        text = f"{briber} was caught offering a bribe in {game.where(place)}."
        game.announce("exposed", text, factions=(by,), provinces=(place,))
