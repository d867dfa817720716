"""Fights a battle on land from the dice, on the tables of `base-game.yaml`. It only reports."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from msgspec.structs import replace

from campaigner.contract import a, counted
from campaigner.rulesets.old_regime import forces, leaders, realm
from campaigner.rulesets.old_regime.clash import Clash, Fought, Host, Lines, Report
from campaigner.rulesets.old_regime.state import Campaign, Force, Plan
from campaigner.rulesets.old_regime.tables import BASE, LEADERS, NATIONS
from campaigner.rulesets.old_regime.tables.base import Pairing
from campaigner.rulesets.old_regime.tables.campaign import HORSE
from campaigner.rulesets.old_regime.war.tactics import GUARDS

ASSAULT = Pairing(("2-1", "3-1", "4-1"), ("5-2", "5-2", "5-2"))
GUARD_ARMS = ("guard-cavalry", "guard")
FATAL = 11


def _factor_morale(game: Campaign, force: Force, kind: str) -> int:
    """Of one factor of an arm, by its nation and where it fights [1.2.2]."""
    base = game.table(BASE)
    nation = game.table(NATIONS)[force.nation]
    mounted = kind in HORSE
    if kind.startswith("feudal") and nation.feudal_morale:
        return nation.feudal_morale[mounted]
    if kind == "guard-cavalry":
        return 5
    if kind in base.factor_morale:
        return base.factor_morale[kind]
    own = (nation.morale or base.morale.get(force.nation, (2, 2)))[mounted]
    if force.nation == "holland" and not mounted:
        resolute = "holland" in game.state.powers or game.options.dutch_courage
        return own + (resolute or force.at in ("holland", "flanders"))
    return own + (force.nation == "morocco" and realm.trait(game, force.at, "africa"))


def morale(game: Campaign, army: Sequence[Force]) -> Fraction:
    weighted = sum(_factor_morale(game, f, kind) * count for f in army for kind, count in f.factors.items())
    return Fraction(weighted, forces.strength(army) or 1)


@dataclass
class Side:
    """An army in the course of a battle. Its forces are copies."""

    name: str
    army: list[Force]
    general: leaders.General
    morale: Fraction
    plan: Plan
    opening: int
    modifier: int = 0
    shaken: Fraction = Fraction(0)
    flanking: bool = False
    """Outflanking, with the flank not yet come up."""
    doomed: bool = False
    guard_lost: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Campaign, host: Host) -> "Side":
        army = [replace(force, factors=dict(force.factors)) for force in forces.named(game, host.forces)]
        plan = game.state.plan(host.power)
        name = game.who(host.power)
        return cls(name, army, leaders.general(game, army), morale(game, army), plan, forces.strength(army))

    @property
    def left(self) -> int:
        return forces.strength(self.army)

    @property
    def broken(self) -> bool:
        return self.doomed or not self.left or self.shaken >= self.morale

    def condition(self) -> str:
        if not self.left:
            return f"{self.name} was wiped out"
        if self.shaken >= self.morale:
            return f"{self.name} ran out of morale, and broke"
        if self.doomed:
            return f"{self.name} broke when its guard failed"
        morale = max(float(self.morale - self.shaken), 0.1)  # Rounding must not make it seem broken.
        return f"{self.name} had {counted(self.left, 'factor')} and {morale:.1f} morale left"

    def handling(self, game: Campaign) -> int:
        corps = sum(force.kind == "corps" for force in self.army)
        return self.general.handling(corps, game.table(BASE).overstretch)


def fight(game: Campaign, clash: Clash) -> Fought:
    attacker = Side.of(game, clash.attacker)
    defender = Side.of(game, clash.defender)
    sides = (attacker, defender)
    lines: Lines = []
    pairing: Pairing | None = ASSAULT
    if clash.kind == "field":
        attack = f"{attacker.name} chose {attacker.plan.attack}"
        lines.append(("Tactics", f"{attack}; {defender.name} chose {defender.plan.defence}"))
        pairing = _pairing(game, attacker, defender, lines)
    if pairing is None:
        return Fought(Report(province=clash.at, result="withdrawal", winner="attacker"), lines)
    for number, tables in enumerate(zip(pairing.attacker, pairing.defender, strict=True), 1):
        _round(game, sides, tables, number, clash.kind == "field", lines)
        lines.append((f"After round {number}", f"{attacker.condition()}; {defender.condition()}"))
        if attacker.broken or defender.broken:
            break
    killed = [str(side.general.id) for side in sides if _falls(game, side)]
    won = defender.broken and attacker.left and (not attacker.broken or not defender.left)
    if not won and attacker.broken == defender.broken:
        why = "both sides broke" if attacker.broken else "neither side broke"
        lines.append(("Outcome", f"{why}, so the defender won"))
    report = Report(
        province=clash.at,
        winner="attacker" if won else "defender",
        attacker_losses=attacker.opening - attacker.left,
        defender_losses=defender.opening - defender.left,
        killed=tuple(killed),
        guard_losses=attacker.guard_lost | defender.guard_lost,
    )
    return Fought(report, lines)


def _attempt(die: int, most: int, success: str, failure: str) -> str:
    return f"{success if die <= most else failure} (rolled {die}, needing {most} or less)"


def _pairing(game: Campaign, attacker: Side, defender: Side, lines: Lines) -> Pairing | None:
    """None if the defender gets away."""
    pairing = game.table(BASE).tactics[attacker.plan.attack].get(defender.plan.defence)
    if defender.plan.defence == "withdraw" and not pairing:
        escape = f"got away, as always from {a(attacker.plan.attack)}"
        lines.append((f"Withdrawal of {defender.name}", escape))
    elif defender.plan.defence == "withdraw":
        chief = defender.general
        rating = (chief.id and game.table(LEADERS)[chief.id].retiring) or chief.strategic
        die = game.roll(6, f"the withdrawal of {defender.name}")
        lines.append((f"Withdrawal of {defender.name}", _attempt(die, rating, "got away", "was caught")))
        if die <= rating:
            return None
    for side, other in ((attacker, defender), (defender, attacker)):
        edge = max(-4, min(4, side.handling(game) - other.handling(game)))
        side.modifier = game.table(BASE).generalship[edge + 4]
    if pairing:
        waiting = game.table(BASE).before_arrival
        attacker.flanking = attacker.plan.attack == "outflank" and pairing.attacker != waiting
        defender.flanking = defender.plan.defence == "outflank" and pairing.defender != waiting
    return pairing


def _round(
    game: Campaign, sides: tuple[Side, Side], tables: tuple[str, str], number: int, field: bool, lines: Lines
) -> None:
    """Both sides fire at once. Flanks, guns and guards belong to the field, not to an assault."""
    if field:
        _march_round_the_flank(game, sides, number, lines)
        _bombard(game, sides, lines)
    steps = [
        _commit_guard(game, side, lines) if field and number == side.plan.guard_round else 0 for side in sides
    ]
    blows = []
    for side, table, step in zip(sides, tables, steps, strict=True):
        used = game.table(BASE).before_arrival[number - 1] if side.flanking else table
        blows.append(_volley(game, side, f"{used[0]}-{min(5, int(used[2]) + step)}", number, lines))
    for foe, (losses, shaken) in zip(sides[::-1], blows, strict=True):
        forces.lose(foe.army, losses)
        foe.shaken += shaken
    for side, step, succeeded in zip(sides, steps, [foe.broken for foe in sides[::-1]], strict=True):
        side.doomed = side.doomed or bool(step and not succeeded)


def _march_round_the_flank(game: Campaign, sides: tuple[Side, Side], number: int, lines: Lines) -> None:
    for side in sides:
        if side.flanking and number > 1:
            needed = side.general.strategic + game.table(BASE).late_flank * (number == 3)
            die = game.roll(6, f"the flank march of {side.name}")
            side.flanking = die > needed
            news = _attempt(die, needed, "arrived", "had yet to arrive")
            lines.append((f"Flank march of {side.name}", news))


def _bombard(game: Campaign, sides: tuple[Side, Side], lines: Lines) -> None:
    """Guns fire before each round, for casualties only [12.3.5]."""
    batteries = [forces.total(side.army).get("artillery", 0) for side in sides]
    for side, foe, guns in zip(sides, sides[::-1], batteries, strict=True):
        if guns:
            losses, _, told = _fire(game, game.table(BASE).bombardment, guns, f"the guns of {side.name}")
            forces.lose(foe.army, losses)
            lines.append((f"Guns of {side.name}", told))


def _volley(game: Campaign, side: Side, table: str, number: int, lines: Lines) -> tuple[int, Fraction]:
    losses, shock, told = _fire(game, table, side.left, f"round {number}, for {side.name}", side.modifier)
    lines.append((f"Round {number}, {side.name}", f"{told} and {float(shock):.1f} morale"))
    return losses, shock


def _fire(game: Campaign, table: str, count: int, label: str, modifier: int = 0) -> tuple[int, Fraction, str]:
    """The enemy's casualties and loss of morale, and how the casualties came about."""
    die = game.roll(6, label)
    results = game.table(BASE).combat[table]
    row = min(7, max(0, die + modifier))
    losses = (count * results.casualties[row] + 50) // 100
    rolled = f"rolled {die} ({modifier:+} for generalship)" if modifier else f"rolled {die}"
    toll = f"the enemy lost {counted(losses, 'factor')} ({results.casualties[row]}% of the {count} firing)"
    return losses, Fraction(results.morale[row], 10), f"combat table {table}, {rolled}: {toll}"


