"""Joins the desk's modules into one script, since a phone waits longer for thirty files than for one.

An umpire needs no Node, so there is no bundler to call. This knows only what our own modules use:
`import { a, b } from "./name.js"`, and `export` before a declaration.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

from campaigner.bundle import bundled
from campaigner.publish.folder import files_in, layered
from campaigner.publish.renderer import Renderer

MAIN = "main.js"
EARLY = "early.js"
JOINED = "joined.js"
IMPORT = re.compile(r'^import (?:(\{[\w\s,]+\}) from )?"\./([\w-]+\.js)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


@dataclass(frozen=True)
class Scripts:
    """What the desk's page loads, besides `early.js`."""

    entry: str
    preloaded: list[str]


def publish(renderer: Renderer) -> Scripts:
    ours = _modules(files_in(bundled("site")))
    sources = {name: path.read_text(encoding="utf-8") for name, path in ours.items()}
    if _modules(layered(renderer.record.root, "site")) != ours:
        # A campaign's own modules may use any of the language, and are left as they are.
        return Scripts(MAIN, needed_by(MAIN, sources))
    renderer.write(f"desk/{JOINED}", joined(sources))
    return Scripts(JOINED, needed_by(EARLY, sources))


def _modules(site: Mapping[str, Path]) -> dict[str, Path]:
    return {
        name.removeprefix("desk/"): path for name, path in site.items() if re.match(r"desk/.*\.js$", name)
    }


def needed_by(entry: str, sources: Mapping[str, str]) -> list[str]:
    """The modules that it imports, however indirectly, each after its own imports."""
    imports: dict[str, list[str]] = {}
    waiting = [entry]
    for name in waiting:
        if name not in imports:
            imports[name] = [imported for _, imported in IMPORT.findall(sources[name])]
            waiting += imports[name]
    return [name for name in TopologicalSorter(imports).static_order() if name != entry]


def joined(sources: Mapping[str, str]) -> str:
    """`early.js` runs first, and shares its modules with the rest, so those are still imported."""
    apart = {EARLY, *needed_by(EARLY, sources)}
    parts = [
        f'import * as {_variable(name)} from "./{name}";\n'
        if name in apart
        else _enclosed(name, sources[name])
        for name in needed_by(MAIN, sources)
    ]
    return "".join([*parts, IMPORT.sub(_taking, sources[MAIN])])


def _variable(name: str) -> str:
    return "$" + name.removesuffix(".js").replace("-", "_")


def _taking(statement: re.Match[str]) -> str:
    names, module = statement.groups()
    return f"const {names} = {_variable(module)};\n" if names else ""


def _enclosed(name: str, source: str) -> str:
    """In a function, which keeps its private names to itself."""
    exported = ", ".join(each for _, each in EXPORT.findall(source))
    body = EXPORT.sub(r"\1", IMPORT.sub(_taking, source))
    return f"const {_variable(name)} = (() => {{\n{body}return {{ {exported} }};\n}})();\n"
