"""What an ending asks for. `size` and `need` count from its start."""

from .cards import may_follow_with, without
from .contracts import promised
from .position import can_force


def _is_declaring(f):
    return f.position.declares(f.seat)


def is_enough(f, taken):
    if f.is_misere:
        return (taken == 0) == _is_declaring(f)
    return (taken if _is_declaring(f) else f.size - taken) >= f.need


def can_reach(f, position, alone=False):
    friends = [f.seat] if alone else without(position.trick.seats, f.foes)
    return can_force(position, friends, lambda taken: is_enough(f, taken))


def is_a_fair_goal(f):
    """Whether it can be reached, and would decide the contract after some earlier tricks."""
    still_needed = f.need if _is_declaring(f) else f.size - f.need + 1
    taken = promised(f.position.contract) - still_needed
    return (f.is_misere or 0 <= taken <= 10 - f.size) and can_reach(f, f.position)


def voids_of(f, seat):
    voids = set(f.voids.get(seat, ()))
    for trick in (*f.position.past, f.position.trick):
        card = dict(zip(trick.seats[1:], trick.cards[1:], strict=False)).get(seat)
        if card is None:
            continue
        if card not in may_follow_with(f.rules, f.ranking, [card, f"A{trick.led}"], trick.led):
            voids.add(trick.led)
            if card not in may_follow_with(
                f.rules, f.ranking, [card, "JK"], trick.led, f.is_misere
            ):
                voids.add(f.ranking.suit("JK"))
    return voids
