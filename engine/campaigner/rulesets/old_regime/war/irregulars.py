"""Guerillas, cossacks and the men of Tyrol [10.1]."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from campaigner.contract import Ask, Choice, Doubt, Marker, Problem, ProvinceId, also, places
from campaigner.rulesets.old_regime import forces, realm
from campaigner.rulesets.old_regime.politics import succession
from campaigner.rulesets.old_regime.politics.allegiance import hand_over
from campaigner.rulesets.old_regime.state import Campaign, Force
from campaigner.rulesets.old_regime.tables import BASE, POWERS, PROVINCES
from campaigner.rulesets.old_regime.timing import OperationsOrder
from campaigner.rulesets.old_regime.war import odds
from campaigner.rulesets.old_regime.war.reinforcement import TYROL, raise_levy


def guerilla_numbers(game: Campaign) -> dict[str, int]:
    spanish = dict.fromkeys(game.table(POWERS)["spain"].provinces, game.table(BASE).spanish_guerillas)
    return spanish | game.table(PROVINCES).guerillas


def _expand(game: Campaign, names: Sequence[str]) -> list[str]:
    war = game.state.succession
    camps = {"allies": war.allies if war else [], "enemies": war.enemies if war else []}
    return [power for name in names for power in camps.get(name, [name])]


def _rebels(game: Campaign, district: str) -> str | None:
    """Who supports a rising against the district's owner [10.1.1.6.1.1]."""
    revolt = game.table(PROVINCES).revolts.get(district)
    owner = game.state.owners.get(district)
    spanish = realm.home(game, district) == "spain"
    if not (revolt and owner) or district in game.state.free or owner not in _expand(game, revolt.occupiers):
        return None
    if spanish and not succession.in_progress(game):
        return None
    enemies = realm.enemies(game, owner)
    return next((power for power in _expand(game, revolt.supporters) or enemies if power in enemies), None)


def _patriots(game: Campaign, district: str) -> str | None:
    """Poland, Spain or a free state's patron, while an enemy is there [10.1.1.5], [10.1.1.6.1.2]."""
    owner = game.state.owners.get(district)
    patriotic = owner in ("poland", "spain") and realm.is_province(game, district)
    if not owner or not (patriotic or district in game.state.free):
        return None
    invaders = forces.forces_at(game, district, "corps", "garrison")
    is_foe = realm.foes(game, owner, realm.nation_of(district))
    return owner if district in game.state.occupied or any(map(is_foe, invaders)) else None


def band(game: Campaign, power: str, district: str) -> Force:
    return forces.enter(game, f"{power}-guerillas-{district}", power, district, "guerillas")


def guerilla_step(game: Campaign) -> None:
    base = game.table(BASE)
    _regroup(game)
    for district, number in sorted(guerilla_numbers(game).items()):
        rebels = _rebels(game, district)
        if rebels and _revolt(game, district, rebels):
            continue
        supporter = rebels or _patriots(game, district)
        present = forces.strength(forces.forces_at(game, district, "guerillas")) if supporter else 0
        if not supporter or present >= base.guerilla_most:
            continue
        die = game.roll(6, f"guerillas in {game.where(district)}")
        risen = min(number - die, base.guerilla_most - present)
        if risen > 0:
            forces.add(band(game, supporter, district), "guerilla", risen)
            if not present:
                text = f"Guerillas rose in {game.where(district)} for {game.who(supporter)}."
                game.announce("guerillas", text, factions=(supporter,), provinces=(district,))


def _regroup(game: Campaign) -> None:
    """Bands that have moved take the name of their new district; those with no war go home."""
    bands = [force for force in game.state.forces if force.kind == "guerillas"]
    for old in bands:
        forces.remove(game, old)
    for old in bands:
        owner = game.state.owners.get(old.at, "")
        at_home = owner == old.power and (realm.enemies(game, owner) or old.at in game.state.attacked)
        if at_home or game.state.relations.at_war(old.power, owner):
            forces.add(band(game, old.power, old.at), "guerilla", old.size)


