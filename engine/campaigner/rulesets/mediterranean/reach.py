"""Who may attack what, and from where."""

from collections.abc import Iterator

from campaigner.contract import Problem, counted, listed, say_time
from campaigner.rulesets.mediterranean.realm import holdings, rank
from campaigner.rulesets.mediterranean.state import Med

ATTACKS_FROM_A_PROVINCE = 2


def neighbours(game: Med, province: str) -> list[str]:
    place = game.board.province[province]
    return [*place.borders, *(other for other in place.sea_routes if other not in place.borders)]


def crosses_sea(game: Med, origin: str, target: str) -> bool:
    return target not in game.board.province[origin].borders


def spare_trains(game: Med, nation: str) -> int:
    committed = sum(attack.siege_train for attack in game.state.attacks if attack.by == nation)
    return game.state.nations[nation].siege_trains - committed


def attacks_left(game: Med, nation: str) -> int | None:
    """None if there is no limit."""
    limit = game.options.attack_limit
    return max(limit - game.state.nations[nation].attacks_spent, 0) if limit else None


def _may_start_from(game: Med, nation: str, origin: str) -> bool:
    return game.state.owners.get(origin) in (nation, None)


def origin_problems(game: Med, nation: str, origin: str) -> Iterator[Problem]:
    where = game.where(origin)
    attacks = game.state.attacks
    if not _may_start_from(game, nation, origin):
        owner = game.state.owners[origin]
        yield Problem("from", f"{where} belongs to {game.who(owner)}; start from your own or an independent")
    elif game.state.attack_on(origin):
        yield Problem("from", f"{where} is under attack, so no army can leave it; start from elsewhere")
    elif sum(origin in (attack.origin, attack.ally_origin) for attack in attacks) >= ATTACKS_FROM_A_PROVINCE:
        yield Problem("from", f"two attacks have already set out from {where}; start from elsewhere")


def route_problems(game: Med, nation: str, origin: str, target: str) -> Iterator[Problem]:
    here = game.where(origin)
    there = game.where(target)
    near = neighbours(game, origin)
    if target not in near:
        reached = listed(sorted(map(game.where, near)))
        yield Problem("target", f"no border or sea route joins {here} to {there}; {here} reaches {reached}")
    elif crosses_sea(game, origin, target) and not game.state.nations[nation].fleets:
        yield Problem("target", f"{there} lies across the sea from {here}; build a fleet first")
    for repulse in game.state.repulses:
        if (repulse.attacker, repulse.province) == (nation, target):
            wait = f"the next action of {game.who(repulse.defender)}"
            until = say_time(game.due(repulse.timer) or game.now)
            yield Problem("target", f"you were repulsed from {there}; wait for {wait}, or until {until}")


def target_problems(game: Med, nation: str, target: str, allied: bool) -> Iterator[Problem]:
    where = game.where(target)
    owner = game.state.owners.get(target)
    kind = rank(game, target)
    if owner == nation:
        yield Problem("target", f"{where} is your own; attack an enemy or independent province")
    elif rival := game.state.attack_on(target):
        whose = game.who(rival.by)
        yield Problem("target", f"{where} is already under attack by {whose}; wait until that is decided")
    elif owner and game.protected(owner):
        yield Problem("target", f"nobody plays {game.who(owner)} yet, so {where} is protected")
    elif allied and not owner:
        yield Problem("from", f"an allied attack strikes only at a nation; attack {where} from your own land")
    elif allied and kind != "ordinary":
        yield Problem("target", f"an allied attack cannot strike a {kind} province; choose an ordinary one")
    elif owner and kind != "ordinary":
        gap = game.options.capital_gap if kind == "capital" else game.options.core_gap
        ours = game.state.nations[nation].stability
        theirs = game.state.nations[owner].stability
        if ours - theirs < gap:
            lead = f"a lead of {gap} in stability, and you have {ours} against {theirs}"
            yield Problem("target", f"{where} is the {kind} province of {game.who(owner)}; that takes {lead}")


def attack_problems(game: Med, nation: str, origin: str, target: str) -> Iterator[Problem]:
    if attacks_left(game, nation) == 0:
        limit = counted(game.options.attack_limit, "attack")
        yield Problem("order", f"you have used up this campaign's {limit}; you may still join an ally's")
    yield from target_problems(game, nation, target, allied=origin not in game.state.owners)
    yield from origin_problems(game, nation, origin)
    yield from route_problems(game, nation, origin, target)


def can_attack(game: Med, nation: str, victim: str) -> bool:
    """Whether any attack on that nation, by land, by sea or from an independent, would be legal now."""
    return any(
        not any(attack_problems(game, nation, origin, target))
        for target in holdings(game, victim)
        for origin in neighbours(game, target)
        if _may_start_from(game, nation, origin)  # most origins fail this, and need no reason put in words
    )


def joining_problems(game: Med, ally: str, origin: str, target: str) -> Iterator[Problem]:
    """Why an ally cannot bring its army from there to a joint attack."""
    if game.state.owners.get(origin) != ally:
        yield Problem("from", f"{game.where(origin)} is not yours; a joint attack starts from your own land")
    else:
        yield from origin_problems(game, ally, origin)
        yield from (Problem("from", problem.text) for problem in route_problems(game, ally, origin, target))


def joining_origins(game: Med, ally: str, target: str) -> list[str]:
    """Those by land come first."""
    return [
        origin for origin in neighbours(game, target) if not any(joining_problems(game, ally, origin, target))
    ]
