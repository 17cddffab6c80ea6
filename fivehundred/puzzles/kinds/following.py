"""Puzzles about the card to play: which are legal, and which wins most cheaply."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from ...core.cards import HAND_SIZE, JOKER, Card, Cards, Suit, in_pack_order
from ...core.chance import Chance
from ...core.english import listed
from ...core.moves import MISERE
from ...core.play import Turn, refusal
from ...core.rules import Rules
from ...core.seats import clockwise, partners, same_side, sitting_out, south
from ...core.tricks import beating
from ...words.claims import Claims, claim
from ...words.reasons import look_alike, suit_notes, why_allowed, why_beats, why_not_play
from ..base import EASY, HARD, MEDIUM, NONE, Answer, CardPuzzle, one_of, require, says_none, some_of
from ..diagnosis.belief import TRUTH, Belief
from .drawing_cards import some_cards, some_order, with_one_changed
from .which_card_wins import WhichCardWins, why_loses


@dataclass(frozen=True)
class YourTurn(CardPuzzle[Answer]):
    """South is to play to `trick`. In a misère, South is the contractor."""

    trick: Cards
    hand: Cards
    misere: bool = False

    def __post_init__(self) -> None:
        require(0 < len(self.hand) <= HAND_SIZE, "A hand has one to ten cards.")
        require(0 < len(self.trick) < len(self._playing), "It is not your turn in this trick.")
        require(not (self.misere and self.order.has_trumps), "A misère has no trumps.")
        self._check_cards(self.trick, self.hand)
        self._check_lead(self.trick)

    @property
    def _playing(self) -> list[int]:
        you = south(self.rules)
        out = sitting_out(self.rules, MISERE, you) if self.misere else ()
        return [seat for seat in clockwise(self.rules, you) if seat not in out]

    @property
    def seats(self) -> tuple[int, ...]:
        """Who plays to this trick, leader first."""
        playing = self._playing
        before = len(self.trick)
        return (*playing[-before:], *playing[:-before])

    @property
    def led(self) -> Suit:
        suit = self.order.suits[self.trick[0]]
        assert suit is not None
        return suit

    @property
    def turn(self) -> Turn:
        return Turn(self.rules, self.order, self.hand, self.trick, self.led, self.misere)

    def why_illegal(self, card: Card) -> Claims:
        refused = refusal(self.turn, card)
        return why_not_play(refused) if refused else []

    def _look_alike_note(self) -> Claims:
        """A hand that holds the left bower may seem able to follow suit when it is not."""
        return suit_notes(look_alike(self.hand, self.led, self.order), self.order)

    def _holding(self) -> Claims:
        order, held = self.order, self.turn.followers
        about = (self.trick[0], *held, *look_alike(self.hand, self.led, order))
        kind = "you_hold" if held else "you_hold_none"
        return [*suit_notes(about, order), claim(kind, led=self.led, cards=held)]


@dataclass(frozen=True)
class LegalCards(YourTurn[Cards]):
    """`failed` holds the suits that South has failed to follow earlier in the deal."""

    failed: tuple[Suit, ...] | None = None

    kind = "legal-cards"
    question = "It is your turn. Select every card that you are allowed to play."
    question_on_paper = "It is your turn. Circle every card that you are allowed to play."
    probes: ClassVar = {
        "colour-is-suit": EASY,
        "must-win": EASY,
        "trump-any-time": MEDIUM,
        "must-trump": MEDIUM,
        "follow-the-winner": MEDIUM,
        "left-bower-stays-home": HARD,
        "every-jack-is-a-bower": HARD,
        "joker-is-wild": HARD,
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        for suit in self.failed or ():
            held = self.order.in_suit(self.hand, suit)
            require(
                not held, f"You failed to follow {suit.plural}, and cannot hold {listed(held)}."
            )

    @property
    def turn(self) -> Turn:
        barred = (self.failed or ()) if self.rules.bars_the_joker else ()
        return super().turn._replace(barred=barred)

    def _hints(self) -> tuple[Claims, ...]:
        return ([claim("which_suit_was_led")], self._holding())

    def _solve(self, belief: Belief) -> tuple[Cards, ...]:
        return (belief.legal(self.turn),)

    def _read(self, answer: Any) -> Cards:
        return some_of(answer, self.hand, "in your hand")

    def _why_right(self, answer: Cards) -> Claims:
        turn, refused = self.turn, self.hand.without(answer)
        if not turn.followers and refused:
            return self.why_illegal(refused[0])
        if not turn.followers:
            return [*self._holding(), claim("any_card")]
        if extra := answer.without(turn.followers):
            return [*self._holding(), *why_allowed(extra[0], turn)]
        jokers = self.order.in_suit(refused, None)
        held_back = [claim("holds_back", cards=jokers)] if jokers else []
        return [*self._holding(), claim("follow_suit"), *held_back]

    def _why_wrong(self, answer: Cards) -> Claims:
        (legal,) = self.answers
        if illegal := answer.without(legal):
            return self.why_illegal(illegal[0])
        missed = legal.without(answer)[0]
        may = claim("may_also_play" if answer else "may_play", card=missed)
        return [may, *why_allowed(missed, self.turn)]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        while True:
            order = some_order(chance, rules, level)
            misere = level == HARD and not order.has_trumps and bool(rules.misere)
            misere = misere and chance.happens(0.4)
            playing = rules.players - len(partners(rules, south(rules)) if misere else ())
            before = chance.between(1, playing - 1)
            trick, hand = some_cards(chance, rules, order, level, before, hand=5 + level)
            if misere and order.joker_suit and JOKER in trick:
                continue  # Only the contractor, who is South here, can have nominated it.
            hand = in_pack_order(hand)
            puzzle = cls(rules, order.trump, trick, hand, misere, joker_suit=order.joker_suit)
            has_a_joker_to_bar = order.in_suit(hand, None) and not puzzle.turn.followers
            if rules.bars_the_joker and has_a_joker_to_bar and not misere and chance.happens(0.6):
                puzzle = replace(puzzle, failed=(puzzle.led,))
            yield puzzle


@dataclass(frozen=True)
class WinItCheaply(YourTurn[Card | str]):
    kind = "win-it-cheaply"
    probes: ClassVar = {
        "ace-is-low": EASY,
        "highest-card-wins": EASY,
        "trump-must-be-higher": MEDIUM,
        "trump-any-time": MEDIUM,
        "ace-tops-trumps": HARD,
        "left-bower-stays-home": HARD,
        "bowers-in-no-trumps": HARD,
    }
    told_apart = (*WhichCardWins.told_apart, "trump-any-time", "joker-is-wild", "follow-the-winner")
    sharpening_tries = 25
    is_slow_to_solve = True

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.trick) == len(self.seats) - 1, "You must be the last to play.")

    @property
    def question(self) -> str:
        choice = self.rules.trump_any_time and self.order.has_trumps
        aside = " Any trump counts as higher than any other card." if choice else ""
        task = "Win the trick with the lowest card that will do it, or one just as cheap."
        return f"You play last. {task}{aside}"

    def _hints(self) -> tuple[Claims, ...]:
        best = TRUTH.winner(self.trick, self.order)
        return ([claim("find_the_winner")], [claim("is_winning", best=best), *self._holding()])

    @property
    def _is_worth_asking(self) -> bool:
        """An opponent is winning, and South has a choice of cards."""
        winning = self.seats[self.trick.index(TRUTH.winner(self.trick, self.order))]
        is_ours = same_side(self.rules, winning, south(self.rules))
        return not is_ours and len(TRUTH.legal(self.turn)) > 1

    def _varied(self, chance: Chance, level: int) -> Self | None:
        cards = Cards(self.trick + self.hand)
        cards = with_one_changed(chance, self.rules, self.order, level, cards, self.led)
        trick = Cards(cards[: len(self.trick)])
        hand = in_pack_order(cards[len(self.trick) :])
        # Whose the joker is decides who can have nominated it.
        keeps_the_joker = (JOKER in trick, JOKER in hand) == (
            JOKER in self.trick,
            JOKER in self.hand,
        )
        if self.order.suits[trick[0]] != self.led or not keeps_the_joker:
            return None
        other = replace(self, trick=trick, hand=hand)
        return other if other._is_worth_asking and other.answers == self.answers else None

    def _winners(self, belief: Belief) -> list[Card]:
        """The legal cards that take the trick, cheapest first."""
        order = belief.order(self.order)
        led = order.suits[self.trick[0]]
        to_beat = max(belief.strength(card, led, order) for card in self.trick)
        strengths = {card: belief.strength(card, led, order) for card in belief.legal(self.turn)}
        winners = [card for card in strengths if strengths[card] > to_beat]
        return sorted(winners, key=strengths.__getitem__)

    def _solve(self, belief: Belief) -> tuple[Card | str, ...]:
        winners = self._winners(belief)
        if len(winners) < 2:
            return tuple(winners) or (NONE,)
        # Cards with no unseen card between them are equals.
        order = belief.order(self.order)
        suit = order.in_suit(self.rules.cards.without(self.trick), order.suits[winners[0]])
        equals: list[Card | str] = []
        for card in reversed(suit[: suit.index(winners[0]) + 1]):
            if card not in winners:
                break
            equals.append(card)
        return tuple(equals)

    def _read(self, answer: Any) -> Card | str:
        return NONE if says_none(answer) else one_of(answer, self.hand, "in your hand")

    def _bower_note(self) -> Claims:
        played = [card for card in self.trick if card == self.order.left_bower]
        return suit_notes(played, self.order) or self._look_alike_note()

    def _why_right(self, answer: Card | str) -> Claims:
        best = TRUTH.winner(self.trick, self.order)
        if not isinstance(answer, Card):
            return [*self._holding(), claim("cannot_be_beaten", best=best)]
        equals = tuple(card for card in self.answers if card != answer)
        return [
            *why_beats(beating(answer, best, self.led, self.order)),
            claim("just_as_cheap", cards=equals) if equals else claim("none_cheaper"),
            *self._bower_note(),
        ]

    def _why_wrong(self, answer: Card | str) -> Claims:
        winners = self._winners(TRUTH)
        if not isinstance(answer, Card):
            best = TRUTH.winner(self.trick, self.order)
            why = why_beats(beating(winners[0], best, self.led, self.order))
            return [claim("can_be_beaten"), *why, *self._bower_note()]
        if answer in winners:
            return [claim("cheaper_wins", card=answer, low=winners[0]), *self._bower_note()]
        return self.why_illegal(answer) or why_loses(answer, (*self.trick, answer), self.order)

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        winnable = level == EASY or chance.happens(0.9)
        while True:
            order = some_order(chance, rules, level)
            trick, hand = some_cards(chance, rules, order, level, rules.players - 1, 5 + level)
            puzzle = cls(
                rules, order.trump, trick, in_pack_order(hand), joker_suit=order.joker_suit
            )
            if puzzle._is_worth_asking and bool(puzzle._winners(TRUTH)) == winnable:
                yield puzzle
