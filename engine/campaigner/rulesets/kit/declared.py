"""Finds a game's orders in its modules, so that adding one takes no more than its class."""

from types import ModuleType

from campaigner.core.orders import Order


def orders_in(*modules: ModuleType) -> tuple[type[Order], ...]:
    """The orders that these modules define, as they stand there. A base class with no `tag` is left out."""
    return tuple(
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Order) and kind.__module__ == module.__name__
        # A class with no tag of its own is given its name as one.
        if kind.__struct_config__.tag != kind.__qualname__
    )
