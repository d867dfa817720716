"""Puts the engine into the site, so that the desk can judge orders in the browser."""

import os

import msgspec

from campaigner.core.ruleset import AnyRuleset
from campaigner.publish.desk_engine import game, runtime
from campaigner.publish.desk_engine.packing import Unavailable
from campaigner.publish.renderer import Renderer

SWITCH = "CAMPAIGNER_DESK_ENGINE"
MANIFEST = "desk/engine.json"


def publish(renderer: Renderer) -> None:
    renderer.write(MANIFEST, msgspec.json.encode({"engine": None}))
    if os.environ.get(SWITCH) == "off":
        return
    try:
        renderer.write_all(files(renderer.record.ruleset).items())
    except Unavailable as error:
        renderer.notes.append(
            f"The desk has no engine, so it checks orders one at a time. {error} "
            f"To do without it, set {SWITCH}=off."
        )


def files(ruleset: AnyRuleset) -> dict[str, bytes]:
    packed = game.packed(ruleset) | runtime.packed()
    addresses = {name.partition("-")[0]: f"engine/{name}" for name in packed}
    manifest = {"engine": {"ruleset": game.import_name(ruleset), "abi": runtime.ABI, "files": addresses}}
    return {f"desk/engine/{name}": content for name, content in packed.items()} | {
        "desk/engine/credits.txt": runtime.CREDITS.encode(),
        MANIFEST: msgspec.json.encode(manifest),
    }
