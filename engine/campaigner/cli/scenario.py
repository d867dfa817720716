"""What `--scenario` does."""

from pathlib import Path

from campaigner.cli.terminal import complain
from campaigner.core.ruleset import AnyRuleset


def scenario_files(places: Path, ruleset: AnyRuleset | None) -> dict[str, bytes]:
    """A campaign's map folder, by path: the places, the files that they name, and the compiled map.

    With no `ruleset`, it is for a rulebook.
    """
    from campaigner import atlas
    from campaigner.atlas import sources
    from campaigner.cli.warnings import warn
    from campaigner.core.problems import BadInput
    from campaigner.rulebook import lacks_factions

    if ruleset and ruleset.scenarios is None:
        raise BadInput(f"{ruleset.title} is played only on its own map; leave out --scenario")
    lacks = ruleset.scenarios if ruleset and ruleset.scenarios else lacks_factions
    written = places.read_bytes()
    board, chart = atlas.compile_file(written, str(places), lacks=lacks, warn=warn)
    named = {name: path.read_bytes() for name, path in sources.beside(places).items()}
    for note in chart.notes if named else ():
        complain(note)
    compiled = {"places.yaml": written, **named, **atlas.files(board, chart)}
    return {f"map/{name}": data for name, data in compiled.items()}
