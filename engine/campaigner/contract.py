"""All that a ruleset in another package needs from the core. `docs/rulesets.md` describes it.

Rules that games share, such as turns and battle reports, are in `campaigner.rulesets.kit`.
"""

from campaigner.core.board import Board, Faction, Province, Sea
from campaigner.core.data import Data, Json
from campaigner.core.dice import Draw
from campaigner.core.fields import (
    Change,
    Count,
    Days,
    Designation,
    FactionId,
    Line,
    Name,
    PlaceId,
    ProperName,
    Prose,
    ProvinceId,
    SeaId,
    Whole,
    about,
    also,
    shaped,
    synonyms,
)
from campaigner.core.forms import Choice, Field, Form, blank, factions, pick, places, words
from campaigner.core.game import Game
from campaigner.core.ledger import BANK, figure
from campaigner.core.orders import Order
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.ruleset import DataTable, Draws, Map, Mechanism, Pace, Ruleset, Secrets
from campaigner.core.settings import UMPIRE, Options
from campaigner.core.umpire import Adjust, Grant, UmpireOrder
from campaigner.core.view import Arrow, FactionView, Layer, Marker, ProvinceView, Table, View
from campaigner.core.words import counted, listed, suggest

__all__ = [
    "BANK",
    "UMPIRE",
    "Adjust",
    "Arrow",
    "Board",
    "Caution",
    "Change",
    "Choice",
    "Count",
    "Data",
    "DataTable",
    "Days",
    "Designation",
    "Doubt",
    "Draw",
    "Draws",
    "Faction",
    "FactionId",
    "FactionView",
    "Field",
    "Form",
    "Game",
    "Grant",
    "Json",
    "Layer",
    "Line",
    "Map",
    "Marker",
    "Mechanism",
    "Name",
    "Options",
    "Order",
    "Pace",
    "PlaceId",
    "Problem",
    "ProperName",
    "Prose",
    "Province",
    "ProvinceId",
    "ProvinceView",
    "Ruleset",
    "Sea",
    "SeaId",
    "Secrets",
    "Table",
    "UmpireOrder",
    "View",
    "Whole",
    "about",
    "also",
    "blank",
    "counted",
    "factions",
    "figure",
    "listed",
    "pick",
    "places",
    "shaped",
    "suggest",
    "synonyms",
    "words",
]
