"""Rulings on real cards: who won a trick, whether a card may be played, and three mishaps."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from fivehundred.core.cards import HAND_SIZE, NO_TRUMPS, SUITS, Card, Cards, Suit
from fivehundred.core.english import capital, counted, in_words, listed
from fivehundred.core.moves import MISERE, Play, card_in, name_joker
from fivehundred.core.notation import read_cards
from fivehundred.core.order import Order, order_for
from fivehundred.core.play import Turn, legal_plays, refusal
from fivehundred.core.seats import sitting_out
from fivehundred.core.tricks import winning_card
from fivehundred.errors import NotationError
from fivehundred.words.reasons import refusal_in_words, why_allowed, why_wins
from fivehundred.words.wording import worded

from ...scenes.blocks import Block
from ...scenes.controls import button
from ...scenes.rule_notes import JOKER_LABELS
from .column import Box, Column
from .desk import Desk, check_not_among

_QUESTIONS = {"won": "Who won this trick?", "may": "May I play this?", "mishaps": "Mishaps"}
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")
# The notes on one ruling. The contract outlasts them, since the next is often in the same deal.
_NO_CARDS = dict.fromkeys(
    ("trick", "led", "card", "others", "named", "earlier", "failed", "asked", "ticked"), ""
)
# What a joker's ruling may depend on, by the note that holds the suits.
_ABOUT_EARLIER_TRICKS = {
    "earlier": "Which suits have been led already in this deal, or named for a joker? Tick each.",
    "failed": "Which suits have you failed to follow already in this deal? Tick each.",
}
_NO_LEAD = "none"
CUSTOMS = {
    "A revoke": "That is not following suit when you could. If it is noticed before the next lead, "
    "take the card back and play a proper one. After that, many tables give the deal to the other "
    "side: a contractor's revoke fails the contract, and a defender's makes it.",
    "A misdeal": "If a card is dealt face up, or a hand or the kitty has the wrong number, most "
    "tables gather the cards and have the same dealer deal again, with no penalty.",
    "A bid out of turn": "The bid is taken back, and the right player calls. It has told partner "
    "something, so many tables make that partner pass for the rest of the auction.",
}


class Referee:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def show(self, main: Column, aside: Column) -> None:
        desk = self._desk
        question = desk.chosen("question", _QUESTIONS) or "won"
        options = (
            button(f"ask:{name}", label, desk.noting(question=name), pressed=name == question)
            for name, label in _QUESTIONS.items()
        )
        main.offer(options, "tabs", "Questions")
        if question == "mishaps":
            main.say("These are customs, not rules. Agree on yours before you play.", "notice")
            for mishap, custom in CUSTOMS.items():
                main.say(f"{mishap}: the custom", "heading")
                main.say(custom)
            return
        self._ask_for_trumps(main)
        if not self._contract:
            main.say("What are trumps?", "prompt")
        elif question == "won":
            self._who_won(main)
        else:
            self._may_i_play(main)

    # The contract

    @property
    def _contracts(self) -> dict[str, str]:
        suits: dict[str, str] = {suit: suit.sign for suit in Suit}
        rules = self._desk.rules
        return suits | {MISERE: capital(rules.label(MISERE))} if rules.miseres else suits

    @property
    def _contract(self) -> str:
        return self._desk.chosen("trumps", self._contracts)

    @property
    def _order(self) -> Order:
        if self._contract in SUITS:
            return order_for(Suit(self._contract))
        nominated = self._desk.chosen("nominated", SUITS) if self._desk.rules.nominates else ""
        return order_for(NO_TRUMPS, Suit(nominated) if nominated else None)

    def _ask_for_trumps(self, main: Column) -> None:
        desk, contract = self._desk, self._contract
        options = (
            button(
                f"trumps:{name}",
                label,
                desk.noting(trumps=name, nominated=""),
                pressed=name == contract,
            )
            for name, label in self._contracts.items()
        )
        main.offer(options, "chips", "Trumps")
        if contract and contract not in SUITS and desk.rules.nominates:
            nominated = desk.chosen("nominated", SUITS)
            suits = {"": "Joker: no suit"} | {suit: suit.sign for suit in SUITS}
            options = (
                button(
                    f"joker:{suit or 'none'}",
                    label,
                    desk.noting(nominated=suit),
                    pressed=suit == nominated,
                )
                for suit, label in suits.items()
            )
            main.offer(options, "chips", "The suit nominated for the joker")

    def _ask_for_cards(
        self, main: Column, name: str, example: str, take: Callable[[Cards], None]
    ) -> None:
        desk = self._desk
        main.lay_out_the_pack(desk.rules, desk.cards(name), lambda c: take(desk.toggled(name, c)))
        if desk.rules.two_jokers:
            main.say(JOKER_LABELS, "small")
        box = Box(name, "Or type", example)
        main.ask(f"typed-{name}", [box], "OK", lambda text: take(read_cards(text)))

    def _again(self, label: str) -> Block:
        return button("again", label, self._desk.noting(**_NO_CARDS), primary=True)

    # Who won?

    @property
    def _trick_size(self) -> int:
        rules = self._desk.rules
        return rules.players - len(
            sitting_out(rules, MISERE, 0) if self._contract == MISERE else ()
        )

    def _take_trick(self, trick: Cards) -> None:
        if len(trick) > self._trick_size:
            size = in_words(self._trick_size)
            raise NotationError(
                f"That is {counted(len(trick), 'card')}, and this trick has {size}."
            )
        self._desk.put_cards("trick", trick)

    def _who_won(self, main: Column) -> None:
        trick = Cards(self._desk.cards("trick")[: self._trick_size])
        order = self._order
        if len(trick) < self._trick_size:
            prompt = "Tap the card that was led."
            if trick:
                prompt = f"{capital(listed(trick))}. Now tap the {_PLACES[len(trick)]} card."
            main.say(prompt, "prompt")
            self._ask_for_cards(main, "trick", "AH JD KH 5H", self._take_trick)
            if self._contract == MISERE and self._desk.rules.double_misere:
                name = self._desk.rules.double_misere.name
                main.say(f"In {name} all four play, so choose NT.", "small")
            return
        led = order.suits[trick[0]]
        best = winning_card(trick, led, order)
        why = worded(why_wins(trick, led, order), self._desk.rules, order)
        main.rule("right", f"{capital(best.label)} wins", why, trick, [best])
        back = partial(self._take_trick, Cards(trick[:-1]))
        main.offer([button("back", "Take one back", back), self._again("Another trick")])

    # May I play this?

    def _take_one(self, name: str, cards: Cards) -> None:
        if len(cards) != 1:
            raise NotationError(f"That is {counted(len(cards), 'card')}, and one is needed.")
        check_not_among(cards, self._desk.cards("led"), "on the table")
        self._desk.put_cards(name, cards)

    def _take_others(self, others: Cards) -> None:
        desk = self._desk
        check_not_among(others, desk.cards("led"), "on the table")
        check_not_among(others, desk.cards("card"), "the card that you want to play")
        if len(others) >= HAND_SIZE:
            raise NotationError(
                f"A hand has ten cards, and that makes {in_words(len(others) + 1)}."
            )
        desk.put_cards("others", others)

    def _suits(self, name: str) -> tuple[Suit, ...]:
        return tuple(suit for suit in SUITS if suit in self._desk.note(name).split())

    def _ask_about_earlier_tricks(self, main: Column, name: str) -> None:
        ticked = self._suits(name)
        question = _ABOUT_EARLIER_TRICKS[name]

        def toggling(suit: Suit) -> Block:
            changed = " ".join(sorted({*ticked} ^ {suit}))
            act = self._desk.noting(**{name: changed})
            return button(f"{name}:{suit}", suit.sign, act, pressed=suit in ticked)

        main.say(question, "prompt")
        main.offer(map(toggling, SUITS), "chips", question)
        done = self._desk.noting(ticked=" ".join([*self._ticked, name]))
        label = "That is all of them" if ticked else "None of them"
        main.offer([self._back_a_question, button("rule", label, done, primary=True)])

    @property
    def _ticked(self) -> list[str]:
        """The questions about earlier tricks that have been answered, in order."""
        return self._desk.note("ticked").split()

    @property
    def _back_a_question(self) -> Block:
        desk = self._desk
        if self._ticked:
            return button("back", "Back", desk.noting(ticked=" ".join(self._ticked[:-1])))
        back = desk.noting(asked="") if desk.note("asked") else desk.noting(card="")
        return button("back", "Back", back)

    def _still_to_ask(self, card: Card) -> str:
        """The first question not yet answered that could change the ruling, if there is one."""
        turn = self._turn(card)
        named = self._suits("named")
        answers = [(), *((suit,) for suit in SUITS), tuple(SUITS)]
        turns = {"earlier": [turn._replace(suits_led=(*suits, *turn.barred)) for suits in answers]}
        if turn.rules.bars_the_joker:
            turns["failed"] = [turn._replace(barred=suits) for suits in answers]
        for name, possible in turns.items():
            rulings = {_ruling(card, named, each) for each in possible}
            if name not in self._ticked and len(rulings) > 1:
                return name
        return ""

    def _may_i_play(self, main: Column) -> None:
        desk, order = self._desk, self._order
        led, card = desk.cards("led"), desk.cards("card")
        lead = led or (card if desk.note("led") == _NO_LEAD else ())
        if not (led or desk.note("led") == _NO_LEAD):
            main.say("Tap the card that was led.", "prompt")
            main.offer([button("leading", "It is my lead", desk.noting(led=_NO_LEAD))])
            self._ask_for_cards(main, "led", "KH", partial(self._take_one, "led"))
        elif lead and order.suits[lead[0]] is None and not self._suits("named"):
            main.say("Which suit is named for the joker?", "prompt")
            suits = (
                button(f"named:{s}", f"{s.sign} {s.plural}", desk.noting(named=s)) for s in SUITS
            )
            main.offer(suits, "players", "The suit named")
        elif not card:
            start = f"{capital(led[0].label)} was led. " if led else ""
            main.say(f"{start}Tap the card that you want to play.", "prompt")
            self._ask_for_cards(main, "card", "JD", partial(self._take_one, "card"))
        elif not desk.note("asked") and (led or order.suits[card[0]] is None):
            self._ask_for_the_hand(main)
        elif question := self._still_to_ask(card[0]):
            self._ask_about_earlier_tricks(main, question)
            return
        else:
            self._rule_on(main, card[0])
            return
        main.offer(
            [button("again", "Start again", desk.noting(**_NO_CARDS))] if desk.note("led") else []
        )

    def _ask_for_the_hand(self, main: Column) -> None:
        desk = self._desk
        main.say("Tap every other card in your hand. The ruling may name them.", "prompt")
        label = "That is my hand" if desk.cards("others") else "It is my last card"
        main.offer(
            [button("rule", label, desk.noting(asked="yes"), primary=bool(desk.cards("others")))]
        )
        self._ask_for_cards(main, "others", "7H 5C AS", self._take_others)

    def _turn(self, card: Card) -> Turn:
        desk, rules, order = self._desk, self._desk.rules, self._order
        led = desk.cards("led")
        hand = Cards((card, *desk.cards("others")))
        suit = (order.suits[led[0]] or self._suits("named")[0]) if led else None
        barred = self._suits("failed") if rules.bars_the_joker else ()
        earlier = (*self._suits("earlier"), *barred)
        return Turn(rules, order, hand, led, suit, self._contract == MISERE, earlier, barred)

    def _rule_on(self, main: Column, card: Card) -> None:
        turn = self._turn(card)
        is_allowed, why = _ruling(card, self._suits("named"), turn)
        cards = Cards((*turn.trick, card))
        if is_allowed:
            main.rule("right", f"Yes, {card.label} is allowed", why, cards, [card])
        else:
            main.rule("wrong", f"No, not {card.label}", why, cards, [card])
        main.offer([self._back_a_question, self._again("Another card")])


def _ruling(card: Card, named: tuple[Suit, ...], turn: Turn) -> tuple[bool, str]:
    """Whether the card may be played, and why. `named` holds the suit named for a led joker."""
    play: Play = card
    if turn.order.suits[card] is None and not turn.trick and len(turn.hand) > 1:
        play = name_joker(card, named[0])
    if refused := refusal(turn, play):
        return False, refusal_in_words(refused)
    return True, _why_legal(play, turn)


def _why_legal(play: Play, turn: Turn) -> str:
    card = card_in(play)
    if turn.trick or turn.order.suits[card] is not None:
        return worded(why_allowed(card, turn), turn.rules, turn.order)
    if play == card:
        return "It is your last card, so it names no suit."
    named = [str(other)[-1] for other in legal_plays(turn) if card_in(other) == card]
    return f"It may name {listed((Suit(suit).plural for suit in named), 'or')}."
