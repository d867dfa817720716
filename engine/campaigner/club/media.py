"""Sets a digest out for one medium. Every word is escaped, since players write some and name others."""

import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from campaigner.club.digest import Digest, NewsItem, Standing, Weight
from campaigner.core.time import say_time
from campaigner.core.words import counted, ordinal

LONGEST = 300
"""Characters of any one piece of text in a public digest."""
MOST_NEWS = 40
ENOUGH_NEWS = 15
"""Small news is told only to make up this many items."""
MOST_AWAITED = 8
SIGNS = {
    "result": "⚔️", "capture": "🚩", "conquest": "🚩", "war": "🔥", "invasion": "🔥", "siege": "🏰",
    "alliance": "🤝", "agreement": "🤝", "treaty": "🤝", "peace": "🕊️", "story": "📜", "announcement": "📣",
    "ruling": "⚖️", "dispute": "⚖️", "mended": "⏪",
}  # fmt: skip
"""By the kind of event."""

_UNSEEN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# A chat finds mentions and links after it has read any markup, so a backslash does not stop them.
_LIVE = re.compile(r"@|:(?=[^\s\d])|(?<=www)(?=\.)|<(?=[!#])|(?<=discord)(?=\.)", re.IGNORECASE)
_JOINER = "\u2060"


@dataclass(frozen=True)
class Medium:
    limit: int
    bold: str
    markup: dict[int, str]
    """What stands for each sign that it would take as markup."""
    link: str = "{}"
    time: Callable[[datetime], str] = say_time
    has_emoji: bool = False

    def inert(self, text: object, longest: int | None = LONGEST) -> str:
        """One line that reads as the text did, and can mention nobody and format nothing."""
        line = " ".join(_UNSEEN.sub(" ", str(text)).split())
        if longest and len(line) > longest:
            line = f"{line[: longest - 1]}…"
        return _LIVE.sub(rf"\g<0>{_JOINER}", line).translate(self.markup)

    def heading(self, text: str) -> str:
        return self.bold.format(self.inert(text))


def _in_the_readers_zone(moment: datetime) -> str:
    return f"<t:{int(moment.timestamp())}:f> (<t:{int(moment.timestamp())}:R>)"


MEDIA = {
    "discord": Medium(
        2000,
        "**{}**",
        {ord(sign): f"\\{sign}" for sign in "\\*_~`|[]<>#"},
        "<{}>",
        _in_the_readers_zone,
        True,
    ),
    # Neither of these has an escape, so signs that look alike stand in.
    "whatsapp": Medium(4096, "*{}*", dict(zip(map(ord, "*_~`"), "∗ˍ∼ʼ", strict=True)), has_emoji=True),
    "bbcode": Medium(10_000, "[b]{}[/b]", dict(zip(map(ord, "[]"), "［］", strict=True)), "[url]{}[/url]"),
    "text": Medium(20_000, "{}", {}),
}


