"""Builds the site. It reads only what is public and never the clock, so one record gives one set of bytes."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from campaigner.atlas import load_chart
from campaigner.atlas.marks import COUNTERS
from campaigner.publish import feeds, maps, pages
from campaigner.publish.annals import Annals
from campaigner.publish.censor import Censor
from campaigner.publish.folder import layered, replacing
from campaigner.publish.pictures import Gallery
from campaigner.publish.press import Press, Tab
from campaigner.record.campaign import Record

# The order desk: publish/desk.py, with `def publish(press: Press) -> None`, which writes desk/index.html.
DESK = "campaigner.publish.desk"
SECTIONS = (
    pages.front, pages.timeline, pages.chronicle, pages.factions, pages.places, pages.battles,
    pages.topics, pages.ledgers, pages.dice, pages.rules, feeds.publish,
)  # fmt: skip


def build(root: Path, out: Path) -> list[str]:
    """Replaces `out` with the site of the campaign in `root`, and returns notes for the umpire."""
    record = Record(root)
    chart = load_chart(record.chart.parent)
    with replacing(out) as folder:
        gallery = Gallery(root, out)
        annals = Annals(record, chart, Censor(record.position.hidden_files, gallery))
        press = Press(record, chart, folder, out)
        _introduce(press, annals)
        for section in SECTIONS:
            section(press, annals)
        if find_spec(DESK):
            import_module(DESK).publish(press)
        press.write_all(gallery.files.items())
        press.write_all((name, path.read_bytes()) for name, path in layered(root, "site").items())
        press.write(".nojekyll", "")
    return gallery.notes + press.notes


def _introduce(press: Press, annals: Annals) -> None:
    """Tells the templates what any page may need."""
    record, ruleset = press.record, press.record.ruleset
    tabs = {
        Tab("Map", "index.html"): True,
        Tab("Timeline", "timeline.html"): True,
        Tab("Chronicle", "chronicle/index.html"): True,
        Tab("Factions", "factions.html"): True,
        Tab("Provinces", "provinces.html"): True,
        Tab("Battles", "battles/index.html"): True,
        Tab("Diplomacy", "diplomacy/index.html"): True,
        Tab("Forces", "forces.html"): True,
        Tab("Ledgers", "ledgers/index.html"): bool(ruleset.currency or annals.ledgers.lines),
        Tab("Dice", "dice/index.html"): True,
        Tab("Rules", "rules.html"): True,
        Tab("Orders", "desk/index.html"): bool(find_spec(DESK)),
    }
    press.share(
        tabs=[tab for tab, shown in tabs.items() if shown],
        game={key: getattr(ruleset, key) for key in ("title", "credit", "summary", "currency")},
        fog=record.game().foggy,
        revealed=bool(record.revealed.secrets),
        forces={*COUNTERS, "siege", "revolt"},
        standings=pages.standings(record.view),
        has_ledger=set(annals.ledgers.lines),
        has_png=maps.publish(press),
        throw_pages={throw.number: nth // pages.THROWS_A_PAGE + 1 for nth, throw in enumerate(annals.throws)},
    )
