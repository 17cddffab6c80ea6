"""The questions and hints of open endings and sure lines.

`size` and `need` count from the start of the ending. In a sure line, `hidden` is the unseen cards.
"""

from .cards import may_follow_with, without
from .contracts import promised
from .position import can_force
from .reading import Book


def _is_declaring(f):
    return f.position.declares(f.seat)


def is_enough(f, taken):
    if f.is_misere:
        return (taken == 0) == _is_declaring(f)
    return (taken if _is_declaring(f) else f.size - taken) >= f.need


def can_reach(f, position, alone=False):
    friends = [f.seat] if alone else without(position.trick.seats, f.foes)
    return can_force(position, friends, lambda taken: is_enough(f, taken))


def _is_goal(f, aim, who, share, size):
    need = size if share is None else share
    others = 10 - size
    taken = promised(f.position.contract) - (need if _is_declaring(f) else size - need + 1)
    names = {
        "you": f.rules["players"] == f.rules["sides"] and _is_declaring(f),
        "your side": f.rules["sides"] == 2 or _is_declaring(f),
        "the defence": not _is_declaring(f),
    }
    return (
        (need, size) == (f.need, f.size)
        and aim in (None, "make" if _is_declaring(f) else "beat")
        and names[who]
        and 0 <= taken <= others
        and can_reach(f, f.position)
    )


def _is_misere_goal(f, size, seat, side):
    is_double = f.position.contract == "double-misere"
    if size is None:
        fits = not _is_declaring(f) and seat == f.position.contractor and bool(side) == is_double
    else:
        fits = _is_declaring(f) and size == f.size
    return f.is_misere and fits and can_reach(f, f.position)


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


_WHO = "(you|your side|the defence)"

BOOK = Book(
    {
        f"(?:to (make|beat) the contract, )?{_WHO} must win (?:all|{{n}})"
        " of the last {n} tricks": (_is_goal),
        "(?:(?:you|your side) must )?(?:lose the last {n} tricks|force {seat}('s side)? to win"
        " a trick)": _is_misere_goal,
    },
    sayings=[
        "go through each suit, and see who would win it if it were led now",
        "find the sure way(?:, with no help from anyone)?",
        "imagine the worst: which cards, in which hand, could hurt you",
    ],
)
