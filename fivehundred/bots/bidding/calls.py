"""Choosing a call."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.cards import HAND_SIZE, JACK, JOKER, NO_TRUMPS
from ...core.moves import OPEN_MISERE, PASS, Call
from ...core.order import order_for
from ...core.seats import partners, same_side
from ...core.settings import AVONDALE
from ...core.view import View
from ..stakes import wins_the_game, worths
from .forecast import Forecast, forecast
from .indications import (
    SHOWS_THE_JOKER,
    holds_what_it_shows,
    indications_in,
    natural_calls,
    would_indicate,
    would_mislead,
)

# The chance that a club player wants: to open, to go over each side, and to save the game.
_TO_OPEN, _OVER_OPPONENT, _OVER_PARTNER, _TO_SAVE = 0.65, 0.35, 0.68, 0.3
_TO_INKLE, _TO_INDICATE = 0.6, 0.7
OVER_AN_INDICATION, WITH_GOOD_SUPPORT = 0.55, 0.52
# Four defenders make any contract hard, and people would still rather play than deal again.
TO_OPEN_IN_THREE_PAIRS = 0.48
# The points by which a bid must beat letting another stand.
_MARGIN = 35
# A raise on good support also keeps the opponents out, which the forecast does not see.
_MARGIN_TO_RAISE = -35
# Everyone sees an open misère's weak spot, so it is kept for hands that have hardly one.
_FOR_AN_OPEN_MISERE, _OPEN_TO_SAVE = 0.74, 0.5
# Even as a sacrifice.
LEAST_FOR_A_MISERE = 0.35
# Where it risks twice the usual 500, the hand must be nearly perfect.
_HIGH_STAKE = 1000
_FOR_A_HIGH_STAKE = 0.87
_NEEDS_NO_EXCUSE, _CERTAIN = 0.5, 0.999999
# Passing before anyone has bid leaves the opponents a free run.
_OPENING_PASS = -45


# For a call: the tricks on each of some played-out deals, or none.
PlayOuts = Callable[[Call], bytes]


def no_play_outs(call: Call) -> bytes:
    return b""


class Prospect(NamedTuple):
    """What follows if a call ends the auction. For a pass, it is the bid that stands."""

    call: Call
    chance: float
    points: float


def scale(view: View) -> float:
    """How this table's values compare with the usual ones."""
    return sum(view.rules.values[1]) / sum(AVONDALE[1])


def is_three_pairs(view: View) -> bool:
    return (view.rules.players, view.rules.sides) == (6, 3)


def standing_bid(view: View) -> tuple[int, Call] | None:
    return next(((seat, call) for seat, call in reversed(view.calls) if call != PASS), None)


def standing_contract(view: View) -> tuple[int, Call] | None:
    """The last bid, unless it is an inkle."""
    standing = standing_bid(view)
    return None if standing and view.rules.is_inkle(standing[1]) else standing


def partner_holds_it(view: View) -> bool:
    standing = standing_contract(view)
    return bool(standing and same_side(view.rules, standing[0], view.seat))


def _prospect(view: View, call: Call, contract: Call, contractor: int, seen: Forecast) -> Prospect:
    if view.rules.is_inkle(contract):
        return Prospect(call, seen.of_making(contract), pass_prospect(view).points)
    points = seen.expected(worths(view, contract, contractor))
    return Prospect(call, seen.of_making(contract), points)


def bid_prospects(
    view: View, optimism: float = 0, play_outs: PlayOuts = no_play_outs
) -> list[Prospect]:
    """The prospect of each legal bid, lowest first."""
    seen: dict[str, Forecast] = {}
    prospects = []
    for call in view.legal_moves:
        if isinstance(call, Call) and call != PASS:
            strain = call if call.is_misere else call.trump
            if strain not in seen:
                hope = 0 if call.is_misere else optimism
                seen[strain] = forecast(view, call, view.seat, hope, play_outs(call))
            prospects.append(_prospect(view, call, call, view.seat, seen[strain]))
    return prospects


