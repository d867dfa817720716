"""Turns the nations of a places file into factions, choosing the letters and colours left out."""

import colorsys
from collections.abc import Iterator, Sequence
from itertools import chain, count, product
from string import ascii_lowercase, ascii_uppercase

from campaigner.atlas.places import Nation, latin_id
from campaigner.atlas.svg import tones
from campaigner.core.board import Faction
from campaigner.core.data import Json

PALETTE = (
    "#cf6a6a", "#6f9fd0", "#e6b645", "#7fb37a", "#a983bd", "#e58f4f",
    "#f0a3c0", "#4fa39b", "#a8ad55", "#9a7b62", "#7d7fc4", "#8f979e",
)  # fmt: skip
# "Kingdom of Fife" is known by its F.
TITLES = {"the", "of", "kingdom", "duchy", "crown", "republic", "empire", "county", "house", "clan"}


def stated(traits: dict[str, Json], **direct: Json) -> dict[str, Json]:
    """Free traits, together with those that have a key of their own."""
    return {key.replace("_", "-"): value for key, value in direct.items() if value is not None} | traits


def _initials(nation: Nation) -> Iterator[str]:
    words = latin_id(nation.short or nation.name).split("-")
    word = "".join(word for word in words if word not in TITLES) or nation.key.replace("-", "")
    yield word[0].upper()
    yield from (word[0].upper() + letter for letter in word[1:])
    yield from map("".join, product(ascii_uppercase, ascii_lowercase))


def _wheel() -> Iterator[str]:
    for turn in count():
        mixed = colorsys.hls_to_rgb(turn * 0.382 % 1, (0.45, 0.6, 0.74)[turn % 3], 0.42)
        yield "#" + bytes(round(tone * 255) for tone in mixed).hex()


def _alike(one: str, other: str) -> bool:
    return sum(abs(a - b) for a, b in zip(tones(one), tones(other), strict=True)) < 75


def factions(nations: Sequence[Nation]) -> Iterator[Faction]:
    letters = {nation.letter for nation in nations}
    chosen = [nation.colour for nation in nations if nation.colour]
    colours = chain(
        (ours for ours in PALETTE if not any(_alike(ours, theirs) for theirs in chosen)), _wheel()
    )
    for nation in nations:
        letter = nation.letter or next(letter for letter in _initials(nation) if letter not in letters)
        letters.add(letter)
        yield Faction(
            id=nation.key,
            name=nation.name,
            colour=nation.colour or next(colours),
            short=nation.short,
            letter=letter,
            aliases=nation.aliases,
            playable=nation.playable,
            traits=stated(
                nation.traits,
                faith=nation.faith,
                army=nation.army,
                treasury=nation.treasury,
                stability=nation.stability,
                prestige=nation.prestige,
                fleets=nation.fleets,
                siege_trains=nation.siege_trains,
            ),
        )
