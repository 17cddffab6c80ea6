"""Why to follow with a card."""

from ...bots.club.signals import encouraging_card
from ...bots.knowledge import Knowledge
from ...core.cards import Card, Suit
from ...words.claims import Claim, claim
from ..ideas import Idea
from .claims import Reason, because
from .sight import (
    LATE,
    beater,
    gains_a_ruff,
    guarded,
    is_partner,
    shut_out,
    side_winners,
    spare_cards,
    threats,
)


def keeping(known: Knowledge, card: Card) -> Claim | None:
    """The higher card of its suit that playing this one saves."""
    suit = known.order.suits[card]
    top = known.top_of(suit)
    if suit is None or not known.out & known.bits.above(card) & known.bits.below(top):
        return None
    if known.higher(top):
        return claim("keep_higher", card=card, top=top)
    return claim("keep_top", card=card, top=top, suit=suit)


def _cheaper_winners(known: Knowledge, card: Card) -> int:
    return known.hand & known.bits.below(card) & known.beats_best


def _ruffers_to_come(known: Knowledge) -> list[int]:
    return known.ruffers(known.later_foes, known.trick.led)


def _over_a_friend(known: Knowledge, card: Card) -> Reason | None:
    trick = {"card": card, "best": known.best, "seat": known.winner}
    if not known.legal & ~known.beats_best and known.is_lowest(card):
        if shut_out(known, card, known.top_of(known.order.suits[card])):
            return None  # It is a risk, and no mere saving.
        return because(Idea.SAVE_HIGH_CARDS, claim("must_overtake", **trick), keeping(known, card))
    high = shut_out(known, known.best, card)
    is_feared = high and (known.is_under(known.best, high) or _ruffers_to_come(known))
    if is_feared:
        return because(Idea.PLAY_HIGH_ENOUGH, claim("shut_out", high=high, **trick))
    if threats(known, card) or known.later_mates:
        return None
    for top in known.bits.cards(known.holding(known.order.suits[card])).without([card]):
        if known.out & known.bits.above(top) == known.out & known.bits.above(card):
            kind = "cheap_overtake" if known.higher(top) else "overtake_to_cash"
            return because(Idea.TAKE_THE_LEAD, claim(kind, top=top, **trick))
    if winners := side_winners(known).without([card]):
        return because(Idea.TAKE_THE_LEAD, claim("take_the_lead", top=winners[0], **trick))
    return None


def _ruffing(known: Knowledge, card: Card) -> Reason:
    trick = {"card": card, "best": known.best}
    if known.following:
        return because(Idea.RUFF, claim("free_ruff", **trick), keeping(known, card))
    if not known.order.has_trumps:
        return because(Idea.TIME_THE_JOKER, claim("joker_takes", suit=known.trick.led, **trick))
    if cheaper := _cheaper_winners(known, card):
        low = known.bits.top(cheaper)
        if high := shut_out(known, low, card):
            return because(Idea.PLAY_HIGH_ENOUGH, claim("ruff_high", card=card, low=low, high=high))
    return because(Idea.RUFF, claim("ruff", suit=known.trick.led, **trick), keeping(known, card))


def _why_not_lower(known: Knowledge, card: Card) -> Claim | None:
    lower = known.hand & known.bits.below(card) & ~known.equals(card)
    if not lower:
        return keeping(known, card)
    low = known.bits.top(lower)
    if not known.would_win(low):
        return claim("low_gives_it", card=card, low=low, best=known.best)
    high = shut_out(known, low, card)
    return claim("lower_could_lose", card=card, low=low, high=high) if high else None


def deciding_trick(known: Knowledge, card: Card) -> Reason | None:
    """For a card that is sure to win: whether that makes the contract, or beats it."""
    contract = known.view.contract
    if not contract or known.wanted != 1:
        return None
    if known.declaring:
        return because(Idea.TAKE_THE_TRICK, claim("making_trick", card=card, contract=contract))
    return because(Idea.SETTING_TRICK, claim("setting_trick", card=card, contract=contract))


