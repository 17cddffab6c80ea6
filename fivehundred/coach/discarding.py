"""Why to make a discard, or a nomination."""

from ..bots.knowledge import Knowledge
from ..core.cards import SUITS, Cards, Suit
from ..core.english import counted, listed
from ..core.moves import DOUBLE_MISERE, NamedJoker
from ..words.reasons import look_alike
from .ideas import Idea
from .words import Reason


def _emptied(known: Knowledge, kept: int) -> list[Suit]:
    return [suit for suit in SUITS if known.holding(suit) and not kept & known.bits.suit[suit]]


def _leaves_none(suits: list[Suit]) -> str:
    return f"leaves you no {listed((suit.plural for suit in suits), 'or')}"


def _for_a_misere(known: Knowledge, cards: Cards, kept: int) -> Reason:
    if jokers := [card for card in cards if card.is_joker]:
        return Reason(Idea.SHED_DANGER, f"{listed(jokers)} would beat any card of any suit.")
    if emptied := _emptied(known, kept):
        text = f"this {_leaves_none(emptied)}."
        # A joker may have to be played instead, and in a double misère more cards may come.
        if not kept & known.bits.trumps and known.view.contract != DOUBLE_MISERE:
            text += " When you cannot follow suit, you can throw your most dangerous card."
        return Reason(Idea.MAKE_A_VOID, text)
    shortened = listed(suit.plural for suit in SUITS if any(card.suit == suit for card in cards))
    return Reason(Idea.SHED_DANGER, f"in {shortened}, what you keep is lower than what goes.")


def _keeping_a_long_suit(known: Knowledge, kept: int) -> Reason | None:
    for suit in known.plain_suits:
        held = known.holding(suit)
        if held.bit_count() >= 4 and not held & ~kept and known.higher(known.low_of(suit)):
            text = f"keep all your {suit.plural}: if the others run out, the small ones may win."
            bower = bool(look_alike(known.view.hand, suit, known.order))
            return Reason(Idea.LONG_SUIT, text, bower)
    return None


def _with_trumps(known: Knowledge, cards: Cards, kept: int) -> Reason | None:
    if not known.trumps or known.trumps & ~kept:
        return None
    twin = known.order.trump.twin
    is_twin_thrown = any(card.suit == twin for card in cards)
    bower = is_twin_thrown and bool(look_alike(known.view.hand, twin, known.order))
    if (emptied := _emptied(known, kept)) and not known.ruff_any_time:
        text = f"this {_leaves_none(emptied)}, so you can ruff them at once."
        return Reason(Idea.MAKE_A_VOID, text, bower)
    plain = Reason(Idea.KEEP_TRUMPS, "throw from the bottom of your other suits.", bower)
    return _keeping_a_long_suit(known, kept) or plain


def discard_reason(known: Knowledge, cards: Cards) -> Reason | None:
    """Why to make a discard of `discards_in_order`, which takes from one end of each suit."""
    kept = known.hand & ~known.bits.of(cards)
    if known.misere:
        return _for_a_misere(known, cards, kept)
    if known.order.has_trumps:
        return _with_trumps(known, cards, kept)
    plain = Reason(Idea.SAVE_HIGH_CARDS, "throw only from the bottom of a suit.")
    return _keeping_a_long_suit(known, kept) or plain


def nomination_reason(known: Knowledge, move: NamedJoker) -> Reason:
    if move.suit is None:
        text = "with no suit, the joker can win a trick in any suit that you have run out of."
        if known.rules.bars_the_joker:
            text = "with no suit, the joker is not tied to any one of them."
        return Reason(Idea.PLACE_THE_JOKER, text)
    if known.misere:
        return Reason(
            Idea.PLACE_THE_JOKER,
            f"with no suit the joker must win a trick. As a {move.suit.singular} it can be thrown"
            " away.",
        )
    held = counted(known.holding(move.suit).bit_count(), move.suit.singular)
    return Reason(
        Idea.PLACE_THE_JOKER, f"you hold {held}, and the joker becomes the highest of that suit."
    )
