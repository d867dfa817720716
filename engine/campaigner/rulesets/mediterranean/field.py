"""Battles: their cards, who commands an independent army, and how the dice fight when nobody does."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import prod

from campaigner.contract import UMPIRE, Draw, Field
from campaigner.rulesets.kit import battles
from campaigner.rulesets.mediterranean import agreements, realm, wheels
from campaigner.rulesets.mediterranean.conquest import change_defender
from campaigner.rulesets.mediterranean.outcomes import settle
from campaigner.rulesets.mediterranean.realm import Lines
from campaigner.rulesets.mediterranean.reports import GRADES, SPOILS, Report, Verdict, from_scores, weigh
from campaigner.rulesets.mediterranean.state import Attack, Battle, Med

DIE = 20
THRESHOLD = 40


def give_battle(game: Med, attack: Attack) -> None:
    attack.stage = "battle"
    attack.since = game.settled
    facing = [attack.defender, attack.helper or attack.defender]
    where = game.where(attack.target)
    if attack.crossed:
        facing.reverse()
    for attacker, defender, id in zip(attack.attackers, facing, (attack.id, f"{attack.id}b"), strict=False):
        battle = Battle(id, attack.target, attacker, defender)
        game.state.battles.append(battle)
        enemy = f"{game.who(defender)} in {where}" if defender else f"the army of {where}"
        text = f"{game.who(attacker)} drew up for battle against {enemy}."
        battles.tell(game, battle, "battle", text, _card(game, attack, battle))


def _card(game: Med, attack: Attack, battle: Battle) -> Lines:
    target = attack.target
    ours = realm.national_army(game.board, battle.attacker, target)
    theirs = realm.army(game, target)
    if attack.allied:
        ours = realm.army(game, attack.origin)
    if battle.defender:
        theirs = realm.national_army(game.board, battle.defender, target)
    return [
        ("Attacking army", ours),
        ("Defending army", theirs),
        ("Points", str(attack.points)),
        ("Fog of war", "on" if attack.fog_of_war else "off"),
        ("Double moves", "on" if attack.double_moves else "off"),
        ("Fortified", "yes" if realm.has(game, target, "fortification") else "no"),
        ("Siege train", "yes" if attack.siege_train else "no"),
    ]


def awaiting_draw(game: Med) -> list[Battle]:
    """The battles that a draw will fight, or find a commander for."""
    dice = _dice_may_fight(game)
    return [each for each in game.state.battles if each.defender is None or (dice and by_dice(game, each))]


def _dice_may_fight(game: Med) -> bool:
    """Asked first, since every step goes through every open battle."""
    return game.options.battles == "auto" or bool(game.settings.bots or game.position.retired)


def by_dice(game: Med, battle: Battle) -> bool:
    """Among bots, an independent army that no person can command is left to the dice too."""
    if game.options.battles == "auto":
        return battle.unfought
    if battle.defender is None and game.settings.bots:
        no_stand_in = battle.attacker in game.settings.bots and not game.settings.stand_ins
        return no_stand_in or not _candidates(game, game.state.the_attack_on(battle.province))
    return battles.left_to_dice(game, battle)


# Commanders of independent armies


def _can_command(game: Med, sender: str) -> bool:
    if sender in game.settings.bots:
        return False
    if sender in game.board.seats:
        return not (game.state.nations[sender].fallen or game.vacant(sender) or game.absent(sender))
    return sender in game.senders


def _candidates(game: Med, attack: Attack) -> list[str]:
    barred = set(attack.attackers)
    for nation in attack.attackers:
        barred.update(agreements.partners(game, nation, agreements.ALLIANCE))
    return [holder for holder in wheels.wheels(game) if holder not in barred and _can_command(game, holder)]


def appoint_commanders(game: Med, draw: Draw, uncommanded: list[tuple[Attack, Battle]]) -> None:
    """The highest number takes the first army, the next the second, and so round again."""
    posts = [(battle, _candidates(game, attack)) for attack, battle in uncommanded]
    able_somewhere = {holder for _, able in posts for holder in able}
    in_the_draw = [holder for holder in wheels.wheels(game) if holder in able_somewhere]
    ranking = wheels.highest_first(game, draw, in_the_draw)
    commands = Counter[str]()
    for battle, able in posts:
        ranked = [holder for holder in ranking if holder in able]
        battle.defender = min(ranked, key=lambda holder: commands[holder], default=UMPIRE)
        commands[battle.defender] += 1
        numbers = ", ".join(f"{game.who(holder)} {wheels.number(game, draw, holder)}" for holder in ranked)
        text = f"Command of the army of {game.where(battle.province)} fell to {game.who(battle.defender)}."
        battles.tell(game, battle, "commander", text, [("Numbers drawn", numbers)] if ranked else [])
        battles.summon(game, battle)


def independents_battles(game: Med) -> list[Battle]:
    owners = game.state.owners
    return [battle for battle in game.state.battles if battle.province not in owners]


def relieve(game: Med, battle: Battle) -> None:
    """Takes an independent army from its commander. The next draw finds it another."""
    text = f"{game.who(battle.defender)} gave up command of the army of {game.where(battle.province)}."
    battles.tell(game, battle, "commander", text)
    change_defender(game, battle, None)
    game.state.the_attack_on(battle.province).since = game.settled


# The dice


def scores(ours: int, theirs: int) -> tuple[str, str]:
    """The attacker's and the defender's scores from their rolls. Within a pip, neither army breaks."""
    gap = abs(ours - theirs)
    lighter = THRESHOLD - 2 * gap
    heavier = THRESHOLD
    if gap <= 1:
        lighter = THRESHOLD - 2 - gap
        heavier = THRESHOLD - 2
    attacker, defender = (lighter, heavier) if ours > theirs else (heavier, lighter)
    return f"{attacker}/{THRESHOLD}", f"{defender}/{THRESHOLD}"


def chance(game: Med, grade: str, battles: int = 1) -> float:
    """That the dice give the attackers a victory of this grade, in so many battles taken together."""
    ways = Counter(scores(*pair) for pair in product(range(1, DIE + 1), repeat=2))
    results = [(from_scores(*pair), count) for pair, count in ways.items()]
    wanted = Verdict(grade, "attacker")
    won = 0
    for fought in product(results, repeat=battles):
        if weigh([result for result, _ in fought], game.options.tactical_margin) == wanted:
            won += prod(count for _, count in fought)
    return won / prod([ways.total()] * battles)


def _fight(game: Med, battle: Battle) -> Report:
    fought = f"the battle of {game.who(battle.attacker)} in {game.where(battle.province)}"
    ours, theirs = (game.roll(DIE, f"the {side} in {fought}") for side in ("attacker", "defender"))
    attacker, defender = scores(ours, theirs)
    return Report(province=battle.province, attacker=attacker, defender=defender)


def _score_fields(game: Med, battle: Battle, sender: str) -> Iterator[Field]:
    hint = "Losses, a slash, then the army's threshold"
    yield Field("attacker", f"Attacker ({game.who(battle.attacker)})", "text", hint=hint, example="35/39")
    yield Field("defender", f"Defender ({game.who(battle.defender)})", "text", hint=hint, example="47/41")
    if sender in (battle.attacker, UMPIRE):
        yield SPOILS


class FieldOfGlory(battles.Battles):
    def review(self, game: Med) -> None:
        """Finds every battle its commanders, whatever has become of the players since it opened."""
        state = game.state
        for battle in state.battles:
            commander = battle.defender if battle.province not in state.owners else None
            if commander and battle.unfought and not _can_command(game, commander):
                relieve(game, battle)
        if game.options.battles == "table":
            dice = _dice_may_fight(game)
            for battle in state.battles:
                if dice and by_dice(game, battle):
                    game.stop_timer(battle.timer)
                elif battle.defender and battle.timer not in game.position.timers:
                    battles.summon(game, battle)


BATTLES = FieldOfGlory(
    report=Report, results=GRADES, forfeit="tactical", settle=settle, fight=_fight, score_fields=_score_fields
)
