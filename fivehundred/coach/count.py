"""A hand counted aloud, as the course teaches it."""

from ..bots.bidding.calls import standing_bid
from ..bots.bidding.indications import SHOWS_THE_JOKER, cards_shown
from ..bots.bot import check_turn
from ..bots.knowledge import Knowledge
from ..core.cards import ACE, HAND_SIZE, NO_TRUMPS, Cards, Suit
from ..core.moves import PASS, Call, bid_of
from ..core.order import order_for
from ..core.seats import same_side
from ..core.view import Phase, View
from ..errors import IllegalMoveError
from ..words.claims import Claim, claim
from .counting import (
    HELP,
    HIGHEST_SAFE_RANK,
    LOWEST_BID,
    OWN_TRUMPS,
    PARTNERS_TRUMPS,
    Basis,
    auction_in,
    counted_call,
    heard_in,
    shape_of,
)
from .ideas import Idea
from .reasons.claims import Reason, because
from .reasons.wording import words
from .words import ordering


def what_it_shows(view: View, six: Call) -> Claim:
    """For an indication: the card that it would show, or that the hand has none."""
    held = Cards(card for card in cards_shown(view.rules.cards, six.trump) if card in view.hand)
    if six == SHOWS_THE_JOKER:
        return claim("shows_the_joker" if held else "no_joker_to_show", call=six)
    kind = "shows_a_card" if held else "nothing_to_show"
    return claim(kind, call=six, trumps=six.trump, cards=held[:1])


