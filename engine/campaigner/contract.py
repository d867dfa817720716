"""All that a ruleset in another package needs from the core. `docs/rulesets.md` describes it.

Rules that games share, such as turns and battle reports, are in `campaigner.rulesets.kit`.
"""

from campaigner.core.board import Board, Faction, Province, Sea
from campaigner.core.costs import objections, perform, possible
from campaigner.core.data import Data, Json, plain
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
from campaigner.core.forms import Choice, Field, Form, factions, pick, places, words
from campaigner.core.game import AnyGame, Game, Telling
from campaigner.core.ledger import BANK, Amount, Cost, exact, figure, holder
from campaigner.core.lotto.draws import WHEELS, Draw
from campaigner.core.orders import ANY_PHASE, Order, order_name
from campaigner.core.position import Held
from campaigner.core.problems import Caution, Doubt, Problem
from campaigner.core.questions import Ask, blank
from campaigner.core.ruleset import AnyRuleset, DataTable, Draws, Map, Mechanism, Pace, Ring, Ruleset, Secrets
from campaigner.core.settings import UMPIRE, Options, Settings
from campaigner.core.time import DAY_END, days_after, say_time
from campaigner.core.umpire import Adjust, Grant, TimeOut, UmpireOrder
from campaigner.core.view import Arrow, FactionView, Glyph, Layer, Marker, ProvinceView, Table, View
from campaigner.core.words import a, capitalised, counted, listed, ordinal, slug, suggest

__all__ = [
    "ANY_PHASE",
    "BANK",
    "DAY_END",
    "UMPIRE",
    "WHEELS",
    "Adjust",
    "Amount",
    "AnyGame",
    "AnyRuleset",
    "Arrow",
    "Ask",
    "Board",
    "Caution",
    "Change",
    "Choice",
    "Cost",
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
    "Glyph",
    "Grant",
    "Held",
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
    "Ring",
    "Ruleset",
    "Sea",
    "SeaId",
    "Secrets",
    "Settings",
    "Table",
    "Telling",
    "TimeOut",
    "UmpireOrder",
    "View",
    "Whole",
    "a",
    "about",
    "also",
    "blank",
    "capitalised",
    "counted",
    "days_after",
    "exact",
    "factions",
    "figure",
    "holder",
    "listed",
    "objections",
    "order_name",
    "ordinal",
    "perform",
    "pick",
    "places",
    "plain",
    "possible",
    "say_time",
    "shaped",
    "slug",
    "suggest",
    "synonyms",
    "words",
]
