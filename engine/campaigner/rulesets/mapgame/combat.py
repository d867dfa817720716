"""A battle, from the deserters to the retreat."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Unpack

from campaigner.contract import BANK, Telling, capitalised, listed
from campaigner.rulesets.kit import battles, routes
from campaigner.rulesets.kit.forces import by_id
from campaigner.rulesets.mapgame import forces
from campaigner.rulesets.mapgame.catalogue import Ship, catalogue
from campaigner.rulesets.mapgame.conquest import end_siege, review_sieges
from campaigner.rulesets.mapgame.economy import tax_value
from campaigner.rulesets.mapgame.marching import ways
from campaigner.rulesets.mapgame.meeting import Meeting, contested, next_meeting
from campaigner.rulesets.mapgame.nations import chance, modifiers, played, turn, welcome, who
from campaigner.rulesets.mapgame.state import REBELS, Battle, Fight, Force, Realm, Report, Siege
from campaigner.rulesets.mapgame.strength import Posts, Side, add_up, take, terrain

STRENGTH_PER_LOSS = 4
Line = tuple[str, str]


def _name(side: Side) -> str:
    return listed(who(side.game, nation) for nation in side.nations)


def _tell(game: Realm, fight: Fight, kind: str, text: str, **more: Unpack[Telling]) -> None:
    parties = tuple(nation for nation in (*fight.attackers, *fight.defenders) if nation != REBELS)
    provinces = (fight.at,) if fight.at in game.board.province else ()
    game.announce(kind, text, **Telling(factions=parties, provinces=provinces, battle=fight.id) | more)


def _sides(game: Realm, fight: Fight) -> Meeting:
    """Afresh, since a reported battle outlasts the step in which it began."""
    present = [f for f in forces.forces_at(game, fight.at) if fight.action != "field" or not f.besieged]

    def side(attacking: bool, nations: list[str]) -> Side:
        armies = [force for force in present if force.owner in nations]
        return Side(game, fight.at, fight.action, attacking, nations, armies)

    return side(True, fight.attackers), side(False, fight.defenders)


# Losses


def _cheapest(side: Side, most: int) -> Posts:
    """At sea, warships sink before transports."""
    posts = list(side.posts("regiment", "ship"))
    posts.sort(
        key=lambda p: (isinstance(p[1].piece, Ship) and p[1].piece.carries > 0, p[1].cheapness, p[0].id)
    )
    return take(posts, most)


def _in_words(game: Realm, posts: Posts) -> str:
    units = Counter[str]()
    for (_, unit), count in posts.items():
        units[unit] += count
    return catalogue(game).list_units(units)


def _change(side: Side, posts: Posts, sign: int) -> str:
    """Adds these units to their forces, or with -1 takes them out. Returns them in words."""
    for force in side.forces:
        for (id, unit), count in posts.items():
            if id == force.id:
                forces.enlist(force, unit, sign * count)
    return _in_words(side.game, posts)


def _kill(fight: Fight, side: Side, posts: Posts) -> str:
    fight.fallen += posts.elements()
    return _change(side, posts, -1)


def _resurrect(fight: Fight, side: Side) -> Iterator[Line]:
    units = catalogue(side.game).units
    own = {force.id for force in side.forces}
    dead = [(id, unit) for id, unit in fight.fallen if id in own and units[unit].kind == "regiment"]
    dead.sort(key=lambda post: units[post[1]].cheapness, reverse=True)
    risen = Posts(dead[: side.figure("resurrection")])
    if risen:
        yield f"Raised from the dead for {_name(side)}", _change(side, risen, +1)


def _bury(fight: Fight, side: Side) -> Iterator[Line]:
    """Engines and a general fall with their army's last regiment, and passengers with their ships."""
    game = side.game
    bled = {id for id, _ in fight.fallen}
    wiped_out = not side.numbers
    for force in list(side.forces):
        name = capitalised(forces.title(game, force))
        drowned = forces.tidy(game, force)
        if drowned:
            yield f"Drowned with {forces.title(game, force)}", catalogue(game).list_units(drowned)
        if not forces.size(game, force) and (wiped_out or force.id in bled):
            rest = f", with {catalogue(game).list_units(force.units)}" if force.units else ""
            yield name, f"destroyed{rest}"
            forces.dissolve(game, [force])
        if not by_id(game.state.forces, force.id):
            side.forces.remove(force)


