"""Places files of each kind, and the pictures and outlines that they name."""

import re
import shutil
import tempfile
from functools import cache, partial
from pathlib import Path

import msgspec

from campaigner import atlas
from campaigner.atlas.places import attachments, kinds, starts
from campaigner.reading.document import read
from campaigner.rulebook.bundled import FOLDER, SCENARIO
from fuzz.edits import siblings_in
from fuzz.running import Sample

CHECKOUT = Path(__file__).parents[2]
_SCRATCH = tempfile.TemporaryDirectory()


@cache
def _by_kind():
    files = [
        *sorted(CHECKOUT.glob("examples/maps/*.yaml")),
        *sorted(CHECKOUT.glob("tests/atlas/places/*.yaml")),
        *sorted(FOLDER.glob(f"*/{SCENARIO}")),
        CHECKOUT / "examples/britain.yaml",
    ]
    found = {}
    for file in files:
        kind = kinds.kind_of(read(file.read_bytes(), file.name, atlas.Places).value)
        found.setdefault(kind, []).append(file)
    return found


def places(kind):
    siblings = list(siblings_in(msgspec.json.schema(atlas.Places)))
    for file in _by_kind()[kind]:
        yield Sample(str(file), file.read_bytes(), partial(_draw, file), siblings, [_letter] * 2)
        for name, named in attachments.beside(file).items():
            yield Sample(name, named.read_bytes(), partial(_draw_with, file, name))


def _letter(text, rng, sample):
    """Changes a cell of a grid, or a hex's name."""
    cells = list(re.finditer(r"(?<= )[a-z~.](?= |$)|\b[A-Z](?=\d)", text, re.MULTILINE))
    if not cells:
        return text
    cell = rng.choice(cells)
    return text[: cell.start()] + rng.choice(cells)[0] + text[cell.end() :]


def _draw(file, data):
    """As `campaigner map` does, but for the PNG."""
    board, chart = atlas.compile_file(starts.numbered(data, str(file)), str(file))
    atlas.draw(chart, board, atlas.opening(board)).encode()
    atlas.files(board, chart)


def _draw_with(file, name, data):
    copy = Path(shutil.copy(file, _SCRATCH.name))
    copy.with_name(name).write_bytes(data)
    _draw(copy, copy.read_bytes())
