"""Scores, leaving the game, and winning it."""

from collections.abc import Iterator

from campaigner.contract import ANY_PHASE, Caution, Order, Problem, counted
from campaigner.rulesets.italian_wars import forces
from campaigner.rulesets.italian_wars.realm import playing
from campaigner.rulesets.italian_wars.state import Italy
from campaigner.rulesets.kit.turns import Clear


def score(game: Italy, state: str) -> int:
    held = len(game.state.regions(state)) + game.bonus(state)
    if game.options.victory == "most-regions":
        return held
    return held - sum(province.owner == state for province in game.board.provinces)


def end(game: Italy) -> None:
    contenders = [state for state in playing(game) if not game.protected(state)]
    ranked = sorted(contenders, key=lambda state: (-score(game, state), -game.purse(state), state))
    if not ranked:
        game.finish(())
        return
    best = score(game, ranked[0])
    regions = counted(best, "region")
    why = f"with a gain of {regions}" if game.options.victory == "greatest-gain" else f"with {regions}"
    tied = [state for state in ranked[1:] if score(game, state) == best]
    richer = tied and game.purse(ranked[0]) > game.purse(tied[0])
    game.finish(ranked[:1], f"{why} and the fuller treasury" if richer else why)


def end_if_unopposed(game: Italy) -> None:
    left = playing(game)
    if len(left) <= 1:
        winners = [state for state in left if not game.protected(state)]
        game.finish(winners, "with no rival left" if left else "")


def eliminate_the_landless(game: Italy) -> None:
    state = game.state
    for seat in game.board.seats:
        if state.out.get(seat) != "eliminated" and not state.regions(seat):
            eliminate(game, seat, f"{game.who(seat)} had lost its last region, and was no more.")


def eliminate(game: Italy, seat: str, text: str) -> None:
    state = game.state
    state.out[seat] = "eliminated"
    forces.remove(game, *forces.roster(game, seat))
    state.fleets = {id: fleet for id, fleet in state.fleets.items() if fleet.owner != seat}
    state.schemes = [scheme for scheme in state.schemes if scheme.by != seat]
    state.relations.forget(seat)
    game.announce("eliminated", text, factions=(seat,), headline=True, notify=(seat,))
    forces.tidy(game)


class Concede(Order, tag="concede"):
    """Gives up the campaign for good, leaving your regions and troops where they are."""

    heading = "Concede the campaign"
    sentence = "{by} will concede the campaign."
    phases = ANY_PHASE
    rule = "Winning"
    needs_secrets = False

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        if by in game.state.out:
            yield Problem("order", "you have left the campaign already")
        else:
            yield Caution("order", "this is for good: you will give no more orders, and cannot win")

    def effect(self, game: Italy, by: str) -> None:
        state = game.state
        state.out[by] = "conceded"
        state.relations.bonds = [b for b in state.relations.bonds if b.kind == "war" or by not in b.parties]
        Clear().effect(game, by)
        game.announce("conceded", f"{game.who(by)} conceded.", factions=(by,), headline=True)
        end_if_unopposed(game)
