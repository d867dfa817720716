"""Who may lead, for whom and when, and who commands a battle [1.2.1]."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.old_regime.forces import forces_at, forces_of
from campaigner.rulesets.old_regime.names import nationality
from campaigner.rulesets.old_regime.realm import commander, patron, to_tell
from campaigner.rulesets.old_regime.seasons import year
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE, LEADERS, NATIONS

MARLBOROUGH = "england-marlborough"
EUGENE = "austria-eugene"


class General(NamedTuple):
    id: str | None
    """None where a corps commands itself."""
    name: str
    strategic: int
    tactical: int
    limit: int = 99
    seniority: str = ""

    @classmethod
    def rated(cls, id: str, name: str, ratings: str) -> "General":
        strategic, tactical, limit, seniority = ratings.split("-")
        return cls(id, name, int(strategic), int(tactical), int(limit), seniority)

    def handling(self, corps: int, overstretch: tuple[int, int]) -> int:
        """The tactical rating with so many corps to command."""
        penalty = overstretch[corps > 2 * self.limit] if corps > self.limit else 0
        return max(1, self.tactical - penalty)

    def __str__(self) -> str:
        rank = f", up to {self.limit} corps, seniority {self.seniority}" if self.id else ""
        return f"{self.name} (strategic {self.strategic}, tactical {self.tactical}{rank})"


def serves(game: Campaign, id: str) -> str | None:
    """The power that a leader is available to now."""
    leader = game.table(LEADERS).get(id)
    nation = nationality(id)
    if not leader or (leader.person or id) in game.state.fallen:
        return None
    if not leader.first <= year(game) < leader.gone:
        return None
    succession = game.state.succession
    king = succession and (succession.victor or succession.heir)
    if leader.claimant and (leader.claimant == king) != (nation == "spain"):
        return None
    hired = (force.power for force in game.state.forces if force.nation == nation)
    return patron(game, nation) or next(hired, None)


def available(game: Campaign, power: str) -> list[str]:
    """Best first."""
    table = game.table(LEADERS)
    own = [id for id in table if serves(game, id) == power]
    return sorted(own, key=lambda id: (-int(table[id].ratings[2]), -int(table[id].ratings[0]), id))


def called(game: Campaign, id: str) -> str:
    return game.table(LEADERS)[id].name


def station(game: Campaign, id: str) -> str | None:
    corps = by_id(game.state.forces, game.state.leaders.get(id))
    return corps.at if corps else None


def with_forces(game: Campaign, forces: Iterable[Force]) -> list[str]:
    ids = {force.id for force in forces}
    return sorted(leader for leader, corps in game.state.leaders.items() if corps in ids)


def general(game: Campaign, forces: Sequence[Force]) -> General:
    """The most senior leader present; among equals, the ablest. With none, the best of the corps."""
    table = game.table(LEADERS)
    present = with_forces(game, forces)
    if not present:
        return max((_corps_itself(game, force) for force in forces), key=_ability)
    ranked = [General.rated(id, table[id].name, table[id].ratings) for id in present]
    if EUGENE in present and MARLBOROUGH in present and (twins := table[MARLBOROUGH].with_eugene):
        ranked.append(General.rated(MARLBOROUGH, "the Twin Captains", twins))
    # Boufflers may take either seniority, so he takes whichever puts the better man in command.
    modest = [one._replace(seniority=table[str(one.id)].or_seniority or one.seniority) for one in ranked]
    return max(_senior(ranked), _senior(modest), key=_ability)


def _ability(one: General) -> tuple[int, int]:
    return one.tactical, one.strategic


def _senior(generals: Sequence[General]) -> General:
    top = min(one.seniority for one in generals)
    return max((one for one in generals if one.seniority == top), key=_ability)


def _corps_itself(game: Campaign, force: Force) -> General:
    nations = game.table(NATIONS)
    columns = zip(
        nations[force.nation].ratings,
        nations[force.power].ratings,
        game.table(BASE).corps_ratings,
        strict=True,
    )
    strategic, tactical = (own or controllers or plain for own, controllers, plain in columns)
    return General(None, "no leader", strategic, tactical)


def kill(game: Campaign, id: str) -> None:
    game.state.leaders.pop(id, None)
    game.state.fallen.append(game.table(LEADERS)[id].person or id)


def masters(game: Campaign) -> dict[str, str]:
    """The leaders on the map, each with the power whose corps he is with."""
    powers = {force.id: force.power for force in game.state.forces}
    return {id: powers[marker] for id, marker in game.state.leaders.items() if marker in powers}


def review(game: Campaign, before: Mapping[str, str] | None = None) -> None:
    """Takes off the map whoever no longer serves, and puts a man's new counter in the place of his old.

    `before` is what `masters` gave, if corps have changed hands since.
    """
    table = game.table(LEADERS)
    posts = game.state.leaders
    for id, marker in sorted(posts.items()):
        corps = by_id(game.state.forces, marker)
        power = serves(game, id)
        if corps and power and (power == corps.power or id == EUGENE):
            continue
        del posts[id]
        person = table[id].person if id in table else None
        heirs = [new for new, leader in table.items() if person and leader.person == person]
        heir = next((new for new in heirs if serves(game, new)), None)
        if heir and corps:
            _succeed(game, heir, corps, (before or {}).get(id, corps.power))
        elif not (heir or power) and id in table:
            game.announce("leader", f"{called(game, id)} laid down his command.")


def _succeed(game: Campaign, heir: str, corps: Force, former: str) -> None:
    """He stays if his new power has a corps there. A new player may take him off the map instead."""
    power = str(serves(game, heir))
    host = next((one for one in (corps, *forces_at(game, corps.at, "corps")) if one.power == power), None)
    if host is None:
        return
    game.state.leaders[heir] = host.id
    if game.state.begun and commander(game, power) != commander(game, former):
        game.state.handed_over.append(heir)
        text = f"{called(game, heir)} passed to {game.who(power)}, which may leave him or post him anywhere."
        game.announce("leader", text, factions=(power,), provinces=(host.at,), notify=to_tell(game, power))


def post_all(game: Campaign, power: str) -> None:
    """Gives each stack one leader, the best to the largest."""
    led = {station(game, id) for id in game.state.leaders if serves(game, id) == power}
    idle = [id for id in available(game, power) if id not in game.state.leaders]
    for corps in sorted(forces_of(game, power, "corps"), key=lambda force: -force.size):
        if idle and corps.at not in led:
            game.state.leaders[idle.pop(0)] = corps.id
            led.add(corps.at)
