"""Tells the umpire where the drawing may mislead."""

from collections.abc import Iterator

import shapely

from campaigner.atlas.geometry.figures import Figure
from campaigner.atlas.surveying.links import strait_links
from campaigner.atlas.surveying.survey import Survey

SHORT_BORDER = 7


def _spans_isthmus(line: Figure, survey: Survey) -> bool:
    return all(survey.ground.water.distance(end) < 0.1 for end in shapely.get_parts(line.boundary))


def _doubtful_borders(survey: Survey) -> Iterator[str]:
    straits = strait_links(survey.places)
    cure = "`remove` closes it" if survey.places.outlines else "add an anchor to widen it or to close it"
    for pair in sorted({*survey.edges} | survey.links.borders):
        one, other = (survey.lands[key] for key in pair)
        both = f"{one.place.name} and {other.place.name}"
        if pair not in survey.links.borders:
            yield f"{both} touch but have no border, so a barrier is drawn between them."
        elif pair in survey.edges:
            line = survey.edges[pair]
            if line.length < SHORT_BORDER and not _spans_isthmus(line, survey):
                yield f"{both} share a border too short to see; {cure}."
        elif pair not in straits and one.shape == other.shape == "area":
            yield f"{both} have a border but do not touch, so a road is drawn between them."


def _lost_labels(survey: Survey) -> Iterator[str]:
    sheet = shapely.box(*survey.ground.window)
    for place in survey.places.provinces:
        if place.label and not shapely.intersects_xy(sheet, *survey.ground.plane.pixel(place.label)):
            yield f"The `label` of {place.name} is off the map, so its name does not show; move it."


def notes(survey: Survey) -> tuple[str, ...]:
    return *survey.notes, *_doubtful_borders(survey), *_lost_labels(survey)
