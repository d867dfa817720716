"""Hands out the room on the sheet, to what matters most first."""

from dataclasses import dataclass

from campaigner.atlas import labels, ornament, relief
from campaigner.atlas.chart import XY
from campaigner.atlas.geometry import xy
from campaigner.atlas.labels import Label
from campaigner.atlas.sheet import Plot, Sheet, lattice
from campaigner.atlas.slots import place_slots
from campaigner.atlas.survey import Survey
from campaigner.atlas.themes import THEMES
from campaigner.atlas.ways import Ways

CROWDED = 300
"""With more provinces than this few names fit, and each would try every slant in vain."""


@dataclass(frozen=True)
class Layout:
    names: dict[str, Label]
    captions: list[Label]
    shields: dict[str, XY]
    moorings: dict[str, XY]
    """The middle of each sea zone."""
    slots: dict[str, tuple[XY, ...]]
    terrain: str
    rose: XY | None


def fixed_sheet(survey: Survey, ways: Ways) -> Sheet:
    """The sheet with everything on it that cannot move."""
    sheet = Sheet(survey.ground, {key: land.figure for key, land in survey.lands.items()})
    if survey.places.title and survey.places.lettered:
        sheet.take(Plot(*ornament.cartouche_size(survey.places)).grown(8).at(survey.cartouche))
    for sign, figures in ways.items():
        for line in figures:
            sheet.take(line.buffer(4), {"strait": 0.5, "barrier": 0.3}.get(sign, 0.08))
    for land in survey.lands.values():
        if land.token and land.shape != "box":
            sheet.take(land.token.buffer(2))
    return sheet


def lay_out(survey: Survey, ways: Ways) -> Layout:
    places = survey.places
    ground = survey.ground
    sheet = fixed_sheet(survey, ways)

    def keep(label: Label) -> Label:
        sheet.reserve(label.plot.grown(1), label.centre)
        return label

    captions = [keep(labels.caption(written, ground)) for written in places.captions or ()]
    # The smallest have the fewest choices, and those placed by the umpire have none.
    lands = dict(sorted(survey.lands.items(), key=lambda item: (not item[1].place.label, item[1].body.area)))
    names = {}
    shields = {}
    for key, land in lands.items():
        names[key] = keep(labels.name_province(sheet, land, ground, level=len(lands) > CROWDED))
        shields[key] = labels.place_shield(sheet, land, names[key])
    moorings = {sea.key: xy(ground.plane.pixel(sea.mooring)) for sea in places.seas}
    for sea, at in zip(places.seas, moorings.values(), strict=True):
        near = lattice((*at, *at), beyond=36)
        captions.append(keep(labels.name_water(sheet, sea.name, near, at, 21, ground.plane.tilt(at))[1]))
    rose = ornament.place_rose(sheet, ground, ashore=True) if survey.is_bare else None
    terrain = relief.terrain(THEMES[places.theme], sheet, ground, lands, bare=survey.is_bare)
    slots = place_slots(sheet, lands, {key: (survey.seas[key], at) for key, at in moorings.items()})
    rose = rose or ornament.place_rose(sheet, ground)
    if places.captions is None and not places.seas:
        captions += labels.name_real_seas(sheet, ground)
    return Layout(names, captions, shields, moorings, slots, terrain, rose)
