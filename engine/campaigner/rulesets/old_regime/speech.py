"""Markers and leaders by name in the sentence of an order, as the printed tables give them."""

from campaigner.contract import Board, Json, listed
from campaigner.rulesets.kit.dry_run import DryRunOrder
from campaigner.rulesets.old_regime.forces import label_among
from campaigner.rulesets.old_regime.tables import LEADERS, NATIONS

_UNMARKED = ("garrison", "guerillas", "cossacks")
_WORDS = {
    "garrison": "the garrison",
    "depot": "a depot",
    "ump": "a power without a player",
    "a1": "to keep its corps",
    "a2": "to pay no indemnity",
    "a3": "for no long truce",
    "a5": "to cede no home province",
}


def _called(id: Json, board: Board) -> str | None:
    if not isinstance(id, str):
        return None
    if id in LEADERS.default():
        return LEADERS.default()[id].name
    nation, _, rest = id.partition("-")
    known = NATIONS.default().get(nation)
    if known and (rest in known.counters or rest.startswith(_UNMARKED)):
        return f"the {label_among(NATIONS.default(), board, id)}"
    if known and rest.startswith("privateer-"):
        return f"{known.called} {rest.replace('-', ' ')}"
    return f"the corsairs of {board.where(nation)}" if rest == "corsair" else _WORDS.get(id)


class Spoken(DryRunOrder):
    @classmethod
    def spoken(cls, field: str, value: Json, board: Board) -> str | None:
        if field == "conditions":
            return listed(map(str.upper, value))
        ids = value if isinstance(value, list) else [value]
        names = [name for id in ids if (name := _called(id, board))]
        return listed(names) if names and len(names) == len(ids) else None
