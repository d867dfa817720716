"""JSON Schemas generated from the typed classes, and their complaints in plain words."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from jsonschema import Draft202012Validator, ValidationError

from campaigner.core.data import Json
from campaigner.core.scalars import quoted
from campaigner.reading.tidy import KeyPath


def schema_for(kind: Any) -> Json:
    """With every reference written out, so that each order's schema stands alone."""
    schema = msgspec.json.schema(kind)
    definitions = schema.pop("$defs", {})

    def inlined(part: Json) -> Json:
        if isinstance(part, list | tuple):
            return [inlined(item) for item in part]
        if not isinstance(part, dict):
            return part
        target = definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else {}
        return {key: inlined(value) for key, value in (target | part).items() if key != "$ref"}

    return inlined(schema)


@cache
def _validator(kind: Any) -> Draft202012Validator:
    return Draft202012Validator(schema_for(kind))


def complaints(value: Json, kind: Any) -> Iterator[tuple[KeyPath, str]]:
    for outer in _validator(kind).iter_errors(value):
        error = outer
        while error.context:  # of "this or null", the complaint about "this" is the useful one
            error = next((inner for inner in error.context if inner.validator != "type"), error.context[0])
        path: KeyPath = tuple(error.absolute_path)
        if error.validator == "required":
            missing = error.message.split("'")[1]
            yield (*path, missing), f"`{missing}` is missing; add a line `{missing}: …`"
        else:
            key = next((part for part in reversed(path) if isinstance(part, str)), "the file")
            yield path, f"{key}: {_advice(error)}"


def _advice(error: ValidationError) -> str:
    limit = error.validator_value
    value = error.instance
    examples = error.schema.get("examples", ()) if isinstance(error.schema, dict) else ()
    # A secret key pasted in place of a public one must not be repeated in a comment.
    typed = "this" if "secret-key" in str(value).lower() else quoted(str(value))
    advice = {
        "minimum": f"{value} is too low; use {limit} or more",
        "exclusiveMinimum": f"{value} is too low; use more than {limit}",
        "maximum": f"{value} is too high; use {limit} or less",
        "exclusiveMaximum": f"{value} is too high; use less than {limit}",
        "minLength": "is empty; write something",
        "maxLength": f"is too long; use at most {limit} characters",
        "minItems": f"has too few values; give at least {limit}",
        "pattern": f"{typed} is not in the right form; write it like {examples[0] if examples else limit}",
    }
    return advice.get(str(error.validator), error.message[:200])
