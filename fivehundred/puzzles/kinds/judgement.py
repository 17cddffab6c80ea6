"""Decisions with no sure answer, graded by playing every choice out on the same layouts."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from ...bots.arena import Margin, margin_of
from ...bots.club import played_out
from ...bots.knowledge import Knowledge
from ...bots.simulation.playouts import MAX_LAYOUTS, Playouts, contract_after
from ...bots.stakes import worths
from ...coach.ideas import Idea
from ...coach.reasons.claims import Reason, against
from ...coach.reasons.wording import remarks, words
from ...core.cards import HAND_SIZE, Cards
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.dealing import check_apart
from ...core.english import counted
from ...core.moves import DOUBLE_MISERE, PASS, Call, Move
from ...core.seats import check_seat, same_side, south
from ...core.view import Phase, View
from ...errors import IllegalMoveError
from ...words.claims import Claims, claim
from ...words.wording import move_label
from ..base import Verdict, require
from ..diagnosis.belief import Belief
from ..mining.mined import Mined

Choice = TypeVar("Choice", bound=Move)
# A short run settles the hopeless choices, of which a discard has hundreds.
_SHORT_RUN, _CONTENDERS = 125, 8
_MOST_CALLS = 60
_GLANCE = 40
# A grade rests on how the club players play. Raise this with any change that can move one, so
# that a puzzle which was shared before it says so. Leave in `STILL_GRADED` those that still hold.
GRADING = 2
STILL_GRADED = (1, GRADING)


class Grade(NamedTuple):
    """`points` is South's side's average lead, and `chance` the contract's, if there is one."""

    points: float
    chance: float | None
    loss: Margin
    band: str

    @property
    def is_right(self) -> bool:
        return self.band in ("best", "good")


class Trial:
    """One seat's choices, each played out when it is first asked about."""

    def __init__(self, view: View, seed: object, layouts: int = MAX_LAYOUTS) -> None:
        self.view = view
        self.layouts = layouts
        self.playouts = Playouts.sampled(view, Chance(f"{seed}/{view.hand}"), layouts)
        self.dealt = self.playouts.layouts
        self.tricks = self.playouts.tricks

    def points(self, move: Move, first: int = MAX_LAYOUTS) -> list[float]:
        played = contract_after(self.view, move)
        contractor, contract = played or (None, None)
        is_thrown_in = not played and self.view.rules.passed_out != "no-trumps"
        worth = (0.0,) if is_thrown_in else worths(self.view, contract, contractor)
        return [worth[tricks] for tricks in self.tricks(move, first)]

    def chance(self, move: Move) -> float | None:
        if not (played := contract_after(self.view, move)):
            return None
        return sum(map(played[1].is_made_by, self.tricks(move))) / self.layouts


def _gives_no_rule(reason: Reason) -> bool:
    """Whether it goes against the course on no better ground than that this works here."""
    kinds = {each.kind for each in reason.claims}
    return kinds == {"joker_lead"} or bool(
        kinds & {"worth_competing", "likely_to_make", "sacrifice"}
    )


