"""The end date, the days in which the last battles settle, and who has won."""

from datetime import UTC, date, datetime, timedelta

from campaigner.contract import DAY_END, Mechanism, days_after, say_time
from campaigner.rulesets.mediterranean import agreements, events, realm
from campaigner.rulesets.mediterranean.actions import drop_work
from campaigner.rulesets.mediterranean.conquest import battles_of, call_off, close
from campaigner.rulesets.mediterranean.lands import lands, score
from campaigner.rulesets.mediterranean.state import Attack, Med

SHORTEST_CAMPAIGN = timedelta(60)


def default_end(start: datetime) -> datetime:
    ends = (datetime.combine(date(start.year + n, 11, 15), DAY_END, UTC) for n in (0, 1))
    return next(end for end in ends if end - start >= SHORTEST_CAMPAIGN)


def time_up(game: Med, _: str) -> None:
    """Rings at the end date, and again when the settling days are over."""
    if game.state.settling or not game.options.settling_days:
        game.ruleset.end(game)
        return
    game.state.settling = True
    _drop_unfinished(game)
    for attack in [attack for attack in game.state.attacks if not _reported(game, attack)]:
        call_off(game, attack, "time had run out")
    if game.state.attacks:
        until = days_after(game.now, game.options.settling_days)
        game.set_timer("end", until)
        text = f"Time ran out. Reported battles and their sieges had until {say_time(until)} to settle."
        game.announce("settling", text, headline=True)


def _reported(game: Med, attack: Attack) -> bool:
    in_hand = all(battle.report for battle in battles_of(game, attack))
    return attack.stage == "siege" or (attack.stage == "battle" and in_hand)


def _drop_unfinished(game: Med) -> None:
    for work in list(game.state.works):
        drop_work(game, work)
    for proposal in list(game.state.proposals):
        agreements.withdraw(game, proposal)
    for call in list(game.state.calls):
        agreements.drop_call(game, call)
    for nation in realm.standing(game):
        events.choose_by_default(game, nation)


def finish(game: Med) -> None:
    """Scores the game as it stands: victory points, then ducats, and then a shared win."""
    _drop_unfinished(game)
    for attack in list(game.state.attacks):
        close(game, attack)
    standing = realm.standing(game)
    land = lands(game)
    marks = {n: (score(game, land, n), game.purse(n)) for n in standing if not game.protected(n)}
    if not marks:
        game.finish(())
        return
    points, ducats = best = max(marks.values())
    winners = [nation for nation, mark in marks.items() if mark == best]
    why = "the last nation standing" if len(standing) == 1 else f"with {points} victory points"
    if sum(mark[0] == points for mark in marks.values()) > 1:
        why += f" and {ducats} ducats{' each' if len(winners) > 1 else ''}"
    game.finish(winners, why)


class EarlyEnd(Mechanism):
    def review(self, game: Med) -> None:
        state = game.state
        standing = 0
        for nation in state.nations.values():
            standing += not nation.fallen
        if standing < 2 or (state.settling and not state.attacks):
            game.ruleset.end(game)
