"""Counting a side's tricks, and keeping the score sheet."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from fivehundred.core.english import counted, in_words, listed, sentences, signed
from fivehundred.core.game import Game, scored
from fivehundred.core.moves import Call
from fivehundred.core.rules import Rules
from fivehundred.core.scoring import Result
from fivehundred.core.seats import partners, seat_name, side_of, south
from fivehundred.errors import NotationError
from fivehundred.puzzles.diagnosis.misconceptions import believing
from fivehundred.words.scores import cap_rule, is_capped, score_rule, why_game_stands, why_scores
from fivehundred.words.wording import worded

from ..formats.typed_numbers import read_number
from ..scenes.layout import Seating, contract_fact, result_scene, score_sheet, target_fact
from ..scenes.scene import Ask, Scene, value_of
from .base import Exercise


class NumberExercise(Exercise):
    def act(self, picks: list[str]) -> Iterable[int]:
        try:
            number = read_number(value_of(picks[0]))
        except NotationError as unreadable:
            self.tell(str(unreadable))
        else:
            self._check_number(number)
        return ()

    @abstractmethod
    def _check_number(self, number: int) -> None: ...


class CountTricks(NumberExercise):
    """How many tricks has your side won, or, with a contract, how many does it still need?"""

    hints = ("Your partner's tricks count exactly as your own do.",)

    def __init__(self, rules: Rules, won: Sequence[int], contract: Call | None) -> None:
        super().__init__(rules)
        self._won = won
        self._contract = contract
        self._you = south(rules)
        self._friends = partners(rules, self._you)
        self._ours = sum(won[seat] for seat in (self._you, *self._friends))

    def _answer(self, tricks: int) -> int:
        return max(0, self._contract.tricks - tricks) if self._contract else tricks

    def scene(self) -> Scene:
        scene = Scene(
            "How many tricks has your side won?",
            seats=Seating(self.rules).count(self._won).seats,
            ask=Ask("number", "Check", label="Tricks"),
        )
        if self._contract:
            scene.prompt = "How many more tricks does your side need to keep its promise?"
            scene.facts = [contract_fact(self.rules, self._contract, self._you)]
        return scene

    def _check_number(self, number: int) -> None:
        rules = self.rules
        mine = self._won[self._you]
        shares = [f"{seat_name(rules, seat)} has {self._won[seat]}" for seat in self._friends]
        held = listed([f"You have {mine}", *shares])
        answer = self._answer(self._ours)
        promise = need = ""
        if self._contract:
            bid = rules.label(self._contract)
            tricks = in_words(self._contract.tricks)
            promise = f"{bid} promises {tricks} for the whole side."
            need = f"So you need {in_words(answer)} more."
        if number == answer:
            self.right(sentences(f"{held}: {counted(self._ours, 'trick')} in all.", promise, need))
        else:
            alone = self._contract and number == self._answer(mine)
            why = sentences(f"{held}, and they all count for your side.", promise)
            self.wrong(why, beliefs=("bid-is-mine-alone",) if alone else ())

    def solution(self) -> list[str]:
        return [f"number:{self._answer(self._ours)}"]


class KeepScore(NumberExercise):
    """Add up your side's total after each deal, until the game ends or the deals run out."""

    def __init__(self, rules: Rules, totals: tuple[int, ...], results: Sequence[Result]) -> None:
        super().__init__(rules)
        self._start = totals
        self._game = Game(rules, totals)
        self._results = results
        self._side = side_of(rules, south(rules))

    @property
    def _result(self) -> Result:
        return self._results[len(self._game.sheet) - 1 if self.solved else len(self._game.sheet)]

    @property
    def hints(self) -> Sequence[str]:  # type: ignore[override]
        return (
            "Work out your side's score for this deal, then add it to your last total.",
            worded(why_scores(self._result, self._side), self.rules),
        )

    def scene(self) -> Scene:
        scene = result_scene(self._result)
        result = self._result
        scene.prompt = "You are keeping score. What is your side's total after this deal?"
        scene.facts += [f"Worth {result.value}", target_fact(self._game, not self.solved)]
        scene.panels = [score_sheet(self._game, self._start, south(self.rules), not self.solved)]
        scene.ask = Ask("number", "Check", label="Your side's total", signed=True)
        scene.stage = str(len(self._game.sheet))
        return scene

    def _check_number(self, number: int) -> None:
        result, side = self._result, self._side
        before = self._game.totals[side]
        game = scored(self._game, result)
        cap = worded(cap_rule(self.rules), self.rules) if is_capped(result, side, before) else ""
        why = sentences(worded(why_scores(result, side), self.rules), cap)
        if number != game.totals[side]:
            beliefs = believing(lambda belief: before + belief.score(result, side) == number)
            start = f"Start from your total of {signed(before)}."
            rule = worded(score_rule(result, side), self.rules)
            self.wrong(sentences(rule, start, cap), beliefs=beliefs)
            return
        self._game = game
        if game.winners or len(game.sheet) == len(self._results):
            self.right(sentences(why, worded(why_game_stands(game), self.rules)))
        else:
            self.tell(f"Right: you are on {signed(number)}. Here is the next deal.")

    def solution(self) -> list[str]:
        return [f"number:{scored(self._game, self._result).totals[self._side]}"]
