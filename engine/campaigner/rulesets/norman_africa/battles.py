"""Field battles and reliefs: their cards, the dice that can stand in for the table, and their results."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from campaigner.contract import Data, DataTable, Field, Line, capitalised
from campaigner.rulesets.kit.battles import Battle, Battles, Side, fight, open_battle, summon
from campaigner.rulesets.kit.fields import number
from campaigner.rulesets.kit.files import data_table
from campaigner.rulesets.norman_africa.conquest import capture, go_home, rout
from campaigner.rulesets.norman_africa.initiative import forfeit
from campaigner.rulesets.norman_africa.reports import DRAW, MAJOR, MINOR, RESULTS, Report, Verdict
from campaigner.rulesets.norman_africa.state import (
    Africa,
    Expedition,
    Troops,
    assault_on,
    called,
    concerning,
    enemy,
    idle_armies,
    siege_of,
)

LAST_AUTOFILL = 2
DIE = 6
MAJOR_LEAD = 3


class ArmyList(Data):
    army_list: Line
    allies: Line | None = None
    edge: Annotated[int, Meta(ge=-5, le=5)] = 0


TROOPS: DataTable[dict[Troops, ArmyList]] = data_table(
    Path(__file__).parent / "troops.yaml", dict[Troops, ArmyList]
)


def defenders(game: Africa, city: str) -> Troops:
    """Who would meet an attack on a city, or a relief of it."""
    siege = siege_of(game, city)
    if siege:
        return siege.banner
    banner = game.state.control[city]
    return "vassal" if banner == "norman" and not idle_armies(game, city) else banner


def _autofill(game: Africa, troops: Troops) -> bool:
    return troops == "arab" and game.state.turn.number <= LAST_AUTOFILL


def edge(game: Africa, troops: Troops) -> int:
    return game.table(TROOPS)[troops].edge - _autofill(game, troops)


def contenders(game: Africa, city: str) -> tuple[Expedition, dict[Side, Troops]]:
    """The attack that brought on the battle at a city, and the troops on each side."""
    expedition = assault_on(game, city)
    assert expedition is not None
    assert expedition.against is not None
    return expedition, {"attacker": expedition.banner, "defender": expedition.against}


def _card(game: Africa, city: str) -> Iterator[tuple[str, str]]:
    expedition, troops = contenders(game, city)
    yield "Battle type", "Relieve the siege" if expedition.relief else "Open battle"
    yield "Size", "Medium"
    yield "Terrain", "Desert or Middle East Agricultural"
    for side, kind in troops.items():
        army = game.table(TROOPS)[kind]
        role = capitalised(side)
        yield role, f"{capitalised(called(game, kind))}: {army.army_list}"
        if army.allies:
            yield f"{role}'s allies", f"{army.allies}, if wanted"
        if _autofill(game, kind):
            yield f"{role}'s selection", f"By autofill, up to turn {LAST_AUTOFILL}"


def join_battles(game: Africa) -> None:
    for expedition in game.state.expeditions:
        if expedition.stage == "siege":
            continue
        city = expedition.target
        expedition.against = defenders(game, city)
        met = f"met {called(game, expedition.against)}{' again' * (expedition.stage == 'drawn')}"
        where = f"{'in the siege lines of' if expedition.relief else 'outside'} {game.where(city)}"
        text = f"{called(game, expedition.banner)} {met} {where}."
        open_battle(game, city, expedition.side, enemy(expedition.side), text, _card(game, city))
    for battle in list(game.state.battles):
        (fight if game.options.battles == "auto" else summon)(game, battle)


def by_lead(lead: int) -> Verdict:
    """The result of a battle by dice, from how far the attacker's total is ahead."""
    if not lead:
        return Verdict(DRAW)
    return Verdict(MAJOR if abs(lead) >= MAJOR_LEAD else MINOR, "attacker" if lead > 0 else "defender")


@cache
def result_counts(lead: int) -> Counter[Verdict]:
    """How many throws of the two dice give each result, when the attacker adds so much more."""
    return Counter(by_lead(lead + ours - theirs) for ours, theirs in product(range(DIE), repeat=2))


