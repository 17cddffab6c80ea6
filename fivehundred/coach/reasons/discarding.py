"""Why to make a discard or a nomination, and why not."""

from ...bots.knowledge import Knowledge
from ...core.cards import SUITS, Cards, Suit
from ...core.moves import DOUBLE_MISERE, NamedJoker
from ...words.claims import Claim, claim
from ..ideas import Idea
from .claims import Reason, against, because
from .faults import throwing_fault
from .sight import exposure, guarded, open_suits


def _emptied(known: Knowledge, cards: Cards) -> tuple[Suit, ...]:
    kept = known.hand & ~known.bits.of(cards)
    return tuple(suit for suit in SUITS if known.holding(suit) and not kept & known.bits.suit[suit])


def _for_a_misere(known: Knowledge, cards: Cards) -> Reason:
    if jokers := Cards(card for card in cards if card.is_joker):
        return because(Idea.SHED_DANGER, claim("joker_goes", cards=jokers))
    top = max(cards, key=lambda card: exposure(known, card))
    highest = claim("highest_go", top=top)
    if (held := (known.hand & known.bits.below(top)).bit_count()) < 2:
        highest = claim("unsheltered", top=top, held=held, suit=top.suit)
    if known.trumps and known.rules.nominates and not known.rules.two_jokers:
        return against(Idea.SHED_DANGER, claim("highest_go", top=top), claim("joker_stays"))
    # A joker may have to be played instead, and in a double misère more cards may come.
    is_free = not known.trumps and known.view.contract != DOUBLE_MISERE
    if is_free and (suits := _emptied(known, cards)):
        return because(Idea.MAKE_A_VOID, claim("misere_void", suits=suits))
    return because(Idea.SHED_DANGER, highest)


def _keeping_length(known: Knowledge, cards: Cards) -> Claim | None:
    for suit in known.plain_suits:
        held = known.holding(suit)
        is_whole = not held & known.bits.of(cards)
        if held.bit_count() >= 4 and is_whole and known.higher(known.low_of(suit)):
            return claim("keep_length", suit=suit, held=held.bit_count())
    return None


def _keeping_a_guard(known: Knowledge, cards: Cards) -> Claim | None:
    for suit in known.plain_suits:
        if (found := guarded(known, suit)) and not known.holding(suit) & known.bits.of(cards):
            return claim("keep_guard", **found._asdict())
    return None


def _baring_a_winner(known: Knowledge, cards: Cards) -> Claim | None:
    for suit in known.plain_suits:
        top = known.top_of(suit)
        kept = known.holding(suit) & ~known.bits.of(cards)
        if known.holding(suit) != kept == known.bits.bit[top] and not known.higher(top):
            return claim("bare_top", top=top, suit=suit)
    return None


def discard_reason(known: Knowledge, cards: Cards) -> Reason | None:
    if known.misere:
        return _for_a_misere(known, cards)
    has_trumps = known.order.has_trumps
    if has_trumps and (not known.trumps or known.trumps & known.bits.of(cards)):
        return None
    trumps = claim("keep_trumps") if has_trumps else None
    length = _keeping_length(known, cards)
    if has_trumps and (suits := _emptied(known, cards)) and not known.ruff_any_time:
        return because(Idea.MAKE_A_VOID, claim("void", suits=suits), length or trumps)
    losers = claim("losers_go", cards=cards) if all(map(known.higher, cards)) else None
    bare = _baring_a_winner(known, cards) if trumps and not known.ruff_any_time else None
    if length:
        return because(Idea.LONG_SUIT, length, bare or losers)
    guard = _keeping_a_guard(known, cards)
    if bare:
        return because(Idea.MAKE_A_VOID, bare, guard)
    if trumps:
        return because(Idea.KEEP_TRUMPS, losers, guard or trumps)
    return because(Idea.SAVE_HIGH_CARDS, losers, guard) if losers or guard else None


def _fault_in_a_misere(known: Knowledge, cards: Cards, better: Cards) -> Reason | None:
    kept = better.without(cards)
    if jokers := Cards(card for card in kept if card.is_joker):
        return against(Idea.SHED_DANGER, claim("joker_goes", cards=jokers))
    exposed = max(kept, key=lambda card: exposure(known, card))
    top = known.order.in_suit(kept, exposed.suit)[0]
    if not known.theirs & known.bits.below(top):
        return None
    danger = claim("keeps_danger", move=cards, top=top, suit=known.suit_of(top))
    return against(Idea.SHED_DANGER, danger)


def discard_fault(known: Knowledge, cards: Cards, better: Cards) -> Reason | None:
    if known.misere:
        return _fault_in_a_misere(known, cards, better)
    thrown = sorted(cards.without(better), key=known.higher)
    kept = better.without(cards)
    if trumps := [card for card in thrown if known.order.is_trump(card)]:
        return against(Idea.KEEP_TRUMPS, claim("discards_a_trump", card=trumps[0]))
    # A suit that the better discard shortens too is not what parts them.
    shared = {known.order.suits[card] for card in better}
    worst = max(kept, key=known.higher)
    faults = [
        fault
        for card in thrown
        if not card.is_joker and (fault := throwing_fault(known, card, worst))
        if fault.idea != Idea.LONG_SUIT or known.order.suits[card] not in shared
    ]
    void = None
    missed = [suit for suit in _emptied(known, better) if suit not in _emptied(known, cards)]
    if missed and known.order.has_trumps and known.trumps and not known.ruff_any_time:
        left = known.order.in_suit(kept, missed[0])
        void = claim("keeps_a_suit", cards=Cards(left), suit=missed[0])
    has_more_voids = len(_emptied(known, better)) > len(_emptied(known, cards))
    if void and has_more_voids and all(map(known.higher, thrown)):
        return against(Idea.MAKE_A_VOID, void)
    if faults:
        return faults[0].adding(void)
    return against(Idea.MAKE_A_VOID, void) if void else None


def nomination_reason(known: Knowledge, move: NamedJoker) -> Reason:
    if move.suit is None:
        kind = "untied_joker" if known.rules.bars_the_joker else "free_joker"
        return because(Idea.PLACE_THE_JOKER, claim(kind))
    if known.misere:
        return because(Idea.PLACE_THE_JOKER, claim("joker_to_throw", suit=move.suit))
    held = known.holding(move.suit).bit_count()
    kind = "joker_heads" if held > 2 else "joker_stops"
    return because(Idea.PLACE_THE_JOKER, claim(kind, suit=move.suit, held=held))


def nomination_fault(known: Knowledge, move: NamedJoker, better: NamedJoker) -> Reason | None:
    covered = [suit for suit in open_suits(known) if better.suit in (None, suit)]
    if known.misere or not move.suit or not covered or move.suit in covered:
        return None
    return against(Idea.PLACE_THE_JOKER, claim("joker_tied", suit=move.suit, other=covered[0]))
