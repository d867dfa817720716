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
    Form,
    Json,
    Order,
    Problem,
    about,
    capitalised,
    slug,
    suggest,
)
from campaigner.rulesets.italian_wars import forces, naming, realm
from campaigner.rulesets.italian_wars.state import POWERS, Italy, State, Unit
from campaigner.rulesets.italian_wars.troops import TROOPS, WholeGold
from campaigner.rulesets.kit.names import faction_named, province_named
from campaigner.rulesets.kit.turns import attempt, held_orders, outcome_of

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


def _is_blind(game: Italy) -> bool:
    """Whether bribes go in with the marches, before anyone knows who will meet whom."""
    return game.options.is_merged and game.state.turn.phase == "orders"


def _leaders(board: Board) -> dict[str, str]:
    """Every name that an army can have, and whose it would be."""
    named = {slug(name): f.id for f in board.factions for name in f.traits.get("commanders", ())}
    return named | {power: power for power in POWERS}


def _posts(game: Italy, by: str) -> list[str]:
    """The armies and garrisons at which a blind bribe may be aimed. Armies in the field come first."""
    state = game.state
    armies = [name for name, owner in _leaders(game.board).items() if realm.principal(game, owner) != by]
    regions = [
        r for r, owner in sorted(state.owners.items()) if owner != by and realm.rank(game, r) != "base"
    ]
    return sorted(armies, key=lambda name: name not in state.armies) + regions


def _mention(board: Board, name: str) -> str:
    if name in board.province:
        return f"the garrison of {board.where(name)}"
    if name in POWERS:
        return f"a mercenary in the army of {board.who(name)}"
    if name in _leaders(board):
        return f"a mercenary in {naming.person(name)}'s army"
    return naming.mention(board, name)


def _units(game: Italy, by: str) -> Field | list[Choice]:
    if _is_blind(game):
        return [Choice(post, capitalised(_mention(game.board, post))) for post in _posts(game, by)]
    owners = [game.state.owners[region] for region in sorted(sieges_of(game, by))]
    states = [owner for owner in owners if owner in game.board.seats]
    if states and not realm.sees(game, by):
        return forces.ask_by_name("unit", f"{states[0]}-garrison-1")
    return forces.as_choices(game, targets(game, by), owned=True)


class Bribe(Order, tag="bribe"):
    """Pays a mercenary unit or a besieged garrison to fight badly: 4 off its morale and strength a gold."""

    unit: Annotated[
        Designation,
        about("With a season's orders, also an army or a region: its strongest unit that can be bribed"),
        Ask("Unit", _units, none="No mercenary or garrison is open to a bribe.", independent=True),
    ]
    gold: Annotated[WholeGold, Ask(hint=f"Each takes {PENALTY} off its morale and strength.")]

    heading = "Bribe a unit"
    sentence = "{by} will bribe {unit} with {gold} gold."
    phases = ("orders", "bribes")
    held = True
    step = "bribes"
    rule = "Bribes"

    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        return _mention(board, value) if field == "unit" else None

    @classmethod
    def forms(cls, game: Italy, by: str) -> list[Form]:
        if _is_blind(game):
            return [
                cls.form(hint="It is paid only if that army meets an enemy, or you besiege that garrison.")
            ]
        return [] if game.state.turn.phase == "orders" else [cls.form()]

    def post(self, game: Italy) -> str:
        region = province_named(game.board, self.unit)
        return region if region in game.board.province else faction_named(game.board, self.unit)

    def taker(self, game: Italy, by: str) -> str | None:
        """The unit that it names, or else the strongest of that post, counting the bribes already paid."""
        allowed = targets(game, by)
        ids = sorted(id for id, unit in allowed.items() if id == self.unit or unit.post == self.post(game))
        return max(ids, key=lambda id: effective(game.state, id), default=None)

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if _is_blind(game):
            yield from self._aim(game, by)
        elif game.state.turn.phase == "orders":
            yield Problem("order", "bribes have a phase of their own; wait until the armies have marched")
        else:
            yield from self._reach(game, by)

    def _aim(self, game: Italy, by: str) -> Iterator[Problem]:
        """Rosters are secret, so any name will do that a foreign unit could have."""
        posts = _posts(game, by)
        owner, _, rest = self.unit.partition("-")
        kind = rest.rpartition("-")[0]
        is_listed = owner != by and owner in game.board.faction and kind in (*game.table(TROOPS), "garrison")
        is_militia = rest == "garrison" and owner in posts
        if not (is_listed or is_militia or self.post(game) in posts):
            yield Problem("unit", f"name another's army, region or unit; {suggest(self.unit, posts)}")

    def _reach(self, game: Italy, by: str) -> Iterator[Problem]:
        allowed = targets(game, by)
        if self.unit not in allowed:
            name = naming.mention(game.board, self.unit)
            text = f"{name} is no mercenary about to fight, nor a garrison under your siege"
            if sieges_of(game, by) and not realm.sees(game, by):
                yield Doubt("unit", text, hidden="the roster of the garrison")
            else:
                yield Problem("unit", f"{text}; {suggest(self.unit, allowed)}")

    def cost(self, game: Italy, by: str) -> Iterator[Cost]:
        yield Cost(self.gold, f"a bribe for {_mention(game.board, self.unit)}", field="gold")

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        yield f"Its chance of taking {PENALTY * self.gold} off the unit is 5 in 6; otherwise you are exposed."

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        briber = game.who(by)
        id = self.taker(game, by)
        assert id is not None
        if game.roll(6, f"the bribe of {briber} for {id}", secret=True) > 1:
            state.bribes[id] = state.bribes.get(id, 0) + self.gold
            name = naming.label(game.board, id, owned=True)
            game.confide([by], "bribe", f"{name} pocketed {self.gold} gold from {briber}.")
            return
        place = state.place(state.units[id].post)
        text = f"{briber} was caught offering a bribe in {game.where(place)}."
        game.announce("exposed", text, factions=(by,), provinces=(place,))


def pay_blind_bribes(game: Italy) -> None:
    """Once the armies have marched. One that finds no taker costs nothing."""
    for held, order in held_orders(game, Bribe):
        if order.taker(game, held.by):
            attempt(game, held)
            continue
        with outcome_of(game, held):
            text = f"The bribe for {_mention(game.board, order.unit)} found no taker, and the gold was kept."
            game.confide([held.by], "bribe", text)
