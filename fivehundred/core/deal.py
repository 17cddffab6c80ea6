"""One deal, from the first call to the last trick. A move returns a new `Deal`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..errors import IllegalMoveError, RecordError
from .auction import Auction
from .cards import JOKER, NO_TRUMPS, SUITS, Card, Cards, Suit, in_pack_order
from .chance import Chance, Seed
from .contract import Contract, contract_from, seat_to_move
from .dealing import Handover, deal_out, exchange_for, read_hands
from .english import counted
from .moves import MISERES, Call, Discards, Move, NamedJoker, Play, card_in, name_joker
from .notation import CardsText, read_cards, read_play
from .order import Order, order_for
from .play import Turn, barred_suits, legal_plays, refusal, suit_led_by
from .rules import STANDARD, Rules
from .scoring import NoContract, Result
from .seats import check_seat, clockwise, first_leader, left_of, same_side, seat_name
from .tricks import Trick, whole_trick
from .view import Phase, View, view_of

_NO_TRICK = Trick(())


@dataclass(frozen=True, repr=False)
class Deal:
    """A deal with every card known. Make one with `Deal.random` or `Deal.from_hands`."""

    rules: Rules
    hands: tuple[Cards, ...]
    kitty: Cards
    auction: Auction
    turn: int | None
    phase: Phase = Phase.AUCTION
    exchanged: tuple[Cards, ...] = ()
    joker_suit: Suit | None = None
    trump: Suit | None = None
    tricks: tuple[Trick, ...] = ()
    trick: Trick = _NO_TRICK
    moves: tuple[Move, ...] = ()
    # In an ending set out by hand: the suits led to the tricks that came before it.
    led_earlier: tuple[Suit, ...] = ()
    dealt: tuple[Cards, ...] = ()

    @staticmethod
    def random(rules: Rules = STANDARD, seed: Seed = None, dealer: int | None = None) -> Deal:
        """A shuffled deal. One seed gives one deal, on every machine and in every release."""
        auction = _opening(rules, dealer)
        hands, kitty = deal_out(rules, auction.dealer, Chance(seed).shuffled(rules.cards))
        return Deal(rules, hands, kitty, auction, auction.turn, dealt=hands)

    @staticmethod
    def from_hands(
        rules: Rules,
        hands: Sequence[CardsText],
        kitty: CardsText | None = None,
        dealer: int | None = None,
    ) -> Deal:
        """A deal of given hands, from seat 0. The kitty is what is left unless given."""
        auction = _opening(rules, dealer)
        held, rest = read_hands(rules, hands, kitty)
        return Deal(rules, held, rest, auction, auction.turn, dealt=held)

    @property
    def dealer(self) -> int:
        """The seat that dealt."""
        return self.auction.dealer

    @property
    def contract(self) -> Call | None:
        """The winning bid, or None until the auction has given one."""
        return self.auction.bid if self.auction.turn is None else None

    @property
    def contractor(self) -> int | None:
        """The seat that made the winning bid, or None."""
        return self.auction.bidder if self.auction.turn is None else None

    @property
    def declared(self) -> Contract:
        """The contract and its sides, in a deal that has one."""
        return contract_from(self.rules, self.contract, self.contractor)

    @property
    def mover(self) -> int:
        """The seat to move, in a deal that is not over."""
        return seat_to_move(self.turn)

    @property
    def is_over(self) -> bool:
        """Whether there is no move left to make."""
        return self.turn is None

    @property
    def order(self) -> Order:
        return order_for(self.trump or NO_TRUMPS, self.joker_suit)

    @property
    def won(self) -> tuple[int, ...]:
        """The tricks that each seat has won."""
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(self.rules.players)))

    @property
    def result(self) -> Result | None:
        """How the contract ended, or None if the deal is not over or had no contract."""
        if not self.is_over or self.contract is None or self.contractor is None:
            return None
        return Result(self.rules, self.contract, self.contractor, self.won)

    @property
    def outcome(self) -> Result | NoContract | None:
        """How the play ended, or None if the deal is not over or was thrown in."""
        if self.is_over and self.tricks and self.contract is None:
            return NoContract(self.rules, self.won)
        return self.result

    @property
    def scores(self) -> tuple[int, ...]:
        """The points of each side, before any cap: zeros until the deal is over."""
        outcome = self.outcome
        return outcome.scores if outcome else (0,) * self.rules.sides

    @property
    def exchange(self) -> tuple[Handover, ...]:
        """The moves of the kitty exchange; `exchanged` holds the cards of those made so far."""
        if self.contract is None or self.contractor is None:
            return ()
        return exchange_for(self.rules, self.contract, self.contractor)

    @property
    def legal_moves(self) -> Sequence[Move]:
        """All that the seat on turn may do. Each can be given to `apply`."""
        if self.turn is None:
            return ()
        if self.phase == Phase.PLAY:
            return self._choice[1]
        if self.phase == Phase.AUCTION:
            return self.auction.legal_calls
        if self.phase == Phase.KITTY:
            return Discards(self.hands[self.turn], self.exchange[len(self.exchanged)].size)
        suits = SUITS if self.rules.nomination == "compulsory" else (*SUITS, None)
        return tuple(name_joker(JOKER, suit) for suit in suits)

    def apply(self, move: CardsText) -> Deal:
        """The deal after a call, a discard, a nomination or a card, as the phase requires."""
        seat = self.mover
        if not isinstance(move, str):
            move = read_cards(move)
        text = move if isinstance(move, str) else str(move)
        if self.phase == Phase.PLAY:
            return self._play(seat, text)
        if self.phase == Phase.KITTY:
            return self._hand_over(read_cards(move))
        if self.phase == Phase.AUCTION:
            return self._call(self.rules.read_call(text))
        return self._nominate(text)

    def view(self, seat: int) -> View:
        """What one seat knows."""
        return view_of(self, check_seat(self.rules, seat))

    def declares(self, seat: int | None) -> bool:
        """Whether a seat is on the contractor's side. Nobody is until the auction is won."""
        contractor = self.contractor
        return not (seat is None or contractor is None) and same_side(self.rules, seat, contractor)

    def record(self) -> str:
        """The rules, the cards and every move, as text that `read_record` reads back."""
        from ..formats.records.own import write_record

        return write_record(self)

    def history(self) -> list[Deal]:
        """The deal before each of its moves, and as it is now."""
        if not self.dealt or (self.moves and not self.auction.calls):
            raise RecordError(
                "This position was set out from the middle, as a puzzle's is, so it has no history"
                " to review. Only a deal that was played from its auction has one."
            )
        states = [Deal.from_hands(self.rules, self.dealt, self.kitty, self.dealer)]
        for move in self.moves:
            states.append(states[-1].apply(move))
        return states

    def __repr__(self) -> str:
        stage = self.rules.label(self.contract) if self.contract else "no contract"
        turn = "over" if self.turn is None else f"{seat_name(self.rules, self.turn)} to move"
        return f"<Deal: {stage}, {counted(len(self.tricks), 'trick')} played, {turn}>"

    def _repr_svg_(self) -> str:
        from ..art.pictures import draw_deal

        return draw_deal(self)

    def _after(self, move: Move, **changes: Any) -> Deal:
        # Several times quicker than dataclasses.replace, and every move comes through here.
        deal = object.__new__(Deal)
        state = deal.__dict__
        state.update(self.__dict__)
        state.update(changes, moves=(*self.moves, move), _known_choice=None)
        return deal

    def _call(self, call: Call) -> Deal:
        if refused := self.auction.refusal(call):
            from ..words.reasons import refusal_in_words

            raise IllegalMoveError(refusal_in_words(refused), refused)
        auction = self.auction.after(call)
        if auction.turn is not None:
            return self._after(call, auction=auction, turn=auction.turn)
        if auction.bid is None and self.rules.passed_out == "no-trumps":
            trick = Trick(clockwise(self.rules, left_of(self.rules, self.dealer)))
            play = {"phase": Phase.PLAY, "trump": NO_TRUMPS, "trick": trick}
            return self._after(call, auction=auction, turn=trick.seats[0], **play)
        if auction.bid is None or auction.bidder is None:
            return self._after(call, auction=auction, turn=None, phase=Phase.OVER)
        return start_contract(self._after(call), auction)

    def _hand_over(self, cards: Cards) -> Deal:
        (seat, size, to), *later = self.exchange[len(self.exchanged) :]
        verb = "discard" if to is None else "pass"
        self.rules.check_in_pack(*cards)
        for card in cards:
            if card not in self.hands[seat]:
                raise IllegalMoveError(f"You cannot {verb} {card.label}: it is not in your hand.")
        if len(cards) != size:
            raise IllegalMoveError(
                f"You must {verb} {counted(size, 'card')}, and that is {len(cards) or 'none'}."
            )
        cards = in_pack_order(cards)
        hands = _with_hand(self.hands, seat, self.hands[seat].without(cards))
        if to is not None:
            hands = _with_hand(hands, to, in_pack_order(hands[to] + cards))
        changes = {"hands": hands, "exchanged": (*self.exchanged, cards)}
        if later:
            return self._after(cards, turn=later[0].seat, **changes)
        return _before_the_lead(self._after(cards, **changes), seat)

    def _nominate(self, text: str) -> Deal:
        move = read_play(text)
        if not isinstance(move, NamedJoker) or move not in self.legal_moves:
            choice = "a suit for the joker, as in JK=H"
            raise IllegalMoveError(
                f"At this table you must name {choice}, before you lead."
                if self.rules.nomination == "compulsory"
                else f"Before you lead, name {choice}, or leave it without one: JK=none."
            )
        return self._after(move, phase=Phase.PLAY, turn=self.trick.seats[0], joker_suit=move.suit)

    @property
    def _choice(self) -> tuple[Turn, tuple[Play, ...]]:
        """The turn and its legal plays, kept because a move is usually listed and then made."""
        choice: tuple[Turn, tuple[Play, ...]] | None = self.__dict__.get("_known_choice")
        if choice is None:
            trick = self.trick
            hand = self.hands[self.mover]
            misere = self.auction.bid in MISERES
            led = () if trick.cards else (*self.led_earlier, *[t.led for t in self.tricks])
            order = self.order
            barred = barred_suits(self.rules, order, self.tricks, self.mover)
            turn = Turn(self.rules, order, hand, trick.cards, trick.led, misere, led, barred)
            choice = self.__dict__["_known_choice"] = turn, legal_plays(turn)
        return choice

    def _play(self, seat: int, text: str) -> Deal:
        play = text if isinstance(text, Card) else read_play(text)
        card = card_in(play)
        (turn, legal) = self._choice
        if play not in legal and (refused := refusal(turn, play)):
            self.rules.check_in_pack(card)
            from ..words.reasons import refusal_in_words

            raise IllegalMoveError(refusal_in_words(refused), refused)
        hands = _with_hand(self.hands, seat, Cards([c for c in turn.hand if c != card]))
        seats = self.trick.seats
        cards = Cards((*turn.trick, card))
        led = turn.led if turn.trick else suit_led_by(play, turn.order)
        if len(cards) < len(seats):
            trick = Trick(seats, cards, led)
            return self._after(play, hands=hands, trick=trick, turn=seats[len(cards)])
        trick = whole_trick(seats, cards, led, turn.order)
        changes = {"hands": hands, "tricks": (*self.tricks, trick)}
        misere_fails = turn.misere and self.declares(trick.taker)
        if not hands[seat] or (misere_fails and not self.rules.pays_against_misere):
            return self._after(play, trick=_NO_TRICK, turn=None, phase=Phase.OVER, **changes)
        first = seats.index(trick.taker)
        following = Trick(seats[first:] + seats[:first])
        return self._after(play, trick=following, turn=trick.taker, **changes)


