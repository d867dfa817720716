"""A campaign's map folder, from a places file and the names of the factions."""

from collections.abc import Callable, Sequence
from pathlib import Path

from campaigner import atlas
from campaigner.atlas.places import attachments, starts
from campaigner.core.problems import BadInput, Fault
from campaigner.core.ruleset import AnyRuleset
from campaigner.rulebook import lacks_factions

PLACES = "places.yaml"
Remark = Callable[[Fault | str], None]
"""Is told of what the umpire should know, but which stops nothing."""


def open_starts(places: Path) -> int:
    """How many factions the players may name for it."""
    return starts.open_starts(places.read_bytes(), str(places))


def scenario_files(
    places: Path, ruleset: AnyRuleset | None, factions: Sequence[str], remark: Remark
) -> dict[str, bytes]:
    """By path: the places, the files that they name, and the compiled map.

    With no `ruleset`, it is for a rulebook. Any `factions` take its starts.
    """
    if ruleset and ruleset.scenarios is None:
        raise BadInput(f"{ruleset.title} is played only on its own map; leave out --scenario")
    lacks = ruleset.scenarios if ruleset and ruleset.scenarios else lacks_factions
    written = places.read_bytes()
    if factions:
        written = starts.seat(written, str(places), factions)
    board, chart = atlas.compile_file(written, str(places), lacks=lacks, warn=remark)
    named = {name: path.read_bytes() for name, path in attachments.beside(places).items()}
    for note in chart.notes if named else ():
        remark(note)
    return _in_folder({PLACES: written, **named, **atlas.files(board, chart)})


def files_without_map(factions: Sequence[str]) -> dict[str, bytes]:
    """The same folder, with the factions and nothing else."""
    written = starts.without_map(factions)
    return _in_folder({PLACES: written, **atlas.files(*atlas.compile_file(written, PLACES))})


def _in_folder(files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"map/{name}": data for name, data in files.items()}
