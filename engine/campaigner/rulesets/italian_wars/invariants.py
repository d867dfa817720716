"""What must never be true of a position."""

from collections.abc import Iterator

from campaigner.rulesets.italian_wars.forces import members
from campaigner.rulesets.italian_wars.realm import may_besiege, rank
from campaigner.rulesets.italian_wars.state import POWERS, Italy
from campaigner.rulesets.italian_wars.troops import LARGEST_ARMY, TROOPS


def invariants(game: Italy) -> Iterator[str]:
    state = game.state
    troops = game.table(TROOPS)
    posts = [unit.post for unit in state.units.values()]
    for id, member in members(game).items():
        army = state.armies.get(member.post)
        if member.owner != (army.owner if army else state.owners.get(member.post, "nobody")):
            yield f"{id} is in neither an army nor a region of its owner's"
    for id, unit in state.units.items():
        if not 0 < unit.strength <= troops[unit.kind].strength:
            yield f"{id} has a strength of {unit.strength}"
    for id, army in state.armies.items():
        if id not in posts or (posts.count(id) > LARGEST_ARMY and "-camp-" not in id):
            yield f"the army {id} has {posts.count(id)} units"
        if army.owner in POWERS and army.owner not in state.expeditions:
            yield f"{army.owner} has an army but is not in play"
        if army.besieging and not may_besiege(game, army.owner, army.at):
            yield f"the army {id} besieges {army.at}, which it may not"
    for region in game.board.provinces:
        if state.owners[region.id] != region.owner and rank(game, region.id) == "base":
            yield f"the base {region.id} has changed hands"
    yield from (f"{seat} holds a fraction of a half" for seat in game.board.seats if game.purse(seat) * 2 % 1)