def pass_prospect(view: View, play_outs: PlayOuts = no_play_outs) -> Prospect:
    if not (standing := standing_contract(view)):
        return Prospect(PASS, 0, _OPENING_PASS * scale(view))
    seat, bid = standing
    return _prospect(view, PASS, bid, seat, forecast(view, bid, seat, 0, play_outs(PASS)))


def is_supported(view: View) -> bool:
    """Whether partner holds the bid in a suit that this seat named, and so counts on its cards."""
    if not (standing := standing_bid(view)) or not partner_holds_it(view):
        return False
    calls = natural_calls(view)
    own = [(c.trump, c.is_misere) for seat, c in calls if seat == view.seat and c != PASS]
    return (standing[1].trump, standing[1].is_misere) in own


def last_stand(view: View) -> bool:
    """Whether the opponents' bid would win them the game."""
    standing = standing_bid(view)
    return bool(
        standing and not partner_holds_it(view) and wins_the_game(view, standing[1], standing[0])
    )


def best_contract(view: View, prospects: list[Prospect]) -> Call | None:
    contracts = [prospect for prospect in prospects if not view.rules.is_inkle(prospect.call)]
    return max(contracts, key=lambda prospect: prospect.points).call if contracts else None


def call_once_supported(view: View) -> Call:
    """Partner has counted these cards, so only a bid that cannot fail goes higher."""
    standing = standing_bid(view)
    if standing and wins_the_game(view, standing[1], standing[0]):
        return PASS
    sure = [prospect for prospect in bid_prospects(view) if prospect.chance >= _CERTAIN]
    return best_contract(view, sure) or PASS


def inkle(view: View, prospects: list[Prospect]) -> Call | None:
    """Show partner a suit that is probably worth six tricks. It risks nothing."""
    rules = view.rules
    has_spoken = any(seat == view.seat for seat, _ in view.calls)
    if has_spoken or not partners(rules, view.seat):
        return None
    inkles = [each for each in prospects if rules.is_inkle(each.call) and each.chance >= _TO_INKLE]
    inkles = [each for each in inkles if not would_mislead(view, each.call)]
    return max(inkles, key=lambda prospect: prospect.chance).call if inkles else None


def with_an_indication(view: View, prospects: list[Prospect], call: Call) -> Call:
    """In place of a pass or a six: show the joker, or a top card in a fair suit."""
    if call.tricks > 6 or call.is_misere:
        return call
    shown = [
        each
        for each in prospects
        if would_indicate(view, each.call) and holds_what_it_shows(view, each.call)
    ]
    joker = next((each for each in shown if each.call == SHOWS_THE_JOKER), None)
    if joker and not standing_contract(view):
        return SHOWS_THE_JOKER
    if joker:
        # Over another bid it may well be left in, so it must be worth playing.
        usual = next((each for each in prospects if each.call == call), None) or pass_prospect(view)
        if joker.points > usual.points:
            return SHOWS_THE_JOKER
    fair = [each for each in shown if each.chance >= _TO_INDICATE and each != joker]
    return max(fair, key=lambda each: each.chance).call if fair and call == PASS else call


def is_only_an_indication(view: View) -> bool:
    """Whether the bid that stands was made to show a card."""
    return standing_contract(view) in indications_in(view)


def has_good_support(view: View, bid: Call) -> bool:
    """For one more in the suit of partner's bid: four trumps, or two of the top three."""
    standing = standing_contract(view)
    if not (standing and partner_holds_it(view) and standing[1].tricks <= 7):
        return False
    if wins_the_game(view, standing[1], standing[0]):
        return False
    if bid.trump == NO_TRUMPS or (bid.trump, bid.tricks) != (
        standing[1].trump,
        standing[1].tricks + 1,
    ):
        return False
    order = order_for(bid.trump)
    trumps = order.in_suit(view.hand, bid.trump)
    tops = order.in_suit(view.rules.cards, bid.trump)[:3]
    return len(trumps) >= 4 or sum(card in trumps for card in tops) >= 2


