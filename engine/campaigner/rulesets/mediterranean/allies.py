"""Asking a partner for help, and giving or refusing it: joint attacks, joint defences and calls to arms."""

from collections.abc import Iterator
from typing import Annotated, Literal

from campaigner.contract import (
    Arrow,
    Ask,
    Caution,
    Choice,
    FactionId,
    Field,
    Form,
    Order,
    Problem,
    ProvinceId,
    about,
    also,
    factions,
    pick,
    places,
    say_time,
    synonyms,
)
from campaigner.rulesets.mediterranean import agreements, muster, reach
from campaigner.rulesets.mediterranean.actions import answer_calls, refuse_call
from campaigner.rulesets.mediterranean.agreements import ALLIANCE, DEFENSIVE, between
from campaigner.rulesets.mediterranean.attacks import breach_warnings, break_peace, objective, prospects
from campaigner.rulesets.mediterranean.conquest import call_off, tell
from campaigner.rulesets.mediterranean.muster import Target
from campaigner.rulesets.mediterranean.realm import names
from campaigner.rulesets.mediterranean.state import Agreement, Attack, Call, Med


def no_call_to_arms(game: Med, attack: Attack, partner: str) -> str | None:
    if attack.allied:
        return "an allied attack gives no right to call a partner to arms"
    if partner in attack.attackers:
        return f"you are under attack by {game.who(partner)}; call on another partner"
    if not between(game, partner, attack.defender, DEFENSIVE):
        return f"you have no mutual defence agreement or alliance with {game.who(partner)}"
    if partner in attack.called:
        return f"you have called {game.who(partner)} to arms over this attack already"
    return None


def no_joint_defence(game: Med, attack: Attack, ally: str) -> str | None:
    if not attack.ally:
        return "a joint defence answers only a joint attack; call for `mutual-defence` instead"
    if ally not in muster.possible_helpers(game, attack):
        return f"a joint defence needs an ally who is not attacking you, and {game.who(ally)} cannot be that"
    if attack.asked:
        return f"you have called on {game.who(attack.asked)}; wait for the answer"
    if not muster.awaits(game, attack, "defence"):
        return "the time to call for a joint defence has passed"
    return None


def _who_faces(game: Med, by: str, ally: str, province: str) -> Field | None:
    """One pairing settles the other."""
    attack = game.state.attack_on(province)
    defenders = factions(game.board, (by, ally))
    return pick(f"pairings.{attack.by}", f"Who faces {game.who(attack.by)}", defenders) if attack else None


class CallAlly(Order, tag="call"):
    """Calls on a partner to strike at your attacker, or on an ally to share the battles of a joint attack."""

    ally: Annotated[FactionId, also("to", "partner")]
    province: Annotated[Target, about("Your province that is under attack")]
    kind: Annotated[
        Literal["mutual-defence", "joint-defence"],
        synonyms({"mutual-defense": "mutual-defence", "joint-defense": "joint-defence"}),
    ]
    pairings: Annotated[
        dict[FactionId, FactionId] | None,
        about("For a joint defence: who faces each attacker"),
        Ask(among=_who_faces),
    ] = None

    heading = "Call on a partner"
    sentence = "{by} will call on {ally} for the {kind} of {province}[, pairing {pairings}]."
    rule = "Agreements"

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        for attack in game.state.attacks:
            if attack.defender != by or attack.stage == "invited":
                continue
            where = game.where(attack.target)
            for ally in muster.possible_helpers(game, attack) if attack.ally else ():
                given = {"ally": ally, "province": attack.target, "kind": "joint-defence"}
                yield cls.form(f"Call on {game.who(ally)} to help defend {where}", given, reply=True)
            for ally in agreements.partners(game, by, DEFENSIVE):
                given = {"ally": ally, "province": attack.target, "kind": "mutual-defence"}
                yield cls.form(
                    f"Call on {game.who(ally)} to attack {game.who(attack.by)}, over {where}", given
                )

    def _crossings(self, attack: Attack) -> set[bool | None]:
        """For each pairing, whether it sets the ally against the launcher. None if it pairs no enemies."""
        straight = [{attack.by, attack.defender}, {attack.ally, self.ally}]
        crossed = [{attack.by, self.ally}, {attack.ally, attack.defender}]
        pairs = map(set, (self.pairings or {}).items())
        return {pair not in straight if pair in (*straight, *crossed) else None for pair in pairs}

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        attack = game.state.attack_on(self.province)
        joint = self.kind == "joint-defence"
        if game.state.settling:
            yield Problem("order", "the end date has passed, and no help can come now")
        elif not (attack and attack.defender == by) or attack.stage == "invited":
            yield Problem("province", f"no attack has set out against you in {game.where(self.province)}")
        elif why := (no_joint_defence if joint else no_call_to_arms)(game, attack, self.ally):
            yield Problem("ally", why)
        elif self.pairings and not joint:
            yield Problem("pairings", "only a joint defence has pairings; leave them out")
        elif self._crossings(attack) not in (set(), {True}, {False}):
            example = f"`{attack.by}: {self.ally}` and `{attack.ally}: {by}`"
            yield Problem("pairings", f"each attacker faces a different defender; write, say, {example}")

    def effect(self, game: Med, by: str) -> None:
        attack = game.state.the_attack_on(self.province)
        where = game.where(self.province)
        calling = f"{game.who(by)} called on {game.who(self.ally)}"
        if self.kind == "joint-defence":
            attack.asked = self.ally
            attack.crossed = self._crossings(attack) == {True}
            what = f"to join {game.who(by)} in defending {where}, or refuse"
            until = game.expect(attack.timer("aid"), game.options.reply_days, [self.ally], what)
            text = f"{calling} to help defend {where}."
            lines = [("Answer by", say_time(until))]
        else:
            call = Call(by, self.ally, attack.by, self.province)
            enemy = game.who(attack.by)
            game.state.calls = [*(old for old in game.state.calls if old.timer != call.timer), call]
            attack.called += (self.ally,)
            game.set_timer(call.timer, None, [self.ally], f"to attack {enemy} next, as {game.who(by)} asked")
            text = f"{calling} to take up arms against {enemy}."
            lines = []
        tell(game, attack, "call", text, lines, notify=(self.ally,))


