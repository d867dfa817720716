"""What follows from a battle: stability, repulse, plunder, siege and the spoils."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaigner.contract import BANK, Draw, capitalised
from campaigner.rulesets.kit import battles
from campaigner.rulesets.mediterranean import realm, wheels
from campaigner.rulesets.mediterranean.conquest import battles_of, close, conquer, liberate, tell
from campaigner.rulesets.mediterranean.realm import Lines, names
from campaigner.rulesets.mediterranean.reports import Report, Result, Verdict, weigh
from campaigner.rulesets.mediterranean.state import Attack, Battle, Med, Repulse


def settle(game: Med, battle: Battle, report: Report) -> None:
    """Takes a battle's final report. The attack is decided with its last battle."""
    attack = game.state.the_attack_on(battle.province)
    result = replace(report.as_result(game, battle), told=_scores(game, attack, battle, report))
    attack.results += (result,)
    # An umpire who only decides the scores leaves the attacker's choice of spoils standing.
    spoils = report.spoils or (battle.report.spoils if battle.report else None)
    if spoils and (battle.attacker == attack.by or not attack.spoils):
        attack.spoils = spoils
    if attack.ally:
        text = f"{game.who(battle.attacker)} fought one of the two battles for {game.where(attack.target)}."
        battles.tell(game, battle, "report", text, [("Result", result.told)])
    if not battles_of(game, attack):
        _decide(game, attack)


def _scores(game: Med, attack: Attack, battle: Battle, report: Report) -> str:
    attacker = game.who(battle.attacker)
    defender = game.who(battle.defender) if attack.defender else f"the army of {game.where(attack.target)}"
    if not report.result:
        return capitalised(f"{attacker} {report.attacker}, {defender} {report.defender}")
    winner = attacker if report.winning_side(game, battle) == "attacker" else defender
    return "A draw" if report.result == "draw" else f"A {report.result} victory for {winner}"


def _arithmetic(results: Sequence[Result], verdict: Verdict) -> Lines:
    labels = ["Result"] if len(results) == 1 else ["First battle", "Second battle"]
    lines = [(label, result.told) for label, result in zip(labels, results, strict=True)]
    if verdict.decisive and not all(result.named for result in results):
        lead = abs(sum(r.lead for r in results))
        size = sum(r.size for r in results)
        lines.append(("Margin", f"{lead} in {size} = {round(100 * lead / size, 2):g}%"))
    return lines


def _decide(game: Med, attack: Attack) -> None:
    verdict = weigh(attack.results, game.options.tactical_margin)
    won = verdict.winner == "attacker"
    lines = _arithmetic(attack.results, verdict)
    if verdict.decisive:
        lines += _move_stability(game, attack, +1 if won else -1)
        lines += _lose_train(game, attack, "lost in the retreat") if not won else []
    text = _announcement(game, attack, verdict)
    headline = verdict.grade == "strategic" and bool(attack.defender)
    tell(game, attack, "result", text, lines, notify=attack.nations, headline=headline)

    if won and verdict.grade == "strategic":
        _besiege_or_take(game, attack)
        return
    close(game, attack)
    if won and verdict.decisive:
        _plunder(game, attack, attack.by, attack.defender, "tactical")
    elif not won and attack.defender:
        _repulse(game, attack, attack.defender)
        if verdict.decisive and game.options.defender_plunders:
            _plunder(game, attack, attack.defender, attack.by, verdict.grade)


def _announcement(game: Med, attack: Attack, verdict: Verdict) -> str:
    where = game.where(attack.target)
    attackers = names(game, attack.attackers)
    defenders = names(game, attack.defenders) if attack.defenders else f"the army of {where}"
    field = f" in {where}" if attack.defenders else ""
    if not verdict.winner:
        return f"{attackers} fought {defenders} to a draw{field}."
    victors, beaten = (attackers, defenders) if verdict.winner == "attacker" else (defenders, attackers)
    verb = {"marginal": "had the better of", "tactical": "defeated", "strategic": "routed"}[verdict.grade]
    return f"{victors} {verb} {beaten}{field}: a {verdict.grade} victory."


