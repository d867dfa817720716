"""Changes one value in a YAML file, and leaves every other byte, so that comments and layout stay."""

import json
import re
from collections.abc import Callable, Sequence

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from campaigner.commands.init import yaml_scalar
from campaigner.core.data import Json
from campaigner.reading.tidy import squeezed

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*", re.MULTILINE)


def flow(value: Json) -> str:
    """On one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_within(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_within, value)) + "]"
    return yaml_scalar(value)


def _within(value: Json) -> str:
    has_comma = isinstance(value, str) and "," in value
    return json.dumps(value, ensure_ascii=False) if has_comma else flow(value)


def with_value(text: str, keys: Sequence[str], value: Json, meaning: Callable[[str], str] = squeezed) -> str:
    """A key that is missing is added. `meaning` gives the same for any two spellings of one key."""
    text = text if text.endswith("\n") else f"{text}\n"
    holder = YAML(typ="safe", pure=True).compose(text)
    holders_key = None
    for depth, name in enumerate(keys):
        pairs = holder.value if isinstance(holder, MappingNode) else []
        found = next((pair for pair in pairs if meaning(pair[0].value) == meaning(name)), None)
        if found is None:
            for inner in reversed(keys[depth + 1 :]):
                value = {inner: value}
            return _added(text, holders_key, holder, name, value)
        holders_key, holder = found
    assert holders_key is not None
    return _replaced(text, holders_key, holder, value)


def _written(value: Json, column: int) -> str:
    """What follows a key's colon. Prose is set out in lines, as a person would write it."""
    if isinstance(value, str) and "\n" in value and value[0] != " " and column == 0:
        return " |\n" + "\n".join(f"  {line}".rstrip() for line in value.splitlines())
    return f" {_within(value) if column else flow(value)}"


def _end_of_line(text: str, index: int) -> int:
    return text.index("\n", index)


def _added(text: str, key: Node | None, holder: Node, name: str, value: Json) -> str:
    if key is None:
        end = text.find("\n...\n") + 1 or len(text)
        return f"{text[:end]}{name}:{_written(value, 0)}\n{text[end:]}"
    if isinstance(holder, MappingNode) and holder.flow_style:
        inside = holder.start_mark.index + 1
        return f"{text[:inside]}{name}: {_within(value)}{', ' * bool(holder.value)}{text[inside:]}"
    if not isinstance(holder, MappingNode) and holder.value:
        return _replaced(text, key, holder, {name: value})
    column = holder.value[0][0].start_mark.column if holder.value else key.start_mark.column + 2
    after = _end_of_line(text, key.end_mark.index)
    return f"{text[:after]}\n{' ' * column}{name}: {flow(value)}{text[after:]}"


def _scalars(node: Node) -> list[Node]:
    if isinstance(node, ScalarNode):
        return [node] if node.value or node.style else []
    children = [each for pair in node.value for each in pair] if isinstance(node, MappingNode) else node.value
    return [scalar for child in children for scalar in _scalars(child)]


def _end(text: str, node: Node) -> int:
    """The parser's own mark for a block lies beyond the comments that follow it."""
    if isinstance(node, ScalarNode):
        return len(text[: node.end_mark.index].rstrip()) if node.value or node.style else 0
    if getattr(node, "flow_style", False):
        return int(node.end_mark.index)
    last = node.value[-1]
    if isinstance(node, MappingNode):
        return max(text.index(":", last[0].end_mark.index) + 1, _end(text, last[1]))
    return _end(text, last)


def _replaced(text: str, key: Node, old: Node, value: Json) -> str:
    start = text.index(":", key.end_mark.index) + 1
    end = max(start, _end(text, old))
    between = list(text[start:end])
    for scalar in _scalars(old):
        for index in range(scalar.start_mark.index, min(scalar.end_mark.index, end)):
            between[index - start] = "x"
    comments = _COMMENT.findall("".join(between))
    written = _written(value, key.start_mark.column)
    after = _end_of_line(text, end)
    rest = text[end:after]
    if "\n" in written:
        written = written.replace("\n", f"{rest}\n", 1)
        rest = ""
    # Comments from inside the old value follow the new one.
    moved = "".join(f"\n{' ' * key.start_mark.column}{comment}" for comment in comments)
    return f"{text[:start]}{written}{rest}{moved}{text[after:]}"
