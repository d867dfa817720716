"""Launching an attack, by land, by sea, from an independent province or with an ally; and suspending one."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from campaigner.contract import (
    Arrow,
    Ask,
    Caution,
    Choice,
    FactionId,
    Field,
    Form,
    Mechanism,
    Order,
    Problem,
    ProvinceId,
    about,
    also,
    counted,
    places,
    say_time,
)
from campaigner.rulesets.kit.battles import battle_id
from campaigner.rulesets.kit.fields import flag
from campaigner.rulesets.mediterranean import agreements, field, reach, realm, sea
from campaigner.rulesets.mediterranean.actions import Action
from campaigner.rulesets.mediterranean.conquest import tell
from campaigner.rulesets.mediterranean.muster import Target, set_out
from campaigner.rulesets.mediterranean.outcomes import walls_hold
from campaigner.rulesets.mediterranean.reports import SPOILS, SpoilsField
from campaigner.rulesets.mediterranean.state import Attack, Med

Points = Literal[400, 550, 750]


def _origins(game: Med, by: str) -> Iterator[Choice]:
    """Its own provinces and then the independents, where there is a neighbour to attack."""
    independents = [province for province in game.board.province if province not in game.state.owners]
    for provinces, note in ((realm.holdings(game, by), ""), (independents, " (allied attack)")):
        for place in places(game.board, (origin for origin in provinces if _near(game, by, origin))):
            yield Choice(place.value, place.label + note)


def _near(game: Med, by: str, origin: str) -> list[str]:
    owners = game.state.owners
    passed_over = (by,) if origin in owners else (by, None)
    return [
        province for province in reach.neighbours(game, origin) if owners.get(province) not in passed_over
    ]


def _targets(game: Med, by: str, from_: str) -> Iterator[Choice]:
    for place in places(game.board, _near(game, by, from_)):
        owner = game.state.owners.get(place.value)
        notes = [game.who(owner) if owner else "independent"]
        notes += ["by sea"] if reach.crosses_sea(game, from_, place.value) else []
        notes += ["fortified"] if realm.has(game, place.value, "fortification") else []
        yield Choice(place.value, f"{place.label} ({', '.join(notes)})")


def _allies(game: Med, by: str) -> list[str]:
    return agreements.partners(game, by, agreements.ALLIANCE)


def _when_fought(battles: str, asked: Field) -> Ask:
    """For a field that is worth asking at the launch only where battles are fought in this way."""
    return Ask(among=lambda game, by: asked if game.options.battles == battles else None, tried=False)


class Launch(Action, tag="attack"):
    """Starts a battle for a neighbouring province, to conquer it or to plunder it."""

    from_: Annotated[
        ProvinceId,
        about("Your own province, or an independent one"),
        also("origin"),
        Ask(
            among=_origins,
            hint="Your own province, or an independent one whose army you borrow.",
            none="Nothing is within your reach.",
        ),
    ]
    target: Annotated[ProvinceId, also("to", "province"), Ask(among=_targets)]
    points: Annotated[
        Points,
        about("The size of each army"),
        Ask("Size of the armies, in points", hint="400 unless you say.", tried=False),
    ] = 400
    siege_train: Annotated[bool, Ask("Bring a siege train")] = False
    fog_of_war: Annotated[bool, also("fow"), _when_fought("table", flag("fog-of-war", "Fog of war"))] = False
    double_moves: Annotated[bool, also("dm"), _when_fought("table", flag("double-moves", "Double moves"))] = (
        False
    )
    with_: Annotated[
        FactionId | None, about("Your ally, for a joint attack"), also("ally"), Ask("Together with", _allies)
    ] = None
    spoils: Annotated[SpoilsField, _when_fought("auto", SPOILS)] = None

    heading = "Attack"
    sentence = (
        "{by} will attack {target} from {from}[ together with {with}], at {points} points"
        "[, with a siege train{siege-train}][, with fog of war{fog-of-war}]"
        "[, with double moves{double-moves}][, meaning to {spoils}]."
    )
    rule = "Attacks"

    def marks(self, game: Med, by: str) -> list[Arrow]:
        return [
            Arrow(self.from_, self.target, "Attacking", by, reach.crosses_sea(game, self.from_, self.target))
        ]

    def victim(self, game: Med) -> str | None:
        return game.state.owners.get(self.target)

    def objections(self, game: Med, by: str) -> Iterator[Problem]:
        yield from reach.attack_problems(game, by, self.from_, self.target)
        if self.siege_train and reach.spare_trains(game, by) < 1:
            yield Problem("siege-train", "you have no siege train to spare; build one, or leave this out")
        why = self.with_ and no_joint_attack(game, by, self.with_, self.from_, self.target)
        if why:
            yield Problem("with", why)
        yield from breach_warnings(game, by, self.victim(game), "target")

    def outlook(self, game: Med, by: str) -> Iterator[str]:
        yield from super().outlook(game, by)
        left = reach.attacks_left(game, by)
        if left:
            yield f"This leaves you {counted(left - 1, 'attack')} for the rest of the campaign."
        attackers = [by, *filter(None, [self.with_])]
        by_sea = reach.crosses_sea(game, self.from_, self.target)
        yield from prospects(game, attackers, self.target, by_sea, self.siege_train)

    def start(self, game: Med, by: str) -> None:
        attack = Attack(
            id=battle_id(game, self.target),
            by=by,
            origin=self.from_,
            target=self.target,
            defender=self.victim(game),
            stage="invited",
            since=game.settled,
            points=self.points,
            by_sea=reach.crosses_sea(game, self.from_, self.target),
            allied=self.from_ not in game.state.owners,
            siege_train=self.siege_train,
            fog_of_war=self.fog_of_war,
            double_moves=self.double_moves,
            spoils=self.spoils,
            ally=self.with_,
        )
        game.state.attacks.append(attack)
        if game.options.attack_limit:
            game.state.nations[by].attacks_spent += 1
        break_peace(game, by, attack)
        if attack.ally:
            _invite(game, attack, attack.ally)
        else:
            set_out(game, attack, _announcement(game, attack))


def prospects(
    game: Med, attackers: Sequence[str], target: str, by_sea: bool, siege_train: bool
) -> Iterator[str]:
    """The odds of each stage of an attack that the dice or the Lotto decide."""
    victim = game.state.owners.get(target)
    if victim and by_sea and sea.fleets(game, [victim]):
        chance = sea.chance_of_landing(game, attackers, [victim])
        yield f"If you are engaged at sea, you have a {chance:.0%} chance of landing."
    if game.options.battles == "auto":
        strategic = field.chance(game, "strategic", len(attackers))
        tactical = field.chance(game, "tactical", len(attackers))
        yield f"Your chance of a strategic victory is {strategic:.0%}; of a tactical one, {tactical:.0%}."
    elif not victim:
        yield "The next Lotto draw names the defenders' commander, and you then fight the battle."
    if realm.has(game, target, "fortification"):
        chance = 1 - walls_hold(game, siege_train) / len(sea.BALLS)
        yield f"{game.where(target)} is fortified: a siege has a {chance:.0%} chance."


def no_joint_attack(game: Med, nation: str, ally: str, origin: str, target: str) -> str | None:
    if not agreements.between(game, nation, ally, agreements.ALLIANCE):
        return f"you have no alliance with {game.who(ally)}; propose one, or leave `with` out"
    if origin not in game.state.owners:
        return "a joint attack starts from your own land; change `from`, or leave `with` out"
    if game.state.owners.get(target) == ally or not reach.joining_origins(game, ally, target):
        return f"{game.who(ally)} cannot bring an army against {game.where(target)} now; leave `with` out"
    return None


def breach_warnings(game: Med, nation: str, victim: str | None, field: str) -> Iterator[Caution]:
    broken = agreements.between(game, nation, victim)
    if broken:
        yield Caution(field, f"this attack {agreements.price_of_breach(game, nation, broken)}")


def break_peace(game: Med, nation: str, attack: Attack) -> None:
    broken = agreements.between(game, nation, attack.defender)
    agreements.breach(game, nation, broken, f"attacking {game.where(attack.target)}")


def objective(game: Med, attack: Attack) -> str:
    where = game.where(attack.target)
    return f"{where}, held by {game.who(attack.defender)}" if attack.defender else f"independent {where}"


def _announcement(game: Med, attack: Attack) -> str:
    who = game.who(attack.by)
    origin = game.where(attack.origin)
    target = objective(game, attack)
    if attack.allied:
        return f"{who} sent the army of {origin} {'by sea ' if attack.by_sea else ''}against {target}."
    return f"{who} {'sailed' if attack.by_sea else 'marched'} from {origin} against {target}."


def _invite(game: Med, attack: Attack, ally: str) -> None:
    what = f"to join {game.who(attack.by)} in attacking {game.where(attack.target)}, or refuse"
    until = game.expect(attack.timer("invitation"), game.options.reply_days, [ally], what)
    text = f"{game.who(attack.by)} asked {game.who(ally)} to join an attack on {objective(game, attack)}."
    tell(game, attack, "invitation", text, [("Answer by", say_time(until))], notify=(ally, *attack.defenders))


def can_suspend(game: Med, attack: Attack) -> bool:
    return not attack.suspended and any(map(game.absent, attack.defenders))


class Suspend(Order, tag="suspend"):
    """Puts off your attack on a player who is away, so that you can take another action meanwhile."""

    province: Target

    heading = "Suspend an attack"
    sentence = "{by} will suspend the attack on {province}."
    rule = "Attacks"

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        for attack in game.state.attacks:
            if attack.by == by and can_suspend(game, attack):
                title = f"Suspend the attack on {game.where(attack.target)}"
                yield cls.form(title, {"province": attack.target}, hint="Frees its slot.")

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        attack = game.state.attack_on(self.province)
        where = game.where(self.province)
        if not (attack and attack.by == by):
            yield Problem("province", f"you have launched no attack on {where}")
        elif attack.suspended:
            yield Problem("province", f"the attack on {where} is suspended already")
        elif not can_suspend(game, attack):
            yield Problem("province", f"the defender of {where} has no time-out; the umpire may allow one")

    def effect(self, game: Med, by: str) -> None:
        attack = game.state.the_attack_on(self.province)
        attack.suspended = True
        text = f"{game.who(by)} suspended the attack on {game.where(self.province)}."
        tell(game, attack, "suspension", text)


class Suspensions(Mechanism):
    def review(self, game: Med) -> None:
        """A suspension follows its time-out, which the umpire may lengthen or cut short."""
        for attack in game.state.attacks:
            if attack.suspended:
                returns = (game.position.absent.get(nation, game.now) for nation in attack.defenders)
                game.set_timer(attack.timer("suspension"), max([game.now, *returns]))


def resume_attack(game: Med, province: str) -> None:
    attack = game.state.the_attack_on(province)
    attack.suspended = False
    attack.since = game.settled
    text = f"{game.who(attack.by)} took up the attack on {game.where(province)} again."
    tell(game, attack, "suspension", text, notify=attack.nations)
