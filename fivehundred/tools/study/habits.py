"""Ways to differ from a club player. Each is given club's move, and gives its own or None."""

from dataclasses import replace
from itertools import combinations

from ...bots.bidding.calls import bid_prospects, club_call, partner_holds_it, standing_contract
from ...bots.bidding.indications import with_conventions
from ...bots.club.card_play import club_choice, play_by_rule
from ...bots.club.kitty import smallest_first
from ...bots.club.signals import encouraging_card
from ...bots.knowledge import Knowledge
from ...core.cards import JOKER, KING, NO_TRUMPS, SUITS, Card, Cards, in_pack_order
from ...core.moves import PASS, Call, Move, card_in, name_joker, plays_among
from ...core.order import order_for
from ...core.seats import partners
from ...core.view import View


def _beats(known: Knowledge, card: Card) -> bool:
    return bool(known.trick.cards and known.would_win(card))


def never_draw_trumps(known: Knowledge, usual: Card) -> Move | None:
    if known.trick.cards or not (known.order.is_trump(usual) and known.plain_suits):
        return None
    return (
        play_by_rule(known.view, "cash_a_winner")
        or play_by_rule(known.view, "top_of_a_sequence")
        or play_by_rule(known.view, "low_from_the_longest")
    )


def lead_a_small_trump(known: Knowledge, usual: Card) -> Move | None:
    forcing = not known.trick.cards and usual == play_by_rule(known.view, "force_out_the_top_trump")
    return known.bits.bottom(known.trumps) if forcing else None


def draw_partners_trumps(known: Knowledge, usual: Card) -> Move | None:
    only_partners = not known.their_trumps and known.out & known.bits.trumps
    if known.trumps and only_partners and not known.trick.cards:
        return known.bits.top(known.trumps)
    return None


def cash_before_setting_up(known: Knowledge, usual: Card) -> Move | None:
    if known.trick.cards or not known.higher(usual):
        return None
    return play_by_rule(known.view, "cash_a_winner")


def spend_the_joker(known: Knowledge, usual: Card) -> Move | None:
    jokers = known.legal & known.bits.suit[None]
    if not jokers:
        return None
    return (
        known.bits.top(jokers) if known.trick.cards else play_by_rule(known.view, "lead_the_joker")
    )


def fight_partner(known: Knowledge, usual: Card) -> Move | None:
    if not known.trick.cards or known.winner not in known.mates or _beats(known, usual):
        return None
    over = known.legal & known.beats_best
    return known.bits.bottom(over) if over else None


def never_signal(known: Knowledge, usual: Card) -> Move | None:
    is_a_signal = known.trick.cards and usual == encouraging_card(known)
    return known.bits.bottom(known.following) if is_a_signal else None


def win_with_the_highest(known: Knowledge, usual: Card) -> Move | None:
    top = known.top_of(known.order.suits[usual])
    is_sure = _beats(known, usual) and not known.later_foes
    return top if is_sure and not known.bits.bit[top] & known.equals(usual) else None


def _low_instead(known: Knowledge, usual: Card) -> Card | None:
    if not (_beats(known, usual) and known.winner in known.foes):
        return None
    following = known.following
    return known.bits.bottom(following) if following & ~known.beats_best else None


def second_hand_low(known: Knowledge, usual: Card) -> Move | None:
    return _low_instead(known, usual) if len(known.trick.cards) == 1 else None


def let_the_setting_trick_go(known: Knowledge, usual: Card) -> Move | None:
    return _low_instead(known, usual) if known.wanted == 1 else None


def throw_a_guard(known: Knowledge, usual: Card) -> Move | None:
    if not known.trick.cards or known.following or _beats(known, usual):
        return None
    for held in map(known.holding, known.plain_suits):
        if known.higher(known.bits.top(held)) == held.bit_count() - 1 == 1:
            return known.bits.bottom(held)
    return None


def lead_low_from_a_winner(known: Knowledge, usual: Card) -> Move | None:
    low = known.low_of(known.order.suits[usual])
    cashing = not (known.trick.cards or known.order.is_trump(usual) or known.higher(usual))
    return low if cashing and known.higher(low) else None