class Count:
    """`call` is the call that the count gives, and `working` says how, as a player would aloud.

    `trumps` is the suit that was counted as trumps, and `likely` the cards that count a trick each.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self._shape = shape_of(view.rules.pack, Knowledge(view).hand)
        self._heard = heard_in(auction_in(view), view.indicating)
        self.call, self._basis = counted_call(self._shape, self._heard)
        partners = self._heard.partners
        if partners and self.call == PASS and self._basis != Basis.NOTHING_TO_SHOW:
            # A raise is what a player thinks of first, so that is the call to rule out aloud.
            self._basis = Basis.NO_RAISE
        is_support = self._basis in (Basis.RAISE, Basis.NO_RAISE)
        self.trumps = partners.trump if partners and is_support else self._shape.longest
        self.likely = self._likely(self.trumps, is_support)

    def tops(self, suit: Suit) -> Cards:
        order = order_for(suit)
        bowers = (order.right_bower, order.left_bower)
        return Cards(c for c in order.arrange(self.view.hand) if c.rank >= ACE or c in bowers)

    def _likely(self, suit: Suit, is_support: bool) -> Cards:
        order, tops = order_for(suit), self.tops(suit)
        long = order.in_suit(self.view.hand, suit)[PARTNERS_TRUMPS if is_support else OWN_TRUMPS :]
        return Cards(card for card in order.arrange(self.view.hand) if card in (*tops, *long))

    def _own(self, suit: Suit) -> tuple[Claim, int]:
        holding = self._shape.holdings[suit]
        long, total = holding.long_trumps(OWN_TRUMPS), holding.tricks + HELP
        with_tops, without = ("count_long", "count_length") if long else ("count", "count_nothing")
        tally = claim(
            with_tops if holding.tops else without,
            trumps=suit,
            tops=holding.tops,
            cards=self.tops(suit),
            long=long,
            held=holding.trumps,
            total=total,
        )
        return tally, total

    def _support(self, partners: Call) -> tuple[Claim, int]:
        holding = self._shape.holdings[partners.trump]
        long = holding.long_trumps(PARTNERS_TRUMPS)
        with_tops, without = (
            ("support_long", "support_length") if long else ("support", "no_support")
        )
        tally = claim(
            with_tops if holding.tops else without,
            trumps=partners.trump,
            tops=holding.tops,
            cards=self.tops(partners.trump),
            long=long,
            total=holding.support,
        )
        return tally, partners.tricks + holding.support - self._heard.already_bid

    def in_suit(self, suit: Suit) -> tuple[Claim, int]:
        """The count with this suit as trumps, and the tricks that it is worth bidding."""
        partners = self._heard.partners
        if partners and partners.trump == suit:
            return self._support(partners)
        tally, tricks = self._own(suit)
        return tally, tricks + self._heard.partners_joker

    def raising_to(self, bid: Call) -> Claim | None:
        """What it takes to make this bid, if it is in a partner's suit."""
        partners = self._heard.partners
        if not partners or partners.trump != bid.trump:
            return None
        seat = next(seat for seat, call in self.view.calls if call == partners)
        total = bid.tricks - partners.tricks + self._heard.already_bid
        return claim("raise_takes", seat=seat, bid=partners, call=bid, total=total)

    def _lowest_bid(self) -> Call | None:
        tricks = self._heard.lowest[self.trumps]
        return bid_of(tricks, self.trumps) if tricks <= HAND_SIZE else None

    def _about_raising(self) -> Claim | None:
        """What a raise takes, or that partner has already gone past their first bid."""
        first, standing = self._heard.partners, standing_bid(self.view)
        if self.call == PASS and self._heard.is_ours and standing and standing[1] != first:
            return claim("raised_already", seat=standing[0], bid=first, call=standing[1])
        bid = self._lowest_bid() if self.call == PASS else self.call
        return self.raising_to(bid) if bid else None

    def _for_a_misere(self) -> Reason:
        view = self.view
        high = order_for(NO_TRUMPS).arrange(c for c in view.hand if c.rank > HIGHEST_SAFE_RANK)
        kind = "few_dangers" if view.rules.misere_kitty else "few_dangers_as_dealt"
        return because(Idea.LOW_CARDS, claim(kind if high else "no_dangers", cards=high))

    def _leaving_our_bid(self) -> Reason:
        view = self.view
        standing = standing_bid(view)
        assert standing and same_side(view.rules, standing[0], view.seat)
        seat, bid = standing
        if seat == view.seat:
            kind = "inkle_stands" if view.rules.is_inkle(bid) else "stands"
            return because(Idea.RAISE_ONCE, claim(kind, bid=bid))
        own = [call.trump for by, call in view.calls if by == view.seat and call.tricks]
        if bid.tricks and bid.trump in own:
            return because(Idea.RAISE_ONCE, claim("counted_already", seat=seat, bid=bid))
        tops = self.tops(bid.trump) if bid.tricks else Cards()
        helps = claim("helps_it", trumps=bid.trump, cards=tops) if tops else None
        return because(Idea.LEAVE_IT_TO_PARTNER, claim("side_has_it", seat=seat, bid=bid), helps)

    @property
    def reason(self) -> Reason:
        basis, trumps, lowest = self._basis, self.trumps, self._lowest_bid()
        if basis == Basis.MISERE:
            return self._for_a_misere()
        if basis == Basis.BID_ALREADY:
            return self._leaving_our_bid()
        if basis == Basis.INDICATION:
            tally = None if self.call == SHOWS_THE_JOKER else self._own(trumps)[0]
            return because(Idea.INDICATE, tally, what_it_shows(self.view, self.call))
        if basis == Basis.NOTHING_TO_SHOW:
            return because(Idea.INDICATE, what_it_shows(self.view, bid_of(LOWEST_BID, trumps)))
        holding = self._shape.holdings[trumps]
        is_tempting = (
            holding.trumps > OWN_TRUMPS or holding.tricks + HELP >= self._heard.lowest[trumps]
        )
        if basis == Basis.THEIR_SUIT and is_tempting:
            return because(Idea.BID_THEIR_WORTH, claim("their_suit", trumps=trumps))
        standing = standing_bid(self.view)
        own = [bid for seat, bid in self.view.calls if seat == self.view.seat and bid.tricks]
        if basis == Basis.TOO_FEW and standing and own and own[-1].trump not in (trumps, NO_TRUMPS):
            # Their side has chosen a suit, so a count in another would be beside the point.
            return because(
                Idea.RAISE_ONCE, claim("bid_them_already", call=own[-1], bid=standing[1])
            )
        out_of_reach = claim("out_of_reach", trumps=trumps, bid=standing[1]) if standing else None
        if basis in (Basis.RAISE, Basis.NO_RAISE):
            idea = Idea.COUNT_TRICKS if self.call == PASS else Idea.RAISE
            return because(idea, self.in_suit(trumps)[0], self._about_raising() or out_of_reach)
        tally, total = self._own(trumps)
        if self._heard.partners_joker and basis in (Basis.OWN_SUIT, Basis.TOO_FEW):
            shown = claim("partners_joker", seat=self._heard.joker_with, total=total + 1)
            short = claim("one_too_few", call=lowest) if basis == Basis.TOO_FEW and lowest else None
            return because(Idea.ANSWER, tally, shown, short)
        if basis == Basis.STRETCH and standing:
            return because(Idea.COMPETE, tally, claim("stretch", bid=standing[1]))
        if basis == Basis.FORCED:
            return because(Idea.COUNT_TRICKS, claim("must_bid", call=self.call), tally)
        if basis == Basis.OWN_SUIT:
            return because(Idea.COUNT_TRICKS, tally)
        too_few = claim("too_few", call=lowest, trumps=trumps)
        return because(Idea.COUNT_TRICKS, tally, too_few if lowest else out_of_reach)

    @property
    def outcome(self) -> Claim:
        """The call, without the working."""
        standing = standing_bid(self.view)
        if self._basis == Basis.STRETCH:
            return claim("count_stretches", call=self.call)
        if self._heard.is_ours and self.call == PASS and standing:
            return claim("count_leaves_it", bid=standing[1])
        if self._basis == Basis.TOO_FEW and not self._heard.partners_joker:
            return claim("count_comes_to", trumps=self.trumps, total=self._own(self.trumps)[1])
        return claim("count_gives", call=self.call)

    @property
    def working(self) -> str:
        return words(self.reason._replace(is_titled=False), self.view)

    def __str__(self) -> str:
        return f"{self.working} So {ordering(self.view, self.call)}."

    def __repr__(self) -> str:
        return f"<Count: {self}>"


def count_hand(view: View) -> Count:
    """The call that the course's count gives to the seat whose turn it is, with its working."""
    check_turn(view)
    if view.phase != Phase.AUCTION:
        raise IllegalMoveError("The auction is over, so there is no call to count for.")
    return Count(view)
