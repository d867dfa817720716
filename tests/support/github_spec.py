"""GitHub's own OpenAPI description, to keep the stand-in from agreeing only with us."""

from functools import cache
from pathlib import Path

import msgspec
from jsonschema import Draft4Validator

SPEC = Path(__file__).parents[2] / "node_modules/@octokit/openapi/generated/api.github.com.json"
ABSENT = "GitHub's OpenAPI description is not installed; run `npm install --no-package-lock`"


@cache
def _sections():
    """Only what is asked for is parsed, out of 13 MB."""
    top = msgspec.json.decode(SPEC.read_bytes(), type=dict[str, msgspec.Raw])
    components = msgspec.json.decode(top["components"], type=dict[str, dict[str, msgspec.Raw]])
    return msgspec.json.decode(top["paths"], type=dict[str, msgspec.Raw]), components


@cache
def component(section, name):
    return msgspec.json.decode(_sections()[1][section][name])


def resolved(node):
    while "$ref" in node:
        node = component(*node["$ref"].split("/")[2:])
    return node


@cache
def operation(method, template):
    return msgspec.json.decode(_sections()[0][template])[method.lower()]


def _strict(schema, whole):
    """As JSON Schema, with no field allowed that GitHub does not name. A reply need not be `whole`."""
    schema = dict(resolved(schema))
    if "properties" in schema:
        schema["properties"] = {name: _strict(inner, whole) for name, inner in schema["properties"].items()}
        schema.setdefault("additionalProperties", False)
    if "items" in schema:
        schema["items"] = _strict(schema["items"], whole)
    if isinstance(schema.get("additionalProperties"), dict):
        schema["additionalProperties"] = _strict(schema["additionalProperties"], whole)
    for joint in {"oneOf", "anyOf", "allOf"} & schema.keys():
        branches = [_strict(branch, whole) for branch in schema.pop(joint)]
        if joint == "allOf":
            branches = [branch | {"additionalProperties": True} for branch in branches]
        schema["allOf" if joint == "allOf" else "anyOf"] = branches
    if not whole:
        schema.pop("required", None)
    return {"anyOf": [schema, {"type": "null"}]} if schema.get("nullable") else schema


@cache
def _validator(method, template, status):
    described = operation(method, template)
    part = described.get("requestBody", {}) if status is None else described["responses"][str(status)]
    content = resolved(part).get("content", {}).get("application/json")
    return Draft4Validator(_strict(content["schema"], status is None) if content else {"type": "null"})


def request_faults(method, template, query, body):
    described = operation(method, template)
    known = {p["name"]: resolved(p["schema"]) for p in map(resolved, described.get("parameters", ()))}
    for name, value in query.items():
        if name not in known or value not in known[name].get("enum", [value]):
            yield f"GitHub takes no {name}={value}"
    if body is not None or resolved(described.get("requestBody", {})).get("required"):
        yield from (error.message for error in _validator(method, template, None).iter_errors(body))


def reply_faults(method, template, status, body):
    if str(status) not in operation(method, template)["responses"]:
        if status < 400:  # the description leaves out many errors
            yield f"GitHub never answers {status}"
    elif status < 400:
        yield from (error.message[:300] for error in _validator(method, template, status).iter_errors(body))


def examples(method, template):
    """The replies that GitHub's documentation shows."""
    content = resolved(operation(method, template)["responses"]["200"])["content"]["application/json"]
    return [resolved(example)["value"] for example in content["examples"].values()]
