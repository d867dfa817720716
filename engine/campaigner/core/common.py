"""The orders that everyone has, in every game."""

from collections.abc import Iterator
from typing import Annotated

from bech32 import bech32_decode
from msgspec import Meta

from campaigner.core.fields import Line, PlaceId, Prose, about, also, shaped
from campaigner.core.game import AnyGame
from campaigner.core.orders import Order
from campaigner.core.problems import Problem
from campaigner.core.questions import Ask

MAX_KEYS = 8
Picture = Annotated[
    str, shaped(r"^[^\\:]+\.([Pp][Nn][Gg]|[Jj][Pp][Ee]?[Gg]|[Ww][Ee][Bb][Pp])$", "battle.png")
]
AgeKey = Annotated[str, shaped(r"^age1[02-9ac-hj-np-z]{58}$", "age1 and 58 more letters and digits")]


class Announce(Order, tag="announce"):
    """Says something to everyone."""

    text: Prose

    heading = "Make an announcement"
    sentence = "{by} will make an announcement."
    senders = "anyone"
    any_time = True
    needs_secrets = False

    def effect(self, game: AnyGame, by: str) -> None:
        game.announce(
            "announcement", f"{game.who(by)} made an announcement.", factions=(by,), prose=self.text
        )


class Story(Order, tag="story"):
    """Adds a write-up to the chronicle, in Markdown."""

    title: Line
    text: Prose
    province: Annotated[PlaceId | None, Ask(tried=False)] = None
    images: Annotated[tuple[Picture, ...], Meta(max_length=12), about("Files in your media folder")] = ()

    heading = "Tell a story"
    sentence = "{by} will tell a story[ about {province}]."
    senders = "anyone"
    any_time = True
    needs_secrets = False

    def pictures(self, by: str) -> tuple[str, ...]:
        return tuple(name if "/" in name else f"media/{by}/{name}" for name in self.images)

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        for path in self.pictures(by):
            if not path.startswith(f"media/{by}/") or ".." in path.split("/"):
                yield Problem("images", f"{path} is not one of your pictures; put it in media/{by}/")

    def effect(self, game: AnyGame, by: str) -> None:
        game.announce(
            "story",
            f"{game.who(by)} told a story.",
            factions=(by,),
            provinces=(self.province,) if self.province else (),
            title=self.title,
            prose=self.text,
            images=self.pictures(by),
        )


class Key(Order, tag="key"):
    """Gives the public age key to which your private dispatches are sealed."""

    key: Annotated[AgeKey, also("public-key", "recipient")]
    replace: Annotated[bool, about("Drop the keys sent before")] = False

    heading = "Send a key for dispatches"
    sentence = "{by} will have dispatches sealed to a new key[, and to no other{replace}]."
    senders = "anyone"
    any_time = True
    needs_secrets = False

    def check(self, game: AnyGame, by: str) -> Iterator[Problem]:
        if bech32_decode(self.key)[0] is None:
            yield Problem("key", "this key has a typing mistake in it; copy it again")
        if not self.replace and len(game.position.keys.get(by, ())) >= MAX_KEYS:
            yield Problem("key", f"you have {MAX_KEYS} keys already; add `replace: true` to start afresh")

    def effect(self, game: AnyGame, by: str) -> None:
        kept = () if self.replace else game.position.keys.get(by, ())
        game.position.keys[by] = tuple(sorted({*kept, self.key}))


COMMON_ORDERS: tuple[type[Order], ...] = (Announce, Story, Key)