def _taking(known: Knowledge, card: Card) -> Reason | None:
    if known.winner in known.mates:
        return _over_a_friend(known, card)
    if not threats(known, card) and (reason := deciding_trick(known, card)):
        return reason
    suit = known.order.suits[card]
    if suit != known.trick.led:
        return _ruffing(known, card)
    trick = {"card": card, "best": known.best}
    if not known.later_foes:
        if _cheaper_winners(known, card):
            return None
        if kept := keeping(known, card):
            return because(Idea.WIN_CHEAPLY, claim("enough", **trick), kept)
        is_safe_later = not known.theirs & known.bits.beating(card)
        why_now = (
            _why_not_lower(known, card) if is_safe_later else claim("may_not_again", card=card)
        )
        return because(Idea.TAKE_THE_TRICK, claim("last_to_play", **trick), why_now)
    if beater(known, card, known.later_foes) or _ruffers_to_come(known):
        top = known.top_of(suit)
        if len(known.view.hand) <= LATE and known.higher(card) and not known.higher(top):
            return None  # This may be the winner's last chance.
        if (
            known.is_lowest(card)
            and known.higher(known.top_of(suit))
            and (kept := keeping(known, card))
        ):
            return because(Idea.SAVE_HIGH_CARDS, claim("low_and_wait", **trick), kept)
        return because(
            Idea.MAKE_THEM_PAY, claim("make_them_pay", **trick), _why_not_lower(known, card)
        )
    highest = claim("highest_to_come", suit=suit, **trick)
    return because(Idea.PLAY_HIGH_ENOUGH, highest, _why_not_lower(known, card))


def _keeping_guards(known: Knowledge, card: Card, suit: Suit) -> Claim | None:
    top, held = known.top_of(suit), known.holding(suit).bit_count()
    if held == 2 and (found := guarded(known, suit)):
        return claim("keep_guard", card=card, **found._asdict())
    if held == 3 and known.higher(top) == 2:
        higher = known.bits.cards(known.bits.above(top) & known.theirs)
        return claim("keep_guards", card=card, suit=suit, held=held, top=top, cards=higher)
    return None


def worth_keeping(known: Knowledge, card: Card) -> Claim | None:
    """What the hand keeps by parting with this card, and why."""
    others = [suit for suit in known.plain_suits if suit != known.order.suits[card]]
    for suit in sorted(others, key=lambda suit: known.holding(suit).bit_count()):
        if guards := _keeping_guards(known, card, suit):
            return guards
    tops = [top for top in map(known.top_of, known.plain_suits) if top != card]
    if not known.is_highest(card) and not spare_cards(known, known.suit_of(card)):
        tops = [top for top in tops if not known.is_under(card, top)]  # It has just lost a guard.
    hopefuls = [top for top in tops if 0 < known.higher(top) < min(4, known.higher(card))]
    if hopefuls:
        return claim("keep_higher", card=card, top=min(hopefuls, key=known.higher))
    for top in side_winners(known).without([card]):
        if not known.ruffers(known.foes, known.suit_of(top)):
            return claim("keep_top", card=card, top=top, suit=known.suit_of(top))
    return keeping(known, card)


def _cannot_be_led(known: Knowledge, suit: Suit) -> bool:
    """Whether the opponent who is winning has none of this suit, but may have another of ours."""
    if known.winner not in known.foes or not known.is_void(known.winner, suit):
        return False
    return not all(known.is_void(known.winner, each) for each in known.plain_suits)


def _why_it_is_spare(known: Knowledge, card: Card) -> Claim:
    suit = known.suit_of(card)
    top = known.top_of(suit)
    fields = {"card": card, "suit": suit}
    if known.hand == known.holding(suit):
        return claim("one_suit_left", **fields)
    if _cannot_be_led(known, suit) and (known.higher(card) or not known.trumps):
        return claim("cannot_be_led", seat=known.winner, **fields)
    if not known.higher(card):
        if card != top:
            return claim("spare_winner", top=top, **fields)
        return claim("throw_lowest", **fields)
    if not known.higher(top):
        return claim("spare_by_top", top=top, **fields)
    if known.higher(top) >= known.holding(suit).bit_count():
        return claim("throw_a_loser", high=beater(known, top), **fields)
    if spare_cards(known, suit):
        return claim("spare_guard", top=top, **fields)
    others = (known.top_of(each) for each in known.plain_suits if each != suit)
    if all(known.higher(other) < known.higher(top) for other in others):
        return claim("poorest_suit", top=top, **fields)
    return claim("weakest", card=card, high=beater(known, card))


def _has_a_weaker_throw(known: Knowledge, card: Card) -> bool:
    """Whether another suit is plainly less use: it cannot be led, or can neither win nor stop."""
    suit = known.suit_of(card)
    suits = [each for each in known.plain_suits if each != suit]
    idle = [each for each in suits if _cannot_be_led(known, each)]
    has_spare = len(known.view.hand) == 2 or any(spare_cards(known, each) for each in idle)
    if idle and not known.trumps and has_spare:
        return True
    return known.higher(card) == 1 and any(
        known.higher(known.top_of(suit)) > known.holding(suit).bit_count() for suit in suits
    )


