"""Reading a move that somebody asks the coach about."""

from ..bots.knowledge import Knowledge
from ..bots.simulation.layouts import deal_from_layout, imagined_layouts
from ..core.chance import Chance
from ..core.moves import Move
from ..core.notation import CardsText
from ..core.view import Phase, View
from ..errors import IllegalMoveError
from ..words.reasons import refusal_in_words
from .counting import auction_in


def legal_move(view: View, text: CardsText) -> Move:
    """The move, or the error that `Deal.apply` would raise. No hidden card bears on either."""
    if view.phase == Phase.AUCTION:
        call = view.rules.read_call(str(text))
        if refused := auction_in(view).refusal(call):
            raise IllegalMoveError(refusal_in_words(refused), refused)
        return call
    known = Knowledge(view)
    (layout,) = imagined_layouts(known, Chance(0), 1)
    return deal_from_layout(known, layout).apply(text).moves[-1]
