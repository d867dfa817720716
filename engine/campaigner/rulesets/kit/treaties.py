"""Wars and treaties between pairs of factions, and offers that must match.

A game keeps a `Relations` in its state. Its own orders say what may be offered and what follows.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from msgspec import field

from campaigner.core.data import Data
from campaigner.core.game import AnyGame
from campaigner.core.view import Table
from campaigner.core.words import capitalised, listed

Kind = Literal["war", "peace", "alliance", "access"]


class Bond(Data):
    """A war or a treaty."""

    kind: Kind
    parties: tuple[str, str]
    """Who declared the war, or granted one-way access, comes first."""
    since: int = 0
    """The turn in which it began."""
    until: int | None = None
    """The last turn in which it holds, if it is to lapse."""
    secret: bool = False
    one_way: bool = False

    def other(self, party: str) -> str:
        return self.parties[self.parties[0] == party]


class Relations(Data):
    bonds: list[Bond] = field(default_factory=list)

    def between(self, a: str, b: str, *kinds: Kind) -> list[Bond]:
        """Their bonds of these kinds, or of every kind."""
        pairs = ((a, b), (b, a))
        return [bond for bond in self.bonds if bond.parties in pairs and (not kinds or bond.kind in kinds)]

    def partners(self, faction: str, kind: Kind) -> list[str]:
        return sorted({b.other(faction) for b in self.bonds if b.kind == kind and faction in b.parties})

    def at_war(self, a: str, b: str) -> bool:
        return bool(self.between(a, b, "war"))

    def allied(self, a: str, b: str) -> bool:
        return bool(self.between(a, b, "alliance"))

    def has_access(self, guest: str, host: str) -> bool:
        """True of a faction's own land too, and of an ally's."""
        bonds = self.between(guest, host, "alliance", "access")
        return guest == host or any(not bond.one_way or bond.parties[0] == host for bond in bonds)

    def declare_war(self, by: str, on: str, turn: int) -> None:
        """Tears up every treaty between the two. A war that is already on keeps its date."""
        if not self.at_war(by, on):
            self.dissolve(by, on)
            self.bonds.append(Bond("war", (by, on), turn))

    def sign(self, treaty: Bond) -> None:
        """Ends any war between the parties, and replaces their treaty of the same kind."""
        for bond in self.between(*treaty.parties, "war", treaty.kind):
            if not (bond.one_way and treaty.one_way and bond.parties != treaty.parties):
                self.bonds.remove(bond)
        self.bonds.append(treaty)

    def dissolve(self, a: str, b: str, *kinds: Kind) -> list[Bond]:
        """Ends their bonds of these kinds, or of every kind, and returns them."""
        return self._drop(self.between(a, b, *kinds))

    def lapse(self, turn: int) -> list[Bond]:
        """Ends the treaties whose last turn this was, and returns them."""
        return self._drop([bond for bond in self.bonds if bond.until is not None and bond.until <= turn])

    def forget(self, faction: str) -> None:
        """For a faction that has left the game."""
        self._drop([bond for bond in self.bonds if faction in bond.parties])

    def _drop(self, ended: list[Bond]) -> list[Bond]:
        self.bonds = [bond for bond in self.bonds if bond not in ended]
        return ended

    def seen_by(self, viewer: str | None) -> "Relations":
        return Relations([bond for bond in self.bonds if not bond.secret or viewer in bond.parties])


@dataclass(frozen=True, order=True)
class Offer:
    by: str
    to: str
    terms: str
    """Whatever both must have said, such as the kind of treaty."""


def match_offers(offers: Iterable[Offer]) -> tuple[list[Offer], list[Offer]]:
    """The agreements, once each, and the offers that nobody answered. Both are sorted."""
    made = set(offers)
    answered = {offer for offer in made if Offer(offer.to, offer.by, offer.terms) in made}
    return sorted(offer for offer in answered if offer.by < offer.to), sorted(made - answered)


def relations_table(game: AnyGame, relations: Relations) -> Table:
    def terms(bond: Bond) -> str:
        notes = {
            "secret": bond.secret,
            f"granted by {game.who(bond.parties[0])}": bond.one_way,
            "to lapse": bond.until is not None,
        }
        return ", ".join([capitalised(bond.kind), *(note for note, holds in notes.items() if holds)])

    bonds = sorted(relations.bonds, key=lambda bond: (bond.kind != "war", bond.kind, bond.parties))
    rows: list[tuple[str, ...]] = [(capitalised(listed(map(game.who, b.parties))), terms(b)) for b in bonds]
    return Table("Wars and treaties", ("Between", "Standing"), rows, "diplomacy")
