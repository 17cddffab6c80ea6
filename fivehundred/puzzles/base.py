"""What every puzzle is, and the verdict on an answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from ..core.cards import NUMBER_WORDS, Card, Cards, Suit
from ..core.chance import Chance
from ..core.dealing import check_apart
from ..core.english import capital, listed
from ..core.moves import card_in
from ..core.notation import plain, read_cards, read_play, squeezed
from ..core.order import Order
from ..core.rules import Rules
from ..core.tricks import read_order
from ..errors import NotationError, quote
from ..words.claims import Claims
from ..words.wording import worded
from .diagnosis.belief import TRUTH, Belief
from .diagnosis.misconceptions import MISCONCEPTIONS, Reordering, believing

Answer = TypeVar("Answer")
DIFFICULTIES = ("easy", "medium", "hard")
EASY, MEDIUM, HARD = range(3)
NONE = "none"


@dataclass(frozen=True)
class Verdict:
    """The judgement of one answer.

    `misconceptions` names each wrong rule that would give this answer, and `diagnosis` words
    them. `basis` is the kind of check: "rule", "convention", "deduction", "open ending",
    "sure line" or "judgement". A judgement has a `band`: "best" and "good" are correct, "poor"
    and "bad" not.
    """

    correct: bool
    explanation: str
    misconceptions: tuple[str, ...] = ()
    basis: str = "rule"
    band: str | None = None

    @property
    def diagnosis(self) -> str:
        """The likeliest misconceptions, in a sentence. It is empty if none fits."""
        beliefs = [MISCONCEPTIONS[name] for name in self.misconceptions[:2]]
        if not beliefs:
            return ""
        beliefs = [belief for belief in beliefs if isinstance(belief, Reordering)] or beliefs
        thoughts = ", or that ".join(belief.thinks for belief in beliefs)
        elsewhere = all(belief.played_elsewhere for belief in beliefs)
        aside = " Some tables do play that, but yours does not." if elsewhere else ""
        return f"You may be thinking that {thoughts}.{aside}"


@dataclass(frozen=True)
class Puzzle(ABC, Generic[Answer]):
    """A position and a question. Subclasses add the position's fields."""

    rules: Rules = field(repr=False)

    kind: ClassVar[str]
    basis: ClassVar[str] = "rule"
    # The misconceptions that this kind can expose, each with the lowest difficulty that does.
    probes: ClassVar[dict[str, int]] = {}
    # A themed kind chooses what its positions show, and is steered only by a probe asked for.
    themed: ClassVar[bool] = False
    # The misconceptions that sharpen.py keeps from sharing an answer, and the changes it may try.
    told_apart: ClassVar[tuple[str, ...]] = ()
    sharpening_tries: ClassVar[int] = 0
    # A kind that is slow to solve is sharpened only for a probe that was asked for.
    is_slow_to_solve: ClassVar[bool] = False

    @property
    @abstractmethod
    def question(self) -> str:
        """What is asked, in a player's words."""

    @property
    def question_on_paper(self) -> str:
        """The question for a worksheet, where nothing can be tapped."""
        return self.question

    @property
    def hints(self) -> tuple[str, ...]:
        """Hints in order, from a nudge to nearly the answer."""
        return tuple(map(self._worded, self._hints()))

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        """Every right answer."""
        return self._solve(TRUTH)

    @property
    def exposes(self) -> tuple[str, ...]:
        """The misconceptions that cannot give a right answer here."""
        return believing(lambda belief: set(self.answers).isdisjoint(self._solve(belief)))

    def check(self, answer: object) -> Verdict:
        """Judge an answer, given as it stands in `answers` or as text."""
        given = self._read(answer)
        if given in self.answers:
            return Verdict(True, self._worded(self._why_right(given)), basis=self.basis)
        names = believing(lambda belief: given in self._solve(belief))
        return Verdict(False, self._worded(self._why_wrong(given)), names, self.basis)

    def _repr_svg_(self) -> str:
        from .drawing import draw_puzzle

        return draw_puzzle(self)

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        """Fresh positions, without end."""
        raise NotImplementedError

    def _varied(self, chance: Chance, level: int) -> Self | None:
        """This position with one small change, or None if the change spoils its point."""
        return None

    @abstractmethod
    def _solve(self, belief: Belief) -> tuple[Answer, ...]: ...

    def _read(self, answer: Any) -> Answer:
        raise NotImplementedError

    def _hints(self) -> tuple[Claims, ...]:
        raise NotImplementedError

    def _why_right(self, answer: Answer) -> Claims:
        raise NotImplementedError

    def _why_wrong(self, answer: Answer) -> Claims:
        raise NotImplementedError

    def _worded(self, claims: Claims) -> str:
        return worded(claims, self.rules)


@dataclass(frozen=True)
class CardPuzzle(Puzzle[Answer]):
    """A puzzle about cards in play."""

    trump: Suit
    joker_suit: Suit | None = field(default=None, kw_only=True)

    @cached_property
    def order(self) -> Order:
        return read_order(self.trump, self.joker_suit)

    def _worded(self, claims: Claims) -> str:
        return worded(claims, self.rules, self.order)

    def _check_cards(self, *rows: Cards) -> None:
        check_apart(self.rules, *rows)
        if self.order.joker_suit and not self.rules.nominates:
            raise NotationError("The joker cannot be nominated under these rules.")

    def _check_lead(self, trick: Cards) -> None:
        if self.order.suits[trick[0]] is None:
            raise NotationError("A puzzle cannot begin with a suitless joker as the lead.")


def require(condition: object, message: str) -> None:
    if not condition:
        raise NotationError(message)


def says_none(answer: object) -> bool:
    return answer is None or (isinstance(answer, str) and squeezed(answer) in (NONE, "nobody"))


def one_of(answer: Any, offered: Sequence[Card], where: str) -> Card:
    card = card_in(read_play(answer))
    require(card in offered, f"{capital(card.label)} is not {where}: {listed(offered, 'or')}.")
    return card


def some_of(answer: Any, offered: Cards, where: str) -> Cards:
    """The chosen cards, in the order in which they were offered."""
    chosen = () if says_none(answer) else read_cards(answer)
    for card in chosen:
        require(card in offered, f"{capital(card.label)} is not {where}.")
    return Cards(card for card in offered if card in chosen)


def whole_number(answer: object) -> int:
    if type(answer) is int:
        return answer
    text = plain(answer).replace("−", "-").replace("–", "-").replace(" ", "")
    if text in NUMBER_WORDS:
        return NUMBER_WORDS.index(text)
    digits = text[1:] if text[:1] in "+-" else text
    require(
        digits.isascii() and digits.isdigit() and len(digits) < 8,
        f"{quote(answer)} is not a whole number, such as 140 or -200.",
    )
    return int(text)
