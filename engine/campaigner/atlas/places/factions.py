"""Turns the nations of a places file into factions, choosing the letters and colours left out."""

from collections.abc import Iterator, Sequence
from itertools import chain, count, product
from string import ascii_lowercase, ascii_uppercase

from campaigner.atlas.places.model import Nation, latin_id
from campaigner.atlas.style.colours import difference, from_hls
from campaigner.core.board import Faction
from campaigner.core.data import Json

PALETTE = (
    "#cf6a6a", "#6f9fd0", "#e6b645", "#7fb37a", "#a983bd", "#e58f4f",
    "#f0a3c0", "#4fa39b", "#a8ad55", "#9a7b62", "#7d7fc4", "#8f979e",
)  # fmt: skip
DISTINCT = 75
"""The least `difference` between one of our colours and one that the umpire chose."""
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


def _spare_colours() -> Iterator[str]:
    """A golden angle apart on the colour wheel, which spreads any number of them."""
    for turn in count():
        yield from_hls(turn * 0.382 % 1, (0.45, 0.6, 0.74)[turn % 3], 0.42)


def factions_of(nations: Sequence[Nation]) -> Iterator[Faction]:
    letters = {nation.letter for nation in nations}
    chosen = [nation.colour for nation in nations if nation.colour]
    unused = (ours for ours in PALETTE if all(difference(ours, theirs) >= DISTINCT for theirs in chosen))
    colours = chain(unused, _spare_colours())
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
