"""The three research trees, Regal Points, focus slots and perks."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from campaigner.contract import Ask, Choice, Cost, Doubt, Problem, ProperName, also, counted, listed, suggest
from campaigner.rulesets.mapgame.catalogue import TREES, Perk, Tree, catalogue
from campaigner.rulesets.mapgame.nations import once_a_turn, price
from campaigner.rulesets.mapgame.reference import described
from campaigner.rulesets.mapgame.state import Nation, Realm
from campaigner.rulesets.mapgame.turn_order import TurnOrder

TOP_LEVEL = 15
MILESTONE = 5
"""Levels that open an idea group, and that make research advanced."""
GOLD_PER_LEVEL = 5
REGAL_POINT_PRICE = 100
GroupName = Annotated[ProperName, also("idea-group", "idea")]


def focus_slots(nation: Nation) -> int:
    return 1 + min(nation.research.get(tree, 0) for tree in TREES) // MILESTONE


def next_perk(game: Realm, nation: str, group: str) -> Perk | None:
    held = game.state.nations[nation].ideas.get(group, 0)
    return next(iter(catalogue(game).perks.get(group, [])[held:]), None)


def _unknown(game: Realm, group: str) -> Iterator[Problem]:
    if group not in catalogue(game).groups:
        yield Problem("group", f"{group} is not an idea group; {suggest(group, catalogue(game).groups)}")


def _trees(game: Realm, by: str) -> Iterator[Choice]:
    for tree in TREES:
        label = f"{tree.title()} {Research(tree).level(game, by)}"
        yield Choice(tree, label, hint=described(catalogue(game).research[tree]))


class Research(TurnOrder, tag="research"):
    """Buys the next level of a research tree, where every five levels open an idea group."""

    tree: Annotated[Tree, Ask("Tree", _trees)]

    heading = "Research"
    sentence = "{by} will research {tree}."
    step = "spending"
    rule = "Research and perks"

    def level(self, game: Realm, by: str) -> int:
        return game.state.nations[by].research.get(self.tree, 0) + 1

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from once_a_turn(game, by, self.tree, "tree", f"you have researched {self.tree} this turn")
        if self.level(game, by) > TOP_LEVEL:
            yield Problem("tree", f"{self.tree} is at its top level, {TOP_LEVEL}; research another tree")

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        level = self.level(game, by)
        priced = level - (game.options.research_price == "level-held")
        holds = {"magic": self.tree == game.options.magic_tree, "advanced": level >= MILESTONE}
        tags = [tag for tag in holds if holds[tag]]
        gold = price(game, by, GOLD_PER_LEVEL * (1 + priced), "research", self.tree, *tags)
        yield Cost(gold, _level_in(self.tree, level))

    def effect(self, game: Realm, by: str) -> None:
        nation = game.state.nations[by]
        nation.research[self.tree] = self.level(game, by)
        nation.deeds.append(self.tree)


def _level_in(tree: Tree, level: int) -> str:
    return f"level {level} in {tree.title()}"


def tell_discoveries(game: Realm) -> None:
    """One sentence a nation, since most research several trees every turn."""
    for id, nation in game.state.nations.items():
        levels = [_level_in(tree, nation.research[tree]) for tree in TREES if tree in nation.deeds]
        if levels:
            game.announce("research", f"{game.who(id)} reached {listed(levels)}.", factions=(id,))


def _new_groups(game: Realm, by: str) -> Iterator[Choice]:
    known = catalogue(game)
    for id, group in known.groups.items():
        if id not in game.state.nations[by].ideas:
            yield Choice(id, group.name, hint=", ".join(perk.name for perk in known.perks[id]))


class SelectGroup(TurnOrder, tag="select-group"):
    """Takes up an idea group for good, so that you can buy its perks."""

    group: Annotated[GroupName, Ask("Group", _new_groups, none="You have them all.")]

    heading = "Take up an idea group"
    sentence = "{by} will take up the idea group {group}."
    step = "spending"
    rule = "Research and perks"

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from _unknown(game, self.group)
        groups = catalogue(game).groups
        nation = game.state.nations[by]
        if self.group not in groups:
            return
        name = groups[self.group].name
        tree = groups[self.group].tree
        needed = MILESTONE * (1 + sum(groups[id].tree == tree for id in nation.ideas if id in groups))
        if self.group in nation.ideas:
            yield Problem("group", f"you have {name} already; send `buy-perk`")
        elif not catalogue(game).perks[self.group]:
            yield Problem("group", f"{name} has no perks in this campaign; choose another group")
        elif (level := nation.research.get(tree, 0)) < needed:
            text = f"{name} needs {tree.title()} {needed}, and you have {level}; research it first"
            yield Doubt("group", text)
        elif len(nation.ideas) >= focus_slots(nation):
            wanted = MILESTONE * len(nation.ideas)
            text = f"your focus slots are full; level {wanted} in all three trees opens another"
            yield Doubt("group", text)

    def effect(self, game: Realm, by: str) -> None:
        game.state.nations[by].ideas[self.group] = 0
        name = catalogue(game).groups[self.group].name
        game.announce("ideas", f"{game.who(by)} took up the ideas of {name}.", factions=(by,))


def _next_perks(game: Realm, by: str) -> Iterator[Choice]:
    for group in game.state.nations[by].ideas:
        perk = next_perk(game, by, group)
        if perk:
            points = counted(BuyPerk(group).points(game, by), "Regal Point")
            yield Choice(group, f"{perk.name} ({points})", hint=described(perk))


class BuyPerk(TurnOrder, tag="buy-perk"):
    """Spends Regal Points on the next perk of one of your idea groups."""

    group: Annotated[
        GroupName, Ask("Perk", _next_perks, none="You have no idea group with a perk left to buy.")
    ]

    heading = "Buy a perk"
    sentence = "{by} will buy the next perk of {group}."
    step = "spending"
    rule = "Research and perks"

    def points(self, game: Realm, by: str) -> int:
        return (game.state.nations[by].ideas.get(self.group, 0) + 1) * game.options.perk_cost

    def check(self, game: Realm, by: str) -> Iterator[Problem]:
        yield from _unknown(game, self.group)
        yield from once_a_turn(game, by, "perk", "order", "you have bought a perk this turn")
        nation = game.state.nations[by]
        group = catalogue(game).groups.get(self.group)
        if group is None:
            return
        perk = next_perk(game, by, self.group)
        if perk is None:
            yield Problem("group", f"{group.name} has no perk left to buy; choose another group")
        elif self.group not in nation.ideas:
            yield Doubt("group", f"{group.name} is not in a focus slot; send `select-group` first")
        elif nation.regal_points < (points := self.points(game, by)):
            costs = f"{perk.name} costs {counted(points, 'Regal Point')}"
            yield Doubt("group", f"{costs}, and you have {nation.regal_points}; wait, or send `buy-rp`")

    def effect(self, game: Realm, by: str) -> None:
        nation = game.state.nations[by]
        perk = next_perk(game, by, self.group)
        assert perk is not None
        nation.regal_points -= self.points(game, by)
        nation.ideas[self.group] += 1
        nation.deeds.append("perk")
        game.announce("perk", f"{game.who(by)} gained the perk {perk.name}.", factions=(by,))


class BuyPoints(TurnOrder, tag="buy-rp"):
    """Turns gold into Regal Points, which buy perks."""

    count: Annotated[int, Meta(ge=1, le=1000), also("points", "amount"), Ask("How many", required=True)] = 1

    heading = "Buy Regal Points"
    sentence = "{by} will buy Regal Points: {count}."
    step = "spending"
    rule = "Research and perks"

    def cost(self, game: Realm, by: str) -> Iterator[Cost]:
        gold = price(game, by, REGAL_POINT_PRICE * self.count, "regal-point")
        yield Cost(gold, counted(self.count, "Regal Point"))

    def effect(self, game: Realm, by: str) -> None:
        game.state.nations[by].regal_points += self.count
        text = f"{game.who(by)} bought {counted(self.count, 'Regal Point')}."
        game.announce("regal-points", text, factions=(by,))
