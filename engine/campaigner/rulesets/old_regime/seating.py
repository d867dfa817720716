"""Who plays decides the opening [14.1702.2], so it is laid out again as seats fill, until set-up closes."""

from collections.abc import Mapping

from campaigner.contract import BANK, Mechanism, Ring
from campaigner.rulesets.old_regime import realm
from campaigner.rulesets.old_regime.politics import succession, uncontrolled
from campaigner.rulesets.old_regime.setup import open_campaign
from campaigner.rulesets.old_regime.state import Campaign

TIMER = "seating"


class Seating(Mechanism):
    def timers(self) -> Mapping[str, Ring]:
        return {TIMER: lambda game, _: _lay_out_again(game)}

    def review(self, game: Campaign) -> None:
        # It may need dice, which a change of settings must not wait for.
        deploying = game.options.setup_in_order and game.state.turn.phase not in (None, "setup")
        stale = not (game.state.begun or deploying) and game.state.cast != realm.seated(game)
        if stale and TIMER not in game.position.timers:
            game.set_timer(TIMER, game.now)


def open_setup(game: Campaign) -> None:
    succession.read_the_will(game)
    uncontrolled.open_the_north(game)


def _lay_out_again(game: Campaign) -> None:
    old = game.state
    position = game.position
    for unit, purses in position.balances.items():
        for purse in sorted(purses.keys() - {BANK}):
            game.pay(purse, BANK, purses[purse], "a new set-up", unit)
    state = open_campaign(game)
    state.turn = old.turn
    state.will = old.will
    position.held = [held for held in position.held if held.by in state.powers]
    text = f"The opening was laid out again, for {realm.names(game, state.cast)} to play."
    game.announce("seating", text, notify=tuple(state.cast))
    if state.turn.phase == "setup":
        told = len(game.events)
        open_setup(game)
        if old.succession:  # the chronicle has its story already
            game.events[told:] = [event for event in game.events[told:] if event.kind == "control"]
