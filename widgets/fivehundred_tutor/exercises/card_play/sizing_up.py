"""Sizing up a hand: its winners, losers and stoppers, and where the other cards may be."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import deepcopy

from fivehundred.bots.bidding.indications import SHOWS_THE_JOKER, indications_in
from fivehundred.bots.knowledge import Knowledge
from fivehundred.bots.simulation.layouts import imagined_layouts
from fivehundred.core.cards import HAND_SIZE, NO_TRUMPS, SUITS, Card, Cards
from fivehundred.core.chance import Chance
from fivehundred.core.english import capital, counted, in_words, listed, sentences
from fivehundred.core.order import Order, order_for
from fivehundred.core.rules import Rules
from fivehundred.core.seats import clockwise, partners, seat_name, south
from fivehundred.core.stoppers import missing_above, stopper_in
from fivehundred.puzzles import Verdict
from fivehundred.puzzles.kinds.deductions import TrumpsLeft
from fivehundred.puzzles.kinds.what_to_bid import WhatToBid

from ...scenes.layout import Seating, by_printed_suit, card_grid, cards_to_choose, trump_facts
from ...scenes.scene import Ask, Pile, Scene, card_id, seat_id
from ..base import Exercise
from ..puzzles.boards import CHECK, board
from ..scoring import NumberExercise
from ..tap_one import Point

_LAYOUTS = 400


class Selection(Exercise):
    """Select some things. `reasons` says of each whether it belongs, and why."""

    def __init__(
        self, rules: Rules, scene: Scene, reasons: Mapping[str, Verdict], praise: str, hint: str
    ) -> None:
        super().__init__(rules)
        scene.ask = Ask("select", CHECK)
        scene.pickable = list(reasons)
        self._scene = scene
        self._reasons = reasons
        self._praise = praise
        self.hints = [hint]

    def scene(self) -> Scene:
        return deepcopy(self._scene)

    def act(self, picks: list[str]) -> Iterable[int]:
        astray = [id for id, reason in self._reasons.items() if reason.correct != (id in picks)]
        extra = [id for id in astray if id in picks]
        if astray:
            missed = "" if extra else f"You missed {in_words(len(astray))}."
            self.wrong(sentences(missed, self._reasons[(extra or astray)[0]].explanation), extra)
        else:
            self.right(self._praise, picks)
        return ()

    def solution(self) -> list[str]:
        return [id for id, reason in self._reasons.items() if reason.correct]


def _hand_scene(prompt: str, order: Order, hand: Cards) -> Scene:
    return Scene(prompt, facts=trump_facts(order), hand=list(order.arrange(hand)))


def find_top_cards(rules: Rules, order: Order, hand: Cards, losers: bool) -> Selection:
    """Top cards are those that nothing in their suit can beat. Losers are the other side cards."""

    def reason(card: Card) -> Verdict:
        if losers and order.is_trump(card):
            return Verdict(False, f"{capital(card.label)} is a trump. Look at the other suits.")
        if above := missing_above(rules, order, hand, card):
            return Verdict(losers, f"{capital(card.label)} can lose to {listed(above[:3], 'or')}.")
        return Verdict(not losers, f"Nobody else can beat {card.label} in its own suit.")

    reasons = {card_id(card): reason(card) for card in hand}
    count = sum(verdict.correct for verdict in reasons.values())
    if losers:
        prompt = "Outside trumps, select each card that someone else could beat in its own suit."
        praise = f"That is {counted(count, 'possible loser')}, apart from any in trumps."
    else:
        prompt = "Select each card that nobody can beat in its own suit."
        praise = f"That is {counted(count, 'top card')}, before any help."
    hint = "Go down each suit from the top, and stop at the first card that you lack."
    return Selection(rules, _hand_scene(prompt, order, hand), reasons, praise, hint)


def find_equals(rules: Rules, order: Order, hand: Cards, card: Card, gone: Cards) -> Selection:
    suit = order.in_suit(rules.cards.without(gone), order.suits[card])

    def reason(other: Card) -> Verdict:
        if other not in suit:
            return Verdict(False, f"{capital(other.label)} is of another suit.")
        high, low = sorted((suit.index(card), suit.index(other)))
        if between := Cards(suit[high:low]).without(hand):
            return Verdict(
                False,
                f"Another hand may hold {listed(between, 'or')}, in between.",
            )
        return Verdict(
            True, f"No card in another hand ranks between {other.label} and {card.label}."
        )

    reasons = {card_id(other): reason(other) for other in hand}
    reasons[card_id(card)] = Verdict(True, f"Select {card.label} itself too.")
    equals = listed(other for other in order.arrange(hand) if reasons[card_id(other)].correct)
    scene = _hand_scene(f"Select {card.label}, and each card that is just as good.", order, hand)
    scene.panels = [card_grid(gone, "Already played", by_suit=False)]
    hint = f"Go down the suit from {card.label}, and stop at a card that someone else may hold."
    return Selection(
        rules, scene, reasons, f"Whichever of {equals} you play, the same cards can beat it.", hint
    )


def find_stoppers(rules: Rules, hand: Cards) -> Selection:
    order = order_for(NO_TRUMPS)

    def reason(card: Card) -> Verdict:
        held = order.in_suit(hand, card.suit)
        above = missing_above(rules, order, hand, card)
        if card != held[0]:
            return Verdict(
                False, f"Choose only your highest card in a suit, and {card.label} is not."
            )
        if not above:
            return Verdict(True, f"{capital(card.label)} is the top card of its suit.")
        stops = card.suit is not None and card == stopper_in(rules, hand, card.suit)
        threats, guards = counted(len(above), "higher card"), counted(len(held) - 1, "guard")
        fate = "it survives" if stops else "it can be caught"
        return Verdict(stops, f"{card.label} faces {threats} and has {guards}, so {fate}.")

    reasons = {card_id(card): reason(card) for card in hand}
    stopped = [card.suit for card in hand if reasons[card_id(card)].correct]
    bare = listed(suit.plural for suit in SUITS if suit not in stopped)
    praise = sentences(
        f"You stop {counted(len(stopped), 'suit')}.", f"The danger is {bare}." if bare else ""
    )
    scene = _hand_scene("Select your highest card in each suit that you can stop.", order, hand)
    return Selection(
        rules, scene, reasons, praise, "An ace needs no guard, a king one, and a queen two."
    )


def track_the_top_trumps(seen: TrumpsLeft) -> Selection:
    order = seen.order
    top = order.in_suit(seen.rules.cards, order.trump)
    top = Cards(top[: top.index(order.left_bower) + 2])

    def reason(card: Card) -> Verdict:
        if card in seen.played:
            number = seen.plays[seen.played.index(card)].number
            return Verdict(False, f"{capital(card.label)} was played in trick {number}.")
        if card in seen.unseen:
            return Verdict(True, f"You have not seen {card.label}, so another player holds it.")
        return Verdict(False, f"{capital(card.label)} is one of your own cards.")

    scene = board(seen)
    scene.prompt = "Which of the top trumps do the other players still hold?"
    scene.panels.append(cards_to_choose(top))
    out = [card for card in top if card in seen.unseen]
    praise = (
        f"Of these, you have only {listed(out)} left to fear." if out else "They have none of them."
    )
    reasons = {f"choice:{card}": reason(card) for card in top}
    return Selection(
        seen.rules, scene, reasons, praise, "Cross off those in the tricks, then your own."
    )


class ShareTheUnseen(NumberExercise):
    """How many of the cards that South cannot see would be on South's side, as contractor?"""

    hints = ("Each player has ten, and the contractor gets the kitty too.",)

    def __init__(self, rules: Rules, hand: Cards) -> None:
        super().__init__(rules)
        self._hand = hand
        self._unseen = rules.pack - HAND_SIZE
        self._partners = HAND_SIZE * len(partners(rules, south(rules)))
        self._ours = self._partners + rules.kitty_size

    def scene(self) -> Scene:
        return Scene(
            f"You cannot see {self._unseen} cards. If you win the auction, how many of them will "
            "your side get?",
            seats=Seating(self.rules, HAND_SIZE).seats,
            pile=Pile("Kitty", [None] * self.rules.kitty_size),
            hand=by_printed_suit(self._hand),
            ask=Ask("number", CHECK, label="Cards"),
        )

    def _check_number(self, number: int) -> None:
        kitty, ours = self.rules.kitty_size, self._ours
        if number != ours:
            self.wrong(
                f"Not {number}. Count your partner's hand, and the {in_words(kitty)} in the kitty."
            )
            return
        self.right(
            f"They split {self._partners} : {self._unseen - ours} : {kitty} between partner, "
            "opponents and kitty. So a card that you lack is on your side "
            f"{ours / self._unseen:.0%} of the time."
        )

    def solution(self) -> list[str]:
        return [f"number:{self._ours}"]


