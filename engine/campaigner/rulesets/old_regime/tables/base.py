"""The shape of `base-game.yaml`, whose comments say what each figure means and where it comes from."""

from typing import Annotated, Literal

from msgspec import Meta

from campaigner.contract import Data, ProvinceId, shaped
from campaigner.rulesets.kit.files import among

Figure = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Modifier = Annotated[int, Meta(ge=-40, le=40)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Pair = tuple[Figure, Figure]
Price = tuple[Figure, Figure, Positive]
"""Money, manpower, months."""
Zone = Literal["F", "I", "N", "D"]
Attack = Literal["outflank", "assault", "echelon", "probe"]
Defence = Literal["outflank", "counterattack", "cordon", "defend", "withdraw"]
TableName = Annotated[str, shaped(r"^[1-5]-[1-5]$", "3-2")]
Rounds = tuple[TableName, TableName, TableName]
ByDie = Annotated[tuple[Figure, ...], Meta(min_length=6, max_length=6)]
ByModifiedDie = Annotated[tuple[Percent, ...], Meta(min_length=8, max_length=8)]

_BOUGHT = ("militia", "infantry", "guard", "cavalry", "artillery", "ship")
_LEVIED = ("feudal-infantry", "feudal-cavalry", "guerilla", "cossack")
BaseArm = Annotated[str, among("an arm that this table prices", *_BOUGHT)]
AnyArm = Annotated[str, among("an arm that can be bought", *_BOUGHT, "galley", "guard-cavalry")]
MoraleArm = Annotated[str, among("an arm whose morale can be set", *_BOUGHT[:-1], *_LEVIED)]
NationId = Annotated[str, among("in the table of nations", tables=["nations"])]


class Points(Data):
    alliance: Modifier
    broken_alliance: Modifier
    war: Modifier
    war_on_ally: Modifier
    war_on_minor: Modifier
    minor_received: Modifier
    minor_conquered: Modifier
    minor_lost: Modifier
    fortress: Modifier
    battle_share: Percent
    battle_most: Figure
    combination: Modifier
    marriage: Modifier
    conditional: tuple[Modifier, Modifier]
    unconditional: tuple[Modifier, Modifier]


class Peace(Data):
    b1_corps: Figure
    b2_months: Figure
    b3_share: Percent
    b4_months: Figure
    b7_districts: Figure
    c1_corps: Figure
    c2_months: Figure
    c3_share: Percent
    c3_years: Positive
    c4_districts: Figure
    c6_share: Percent


class Pairing(Data):
    attacker: Rounds
    defender: Rounds


class CombatTable(Data):
    casualties: ByModifiedDie
    morale: ByModifiedDie


class BaseGame(Data):
    victory_points: Annotated[tuple[Figure, ...], Meta(min_length=40, max_length=40)]
    drift: dict[Zone, Modifier]
    defection: dict[Zone, Figure]
    status_modifier: dict[Zone, Modifier]
    points: Points
    peace: Peace

    value: Pair
    values: dict[ProvinceId, Pair]
    port: Pair
    ports: dict[ProvinceId, Pair]
    free_state_factor: Positive
    convoy: Figure
    two_capitals_share: Percent
    upkeep: dict[Literal["corps", "fleet", "depot"], Figure]
    depot_cost: Figure
    prices: dict[BaseArm, Price]

    friendly_move: Positive
    other_move: Positive
    neutral_passage: bool
    crossings: tuple[tuple[ProvinceId, ProvinceId], ...]
    fleet_load: Positive
    supply_cost: Figure
    forage: Figure
    poor_forage: Figure
    winter_forage: Modifier
    home_forage: Modifier

    morale: dict[NationId, tuple[Positive, Positive]]
    factor_morale: dict[MoraleArm, Positive]
    corps_ratings: Pair

    tactics: dict[Attack, dict[Defence, Pairing]]
    overstretch: Pair
    generalship: Annotated[tuple[Modifier, ...], Meta(min_length=9, max_length=9)]
    before_arrival: Rounds
    late_flank: Modifier
    bombardment: TableName
    combat: dict[TableName, CombatTable]
    guard_losses: tuple[ByDie, ByDie]
    naval_losses: Annotated[tuple[Percent, ...], Meta(min_length=7, max_length=7)]
    english_seamanship: Modifier
    interception: Figure

    breach: Modifier
    siege_loss: Figure
    fortress: Figure
    capital_fortress: Figure
    fortresses: dict[ProvinceId, Figure]
    spanish_guerillas: Figure
    sweep_bonus: Pair
    cossacks: Positive
    guerilla_most: Positive

    bid_most: Figure
    control: Modifier
    active: Modifier
    ottoman_districts: Annotated[tuple[ProvinceId, ...], Meta(min_length=2)]
