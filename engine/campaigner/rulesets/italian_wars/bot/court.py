"""The bot's wars and treaties. Bots cannot talk, so those that would sign a treaty read the same signs."""

from collections.abc import Iterator
from random import Random

from campaigner.contract import Order
from campaigner.rulesets.italian_wars import marches, powers, realm, victory, winter
from campaigner.rulesets.italian_wars.diplomacy import TREATIES, DeclareWar, Treaty
from campaigner.rulesets.italian_wars.state import SEASONS, Italy
from campaigner.rulesets.italian_wars.victory import Concede
from campaigner.rulesets.kit.bots import legal

WAR_WEARINESS = 4
"""Seasons."""
FIT_FOR_WAR = 24
FAR_BEHIND = 6
REGIONS_A_GOLD = 0.5
"""What a gold of yearly income is worth, since it buys a gun or an engineer."""
LAST_PUSH = 4
"""The seasons at the end in which only the standings matter."""


def prospects(game: Italy, seat: str) -> float:
    """Its score, and what its steady income should add while there is time to spend it."""
    state = game.state
    taxed = [r for r in winter.taxable(game, seat) if not (winter.occupied(game, r) or r in state.ravaged)]
    # About half of the land that has been spared so far will see an army before the winter.
    income = winter.overseas(game, seat) + sum(realm.worth(game, region) for region in taxed) / 2
    return victory.score(game, seat) + REGIONS_A_GOLD * income * min(seasons_left(game) / LAST_PUSH, 1)


def ranking(game: Italy) -> list[str]:
    return sorted(realm.playing(game), key=lambda seat: (-prospects(game, seat), seat))


def runaway_leader(game: Italy) -> str | None:
    """The state that is so far ahead that the rest turn on it."""
    first, *others = ranking(game)
    margin = 1 if seasons_left(game) <= LAST_PUSH else 2
    lead = prospects(game, first) - max((prospects(game, other) for other in others), default=0)
    return first if lead >= margin else None


def seasons_left(game: Italy) -> int:
    """Counting this one."""
    state = game.state
    return (game.options.last_year - state.year + 1) * len(SEASONS) - SEASONS.index(state.season)


def concession(game: Italy, by: str, rng: Random) -> Order | None:
    if by in game.settings.bots:
        return None  # a person may yet want the seat
    hopeless = len(game.state.regions(by)) <= 2 and game.state.owners[realm.capital_of(game, by)] != by
    return Concede() if hopeless and rng.random() < 0.05 else None


def politics(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    orders = [*_treaties(game, by)]
    if not orders:
        orders += _war(game, by, rng)
    orders += _patron(game, by)
    return (order for order in orders if legal(game, order, by))


def _treaties(game: Italy, by: str) -> Iterator[Order]:
    state = game.state
    leader = runaway_leader(game)
    for other in realm.rivals(game, by):
        for war in state.relations.between(by, other, "war"):
            weary = state.turn.number - war.since >= WAR_WEARINESS and seasons_left(game) > LAST_PUSH
            if _is_for_a_capital(game, by, other):
                continue
            if leader not in (None, by, other) or (weary and leader is None):
                yield Treaty(other, "peace")


def _is_for_a_capital(game: Italy, a: str, b: str) -> bool:
    owners = game.state.owners
    return owners[realm.capital_of(game, a)] == b or owners[realm.capital_of(game, b)] == a


def _war(game: Italy, by: str, rng: Random) -> Iterator[Order]:
    """A treaty in the way is cancelled, and the war comes a season later."""
    state = game.state
    foe = _foe(game, by, rng)
    if foe is None or state.relations.at_war(by, foe):
        return
    if state.relations.between(by, foe, *TREATIES):
        yield Treaty(foe, "cancel")
    elif state.season != "winter" or seasons_left(game) == 1:
        yield DeclareWar(foe)


def _foe(game: Italy, by: str, rng: Random) -> str | None:
    state = game.state
    troops = state.strength(*marches.ready(game, by))
    if troops < FIT_FOR_WAR:
        return None
    beside = sorted(region for region in realm.beside(game, by) if realm.rank(game, region) != "base")
    owners = [state.owners[region] for region in beside]
    leader = runaway_leader(game)
    usurper = state.owners[realm.capital_of(game, by)]
    if usurper and usurper not in (by, *state.expeditions) and not state.relations.at_war(by, usurper):
        return usurper
    has_easier_prey = owners.count(None) >= 2
    if leader and leader != by and not (has_easier_prey or realm.shielded(game, leader)):
        return leader
    neighbours = [seat for seat in ranking(game) if seat != by and seat in owners]
    if state.relations.partners(by, "war") or not neighbours:
        return None
    if seasons_left(game) <= LAST_PUSH:
        return neighbours[0] if leader != by and not has_easier_prey else None
    return neighbours[0] if None not in owners and leader is None and rng.random() < 0.5 else None


def _patron(game: Italy, by: str) -> Iterator[Order]:
    """A patron takes the first conquest of every season, so it is called only in great need."""
    state = game.state
    in_peril = realm.capital_of(game, by) in realm.enemy_camps(game, by)
    leader = ranking(game)[0]
    gap = victory.score(game, leader) - victory.score(game, by)
    is_needed = in_peril or (state.relations.at_war(by, leader) and gap >= FAR_BEHIND)
    if powers.called_by(game, by):
        if not is_needed:
            yield powers.DismissPatron()
    elif is_needed and state.season != "winter":
        yield powers.CallPatron()