def _declining(known: Knowledge, card: Card, top: Card, then: Claim | None) -> Reason | None:
    """Throwing a card on an opponent's trick, which `top` could take."""
    if not known.higher(card):
        return None
    if known.higher(top) < known.holding(known.order.suits[top]).bit_count():
        return because(Idea.THROW_A_LOSER, claim("loser_instead", card=card, top=top), then)
    if allies := [seat for seat in known.later_mates if known.may[seat] & known.beats_best]:
        waits = claim("friend_to_play", seat=allies[-1], card=card, best=known.best)
        return because(Idea.SAVE_HIGH_CARDS, waits, then)
    return None


def _throwing(known: Knowledge, card: Card) -> Reason | None:
    if not known.is_lowest(card) or known.order.suits[card] is None:
        return None
    if known.bits.bit[card] & known.bits.trumps:
        if known.plain_suits or known.legal & known.beats_best:
            return None
        return because(Idea.SAVE_HIGH_CARDS, claim("only_trumps", card=card), keeping(known, card))
    suit = known.suit_of(card)
    has_a_spare = any(spare_cards(known, each) for each in known.plain_suits)
    found = guarded(known, suit)
    is_last = known.holding(suit) == known.bits.bit[card] and gains_a_ruff(known, suit)
    is_needed = not (spare_cards(known, suit) and known.higher(card))
    is_idle = is_last or (_cannot_be_led(known, suit) and not known.trumps)
    if not is_idle and ((is_needed and has_a_spare) or _has_a_weaker_throw(known, card)):
        return None
    then = None
    if found and known.hand != known.holding(suit) and not has_a_spare:
        then = claim("guard_goes", card=card, top=found.top)
    elif is_last and known.higher(card):
        then = claim("throw_to_ruff", card=card, suit=suit)
    if could_win := known.legal & known.beats_best:
        top = known.bits.bottom(could_win)
        if known.winner not in known.mates:
            return _declining(known, card, top, then)
        saved = claim("save_the_trump", card=card, seat=known.winner, best=known.best, top=top)
        return because(_idea_for_a_friend(known), saved, then)
    spare = _why_it_is_spare(known, card)
    then = then or worth_keeping(known, card)
    is_repeated = then and "top" in then.fields and then.fields["top"] == spare.fields.get("top")
    return because(Idea.THROW_A_LOSER, spare, None if is_repeated else then)


def _idea_for_a_friend(known: Knowledge) -> Idea:
    return Idea.LEAVE_IT_TO_PARTNER if is_partner(known, known.winner) else Idea.SAVE_HIGH_CARDS


def _unblocking(known: Knowledge, card: Card) -> Reason | None:
    low = known.bits.bottom(known.following)
    between = known.bits.below(card) & known.bits.above(low)
    if not is_partner(known, known.winner) or not known.may[known.winner] & between:
        return None
    return because(
        Idea.UNBLOCK, claim("unblock", card=card, seat=known.winner, suit=known.trick.led)
    )


def _losing(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    top = known.top_of(suit)
    if card == encouraging_card(known):
        return because(Idea.SIGNAL, claim("signal", card=card, suit=suit, top=top))
    if not known.is_lowest(card):
        return _unblocking(known, card)
    trick = {"card": card, "best": known.best}
    kept = keeping(known, card)
    if known.winner in known.mates:
        winning = claim("friend_is_winning", seat=known.winner, **trick)
        return because(_idea_for_a_friend(known), winning, kept)
    if not known.following & known.beats_best:
        return because(Idea.SAVE_HIGH_CARDS, claim("cannot_beat", suit=suit, **trick), kept)
    if known.view.contract and known.wanted == 1 and not known.higher(top):
        return None  # One trick settles the contract, so saving a winner is no reason.
    if not kept:
        return None  # Once this trick is over the two are equals, so covering costs nothing.
    if high := beater(known, top, known.later_foes):
        kept = claim("could_be_caught", card=card, top=top, high=high)
    if allies := [seat for seat in known.later_mates if known.may[seat] & known.beats_best]:
        return because(
            Idea.SAVE_HIGH_CARDS, claim("friend_to_play", seat=allies[-1], **trick), kept
        )
    if known.order.is_trump(top) and not high:
        return None  # A top trump wins whenever it is played, so that is no reason to wait.
    held_up = claim("hold_up", suit=suit, top=top, **trick)
    return because(Idea.HOLD_UP, held_up, kept if high else None)


def follow_reason(known: Knowledge, card: Card) -> Reason | None:
    if known.would_win(card):
        return _taking(known, card)
    if known.order.suits[card] == known.trick.led:
        return _losing(known, card)
    return _throwing(known, card)
