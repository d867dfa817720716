from campaigner.core.board import Board, Province, Sea
from campaigner.rulesets.kit import routes

# A diamond with a tail, a to d by b or c and on to e; and an island, reached by two seas.
BORDERS = {"a": "cb", "b": "ad", "c": "ad", "d": "bce", "e": "d", "i": ""}
BOARD = Board(
    (),
    tuple(Province(id, id.upper(), borders=tuple(borders)) for id, borders in BORDERS.items()),
    (Sea("near", "Near", ("far",), ("a",)), Sea("far", "Far", ("near",), ("i",))),
)
LAND = routes.by_land(BOARD)


def marsh(place):
    return 2 if place == "b" else 1


def test_of_equal_paths_the_alphabetically_first_is_taken():
    assert routes.shortest("a", ["e"], LAND) == ("b", "d", "e")


def test_a_dear_place_is_gone_round():
    assert routes.shortest("a", ["e"], LAND, marsh) == ("c", "d", "e")


def test_being_there_differs_from_having_no_way():
    assert routes.shortest("a", ["a"], LAND) == ()
    assert routes.shortest("a", ["i"], LAND) is None


def test_reach_ends_with_the_moves_and_at_a_halt():
    assert list(routes.reach("a", LAND, 2)) == ["a", "b", "c", "d"]
    assert list(routes.reach("a", routes.halting(LAND, "a", lambda place: True))) == ["a", "b", "c"]


def test_a_way_crosses_only_seas_that_are_not_barred():
    ways = routes.by_land_and_sea(BOARD)
    assert routes.shortest("i", ["d"], ways) == ("far", "near", "a", "b", "d")
    assert routes.shortest("i", ["d"], routes.avoiding(ways, lambda place: place == "near")) is None


def test_a_fleet_puts_out_from_a_coast_and_stays_at_sea():
    assert routes.reach("a", routes.by_sea(BOARD)) == {"a": (), "near": ("near",), "far": ("near", "far")}


def test_a_bad_path_is_told_what_would_work():
    def said(*path):
        return [problem.text for problem in routes.path_problems(BOARD, "a", path, LAND, 2)]

    assert said("b", "d") == []
    assert said("nowhere", "d") == ["there is no way from A to nowhere; go on to B or C"]
    assert said("b", "d", "e") == ["this path takes 3 moves, and the most is 2; shorten it"]


def test_a_form_carries_only_what_is_in_reach():
    field = routes.path_field("Path", "a", LAND, 2, marsh)
    assert (field.graph, field.step_costs) == ({"a": ("c", "b"), "c": ("a", "d")}, {"b": 2})
