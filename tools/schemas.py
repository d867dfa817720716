"""Writes the published JSON Schemas into `schemas/`. A test fails when they are stale."""

from collections.abc import Iterator

from campaigner.atlas.places import Places
from campaigner.bundle import bundled
from campaigner.core.data import Json
from campaigner.core.ruleset import AnyRuleset
from campaigner.record.reading.orders import MAX_ORDERS
from campaigner.record.reading.schema import schema_for
from campaigner.record.settings_file import file_type
from campaigner.record.steps import Step
from campaigner.record.store import pretty
from campaigner.rulesets import bundled_rulesets, load_ruleset

DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


def order_file_schema(ruleset: AnyRuleset) -> Json:
    """One order or a list. The reader validates each order against the part that its name picks."""
    orders = {name: schema_for(kind) for name, kind in sorted(ruleset.order_types.items())}
    one = {"$ref": "#/$defs/any-order"}
    return {
        "title": f"Orders for {ruleset.title}",
        "oneOf": [one, {"type": "array", "items": one, "minItems": 1, "maxItems": MAX_ORDERS}],
        "$defs": {"any-order": {"oneOf": [{"$ref": f"#/$defs/{name}"} for name in orders]}} | orders,
    }


def schemas() -> Iterator[tuple[str, Json]]:
    yield "places.json", schema_for(Places)
    yield "step.json", schema_for(Step)
    for ruleset in map(load_ruleset, bundled_rulesets()):
        yield f"{ruleset.id}/orders.json", order_file_schema(ruleset)
        yield f"{ruleset.id}/campaign.json", schema_for(file_type(ruleset))


def schema_files() -> dict[str, bytes]:
    return {name: pretty(DIALECT | schema) for name, schema in schemas()}


if __name__ == "__main__":
    for name, data in schema_files().items():
        (bundled("schemas") / name).parent.mkdir(exist_ok=True)
        (bundled("schemas") / name).write_bytes(data)
