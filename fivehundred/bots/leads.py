"""Rules of thumb for a lead, when the aim is to win tricks. The first that applies is used."""

from collections.abc import Callable

from ..core.cards import Card, Suit
from ..core.moves import NamedJoker, Play, plays_among
from .knowledge import Knowledge
from .signals import encouraged_suits

Rule = Callable[[Knowledge], Play | None]


def _winner_or_low(known: Knowledge, suit: Suit | None) -> Card:
    return known.top_of(suit) if known.winners(suit) else known.low_of(suit)


def _out(known: Knowledge, suit: Suit) -> int:
    return (known.out & known.bits.suit[suit]).bit_count()


def _unruffed(known: Knowledge) -> list[Suit]:
    return [suit for suit in known.plain_suits if not known.ruffers(known.foes, suit)]


def _heads_a_sequence(known: Knowledge, suit: Suit, missing: int) -> bool:
    top = known.top_of(suit)
    return 0 < known.higher(top) <= missing and known.equals(top).bit_count() > 1


def _promising(known: Knowledge) -> list[Suit]:
    """The suits to choose from. In no-trumps, a loser in one that partner has left is a gift."""
    suits = _unruffed(known)
    if known.order.has_trumps or not known.mates:
        return suits
    shared = known.held_by(known.mates)
    return [
        suit
        for suit in suits
        if shared & known.bits.suit[suit]
        or known.winners(suit)
        or _heads_a_sequence(known, suit, 1)
    ] or suits


def _losers(known: Knowledge) -> int:
    return sum((known.holding(s) & ~known.winners(s)).bit_count() for s in known.plain_suits)


def draw_trumps(known: Knowledge) -> Card | None:
    """The declaring side keeps its last trump, to get the lead back."""
    is_the_last = known.declaring and known.trumps.bit_count() == 1
    if known.their_trumps and known.winners(known.order.trump) and not is_the_last:
        return known.bits.top(known.trumps)
    return None


def draw_the_last_trumps(known: Knowledge) -> Card | None:
    enough = known.winners(known.order.trump).bit_count() >= known.their_trumps.bit_count()
    return draw_trumps(known) if enough else None


def force_out_the_top_trump(known: Knowledge) -> Card | None:
    """Lead a high trump that makes them spend a higher one, and leaves the next in line."""
    if known.trumps.bit_count() < 2 or known.their_trumps.bit_count() < 2:
        return None
    top, second, *rest = known.bits.cards(known.trumps)
    if rest and (known.higher(top), known.higher(second)) == (1, 2):
        return second
    return top if _heads_a_sequence(known, known.order.trump, 2) else None


def small_trump(known: Knowledge) -> Card | None:
    worth_it = known.trumps.bit_count() >= 3 and known.their_trumps.bit_count() >= 2
    return known.bits.bottom(known.trumps) if worth_it else None


def trump_for_partner(known: Knowledge) -> Card | None:
    if known.trumps and known.their_trumps.bit_count() >= 5:
        return known.bits.top(known.trumps)
    return None


def run_spare_trumps(known: Knowledge) -> Card | None:
    """With one loser left, each trump gives the opponents a chance to throw the wrong card."""
    spare = known.trumps.bit_count() > max(1, _losers(known)) and not known.out & known.bits.trumps
    return known.bits.top(known.trumps) if spare else None


def run_every_trump(known: Knowledge) -> Card | None:
    """When every trick is needed, a loser can win only if its guard is thrown away first."""
    if not known.trumps or known.their_trumps or known.wanted < known.hand.bit_count():
        return None
    top = known.bits.top(known.trumps)
    return top if _losers(known) <= 1 and not known.out & known.bits.above(top) else None


def cash_the_contract(known: Knowledge) -> Card | None:
    """Take winners when there are enough of them to settle the deal."""
    suits = [suit for suit in _unruffed(known) if known.winners(suit)]
    sure = sum(known.winners(s).bit_count() for s in (*suits, known.bits.ruffing_suit))
    return known.top_of(suits[0]) if suits and sure >= known.wanted > 0 else None


def run_a_suit(known: Knowledge) -> Card | None:
    for suit in _unruffed(known):
        held, winners = known.holding(suit).bit_count(), known.winners(suit).bit_count()
        if held >= 2 and winners and (winners == held or 2 * winners >= _out(known, suit)):
            return known.top_of(suit)
    return None


def cash_from_two_winners(known: Knowledge) -> Card | None:
    suits = (s for s in _unruffed(known) if known.winners(s).bit_count() >= 2)
    return next((known.top_of(s) for s in suits), None)


def cash_a_winner(known: Knowledge) -> Card | None:
    """Cash a winner in the suit with most cards out, which is the least likely to be ruffed."""
    suits = [suit for suit in _unruffed(known) if known.winners(suit)]
    return known.top_of(max(suits, key=lambda suit: _out(known, suit))) if suits else None


def cash_a_bare_winner(known: Knowledge) -> Card | None:
    suits = (s for s in _unruffed(known) if known.winners(s) == known.holding(s))
    return next((known.top_of(s) for s in suits), None)


def give_a_ruff(known: Knowledge) -> Card | None:
    return next((known.low_of(s) for s in _unruffed(known) if known.ruffers(known.mates, s)), None)


