"""The hints for one exercise: each in turn, and at last the answer."""

from __future__ import annotations

from collections.abc import Sequence

from fivehundred.core.english import listed, sentences, signed

from ..exercises.base import Exercise, Hint
from ..scenes.scene import Button, Feedback, Scene, value_of

HINT = "hint"


def _how_to_answer(picks: list[str], scene: Scene) -> str:
    ask = scene.ask
    names = listed(map(scene.name_of, picks))
    if ask.mode == "tap":
        return f"Tap {names}."
    if ask.mode == "number":
        advice = f"Enter {signed(int(value_of(picks[0])))}."
    elif ask.mode == "select":
        advice = f"Select {names or 'nothing'}."
    else:
        advice = f"Tap {names}, in that order."
    return f"{advice} Then press “{ask.button}”."


class HintLadder:
    def __init__(self) -> None:
        self.was_used = False
        self.answers_shown = 0
        self._seen = 0
        self._hint = ""
        self._shows_answer = False

    def give(self, hints: Sequence[Hint]) -> None:
        self.was_used = True
        self._hint = ""
        while not self._hint and self._seen < len(hints):
            hint = hints[self._seen]
            self._hint = hint if isinstance(hint, str) else hint()
            self._seen += 1
        if not (self._hint or self._shows_answer):
            self._shows_answer = True
            self.answers_shown += 1

    def put_away(self) -> None:
        self._hint = ""
        self._shows_answer = False

    def button(self, hints: Sequence[Hint], off: bool) -> Button:
        if self._seen >= len(hints):
            return Button(HINT, "Show me", off=off)
        return Button(HINT, "Another hint" if self._seen else "Hint", off=off)

    def add_to(self, scene: Scene, exercise: Exercise) -> None:
        if self._shows_answer:
            picks = exercise.solution()
            scene.marks = dict.fromkeys(picks, "hint")
            answer = sentences(_how_to_answer(picks, scene), exercise.more_on_the_solution())
            scene.feedback = Feedback("hint", "Answer:", answer)
        elif self._hint:
            scene.feedback = Feedback("hint", "Hint:", self._hint)
