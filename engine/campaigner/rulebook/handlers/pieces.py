"""`raise`, `remove` and `move`."""

from campaigner.core.words import slug
from campaigner.rulebook import effects as kinds
from campaigner.rulebook.evaluator import Scope
from campaigner.rulebook.moves import march
from campaigner.rulebook.run import Handlers, Run
from campaigner.rulebook.starting import begin_piece
from campaigner.rulebook.values import NOBODY


def raise_piece(run: Run, effect: kinds.Raise, scope: Scope) -> None:
    kind = slug(str(run.value(effect.kind, scope, word=True))[:200])
    owner = run.thing("faction", effect.for_, scope)
    place = run.thing("place", effect.at, scope) if effect.at else NOBODY
    raised = run.changes.raise_piece(kind, owner, place)
    scope.names["raised"] = raised
    begin_piece(run.changes, raised)
    run.changes.tell_of_raising(kind, owner, place)


def remove(run: Run, effect: kinds.Remove, scope: Scope) -> None:
    for thing in run.things("piece", effect.piece, scope):
        piece = run.world.piece(thing.id)
        if piece:
            run.changes.remove_piece(piece)


def move(run: Run, effect: kinds.Move, scope: Scope) -> None:
    path = tuple(place.id for place in run.things("place", effect.along, scope))
    paths = {piece.id: path for piece in run.things("piece", effect.piece, scope)}
    if run.game.state.moves is None:
        for meeting in march(run.changes, paths):
            run.fire("meeting", meeting)
    else:
        run.game.state.moves |= paths


HANDLERS: Handlers = {
    kinds.Raise: raise_piece,
    kinds.Remove: remove,
    kinds.Move: move,
}
