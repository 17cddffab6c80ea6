"""Endings with the other hands hidden, where one way of playing must work on every layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import and_
from typing import Any

from ...bots.knowledge import Knowledge
from ...coach.reasons.claims import Reason, against
from ...core.cards import JOKER, SUITS, Cards, Suit, in_pack_order
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.dealing import check_apart
from ...core.english import sentences
from ...core.moves import DOUBLE_MISERE, OPEN_MISERE, Play, card_in, plays_among
from ...core.natural import held_by_others
from ...core.seats import check_seat, south
from ...errors import quote
from ...solver.search import MAX_LAYOUTS
from ...solver.sure import MOST_STEPS, Proof, ProofState
from ...solver.values import solve_layouts
from ...words.claims import Claim, claim
from ..base import require
from .open_hands import EndingPuzzle
from .refutation import Refutation
from .themes import Theme, theme_unseen

# A shipped proof is short, so that its puzzle opens at once.
_QUICK_PROOF = 3500
_BATCHES = 3


@dataclass(frozen=True)
class SureLine(EndingPuzzle):
    """`cards` is one layout that fits. `voids` holds a seat and a suit, as in "3H", for each that
    has been shown. `buried` cards are unseen too, and in none of these hands.
    """

    voids: tuple[str, ...] = ()
    buried: Cards = field(default_factory=Cards)
    most_steps: int = field(default=MOST_STEPS, compare=False, repr=False, kw_only=True)

    kind = "sure-line"
    basis = "sure line"
    most_cards = 5
    # Hidden hands make it as hard as an open ending with one card more.
    _easy_size = 2
    themes = ("drawing trumps", "duck", "ruff", "discard", "playing high", "losing early")

    def _suits_this_kind(self) -> bool:
        check_apart(self.rules, self.cards, self.buried)
        # In these, South would know where some of the other cards are.
        told = self.joker_suit and JOKER in self.unseen(self._start)
        shown = self.contract == OPEN_MISERE and not self.declaring
        # An ending starts with no joker barred, which a suit that has been shown would belie.
        is_out = self._start.order.in_suit(self.unseen(self._start), None)
        barred = self.rules.bars_the_joker and self.voids and is_out
        return not (told or shown or barred or self.contract == DOUBLE_MISERE)

    @cached_property
    def _shown_voids(self) -> dict[int, set[Suit]]:
        found: dict[int, set[Suit]] = {}
        for void in self.voids:
            require(re.fullmatch("[0-5][SCDH]", void), f"{quote(void)} is not a seat and a suit.")
            seat = check_seat(self.rules, int(void[0]))
            suit = Suit(void[1])
            held = self._start.order.in_suit(self._start.hands[seat], suit)
            require(not held, f"Seat {seat} is said to have no {suit.plural}, and holds some.")
            found.setdefault(seat, set()).add(suit)
        return found

    @cached_property
    def _proof(self) -> Proof:
        return Proof(
            self._start, self._you, self.need, self._shown_voids, self.buried, self.most_steps
        )

    def _state(self, deal: Deal) -> ProofState:
        state = self._proof.start
        for play in plays_among(deal.moves):
            state = self._proof.after(state, play)
        return state

    def unseen(self, deal: Deal) -> Cards:
        return deal.order.arrange((*held_by_others(deal, self._you), *self.buried))

    def known_voids(self, deal: Deal) -> dict[int, list[Suit]]:
        """The suits that each seat is known to lack, of those that are still out."""
        out = {deal.order.suits[card] for card in self.unseen(deal)}
        return {
            seat: [suit for at, suit in enumerate(SUITS) if void >> at & 1 and suit in out]
            for seat, void in zip(self._proof.seats, self._state(deal).voids, strict=True)
        }

    @property
    def question(self) -> str:
        has_help = len(self._start.trick.seats) > 3 or not self.declaring
        forcing = self.contract.is_misere and not self.declaring
        goal = f"{'You' if forcing else self.us.capitalize()} must {self.goal}."
        alone = ", with no help from anyone" if has_help else ""
        return sentences(goal, f"Find the sure way{alone}.")

    @property
    def nudge(self) -> str:
        return "Imagine the worst: which cards, in which hand, could hurt you?"

    def _out(self, deal: Deal) -> Cards:
        return self.unseen(deal) if deal.turn == self._you else super()._out(deal)

    def working(self, deal: Deal) -> list[Play]:
        proof = self._proof
        state = self._state(deal)
        return [p for p in plays_among(deal.legal_moves) if proof.is_sure(proof.after(state, p))]

    def _bad_layout(self, deal: Deal, play: Play) -> Deal | None:
        """The nearest layout found on which the card fails, however well everyone then plays."""
        proof = self._proof
        state = self._state(deal)
        chance = Chance(0)
        real = [proof.bits.of(hand) for hand in deal.hands]
        spoilt = [0] * len(real)
        for seat, card in [(self._you, play), *proof.spoiling_line(proof.after(state, play))]:
            spoilt[seat] |= proof.bits.bit[card_in(card)]
        for batch in range(_BATCHES + 2):
            layouts = [real if batch == 0 else spoilt]
            if 0 < batch <= _BATCHES:
                drawn = (proof.some_layout(state, chance) for _ in range(MAX_LAYOUTS))
                layouts = [[hands.get(seat, 0) for seat in range(len(real))] for hands in drawn]
            tried = zip(layouts, solve_layouts(deal, [play], layouts), strict=True)
            if bad := [layout for layout, (tricks,) in tried if not self.succeeds(tricks)]:
                nearest = max(bad, key=lambda hands: sum(map(and_, hands, real)).bit_count())
                hands = tuple(in_pack_order(proof.bits.cards(cards)) for cards in nearest)
                return replace(deal, hands=hands)
        return None

    def refute(self, deal: Deal, play: Play, better: Play | None = None) -> Refutation:
        if moved := self._bad_layout(deal, play):
            better = better or self._natural(deal, self.working(deal))
            found = self._refutation(moved, play, better)
            return found._replace(reason=found.reason.after(claim("lie_like_this")))
        proof = self._proof
        line = [(self._you, play), *proof.spoiling_line(proof.after(self._state(deal), play))]
        hands = [[card_in(p) for s, p in line if s == seat] for seat in range(len(deal.hands))]
        moved = replace(deal, hands=tuple(map(in_pack_order, hands)))
        plays = self._until_it_fails(moved, [each for _, each in line])
        return Refutation(moved, plays, against(None, claim("needs_a_guess", move=play)))

    def _openings(self, first: Play, fault: Reason) -> Iterator[Reason]:
        # The layout that the wrong card fails on is not on the table.
        then = claim("lie_badly" if fault.claims[0].kind == "lie_like_this" else "contrast")
        if len(fault.claims) < 3:
            yield Reason(fault.idea, (self._assurance(first), then), is_titled=True)
        works = Reason(fault.idea, (claim("always_works", move=first), then))
        yield works._replace(is_titled=True)
        yield works

    def _theme(self, first: Play, tempting: Play) -> Theme:
        return theme_unseen(self.deal, card_in(first), card_in(tempting), self.unseen(self.deal))

    def _assurance(self, first: Play) -> Claim:
        ways = self._proof.layouts(self._state(self.deal))
        return claim("sure_line" if ways > 1 else "only_layout", move=first, ways=ways)

    def _is_worth_asking(self) -> bool:
        if self._proof.steps > _QUICK_PROOF or not super()._is_worth_asking():
            return False
        self._proof.most_steps = MOST_STEPS
        wrong = [play for play in plays_among(self.deal.legal_moves) if play not in self.answers]
        return all(self._bad_layout(self.deal, play) for play in wrong)

    @classmethod
    def _position(cls, deal: Deal) -> dict[str, Any]:
        rules = deal.rules
        position = super()._position(deal)
        # Voids shown in this trick follow from its cards.
        known = Knowledge(replace(deal.view(deal.mover), trick=deal.trick._replace(cards=Cards())))
        voids = [
            f"{(seat - deal.mover + south(rules)) % rules.players}{suit}"
            for seat in deal.trick.seats
            for suit in SUITS
            if seat != deal.mover
            and known.is_void(seat, suit)
            and known.unseen & known.bits.suit[suit]
        ]
        buried = known.bits.cards(known.unseen).without(position["cards"])
        return position | {
            "voids": tuple(sorted(voids)),
            "buried": buried,
            "most_steps": _QUICK_PROOF,
        }
