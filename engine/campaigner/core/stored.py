"""Turns a stored position back into a typed one, in the shape that today's rules keep."""

import msgspec

from campaigner.core.data import Json, plain
from campaigner.core.position import Position
from campaigner.core.ruleset import AnyRuleset


def migrated(ruleset: AnyRuleset, state: Json, version: int) -> Json:
    for migrate in ruleset.migrations[version - 1 :]:
        state = migrate(plain(state))
    return state


def typed_position(ruleset: AnyRuleset, stored: Json, version: int) -> Position:
    position = msgspec.convert(stored | {"state": None}, Position)
    ruleset = ruleset.under(position.settings)
    position.state = msgspec.convert(
        migrated(ruleset, stored["state"], version), ruleset.state, str_keys=True
    )
    return position
