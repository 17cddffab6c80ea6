"""The expert's move: the best over imagined layouts, with the rules of thumb to break ties."""

from collections.abc import Sequence
from heapq import nlargest

from ...core.cards import Card
from ...core.chance import Chance
from ...core.moves import DOUBLE_MISERE, Move
from ...core.view import Phase, View
from ..club.card_play import club_choice, play_by_rule
from ..club.kitty import discards_in_order
from ..knowledge import Knowledge
from ..manners import expected_play, usual_move
from .calls import expert_call
from .comparison import BATCH, Gap, MoveComparison

# In standard errors. At `_SETTLED`, more layouts are unlikely to change the choice.
_SETTLED, _TO_BREAK_A_HABIT, _TO_BREAK_A_FIRM_ONE = 2.0, 0.7, 2.5
# The points that it takes as well. A partner reads habits, so none is broken for a trifle.
_A_TRIFLE = 1.5
_FIRMNESS = 10
# A partner counts on these, and a club player would wince at anything else.
_FIRM_HABITS = ("force_out_the_top_trump", "keep_the_top_trump")
# The imagined layouts show neither one defender's game, nor a long suit behind partner's lead.
_UNBROKEN_HABITS = ("take_the_game", "unblock")
_DISCARDS_TRIED, _MOVES_SOLVED = 8, 4
# Most moves are plain at a glance, which leaves time for many more layouts where one is not.
_GLANCE, _CLOSE_LOOK = 128, 768
_SPREAD, _WORTH_A_LOOK, _RIVALS = 2.0, 5.0, 2


def moves_to_try(view: View) -> Sequence[Move]:
    if view.phase != Phase.KITTY:
        return view.legal_moves
    return discards_in_order(view, 3 if view.contract == DOUBLE_MISERE else _DISCARDS_TRIED)


def _is_spent_on_partners_trick(known: Knowledge, move: Move) -> bool:
    """Whether it is a higher card of the suit led, or a trump, where partner is sure to win."""
    if not isinstance(move, Card) or known.misere or not known.trick.cards:
        return False
    could_count = known.following or known.trumps
    if not known.bits.bit[move] & could_count:
        return False
    return play_by_rule(known.view, "leave_it_to_partner") is not None


def choose_from(known: Knowledge, comparison: MoveComparison, habit: Move) -> Move:
    """The habit stands unless another move beats it by more than the noise."""
    rule = club_choice(known.view).rule if known.view.phase == Phase.PLAY else None
    if rule in _UNBROKEN_HABITS:
        return habit
    best = max(comparison.distinct, key=comparison.points)
    gap = comparison.gap(best, habit)
    needed = _A_TRIFLE + _TO_BREAK_A_HABIT * gap.error
    is_expected = habit == expected_play(known.view)
    if rule in _FIRM_HABITS or is_expected or _is_spent_on_partners_trick(known, best):
        needed = _FIRMNESS + _TO_BREAK_A_FIRM_ONE * gap.error
    return best if gap.points > needed else habit


def _is_settled(comparison: MoveComparison, choice: Move) -> bool:
    """Whether each other move is clearly worse, or has long made no difference."""
    gaps = [comparison.gap(choice, other) for other in comparison.rivals_of(choice)]
    long_enough = comparison.solved >= 3 * BATCH
    return all(gap.points > _SETTLED * gap.error or (long_enough and gap.error < 1) for gap in gaps)


def _look(known: Knowledge, comparison: MoveComparison, habit: Move) -> Move:
    """Solves layouts until the choice is settled, or there are no more."""
    while comparison.can_solve_more and len(comparison.distinct) > 1:
        comparison.solve_more()
        if comparison.solved > BATCH:
            choice = choose_from(known, comparison, habit)
            if _is_settled(comparison, choice):
                return choice
            leading = sorted(comparison.distinct, key=comparison.points)[-_MOVES_SOLVED:]
            comparison.keep_only([habit, *leading])
    return choose_from(known, comparison, habit)


def _hope(gap: Gap) -> float:
    """Roughly what another look would gain, where the choice leads a rival by this much."""
    return _SPREAD * gap.error - gap.points


def expert_move(view: View, chance: Chance) -> Move:
    if view.phase == Phase.AUCTION:
        return expert_call(view)
    habit = usual_move(view)
    known = Knowledge(view)
    if isinstance(habit, Card) and known.legal == known.equals(habit):
        return habit
    glance = MoveComparison(known, moves_to_try(view), chance, _GLANCE)
    choice = _look(known, glance, habit)
    hopes = {move: _hope(glance.gap(choice, move)) for move in glance.rivals_of(choice)}
    rivals = [
        move
        for move in nlargest(_RIVALS, hopes, key=hopes.__getitem__)
        if hopes[move] > _WORTH_A_LOOK
    ]
    if not rivals:
        return choice
    closer = MoveComparison(known, [habit, choice, *rivals], chance, _CLOSE_LOOK)
    return choose_from(known, closer.try_all(), habit)
