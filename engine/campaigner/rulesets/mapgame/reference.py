"""The game's tables in words, for the site's rules page and the manual."""

from collections.abc import Iterable
from functools import lru_cache

from campaigner.contract import Table, capitalised, listed
from campaigner.rulesets.mapgame.catalogue import (
    STATS,
    Catalogue,
    Engine,
    General,
    Piece,
    Regiment,
    Ship,
    printed,
)
from campaigner.rulesets.mapgame.modifiers import Effect, Source, Stat, exactly, shown, signed

_FIGURES: dict[Stat, str] = {
    "tax": "Tax Value",
    "trade": "trade income",
    "trade-power": "% trade power",
    "market": "% Marketplace trade power",
    "regal-points": "Regal Point a turn",
    "slots": "building slot",
    "settlements": "settlement a province",
    "companies": "mercenary company a turn",
    "free-company": "% chance of a free company",
    "rebellion": "% chance of rebellion",
    "recovery": "turns to recover stability",
    "outrage": "stability lost",
    "request": "% chance of requests",
    "speed": "province a move",
    "strength": "to each regiment",
    "army": "Combat Strength",
    "army-percent": "% Combat Strength",
    "fleet": "Combat Strength at sea",
    "walls": "Combat Strength behind walls",
    "threshold": "siege threshold",
    "surrender": "% chance of surrender when besieging",
    "desertion": "% chance that an enemy regiment deserts",
    "spell": "enemy regiments killed before battle",
    "losses": "regiments lost",
    "resurrection": "lost regiments raised after battle",
    "loot": "gold after a victory",
    **{stat: stat.title() for stat in STATS},
    "assault": "Assault",
}
_TAGS = {
    "levy": "",
    "ship": "ships",
    "engine": "siege engines",
    "regiment": "regiments",
    "mercenary": "mercenaries",
    "general": "generals",
    "captain": "the 20-gold generals",
    "wizard": "the 40-gold generals",
    "preacher": "the 60-gold generals",
    "bow": "archers, Rangers and Mounted Archers",
    "special": "the race's special infantry",
    "advanced": "from level 5",
    "magic": "the `magic-tree`",
    "locked": "of a locked type",
    "holding": "defending one's own province",
    "climbing": "",
    "led": "with a general",
    "allied": "beside an ally",
    "victorious": "the turn after a victory",
    "raiding": "on entering enemy land",
    "at-home": "within one's own land",
    "spying": "sight of every treasury",
    "concealment": "hidden armies",
    "endless-companies": "endless mercenary companies",
    "causeless": "war without cause",
    "surprise": "surprise attack",
    "pacifying": "the order `pacify`",
    "pacified": "after `pacify`",
}


def _tag(tag: str) -> str:
    unit = printed().types.get(tag)
    return f"the {unit.name}" if unit else _TAGS.get(tag, tag.replace("-", " "))


def _effect(effect: Effect) -> str:
    tags = ", ".join(filter(None, (_tag(tag) for tag in effect.when)))
    if effect.stat == "unlocks" and effect.when == ("mercenary",):
        return "locked regiments may be hired as mercenaries"
    if effect.stat in ("trains", "bars", "unlocks"):
        return f"{effect.stat} {tags}"
    figure = _FIGURES.get(effect.stat, effect.stat)
    bare = figure.removeprefix("% ")
    parts = []
    if effect.stat == "unbeatable":
        parts.append("a defeat becomes a tie")
    elif effect.add:
        amount = signed(exactly(effect.add))
        per = f" per {effect.per.replace('-', ' ').replace('tax', 'Tax Value')}" if effect.per else ""
        parts.append(f"{amount}{'' if figure.startswith('%') else ' '}{figure}{per}")
    if effect.times != 1:
        parts.append(f"{bare} × {shown(exactly(effect.times))}" if effect.times else f"no {bare}")
    if effect.cap is not None:
        parts.append(f"{bare} at most {effect.cap}{'%' * figure.startswith('%')}")
    return ", ".join(parts) + f" ({tags})" * bool(tags)


def described(source: Source) -> str:
    return capitalised("; ".join(map(_effect, source.effects)))


def _needs(piece: Piece) -> str:
    return capitalised(", ".join(["perk"] * piece.locked + [listed(piece.races, "or")] * bool(piece.races)))


def _table(title: str, columns: str, rows: Iterable[Iterable[object]]) -> Table:
    return Table(title, tuple(columns.split(", ")), [tuple(map(str, row)) for row in rows], "rules")


def _unit_tables(known: Catalogue) -> list[Table]:
    pieces = [unit.piece for unit in known.types.values()]
    regiments = (
        (p.name, p.arm.title(), *p.stats, p.cost, p.upkeep, _needs(p))
        for p in pieces
        if isinstance(p, Regiment)
    )
    ships = (
        (p.name, p.assault, p.manoeuvre, p.carries, p.cost, p.upkeep, _needs(p))
        for p in pieces
        if isinstance(p, Ship)
    )
    engines = ((p.name, p.smite, p.breach, p.cost, _needs(p)) for p in pieces if isinstance(p, Engine))
    generals = (
        (p.name, p.cost, p.upkeep, described(p) + f"; then rests {p.rest} turns" * (p.rest > 0))
        for p in pieces
        if isinstance(p, General)
    )
    return [
        _table("Regiments", f"Regiment, Arm, {', '.join(STATS).title()}, Cost, Upkeep, Needs", regiments),
        _table("Ships", "Ship, Assault, Manoeuvre, Carries, Cost, Upkeep, Needs", ships),
        _table("Siege engines", "Engine, Smite, Breach, Cost, Needs", engines),
        _table("Generals", "General, Cost, Upkeep, Effect", generals),
    ]


@lru_cache(maxsize=8)
def rule_tables(known: Catalogue) -> list[Table]:
    def sources(entries: Iterable[Source]) -> Iterable[tuple[str, str]]:
        return ((source.name, described(source) or "None") for source in entries)

    settlements = ((s.name, s.cost, s.slots, s.manpower, s.regal_points) for s in known.settlements.values())
    buildings = (
        (b.name, b.cost, described(b) + "; seaside only" * b.seaside + "; may be repeated" * b.repeats)
        for b in known.buildings.values()
    )
    ideas = (
        _table(
            f"{group.name} ideas ({group.tree.title()})",
            "No., Perk, Effect, By",
            (
                (rank, perk.name, described(perk), "house rule" if perk.supplied else "the author")
                for rank, perk in enumerate(known.perks[id], 1)
            ),
        )
        for id, group in known.groups.items()
        if known.perks[id]
    )
    return [
        _table("Races", "Race, Effect", sources(known.races.values())),
        _table("Settlements", "Settlement, Cost, Buildings, Manpower, Regal Points", settlements),
        _table("Buildings and fortifications", "Building, Cost, Effect", buildings),
        *_unit_tables(known),
        _table("Terrain", "Ground, Effect", sources(known.terrain.values())),
        _table("Research", "Tree, Each level", sources(known.research.values())),
        *ideas,
    ]
