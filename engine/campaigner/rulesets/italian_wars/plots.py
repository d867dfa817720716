"""Spies, poison, marriages and excommunication."""

from collections.abc import Iterator
from typing import Annotated

from campaigner.contract import (
    Ask,
    Choice,
    Cost,
    Doubt,
    Held,
    Problem,
    ProperName,
    about,
    also,
    capitalised,
    perform,
    suggest,
    synonyms,
)
from campaigner.rulesets.italian_wars import forces, naming, realm
from campaigner.rulesets.italian_wars.state import PAPACY, Engineer, Italy, PlotKind, Scheme
from campaigner.rulesets.italian_wars.troops import WholeGold
from campaigner.rulesets.kit.dry_run import DryRunOrder
from campaigner.rulesets.kit.names import faction_named, province_named
from campaigner.rulesets.kit.turns import held_orders, outcome_of, upheld

EXCOMMUNICATION_SEASONS = 4
KILLINGS = {"assassination": "cut down by an assassin", "poison": "poisoned"}
AIMS: dict[PlotKind, str] = {
    "spy": "spy on",
    "assassination": "assassinate",
    "poison": "poison",
    "marriage": "marry into the ruling house of",
    "excommunication": "excommunicate",
}
GAINS: dict[PlotKind, str] = {
    "spy": "Shows you a state's troops, gold and plots.",
    "assassination": "Removes an engineer, or a commander until winter.",
    "poison": "Removes an engineer, or a commander until winter.",
    "marriage": "Wins you an independent region next to yours.",
    "excommunication": "Stirs a state's regions to rebel, for a year.",
}
VERBS = synonyms(
    {"assassinate": "assassination", "marry": "marriage", "excommunicate": "excommunication", "spying": "spy"}
)


def needs(game: Italy, kind: PlotKind) -> int:
    return game.options.marriage_needs if kind == "marriage" else game.options.plot_needs


def targets(game: Italy, by: str, kind: PlotKind) -> list[str]:
    state = game.state
    if kind == "marriage":
        return sorted(region for region in realm.beside(game, by) if state.owners[region] is None)
    rivals = [other for other in realm.rivals(game, by) if not game.protected(other)]
    if kind not in KILLINGS:
        return rivals if kind == "spy" or by == PAPACY else []
    living = [name for other in rivals for name in forces.fit_commanders(game, other)]
    known = [
        id for id, e in state.engineers.items() if e.owner in rivals and (e.personality or by in e.known_to)
    ]
    return living + sorted(known)


def target_name(game: Italy, kind: PlotKind, target: str) -> str:
    if kind in KILLINGS:
        return naming.person(target)
    return game.where(target) if kind == "marriage" else game.who(target)


def aim(game: Italy, scheme: Scheme) -> str:
    return f"to {AIMS[scheme.kind]} {target_name(game, scheme.kind, scheme.target)}"


def _kinds(game: Italy, by: str) -> Iterator[Choice]:
    for kind in AIMS:
        hint = f"{GAINS[kind]} A d6 and all the gold invested must reach {needs(game, kind)}."
        yield Choice(kind, kind.title(), hint=hint)


def _victims(game: Italy, by: str, kind: PlotKind) -> list[Choice]:
    return [Choice(id, capitalised(target_name(game, kind, id))) for id in targets(game, by, kind)]


class Plot(DryRunOrder, tag="plot"):
    """Puts gold into spying, murder, a marriage or an excommunication, which is then rolled for in secret."""

    kind: Annotated[PlotKind, also("type", "plot"), VERBS, Ask("Plot", _kinds)]
    target: Annotated[
        ProperName,
        about("A state, a commander or engineer, or for a marriage an independent region"),
        Ask("Target", _victims, none="You have no target for it.", independent=True),
    ]
    gold: WholeGold

    heading = "Plot"
    sentence = "{by} will put {gold} gold into a plot: {kind}, aimed at {target}."
    phases = ("orders",)
    held = True
    rule = "Plots"

    def victim(self, game: Italy) -> str:
        return (province_named if self.kind == "marriage" else faction_named)(game.board, self.target)

    def scheme(self, game: Italy, by: str) -> Scheme:
        """The plot as it stands, before this gold."""
        key = (by, self.kind, self.victim(game))
        return next((s for s in game.state.schemes if (s.by, s.kind, s.target) == key), Scheme(*key))

    def check(self, game: Italy, by: str) -> Iterator[Problem]:
        allowed = targets(game, by, self.kind)
        if self.kind == "excommunication" and by != PAPACY:
            yield Problem("kind", "only the Pope excommunicates; try a spy or poison")
        elif self.victim(game) not in allowed:
            text = f"you cannot {AIMS[self.kind]} {self.target}; {suggest(self.target, allowed)}"
            hidden = self.kind in KILLINGS and "-engineer-" in self.target and not realm.sees(game, by)
            yield Doubt("target", text, hidden="what you know of him") if hidden else Problem("target", text)

    def cost(self, game: Italy, by: str) -> Iterator[Cost]:
        yield Cost(self.gold, f"a plot {aim(game, self.scheme(game, by))}", field="gold")

    def outlook(self, game: Italy, by: str) -> Iterator[str]:
        needed = needs(game, self.kind)
        if not realm.sees(game, by):
            yield f"It succeeds if a secret d6 and all the gold put into it come to {needed}."
            return
        scheme = self.scheme(game, by)
        earlier = [
            order.gold for held, order in held_orders(game, Plot) if order.scheme(game, held.by) == scheme
        ]
        invested = scheme.gold + sum(earlier) + self.gold
        faces = sum(die + invested >= needed for die in range(1, 7))
        exposure = ", and a 1 exposes it" if faces < 6 else ""
        yield f"With {invested} gold in it, its chance this season is {faces} in 6{exposure}."

    def effect(self, game: Italy, by: str) -> None:
        scheme = self.scheme(game, by)
        if scheme not in game.state.schemes:
            game.state.schemes.append(scheme)
        scheme.gold += self.gold


