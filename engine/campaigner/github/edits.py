"""What a proposed change does to the files, read from git objects, and which of it a player may do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigner.core.problems import BadInput, Fault
from campaigner.core.settings import UMPIRE, Settings
from campaigner.core.words import listed
from campaigner.inbox.git import Git
from campaigner.inbox.sent_files import ORDERS, SentFileReader, is_order_file

MEDIA = "media"
MAX_FILES = 100
MAX_PICTURE = 5_000_000
_FORMATS = {"png": "PNG", "jpg": "JPEG", "jpeg": "JPEG", "webp": "WEBP"}
# One such name would keep a Windows user from checking the campaign out, or tell git how to behave.
_AWKWARD = re.compile(
    r'[\x00-\x1f\x7f<>:"\\|?*]|/\.|[. ](/|$)|/(con|prn|aux|nul|com\d|lpt\d|git~1)([./]|$)|.{200}',
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Edit:
    path: str
    before: str | None
    """The blob that the base has there, if any."""
    blob: str | None
    """None if it is deleted."""
    regular: bool
    size: int


def _differences(git: Git, old: str, new: str) -> dict[str, tuple[str | None, str | None, bool]]:
    listing = git.run("diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", old, new)
    fields = listing.split(b"\0")
    found = {}
    for about, path in zip(fields[::2], fields[1::2], strict=False):
        _, mode, before, after, status = about.decode().split()
        found[path.decode("utf-8", "backslashreplace")] = (
            None if status == "A" else before,
            None if status == "D" else after,
            mode.startswith("100"),
        )
    return found


def edits_between(git: Git, base: str, head: str) -> list[Edit]:
    """What merging would change. A file that the base already has, byte for byte, is no change."""
    forks = (git.ask("merge-base", "--all", base, head) or "").split()
    if not forks:
        raise BadInput("this change shares no history with the campaign; start again from a fork of it")
    touched = {path for fork in forks for path in _differences(git, fork, head)}
    changed = {path: change for path, change in _differences(git, base, head).items() if path in touched}
    sizes = git.sizes(blob for _, blob, regular in changed.values() if blob and regular)
    prefix = git.ask("rev-parse", "--show-prefix") or ""
    return [
        Edit(_within(prefix, path), before, blob, regular, sizes.get(blob or "", 0))
        for path, (before, blob, regular) in sorted(changed.items())
    ]


def _within(prefix: str, path: str) -> str:
    return path.removeprefix(prefix) if path.startswith(prefix) else f"/{path}"


def seats_of(settings: Settings, login: str) -> list[str]:
    senders = (*settings.players, *settings.stand_in_seats, UMPIRE)
    return [sender for sender in senders if settings.plays(login, sender)]


def forbidden_edits(
    edits: Sequence[Edit], author: str, settings: Settings, file_reader: SentFileReader
) -> Iterator[Fault]:
    """Whatever is not a new order or picture in one of the author's own folders. Umpires may do anything."""
    seats = seats_of(settings, author)
    if UMPIRE in seats:
        return
    if len(edits) > MAX_FILES:
        limit = f"this changes {len(edits)} files, and the limit is {MAX_FILES}; send fewer at a time"
        yield Fault(edits[MAX_FILES].path, 1, limit)
        return
    added = {edit.blob: edit.path for edit in edits if edit.before is None}
    for edit in edits:
        text = _misplaced(edit, author, seats, file_reader) or _not_new(edit, added.get(edit.before))
        if text:
            yield Fault(edit.path, 1, text)


def _misplaced(edit: Edit, author: str, seats: Sequence[str], file_reader: SentFileReader) -> str | None:
    top, *rest = edit.path.split("/")
    if not seats:
        return f"{author} has no seat in this campaign; ask the umpire for one"
    own = listed((f"{MEDIA if top == MEDIA else ORDERS}/{seat}/" for seat in seats), "or")
    if top not in (ORDERS, MEDIA) or len(rest) < 2:
        return f"only the umpire may change this file; take it out, and put your own new files in {own}"
    if (rest[0] if top == MEDIA else file_reader.sender(edit.path)) not in seats:
        return f"{top}/{rest[0]}/ is not a folder that {author} may use; put the file in {own}"
    if _AWKWARD.search(edit.path) or (top == ORDERS and not is_order_file(edit.path)):
        return "this name cannot be used; give the file a short one of letters, digits and hyphens"
    return None


def _not_new(edit: Edit, moved_to: str | None) -> str | None:
    if edit.blob is None:
        does = f"renames the file to {moved_to}" if moved_to else "deletes the file"
        return f"this {does}, but what has been sent stays as it is; put it back"
    if edit.before:
        return (
            "this file has been sent already, so its first version counts and these changes do not; "
            "put it back, and add a new file"
        )
    return None if edit.regular else "this is a link, not a file; send the file itself"


def picture_fault(git: Git, edit: Edit) -> Fault | None:
    from campaigner.reading import pictures  # Pillow is slow to import

    kind = _FORMATS.get(edit.path.rpartition(".")[2].lower())
    if kind is None:
        return Fault(edit.path, 1, "a picture's name must end in .png, .jpg or .webp; send one of those")
    if edit.size > MAX_PICTURE:
        size = f"the picture is {-(-edit.size // 100_000) / 10} MB, and the limit is {MAX_PICTURE // 10**6}"
        return Fault(edit.path, 1, f"{size}; send a smaller copy")
    try:
        with pictures.opened(git.run("cat-file", "blob", edit.blob or ""), [kind]) as picture:
            picture.verify()
    except pictures.TooLarge as error:
        return Fault(edit.path, 1, f"{error}; send a smaller copy")
    except (OSError, SyntaxError, ValueError):
        return Fault(edit.path, 1, f"this is not a {kind} picture that can be shown; export it again")
    return None
