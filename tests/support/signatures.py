"""The public Python names, described as data for `interface.py`."""

import dataclasses
import dis
import importlib
import inspect
import pkgutil
import typing

import msgspec

KIT = "campaigner.rulesets.kit"
MODULES = ("campaigner", "campaigner.atlas", "campaigner.contract", "campaigner.preview")
KIT_NAMES = {
    "battles": ("Battle", "Battles", "Fought", "Report", "fight", "open_battle", "summon"),
    "bots": ("fill",),
    "declared": ("orders_in",),
    "dry_run": ("DryRunOrder",),
    "files": ("among", "compiled_map"),
    "outcomes": ("outcome_of",),
    "turns": (
        "Done", "Phase", "Routine", "Together", "Turn", "TurnOptions", "Turns", "attendance", "carry_out",
        "upheld",
    ),
}  # fmt: skip
"""What docs/rulesets.md names or examples/reivers imports."""
ATTRIBUTES = {"board", "faults", "folder", "now", "options", "where", "who"}
"""Of those that only a method assigns, the documented ones."""
HANDED_OVER = {"Draw", "Game"}
"""Only the engine can make these, so their constructors are no part of the interface."""


def python_names():
    kit = importlib.import_module(KIT)
    modules = [f"{KIT}.{module.name}" for module in pkgutil.iter_modules(kit.__path__)]
    entries = {f"python {module}": {} for module in modules}
    exported = {name: importlib.import_module(name).__all__ for name in MODULES}
    exported |= {f"{KIT}.{name}": names for name, names in KIT_NAMES.items() if f"{KIT}.{name}" in modules}
    for module_name, names in exported.items():
        module = importlib.import_module(module_name)
        for name in names:
            if hasattr(module, name):
                entries |= describe(f"python {module_name}.{name}", getattr(module, name))
    return entries


def describe(name, value):
    if inspect.isclass(value) and value is not typing.Any and not typing.is_typeddict(value):
        return _class(name, value)
    if inspect.isroutine(value):
        return {name: _signature(value)}
    is_constant = isinstance(value, str) and not name.endswith(".__version__")
    return {name: {"value": value} if is_constant else {}}


def _class(name, kind):
    ours = [base for base in kind.__mro__ if base is kind or base.__module__.startswith("campaigner.")]
    entry = {} if name.rpartition(".")[2] in HANDED_OVER else _signature(kind)
    entry["bases"] = [base.__name__ for base in kind.__mro__[1:-1] if base.__module__ == "builtins"]
    members = {member for base in ours for member in _members(base) if not member.startswith("_")}
    fields = _field_defaults(kind)
    entry["members"] = sorted(members | fields.keys())
    for field, default in fields.items():
        if default is not None and field in entry.get("parameters", ()):
            entry["parameters"][field] |= _default(default())
    entries = {name: entry}
    for member in members - fields.keys():
        method = getattr(kind, member, None)
        if inspect.isfunction(method) or inspect.ismethod(method):
            entries[f"{name}.{member}"] = _signature(method)
    return entries


def _members(kind):
    yield from vars(kind)
    yield from inspect.get_annotations(kind)
    for method in filter(inspect.isfunction, vars(kind).values()):
        assigned = {each.argval for each in dis.get_instructions(method) if each.opname == "STORE_ATTR"}
        yield from assigned & ATTRIBUTES


def _field_defaults(kind):
    """Each field's name, and the function that makes its default, if it has one."""
    if dataclasses.is_dataclass(kind):
        fields = dataclasses.fields(kind)
    elif issubclass(kind, msgspec.Struct):
        fields = msgspec.structs.fields(kind)
    else:
        fields = ()
    return {
        field.name: field.default_factory if callable(field.default_factory) else None for field in fields
    }


def _signature(function):
    entry = {"positional": [], "required": [], "parameters": {}}
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.VAR_POSITIONAL:
            entry["positional"].append("*")
        elif parameter.kind is parameter.VAR_KEYWORD:
            entry["parameters"]["**"] = {}
        else:
            if parameter.kind is not parameter.KEYWORD_ONLY:
                entry["positional"].append(parameter.name)
            if parameter.default is parameter.empty:
                entry["required"].append(parameter.name)
            if parameter.kind is not parameter.POSITIONAL_ONLY:
                entry["parameters"][parameter.name] = _default(parameter.default)
    return entry


def _default(value):
    """A function or an object has no spelling that would last."""
    is_plain = value is None or isinstance(value, str | int | float | tuple | list | dict)
    return {"default": repr(value)} if is_plain else {}
