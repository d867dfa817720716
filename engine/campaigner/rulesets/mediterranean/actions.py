"""What every action has in common: it takes a slot, and it answers or spurns a call to arms."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from campaigner.contract import Caution, Order, Problem, a, counted, days_after, listed, say_time
from campaigner.rulesets.mediterranean import agreements
from campaigner.rulesets.mediterranean.reach import can_attack
from campaigner.rulesets.mediterranean.realm import called
from campaigner.rulesets.mediterranean.state import Call, Med, Repulse, Task, Work


class Action(Order, kw_only=True):
    """Subclasses give `objections` and `start`, in place of `check` and `effect`."""

    def victim(self, game: Med) -> str | None:
        """The nation that it attacks."""
        return None

    def objections(self, game: Med, by: str) -> Iterable[Problem]:
        return ()

    def start(self, game: Med, by: str) -> None:
        raise NotImplementedError

    def check(self, game: Med, by: str) -> Iterator[Problem]:
        why = cannot_act(game, by)
        if why:
            yield Problem("order", why)
        if not game.state.nations[by].fallen:
            yield from self.objections(game, by)
            for call in _refused_calls(game, by, self.victim(game)) if game.state.calls else ():
                broken = agreements.between(game, by, call.caller, agreements.DEFENSIVE)
                duty = f"{game.who(call.caller)} called on you to attack {game.who(call.aggressor)}"
                penalty = agreements.price_of_breach(game, by, broken)
                yield Caution("order", f"{duty}; any other action {penalty}")

    def outlook(self, game: Med, by: str) -> Iterator[str]:
        if not free_slots(game, by):
            yield "Your slots are full, so this spends your bonus action."

    def effect(self, game: Med, by: str) -> None:
        if not free_slots(game, by):
            game.state.nations[by].bonus_actions -= 1
        if game.state.calls:
            for call in _refused_calls(game, by, self.victim(game)):
                refuse_call(game, call)
            answer_calls(game, by, self.victim(game))
        for repulse in [repulse for repulse in game.state.repulses if repulse.defender == by]:
            lift_repulse(game, repulse)
        self.start(game, by)


# Slots


def slot_holders(game: Med) -> list[str]:
    """Each nation, as many times as it has actions under way."""
    state = game.state
    return [work.nation for work in state.works] + [each.by for each in state.attacks if not each.suspended]


def slots_used(game: Med, nation: str) -> int:
    return slot_holders(game).count(nation)


def slots_left(game: Med, used: int) -> int:
    return max(0, game.options.action_slots - used)


def free_slots(game: Med, nation: str) -> int:
    return slots_left(game, slots_used(game, nation))


def cannot_act(game: Med, nation: str) -> str | None:
    state = game.state
    if state.nations[nation].fallen:
        return "your nation has fallen; you can still tell its story"
    if state.settling:
        return "the end date has passed; only battles already reported, and their sieges, go on"
    if free_slots(game, nation) or state.nations[nation].bonus_actions:
        return None
    return f"you have {counted(slots_used(game, nation), 'action')} under way; {_next_slot(game, nation)}"


def _next_slot(game: Med, nation: str) -> str:
    """After a bonus action or a suspension, more than one action may have to end first."""
    state = game.state
    must_end = slots_used(game, nation) - game.options.action_slots + 1
    ends = sorted(due for work in state.works if work.nation == nation and (due := game.due(work.timer)))
    fronts = [game.where(a.target) for a in state.attacks if a.by == nation and not a.suspended]
    frees = [f"on {say_time(ends[must_end - 1])}"] if len(ends) >= must_end else []
    if fronts and must_end == 1:
        frees.append(f"when the attack on {listed(fronts, 'or')} is decided")
    elif fronts:
        frees.append(f"when {must_end} of them have ended")
    return f"a slot frees {', or '.join(frees)}"


def finish_time(game: Med, what: Task) -> datetime:
    options = game.options
    days = {
        "mission": options.mission_days,
        "tax-increase": options.tax_days,
        "tax-exemption": options.tax_days,
    }
    return days_after(game.now, days.get(what, options.build_days))


def begin_work(game: Med, nation: str, what: Task, paid: int = 0, province: str | None = None) -> Work:
    game.state.works_begun += 1
    work = Work(game.state.works_begun, nation, what, province, paid)
    game.state.works.append(work)
    game.set_timer(work.timer, finish_time(game, what))
    return work


def drop_work(game: Med, work: Work) -> None:
    game.state.works.remove(work)
    game.stop_timer(work.timer)


def describe(game: Med, what: Task, province: str | None = None) -> str:
    return a(called(what)) + (f" in {game.where(province)}" if province else "")


# Calls to arms


def _refused_calls(game: Med, nation: str, victim: str | None) -> list[Call]:
    """The calls that an action refuses. Answering one call leaves any others waiting."""
    calls = [call for call in game.state.calls if call.partner == nation]
    if any(call.aggressor == victim for call in calls):
        return []
    return [call for call in calls if can_attack(game, nation, call.aggressor)]


def refuse_call(game: Med, call: Call) -> None:
    broken = agreements.between(game, call.partner, call.caller, agreements.DEFENSIVE)
    agreements.breach(game, call.partner, broken, f"refusing to march on {game.who(call.aggressor)}")


def answer_calls(game: Med, nation: str, victim: str | None) -> None:
    for call in [call for call in game.state.calls if (call.partner, call.aggressor) == (nation, victim)]:
        agreements.drop_call(game, call)
        text = f"{game.who(nation)} kept faith with {game.who(call.caller)} against {game.who(victim)}."
        game.announce("call", text, factions=(nation, call.caller, call.aggressor))


# Repulses


def lift_repulse(game: Med, repulse: Repulse) -> None:
    game.state.repulses.remove(repulse)
    game.stop_timer(repulse.timer)


def repulse_over(game: Med, subject: str) -> None:
    over = next(repulse for repulse in game.state.repulses if repulse.timer == f"repulse/{subject}")
    lift_repulse(game, over)