def lead_a_singleton(known: Knowledge) -> Card | None:
    """A ruff gains nothing with a trump that would win anyway."""
    small_trumps = known.trumps & ~known.winners(known.order.trump)
    suits = (s for s in _unruffed(known) if known.holding(s).bit_count() == 1 and small_trumps)
    return next((known.low_of(s) for s in suits), None)


def force_a_ruff(known: Knowledge) -> Card | None:
    suits = (s for s in known.plain_suits if known.ruffers(known.foes, s))
    return next((_winner_or_low(known, s) for s in suits), None)


def top_of_a_sequence(known: Knowledge) -> Card | None:
    suits = (s for s in _promising(known) if _heads_a_sequence(known, s, 1))
    return next(map(known.top_of, suits), None)


def top_of_a_lower_sequence(known: Knowledge) -> Card | None:
    suits = (s for s in _promising(known) if _heads_a_sequence(known, s, 2))
    return next(map(known.top_of, suits), None)


def answer_a_signal(known: Knowledge) -> Card | None:
    asked, theirs = encouraged_suits(known), known.held_by(known.mates)
    suits = (
        s for s in _unruffed(known) if s in asked and theirs & known.bits.above(known.top_of(s))
    )
    return next((_winner_or_low(known, s) for s in suits), None)


def return_partners_lead(known: Knowledge) -> Card | None:
    led = [trick.led for trick in known.view.tricks if trick.seats[0] in known.mates]
    theirs = known.held_by(known.mates)
    suits = (s for s in led if s in _unruffed(known) and theirs & known.bits.suit[s])
    return next((_winner_or_low(known, s) for s in suits), None)


def set_up_a_long_suit(known: Knowledge) -> Card | None:
    for suit in _promising(known):
        if known.holding(suit).bit_count() >= max(3, _out(known, suit) / 2):
            high = known.winners(suit) or _heads_a_sequence(known, suit, 2)
            return known.top_of(suit) if high else known.low_of(suit)
    return None


def low_from_nothing(known: Knowledge) -> Card | None:
    """A suit with no high card to give away."""
    suits = [suit for suit in _promising(known) if known.higher(known.top_of(suit)) >= 2]
    if suits:
        return known.low_of(max(suits, key=lambda suit: known.higher(known.top_of(suit))))
    return None


def wait_for_their_trumps(known: Knowledge) -> Card | None:
    """Where any winner can be ruffed, keep them back."""
    return low_from_nothing(known) if known.ruff_any_time and known.their_trumps else None


def lead_the_joker(known: Knowledge) -> Play | None:
    named = [play for play in plays_among(known.view.legal_moves) if isinstance(play, NamedJoker)]
    return max(named, key=lambda play: known.holding(play.suit).bit_count(), default=None)


def joker_before_it_is_stranded(known: Knowledge) -> Play | None:
    led = {trick.led for trick in known.view.tricks}
    return lead_the_joker(known) if known.rules.joker == "strict" and len(led) == 3 else None


def low_from_the_longest(known: Knowledge) -> Play | None:
    if suits := _promising(known) or known.plain_suits:
        return _winner_or_low(known, suits[0])
    if known.order.has_trumps:
        return _winner_or_low(known, known.order.trump)
    # Only jokers are left, and at the last trick no suit is named.
    return lead_the_joker(known) or plays_among(known.view.legal_moves)[0]


# Each order is the best that was found by playing the rules against each other.
WITH_TRUMPS: dict[str, tuple[Rule, ...]] = {
    "contractor": (
        force_out_the_top_trump,
        draw_trumps,
        small_trump,
        run_every_trump,
        cash_a_bare_winner,
        run_spare_trumps,
        answer_a_signal,
        top_of_a_sequence,
        low_from_nothing,
        low_from_the_longest,
    ),
    "partner": (
        draw_trumps,
        cash_a_winner,
        trump_for_partner,
        answer_a_signal,
        top_of_a_sequence,
        force_a_ruff,
        low_from_nothing,
        low_from_the_longest,
    ),
    "defender": (
        draw_the_last_trumps,
        wait_for_their_trumps,
        cash_from_two_winners,
        give_a_ruff,
        lead_a_singleton,
        cash_a_winner,
        answer_a_signal,
        return_partners_lead,
        top_of_a_lower_sequence,
        force_a_ruff,
        low_from_the_longest,
    ),
}
WITHOUT_TRUMPS: dict[str, tuple[Rule, ...]] = {
    "contractor": (
        run_a_suit,
        cash_the_contract,
        answer_a_signal,
        return_partners_lead,
        set_up_a_long_suit,
        top_of_a_lower_sequence,
        cash_a_bare_winner,
        low_from_the_longest,
    ),
    "partner": (
        cash_a_winner,
        answer_a_signal,
        return_partners_lead,
        set_up_a_long_suit,
        top_of_a_lower_sequence,
        low_from_nothing,
        low_from_the_longest,
    ),
    "defender": (
        cash_a_bare_winner,
        joker_before_it_is_stranded,
        cash_the_contract,
        answer_a_signal,
        return_partners_lead,
        top_of_a_sequence,
        low_from_the_longest,
    ),
}