def _move_stability(game: Med, attack: Attack, attackers_gain: int) -> Lines:
    if attack.allied:
        return []
    changes = {n: attackers_gain if n in attack.attackers else -attackers_gain for n in attack.nations}
    return [line for nation, change in changes.items() for line in realm.move_stability(game, nation, change)]


def _lose_train(game: Med, attack: Attack, how: str) -> Lines:
    nation = game.state.nations[attack.by]
    if not (attack.siege_train and nation.siege_trains):
        return []
    nation.siege_trains -= 1
    return [("Siege train", how)]


def _repulse(game: Med, attack: Attack, defender: str) -> None:
    for attacker in attack.attackers:
        repulse = Repulse(attacker, defender, attack.target)
        game.state.repulses.append(repulse)
        game.set_timer(repulse.timer, game.deadline(game.options.repulse_days))


def _plunder(game: Med, attack: Attack, taker: str, victim: str | None, grade: str) -> None:
    options = game.options
    where = game.where(attack.target)
    sack = grade == "strategic"
    reason = f"plunder in {where}"
    if victim:
        ducats = options.strategic_plunder if sack else options.tactical_plunder
        lines = realm.force_payment(game, victim, taker, ducats, reason)
    else:
        ducats = options.independent_strategic_plunder if sack else options.independent_tactical_plunder
        game.pay(BANK, taker, ducats, reason)
        lines = []
    deed = f"sacked {where} for {ducats} ducats" if sack else f"carried off {ducats} ducats from {where}"
    if taker != attack.by:
        deed = f"took {ducats} ducats from the baggage of {game.who(victim)}"
    tell(game, attack, "plunder", f"{game.who(taker)} {deed}.", lines, headline=sack)


def _besiege_or_take(game: Med, attack: Attack) -> None:
    if not realm.has(game, attack.target, "fortification"):
        _take_spoils(game, attack)
        return
    attack.stage = "siege"
    attack.since = game.settled
    needs = f"{walls_hold(game, attack.siege_train) + 1} or more on {wheels.wheel_name(game, attack.by)}"
    text = f"{game.who(attack.by)} laid siege to {game.where(attack.target)}."
    tell(game, attack, "siege", text, [("The walls fall on", f"{needs}, at the next draw")])


def _take_spoils(game: Med, attack: Attack) -> None:
    close(game, attack)
    if attack.spoils == "plunder":
        _plunder(game, attack, attack.by, attack.defender, "strategic")
    elif attack.allied:
        liberate(game, attack)
    else:
        conquer(game, attack)


def walls_hold(game: Med, against_train: bool) -> int:
    return game.options.walls_hold_against_train if against_train else game.options.walls_hold


def storm(game: Med, draw: Draw, attack: Attack) -> None:
    """Decides a siege. Walls that have meanwhile come down need no roll."""
    if not realm.has(game, attack.target, "fortification"):
        _take_spoils(game, attack)
        return
    train = _lose_train(game, attack, "spent")
    drawn = wheels.number(game, draw, attack.by)
    holds = walls_hold(game, bool(train))
    lines = [
        (capitalised(wheels.wheel_name(game, attack.by)), f"{drawn}, needing {holds + 1} or more"),
        *train,
    ]
    who = game.who(attack.by)
    where = game.where(attack.target)
    if drawn > holds:
        realm.raze(game, attack.target, "fortification")
        tell(game, attack, "siege", f"{who} stormed the walls of {where}.", lines)
        _take_spoils(game, attack)
    else:
        close(game, attack)
        text = f"The walls of {where} held against {who}."
        tell(game, attack, "siege", text, lines, notify=(attack.by, *attack.defenders), headline=True)
        _plunder(game, attack, attack.by, attack.defender, "tactical")