def asking(attack: Attack | None, nation: str) -> str | None:
    """Who is waiting for this nation to join an attack, or the defence against it."""
    if attack and attack.stage == "invited" and attack.ally == nation:
        return attack.by
    return attack.defender if attack and attack.asked == nation else None


def _calls_on(game: Med, nation: str, province: str) -> list[Call]:
    return [call for call in game.state.calls if (call.partner, call.province) == (nation, province)]


def _not_asked(game: Med, province: str) -> Problem:
    return Problem("province", f"nobody is waiting for your help in {game.where(province)}")


def _requests(game: Med, nation: str) -> Iterator[tuple[str, str]]:
    """The provinces in which its help is awaited, each with words such as "Milan in defending Savoy"."""
    for attack in game.state.attacks:
        asker = asking(attack, nation)
        if asker:
            doing = "attacking" if attack.stage == "invited" else "defending"
            yield attack.target, f"{game.who(asker)} in {doing} {game.where(attack.target)}"


def _origins(game: Med, by: str, province: str) -> tuple[Choice, ...] | None:
    """With no way there, it is not asked, and `check` says so."""
    attack = game.state.attack_on(province)
    attacking = attack and attack.stage == "invited"
    return places(game.board, reach.joining_origins(game, by, province) if attacking else ()) or None


class Join(Order, tag="join"):
    """Fights beside your ally in an attack or a defence, without using up an action."""

    province: Target
    from_: Annotated[
        ProvinceId | None,
        about("Where your army sets out from, to join an attack"),
        Ask(among=_origins, required=True),
    ] = None

    heading = "Join an ally"
    sentence = "{by} will join the fighting in {province}[ from {from}]."
    rule = "Attacks"

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        for province, cause in _requests(game, by):
            yield cls.form(f"Join {cause}", {"province": province}, reply=True)

    def marks(self, game: Med, by: str) -> Iterator[Arrow]:
        if self.from_:
            by_sea = reach.crosses_sea(game, self.from_, self.province)
            yield Arrow(self.from_, self.province, "Joining", by, by_sea)

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        attack = game.state.attack_on(self.province)
        asker = asking(attack, by)
        if not (attack and asker):
            foes = [call.aggressor for call in _calls_on(game, by, self.province)]
            strike = f"a call to arms is answered with an `attack` on {names(game, foes)}"
            yield Problem("order", strike) if foes else _not_asked(game, self.province)
        elif not between(game, by, asker, ALLIANCE):
            yield Problem("order", f"your alliance with {game.who(asker)} has ended; `refuse` costs nothing")
        elif attack.stage == "invited":
            if self.from_:
                yield from reach.joining_problems(game, by, self.from_, self.province)
            elif not reach.joining_origins(game, by, self.province):
                yield Problem("province", "no army of yours can get there now; `refuse` costs nothing")
            yield from breach_warnings(game, by, attack.defender, "province")

    def _origin(self, game: Med, by: str) -> str:
        return self.from_ or reach.joining_origins(game, by, self.province)[0]

    def outlook(self, game: Med, by: str) -> Iterator[str]:
        attack = game.state.the_attack_on(self.province)
        if attack.stage == "invited":
            by_sea = attack.by_sea or reach.crosses_sea(game, self._origin(game, by), self.province)
            yield from prospects(game, attack.attackers, self.province, by_sea, attack.siege_train)

    def effect(self, game: Med, by: str) -> None:
        attack = game.state.the_attack_on(self.province)
        if attack.stage == "invited":
            _join_attack(game, attack, by, self._origin(game, by))
        else:
            _join_defence(game, attack, by)