def without_a_good_bid(view: View, prospects: list[Prospect]) -> Call:
    """An inkle or a pass. A dealer who may not pass makes the least bad bid."""
    if PASS in view.legal_moves:
        return inkle(view, prospects) or PASS
    return max((each for each in prospects if each.call.tricks), key=lambda each: each.points).call


def _is_sound_enough(view: View, prospect: Prospect) -> bool:
    if view.rules.value(OPEN_MISERE) >= _HIGH_STAKE:
        return prospect.chance >= _FOR_A_HIGH_STAKE
    return prospect.chance >= _FOR_AN_OPEN_MISERE


def is_a_rash_misere(view: View, prospect: Prospect) -> bool:
    if prospect.call == OPEN_MISERE:
        is_a_sacrifice = last_stand(view) and prospect.chance >= _OPEN_TO_SAVE
        return not (is_a_sacrifice or _is_sound_enough(view, prospect))
    return prospect.call.is_misere and prospect.chance < LEAST_FOR_A_MISERE


def is_believable(view: View, prospect: Prospect) -> bool:
    """Whether a partner would see the sense in a bid. More goes to save the game."""
    bid = prospect.call
    if would_mislead(view, bid):
        return False
    if bid == OPEN_MISERE:
        return not is_a_rash_misere(view, prospect)
    if prospect.chance >= _NEEDS_NO_EXCUSE or last_stand(view):
        return True
    if bid.tricks == HAND_SIZE and JOKER not in view.hand:
        return False
    if bid.trump == NO_TRUMPS:
        return not bid.is_misere
    friends = partners(view.rules, view.seat)
    if any(seat in friends and call.trump == bid.trump for seat, call in view.calls):
        return True
    trumps = order_for(bid.trump).in_suit(view.hand, bid.trump)
    return len(trumps) >= 5 or any(card.rank >= JACK for card in trumps)


def _club_dares(view: View, prospect: Prospect) -> bool:
    return prospect.call != OPEN_MISERE or _is_sound_enough(view, prospect)


def _chance_needed(view: View, bid: Call) -> float:
    if not standing_contract(view):
        return TO_OPEN_IN_THREE_PAIRS if is_three_pairs(view) else _TO_OPEN
    if not partner_holds_it(view):
        return _TO_SAVE if last_stand(view) else _OVER_OPPONENT
    if is_only_an_indication(view):
        return OVER_AN_INDICATION
    return WITH_GOOD_SUPPORT if has_good_support(view, bid) else _OVER_PARTNER


def _margin_needed(view: View, bid: Call) -> float:
    if partner_holds_it(view) and is_only_an_indication(view):
        return 0
    return _MARGIN_TO_RAISE if has_good_support(view, bid) else _MARGIN


def club_call(
    view: View, optimism: float = 0, dares: Callable[[View, Prospect], bool] = _club_dares
) -> Call:
    """Bid what the hand will probably make: less readily over partner, more to save the game."""
    standing = standing_contract(view)
    if standing and partner_holds_it(view):
        if is_supported(view):
            return call_once_supported(view)
        if wins_the_game(view, standing[1], standing[0]):
            return PASS
    prospects = bid_prospects(view, optimism)
    sound = [each for each in prospects if each.chance >= _TO_SAVE and dares(view, each)]
    sound = [each for each in sound if each.chance >= _chance_needed(view, each.call)]
    sound = [each for each in sound if is_believable(view, each)]
    if standing and sound:
        to_beat = pass_prospect(view).points
        sound = [
            e for e in sound if e.points > to_beat + _margin_needed(view, e.call) * scale(view)
        ]
    call = best_contract(view, sound) or without_a_good_bid(view, prospects)
    return with_an_indication(view, prospects, call)
