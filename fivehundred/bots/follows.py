"""Rules of thumb for playing to another's lead. The first that applies is used."""

from ..core.cards import Card, Suit
from .knowledge import Knowledge
from .leads import Rule
from .signals import encouraging_card
from .stakes import one_trick_wins_the_game


def _beaters(known: Knowledge) -> int:
    """The cards of the suit led that would take the lead in this trick."""
    return known.following & known.beats_best


def _ruffs(known: Knowledge) -> int:
    return known.legal & known.trumps & ~known.following & known.beats_best


def _holds(known: Knowledge, card: Card) -> bool:
    """Whether a card wins, unless an opponent turns out to have none of the suit."""
    led = known.bits.suit[known.trick.led]
    threats = known.held_by(known.later_foes) & led
    threats |= known.held_by(known.ruffers(known.later_foes, known.trick.led)) & known.bits.trumps
    return not threats & known.bits.beating(card)


def _cheapest_that_holds(known: Knowledge, cards: int) -> Card | None:
    return next((card for card in reversed(known.bits.cards(cards)) if _holds(known, card)), None)


def _worth_keeping(known: Knowledge, suit: Suit) -> float:
    """What is lost by throwing the lowest card of a plain suit. Spare length is worth least."""
    held, trumps = known.holding(suit), known.order.has_trumps
    length, higher = held.bit_count(), known.higher(known.bits.top(held))
    out = (known.theirs & known.bits.suit[suit]).bit_count()
    winners = known.winners(suit).bit_count()
    # Each point, then its weight with trumps and without.
    points = (
        (winners == length, 1.5, 4.5),
        (winners == length and not out, -0.5, -0.5),
        (higher == length - 1 == 1, 1.5, 2.0),
        (higher == length - 1 == 2, 0.5, -0.5),
        (higher < length, 2.5, 4.5),
        (0 < winners == length - 1, 1.0, 1.0),
        (higher > 0 and length == 1, -4.0, -0.5),
        (length, -1.5 if known.trumps else -4.0, -3.5),
        (length if known.declaring else 0, 1.5, 2.5),
        (length > out / 2, -2.0, -2.0),
        (out / 4, 0.5, 0.5),
        (any(t.led == suit and t.seats[0] in known.foes for t in known.view.tricks), 1.0, 0.5),
    )
    return sum(size * (first if trumps else second) for size, first, second in points)


def throw_the_least(known: Knowledge) -> Card:
    if following := known.following:
        return encouraging_card(known) or known.bits.bottom(following)
    if not known.plain_suits:
        return known.bits.bottom(known.hand)
    return known.low_of(min(known.plain_suits, key=lambda suit: _worth_keeping(known, suit)))


def leave_it_to_partner(known: Knowledge) -> Card | None:
    if known.winner in known.mates and _holds(known, known.best):
        return throw_the_least(known)
    return None


def unblock(known: Knowledge) -> Card | None:
    """In no-trumps, from two cards, drop the one that touches partner's high lead."""
    trick, bits = known.trick, known.bits
    if known.order.has_trumps or known.following.bit_count() != 2 or known.best != trick.cards[0]:
        return None
    if known.winner not in known.mates or any(t.led == trick.led for t in known.view.tricks):
        return None
    high = bits.top(known.following)
    touches = known.is_under(high, known.best) and not (
        known.out & bits.above(high) & bits.below(known.best)
    )
    return high if touches and known.higher(known.best) == 1 else None


def keep_the_top_trump(known: Knowledge) -> Card | None:
    """It wins at any time, so it waits for a better catch while partner is still to play."""
    if known.trick.led != known.order.trump or known.winner in known.mates:
        return None
    beaters, above = _beaters(known), known.bits.above(known.best)
    if beaters.bit_count() != 1 or not beaters & known.winners(known.order.trump):
        return None
    is_middling = (above & known.out).bit_count() > 1 and above & known.held_by(known.later_mates)
    return known.bits.bottom(known.trumps) if is_middling else None


def second_hand_low(known: Knowledge) -> Card | None:
    """With no winner to take, leave a small card to the partner who is still to play."""
    if not known.later_mates or not known.following or known.winners(known.trick.led):
        return None
    return known.bits.bottom(known.following) if known.higher(known.best) >= 2 else None


def win_cheaply(known: Knowledge) -> Card | None:
    return _cheapest_that_holds(known, _beaters(known))


def win_with_one_to_spare(known: Knowledge) -> Card | None:
    return win_cheaply(known) if known.winners(known.trick.led).bit_count() > 1 else None


def take_the_game(known: Knowledge) -> Card | None:
    """Take a trick that wins the game, even from a fellow defender."""
    if one_trick_wins_the_game(known.view):
        return win_cheaply(known) or ruff_safely(known)
    return None


def take_the_deciding_trick(known: Knowledge) -> Card | None:
    return (win_cheaply(known) or ruff_safely(known)) if known.wanted == 1 else None


def let_partners_high_card_run(known: Knowledge) -> Card | None:
    if known.winner in known.mates and known.higher(known.best) <= 1:
        return throw_the_least(known)
    return None


def third_hand_high(known: Knowledge) -> Card | None:
    if known.later_mates or not _beaters(known):
        return None
    top = known.bits.top(_beaters(known))
    if known.winner in known.mates and known.higher(top) == known.higher(known.best):
        return None
    return known.bits.bottom(known.equals(top))


def cover_cheaply(known: Knowledge) -> Card | None:
    if _beaters(known) and known.winner in known.foes:
        return known.bits.bottom(_beaters(known))
    return None


def ruff_safely(known: Knowledge) -> Card | None:
    return None if known.following else _cheapest_that_holds(known, _ruffs(known))


def ruff_cheaply(known: Knowledge) -> Card | None:
    return known.bits.bottom(_ruffs(known)) if _ruffs(known) and not known.following else None


def throw_a_loser_instead(known: Knowledge) -> Card | None:
    """Partner may yet win this one, and a trump is a trick at any time."""
    if known.following or not known.later_mates or not known.plain_suits:
        return None
    card = throw_the_least(known)
    hope = known.held_by(known.later_mates) & known.bits.above(known.best)
    return card if hope and known.higher(card) else None


def ruff_an_opponent(known: Knowledge) -> Card | None:
    """Ruff an opponent's winner, even when able to follow if the table allows that."""
    if _ruffs(known) and known.winner in known.foes:
        return known.bits.bottom(_ruffs(known))
    return None


_DECLARING = (
    unblock,
    keep_the_top_trump,
    win_with_one_to_spare,
    leave_it_to_partner,
    win_cheaply,
    third_hand_high,
    ruff_safely,
    ruff_an_opponent,
    throw_the_least,
)
_DEFENDING = (
    take_the_game,
    unblock,
    keep_the_top_trump,
    win_with_one_to_spare,
    leave_it_to_partner,
    take_the_deciding_trick,
    second_hand_low,
    cover_cheaply,
)
WITH_TRUMPS: dict[str, tuple[Rule, ...]] = {
    "contractor": _DECLARING,
    "partner": _DECLARING,
    "defender": (
        *_DEFENDING,
        let_partners_high_card_run,
        throw_a_loser_instead,
        ruff_cheaply,
        ruff_an_opponent,
        throw_the_least,
    ),
}
WITHOUT_TRUMPS: dict[str, tuple[Rule, ...]] = WITH_TRUMPS | {
    "defender": (*_DEFENDING, third_hand_high, throw_a_loser_instead, ruff_safely, throw_the_least)
}