def _refuge(game: Realm, force: Force, spared: bool) -> str | None:
    """A place beside it. An army that its general keeps alive goes as far as it must."""

    def safe(place: str) -> bool:
        return welcome(game, force.owner, place) and not forces.enemies_at(game, place, force.owner)

    if force.owner == REBELS:
        return None
    beside = sorted(ways(game, force)(force.at), key=lambda place: (place != force.came_from, place))
    refuge = next(filter(safe, beside), None)
    if refuge or not spared:
        return refuge
    havens = [province for province in game.board.province if province != force.at and safe(province)]
    way = routes.shortest(force.at, havens, routes.by_land_and_sea(game.board))
    return way[-1] if way else None


def _retreat(side: Side, spared: bool) -> Iterator[Line]:
    game = side.game
    for force in side.forces:
        name = capitalised(forces.title(game, force))
        if force.besieged and side.action == "sally":
            yield name, "fell back behind the walls"
        elif refuge := _refuge(game, force, spared):
            hidden = force.branch == "army" and forces.concealed(game, force.owner)
            yield name, "retreated" if hidden else f"retreated to {game.where(refuge)}"
            forces.relocate(game, force, refuge)
            force.came_from = None
            force.besieged = False
        else:
            yield name, "had no way out, and was destroyed"
            forces.dissolve(game, [force])


# The battle


def _first_blows(fight: Fight, meeting: Meeting) -> Iterator[Line]:
    game = meeting[0].game
    facing = (meeting, meeting[::-1])
    for side, enemy in facing:
        percent = side.figure("desertion")
        if enemy.numbers and percent:
            deserts, roll = chance(game, percent, f"desertion from {_name(enemy)} in {game.where(fight.at)}")
            gone = _change(enemy, _cheapest(enemy, int(deserts)), -1)
            yield f"Deserted from {_name(enemy)}", f"{gone} ({roll})"
    for side, enemy in facing:
        struck = _cheapest(enemy, side.figure("spell"))
        if struck and enemy.immortal:
            yield f"The magic of {_name(side)}", "could not harm the immortal"
        elif struck:
            yield f"Struck down by the magic of {_name(side)}", _kill(fight, enemy, struck)


def _draw_up(fight: Fight, meeting: Meeting) -> Iterator[Line]:
    """Everything up to the sum of each side's strength."""
    game = meeting[0].game
    facing = (meeting, meeting[::-1])
    if fight.action != "sea":
        yield from _first_blows(fight, meeting)
    exposed = [side.unscreened(enemy) for side, enemy in facing]
    sums = [add_up(side, enemy, exposed[n]) for n, (side, enemy) in enumerate(facing)]
    for side, posts in zip(meeting, exposed, strict=True):
        if posts and game.options.backline == "destroy" and not side.immortal:
            yield f"Destroyed in the unscreened backline of {_name(side)}", _kill(fight, side, posts)
        elif posts:
            yield f"Benched from the unscreened backline of {_name(side)}", _in_words(game, posts)
    for side, strength in zip(meeting, sums, strict=True):
        label, deed = ("The attack", "attacked") if side.attacking else ("The defence", "defended")
        yield label, capitalised(f"{_name(side)} {deed} with a strength of {strength.total}.")
        yield from strength.lines()
        if side.at_home:
            game.state.provinces[fight.at].blessing = None
    fight.strengths = (sums[0].total, sums[1].total)
    fight.numbers = (sums[0].numbers, sums[1].numbers)
    fight.threshold = meeting[1].threshold