def resolve_plots(game: Italy) -> None:
    funded: dict[tuple[str, PlotKind, str], Scheme] = {}
    orders: dict[tuple[str, str, str], list[Held]] = {}
    for held, order in upheld(game, Plot):
        perform(game, order, held.by)
        scheme = order.scheme(game, held.by)
        key = (held.by, scheme.kind, scheme.target)
        funded[key] = scheme
        orders.setdefault(key, []).append(held)
    for key, scheme in sorted(funded.items()):
        # A murder names no murderer, so only this puts it in the plotter's report.
        with outcome_of(game, *orders[key]):
            if scheme.target in targets(game, scheme.by, scheme.kind):
                _roll(game, scheme)
            else:
                text = f"Another hand forestalled the plot {aim(game, scheme)}."
                game.confide([scheme.by], "plot", text, factions=(scheme.by,))
    forces.tidy(game)


def _roll(game: Italy, scheme: Scheme) -> None:
    plot = f"the plot of {game.who(scheme.by)} {aim(game, scheme)}"
    die = game.roll(6, plot, secret=True)
    needed = needs(game, scheme.kind)
    worked = die + scheme.gold >= needed
    text = f"{plot} {'succeeded' if worked else 'came to nothing, for now'}."
    roll = f"{die} + {scheme.gold} gold, needing {needed}"
    game.confide([scheme.by], "plot", text, factions=(scheme.by,), details=(("Roll", roll),))
    if worked:
        game.state.schemes.remove(scheme)
        deeds = {"spy": _spy, "marriage": _marry, "excommunication": _excommunicate}
        deeds.get(scheme.kind, _kill)(game, scheme)
    elif die == 1:
        game.announce("exposed", f"{plot} was exposed.", factions=(scheme.by,), headline=True)


def reveal(engineer: Engineer, *to: str) -> None:
    engineer.known_to = sorted({*engineer.known_to, *to})


def _spy(game: Italy, scheme: Scheme) -> None:
    lines = [("Treasury", f"{game.purse(scheme.target)} gold")]
    for id, member in forces.roster(game, scheme.target).items():
        lines.append((naming.heading(id), forces.describe_posted(game, member)))
        if isinstance(member, Engineer):
            reveal(member, scheme.by)
    lines += [("Plot", f"{aim(game, s)}, {s.gold} gold") for s in game.state.schemes if s.by == scheme.target]
    text = f"A spy brought {game.who(scheme.by)} the secrets of {game.who(scheme.target)}."
    game.confide([scheme.by], "spy", text, factions=(scheme.by,), notify=(scheme.by,), details=tuple(lines))


def _kill(game: Italy, scheme: Scheme) -> None:
    state = game.state
    victim = scheme.target
    deed = f"{naming.mention(game.board, victim)} was {KILLINGS[scheme.kind]}"
    engineer = state.engineers.pop(victim, None)
    if engineer:
        owner = engineer.owner
        if not engineer.personality:
            game.confide([owner, scheme.by], "murder", f"{deed}.", factions=(owner,), notify=(owner,))
            return
    else:
        owner = next(seat for seat in game.board.seats if victim in forces.commanders(game, seat))
        state.fallen = sorted([*state.fallen, victim])
        deed += f", and {game.who(owner)} was a commander short until winter"
    game.announce("murder", f"{deed}.", factions=(owner,), headline=True, notify=(owner,))


def _marry(game: Italy, scheme: Scheme) -> None:
    forces.transfer(game, scheme.target, scheme.by)
    game.state.homes[scheme.target] = scheme.by
    text = f"A marriage joined {game.where(scheme.target)} to {game.who(scheme.by)}."
    game.announce("marriage", text, factions=(scheme.by,), provinces=(scheme.target,), headline=True)


def _excommunicate(game: Italy, scheme: Scheme) -> None:
    game.state.excommunicated[scheme.target] = EXCOMMUNICATION_SEASONS
    text = f"The Pope excommunicated the rulers of {game.who(scheme.target)}."
    parties = (scheme.by, scheme.target)
    game.announce("excommunication", text, factions=parties, headline=True, notify=(scheme.target,))