def start_contract(deal: Deal, auction: Auction) -> Deal:
    """The deal once this auction is won. The contractor picks up the kitty, if the rules say so."""
    _, contract, seat = contract_from(deal.rules, auction.bid, auction.bidder)
    deal = replace(deal, auction=auction, turn=seat, trump=contract.trump)
    if not deal.rules.takes_kitty(contract):
        return _before_the_lead(deal, seat)
    hand = in_pack_order(deal.hands[seat] + deal.kitty)
    return replace(deal, phase=Phase.KITTY, hands=_with_hand(deal.hands, seat, hand))


def _before_the_lead(deal: Deal, contractor: int) -> Deal:
    has_joker = JOKER in deal.hands[contractor]
    nominating = deal.trump == NO_TRUMPS and deal.rules.nominates and has_joker
    trick = opening_trick(
        deal, first_leader(deal.rules, deal.dealer, deal.declared.bid, contractor)
    )
    if nominating:
        return replace(deal, phase=Phase.NOMINATION, turn=contractor, trick=trick)
    return replace(deal, phase=Phase.PLAY, turn=trick.seats[0], trick=trick)


def opening_trick(deal: Deal, leader: int) -> Trick:
    out = deal.declared.sitting_out
    return Trick(tuple(seat for seat in clockwise(deal.rules, leader) if seat not in out))


def _opening(rules: Rules, dealer: int | None) -> Auction:
    return Auction.opening(
        rules, rules.players - 1 if dealer is None else check_seat(rules, dealer)
    )


def _with_hand(hands: tuple[Cards, ...], seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