def _roster(side: Side) -> Iterator[Line]:
    for force in side.forces:
        yield capitalised(forces.title(side.game, force)), catalogue(side.game).list_units(force.units)


def _open(game: Realm, meeting: Meeting) -> None:
    attack, defence = meeting
    at = attack.at
    where = game.where(at)
    fight = Fight(battles.battle_id(game, at), at, attack.action, list(attack.nations), list(defence.nations))
    deed = {
        "field": f"attacked {_name(defence)} in {where}",
        "assault": f"went against the walls of {where}",
        "sally": f"fell upon the besiegers of {where}",
        "sea": f"engaged the ships of {_name(defence)} in {where}",
    }[fight.action]
    ground = catalogue(game).terrain[terrain(game, at)].name
    card = (("Ground", ground), *_roster(attack), *_roster(defence), *_draw_up(fight, meeting))
    players = tuple(nation for nation in (*attack.nations, *defence.nations) if nation in played(game))
    text = f"{_name(attack)} {deed}, with {fight.strengths[0]} against {fight.strengths[1]}."
    _tell(game, fight, "battle", text, details=card, notify=players)
    for force in (force for side in meeting for force in side.forces if force.intent.plan):
        _tell(game, fight, "plan", f"{forces.title(game, force)} had a plan.", prose=force.intent.plan)
    commanders = attack.nations[0], defence.nations[0]
    if game.options.battles == "reported" and at in game.board.province and set(commanders) <= set(players):
        game.state.fights.append(fight)
        game.state.battles.append(Battle(fight.id, at, *commanders))
        battles.summon(game, game.state.battles[-1])
    else:
        _conclude(fight, meeting, fight.strengths[0] - fight.strengths[1])


def _casualties(fight: Fight, winner: Side, loser: Side, margin: int) -> Iterator[Line]:
    def lose(side: Side, due: int, most: int) -> str:
        # What spares regiments does nothing for ships.
        due = due if fight.action == "sea" else side.figure("losses", due)
        return _kill(fight, side, _cheapest(side, min(due, most)))

    game = winner.game
    due = margin // STRENGTH_PER_LOSS
    why = f" ({margin} ÷ {STRENGTH_PER_LOSS} gives {due})"
    yield f"Lost by {_name(loser)}", lose(loser, due, loser.numbers) + why
    enemies = fight.numbers[1 if winner.attacking else 0]
    most = math.ceil(enemies / game.options.winner_losses) if winner.numbers > 1 else 0
    rolled = game.lot(range(most + 1), f"the losses of {_name(winner)} in {game.where(fight.at)}")
    why = f" ({rolled + 1} on a d{most + 1}, less 1)" if most else ""
    yield f"Lost by {_name(winner)}", lose(winner, rolled, winner.numbers - 1) + why


def _spoils(fight: Fight, winner: Side) -> Iterator[Line]:
    game = winner.game
    for nation in (nation for nation in winner.nations if nation in played(game)):
        known = game.state.nations[nation]
        known.regal_points += 1
        known.won = [*known.won, turn(game)]
        yield f"Won by {game.who(nation)}", "1 Regal Point"
        tags = {
            tag for force, unit, _ in winner.posts("regiment") if force.owner == nation for tag in unit.tags
        }
        tax = tax_value(game, fight.at) if fight.at in game.board.province else 0
        loot = math.floor(modifiers(game, nation).value("loot", 0, tags, {"tax": tax}))
        if loot:
            game.pay(BANK, nation, loot, f"loot from {game.where(fight.at)}")
            yield f"Looted for {game.who(nation)}", f"{loot} gold"


def _lay_siege(fight: Fight, attack: Side, defence: Side) -> None:
    holding = attack.game.state.provinces[fight.at]
    holding.siege = holding.siege or Siege(attack.nations[0], turn(attack.game))
    for force in defence.forces:
        force.besieged = True


def _stand_down(sides: Iterable[Side]) -> None:
    for side in sides:
        for force in side.forces:
            force.intent.assault = False
        leader = side.leader
        if leader and leader.intent.invoke:
            leader.intent.invoke = False
            leader.ready = turn(side.game) + forces.rest(side.game, leader) + 1


