"""A Python game as formulas see it: they read its public view, and change it as its umpire would."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from campaigner.core.data import Json
from campaigner.core.game import AnyGame
from campaigner.core.ledger import BANK
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import UMPIRE
from campaigner.core.view import View
from campaigner.rulebook.changes import MOST
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.house.figures import TREASURY, flat, in_public, ruling
from campaigner.rulebook.rules import Rules, spaced
from campaigner.rulebook.state import Card, Piece, RuleState
from campaigner.rulebook.values import NOBODY, Mistake, Thing, Unseen, Value, as_whole, loaded
from campaigner.rulebook.world import World, world_of
from campaigner.rulesets.kit.phases import Phased

VIEW_STEPS = 500
"""What a fresh look at the game takes out of the budget."""


class HouseState(RuleState):
    owners: dict[str, str] | None = None
    """As the rules last saw them. They are kept only by rules that care about captures."""
    round: int = 0
    """The latest that has begun."""


class HouseWorld(World):
    def __init__(self, game: AnyGame, rules: Rules) -> None:
        super().__init__(game, rules)
        assert rules.base is not None
        self.base: AnyRuleset = rules.base
        self._view: View | None = None
        self._progress: object = None
        self._bonuses: Mapping[str, int] | None = None

    @property
    def kept(self) -> HouseState:
        kept: HouseState = self.game.state.rules
        return kept

    def forget(self) -> None:
        super().forget()
        self._view = None

    def _keep_up(self) -> None:
        """The game's own rules change it without a word to us."""
        game = self.game
        progress = (len(game.events), len(game.ledger), len(game.fates.notes))
        if progress != self._progress:
            self._progress = progress
            self.forget()

    @property
    def view(self) -> View:
        """The public's, with no bonus in its scores."""
        self._keep_up()
        if self._view is None:
            self.spent += VIEW_STEPS
            public = in_public(self.game)
            with house_of(public).bonuses({}):
                self._view = self.base.view(public)
        return self._view

    # Reading

    def owner_of(self, place: str) -> Thing:
        seen = self.view.provinces.get(place)
        return self.things.factions.get(seen.owner or "", NOBODY) if seen else NOBODY

    def places_of(self, faction: Thing) -> list[Value]:
        self._keep_up()
        return super().places_of(faction)

    def frontier_of(self, faction: Thing) -> list[Value]:
        self._keep_up()
        return super().frontier_of(faction)

    def is_out(self, faction: str) -> bool:
        return faction not in self.view.factions or self.view.factions[faction].out

    def fact(self, holder: Thing, name: str) -> Value:
        if (holder.kind, name) == ("faction", TREASURY):
            self._need_purse(holder)
            return loaded(float(self.game.purse(holder.id)))
        facts = flat(self._facts(holder))
        return loaded(facts[name]) if name in facts else super().fact(holder, name)

    def _facts(self, holder: Thing) -> Mapping[str, Json]:
        if holder.kind == "faction" and holder.id in self.view.factions:
            return self.view.factions[holder.id].facts
        if holder.kind == "place" and holder.id in self.view.provinces:
            return self.view.provinces[holder.id].facts
        return self.view.facts if holder.kind == "game" else {}

    def _need_purse(self, faction: Thing) -> None:
        if not self.game.sees_purse(faction.id):
            raise Unseen(f"the secret {TREASURY}")
        if TREASURY in self.rules.secrets:
            self.note_secret_of(faction.id)

    @property
    def round(self) -> int:
        return super().round if isinstance(self.base.pace, Phased) else 1

    @property
    def phase(self) -> str:
        return (self.game.state.turn.phase or "") if isinstance(self.base.pace, Phased) else ""

    @property
    def pieces(self) -> list[Piece]:
        return []

    @property
    def battles(self) -> list[Card[Any]]:
        return []

    # Scores

    def score_of(self, faction: Thing) -> int:
        return self._own_score(faction) + self._bonus_of(faction)

    def _own_score(self, faction: Thing) -> int:
        seen = self.view.factions.get(faction.id)
        return int(seen.score) if seen else 0

    def _bonus_of(self, faction: Thing) -> int:
        formula = self.rules.victory.bonus
        if formula is None or self.is_out(faction.id):
            return 0
        if self.is_revealed("score"):
            return as_whole(self.revealed(faction, "score")) - self._own_score(faction)
        return self.whole(formula, Scope({"me": faction}))

    def bonus(self, faction: str) -> int:
        """For the game's own scoring, which may ask in the middle of anything."""
        return (self.all_bonuses() if self._bonuses is None else self._bonuses).get(faction, 0)

    def all_bonuses(self) -> dict[str, int]:
        self.forget()
        found = {}
        for seat in self.game.board.seats if self.rules.victory.bonus else ():
            with suppress(Mistake, Unseen):  # the umpire's tray tells of a mistake
                found[seat] = self._bonus_of(self.things.factions[seat])
        return found

    @contextmanager
    def bonuses(self, fixed: Mapping[str, int]) -> Iterator[None]:
        """While the game makes a view, which asks for every score."""
        self._bonuses = fixed
        try:
            yield
        finally:
            self._bonuses = None

    # Changing

    def set_owner(self, place: Thing, faction: Thing) -> None:
        if not self._rule({"order": "grant", "province": place.id, "to": faction.id or None}, ""):
            raise Mistake("the game does not let that place change hands just then")
        if self.kept.owners is not None:
            self.kept.owners.pop(place.id, None)
            self.kept.owners |= {place.id: faction.id} if faction else {}

    def adjust(self, holder: Thing, name: str, by: int, reason: str) -> None:
        """By as much of it as the game allows."""
        if holder.kind != "faction":
            super().adjust(holder, name, by, reason)
        elif name == TREASURY:
            self.transfer(*((NOBODY, holder) if by > 0 else (holder, NOBODY)), name, abs(by), reason)
        else:
            self._tell(holder, name, self._adjust(holder, name, by, reason))

    def transfer(self, payer: Thing, payee: Thing, name: str, amount: int, reason: str) -> None:
        amount = max(0, min(amount, MOST, self.funds(payer, name) if payer else MOST))
        if name != TREASURY:
            amount = -self._adjust(payer, name, -amount, reason) if payer else amount
            self._tell(payer, name, -amount)
            self._tell(payee, name, self._adjust(payee, name, amount, reason) if payee else 0)
        elif payer != payee:
            self.game.pay(payer.id or BANK, payee.id or BANK, amount, reason)
            self._tell(payer, name, -amount)
            self._tell(payee, name, amount)

    def _adjust(self, faction: Thing, name: str, by: int, reason: str) -> int:
        """Gives the change that was made, which is less at a bound."""
        self._need_everything()
        sign = 1 if by > 0 else -1

        def order(size: int) -> Json:
            return {"order": "adjust", "faction": faction.id, name: sign * size}

        sizes = range(1, min(abs(by), MOST) + 1)
        size = bisect_left(sizes, True, key=lambda size: ruling(self.game, order(size)) is None)
        before = self._facts(faction).get(name)
        if size:
            self._rule(order(size), reason)
        after = self._facts(faction).get(name)
        return after - before if isinstance(before, int) and isinstance(after, int) else sign * size

    def _rule(self, order: Json, reason: str) -> bool:
        """Carries out an umpire's order, but not in the umpire's name."""
        self._need_everything()
        game = self.game
        allowed = ruling(game, order)
        told = len(game.events)
        paid = len(game.ledger)
        if allowed:
            allowed.effect(game, UMPIRE)
        game.events[told:] = [event for event in game.events[told:] if event.kind != "grant"]
        game.ledger[paid:] = [replace(entry, reason=reason or entry.reason) for entry in game.ledger[paid:]]
        self.forget()
        return allowed is not None

    def _need_everything(self) -> None:
        if self.game.secrets_hidden:
            raise Unseen("the game's secrets")

    def _tell(self, faction: Thing, name: str, change: int) -> None:
        if not (faction and change):
            return
        unit = self.base.currency if name == TREASURY else spaced(name)
        text = f"{faction.name} {'gained' if change > 0 else 'lost'} {abs(change)} {unit}."
        if name in self.rules.secrets:
            self.game.confide([faction.id], "change", text, factions=(faction.id,))
        else:
            self.game.announce("change", text, factions=(faction.id,))


def house_of(game: AnyGame) -> HouseWorld:
    world = world_of(game)
    assert isinstance(world, HouseWorld)
    return world
