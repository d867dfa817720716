"""The JSON Schema of `rules.yaml`, for editors. It follows the same types and shapes as the reader."""

from functools import cache

from msgspec import inspect

from campaigner.core.data import Json, fields_of, unwrap
from campaigner.rulebook.effects import KINDS, Question
from campaigner.rulebook.model import Rulebook
from campaigner.rulebook.parts import FIELD_TYPES, Asked, Formula, Part
from campaigner.rulebook.reader import shapes
from campaigner.rulebook.reader.texts import TEXTS

Schema = dict[str, Json]
# An editor's YAML makes numbers and flags of what the reader takes as text, and text of `yes` and `no`.
_VALUE: Schema = {"type": ["string", "number", "boolean"]}
_FLAG: Schema = {"enum": ["yes", "no", True, False]}
_BLANK: Schema = {"type": "null"}
_EFFECT: Schema = {"$ref": "#/$defs/effect"}
_EFFECTS: Schema = {"$ref": "#/$defs/effects"}


@cache
def rules_schema() -> Schema:
    return {
        "title": "A rulebook",
        "description": Rulebook.__doc__,
        **_mapping(Rulebook),
        "$defs": {"effect": _effect(), "effects": _any_of(_list_of(_EFFECT), _EFFECT, _BLANK)},
    }


def _any_of(*choices: Schema) -> Schema:
    return {"anyOf": [each for choice in choices for each in choice.get("anyOf", [choice])]}


def _list_of(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _effect() -> Schema:
    """One item of a list of effects."""
    properties: Schema = {}
    required: dict[str, list[str]] = {}
    for tag, kind in KINDS.items():
        fields = shapes.written_fields(kind)
        value = _of_type(fields[kind.bare].type) if kind.beside else _part(kind)
        properties[tag] = value | {"description": kind.__doc__}
        for name in (name for name in fields if kind.beside and name != kind.bare):
            properties[name] = _field(kind, name)
            if fields[name].required:
                required.setdefault(tag, []).append(name)
    return {
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
        "dependentRequired": required,
    }


def _part(kind: type[Part]) -> Schema:
    fields = fields_of(kind)
    if kind is Formula:
        return _any_of(_VALUE, {"type": "array"})
    if kind in TEXTS:
        return _VALUE
    choices = [_of_field(kind, kind.bare)] if kind.bare else []
    if len(shapes.written_fields(kind)) > 1 or shapes.stands_for_effects(kind) or not kind.bare:
        choices.append(_mapping(kind))
    if not any(field.required for name, field in fields.items() if name != kind.key):
        choices.append(_BLANK)
    return _any_of(*choices)


def _mapping(kind: type[Part]) -> Schema:
    fields = shapes.written_fields(kind)
    others = _part(shapes.item_of(fields_of(kind)[kind.rest].type)) if kind.rest else False
    required = [name for name, field in fields.items() if field.required]
    return {
        "type": "object",
        "properties": {name: _field(kind, name) for name in fields},
        "additionalProperties": others,
    } | ({"required": required} if required else {})


def _field(kind: type[Part], name: str) -> Schema:
    _, notes = unwrap(fields_of(kind)[name].type)
    return _of_field(kind, name) | {"description": notes["description"]}


def _of_field(kind: type[Part], name: str) -> Schema:
    schema = _of_type(fields_of(kind)[name].type)
    if (kind, name) == (Asked, "type"):
        return _any_of({"enum": list(FIELD_TYPES)}, _list_of(_VALUE), {"type": "string", "pattern": ","})
    return _any_of(schema, _part(Asked)) if (kind, name) == (Question, "ask") else schema


def _of_type(of: inspect.Type) -> Schema:
    kind, _ = unwrap(of)
    if shapes.holds_effects(kind):
        return _EFFECTS
    match kind:
        case inspect.VarTupleType():
            return _several(kind.item_type)
        case inspect.StructType():
            return _part(shapes.part_in(kind))
        case inspect.BoolType():
            return _FLAG
        case inspect.IntType():
            return {"type": "integer", "minimum": kind.ge, "maximum": kind.le}
        case inspect.DecimalType():
            return {"type": "number"}
        case inspect.LiteralType():
            return {"enum": list(kind.values)}
    return _VALUE


def _several(of: inspect.Type) -> Schema:
    item = _of_type(of)
    kind = shapes.part_in(of)
    if not (kind and kind.key):
        return _any_of(_list_of(item), item, _BLANK)
    # In a list, the entries go unchecked. To say them twice would double the schema at each level.
    return _any_of({"type": "object", "additionalProperties": item}, {"type": "array"}, _BLANK)
