"""Between an attack's launch and its battle: the defender's time to call an ally and to meet a landing."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from campaigner.contract import Form, Order, Problem, ProvinceId, also, say_time
from campaigner.rulesets.mediterranean import agreements
from campaigner.rulesets.mediterranean.conquest import tell
from campaigner.rulesets.mediterranean.field import give_battle
from campaigner.rulesets.mediterranean.realm import Lines, names
from campaigner.rulesets.mediterranean.sea import chance_of_landing, fleets
from campaigner.rulesets.mediterranean.state import Attack, Med

Target = Annotated[ProvinceId, also("target")]


def awaits(game: Med, attack: Attack, kind: str) -> bool:
    return attack.timer(kind) in game.position.timers


def possible_helpers(game: Med, attack: Attack) -> list[str]:
    allies = agreements.partners(game, attack.defender, agreements.ALLIANCE) if attack.defender else []
    return [ally for ally in allies if ally not in attack.attackers]


def set_out(game: Med, attack: Attack, text: str) -> None:
    """Announces an attack, asks the defender what there is to ask, and goes on if there is nothing."""
    attack.stage = "muster"
    lines = offer_encounter(game, attack)
    if attack.ally and possible_helpers(game, attack):
        what = f"to call an ally to the defence of {game.where(attack.target)}"
        until = game.expect(attack.timer("defence"), game.options.reply_days, attack.defenders, what)
        lines.append(("An ally may be called until", say_time(until)))
    tell(game, attack, "attack", text, lines, notify=attack.defenders)
    proceed(game, attack)


def offer_encounter(game: Med, attack: Attack) -> Lines:
    if not (attack.by_sea and attack.engaged is None and fleets(game, attack.defenders)):
        return []
    what = f"to engage the fleet off {game.where(attack.target)}, or stand off"
    until = game.expect(attack.timer("landing"), game.options.reply_days, attack.defenders[:1], what)
    return [("The fleet may be engaged until", say_time(until))]


def proceed(game: Med, attack: Attack) -> None:
    """Ends the muster, once no answer is awaited."""
    if any(awaits(game, attack, kind) for kind in ("defence", "aid", "landing")):
        return
    if attack.engaged:
        attack.stage = "sea"
        attack.since = game.settled
    else:
        give_battle(game, attack)


def time_up(game: Med, province: str) -> None:
    proceed(game, game.state.the_attack_on(province))


class AnswerLanding(Order, kw_only=True):
    province: Target

    engages: ClassVar[bool]

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        for attack in game.state.attacks:
            if attack.defender == by and awaits(game, attack, "landing"):
                hint = " ".join(cls(province=attack.target).outlook(game, by))
                title = f"{cls.heading} at {game.where(attack.target)}"
                yield cls.form(title, {"province": attack.target}, reply=True, hint=hint)

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        attack = game.state.attack_on(self.province)
        where = game.where(self.province)
        if not (attack and attack.defender == by and attack.by_sea):
            yield Problem("province", f"no fleet is bound for a province of yours called {where}")
        elif not awaits(game, attack, "landing"):
            why = "it takes a fleet, and an answer within the time allowed"
            yield Problem("province", f"the landing in {where} is not waiting for your answer; {why}")
        elif self.engages and not fleets(game, attack.defenders):
            yield Problem("order", "you have no fleet left to engage with; send `stand-off`")

    def effect(self, game: Med, by: str) -> None:
        attack = game.state.the_attack_on(self.province)
        where = game.where(self.province)
        attack.engaged = self.engages
        game.stop_timer(attack.timer("landing"))
        enemy = names(game, attack.attackers)
        deed = f"put to sea to meet {enemy} off {where}" if self.engages else f"let {enemy} land in {where}"
        tell(game, attack, "landing", f"{game.who(by)} {deed}.", notify=attack.attackers)
        proceed(game, attack)


class Engage(AnswerLanding, tag="engage"):
    """Sends your fleets to turn a landing back, at the risk of losing one."""

    heading = "Engage the enemy's fleet"
    sentence = "{by} will engage the fleet bound for {province}."
    engages = True
    rule = "Attacks"

    def outlook(self, game: Med, by: str) -> Iterator[str]:
        attack = game.state.attack_on(self.province)
        if attack:
            chance = 1 - chance_of_landing(game, attack.attackers, attack.defenders)
            yield f"You have a {chance:.0%} chance of turning them back. The beaten side loses a fleet."


class StandOff(AnswerLanding, tag="stand-off"):
    """Lets a landing go ahead, and keeps your fleets in port."""

    heading = "Let the enemy land"
    sentence = "{by} will stand off from the fleet bound for {province}."
    engages = False
    rule = "Attacks"
