"""Finds the edits of the settings that the record has yet to fold.

Commits can be amended, rebased or squashed after they are folded. So an edit is known first by its files and
date, and failing that by what it says.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from campaigner.core.amend import objections
from campaigner.core.data import Json, digest, plain
from campaigner.core.inputs import Opening, Receipt, SettingsChange
from campaigner.core.problems import BadInput, Fault
from campaigner.core.ruleset import AnyRuleset
from campaigner.core.settings import RULES, Settings
from campaigner.core.trial import breakdown_from_start, changes_rules
from campaigner.inbox.git import Change, Git
from campaigner.reading.document import Document
from campaigner.reading.settings import SETTINGS, SETTINGS_PATHS, is_setting, read_settings
from campaigner.record.campaign import Record
from campaigner.record.store import Folded


@dataclass
class Version:
    """The settings as one commit left them."""

    git: Git
    commit: str
    newcomers: Callable[[str], Iterable[str]]
    """The names that the umpire had put forward by a commit."""
    warnings: tuple[Fault, ...] = ()

    @cached_property
    def tree(self) -> dict[str, str]:
        return self.git.tree(self.commit, SETTINGS_PATHS)

    @cached_property
    def says(self) -> Settings | tuple[str, ...]:
        """The settings, or why they cannot be read."""
        try:
            document = self._read()
        except BadInput as error:
            return tuple(map(str, error.faults))
        self.warnings = document.warnings
        return document.value

    def _read(self) -> Document[Settings]:
        files = self.git.files(self.tree)
        try:
            return read_settings(files)
        except BadInput:  # only then is it worth going through the orders
            return read_settings(files, self.newcomers(self.commit))


@dataclass
class SettingsEdits:
    record: Record
    git: Git
    folded: Sequence[Folded]
    since: str
    """A commit with nothing at or before it still to fold, or else nothing."""
    changes: Sequence[Change]
    """All that came after it."""
    receipt: Callable[[Change, str, str], Receipt]
    newcomers: Callable[[str], Iterable[str]]
    orders_before: Callable[[str], bool]
    """Whether any order was sent before a commit."""
    warnings: tuple[Fault, ...] = ()
    """On how the newest of them was read."""

    @cached_property
    def unfolded(self) -> tuple[list[tuple[str, SettingsChange]], Settings]:
        """The edits that mean something, each with its commit, and the settings that they lead to."""
        edits: list[tuple[str, SettingsChange]] = []
        current = self.record.settings
        for change, version in self._after_the_last_folded():
            receipt = self.receipt(change, SETTINGS, _identity(change, version))
            if self._meaning(version.says) != self._meaning(current):
                edit = self._edit(receipt, version, current)
                edits.append((change.commit, edit))
                self.warnings = version.warnings
                has_begun = self.orders_before(change.commit)
                if edit.settings and not objections(self.record.ruleset, current, edit, has_begun):
                    current = edit.settings
            elif edits and edits[-1][1].settings is current and receipt.sent < edits[-1][1].receipt.sent:
                # Committing the same again is how an edit from a wrong clock is mended.
                edits[-1] = change.commit, replace(edits[-1][1], receipt=receipt)
        return edits, current

    def _edit(self, receipt: Receipt, version: Version, current: Settings) -> SettingsChange:
        if not isinstance(version.says, Settings):
            return SettingsChange(receipt, faults=version.says)
        faults = tuple(map(str, unplayable(self.record.ruleset, current, version.says)))
        if faults:
            return SettingsChange(receipt, faults=faults)
        return SettingsChange(receipt, version.says)

    def _after_the_last_folded(self) -> list[tuple[Change, Version]]:
        """What comes before that is past, even if it made no step."""
        commits = {change.commit: change for change in self.changes if is_setting(change.path)}
        edits = [(change, Version(self.git, commit, self.newcomers)) for commit, change in commits.items()]
        if not self.folded and self.since:
            return edits
        for place in reversed(range(len(edits)) if self.folded else ()):
            if _identity(*edits[place]) == self.folded[-1].digest:
                return edits[place + 1 :]
        return edits[self._folded_by_meaning([version for _, version in edits]) :] if edits else []

    def _folded_by_meaning(self, versions: Sequence[Version]) -> int:
        """How many of these the record has been through, going by what they say."""
        past = list(self._past())
        reached = 0
        if self.since:
            then = self._meaning(Version(self.git, self.since, self.newcomers).says)
            reached = max((nth for nth, meaning in enumerate(past) if meaning == then), default=len(past) - 1)
        count = 0
        for place, version in enumerate(versions, 1):
            # The same settings a second time are an undoing, unless nothing came between.
            start = reached + 1 if count < place - 1 and (count or self.since) else reached
            meaning = self._meaning(version.says)
            if meaning in past[start:]:
                reached = past.index(meaning, start)
                count = place
        # If the last edit was dropped from the history, the newest version is a change again.
        return count if reached == len(past) - 1 else min(count, len(versions) - 1)

    def _past(self) -> Iterator[Json]:
        for number in (0, *(line.step for line in self.folded)):
            given = self.record.store.step(number).input
            assert isinstance(given, Opening | SettingsChange)
            yield self._meaning(given.settings or getattr(given, "faults", ()))

    def _meaning(self, says: Settings | tuple[str, ...]) -> Json:
        """With every option written out, so that one which a newer engine added is no change."""
        ruleset = self.record.ruleset
        if isinstance(says, Settings) and says.ruleset == ruleset.id:
            return plain(says) | {"options": plain(ruleset.terms(says).options)}
        return plain(says)


def _identity(change: Change, version: Version) -> str:
    return digest([version.tree, change.time])


def unplayable(ruleset: AnyRuleset, old: Settings, new: Settings) -> Iterator[Fault]:
    """Tries a change of the rules in a new game, and names the files that changed if it breaks down."""
    if new.ruleset != old.ruleset or not changes_rules(old, new):
        return
    error = breakdown_from_start(ruleset, new)
    if error is None:
        return
    text = f"the game breaks down when this change is tried out ({type(error).__name__}); give other values"
    tables = [name for name in new.tables if new.tables[name] != old.tables.get(name)]
    files = [f"tables/{name}.yaml" for name in tables]
    if old.rules != new.rules:
        files.append(RULES)
    yield from (Fault(file, 1, text) for file in files or [SETTINGS])