def ignore_partners_lead(known: Knowledge, usual: Card) -> Move | None:
    if known.trick.cards or usual != play_by_rule(known.view, "return_partners_lead"):
        return None
    others = [known.holding(suit) for suit in known.plain_suits if suit != known.order.suits[usual]]
    return known.bits.bottom(others[0]) if others else None


def forget_the_tricks(known: Knowledge, usual: Card) -> Move | None:
    return club_choice(replace(known.view, tricks=())).play


def play_the_lowest(known: Knowledge, usual: Card) -> Move | None:
    plays = plays_among(known.view.legal_moves)
    return min(plays, key=lambda play: card_in(play).rank) if known.trick.cards else None


def _one_less(view: View, usual: Call) -> Call:
    lower = f"{usual.tricks - 1}{usual.trump}"
    return Call(lower) if lower in view.legal_moves else PASS


def nine_needs_six_trumps(view: View, usual: Call) -> Move | None:
    order = order_for(usual.trump)
    short = order.has_trumps and sum(map(order.is_trump, view.hand)) < 6
    if not (short and usual.tricks >= 9):
        return None
    return Call(f"8{usual.trump}") if f"8{usual.trump}" in view.legal_moves else PASS


def bid_less_in_doubt(view: View, usual: Call) -> Move | None:
    chances = {prospect.call: prospect.chance for prospect in bid_prospects(view)}
    return _one_less(view, usual) if usual.tricks and chances[usual] < 0.7 else None


def count_kings_as_winners(view: View, usual: Call) -> Move | None:
    return club_call(view, optimism=0.7 * sum(card.rank == KING for card in view.hand))


def never_raise(view: View, usual: Call) -> Move | None:
    friends = partners(view.rules, view.seat)
    named = [call.trump for seat, call in view.calls if call.tricks and seat in friends]
    order = order_for(usual.trump)
    top = {JOKER, order.right_bower, order.left_bower}.intersection(view.hand)
    return PASS if usual.tricks and usual.trump in named and len(top) > 1 else None


def never_bid(view: View, usual: Call) -> Move | None:
    return PASS


def use_indications(view: View, usual: Call) -> Move | None:
    return club_call(with_conventions(view, "indications"))


def never_stretch(view: View, usual: Call) -> Move | None:
    chances = {prospect.call: prospect.chance for prospect in bid_prospects(view)}
    is_over_them = standing_contract(view) and not partner_holds_it(view)
    return PASS if is_over_them and usual != PASS and chances[usual] < 0.6 else None


def discard_the_smallest(view: View, usual: Cards) -> Move | None:
    return in_pack_order(smallest_first(view)[: len(usual)])


def discard_the_highest(view: View, usual: Cards) -> Move | None:
    return in_pack_order(smallest_first(view)[-len(usual) :])


def never_lead_partners_trumps(known: Knowledge, usual: Card) -> Move | None:
    return None if known.seat == known.view.contractor else never_draw_trumps(known, usual)


def always_nominate(view: View, usual: Move) -> Move | None:
    order = order_for(NO_TRUMPS)
    return name_joker(JOKER, max(SUITS, key=lambda suit: len(order.in_suit(view.hand, suit))))


def bare_a_king(view: View, usual: Cards) -> Move | None:
    """Throw a king's only guard, and keep one of the usual discards in its place."""
    kept = view.hand.without(usual)
    order = order_for(NO_TRUMPS)
    for held in (order.in_suit(kept, suit) for suit in SUITS):
        others = [card for card in usual if held and card.suit != held[0].suit]
        if len(held) == 2 and held[0].rank == KING and others:
            return in_pack_order((*usual.without(others[:1]), held[1]))
    return None


def pass_two_suits(view: View) -> Cards:
    """For a double misère: five cards from the two suits whose loss leaves the lowest hand."""

    def five_from(suits: tuple[str, ...]) -> list[Card]:
        cards = sorted(view.hand, key=lambda c: (c.suit not in (*suits, None), -c.rank))
        return cards[:5]

    passes = map(five_from, combinations(SUITS, 2))
    return in_pack_order(max(passes, key=lambda cards: sum(card.rank for card in cards)))
