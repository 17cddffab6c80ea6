"""What would you have bid? The coach's call on a real hand, and then its discard."""

from __future__ import annotations

from functools import partial

from fivehundred.coach.advice import Advice
from fivehundred.core.auction import Auction
from fivehundred.core.cards import HAND_SIZE, NO_TRUMPS, Cards
from fivehundred.core.deal import Deal
from fivehundred.core.endings import contracted, dealt_around
from fivehundred.core.english import capital, counted, in_words, listed, sentences
from fivehundred.core.moves import PASS, Call
from fivehundred.core.notation import read_cards
from fivehundred.core.order import order_for
from fivehundred.core.rules import Rules
from fivehundred.core.seats import left_of, partners, right_of, seat_name, south
from fivehundred.core.view import Phase, View
from fivehundred.errors import NotationError
from fivehundred.puzzles.kinds.bidding import read_calls
from fivehundred.words.reasons import refusal_in_words

from ...host import Job
from ...scenes.blocks import Block
from ...scenes.controls import button
from ...scenes.layout import BID_ROWS, bid_buttons, bidding_box
from ...scenes.rule_notes import misere_kitty
from ...scenes.verdicts import behind
from .column import Box, Column
from .desk import Desk, check_not_among

_NO_HAND = dict.fromkeys(("stage", "hand", "calls", "contract", "kitty"), "")


def _auction(rules: Rules, calls: list[Call], dealer: int = 0) -> Auction:
    """It must still be open after the last of them."""
    auction = Auction.opening(rules, dealer)
    for call in calls:
        if refused := auction.refusal(call):
            raise NotationError(refusal_in_words(refused))
        auction = auction.after(call)
        if auction.turn is None:
            ends = "That pass" if call == PASS else rules.label(call)
            raise NotationError(f"{ends} would end the auction. Give only the calls before yours.")
    return auction


def _with_south_to_call(rules: Rules, calls: list[Call]) -> Auction:
    dealer = (south(rules) - (_auction(rules, calls).mover)) % rules.players
    return _auction(rules, calls, dealer)


def _seat_in_words(rules: Rules, seat: int) -> str:
    you = south(rules)
    if seat == you:
        return "you"
    where = {left_of(rules, you): " on your left", right_of(rules, you): " on your right"}
    return seat_name(rules, seat) + (
        " (partner)" if seat in partners(rules, you) else where.get(seat, "")
    )


