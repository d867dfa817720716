"""The opening position, and what an umpire's own board must have to make one."""

from collections import Counter
from collections.abc import Iterator

from campaigner.core.board import Board, Faction
from campaigner.core.ledger import BANK
from campaigner.core.words import listed
from campaigner.rulesets.mediterranean.events import month_after
from campaigner.rulesets.mediterranean.realm import HOUSES, RANKS
from campaigner.rulesets.mediterranean.state import Med, Nation, State

OPENING_TRAITS = ("treasury", "stability", "prestige", "fleets", "siege-trains")


def setup(game: Med) -> State:
    options, nations = game.options, {}
    for faction in game.board.factions:
        traits = faction.traits
        game.pay(BANK, faction.id, traits.get("treasury", options.opening_treasury), "the opening treasury")
        nations[faction.id] = Nation(
            stability=traits.get("stability", options.opening_stability),
            prestige=traits.get("prestige", options.opening_prestige),
            fleets=traits.get("fleets", 0),
            siege_trains=traits.get("siege-trains", 0),
        )
    owners = {province.id: province.owner for province in game.board.provinces if province.owner}
    return State(nations, owners, next_events=month_after(game.now))


def board_lacks(board: Board) -> Iterator[str]:
    if len(board.factions) < 2:
        yield "the game needs at least two nations"
    for province in board.provinces:
        if province.traits.get("rank", "ordinary") not in RANKS:
            yield f"{province.name} has an unknown `rank`; use {listed(RANKS, 'or')}"
    for faction in board.factions:
        yield from (f"{faction.name} {lack}" for lack in _nation_lacks(board, faction))


def _nation_lacks(board: Board, faction: Faction) -> Iterator[str]:
    traits, held = faction.traits, [province for province in board.provinces if province.owner == faction.id]
    ranks = Counter(str(province.traits.get("rank")) for province in held)
    if not faction.playable:
        yield "is not playable; leave its provinces independent instead"
    if str(traits.get("faith")) not in HOUSES:
        yield f"needs a `faith`: {listed(HOUSES, 'or')}"
    if ranks["capital"] != 1:
        yield f"needs one province with `rank: capital`, and has {ranks['capital']}"
    if ranks["core"] > 1:
        yield f"may have one province with `rank: core`, and has {ranks['core']}"
    for trait in OPENING_TRAITS:
        if type(value := traits.get(trait, 0)) is not int or value < 0:
            yield f"needs a whole number, 0 or more, for `{trait}`"
    if traits.get("fleets") and not any(province.coastal for province in held):
        yield "has fleets and no coast; give it a maritime province, or no fleets"
    if not isinstance(traits.get("home-regions", []), list | tuple):
        yield "needs a list of regions for `home-regions`"
