"""The opening position, and what an umpire's own board must have to make one."""

from collections import Counter
from collections.abc import Iterator

from campaigner.contract import BANK, Board, Faction, listed, suggest
from campaigner.rulesets.mediterranean.events import month_after
from campaigner.rulesets.mediterranean.realm import HOUSES, RANKS
from campaigner.rulesets.mediterranean.state import Med, Nation, State
from campaigner.rulesets.mediterranean.traits import trait, word

OPENING_TRAITS = ("treasury", "stability", "prestige", "fleets", "siege-trains")


def setup(game: Med) -> State:
    nations = {faction.id: found(game, faction) for faction in game.board.factions}
    owners = {province.id: province.owner for province in game.board.provinces if province.owner}
    return State(nations, owners, next_events=month_after(game.now))


def found(game: Med, faction: Faction) -> Nation:
    options = game.options
    game.pay(BANK, faction.id, trait(faction, "treasury", options.opening_treasury), "the opening treasury")
    return Nation(
        stability=trait(faction, "stability", options.opening_stability),
        prestige=trait(faction, "prestige", options.opening_prestige),
        fleets=trait(faction, "fleets", 0),
        siege_trains=trait(faction, "siege-trains", 0),
    )


def board_lacks(board: Board) -> Iterator[str]:
    if len(board.factions) < 2:
        yield "the game needs at least two nations"
    for province in board.provinces:
        if word(province, "rank", "ordinary") not in RANKS:
            yield f"{province.name} has an unknown `rank`; use {listed(RANKS, 'or')}"
    for faction in board.factions:
        yield from (f"{faction.name} {lack}" for lack in _nation_lacks(board, faction))


def _nation_lacks(board: Board, faction: Faction) -> Iterator[str]:
    held = [province for province in board.provinces if province.owner == faction.id]
    ranks = Counter(word(province, "rank") for province in held)
    if not faction.playable:
        yield "is not playable; leave its provinces independent instead"
    faith = word(faction, "faith")
    if not faith:
        yield f"needs a `faith`: {listed(HOUSES, 'or')}"
    elif faith not in HOUSES:
        yield f"has an unknown `faith`; {suggest(faith, HOUSES)}"
    if ranks["capital"] != 1:
        yield f"needs one province with `rank: capital`, and has {ranks['capital']}"
    if ranks["core"] > 1:
        yield f"may have one province with `rank: core`, and has {ranks['core']}"
    for name in OPENING_TRAITS:
        value = trait(faction, name, 0)
        if type(value) is not int or value < 0:
            yield f"needs a whole number, 0 or more, for `{name}`"
    if trait(faction, "fleets") and not any(province.coastal for province in held):
        yield "has fleets and no coast; give it a maritime province, or no fleets"
    if not isinstance(trait(faction, "home-regions", []), list | tuple):
        yield "needs a list of regions for `home-regions`"