class SecondOpinion:
    """The learner sits South. Advice is slow work, so it comes after the rest has been drawn."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._advice: Advice | None = None
        self._wanted: View | None = None

    def show(self, main: Column, aside: Column) -> None:
        desk = self._desk
        stage = desk.chosen("stage", ("calls", "advice", "contract", "kitty"))
        with_a_discard = [call for call in desk.rules.contracts if desk.rules.takes_kitty(call)]
        contract = desk.chosen("contract", with_a_discard)
        if not stage or len(desk.cards("hand")) != HAND_SIZE:
            self._ask_for_the_hand(main)
        elif stage == "calls":
            self._ask_for_the_calls(main)
        elif stage == "advice":
            self._advise_a_call(main)
        elif stage == "contract" or not contract:
            self._ask_for_the_contract(main)
        elif len(desk.cards("kitty")) != desk.rules.kitty_size:
            self._ask_for_the_kitty(main, Call(contract))
        else:
            self._advise_a_discard(main, Call(contract))
        aside.say(
            "This is for talking a hand over afterwards, and not for use during a deal.", "small"
        )

    # Slow work

    def _advice_on(self, view: View) -> Advice | None:
        if self._advice and self._advice.view == view:
            return self._advice
        self._wanted = view
        return None

    def job(self) -> Job | None:
        if self._wanted is None:
            return None
        return Job(self._wanted, partial(Advice, self._wanted), self._take_advice)

    def _take_advice(self, advice: Advice) -> None:
        self._advice = advice
        self._wanted = None
        self._desk.learner.notify()

    # The call

    def _back_to(self, stage: str) -> Block:
        return button("back", "Back", self._desk.noting(stage=stage))

    @property
    def _another_hand(self) -> Block:
        return button("again", "Another hand", self._desk.noting(**_NO_HAND))

    def _take_hand(self, hand: Cards) -> None:
        if len(hand) > HAND_SIZE:
            raise NotationError(f"A hand has ten cards, and that makes {in_words(len(hand))}.")
        self._desk.put_cards("hand", hand)
        self._desk.notes.set(stage="calls" if len(hand) == HAND_SIZE else "", kitty="")

    def _take_typed_hand(self, text: str) -> None:
        hand = read_cards(text)
        if len(hand) < HAND_SIZE:
            raise NotationError(f"That is {counted(len(hand), 'card')}, and a hand has ten.")
        self._take_hand(hand)

    def _ask_for_the_hand(self, main: Column) -> None:
        desk = self._desk
        hand = self._desk.cards("hand")
        so_far = f"Tap your ten cards: {len(hand)} so far."
        main.say(so_far if hand else "What would you have bid? Tap your ten cards.", "prompt")
        main.lay_out_the_pack(desk.rules, hand, lambda c: self._take_hand(desk.toggled("hand", c)))
        if len(hand) == HAND_SIZE:
            main.offer([button("next", "Next", desk.noting(stage="calls"), primary=True)])
        box = Box("hand", "Or type them", "JK JH AH 9H 6H AS 8S KD 7C 6C")
        main.ask("typed-hand", [box], "OK", self._take_typed_hand)
        main.offer([self._another_hand] if hand else [])

    @property
    def _calls(self) -> list[Call]:
        """None, if a change of rules has made nonsense of them."""
        try:
            calls = [*map(Call, self._desk.note("calls").split())]
            _auction(self._desk.rules, calls)
        except NotationError:
            return []
        return calls

    def _take_calls(self, calls: list[Call]) -> None:
        _auction(self._desk.rules, calls)
        self._desk.notes.set(calls=" ".join(calls))

    @property
    def _heard(self) -> str:
        rules = self._desk.rules
        calls = _with_south_to_call(rules, self._calls).calls
        said = [f"{_seat_in_words(rules, seat)}: {rules.label(call)}." for seat, call in calls]
        return " ".join(map(capital, said)) or "You were first to call."

    def _ask_for_the_calls(self, main: Column) -> None:
        desk, rules, calls = self._desk, self._desk.rules, self._calls
        auction = _auction(rules, calls)
        main.say("Tap any calls that came before yours, in order.", "prompt")
        dimmed = [call for call in rules.heights if call not in auction.legal_calls]
        box = bidding_box(rules, auction.bid, can_pass=True)
        main.lay_out_bids(box, lambda call: self._take_calls([*calls, call]), dimmed)
        back = button("back", "Back", partial(self._take_calls, calls[:-1]))
        ask = button("advise", "Ask the coach", desk.noting(stage="advice"), primary=True)
        main.offer([back if calls else self._back_to(""), ask])
        main.say(self._heard)
        typed = Box("calls", "Or type them", "pass, 7 spades")
        main.ask(
            "typed-calls", [typed], "OK", lambda text: self._take_calls(read_calls(rules, text))
        )

    def _after_the_calls(self, kitty: Cards | None = None) -> Deal:
        rules, calls = self._desk.rules, self._calls
        dealer = _with_south_to_call(rules, calls).dealer
        deal = dealt_around(rules, south(rules), self._desk.cards("hand"), kitty, dealer)
        for call in calls:
            deal = deal.apply(call)
        return deal

    def _advise_a_call(self, main: Column) -> None:
        desk, rules = self._desk, self._desk.rules
        advice = self._advice_on(self._after_the_calls().view(south(rules)))
        call = advice.move if advice and isinstance(advice.move, Call) else PASS
        hand = order_for(call.trump or NO_TRUMPS).arrange(desk.cards("hand"))
        if advice:
            main.rule("hint", advice.suggestion, advice.reason, hand, numbers=behind(advice))
        else:
            main.rule("info", "The coach is looking…", "", hand)
        main.say(self._heard, "small")
        onward = desk.noting(stage="kitty", contract=call)
        discard = []
        if advice and rules.takes_kitty(call):
            discard = [button("discard", "Now the discard", onward, primary=True)]
        elif advice:
            main.say(sentences(misere_kitty(rules), "So there is no discard."), "small")
        main.offer([self._back_to("calls"), self._another_hand, *discard])

    # The discard

    def _ask_for_the_contract(self, main: Column) -> None:
        desk, rules = self._desk, self._desk.rules
        main.say("Say that you won the auction. With which bid?", "prompt")
        rows = [row for row in BID_ROWS if rules.can_be_played(row[0])]
        box = bid_buttons(rules, *rows, [call for call in rules.miseres if rules.takes_kitty(call)])
        main.lay_out_bids(box, lambda call: desk.notes.set(stage="kitty", contract=call))
        main.say(sentences(misere_kitty(rules)), "small")
        main.offer([self._back_to("advice")])

    def _take_kitty(self, kitty: Cards, is_whole: bool = False) -> None:
        desk, size = self._desk, self._desk.rules.kitty_size
        check_not_among(kitty, desk.cards("hand"), "in your hand")
        if len(kitty) > size or (is_whole and len(kitty) < size):
            cards = counted(len(kitty), "card")
            raise NotationError(f"That is {cards}, and the kitty has {in_words(size)}.")
        desk.put_cards("kitty", kitty)

    def _ask_for_the_kitty(self, main: Column, contract: Call) -> None:
        desk = self._desk
        rules = self._desk.rules
        kitty = self._desk.cards("kitty")
        cards = counted(rules.kitty_size, "card")
        main.say(f"You play {rules.label(contract)}. Tap the {cards} of the kitty.", "prompt")
        take = self._take_kitty
        main.lay_out_the_pack(
            rules, kitty, lambda c: take(desk.toggled("kitty", c)), desk.cards("hand")
        )
        other = button("contract", "Another contract", desk.noting(stage="contract"))
        main.offer([self._back_to("advice"), other])
        box = Box("kitty", "Or type them")
        main.ask("typed-kitty", [box], "OK", lambda text: take(read_cards(text), is_whole=True))

    def _at_the_discard(self, contract: Call, kitty: Cards) -> Deal:
        """The calls are kept if the contract can follow them, since they say where cards lie."""
        deal = self._after_the_calls(kitty)
        rules = self._desk.rules
        if contract not in deal.legal_moves:
            return contracted(rules, contract, south(rules), self._desk.cards("hand"), kitty)
        deal = deal.apply(contract)
        while deal.phase == Phase.AUCTION:
            deal = deal.apply(PASS)
        return deal

    def _advise_a_discard(self, main: Column, contract: Call) -> None:
        rules = self._desk.rules
        kitty = self._desk.cards("kitty")
        view = self._at_the_discard(contract, kitty).view(south(rules))
        hand = order_for(contract.trump).arrange(view.hand)
        if advice := self._advice_on(view):
            main.rule("hint", advice.suggestion, advice.reason, hand, advice.move, behind(advice))
        else:
            main.rule("info", "The coach is looking…", "", hand)
        main.say(f"You play {rules.label(contract)}, and the kitty was {listed(kitty)}.", "small")
        back = button("back", "Back", partial(self._take_kitty, Cards(kitty[:-1])))
        main.offer([back, self._another_hand])
