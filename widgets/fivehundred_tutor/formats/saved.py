"""A table's saved state: where it started, in notation, and what has been done at it since."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, Literal, TypeVar

from fivehundred.core.deal import Deal
from fivehundred.core.endings import with_contract
from fivehundred.core.seats import check_seat
from fivehundred.formats.codes import rules_from_code, rules_to_code
from fivehundred.puzzles.base import require

from .options import check_level

Start = TypeVar("Start")
rules_code = lru_cache(maxsize=16)(rules_to_code)


def checksum(*parts: object) -> str:
    return f"{zlib.crc32(''.join(map(str, parts)).encode(errors='replace')):08x}"


@dataclass(frozen=True)
class SavedState(Generic[Start]):
    """Each of the `actions` is the ids of one pick.

    `opening` is a checksum of what the start offered. If it offers something else today, as when
    a lesson has been edited, the actions are not replayed.
    """

    at: int = field(compare=False)
    start: Start
    opening: str = ""
    actions: list[list[str]] = field(default_factory=list)


def moves_of(deal: Deal) -> str:
    return ",".join(map(str, deal.moves))


def play_moves(deal: Deal, moves: str) -> list[Deal]:
    """The deal before each of these moves, and after the last."""
    states = [deal]
    for move in filter(None, moves.split(",")):
        states.append(states[-1].apply(move))
    return states


@dataclass(frozen=True)
class WrittenDeal:
    """`cards` has each hand and then the kitty. A `contract` here was set, with no auction."""

    rules: str
    dealer: int
    cards: str
    moves: str
    contract: str = ""
    by: int = 0

    @staticmethod
    def of(deal: Deal) -> WrittenDeal:
        cards = ",".join(map(str, (*deal.dealt, deal.kitty)))
        written = rules_code(deal.rules), deal.dealer, cards, moves_of(deal)
        if deal.contract and deal.contractor is not None and not deal.auction.calls:
            return WrittenDeal(*written, deal.contract, deal.contractor)
        return WrittenDeal(*written)

    def states(self) -> list[Deal]:
        rules = rules_from_code(self.rules)
        (*hands, kitty) = self.cards.split(",")
        deal = Deal.from_hands(rules, hands, kitty, self.dealer)
        if self.contract:
            deal = with_contract(deal, rules.read_call(self.contract), check_seat(rules, self.by))
        return play_moves(deal, self.moves)


# A position is the part of an exercise that chance or a bot decided, which its task cannot make
# again. Each kind has a required field of its own, by which it is known when it is read.


@dataclass(frozen=True)
class PuzzlePosition:
    link: str
    skill: str
    caption: str


@dataclass(frozen=True)
class DealPosition:
    """Undo stops after `fixed` moves. `when_out` is the choice of a learner who sits out."""

    deal: WrittenDeal
    fixed: int = 0
    on_show: Literal["play", "trick", "last-trick"] = "play"
    when_out: Literal["", "watch", "skip"] = ""

    def states(self) -> list[Deal]:
        states = self.deal.states()
        require(0 <= self.fixed < len(states), "It has too few moves.")
        require(self.on_show == "play" or states[-1].tricks, "It has no trick to show.")
        return states[self.fixed :]


@dataclass(frozen=True)
class SecondTryPosition:
    """`record` is the checksum of the learner's own deal, as it was when this try began."""

    record: str
    why: str
    first_time: str
    retry: DealPosition


@dataclass(frozen=True)
class HandPosition:
    hand: str


@dataclass(frozen=True)
class Mark:
    """A first answer in a lesson, which is `right` only if it took no hint.

    With no `skill`, it is for a deal that was played.
    """

    skill: str
    right: bool


@dataclass(frozen=True)
class ReportPosition:
    marks: list[Mark]
    promised: list[str]
    why: str


Position = PuzzlePosition | DealPosition | SecondTryPosition | HandPosition | ReportPosition


@dataclass(frozen=True)
class StepStart:
    """`promised` holds the skills that a report card has said will come next.

    `tasks` is a checksum of the step's tasks as the lesson wrote them. Version 1 has none.
    """

    round: int = 0
    borrowing: bool = False
    promised: list[str] = field(default_factory=list)
    position: Position | None = None
    tasks: str = ""


Outcome = Literal["right", "hinted", "wrong"]


@dataclass(frozen=True)
class PracticeAnswer:
    skill: str
    outcome: Outcome


@dataclass(frozen=True)
class PracticeSet:
    """Built around the skill in `focus`, of puzzles that are rated near `aim`.

    `answers` are to the puzzles that are behind the learner, and `change` is what the set has done
    to their rating, if that is known.
    """

    focus: str
    aim: int
    change: int | None = None
    answers: list[PracticeAnswer] = field(default_factory=list)


@dataclass(frozen=True)
class PuzzleStart:
    """`rating` is the puzzle's own. It is None for one that is not rated."""

    position: PuzzlePosition | None = None
    rating: int | None = None
    practice: PracticeSet | None = None


@dataclass(frozen=True)
class ReviewPosition:
    """`at` counts the moves made in the position on show. With None, the coach chooses."""

    at: int | None = None
    retry: DealPosition | None = None


@dataclass(frozen=True)
class ReviewStart:
    """The Review page. `latest` is the checksum of the last deal finished when it was opened.

    Of a pasted text with several deals, `pasted` is the checksum and `number` the deal reached.
    `level` is that of the bots who played the deal, if it is known.
    """

    deal: WrittenDeal | None = None
    totals: list[int] = field(default_factory=list)
    seat: int = 0
    review: ReviewPosition = ReviewPosition()
    latest: str = ""
    pasted: str = ""
    number: int = 0
    warning: str = ""
    level: str = ""

    def __post_init__(self) -> None:
        check_level(self.level)


@dataclass(frozen=True)
class ClassStart:
    """`at` counts the items behind the learner. After the last, `asking` is the question put."""

    at: int
    position: DealPosition | None = None
    asking: Literal["", "name", "afresh"] = ""


@dataclass(frozen=True)
class FriendStart:
    """The learner's own play of a deal that a friend has sent. None is before it has begun."""

    playing: DealPosition | None = None
    review: ReviewPosition | None = None