def _revolt(game: Campaign, district: str, supporter: str) -> bool:
    """The owner must have no force there, and no third power may garrison the capital [10.1.1.6.1.1.2]."""
    owner = game.state.owners[district]
    present = forces.forces_at(game, district, "corps", "garrison", "cossacks", "guerillas")
    held = any(f.power == owner or (f.kind == "garrison" and f.power != supporter) for f in present)
    if held or all(force.kind != "guerillas" for force in present):
        return False
    helped = any(force.power == supporter and force.kind == "corps" for force in present)
    details = (realm.shift(game, owner, -1), *([realm.shift(game, supporter, 1)] if helped else []))
    hand_over(game, district, supporter if helped else None)
    for force in present:
        if force.kind == "guerillas":
            forces.remove(game, force)
    text = f"{game.where(district)} threw off the rule of {game.who(owner)}."
    game.announce(
        "revolt",
        text,
        factions=(owner, supporter),
        provinces=(district,),
        headline=True,
        notify=realm.to_tell(game, owner),
        details=details,
    )
    return True


def _irregular_foes(game: Campaign, by: str, district: str) -> list[Force]:
    return list(filter(realm.foes(game, by), forces.forces_at(game, district, "guerillas", "cossacks")))


def _restless_camps(game: Campaign, by: str) -> Iterable[Choice]:
    camps = {corps.at for corps in forces.forces_of(game, by, "corps")}
    return places(game.board, [district for district in camps if _irregular_foes(game, by, district)])


class Sweep(OperationsOrder, tag="sweep"):
    """Hunts the guerillas and cossacks where a corps of yours ends its move."""

    province: Annotated[
        ProvinceId,
        also("at", "in", "target"),
        Ask("In", _restless_camps, none="No corps of yours stands among enemy guerillas."),
    ]

    sentence = "{by} will sweep {province} for guerillas."
    heading = "Sweep for guerillas"
    step = "occupy"
    rule = "Guerillas"
    first_counts = True

    def corps(self, game: Campaign, by: str) -> int:
        return sum(corps.power == by for corps in forces.forces_at(game, self.province, "corps"))

    def check(self, game: Campaign, by: str) -> Iterator[Problem]:
        if f"{by}/{self.province}" in game.state.swept:
            yield Problem("province", f"you have swept {game.where(self.province)} this turn; send one order")
        elif not _irregular_foes(game, by, self.province):
            text = f"there are no enemy guerillas or cossacks in {game.where(self.province)}"
            yield Doubt("province", text)
        elif not self.corps(game, by):
            yield Doubt("province", f"you have no corps in {game.where(self.province)}; march one there")

    def effect(self, game: Campaign, by: str) -> None:
        where = game.where(self.province)
        number = guerilla_numbers(game).get(self.province, 0)
        roll = game.roll(6, f"the sweep of {where}") + game.table(BASE).sweep_bonus[self.corps(game, by) > 1]
        game.state.swept.append(f"{by}/{self.province}")
        cleared = roll > number
        for force in _irregular_foes(game, by, self.province) if cleared else ():
            forces.remove(game, force)
        text = f"{game.who(by)} {'cleared' if cleared else 'failed to clear'} the guerillas from {where}."
        details = (("Roll", f"{roll}, needing more than {number}"),)
        game.announce("sweep", text, factions=(by,), provinces=(self.province,), details=details)

    def subject(self, game: Campaign, by: str) -> str:
        return f"the sweep of {game.where(self.province)}"

    def outlook(self, game: Campaign, by: str) -> Iterator[str]:
        bonus = game.table(BASE).sweep_bonus[self.corps(self.dry_game(game, by), by) > 1]
        faces = 6 + bonus - guerilla_numbers(game).get(self.province, 0)
        yield f"The chance of clearing them is {odds.in_six(faces)}."

    def marks(self, game: Campaign, by: str) -> list[Marker]:
        return [Marker("battle", self.province, "Sweeping for guerillas", by)]


def levy_cossacks(game: Campaign) -> None:
    """Russia's one band returns each December, and so does a free Ukraine's [10.1.2.1.1.1]."""
    for nation, district in (("russia", "moscow"), ("ukraine", "ukraine")):
        power = realm.patron(game, nation)
        if power and district not in realm.enemy_camps(game, power, nation):
            host = forces.enter(game, f"{nation}-cossacks", power, district, "cossacks")
            host.factors = {"cossack": game.table(BASE).cossacks}


def rouse_tyrol(game: Campaign) -> None:
    """Unceded, Tyrol rises by itself as soon as an enemy corps is in it [10.1.5.2]."""
    state = game.state
    loyal = state.owners.get("tyrol") == "austria" and "austria" in state.powers and TYROL not in state.spent
    if loyal and "tyrol" in realm.enemy_camps(game, "austria"):
        raise_levy(game, TYROL, "austria")
