"""A whole deal for someone who has never played, with one thing to do at a time."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto

from fivehundred.core.cards import Card
from fivehundred.core.dealing import packets
from fivehundred.core.english import capital, in_words, listed, sentences
from fivehundred.core.game import Game, scored
from fivehundred.core.moves import PASS
from fivehundred.core.notation import read_cards
from fivehundred.core.rules import Rules
from fivehundred.core.seats import clockwise, left_of, seat_name
from fivehundred.core.standing import tricks_taken
from fivehundred.core.view import Phase
from fivehundred.errors import IllegalMoveError
from fivehundred.words.scores import game_length

from ...scenes.deals import narrate
from ...scenes.layout import Seating, by_printed_suit, result_scene, view_scene
from ...scenes.race import race
from ...scenes.scene import Ask, Button, Feedback, Flight, Pile, Scene, call_id, card_id, value_of
from ..base import BEAT, LONG_BEAT
from ..trick_play import TrickPlay
from . import first_deal_script as script
from .dealing import PACKET_PAUSE, PILE, dealt_so_far, flight_of
from .first_deal_script import OPENING

DEAL, BEGIN = "deal", "begin"


class Part(Enum):
    WARM_UP = auto()
    WARMED_UP = auto()
    DEALING = auto()
    DEALT = auto()
    AUCTION = auto()
    KITTY = auto()
    DISCARD = auto()
    TRICKS = auto()
    SCORE = auto()


_CAPTIONS = {
    Part.DEALING: "1. The deal",
    Part.DEALT: "1. The deal",
    Part.AUCTION: "2. The bidding",
    Part.KITTY: "3. The kitty",
    Part.DISCARD: "3. The kitty",
    Part.TRICKS: "4. The tricks",
    Part.SCORE: "5. The score",
}


class FirstDeal(TrickPlay):
    """No tap is marked wrong or needs confirming: one that is off the script earns a nudge."""

    again = "Play it again"
    is_play = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, script.first_deal(rules))
        self._contract = script.contract(rules)
        self._part = Part.WARM_UP
        self._turns = script.turns(rules)
        self._packets_dealt = self._turn_number = 0
        self._flights: list[Flight] = []

    def _go_to(self, part: Part) -> None:
        self._part = part
        self.caption = _CAPTIONS.get(part, "")

    @property
    def _finished(self) -> bool:
        return self._deal.is_over

    @property
    def _wanted(self) -> list[str]:
        """Each thing that the learner may tap now."""
        hand = self._deal.hands[self._you]
        if self._part == Part.DISCARD:
            return [card_id(card) for card in script.SMALL_CLUBS[::-1] if card in hand]
        if self._part == Part.TRICKS:
            return [card_id(card) for card in self._turns[self._turn_number].yours if card in hand]
        return {
            Part.WARM_UP: [card_id(script.warm_up(self.rules)[1][0])],
            Part.WARMED_UP: [DEAL],
            Part.DEALT: [BEGIN],
            Part.AUCTION: [call_id(self._contract)],
            Part.KITTY: [PILE],
        }.get(self._part, [])

    def solution(self) -> list[str]:
        return self._wanted[: self.rules.kitty_size if self._part == Part.DISCARD else 1]

    # What is on the table

    def scene(self) -> Scene:
        scene = {
            Part.WARM_UP: self._warm_up,
            Part.WARMED_UP: self._warm_up,
            Part.DEALING: self._dealing,
            Part.DEALT: self._dealing,
            Part.AUCTION: self._auction,
            Part.KITTY: self._kitty,
            Part.DISCARD: self._kitty,
            Part.TRICKS: self._tricks,
            Part.SCORE: self._score,
        }[self._part]()
        scene.stage = f"{self._part.name}{len(self._deal.moves)}"
        scene.flights = self._flights
        return scene

    def _warm_up(self) -> Scene:
        trick, hand = script.warm_up(self.rules)
        seats = clockwise(self.rules, left_of(self.rules, self._you))
        seating = Seating(self.rules)
        scene = Scene(seats=seating.lay(seats, trick).seats, room_for_trick=True, hand=list(hand))
        if self._part == Part.WARM_UP:
            scene.prompt = (
                "Everyone plays one card: that is a trick. To play first is to lead. "
                "Win with your ace."
            )
            scene.pickable = [card_id(card) for card in hand]
            seating[self._you].turn = True
            return scene
        scene.prompt = "Your first trick! A whole deal has ten."
        seating[self._you].played = hand[0]
        scene.hand = list(hand[1:])
        scene.tags = {card_id(hand[0]): "wins"}
        scene.offer(Button(DEAL, "Deal the cards", primary=True))
        return scene

    def _dealing(self) -> Scene:
        hand = self._deal.dealt[self._you]
        scene = dealt_so_far(self.rules, self._packets_dealt, hand, self._deal.dealer)
        spare = in_words(self.rules.kitty_size)
        scene.prompt = f"Ten cards each, from four suits: ♠ ♣ ♦ ♥. The spare {spare} are the kitty."
        if self._part == Part.DEALT:
            scene.offer(Button(BEGIN, "Go on", primary=True))
        return scene

    def _auction(self) -> Scene:
        rules, deal = self.rules, self._deal
        seating = Seating(rules, len(deal.dealt[self._you])).hear(deal.auction)
        scene = Scene(seats=seating.seats, room_for_trick=True)
        scene.hand = by_printed_suit(deal.dealt[self._you])
        scene.pile = Pile("Kitty", [None] * rules.kitty_size)
        opens = "hints at clubs" if rules.inkles else "promises six, with clubs"
        rival = seat_name(rules, left_of(rules, self._you))
        scene.prompt = sentences(
            "A bid promises tricks and picks trumps: the suit that beats all others.",
            f"{rival} {opens}." if self._rival_opens else "",
            f"You have good hearts, so promise {in_words(self._contract.tricks)}!",
        )
        if deal.turn == self._you:
            bid = Button(
                call_id(self._contract), f"Bid {rules.label(self._contract)}", primary=True
            )
            scene.offer(Button(call_id(PASS), "Pass"), bid)
        return scene

    @property
    def _rival_opens(self) -> bool:
        """A table with values of its own may rank the two bids the other way."""
        rules = self.rules
        if self._deal.dealer != self._you or rules.is_too_small(OPENING):
            return False
        return rules.heights[OPENING] < rules.heights[self._contract]

    def _kitty(self) -> Scene:
        deal, spare = self._deal, self.rules.kitty_size
        scene = view_scene(deal.view(self._you), brief=True)
        for seat in scene.seats:
            seat.tricks = None
        if self._part == Part.KITTY:
            scene.prompt = "The highest bid is the contract, and it earns you the kitty. Tap it."
            scene.hand = list(deal.order.arrange(deal.dealt[self._you]))
            scene.pile = Pile("Kitty", [None] * spare)
            scene.pickable = [PILE]
            return scene
        scene.prompt = f"An ace! Now get back to ten cards: discard any {in_words(spare)} clubs."
        scene.room_for_trick = False
        scene.ask = Ask("select", "Discard", spare)
        scene.tags = {card_id(card): "new" for card in deal.kitty}
        scene.pickable = self._wanted
        scene.dimmed = [card_id(c) for c in scene.hand or () if card_id(c) not in scene.pickable]
        return scene

    def _tricks(self) -> Scene:
        scene = self._table("", brief=True)
        scene.prompt = self._turns[self._turn_number].words
        scene.counter = f"{tricks_taken(self._deal)} of {self._contract.tricks} won"
        if self._deal.turn == self._you and len(self._deal.tricks) == self._turn_number:
            scene.dimmed = [card for card in scene.pickable if card not in self._wanted]
        return scene

    def _score(self) -> Scene:
        assert self._deal.result is not None
        game = Game(self.rules)
        scene = result_scene(self._deal.result)
        scene.prompt = "Promise kept!"
        scene.panels = [race(scored(game, self._deal.result), game.totals, self._you)]
        return scene

    # What a tap does

    def act(self, picks: list[str]) -> Iterator[int]:
        self._flights = []
        self._gatherer = None
        if not set(picks) <= set(self._wanted):
            self._nudge(picks[0])
        elif self._part == Part.WARM_UP:
            self._go_to(Part.WARMED_UP)
        elif self._part == Part.WARMED_UP:
            yield from self._deal_the_cards()
        elif self._part in (Part.DEALT, Part.AUCTION):
            yield from self._bid()
        elif self._part == Part.KITTY:
            self._go_to(Part.DISCARD)
            self.spoken.append(f"You find {listed(self._deal.kitty)}.")
        elif self._part == Part.DISCARD:
            self._deal = self._deal.apply(read_cards(map(value_of, picks)))
            self._go_to(Part.TRICKS)
        else:
            yield from self._play_a_trick(Card(value_of(picks[0])))

    def _nudge(self, picked: str) -> None:
        if self._part == Part.AUCTION:
            why = "Passing is allowed, but this hand is too good for it."
        elif self._part == Part.WARM_UP:
            why = "The king beats that one. The ace, marked A, is the highest card here."
        else:
            why = self._about_another_card(Card(value_of(picked)))
        self.marks = dict.fromkeys(self._wanted, "hint")
        self.feedback = Feedback("hint", "", why)

    def _about_another_card(self, card: Card) -> str:
        try:
            self._deal.apply(card)
        except IllegalMoveError:
            assert self._deal.trick.led is not None
            suit = self._deal.trick.led.singular
            return f"{capital(card.label)} is not allowed: this trick began with a {suit}."
        wanted = listed(read_cards(map(value_of, self._wanted)), "or")
        return f"{capital(card.label)} is allowed, but this time play {wanted}."

    def _deal_the_cards(self) -> Iterator[int]:
        self._go_to(Part.DEALING)
        for packet in packets(self.rules, self._deal.dealer):
            self._packets_dealt += 1
            self._flights = flight_of(self.rules, packet, self._deal.dealer)
            yield PACKET_PAUSE
        self._flights = []
        self._go_to(Part.DEALT)

    def _bid(self) -> Iterator[int]:
        """Every call up to the learner's own, or else theirs and all that follow."""
        is_our_call = self._part == Part.AUCTION
        self._go_to(Part.AUCTION)
        while self._deal.phase == Phase.AUCTION and (is_our_call or self._deal.turn != self._you):
            call = PASS
            if self._deal.turn == self._you and self._deal.auction.bid != self._contract:
                call = self._contract
            elif not self._deal.moves and self._rival_opens:
                call = OPENING
            self.spoken.append(narrate(self._deal, call, self._you))
            self._deal = self._deal.apply(call)
            if self._deal.turn != self._you:
                yield BEAT
        if is_our_call:
            self._go_to(Part.KITTY)

    def _play_a_trick(self, card: Card) -> Iterator[int]:
        yield from self._play(card)
        while self._deal.turn not in (None, self._you):
            yield from self._play(script.their_card(self._deal))
        if not (result := self._deal.result):
            self._turn_number += 1
            return
        yield LONG_BEAT
        self._go_to(Part.SCORE)
        verb = "goes" if self.rules.deals is None else "is made up"
        game = f"a game {verb} {game_length(self.rules)}."
        self.cheer(
            f"You score {result.scores[result.side]}.",
            capital(f"the others get 10 a trick, and {game}" if result.pays_for_tricks else game),
        )