def _commit_guard(game: Campaign, side: Side, lines: Lines) -> int:
    """Returns what it adds to the table's second number [12.3.4]."""
    guards = [
        force for force in side.army if force.id in GUARDS and not force.factors.keys().isdisjoint(GUARD_ARMS)
    ]
    limits = [1 if force.factors.get("guard-cavalry") == 1 else GUARDS[force.id] for force in guards]
    step = min(side.plan.guard, max(limits, default=0))
    if not step:
        return 0
    losses = game.table(BASE).guard_losses[step - 1][game.roll(6, f"the guard of {side.name}") - 1]
    before = {force.id: force.size for force in guards}
    forces.lose(guards, losses, GUARD_ARMS if step == 2 else GUARD_ARMS[::-1])
    side.guard_lost = {force.id: before[force.id] - force.size for force in guards}
    lines.append((f"Guard of {side.name}", f"went in at +{step}, and lost {counted(losses, 'factor')}"))
    survivors = forces.total(guards)
    side.doomed = survivors.keys().isdisjoint(GUARD_ARMS)
    return 1 if "france-ic" in before and "guard-cavalry" not in survivors else step


def _falls(game: Campaign, side: Side) -> bool:
    if not (game.options.leader_casualties and side.general.id):
        return False
    return sum(game.roll(6, f"the fate of {side.general.name}") for _ in range(2)) >= FATAL
