"""The siege roll."""

from campaigner.rulesets.norman_africa.conquest import capture, go_home, regroup
from campaigner.rulesets.norman_africa.state import (
    SIDES,
    Africa,
    Expedition,
    assault_on,
    called,
    concerning,
    walls,
)

DIE = 8
FALLS_ON = 5


def roll_against(game: Africa, city: str, most: int, label: str) -> tuple[bool, tuple[tuple[str, str], ...]]:
    """A d8 against a city, for a siege or for diplomacy: whether it succeeded, and the workings."""
    die = game.roll(DIE, label)
    bonus = walls(city)
    total = f"{die} + {bonus} for {game.where(city)} = {die + bonus}" if bonus else str(die)
    return die + bonus <= most, ((f"Roll (d{DIE})", total), ("Needed", f"{most} or less"))


def chance(city: str, most: int) -> str:
    return f"{min(max(most - walls(city), 0), DIE)} in {DIE}"


def roll_sieges(game: Africa) -> None:
    regroup(game)
    for siege in list(game.state.expeditions):
        if siege.stage != "siege" or siege.since == game.state.turn.number:
            continue
        if assault_on(game, siege.target):
            text = f"The siege of {game.where(siege.target)} waited on the battle for its relief."
            game.announce("siege", text, factions=SIDES, provinces=(siege.target,))
        else:
            _roll(game, siege)
    regroup(game)


def _roll(game: Africa, siege: Expedition) -> None:
    where = game.where(siege.target)
    who = called(game, siege.banner)
    fell, details = roll_against(game, siege.target, FALLS_ON, f"the siege of {where}")
    fate = f"fell to {who} after a siege" if fell else f"held out, and {who} broke off the siege"
    game.announce(
        "siege",
        f"{where} {fate}.",
        factions=concerning(siege.banner),
        provinces=(siege.target,),
        headline=fell,
        details=details,
    )
    (capture if fell else go_home)(game, siege)