def _conclude(fight: Fight, meeting: Meeting, margin: int) -> None:
    attack, defence = meeting
    game = attack.game
    where = game.where(fight.at)
    winner, loser = meeting if margin > 0 else meeting[::-1]
    against = f", against a threshold of {fight.threshold}" if margin > 0 and fight.threshold else ""
    lines = [("Margin", f"{abs(margin)}{against}")]
    if margin and loser.immortal:
        lines.append((f"The general of {_name(loser)}", "turned defeat into a tie"))
        margin = 0
    if margin == 0:
        text = f"{_name(attack)} could not shift {_name(defence)} from {where}."
        retreating = [attack]
    elif 0 < margin <= fight.threshold:
        deed = "could not carry the walls of" if game.state.provinces[fight.at].siege else "laid siege to"
        text = f"{_name(attack)} {deed} {where}."
        retreating = []
        _lay_siege(fight, attack, defence)
    else:
        text = f"{_name(winner)} defeated {_name(loser)} in {where}."
        retreating = [loser]
        if fight.action == "assault" and winner is attack:
            text = f"{_name(attack)} stormed {where}."
            game.state.provinces[fight.at].fallen = True
            end_siege(game, fight.at)
        lines += [*_spoils(fight, winner), *_casualties(fight, winner, loser, abs(margin))]
    leaving = [(side, side.spared) for side in retreating]  # while the generals are still invoked
    _stand_down(meeting)
    lines += [line for side in meeting for line in (*_resurrect(fight, side), *_bury(fight, side))]
    lines += [line for side, spared in leaving for line in _retreat(side, spared)]
    is_headline = REBELS not in (*fight.attackers, *fight.defenders)
    _tell(game, fight, "result", text, details=tuple(lines), headline=is_headline)
    review_sieges(game)


def _overrun(game: Realm, at: str) -> None:
    """Engines and generals with no regiments beside them do not survive an enemy."""
    present = forces.forces_at(game, at)
    fighting = {force.owner for force in present if forces.size(game, force)}
    allied = game.state.relations.allied
    for force in present:
        escorted = any(nation == force.owner or allied(nation, force.owner) for nation in fighting)
        if not (force.besieged or escorted) and forces.enemies_at(game, at, force.owner):
            text = f"{forces.title(game, force)} had no regiments, and was overrun in {game.where(at)}."
            game.announce("overrun", text, factions=(force.owner,), provinces=(at,), notify=(force.owner,))
            forces.dissolve(game, [force])


def _fight_out(game: Realm, at: str) -> None:
    while all(fight.at != at for fight in game.state.fights):
        _overrun(game, at)
        meeting = next_meeting(game, at)
        if meeting is None:
            return
        _open(game, meeting)


def fight_battles(game: Realm, at_sea: bool) -> None:
    for at in contested(game):
        if (at in game.board.sea) == at_sea:
            _fight_out(game, at)


# Battles fought on the table


def _fight_of(game: Realm, battle: Battle) -> Fight:
    return next(fight for fight in game.state.fights if fight.id == battle.id)


def computed(game: Realm, battle: Battle) -> Report:
    attack, defence = _fight_of(game, battle).strengths
    return Report(province=battle.province, margin=max(min(attack - defence, 1000), -1000))


def settle(game: Realm, battle: Battle, report: Report) -> None:
    """A named victory has the computed margin if that agrees with it, and otherwise the least that wins."""
    fight = _fight_of(game, battle)
    margin = report.margin or 0
    if report.result == "victory":
        lead = fight.strengths[0] - fight.strengths[1]
        attacker_won = report.winning_side(game, battle) == "attacker"
        margin = max(lead, fight.threshold + 1) if attacker_won else min(lead, -1)
    game.state.fights.remove(fight)
    _conclude(fight, _sides(game, fight), margin)
    _fight_out(game, fight.at)
