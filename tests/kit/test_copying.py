"""A copy of a state shares nothing that can change, and is what saving and loading would give."""

from decimal import Decimal
from typing import Literal

from campaigner.core.copying import clone, saved_and_loaded
from campaigner.core.data import Data, Json, plain


class Army(Data):
    units: list[str]
    pay: Decimal = Decimal(0)
    stance: Literal["stand-off", "attack"] = "stand-off"


class Realm(Data):
    armies: dict[str, Army]
    reserve: Army | None = None
    fallen: tuple[Army, ...] = ()
    notes: Json = None


class Fief(Data):
    vassals: "list[Fief]"


class Rumours(Data):
    heard: list[dict[str, int] | list[int]]


def test_changing_a_copy_leaves_the_original_alone():
    def realm():
        return Realm({"york": Army(["bows"])}, Army(["pikes"]), (Army(["horse"]),), {"spies": [1]})

    original = realm()
    copy = clone(original)
    assert copy == original
    for army in (copy.armies.pop("york"), copy.reserve, *copy.fallen):
        army.units.clear()
    copy.notes["spies"].append(2)
    assert original == realm()


def test_a_copy_has_its_keys_in_order_and_its_declared_types():
    shared = Army(("bows",), pay=5)
    copy = clone(Realm({"york": shared, "kent": shared}))
    assert list(copy.armies) == ["kent", "york"]
    assert copy.armies["kent"] is not copy.armies["york"]
    assert (copy.armies["york"].units, type(copy.armies["york"].pay)) == (["bows"], Decimal)


def test_a_choice_that_equals_its_default_is_left_out_as_it_would_be_after_saving():
    army = Army([], stance="STAND-OFF".lower())
    assert plain(clone(army)) == plain(saved_and_loaded(army)) == {"units": []}


def test_unusual_types_are_copied_too():
    fief = Fief([Fief([])])
    clone(fief).vassals[0].vassals.append(Fief([]))
    assert fief == Fief([Fief([])])
    assert list(clone(Rumours([{"b": 1, "a": 2}, [3]])).heard[0]) == ["a", "b"]
