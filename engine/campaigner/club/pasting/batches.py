"""Says whose each order in a chat is. One sender's orders in one message make a batch, and so a file."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from campaigner.club.pasting.chat import Message
from campaigner.club.pasting.finding import Finder, Piece
from campaigner.core.game import AnyGame
from campaigner.core.problems import BadInput
from campaigner.core.settings import UMPIRE
from campaigner.core.words import listed, suggest
from campaigner.reading.tidy import board_names, squeezed


@dataclass
class Batch:
    message: Message
    named: str | None = None
    """The sender that the message itself names."""
    shared: str = ""
    """The name that the desk gave its file."""
    line: int = 0
    """Of the line that named it."""
    orders: list[Piece] = field(default_factory=list)
    others: list[Piece] = field(default_factory=list)
    """Lines that are not taken, and that the umpire should see."""


class Speakers:
    def __init__(self, game: AnyGame, aliases: Mapping[str, str]) -> None:
        """`aliases` give the sender for a name in the chat."""
        self._game = game
        factions = board_names(game.board)["faction"]
        self._own = {name: id for name, id in factions.items() if id in game.senders}
        self._own |= {squeezed(sender): sender for sender in game.senders}
        self._seats: defaultdict[str, set[str]] = defaultdict(set)
        for sender in game.senders:
            for person in game.settings.people(sender):
                for name in filter(None, (person.name, person.github)):
                    self._seats[squeezed(name)].add(sender)
        for name, sender in aliases.items():
            if squeezed(sender) not in self._own:
                raise BadInput(f"{sender} has no seat in this game; {suggest(sender, game.senders)}")
            self._seats[_key(name)] = {self._own[squeezed(sender)]}

    @cached_property
    def headings(self) -> dict[str, str]:
        """The names that can head a sender's orders."""
        players = {name: self._one_of(seats) for name, seats in self._seats.items()}
        return {name: seat for name, seat in players.items() if name and seat} | self._own

    def _one_of(self, seats: set[str]) -> str | None:
        """An umpire who also plays is taken to speak as the player."""
        own = seats - {UMPIRE} or seats
        return next(iter(own)) if len(own) == 1 else None

    def _seats_of(self, author: str) -> set[str]:
        name = _key(author)
        faction = self._own.get(name)
        return self._seats.get(name) or ({faction} if faction and faction != UMPIRE else set())

    def sender(self, batch: Batch) -> str:
        """Raises `BadInput` if it cannot be told, or the speaker may not give these orders."""
        author = batch.message.author
        seats = self._seats_of(author)
        sender = batch.named or self._one_of(seats)
        if sender is None:
            cure = f'add --who "{author}=FACTION", or put' if author else "put"
            raise BadInput(
                f"whose these orders are is not clear; {cure} the faction's name on the line above"
            )
        if sender == UMPIRE and author and UMPIRE not in seats:
            raise BadInput(f"{author} is not known as the umpire, and cannot give the umpire's orders")
        if seats and sender not in seats and UMPIRE not in seats:
            own = listed(map(self._game.who, sorted(seats)))
            cure = f'if they may, add --who "{author}={sender}"'
            raise BadInput(f"{author} plays {own}, and gave these for {self._game.who(sender)}; {cure}")
        return sender


def _key(name: str) -> str:
    """A name may be all emoji."""
    return squeezed(name) or name.strip()


def batches(messages: list[Message], finder: Finder, speakers: Speakers) -> Iterator[Batch]:
    heading: Batch | None = None
    for message in messages:
        # A name sent alone heads the same speaker's next message.
        named = heading.named if heading and heading.message.author == message.author else None
        found = list(_in_message(Batch(message, named), finder, speakers.headings))
        last = found[-1]
        heading = last if last.line and not (last.orders or last.others) else None
        yield from found


def _in_message(batch: Batch, finder: Finder, headings: Mapping[str, str]) -> Iterator[Batch]:
    message = batch.message
    follows_order = False
    for piece in finder.pieces(message.lines):
        has_seal = any(order.kind == "sealed" for order in (*batch.orders[:1], piece))
        if piece.kind in ("name", "shared"):
            yield batch
            folder, _, name = piece.text.partition("/")
            batch = Batch(message, headings.get(squeezed(folder), folder), name, piece.line)
        elif piece.kind in ("order", "sealed"):
            if batch.orders and has_seal:
                yield batch
                batch = Batch(message, batch.named)
            batch.orders.append(piece)
        elif batch.shared and not batch.orders and "order:" not in piece.text.casefold():
            continue  # the desk's own sentences
        elif piece.kind == "doubtful" or follows_order or (batch.line and not batch.orders):
            batch.others.append(piece)
        follows_order = piece.kind == "order"
    yield batch
