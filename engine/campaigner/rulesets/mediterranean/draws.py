"""What waits for a Lotto draw, and the order in which a draw decides it."""

from datetime import datetime

from campaigner.contract import Draw, Draws
from campaigner.rulesets.kit import battles
from campaigner.rulesets.mediterranean import events, field, outcomes, sea, wheels
from campaigner.rulesets.mediterranean.state import Attack, Med, State


def waiting(game: Med) -> list[Attack]:
    """The attacks that need a draw."""
    awaiting = field.awaiting_draw(game)
    uncommanded = [battle.province for battle in awaiting] if awaiting else ()
    return [
        attack
        for attack in game.state.attacks
        if not attack.suspended and (attack.stage in ("sea", "siege") or attack.target in uncommanded)
    ]


def _events_due(state: State) -> datetime | None:
    return None if state.settling else state.next_events


def _wanted(game: Med) -> datetime | None:
    earliest = _events_due(game.state)
    for attack in waiting(game):
        if earliest is None or attack.since < earliest:
            earliest = attack.since
    return earliest


def _hold(game: Med, draw: Draw) -> None:
    # Sorted out first, so that no attack takes two steps on one draw.
    ready = [attack for attack in waiting(game) if attack.since < draw.held]
    at_sea = [attack for attack in ready if attack.stage == "sea"]
    in_the_field = [attack for attack in ready if attack.stage == "battle"]
    besieging = [attack for attack in ready if attack.stage == "siege"]
    sea.fight_at_sea(game, draw, at_sea)
    if in_the_field:
        _command_or_fight(game, draw, in_the_field)
    for attack in besieging:
        if attack in game.state.attacks:
            outcomes.storm(game, draw, attack)
    due = _events_due(game.state)
    if due and due < draw.held:
        events.draw_events(game, draw)


def _command_or_fight(game: Med, draw: Draw, attacks: list[Attack]) -> None:
    awaiting = field.awaiting_draw(game)
    uncommanded = [(a, b) for a in attacks for b in awaiting if b.province == a.target]
    for_the_dice = [battle for _, battle in uncommanded if field.by_dice(game, battle)]
    field.appoint_commanders(game, draw, [(a, b) for a, b in uncommanded if b not in for_the_dice])
    for battle in for_the_dice:
        if battle in game.state.battles:  # a nation's fall may have called it off
            battles.fight(game, battle)


DRAWS = Draws(wheels=wheels.wheels_read, wanted=_wanted, hold=_hold)
