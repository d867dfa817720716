"""A places file that can be changed by the atlas's own paths into it, and keeps its comments."""

from collections import Counter
from functools import cached_property, lru_cache
from io import StringIO
from itertools import pairwise
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from campaigner.atlas.places.model import Places, Where
from campaigner.catalogue.scenario import PLACES
from campaigner.core.problems import BadInput
from campaigner.reading.document import read
from campaigner.reading.tidy import squeezed

_BARE = {"picture": "file", "outlines": "file"}
"""The key that a lone value stands for. Elsewhere it is `name`."""
_OTHER_SPELLINGS = {"hex": ("hexes", "square", "squares")}


@lru_cache(maxsize=8)
def places_of(text: str) -> Places:
    return read(text.encode(), PLACES, Places).value


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 10**6
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _on_one_line(value: Any) -> Any:
    node: Any
    if isinstance(value, dict):
        node = CommentedMap({key: _on_one_line(each) for key, each in value.items()})
    elif isinstance(value, list | tuple):
        node = CommentedSeq(map(_on_one_line, value))
    else:
        return int(value) if isinstance(value, float) and value.is_integer() else value
    node.fa.set_flow_style()
    return node


def _spelling(holder: Any, step: str | int) -> Any:
    """The key as this file writes it."""
    if isinstance(step, int):
        return step
    meant = {squeezed(step), *_OTHER_SPELLINGS.get(step, ())}
    return next((key for key in holder if squeezed(str(key)) in meant), int(step) if step.isdigit() else step)


def _with_comments_of(old: str, new: str) -> str:
    """A comment on a line of its own is stored with the entry above it, and would be deleted with that."""
    before = old.splitlines()
    lines = new.splitlines()
    lost = Counter(line.strip() for line in before if line.lstrip().startswith("#"))
    lost.subtract(line.strip() for line in lines)
    for nth, line in enumerate(before):
        if lost[line.strip()] > 0:
            lost[line.strip()] -= 1
            kept = (lines.index(later) for later in before[nth + 1 :] if later.strip() and later in lines)
            lines.insert(next(kept, len(lines)), line)
    return "\n".join(lines) + "\n"


class PlacesFile:
    def __init__(self, text: str) -> None:
        self.text = text
        self.places = places_of(text)
        """As it was before any change."""

    @cached_property
    def documents(self) -> list[Any]:
        try:
            return [each for each in _yaml().load_all(self.text) if each] or [CommentedMap()]
        except YAMLError:
            raise BadInput(
                "this file is not laid out as strict YAML, so it cannot be changed by clicking; "
                "change its text instead"
            ) from None

    def put(self, path: Where, value: Any) -> None:
        holder = self._holder(path)
        holder[_spelling(holder, path[-1])] = _on_one_line(value)

    def append(self, path: Where, value: Any) -> None:
        self._holder((*path, 0)).append(_on_one_line(value))

    def delete(self, path: Where) -> None:
        holder = self._holder(path)
        key = _spelling(holder, path[-1])
        if isinstance(holder, list) or key in holder:
            del holder[key]

    def written(self) -> str:
        out = StringIO()
        _yaml().dump_all(self.documents, out)
        bare = out.getvalue()
        places = places_of(bare)
        commented = _with_comments_of(self.text, bare)
        # What looked like a comment may have been a row of hexes.
        try:
            return commented if places_of(commented) == places else bare
        except BadInput:
            return bare

    def _holder(self, path: Where) -> Any:
        """What is missing on the way is made, and a short form is written out."""
        holding = (each for each in self.documents if _spelling(each, path[0]) in each)
        holder = next(holding, self.documents[0])
        for step, following in pairwise(path):
            key = _spelling(holder, step)
            found = holder[key] if isinstance(holder, list) else holder.get(key)
            if isinstance(following, int) and not isinstance(found, list):
                holder[key] = CommentedSeq() if found is None else _on_one_line([found])
            elif isinstance(following, str) and not isinstance(found, dict):
                bare = _BARE.get(str(step), "name")
                holder[key] = CommentedMap() if found is None else _on_one_line({bare: found})
            holder = holder[key]
        return holder