def _bower_clue(heard: WhatToBid, seat: int, card: Card) -> str:
    if (seat, SHOWS_THE_JOKER) in indications_in(heard.view) and card.is_joker:
        return f"{seat_name(heard.rules, seat)}'s 6NT shows the joker."
    for bid in (call for caller, call in heard.view.calls if caller == seat):
        order = order_for(bid.trump)
        if side := {order.right_bower: "right", order.left_bower: "left"}.get(card):
            bidder = seat_name(heard.rules, seat)
            return f"{bidder} bid {bid.trump.plural}, where {card.label} is the {side} bower."
    return ""


def read_the_auction(heard: WhatToBid, card: Card) -> Point:
    """Who most probably holds a card, over layouts that fit the bids."""
    rules = heard.rules
    knowledge = Knowledge(heard.view)
    layouts = imagined_layouts(knowledge, Chance(0), _LAYOUTS, heeds_passes=False)
    shares = {
        seat: sum(bool(layout[seat] & knowledge.bits.bit[card]) for layout in layouts) / _LAYOUTS
        for seat in clockwise(rules, south(rules))[1:]
    }

    def verdict(seat: int) -> Verdict:
        likeliest = shares[seat] > max(shares.values()) - 0.07
        found = (
            f"In {_LAYOUTS} deals that fit these bids, {seat_name(rules, seat)} had {card.label} "
            f"{shares[seat]:.0%} of the time."
        )
        if not likeliest:
            return Verdict(False, sentences(found, "Someone is likelier."), basis="judgement")
        clue = _bower_clue(heard, seat, card) or "A clue, but no proof."
        return Verdict(True, sentences(clue, found), basis="judgement")

    scene = Scene(
        f"Tap the player who most probably holds {card.label}.",
        seats=Seating(rules).hear(heard._deal.auction).seats,
        hand=by_printed_suit(heard.hand),
    )
    hints = ["Players bid the suit in which they hold top trumps. In whose suit is this card one?"]
    if indications_in(heard.view):
        hints = ["Here a first bid of six shows a card. Which card does each one show?"]
    return Point(rules, scene, {seat_id(seat): verdict(seat) for seat in shares}, hints)