def _join_attack(game: Med, attack: Attack, ally: str, origin: str) -> None:
    game.stop_timer(attack.timer("invitation"))
    attack.ally_origin = origin
    attack.by_sea |= reach.crosses_sea(game, origin, attack.target)
    break_peace(game, ally, attack)
    answer_calls(game, ally, attack.defender)
    how = "sailed" if attack.by_sea else "marched"
    text = f"{names(game, attack.attackers)} {how} together against {objective(game, attack)}."
    muster.set_out(game, attack, text)


def _join_defence(game: Med, attack: Attack, ally: str) -> None:
    attack.helper = ally
    attack.asked = None
    game.stop_timer(attack.timer("aid"))
    game.stop_timer(attack.timer("defence"))
    text = f"{game.who(ally)} came to the aid of {game.who(attack.defender)} in {game.where(attack.target)}."
    lines = muster.offer_encounter(game, attack)
    tell(game, attack, "joint-defence", text, lines, notify=(*attack.attackers, *attack.defenders[:1]))
    muster.proceed(game, attack)


def _at_stake(game: Med, attack: Attack, ally: str) -> list[Agreement]:
    """The alliance that a refusal breaks. An ally who can no longer reach the target is excused."""
    excused = attack.stage == "invited" and not reach.joining_origins(game, ally, attack.target)
    return [] if excused else between(game, ally, asking(attack, ally), ALLIANCE)


class Refuse(Order, tag="refuse"):
    """Refuses a partner's call for help, which breaks the agreement behind it."""

    province: Target

    heading = "Refuse a call for help"
    sentence = "{by} will refuse to fight over {province}."
    rule = "Agreements"

    @classmethod
    def forms(cls, game: Med, by: str) -> Iterator[Form]:
        for call in game.state.calls:
            if call.partner == by:
                title = f"Refuse the call of {game.who(call.caller)} to attack {game.who(call.aggressor)}"
                yield cls.form(title, {"province": call.province}, reply=True)
        for province, cause in _requests(game, by):
            yield cls.form(f"Refuse to join {cause}", {"province": province}, reply=True)

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        attack = game.state.attack_on(self.province)
        calls = _calls_on(game, by, self.province)
        if attack and asking(attack, by):
            broken = _at_stake(game, attack, by)
        elif calls:
            broken = between(game, by, calls[0].caller, DEFENSIVE)
        else:
            yield _not_asked(game, self.province)
            return
        if broken:
            yield Caution("order", f"refusing {agreements.price_of_breach(game, by, broken)}")

    def effect(self, game: Med, by: str) -> None:
        if asking(game.state.attack_on(self.province), by):
            ally_refuses(game, self.province)
        else:
            refuse_call(game, _calls_on(game, by, self.province)[0])


def ally_refuses(game: Med, province: str) -> None:
    """An ally has refused to join an attack or a defence, or has let the time run out."""
    attack = game.state.the_attack_on(province)
    where = game.where(province)
    ally = attack.ally if attack.stage == "invited" else attack.asked
    assert ally
    agreements.breach(game, ally, _at_stake(game, attack, ally), f"refusing to fight in {where}")
    if attack.stage == "invited":
        call_off(game, attack, f"{game.who(ally)} did not join it")
        return
    attack.asked = None
    attack.crossed = False
    game.stop_timer(attack.timer("aid"))
    if not muster.possible_helpers(game, attack):
        game.stop_timer(attack.timer("defence"))
    text = f"No help came to {where} from {game.who(ally)}."
    tell(game, attack, "joint-defence", text, notify=attack.defenders)
    muster.proceed(game, attack)
