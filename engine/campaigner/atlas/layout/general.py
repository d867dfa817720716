"""The layout for any map but a grid or a plain network: it hands out the room to what matters most first."""

from campaigner.atlas.geometry.figures import xy
from campaigner.atlas.geometry.labels import Label, caption
from campaigner.atlas.geometry.plots import Plot
from campaigner.atlas.layout import Layout, relief
from campaigner.atlas.layout.compass import place_rose
from campaigner.atlas.layout.names import name_province, name_real_seas, name_water, place_shield
from campaigner.atlas.layout.sheet import Sheet, lattice
from campaigner.atlas.layout.slots import place_slots
from campaigner.atlas.style.themes import THEMES
from campaigner.atlas.surveying.framing import cartouche_size
from campaigner.atlas.surveying.survey import Survey
from campaigner.atlas.surveying.ways import Ways

CROWDED = 300
"""With more provinces than this few names fit, and each would try every slant in vain."""


def fixed_sheet(survey: Survey, ways: Ways) -> Sheet:
    """The sheet with everything on it that cannot move."""
    sheet = Sheet(survey.ground, {key: land.figure for key, land in survey.lands.items()})
    if survey.places.title and survey.places.lettered:
        sheet.take(Plot(*cartouche_size(survey.places)).grown(8).at(survey.cartouche))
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

    captions = [keep(caption(written, ground.plane)) for written in places.captions or ()]
    # The smallest have the fewest choices, and those placed by the umpire have none.
    lands = dict(sorted(survey.lands.items(), key=lambda item: (not item[1].place.label, item[1].body.area)))
    names = {}
    shields = {}
    for key, land in lands.items():
        names[key] = keep(name_province(sheet, land, ground, level=len(lands) > CROWDED))
        shields[key] = place_shield(sheet, land, names[key])
    sea_centres = {sea.key: xy(ground.plane.pixel(sea.centre)) for sea in places.seas}
    for sea in places.seas:
        at = sea_centres[sea.key]
        near = lattice((*at, *at), beyond=36)
        _, label = name_water(sheet, sea.name, near, at, 21, ground.plane.tilt(at))
        captions.append(keep(label))
    rose = place_rose(sheet, ground, ashore=True) if survey.is_bare else None
    terrain = relief.terrain(THEMES[places.theme], sheet, ground, lands, bare=survey.is_bare)
    slots = place_slots(sheet, lands, {key: (survey.seas[key], at) for key, at in sea_centres.items()})
    rose = rose or place_rose(sheet, ground)
    if places.captions is None and not places.seas:
        captions += name_real_seas(sheet, ground)
    return Layout(names, captions, shields, sea_centres, slots, terrain, rose)
