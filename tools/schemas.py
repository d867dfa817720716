"""Writes the published JSON Schemas into `schemas/`. A test fails when they are stale."""

from collections.abc import Iterator

from campaigner.atlas.places.model import Places
from campaigner.bundle import bundled
from campaigner.core.data import Json
from campaigner.reading.schema import schema_for
from campaigner.reading.schema_files import DIALECT, order_file_schema
from campaigner.reading.settings import file_type
from campaigner.record.steps import Step
from campaigner.record.store import pretty
from campaigner.rulebook.reader.schema import rules_schema
from campaigner.rulesets import bundled_rulesets, load_ruleset


def schemas() -> Iterator[tuple[str, Json]]:
    places = schema_for(Places)
    for key in ("picture", "outlines"):  # the file's name alone will do
        places["properties"][key]["anyOf"].append({"type": "string"})
    for key in ("provinces", "nations"):  # and so will a name
        listed = places["properties"][key]
        listed["items"] = {"anyOf": [listed["items"], {"type": "string"}]}
    yield "places.json", places
    yield "rules.json", rules_schema()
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
