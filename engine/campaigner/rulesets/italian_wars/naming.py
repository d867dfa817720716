"""What people and units are called, from their ids alone."""

from campaigner.contract import Board, capitalised


def person(id: str) -> str:
    """A commander, admiral or engineer in a sentence."""
    return id if id[-1].isdigit() else id.replace("-", " ").title()


def label(board: Board, id: str, owned: bool = False) -> str:
    """For a form or a sentence, from the name alone. It says whose the unit is, if `owned`."""
    region = id.removesuffix("-garrison")
    if region != id and region in board.province:
        return f"Garrison of {board.where(region)}"
    owner, _, rest = id.partition("-")
    if not (rest and owner in board.faction):
        return person(id)
    return in_words(rest) + f" of {board.who(owner)}" * owned


def mention(board: Board, id: str) -> str:
    """A unit in the middle of a sentence."""
    name = label(board, id, owned=True)
    return name.replace("Garrison of", "the garrison of", 1) if name.startswith("Garrison of") else name


def heading(id: str) -> str:
    """For a line of a roster. An order reads it as the id, so a player can copy it into a report."""
    return in_words(id) if id[-1].isdigit() else person(id)


def in_words(name: str) -> str:
    return capitalised(name.replace("-", " ").replace(" at ", "-at-"))