@dataclass(frozen=True)
class Judgement(Mined[Choice]):
    """`calls` is the auction from the dealer's left, and `hand` is South's ten cards.

    `shared_under` is the `GRADING` of the release that first shared it, or 0 if that is unknown.
    """

    dealer: int
    calls: tuple[Call, ...]
    hand: Cards
    layouts: int = field(default=MAX_LAYOUTS, compare=False, repr=False, kw_only=True)
    shared_under: int = field(default=GRADING, compare=False, repr=False, kw_only=True)

    basis = "judgement"
    unit: ClassVar[str] = "points"
    # An answer is refused only when it is shown, at 95%, to lose more than this.
    tolerance: ClassVar[int] = 10

    def _dealt(self, kitty: Cards | None = None) -> Deal:
        """The deal after the calls. The other hands are made up, and nothing looks at them."""
        rules = self.rules
        require(len(self.hand) == HAND_SIZE, f"The hand has {counted(len(self.hand), 'card')}.")
        require(len(self.calls) <= _MOST_CALLS, f"An auction has at most {_MOST_CALLS} calls.")
        require(DOUBLE_MISERE not in self.calls, "A double misère is not simulated.")
        check_apart(rules, self.hand, kitty or Cards())
        rest = rules.cards.without(self.hand + (kitty or ()))
        hands = [rest[at * HAND_SIZE : (at + 1) * HAND_SIZE] for at in range(rules.players - 1)]
        hands.insert(south(rules), self.hand)
        deal = Deal.from_hands(rules, hands, kitty, check_seat(rules, self.dealer))
        for call in self.calls:
            require(deal.phase == "auction", "There are calls after the end of the auction.")
            deal = deal.apply(call)
        return deal

    @property
    @abstractmethod
    def _deal(self) -> Deal: ...

    @cached_property
    def view(self) -> View:
        return self._deal.view(south(self.rules))

    @property
    def choices(self) -> Sequence[Choice]:
        return self.view.legal_moves  # type: ignore[return-value]

    @property
    def _sensible(self) -> Sequence[Choice]:
        """The choices among which the best is looked for."""
        return self.choices

    @property
    @abstractmethod
    def _natural(self) -> Choice: ...

    def label(self, choice: Choice) -> str:
        return move_label(self.rules, choice)

    @abstractmethod
    def _fault(self, choice: Choice) -> Reason:
        """What is wrong with a choice that has been shown to lose."""

    @cached_property
    def _trial(self) -> Trial:
        return Trial(self.view, "puzzle", self.layouts)

    def _graded_as(self, choice: Choice) -> Choice:
        """Choices that come to the same thing share one trial, so that luck cannot part them."""
        return choice

    def _points(self, choice: Choice, first: int = MAX_LAYOUTS) -> list[float]:
        return self._trial.points(self._graded_as(choice), first)

    @cached_property
    def ranking(self) -> list[Choice]:
        """The leading choices, best first."""
        early = sorted(self._sensible, key=lambda choice: -sum(self._points(choice, _SHORT_RUN)))
        return sorted(early[:_CONTENDERS], key=lambda choice: -sum(self._points(choice)))

    @property
    def best(self) -> Choice:
        return self.ranking[0]

    def _loss(self, choice: Choice, first: int = MAX_LAYOUTS) -> Margin:
        pairs = zip(self._points(self.best, first), self._points(choice, first), strict=True)
        return margin_of([best - own for best, own in pairs])

    def _is_hopeless(self, choice: Choice) -> bool:
        early = self._loss(choice, _SHORT_RUN)
        return choice not in self.ranking and early.points - 2 * early.interval > self.tolerance

    def grade(self, choice: Choice) -> Grade:
        loss = self._loss(choice)
        points = self._points(choice)
        shown = loss.points - loss.interval
        band = "best" if shown <= 0 else "good"
        if shown > self.tolerance or self._is_hopeless(choice):
            band = "poor" if loss.points < 5 * self.tolerance else "bad"
        chance = self._trial.chance(self._graded_as(choice))
        return Grade(sum(points) / len(points), chance, loss, band)

    def _is_right(self, choice: Choice) -> bool:
        return not self._is_hopeless(choice) and self.grade(choice).is_right

    def _worth_grading(self) -> Sequence[Choice]:
        """The choices among which `answers` looks."""
        return self.choices

    def _solve(self, belief: Belief) -> tuple[Choice, ...]:
        others = (c for c in self._worth_grading() if c != self.best and self._is_right(c))
        return (self.best, *others)

    def check(self, answer: object) -> Verdict:
        choice = self._read(answer)
        try:
            self._deal.apply(choice)
        except IllegalMoveError as refused:
            return Verdict(False, str(refused))
        grade = self.grade(choice)
        return Verdict(
            grade.is_right, words(self.why(choice), self.view), (), self.basis, grade.band
        )

    def _how_often_made(self, choice: Choice, grade: Grade) -> Claims:
        """After a pass, the contract is somebody else's."""
        if not (played := contract_after(self.view, choice)):
            return []
        made = claim("how_often_made", seat=played[0], contract=played[1], chance=grade.chance)
        return [made, claim("unless_outbid")] if self.view.phase == Phase.AUCTION else [made]

    @abstractmethod
    def _reason(self, choice: Choice) -> Reason | None:
        """The idea behind a right choice."""

    def why(self, choice: Choice) -> Reason:
        """What is said of a legal choice."""
        if not self.grade(choice).is_right:
            return self._fault(choice)
        if reason := self._reason(choice):
            return reason
        for other in filter(self._is_right, self.ranking):
            if reason := self._reason(other):
                sound = claim("as_good", move=choice, other=other)
                return against(reason.idea, sound, *reason.claims)
        return against(None, claim("does_best", move=choice))

    @cached_property
    def idea(self) -> Idea | None:
        return self.why(self.best).idea

    def example(self, choice: Choice) -> Deal | None:
        """One of the deals, played out after this choice. None if the deal is thrown in.

        Of those on which a wrong choice loses, or a right one gains, it is a middling one. If a
        wrong choice's contract fails on a quarter of them, or an opponent's is made, it is one of
        those.
        """
        is_right = self.grade(choice).is_right
        rival = self._natural if is_right and self._natural in self.choices else self.best
        pairs = zip(self._points(choice), self._points(rival), strict=True)
        gaps = [(own - other) * (1 if is_right else -1) for own, other in pairs]
        telling = [at for at, gap in enumerate(gaps) if gap > 0] or list(range(len(gaps)))
        tricks = self._trial.tricks(choice)
        played = contract_after(self.view, choice)
        if not is_right and played:
            is_ours = same_side(self.rules, played[0], self.view.seat)
            bad = [at for at in telling if played[1].is_made_by(tricks[at]) != is_ours]
            telling = bad if 4 * len(bad) >= len(telling) else telling
        at = sorted(telling, key=lambda at: (gaps[at], tricks[at]))[len(telling) // 2]
        deal = self._laid_out(self._trial.dealt[at]).apply(choice)
        deal = self._bid_on(deal, choice, at)
        return None if deal.is_over else played_out(deal)

    def _bid_on(self, deal: Deal, choice: Choice, layout: int) -> Deal:
        """The deal once any auction is over."""
        while deal.phase == Phase.AUCTION:
            deal = deal.apply(PASS)
        return deal

    def _laid_out(self, layout: Sequence[int]) -> Deal:
        """This position with the hidden cards dealt so."""
        *hands, rest = map(Knowledge(self.view).bits.cards, layout)
        hands[self.view.seat] = self.hand
        kitty = self.view.kitty or rest
        deal = Deal.from_hands(self.rules, hands, kitty, self.dealer)
        for move in self._deal.moves:
            deal = deal.apply(move)
        return deal

    def _figures(self, choice: Choice) -> Claims:
        grade = self.grade(choice)
        loss = grade.loss
        said = partial(claim, deals=loss.deals, move=choice, other=self.best, unit=self.unit)
        gap, margin = round(loss.points), max(1, round(loss.interval))
        if loss.points <= 0:
            return [said("unbeaten"), *self._how_often_made(choice, grade)]
        if grade.band == "best":
            return [said("too_close")]
        if grade.band == "good":
            return [said("sound_but_behind", gap=gap, margin=margin)]
        return [said("averaged_less", gap=gap, margin=margin), *self._how_often_made(choice, grade)]

    def figures(self, choice: Choice) -> str:
        return remarks(self._figures(choice), self.view)

    @property
    def difficulty(self) -> str:
        """A judgement is harder if the best of the wrong choices loses little."""
        grades = map(self.grade, (*self.ranking, self._natural))
        gap = min((g.loss.points for g in grades if not g.is_right), default=0)
        return "hard" if gap < 33 else "medium" if gap < 55 else "easy"

    def _looks_promising(self, themes: Sequence[str]) -> bool:
        """A guess at `_is_worth_asking`, and at one of any `themes`, from a few layouts."""
        if self._natural not in self.choices:
            return False
        glance = replace(self, layouts=_GLANCE)
        loss = glance._loss(glance._natural)
        fits = any(map(glance._has_theme, themes)) if themes else glance._has_theme(None)
        return fits and loss.points - loss.interval / 2 > 1.5 * self.tolerance

    def _is_worth_asking(self) -> bool:
        if self._natural not in self.choices:
            return False
        loss = self._loss(self._natural)
        if loss.points - 2.5 * loss.interval <= self.tolerance or not self.theme:
            return False
        right = sum(self.grade(choice).is_right for choice in self.ranking)
        return right <= min(4, len(self._sensible) / 2)

    def _can_be_explained(self) -> bool:
        """Whether the best choice and the natural one each get more than their result."""
        if _gives_no_rule(self.why(self.best)):
            return False
        return all(self.why(choice).idea for choice in (self.best, self._natural))

    @staticmethod
    def _auction_of(deal: Deal) -> dict[str, Any]:
        dealer = (deal.dealer - deal.mover + south(deal.rules)) % deal.rules.players
        return {"dealer": dealer, "calls": tuple(call for _, call in deal.auction.calls)}
