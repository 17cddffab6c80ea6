"""Any of the engine's puzzles, answered on the table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from fivehundred.core.cards import Card, Cards
from fivehundred.core.tricks import winning_card
from fivehundred.errors import NotationError
from fivehundred.puzzles import Puzzle
from fivehundred.puzzles.kinds.bidding import WhoLeads
from fivehundred.puzzles.kinds.following import LegalCards, YourTurn
from fivehundred.puzzles.kinds.play_a_card import PlayACard
from fivehundred.puzzles.kinds.sorting import BuildThePack, CountTrumps, OrderTheCards
from fivehundred.puzzles.kinds.which_card_wins import WhichCardWins
from fivehundred.words.claims import claim
from fivehundred.words.wording import worded

from ...formats.typed_numbers import read_number
from ...scenes.layout import badges, card_grid, trick_tags
from ...scenes.scene import Scene, card_id, value_of
from ..base import Exercise
from .boards import board


class Quiz(Exercise):
    """`guided` labels the trumps from the start; `trumps_known=False` keeps them unmentioned."""

    puzzle: Puzzle[Any]

    def __init__(self, puzzle: Puzzle[Any], guided: bool = False, trumps_known: bool = True):
        super().__init__(puzzle.rules)
        self.puzzle = puzzle
        self.hints = puzzle.hints
        self._guided = guided
        self._trumps_known = trumps_known
        self._given: list[str] = []

    def scene(self) -> Scene:
        puzzle = self.puzzle
        scene = board(self.puzzle)
        scene.prompt = puzzle.question
        scene.pickable += [choice.id for choice in scene.choices]
        if not self._trumps_known:
            scene.facts = []
        if isinstance(puzzle, YourTurn):
            self._show_turn(puzzle, scene)
        elif isinstance(puzzle, WhichCardWins | WhoLeads) and puzzle.trick:
            if self.verdicts:
                led = puzzle.order.suits[puzzle.trick[0]]
                scene.tags = trick_tags(puzzle.trick, led, puzzle.order)
            elif self._guided:
                scene.tags = badges(puzzle.trick, puzzle.order)
        elif isinstance(puzzle, OrderTheCards) and (self._guided or self.verdicts):
            tags = badges(puzzle.cards, puzzle.order)
            scene.tags = {card: tag for card, tag in tags.items() if tag != "trump"}
        elif isinstance(puzzle, CountTrumps) and self.solved:
            scene.hand = list(puzzle.order.arrange(puzzle.hand))
        elif isinstance(puzzle, BuildThePack) and self.solved:
            kept = puzzle.cards.without(map(Card, self._given))
            scene.panels = [card_grid(kept, f"{len(kept)} cards are left")]
        return scene

    def _show_turn(self, puzzle: YourTurn[Any], scene: Scene) -> None:
        order, trick = puzzle.order, puzzle.trick
        if self._guided:
            scene.hand = list(order.arrange(puzzle.hand))
        if self._guided or self.verdicts:
            scene.tags = badges(trick + puzzle.hand, order)
        cards = [card for card in puzzle.hand if card in self._given]
        if isinstance(puzzle, LegalCards) or not cards or puzzle.why_illegal(cards[0]):
            return
        # A legal card goes to the trick. After a wrong one, the rest of the hand stays in reach.
        assert scene.hand is not None
        scene.hand.remove(cards[0])
        scene.seats[0].played = cards[0]
        scene.seats[0].turn = not self.solved
        scene.pickable.remove(card_id(cards[0]))
        trick = Cards((*trick, cards[0]))
        if len(trick) == len(puzzle.seats):
            scene.tags |= trick_tags(trick, puzzle.led, order)
            scene.tags[card_id(winning_card(trick, puzzle.led, order))] = "wins"

    def act(self, picks: list[str]) -> Iterable[int]:
        values = [value_of(picked) for picked in picks]
        mode = board(self.puzzle).ask.mode
        single = mode in ("tap", "number")
        try:
            if mode == "number":
                verdict = self.puzzle.check(read_number(values[0]))
            else:
                verdict = self.puzzle.check(values[0] if single else values)
        except NotationError as unreadable:
            self.tell(str(unreadable))
            return ()
        self._given = values
        anything = isinstance(self.puzzle, PlayACard) and set(self.puzzle.answers) == {
            *self.puzzle.hand
        }
        marked = picks if verdict.correct or single else self._misplaced(picks)
        self.judge(verdict, marked, "Allowed." if anything else "Yes!")
        self.has_warning = worded([claim("reneging_elsewhere")], self.rules) in verdict.explanation
        if verdict.correct and verdict.basis == "deduction" and self.feedback:
            self.feedback.text += " That holds however the hidden cards lie."
        return ()

    def _misplaced(self, picks: list[str]) -> list[str]:
        """The picks that differ from the nearest right answer."""
        answers = [self.as_picks(answer) for answer in self.puzzle.answers]
        nearest = min(answers, key=lambda answer: len(set(answer) ^ set(picks)))
        if isinstance(self.puzzle, OrderTheCards):
            return [picked for picked, due in zip(picks, nearest, strict=True) if picked != due]
        return [picked for picked in picks if picked not in nearest]

    def as_picks(self, answer: object) -> list[str]:
        scene = board(self.puzzle)
        if scene.ask.mode == "number":
            return [f"number:{answer}"]
        ids = {value_of(offered): offered for offered in scene.pickable}
        parts = answer if isinstance(answer, tuple) else (answer,)
        return [ids.get(str(part), str(part)) for part in parts]

    def solution(self) -> list[str]:
        return self.as_picks(self.puzzle.answers[0])
