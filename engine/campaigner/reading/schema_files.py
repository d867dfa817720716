"""A game's JSON Schemas as files, and the comment that points an editor to a campaign's copy of them."""

from campaigner.core.data import Json
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES
from campaigner.reading.orders import MAX_ORDERS
from campaigner.reading.schema import schema_for
from campaigner.reading.settings import SETTINGS, file_type
from campaigner.rulebook import has_rulebook

DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
SETTINGS_SCHEMA = ".github/schemas/campaign.json"
ORDERS_SCHEMA = ".github/schemas/orders.json"
RULES_SCHEMA = ".github/schemas/rules.json"


def order_file_schema(ruleset: AnyRuleset) -> Json:
    """One order or a list. The reader validates each order against the part that its name picks."""
    orders = {name: schema_for(kind) for name, kind in sorted(ruleset.order_types.items())}
    one = {"$ref": "#/$defs/any-order"}
    return {
        "title": f"Orders for {ruleset.title}",
        "oneOf": [one, {"type": "array", "items": one, "minItems": 1, "maxItems": MAX_ORDERS}],
        "$defs": {"any-order": {"oneOf": [{"$ref": f"#/$defs/{name}"} for name in orders]}} | orders,
    }


def campaign_schemas(ruleset: AnyRuleset) -> dict[str, Json]:
    """The files that a campaign keeps, by path, so that an editor needs no network."""
    schemas = {
        SETTINGS_SCHEMA: DIALECT | schema_for(file_type(ruleset)),
        ORDERS_SCHEMA: DIALECT | order_file_schema(ruleset),
    }
    if has_rulebook(ruleset):
        from campaigner.rulebook.reader.schema import rules_schema  # slow to import

        schemas[RULES_SCHEMA] = DIALECT | rules_schema()
    return schemas


def schema_comment(path: str) -> str:
    """The first line for the settings, rules or an order file. Editors start from the file's own folder."""
    schema = {SETTINGS: SETTINGS_SCHEMA, RULES: RULES_SCHEMA}.get(path, ORDERS_SCHEMA)
    return f"# yaml-language-server: $schema={'../' * path.count('/')}{schema}\n"