def prospects(game: Africa, troops: Troops, city: str) -> str:
    """The odds of a battle by dice, for an attack that is yet to be declared."""
    verdicts = result_counts(edge(game, troops) - edge(game, defenders(game, city)))
    major = verdicts[Verdict(MAJOR, "attacker")]
    minor = verdicts[Verdict(MINOR, "attacker")]
    return (
        f"Your chance of a major victory is {major} in {DIE * DIE}; of a minor one, {minor} in {DIE * DIE}."
    )


def _by_dice(game: Africa, battle: Battle[Report]) -> Report:
    where = game.where(battle.province)
    totals = []
    details = []
    for side, kind in contenders(game, battle.province)[1].items():
        die = game.roll(DIE, f"the {side} at {where}")
        bonus = edge(game, kind)
        totals.append(die + bonus)
        details.append(
            (capitalised(called(game, kind)), f"d{DIE}: {die}, {bonus:+} for troops, {totals[-1]}")
        )
    text = f"The dice fought the battle at {where}: {totals[0]} against {totals[1]}."
    game.announce("dice", text, provinces=(battle.province,), battle=battle.id, details=tuple(details))
    result, winner = by_lead(totals[0] - totals[1])
    return Report(province=battle.province, result=result, winner=winner)


# What followed from each result: in a field battle, and in a relief.
SEQUELS = {
    Verdict(MAJOR, "attacker"): ("took the city", "swept away the siege"),
    Verdict(MINOR, "attacker"): ("laid siege to the city", "lifted the siege"),
    Verdict(MINOR, "defender"): ("threw back the attack", "kept up the siege"),
    Verdict(MAJOR, "defender"): ("shattered the attack", "received the city's surrender"),
}


def _settle(game: Africa, battle: Battle[Report], report: Report) -> None:
    city = battle.province
    verdict = report.verdict(game, battle)
    expedition, troops = contenders(game, city)
    text = f"The battle at {game.where(city)} was drawn, and the armies held their ground."
    if verdict.winner:
        won = f"{called(game, troops[verdict.winner])} won a {verdict.result.replace('-', ' ')}"
        text = f"{won} at {game.where(city)}, and {SEQUELS[verdict][expedition.relief]}."
    game.announce(
        "result",
        text,
        factions=concerning(troops[verdict.winner or "attacker"]),
        provinces=(city,),
        battle=battle.id,
        headline=verdict.winner is not None,
        details=tuple(report.workings()),
    )
    if verdict.winner is None:
        expedition.stage = "drawn"
        expedition.since = game.state.turn.number
        return
    siege = siege_of(game, city)
    if siege:
        _after_relief(game, expedition, siege, verdict, battle.id)
    else:
        _after_field_battle(game, expedition, verdict, battle.id)
    if troops[verdict.winner] == "almohad" and game.state.unrest == "quiet":
        game.state.unrest = "offered"


def _crush(game: Africa, expedition: Expedition, battle: str) -> None:
    rout(game, expedition, battle)
    forfeit(game, expedition, battle)


def _after_field_battle(game: Africa, attack: Expedition, verdict: Verdict, battle: str) -> None:
    if verdict == (MAJOR, "attacker"):
        capture(game, attack, battle)
    elif verdict == (MINOR, "attacker"):
        attack.stage = "siege"
        attack.since = game.state.turn.number
    elif verdict == (MINOR, "defender"):
        go_home(game, attack)
    else:
        _crush(game, attack, battle)


def _after_relief(game: Africa, relief: Expedition, siege: Expedition, verdict: Verdict, battle: str) -> None:
    if verdict == (MAJOR, "attacker"):
        _crush(game, siege, battle)
    elif verdict == (MINOR, "attacker"):
        go_home(game, siege)
    elif verdict == (MINOR, "defender"):
        go_home(game, relief)
    else:
        _crush(game, relief, battle)
        capture(game, siege, battle)


def _score_fields(game: Africa, battle: Battle[Report], sender: str) -> Iterator[Field]:
    for side, kind in contenders(game, battle.province)[1].items():
        yield number(side, f"Percent of {called(game, kind)} routed", most=100, least=0)


BATTLES = Battles(
    report=Report, results=RESULTS, forfeit=MAJOR, settle=_settle, fight=_by_dice, score_fields=_score_fields
)
