"""Major powers without a player: who orders them, whom they will fight, and when they go quiet [14.3]."""

from collections.abc import Mapping
from typing import NamedTuple

from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.seasons import december, year
from campaigner.rulesets.old_regime.state import Campaign, Control
from campaigner.rulesets.old_regime.tables import BASE, MODIFIERS, POWERS

CONTROL_YEARS = (1704, 1708, 1712, 1716)
TURKISH_YEARS = range(1708, 1712)
"""Those in which the latest control step, at the year's end, is that of 1708."""


class RollOff(NamedTuple):
    winner: str
    score: int
    details: tuple[tuple[str, str], ...]


def control_step(game: Campaign) -> bool:
    return december(game) and year(game) in CONTROL_YEARS


def unplayed(game: Campaign) -> list[str]:
    players = realm.players(game)
    return [power for power in game.state.powers if power not in players]


def controlled_by(game: Campaign, player: str) -> list[str]:
    theirs = [power for power, control in game.state.controllers.items() if control.by == player]
    return sorted(power for power in theirs if power in unplayed(game))


def may_attack(game: Campaign, by: str, on: str) -> bool:
    state = game.state
    limits = game.table(POWERS)[by]
    if by in realm.players(game) or on in limits.rivals or on in state.beaten.get(by, ()):
        return True
    return any(
        state.owners.get(district) == on
        or (limits.watchful and on in state.attacked.get(realm.country(game, district), ()))
        for district in limits.interests
    )


def _camp(game: Campaign, power: str) -> str | None:
    """Its side in a Spanish Succession War that is in progress."""
    succession = game.state.succession
    if not (succession and succession.fighting):
        return None
    if power in succession.enemies:
        return "enemy"
    return "ally" if power in ("spain", *succession.allies) else None


def retained(game: Campaign, power: str) -> bool:
    """Whether the Succession keeps it with its controller, with no need to bid [14.3.1]."""
    control = game.state.controllers.get(power)
    return bool(control and _camp(game, power) and _camp(game, control.by))


def may_bid(game: Campaign, player: str, power: str) -> bool:
    opposed = {_camp(game, player), _camp(game, power)} == {"ally", "enemy"}
    return not (opposed or (power == "sweden" and player in ("russia", "poland")))


def contest(game: Campaign, power: str, bids: Mapping[str, int]) -> None:
    """Every player who may do so rolls for control. An enemy who wins only keeps it from the others."""
    base = game.table(BASE)
    modifiers = game.table(MODIFIERS)
    game.state.controllers.pop(power, None)
    bonuses = {
        player: bids.get(player, 0) + modifiers.read(modifiers.alliances.get(player), power)
        for player in realm.players(game)
        if may_bid(game, player, power)
    }
    if not bonuses:
        return
    winner, score, details = roll_off(game, bonuses, f"control of {game.who(power)}")
    eager = power == "sweden" and not {"russia", "poland"}.isdisjoint(realm.players(game))
    if (eager or score >= base.control) and not game.state.relations.at_war(winner, power):
        appoint(game, power, Control(winner, eager or score >= base.active), details)
    else:
        game.announce(
            "control", f"{game.who(power)} kept its own counsel.", factions=(power,), details=details
        )


def roll_off(game: Campaign, bonuses: Mapping[str, int], prize: str) -> RollOff:
    """The best die plus bonus wins. Ties roll again."""
    scores = {
        power: game.roll(6, f"{game.who(power)}, for {prize}") + plus for power, plus in bonuses.items()
    }
    details = tuple(
        (game.who(p), f"{score - bonuses[p]} {bonuses[p]:+} = {score}") for p, score in scores.items()
    )
    best = max(scores.values())
    tied = {power: bonuses[power] for power, score in scores.items() if score == best}
    if len(tied) == 1:
        return RollOff(next(iter(tied)), best, details)
    again = roll_off(game, tied, prize)
    return RollOff(again.winner, best, details + again.details)


def appoint(game: Campaign, power: str, control: Control, details: tuple[tuple[str, str], ...] = ()) -> None:
    game.state.controllers[power] = control
    how = "ready to take the field" if control.active else "though only to defend itself"
    text = f"{game.who(power)} followed the lead of {game.who(control.by)}, {how}."
    game.announce("control", text, factions=(power, control.by), notify=(control.by,), details=details)


def _has_interest(game: Campaign, power: str) -> bool:
    limits = game.table(POWERS)[power]
    watched = not limits.neighbours or not set(limits.neighbours).isdisjoint(realm.players(game))
    return watched or bool(limits.alarm and game.state.relations.at_war(*limits.alarm))


def review(game: Campaign) -> None:
    """A power at peace goes neutral if nothing near it is played; Turkey goes inactive [14.1702.2]."""
    for power, control in sorted(game.state.controllers.items()):
        at_peace = not realm.enemies(game, power)
        if power in realm.players(game) or control.by not in realm.players(game):
            del game.state.controllers[power]
        elif at_peace and not _has_interest(game, power):
            del game.state.controllers[power]
            game.announce("control", f"{game.who(power)} returned to neutrality.", factions=(power,))
        elif at_peace and power == "turkey":
            stepped = december(game) and game.state.turn.phase == "economy"
            control.active = control.active and year(game) - (not stepped) in TURKISH_YEARS


def open_the_north(game: Campaign) -> None:
    """Control of Poland, Russia and Sweden at the opening [14.1702.2.6], [14.1702.2.7], [14.1702.2.9]."""
    players = set(realm.players(game))
    if players.isdisjoint({"poland", "russia", "sweden"}):
        for power in ("poland", "russia"):
            game.state.relations.dissolve(power, "sweden", "war")
        return
    for power, partner in (("poland", "russia"), ("russia", "poland")):
        if power not in players and partner in players:
            appoint(game, power, Control(partner, active=True))
        elif power not in players:
            contest(game, power, {})
    if "sweden" not in players:
        contest(game, "sweden", {})
