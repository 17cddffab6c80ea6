"""What beginners get wrong, each as a small wrong rule that the engine can run."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cache

from ...core.auction import Auction
from ...core.cards import ACE, HAND_SIZE, JACK, SUITS, Card, Suit, card_of
from ...core.moves import Call, bid_of
from ...core.order import LEFT_BOWER_POWER, RIGHT_BOWER_POWER, Order
from ...core.play import Turn
from ...core.rules import Rules
from ...core.scoring import SLAM, Result
from ...core.seats import left_of
from .belief import Belief


class Reordering(Belief):
    """A belief that puts a few cards in the wrong suit or at the wrong height."""

    @abstractmethod
    def misplaced(self, order: Order) -> dict[Card, tuple[Suit | None, int]]: ...

    def order(self, order: Order) -> Order:
        return _reordered(self, order)


@cache
def _reordered(belief: Reordering, order: Order) -> Order:
    return order.moving(belief.misplaced(order))


class HighestCardWins(Belief):
    name, thinks = "highest-card-wins", "the highest card wins, whatever its suit"

    def strength(self, card: Card, led: Suit | None, order: Order) -> int:
        return card.rank


class AceIsLow(Reordering):
    name, thinks = "ace-is-low", "the ace is the lowest card"

    def misplaced(self, order: Order) -> dict[Card, tuple[Suit | None, int]]:
        return {card_of(ACE, suit): (suit, 1) for suit in SUITS}


class BidOrderInTricks(Belief):
    name, thinks = "bid-order-in-tricks", "some suits always outrank others in a trick"

    def strength(self, card: Card, led: Suit | None, order: Order) -> int:
        suit = order.suits[card]
        if suit is None or suit == order.trump:
            return 1000 + order.powers[card]
        return 100 * SUITS.index(suit) + order.powers[card]


class TrumpMustBeHigher(Belief):
    name, thinks = "trump-must-be-higher", "a trump wins only if it is also the higher card"

    def strength(self, card: Card, led: Suit | None, order: Order) -> int:
        return order.powers[card] if order.strength(card, led) else 0


class AceTopsTrumps(Reordering):
    name, thinks = "ace-tops-trumps", "the ace of trumps beats the bowers"

    def misplaced(self, order: Order) -> dict[Card, tuple[Suit | None, int]]:
        if not order.has_trumps:
            return {}
        return {card_of(ACE, order.trump): (order.trump, RIGHT_BOWER_POWER + 1)}


class LeftBowerStaysHome(Reordering):
    name, thinks = "left-bower-stays-home", "the left bower still belongs to its printed suit"

    def misplaced(self, order: Order) -> dict[Card, tuple[Suit | None, int]]:
        return {order.left_bower: (order.trump.twin, JACK)} if order.left_bower else {}


class BowersSwapped(Reordering):
    name, thinks = "bowers-swapped", "the left bower beats the right bower"

    def misplaced(self, order: Order) -> dict[Card, tuple[Suit | None, int]]:
        return {order.left_bower: (order.trump, RIGHT_BOWER_POWER + 1)} if order.left_bower else {}


class EveryJackIsABower(Reordering):
    name, thinks = "every-jack-is-a-bower", "all four jacks are trumps"

    def misplaced(self, order: Order) -> dict[Card, tuple[Suit | None, int]]:
        others = [s for s in SUITS if order.has_trumps and s.is_red != order.trump.is_red]
        return {
            card_of(JACK, suit): (order.trump, LEFT_BOWER_POWER - below)
            for below, suit in enumerate(others, start=1)
        }


class BowersInNoTrumps(Reordering):
    name, thinks = "bowers-in-no-trumps", "jacks stay above aces when there are no trumps"

    def misplaced(self, order: Order) -> dict[Card, tuple[Suit | None, int]]:
        suits = () if order.has_trumps else SUITS
        return {card_of(JACK, suit): (suit, RIGHT_BOWER_POWER) for suit in suits}


class JokerIsWild(Belief):
    name, thinks = "joker-is-wild", "the joker may be played at any time, in any contract"
    played_elsewhere = True

    def is_wrong_at(self, rules: Rules) -> bool:
        return not (rules.joker_any_time and rules.trump_any_time)

    def playable(self, turn: Turn) -> set[Card]:
        return super().playable(turn) | {card for card in turn.hand if card.is_joker}


class TrumpAnyTime(Belief):
    name, thinks = "trump-any-time", "you may play a trump while you still hold the suit led"
    played_elsewhere = True

    def is_wrong_at(self, rules: Rules) -> bool:
        return not rules.trump_any_time

    def playable(self, turn: Turn) -> set[Card]:
        return super().playable(turn) | set(filter(turn.order.is_trump, turn.hand))


class MustTrump(Belief):
    name, thinks = "must-trump", "a player who cannot follow suit has to play a trump"

    def playable(self, turn: Turn) -> set[Card]:
        trumps = set(filter(turn.order.is_trump, turn.hand))
        return trumps if trumps and not turn.followers else super().playable(turn)


class MustWin(Belief):
    name, thinks = "must-win", "a player who can win the trick has to"

    def playable(self, turn: Turn) -> set[Card]:
        legal = super().playable(turn)
        return {c for c in legal if self.winner((*turn.trick, c), turn.order) == c} or legal


class FollowTheWinner(Belief):
    name, thinks = "follow-the-winner", "you follow the suit that is winning, not the suit led"

    def playable(self, turn: Turn) -> set[Card]:
        winning = turn.order.suits[self.winner(turn.trick, turn.order)]
        return super().playable(turn._replace(led=winning or turn.led))


class ColourIsSuit(Belief):
    name, thinks = "colour-is-suit", "a card of the same colour follows suit"

    def strength(self, card: Card, led: Suit | None, order: Order) -> int:
        return _one_colour(order, led).strength(card, led)

    def playable(self, turn: Turn) -> set[Card]:
        return super().playable(turn._replace(order=_one_colour(turn.order, turn.led)))


@cache
def _one_colour(order: Order, led: Suit | None) -> Order:
    if led is None or led.twin == order.trump:
        return order
    twins = order.in_suit(order.suits, led.twin)
    return order.moving({card: (led, order.powers[card]) for card in twins})


def _if_it_failed(result: Result) -> int:
    return -result.value if result.rules.failed_bid == "minus" else 0


class BidIsMineAlone(Belief):
    name, thinks = "bid-is-mine-alone", "only the bidder's own tricks count towards the contract"

    def is_wrong_at(self, rules: Rules) -> bool:
        return rules.players > rules.sides

    def score(self, result: Result, side: int) -> int:
        short = side == result.side and result.won[result.contractor] < result.contract.tricks
        return _if_it_failed(result) if short else result.scores[side]


class BridgeSuitOrder(Belief):
    name, thinks = "bridge-suit-order", "spades are the top suit in the bidding, as in bridge"

    def may_bid(self, auction: Auction, call: Call) -> bool:
        if not (auction.bid and call.tricks and call.tricks == auction.bid.tricks):
            return super().may_bid(auction, call)
        return "CDHSN".index(call.trump[0]) > "CDHSN".index(auction.bid.trump[0])


class MustRaiseTheNumber(Belief):
    name, thinks = "must-raise-the-number", "a new bid always needs more tricks"
    played_elsewhere = True

    def is_wrong_at(self, rules: Rules) -> bool:
        heights = rules.heights
        return any(heights[bid_of(7, suit)] != heights[Call("7S")] for suit in Suit)

    def may_bid(self, auction: Auction, call: Call) -> bool:
        same_number = auction.bid and call.tricks and call.tricks == auction.bid.tricks
        return not same_number and super().may_bid(auction, call)


class DealersLeftLeads(Belief):
    name, thinks = "dealers-left-leads", "the player on the dealer's left leads first"
    played_elsewhere = True

    def is_wrong_at(self, rules: Rules) -> bool:
        return rules.first_lead == "contractor"

    def first_leader(self, auction: Auction) -> int | None:
        return left_of(auction.rules, auction.dealer)


def _has_overtricks(result: Result, side: int) -> bool:
    return side == result.side and 0 < result.contract.tricks < result.tricks


class ExactBid(Belief):
    name, thinks = "exact-bid", "a contract fails unless you take exactly the number bid"

    def score(self, result: Result, side: int) -> int:
        return _if_it_failed(result) if _has_overtricks(result, side) else result.scores[side]


class PaidForOvertricks(Belief):
    name, thinks = "paid-for-overtricks", "extra tricks score as if they had been bid"

    def score(self, result: Result, side: int) -> int:
        if _has_overtricks(result, side):
            return result.rules.value(bid_of(result.tricks, result.contract.trump))
        return result.scores[side]


class SetScoresZero(Belief):
    name, thinks = "set-scores-zero", "a failed contract costs nothing"

    def is_wrong_at(self, rules: Rules) -> bool:
        return rules.failed_bid == "minus"

    def score(self, result: Result, side: int) -> int:
        return max(0, result.scores[side])


class DefendersScoreOnlyOnASet(Belief):
    name = "defenders-score-only-on-a-set"
    thinks = "defenders score only when the contract fails"

    def is_wrong_at(self, rules: Rules) -> bool:
        return rules.defenders_score == "always"

    def score(self, result: Result, side: int) -> int:
        return 0 if side != result.side and result.made else result.scores[side]


class SlamAdds250(Belief):
    name, thinks = "slam-adds-250", "all ten tricks earn 250 on top of the bid's value"

    def score(self, result: Result, side: int) -> int:
        swept = side == result.side and result.made and result.tricks == HAND_SIZE
        return result.value + SLAM if swept else result.scores[side]


class MisereAllowsOne(Belief):
    name, thinks = "misere-allows-one", "a misère survives taking one trick"

    def is_wrong_at(self, rules: Rules) -> bool:
        return bool(rules.miseres)

    def score(self, result: Result, side: int) -> int:
        spared = side == result.side and result.contract.is_misere and result.tricks == 1
        return result.value if spared else result.scores[side]


MISCONCEPTIONS: dict[str, Belief] = {
    belief.name: belief()
    for belief in (
        HighestCardWins,
        AceIsLow,
        BidOrderInTricks,
        TrumpMustBeHigher,
        AceTopsTrumps,
        LeftBowerStaysHome,
        BowersSwapped,
        EveryJackIsABower,
        BowersInNoTrumps,
        JokerIsWild,
        TrumpAnyTime,
        MustTrump,
        MustWin,
        FollowTheWinner,
        ColourIsSuit,
        BidIsMineAlone,
        BridgeSuitOrder,
        MustRaiseTheNumber,
        DealersLeftLeads,
        ExactBid,
        PaidForOvertricks,
        SetScoresZero,
        DefendersScoreOnlyOnASet,
        SlamAdds250,
        MisereAllowsOne,
    )
}


def believing(predicts: Callable[[Belief], bool]) -> tuple[str, ...]:
    """The names of the misconceptions that predict a wrong answer.

    Those about a particular card come first, as they say more than the sweeping ones.
    """
    fitting = [belief for belief in MISCONCEPTIONS.values() if predicts(belief)]
    return tuple(b.name for b in sorted(fitting, key=lambda b: not isinstance(b, Reordering)))
