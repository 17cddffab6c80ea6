"""Endings with every hand open, played out against the solver's best defence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from ...coach.ideas import Idea
from ...coach.reasons.claims import Reason
from ...coach.reasons.wording import shortened, words
from ...core.bits import bits_for
from ...core.cards import HAND_SIZE, JOKER, NO_TRUMPS, Cards, Suit
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.endings import ending
from ...core.english import capital, in_words
from ...core.moves import DOUBLE_MISERE, Call, Play, card_in, plays_among
from ...core.natural import held_by_others, natural_play
from ...core.notation import read_play
from ...core.seats import check_seat, clockwise, seat_name, sitting_out, south
from ...core.standing import tricks_needed, tricks_taken
from ...core.view import Phase
from ...errors import IllegalMoveError, NotationError, SolverError
from ...solver.search import MAX_LAYOUTS
from ...solver.values import best_moves, best_value, solve, solve_layouts
from ...words.claims import Claim, claim
from ..base import Verdict, require
from ..diagnosis.belief import Belief
from ..mining.mined import Mined, as_the_trick_began
from .refutation import Refutation, how_it_fails
from .themes import Theme, theme_in

MOST_CARDS = 6
# In words. A phone shows them with the question, and a lesson may add its own.
_MOST_PRAISE = 34


def _is_at_stake(deal: Deal) -> bool:
    """Whether the seat to move can get the result that it wants, with no trick to spare."""
    tricks = best_value(deal)
    bid = deal.declared.bid.tricks
    declaring = deal.declares(deal.turn)
    if deal.declared.bid.is_misere:
        return (tricks == 0) == declaring
    return tricks == (bid if declaring else bid - 1)


@dataclass(frozen=True)
class EndingPuzzle(Mined[Play]):
    """`cards` holds each hand as this trick began, clockwise from `leader`, and `trick` the plays
    so far. South's side needs `need` more tricks; in a misère that is 0. `led` is the suits led
    earlier, which matter to a joker.
    """

    contract: Call
    contractor: int
    leader: int
    cards: Cards
    need: int
    trick: tuple[Play, ...] = ()
    led: tuple[Suit, ...] = ()
    joker_suit: Suit | None = None

    basis = "open ending"
    most_cards: ClassVar[int] = MOST_CARDS
    _easy_size: ClassVar[int] = 3

    def __post_init__(self) -> None:
        require(self.deal.turn == self._you and not self.deal.tricks, "It must be South's turn.")
        require(self._suits_this_kind(), f"This contract does not go with {self.kind}.")
        fits = self.need == 0 if self.contract.is_misere else 0 < self.need <= self.size
        require(fits, f"There is no way to need {self.need} tricks here.")
        require(self.answers, "No card reaches the goal in this ending.")

    def _suits_this_kind(self) -> bool:
        return True

    @property
    def _you(self) -> int:
        return south(self.rules)

    @cached_property
    def _start(self) -> Deal:
        rules = self.rules
        contractor = check_seat(self.rules, self.contractor)
        out = sitting_out(rules, self.contract, contractor)
        seats = [
            seat for seat in clockwise(rules, check_seat(rules, self.leader)) if seat not in out
        ]
        require(self.leader in seats, "The leader is sitting out.")
        size, spare = divmod(len(self.cards), len(seats))
        require(not spare, "The hands of an ending must be of one size.")
        held = {seat: self.cards[at * size : (at + 1) * size] for at, seat in enumerate(seats)}
        hands = [held.get(seat, ()) for seat in range(rules.players)]
        deal = ending(
            rules, self.contract, contractor, hands, self.leader, self.led, self.most_cards
        )
        nominates = rules.nominates and deal.trump == NO_TRUMPS
        require(nominates or not self.joker_suit, "The joker cannot be nominated here.")
        must = nominates and rules.nomination == "compulsory" and JOKER in hands[contractor]
        require(self.joker_suit or not must, "At this table the joker would have been nominated.")
        return replace(deal, joker_suit=self.joker_suit)

    @cached_property
    def deal(self) -> Deal:
        """The position. Its tricks count from here."""
        deal = self._start
        for play in self.trick:
            deal = deal.apply(play)
        return deal

    @property
    def size(self) -> int:
        return len(self._start.hands[self.leader])

    @property
    def declaring(self) -> bool:
        return self._start.declares(self._you)

    @property
    def us(self) -> str:
        alone = self.rules.players == self.rules.sides or self.contract.is_misere
        if self.declaring:
            return "you" if alone and self.contract != "double-misere" else "your side"
        return "your side" if self.rules.sides == 2 else "the defence"

    @property
    def goal(self) -> str:
        last = f"the last {in_words(self.size)}"
        if self.contract.is_misere:
            name = seat_name(self.rules, self.contractor)
            if self.contract == DOUBLE_MISERE:
                name += "'s side"
            return f"lose {last} tricks" if self.declaring else f"force {name} to win a trick"
        share = "all" if self.need == self.size else in_words(self.need)
        return f"win {share} of {last} tricks"

    @property
    def question(self) -> str:
        if self.contract.is_misere:
            return capital(f"{self.goal}.")
        aim = "make" if self.declaring else "beat"
        return f"To {aim} the contract, {self.us} must {self.goal}."

    @property
    def question_on_paper(self) -> str:
        return f"{self.question} Circle your first card."

    @property
    def nudge(self) -> str:
        return "Go through each suit, and see who would win it if it were led now."

    @cached_property
    def idea(self) -> Idea | None:
        return self.why(self._key).idea

    def succeeds(self, tricks: int) -> bool:
        """Whether South's goal is met, if the contractor's side takes these tricks from here."""
        if self.contract.is_misere:
            return (tricks == 0) == self.declaring
        return (tricks if self.declaring else self.size - tricks) >= self.need

    def outcome(self, deal: Deal) -> bool | None:
        """Whether the goal is met, or None while the tricks to come could go either way."""
        taken = tricks_taken(deal)
        left = self.size - len(deal.tricks)
        least, most = self.succeeds(taken), self.succeeds(taken + left)
        return least if least == most else None

    def tricks_short(self, deal: Deal) -> int:
        """How many more South's side needs."""
        taken = tricks_taken(deal)
        return self.need and self.need - (taken if self.declaring else len(deal.tricks) - taken)

    def working(self, deal: Deal) -> list[Play]:
        """South's plays that keep the goal in hand, at a point that play from here has reached."""
        values = solve(deal)
        return [play for play in plays_among(deal.legal_moves) if self.succeeds(values[play])]

    def best_play(self, deal: Deal) -> Play:
        """The best play for whoever is to move, seeing every hand."""
        return self._natural(deal, plays_among(best_moves(deal, solve(deal))))

    def _out(self, deal: Deal) -> Cards:
        return held_by_others(deal, deal.turn)

    def _natural(self, deal: Deal, plays: Sequence[Play] = ()) -> Play:
        return natural_play(deal, plays, self._out(deal))

    def _best_line(self, deal: Deal, first: Play) -> tuple[Play, ...]:
        """To the last trick, or to the one that sinks a misère."""
        plays = [first]
        deal = deal.apply(first)
        while not deal.is_over:
            plays.append(self.best_play(deal))
            deal = deal.apply(plays[-1])
        return tuple(plays)

    def _until_it_fails(self, deal: Deal, plays: Sequence[Play]) -> tuple[Play, ...]:
        for count, play in enumerate(plays, start=1):
            deal = deal.apply(play)
            if self.outcome(deal) is not None:
                return tuple(plays[:count])
        return tuple(plays)

    def _refutation(self, deal: Deal, play: Play, better: Play) -> Refutation:
        """With the cards as they lie in `deal`."""
        bad = self._best_line(deal, play)
        reason = how_it_fails(deal, self._best_line(deal, better), bad)
        return Refutation(deal, self._until_it_fails(deal, bad), reason)

    def refute(self, deal: Deal, play: Play, better: Play | None = None) -> Refutation:
        """How a play fails, when set against `better` or the likeliest play that works."""
        return self._refutation(deal, play, better or self._natural(deal, self.working(deal)))

    def _line_from(self, first: Play) -> list[Deal]:
        states = [self.deal, self.deal.apply(first)]
        while not (deal := states[-1]).is_over:
            works = self.working(deal) if deal.turn == self._you else ()
            states.append(deal.apply(self._natural(deal, works) if works else self.best_play(deal)))
        return states

    @cached_property
    def _key(self) -> Play:
        return self._natural(self.deal, self.answers)

    @cached_property
    def _main_line(self) -> list[Deal]:
        return self._line_from(self._key)

    def _theme(self, first: Play, tempting: Play) -> Theme:
        return theme_in(self._line_from(first), tempting, self.succeeds)

    @cached_property
    def _tempting(self) -> Play | None:
        wrong = [play for play in plays_among(self.deal.legal_moves) if play not in self.answers]
        return self._natural(self.deal, wrong) if wrong else None

    def _theme_behind(self, first: Play) -> Theme:
        return self._theme(first, self._tempting) if self._tempting else Theme()

    @cached_property
    def theme(self) -> str:
        return self._theme_behind(self._key).name

    @property
    def difficulty(self) -> str:
        """An ending is harder if it is long, or if the natural card fails at later turns too."""
        turns = [
            d for d in self._main_line[1:-1] if d.turn == self._you and self.outcome(d) is None
        ]
        traps = sum(self._natural(deal) not in self.working(deal) for deal in turns)
        score = self.size - self._easy_size + traps + (0 if self.trick else 1)
        return "hard" if score > 2 else "medium" if score > 1 else "easy"

    def _solve(self, belief: Belief) -> tuple[Play, ...]:
        return tuple(self.working(self.deal))

    def check(self, answer: object) -> Verdict:
        """Judge the first card."""
        play = read_play(answer)  # type: ignore[arg-type]
        require(
            card_in(play) in self.deal.hands[self._you],
            f"{capital(card_in(play).label)} is not in your hand.",
        )
        try:
            self.deal.apply(play)
        except IllegalMoveError as refused:
            return Verdict(False, str(refused))
        if play not in self.answers:
            return Verdict(False, self.refute(self.deal, play).explanation, basis=self.basis)
        return Verdict(True, self.praise(play), basis=self.basis)

    def why(self, first: Play) -> Reason:
        """What a right card does, and how the most tempting wrong one fails."""
        if not self._tempting:
            return Reason(None, (self._assurance(first),))
        fault = self.refute(self.deal, self._tempting, first).reason
        view = self.deal.view(self._you)
        start = [each for each in fault.claims if each.kind != "lie_like_this"]
        # The fullest that has room for the fault, since that is what tells the two cards apart.
        for opening in self._openings(first, fault):
            if len(words(opening.adding(start[0]), view).split()) <= _MOST_PRAISE:
                break
        return shortened(opening.adding(*start), view, _MOST_PRAISE)

    def _openings(self, first: Play, fault: Reason) -> Iterator[Reason]:
        """Ways to lead up to the fault of a wrong card, longest first."""
        if point := self._theme_behind(first).point:
            yield point.adding(claim("contrast"))
        works = Reason(fault.idea, (claim("works", move=first),))
        yield works._replace(is_titled=True)
        yield works

    def why_it_works(self, first: Play) -> str:
        return words(self.why(first), self.deal.view(self._you))

    def why_and_what_else(self, first: Play) -> Reason:
        others = tuple(play for play in self.answers if play != first)
        also = claim("also_right", moves=others) if 0 < len(others) < 4 else None
        return self.why(first).adding(also)

    def praise(self, first: Play) -> str:
        return words(self.why_and_what_else(first), self.deal.view(self._you))

    def shuffled_odds(self, play: Play, layouts: int) -> float:
        """How often a first card works if the opponents' cards are dealt between them afresh."""
        deal = self.deal
        chance = Chance(0)
        bits = bits_for(self.rules.pack, deal.order)
        foes = [s for s in deal.trick.seats if deal.declares(s) != self.declaring]
        shown = dict(zip(deal.trick.seats, deal.trick.cards, strict=False))
        out_of_suit = [
            s for s in foes if s in shown and deal.order.suits[shown[s]] != deal.trick.led
        ]
        dealt: list[list[int]] = []
        while len(dealt) < layouts:
            pile = chance.shuffled(c for s in foes for c in deal.hands[s])
            hands = [*map(bits.of, deal.hands)]
            for seat in foes:
                hands[seat] = bits.of(pile.pop() for _ in deal.hands[seat])
            if not any(hands[seat] & bits.suit[deal.trick.led] for seat in out_of_suit):
                dealt.append(hands)
        batches = (dealt[at : at + MAX_LAYOUTS] for at in range(0, layouts, MAX_LAYOUTS))
        rows = [row for batch in batches for row in solve_layouts(deal, [play], batch)]
        return sum(self.succeeds(tricks) for (tricks,) in rows) / layouts

    def _assurance(self, first: Play) -> Claim:
        return claim("cannot_be_stopped", move=first)

    def _fits_its_contract(self) -> bool:
        """Whether there were enough earlier tricks to leave this many needed."""
        to_make = self.need if self.declaring else self.size + 1 - self.need
        return self.contract.tricks - to_make <= HAND_SIZE - self.size

    def _is_worth_asking(self) -> bool:
        deal, order = self.deal, self.deal.order
        if not self.contract.is_misere and not self._fits_its_contract():
            return False
        if self._natural(deal) in self.answers or 2 * len(self.answers) > len(deal.legal_moves):
            return False
        # The right cards touch, and so are one choice.
        cards = order.high_to_low({card_in(play) for play in self.answers})
        row = order.in_suit((*self._out(deal), *deal.trick.cards, *cards), order.suits[cards[0]])
        return tuple(cards) == row[row.index(cards[0]) :][: len(cards)] and bool(self.theme)

    def _can_be_explained(self) -> bool:
        """Whether the cause of each wrong card's failure is known, and not only its result."""
        wrong = [play for play in plays_among(self.deal.legal_moves) if play not in self.answers]
        return bool(wrong) and all(self.refute(self.deal, play).reason.idea for play in wrong)

    @classmethod
    def _position(cls, deal: Deal) -> dict[str, Any]:
        rules, trick = deal.rules, deal.trick
        turn = south(rules) - deal.mover
        needed = tricks_needed(deal)
        need = needed.to_make if deal.declares(deal.mover) else needed.to_beat
        hands, plays = as_the_trick_began(deal)
        cards = Cards(card for hand in hands.values() for card in deal.order.arrange(hand))
        joker_lives = deal.trump == NO_TRUMPS and any(card.is_joker for card in cards)
        led = dict.fromkeys(past.led for past in deal.tricks if past.led and joker_lives)
        return {
            "contract": deal.declared.bid,
            "contractor": (deal.declared.contractor + turn) % rules.players,
            "leader": (trick.seats[0] + turn) % rules.players,
            "cards": cards,
            "need": 0 if deal.declared.bid.is_misere else need,
            "trick": tuple(plays),
            "led": tuple(led),
            "joker_suit": deal.joker_suit if joker_lives else None,
        }

    @classmethod
    def _found_in(cls, states: Iterable[Deal]) -> Iterator[Self]:
        for deal in states:
            if deal.phase != Phase.PLAY or deal.turn is None or len(deal.legal_moves) < 2:
                continue
            if deal.contract is None:
                return
            sunk = deal.contract.is_misere and tricks_taken(deal)
            if 3 <= len(deal.hands[deal.turn]) <= min(5, cls.most_cards) and not sunk:
                try:
                    if _is_at_stake(deal):
                        yield cls(deal.rules, **cls._position(deal))
                except (NotationError, SolverError):
                    continue


_TO_WIN = (
    "drawing trumps",
    "forcing out",
    "finesse",
    "entry",
    "unblock",
    "duck",
    "ruff",
    "throw-in",
    "joker timing",
    "long suit",
    "cashing winners",
    "discard",
    "playing high",
)


@dataclass(frozen=True)
class TakeTheTricks(EndingPuzzle):
    kind = "take-the-tricks"
    themes = _TO_WIN

    def _suits_this_kind(self) -> bool:
        return self.declaring and not self.contract.is_misere


@dataclass(frozen=True)
class BeatTheContract(EndingPuzzle):
    kind = "beat-the-contract"
    themes = _TO_WIN

    def _suits_this_kind(self) -> bool:
        return not (self.declaring or self.contract.is_misere)


@dataclass(frozen=True)
class MisereEnding(EndingPuzzle):
    kind = "misere-ending"
    themes = ("breaking a misère", "duck", "discard")

    def _suits_this_kind(self) -> bool:
        return self.contract.is_misere
