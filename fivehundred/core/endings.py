"""Deals set out from the middle, for lessons, and a full search of the small ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..errors import NotationError
from .auction import Auction
from .cards import HAND_SIZE, Cards, Suit, in_pack_order
from .chance import Chance
from .deal import Deal, opening_trick, start_contract
from .dealing import check_apart
from .moves import Call, Move
from .notation import CardsText, read_cards
from .rules import Rules
from .seats import right_of, same_side
from .view import Phase

MOST_CARDS = 4


def won_by(rules: Rules, contract: Call, contractor: int) -> Auction:
    """An auction that is over, without the calls that led there."""
    if contract not in rules.contracts:
        raise NotationError(f"{rules.label(contract)} is not a contract at this table.")
    return Auction(rules, rules.players - 1, None, (), contract, contractor)


def dealt_around(rules: Rules, seat: int, hand: Cards, kitty: Cards | None, dealer: int) -> Deal:
    """A new deal in which one seat holds this hand. The other cards are made up."""
    check_apart(rules, hand, kitty or Cards())
    rest = Chance(0).shuffled(rules.cards.without(hand + (kitty or ())))
    others = rules.players - 1
    hands = [Cards(rest[at::others][:HAND_SIZE]) for at in range(others)]
    hands.insert(seat, hand)
    return Deal.from_hands(rules, hands, kitty, dealer)


def contracted(rules: Rules, contract: Call, contractor: int, hand: Cards, kitty: Cards) -> Deal:
    """A whole deal whose contractor has just won the auction. The other cards are made up."""
    deal = dealt_around(rules, contractor, hand, kitty, right_of(rules, contractor))
    return with_contract(deal, contract, contractor)


def with_contract(deal: Deal, contract: Call, contractor: int) -> Deal:
    """A new deal with its auction skipped, as if this contract had just won it."""
    auction = replace(won_by(deal.rules, contract, contractor), dealer=deal.dealer)
    return start_contract(deal, auction)


def ending(
    rules: Rules,
    contract: Call,
    contractor: int,
    hands: Sequence[CardsText],
    leader: int,
    suits_led: Sequence[Suit] = (),
    most: int = MOST_CARDS,
) -> Deal:
    """A deal in play with a few cards in each hand. Its `won` counts from here on."""
    held = tuple(in_pack_order(read_cards(hand)) for hand in hands)
    check_apart(rules, *held)
    auction = won_by(rules, contract, contractor)
    deal = Deal(rules, held, Cards(), auction, leader, Phase.PLAY, trump=contract.trump)
    trick = opening_trick(deal, leader)
    sizes = {len(held[seat]) for seat in trick.seats}
    if len(sizes) != 1 or not 0 < min(sizes) <= most:
        raise NotationError(f"An ending needs hands of one size, with at most {most} cards.")
    return replace(deal, trick=trick, led_earlier=tuple(suits_led))


def _start_of(deal: Deal) -> Deal:
    if deal.dealt:
        start = Deal.from_hands(deal.rules, deal.dealt, deal.kitty, deal.dealer)
        if deal.auction.calls or deal.contract is None:
            return start
        return with_contract(start, deal.contract, deal.declared.contractor)
    tricks = (*deal.tricks, deal.trick)
    hands = [list(hand) for hand in deal.hands]
    for trick in tricks:
        for seat, card in zip(trick.seats, trick.cards, strict=False):
            hands[seat].append(card)
    leader = tricks[0].seats[0]
    return replace(
        deal,
        hands=tuple(map(in_pack_order, hands)),
        turn=leader,
        phase=Phase.PLAY,
        tricks=(),
        trick=opening_trick(deal, leader),
        moves=(),
    )


def states_leading_to(deal: Deal) -> list[Deal]:
    """The deal before each of its moves, and as it is now, however it was set out."""
    if not deal.moves:
        return [deal]
    states = [_start_of(deal)]
    for move in deal.moves[:-1]:
        states.append(states[-1].apply(move))
    return [*states, deal]


def can_force(deal: Deal, seat: int, goal: Callable[[Deal], bool]) -> bool:
    """Whether this seat's side reaches the goal against any defence, with all hands open."""
    if deal.turn is None:
        return goal(deal)
    ours = same_side(deal.rules, deal.turn, seat)
    outcomes = (can_force(deal.apply(move), seat, goal) for move in deal.legal_moves)
    return any(outcomes) if ours else all(outcomes)


def winning_moves(deal: Deal, seat: int, goal: Callable[[Deal], bool]) -> list[Move]:
    """The moves after which this seat's side can still force the goal."""
    return [move for move in deal.legal_moves if can_force(deal.apply(move), seat, goal)]
