"""What a places file says of a nation or a province, however its words are spelt."""

from campaigner.contract import Faction, Json, Province, slug


def trait(of: Faction | Province, name: str, default: Json = None) -> Json:
    if name in of.traits:
        return of.traits[name]
    for key, value in of.traits.items():
        if slug(key) == name:
            return value
    return default


def word(of: Faction | Province, name: str, default: str = "") -> str:
    """A trait that is one of a few choices."""
    return slug(str(trait(of, name, default)))
