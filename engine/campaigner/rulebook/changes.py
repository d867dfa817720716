"""Changes counters, owners and pieces, and tells of it."""

from collections.abc import Iterable
from typing import TypedDict, Unpack

from campaigner.core.game import Telling
from campaigner.core.ledger import BANK
from campaigner.core.words import a, listed, ordinal
from campaigner.rulebook.model import Counter
from campaigner.rulebook.parts import Formula
from campaigner.rulebook.rules import spaced
from campaigner.rulebook.state import Piece, Stored
from campaigner.rulebook.things import address, as_thing
from campaigner.rulebook.values import GAME, Mistake, Thing, Unseen, Value, as_list, as_whole, in_words
from campaigner.rulebook.world import World

MOST = 10**9
"""Of any counter, either way."""
MOST_PIECES = 1000
MOST_EVENTS = 5000
"""In one step."""
LONGEST_WORD = 200


class Changes:
    """Changes of counters are gathered, so that one sentence tells all that one holder gained and lost."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.game = world.game
        self._before: dict[tuple[Thing, bool], dict[str, Value]] = {}

    # Counters

    def put(self, holder: Thing, counter: Counter, value: Value, reason: str) -> None:
        self._note(holder, counter)
        self.write(holder, counter, value, reason)

    def write(self, holder: Thing, counter: Counter, value: Value, reason: str) -> None:
        """Within its bounds, and with nothing said."""
        world = self.world
        world.need_sight(holder, counter)
        packed = self._packed(holder, counter, value)
        world.writes += 1
        if counter.money and isinstance(packed, int):
            gain = packed - self.game.purse(holder.id, counter.name)
            self.game.pay(BANK, holder.id, gain, reason, counter.name)
            return
        values = world.kept.values.setdefault(address(holder), {})
        values[counter.name] = packed
        if not packed:
            del values[counter.name]
        if not values:
            del world.kept.values[address(holder)]

    def pay(self, payer: Thing, payee: Thing, counter: Counter, amount: int, reason: str) -> None:
        """Nobody has no end of it, and takes whatever is paid."""
        world = self.world
        if payer == payee:
            return
        spare = self.spare(payer, counter) if payer else amount
        amount = max(0, min(amount, spare, MOST))
        for party in filter(None, (payer, payee)):
            self._note(party, counter)
        if counter.money:
            self.game.pay(payer.id or BANK, payee.id or BANK, amount, reason, counter.name)
            amount = 0  # what follows only keeps the payee within bounds
        if payer and amount:
            self.write(payer, counter, as_whole(world.count(payer, counter)) - amount, reason)
        if payee:
            self.write(payee, counter, as_whole(world.count(payee, counter)) + amount, reason)

    def spare(self, holder: Thing, counter: Counter) -> int:
        """How much of it could be spent."""
        least = self._bound(holder, counter.least, 0)
        return as_whole(self.world.count(holder, counter)) - least

    def _bound(self, holder: Thing, formula: Formula | None, otherwise: int) -> int:
        return self.world.whole(formula, self.world.at_home(holder)) if formula else otherwise

    def _packed(self, holder: Thing, counter: Counter, value: Value) -> Stored:
        world = self.world
        if counter.holds is None:
            least = self._bound(holder, counter.least, 0)
            most = self._bound(holder, counter.most, MOST)
            return max(min(as_whole(value), most, MOST), least, 0 if counter.money else -MOST)
        kind = counter.item
        items = as_list(value)
        world.spend(len(items))
        ids = [_word(item) if kind == "word" else world.thing(kind, item).id for item in items]
        kept = tuple(filter(None, ids if kind == "word" else dict.fromkeys(ids)))
        if counter.is_list:
            most = self._bound(holder, counter.most, MOST_PIECES)
            return kept[: max(0, min(most, MOST_PIECES))]
        if len(kept) > 1:
            raise Mistake(f"it puts a list into `{counter.name}`, which holds one {kind}")
        return kept[0] if kept else ""

    def _note(self, holder: Thing, counter: Counter) -> None:
        before = self.world.count(holder, counter)
        if not counter.quiet:
            self._before.setdefault((holder, counter.secret), {}).setdefault(counter.name, before)

    # Telling

    def tell(self, kind: str, text: str, to: Iterable[str] | None = None, **more: Unpack[Telling]) -> None:
        """To everyone, unless `to` says who."""
        self.flush()
        if len(self.game.events) > MOST_EVENTS:
            raise Mistake(f"it tells of more than {MOST_EVENTS:,} things at once")
        if to is None:
            self.game.announce(kind, text, **more)
        else:
            self.game.confide(filter(None, to), kind, text, **more)

    def flush(self) -> None:
        gathered = self._before
        self._before = {}
        for (holder, secret), before in gathered.items():
            keeper = self.world.keeper(holder)
            text = self._summed_up(holder, before)
            if text:
                self.tell("change", text, [keeper.id] if secret else None, **naming(keeper, holder))

    def discard(self) -> None:
        """Forgets the changes that have not been told, since they have been undone."""
        self._before = {}

    def _summed_up(self, holder: Thing, before: dict[str, Value]) -> str:
        said: dict[str, list[str]] = {"gained": [], "lost": []}
        others = []
        counters = self.world.counters_of(holder)
        for name, old in before.items():
            new = self.world.count(holder, counters[name]) if name in counters else old
            if isinstance(old, int) and isinstance(new, int) and holder is not GAME and new != old:
                said["gained" if new > old else "lost"].append(_amount(abs(new - old), counters[name]))
            elif new != old:
                others.append(f"{spaced(name)} became {in_words(new) or 'none'}")
        sums = [f"{verb} {listed(amounts)}" for verb, amounts in said.items() if amounts]
        sentences = [f"{holder.name} {', and '.join(sums)}."] if sums else []
        if others:
            sentences.append(f"{'' if holder is GAME else f'For {holder.name}, '}{listed(others)}.")
        return " ".join(sentences)

    # Places and pieces

    def give(self, place: Thing, faction: Thing) -> None:
        world = self.world
        loser = world.owner_of(place.id)
        self.flush()
        world.set_owner(place, faction)
        world.forget()
        if not faction:
            text = f"{loser.name} lost {place.name}."
        else:
            text = f"{faction.name} took {place.name}{f' from {loser.name}' if loser else ''}."
        self.tell("capture", text, headline=True, **naming(faction, loser, place))
        self.lose_marks(place)

    def lose_marks(self, place: Thing) -> None:
        """Those that go when it changes hands."""
        for mark in self.world.rules.book.marks:
            if mark.secret and self.game.secrets_hidden:
                raise Unseen(f"the secret {mark.name}")
            if mark.captured == "lost" and not mark.is_:
                # Telling of a secret one would show the new owner what the old one had.
                (self.write if mark.secret else self.put)(place, mark, 0, "")

    def raise_piece(self, kind: str, owner: Thing, place: Thing) -> Thing:
        """Its counters have yet to be started."""
        world = self.world
        if kind not in world.rules.pieces or not owner:
            raise Mistake("it raises a piece of no known kind, or for nobody")
        if len(world.pieces) >= MOST_PIECES:
            raise Mistake(f"there would be more than {MOST_PIECES:,} pieces")
        series = f"{owner.id}-{kind}"
        number = self.game.state.raised.get(series, 0) + 1
        self.game.state.raised[series] = number
        name = f"the {ordinal(number)} {spaced(kind)} of {owner.name}"
        piece = Piece(f"{series}-{number}", name, kind, owner.id, place.id)
        world.pieces.append(piece)
        return as_thing(piece)

    def tell_of_raising(self, kind: str, owner: Thing, place: Thing) -> None:
        text = f"{owner.name} raised {a(spaced(kind))}{f' in {place.name}' if place else ''}."
        self.tell("raised", text, **naming(owner, place))

    def remove_piece(self, piece: Piece) -> None:
        thing = as_thing(piece)
        place = self.world.thing("place", piece.place)
        text = f"{piece.name} was removed{f' from {place.name}' if place else ''}."
        self.tell("removed", text, **naming(self.world.keeper(thing), place))
        self.world.pieces.remove(piece)
        self.world.kept.values.pop(address(thing), None)

    def place_piece(self, piece: Piece, place: Thing, came_from: str, how: str = "moved") -> None:
        start = self.world.thing("place", piece.place)
        piece.came_from = came_from
        piece.place = place.id
        way = f"{f' from {start.name}' if start else ''} to {place.name}" if place else " off the map"
        owner = self.world.thing("faction", piece.owner)
        self.tell("move", f"{piece.name} {how}{way}.", **naming(owner, start, place))


class Named(TypedDict):
    factions: tuple[str, ...]
    provinces: tuple[str, ...]


def naming(*things: Thing) -> Named:
    """Files an event under the factions and places among these."""

    def ids(kind: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(thing.id for thing in things if thing and thing.kind == kind))

    return {"factions": ids("faction"), "provinces": ids("place")}


def _amount(size: int, counter: Counter) -> str:
    """`a castle`, if there can be only one."""
    is_one = size == 1 and counter.most and counter.most.text == "1"
    return a(spaced(counter.name)) if is_one else f"{size} {spaced(counter.name)}"


def _word(value: Value) -> str:
    if isinstance(value, Thing):
        return value.id
    return " ".join(value.split())[:LONGEST_WORD] if isinstance(value, str) else in_words(value)