def length(text: str) -> int:
    """As chats count it, for whom an emoji may be two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def messages(digest: Digest, medium: Medium) -> list[str]:
    """A public digest is cut down to one. A private one is nowhere else to be read, and so is split."""
    if digest.reader:
        return _split(list(_private(digest, medium)), medium.limit)
    return [_fitted(digest, medium)]


def _fitted(digest: Digest, medium: Medium) -> str:
    weightiest = sorted(range(len(digest.news)), key=lambda nth: (digest.news[nth].weight, nth), reverse=True)
    notable = sum(item.weight > Weight.MINOR for item in digest.news)
    told = min(len(digest.news), MOST_NEWS, max(notable, ENOUGH_NEWS))
    is_level = len({each.place for each in digest.standings}) == 1
    ranked = 0 if is_level else len(digest.standings)
    awaited = min(len(digest.awaited), MOST_AWAITED)
    while True:
        news = [digest.news[nth] for nth in sorted(weightiest[:told])]
        text = "\n".join(_public(digest, medium, news, ranked, awaited))
        if length(text) <= medium.limit:
            return text
        if not (told or ranked or awaited):
            return _split([text], medium.limit)[0]
        # Whichever part is the longest gives way, so that each keeps its first few lines.
        if told >= max(ranked / 2, awaited * 2):
            told -= 1
        elif ranked / 2 >= awaited * 2:
            ranked -= 1
        else:
            awaited -= 1


def _public(
    digest: Digest, medium: Medium, news: Sequence[NewsItem], ranked: int, awaited: int
) -> Iterator[str]:
    yield medium.heading(" · ".join(filter(None, [digest.title, digest.state])))
    if digest.reminds:
        yield "A deadline is less than a day away."
    if digest.news or not digest.reminds:
        yield ""
    for item in news:
        yield from _told(item, medium, LONGEST)
    if len(news) < len(digest.news):
        yield f"…and {len(digest.news) - len(news)} more, in the chronicle."
    elif not (news or digest.reminds):
        yield "All is quiet."
    if ranked:
        yield from ("", medium.heading("Standings"))
        yield from (_standing(each, medium) for each in digest.standings[:ranked])
        if ranked < len(digest.standings):
            yield f"…and {counted(len(digest.standings) - ranked, 'other')}."
    yield from _awaited(digest, medium, awaited)
    if digest.site:
        yield from ("", medium.link.format(digest.site))


def _told(item: NewsItem, medium: Medium, longest: int | None) -> Iterator[str]:
    quotation = f" “{medium.inert(item.quotation, longest)}”" if item.quotation else ""
    sign = SIGNS.get(item.kind, "•") if medium.has_emoji else "•"
    yield f"{sign} {medium.inert(item.text, longest)}{quotation}"
    yield from (f"   ◦ {medium.inert(detail, longest)}" for detail in item.details)


def _standing(standing: Standing, medium: Medium) -> str:
    change = f" ({'▲' if standing.gain > 0 else '▼'}{abs(standing.gain):g})" if standing.gain else ""
    # With a full stop, a chat would make a list of these and number a tie its own way.
    line = f"{ordinal(standing.place)} {medium.inert(standing.name)}: {standing.score}{change}"
    return f"{line}, out" if standing.out else line


def _awaited(digest: Digest, medium: Medium, most: int) -> Iterator[str]:
    if most:
        yield from ("", medium.heading("Waiting on"))
    for wait in digest.awaited[:most]:
        until = f", by {medium.time(wait.until)}" if wait.until else ""
        yield f"• {medium.inert(wait.names)} {medium.inert(wait.what)}{until}"
    if 0 < most < len(digest.awaited):
        yield f"…and {len(digest.awaited) - most} more."


def _private(digest: Digest, medium: Medium) -> Iterator[str]:
    yield medium.heading(" · ".join(filter(None, [digest.title, digest.state])))
    yield from (f"For {medium.inert(digest.reader)} alone. Keep this out of the group.", "")
    for item in digest.news:
        yield from _told(item, medium, None)
    if not digest.news:
        yield "There is no private news."
    for table in digest.tables:
        yield from ("", medium.heading(table.title))
        for first, *rest in table.rows:
            cells = [f"{name}: {cell}" for name, cell in zip(table.columns[1:], rest, strict=False) if cell]
            yield f"• {medium.inert(' · '.join([first, *cells]), None)}"
    yield from _awaited(digest, medium, len(digest.awaited))


def _split(lines: Sequence[str], limit: int) -> list[str]:
    parts = [""]
    for line in lines:
        pieces = [line] if length(line) <= limit else textwrap.wrap(line, limit // 2, subsequent_indent="… ")
        for piece in pieces:
            if length(f"{parts[-1]}\n{piece}") > limit:
                parts.append("")
            parts[-1] = f"{parts[-1]}\n{piece}" if parts[-1] else piece
    return [part.rstrip() for part in parts if part]
