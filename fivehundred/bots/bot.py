"""A computer player."""

from collections.abc import Callable
from dataclasses import dataclass

from ..core.chance import Chance
from ..core.english import listed
from ..core.moves import Move
from ..core.view import View
from ..errors import IllegalMoveError, NotationError, quote
from .beginner import beginner_move
from .bidding.indications import check_conventions, with_conventions
from .expert.comparison import chance_for
from .expert.player import expert_move
from .manners import usual_move

# Each takes a view and a seed.
LEVELS: dict[str, Callable[[View, object], Move]] = {
    "beginner": beginner_move,
    "club": lambda view, _: usual_move(view),
    "expert": lambda view, seed: expert_move(view, chance_for(view, seed)),
}


def check_turn(view: object) -> None:
    if not isinstance(view, View):
        raise NotationError("Give one seat's view, as in deal.view(deal.turn).")
    if not view.legal_moves:
        cause = "this deal is over" if view.turn is None else "it is not this seat's turn"
        raise IllegalMoveError(f"There is no move to choose: {cause}.")


@dataclass(frozen=True)
class Bot:
    """A `beginner`, `club` or `expert` player. The same view and seed give the same move.

    Its side's `conventions` are "natural" or "indications". Unless given, they are the table's.
    """

    level: str = "club"
    seed: int | str = 0
    conventions: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.level, str) or self.level not in LEVELS:
            raise NotationError(
                f"There is no level {quote(self.level)}: choose {listed(LEVELS, 'or')}."
            )
        Chance(self.seed)
        check_conventions(self.conventions)

    def choose(self, view: View) -> Move:
        """Its move for the seat whose view this is, which must be the seat to move."""
        check_turn(view)
        return LEVELS[self.level](with_conventions(view, self.conventions), self.seed)

    __call__ = choose
