"""Orders that fit the schema and nothing else: any names, any figures, at any moment."""

from datetime import timedelta

import msgspec
from msgspec import inspect

from campaigner.core.data import plain, unwrap
from campaigner.core.words import slug


def words_in(value):
    """Every name that the position holds, so that random orders sometimes hit a real army or treaty."""
    if isinstance(value, dict):
        return {*map(slug, value), *words_in(list(value.values()))}
    if isinstance(value, list):
        return {word for item in value for word in words_in(item)}
    return {slug(value)[:80]} - {""} if isinstance(value, str) else set()


class RandomOrders:
    def __init__(self, game, rng):
        self.game, self.rng = game, rng
        board, known = game.board, sorted(words_in(plain(game.state)) - {""})
        busy = [id for id in board.province if id in known] or list(board.province)
        self.names = {
            "faction": list(board.faction),
            "province": [*busy, *board.province],
            "sea": list(board.sea) or ["nowhere"],
            "place": [*board.province, *board.sea],
            "other": [*known, "attacker", "defender", "draw", "nonesuch"],
        }
        self.names["designation"] = self.names["proper"] = self.names["other"]

    def order(self, name):
        kind = self.game.ruleset.order_types[name]
        fields = self.value(inspect.type_info(kind))
        rare = {
            key: value
            for key, value in fields.items()
            if key not in ("as", "phase") or self.rng.random() < 0.1
        }
        try:
            return self.game.ruleset.read_order({"order": name} | rare)
        except msgspec.ValidationError:
            return None

    def value(self, of):
        (kind, notes), rng = unwrap(of), self.rng
        match kind:
            case inspect.StructType():
                return {
                    f.encode_name: self.value(f.type) for f in kind.fields if f.required or rng.random() < 0.5
                }
            case inspect.CollectionType():
                return [
                    self.value(kind.item_type)
                    for _ in range((kind.min_length or 0) + rng.choice([0, 1, 1, 3]))
                ]
            case inspect.DictType():
                return {
                    self.value(kind.key_type): self.value(kind.value_type) for _ in range(rng.randrange(3))
                }
            case inspect.LiteralType():
                return rng.choice(kind.values)
            case inspect.IntType() | inspect.FloatType() | inspect.DecimalType():
                least, most = getattr(kind, "ge", None) or 0, getattr(kind, "le", None) or 10**6
                return min(max(rng.choice([least, most, 0, 1, 1, 2, 3, 7, 40, -2]), least), most)
            case inspect.BoolType():
                return rng.random() < 0.5
            case inspect.DateTimeType():
                return plain(self.game.now + timedelta(rng.randint(-2, 9)))
        return rng.choice(self.names.get(notes.get("x-names")) or notes.get("examples") or ["some words"])
