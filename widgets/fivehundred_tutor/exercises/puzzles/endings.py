"""An ending played card by card. A wrong card is refuted on the table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fivehundred.core.deal import Deal
from fivehundred.core.english import counted, sentences
from fivehundred.core.moves import Play, card_in, plays_among
from fivehundred.core.seats import clockwise, seat_name
from fivehundred.puzzles import Verdict
from fivehundred.puzzles.endings.open_hands import EndingPuzzle
from fivehundred.puzzles.endings.refutation import play_label
from fivehundred.puzzles.endings.sure_line import SureLine

from ...scenes.blocks import Block, finding
from ...scenes.deals import led_tags
from ...scenes.layout import card_grid
from ...scenes.panels import HandRow, Hands
from ...scenes.scene import Scene, seat_id
from ..base import Hint
from ..trick_play import RETRY, TrickPlay

_SHUFFLES = 256


class PlayTheEnding(TrickPlay):
    """With a `rival` card, a solution is followed by how often each of the two would work.

    `why` explains the solution, where a lesson teaches another idea than the puzzle's own theme.
    """

    puzzle: EndingPuzzle

    def __init__(self, puzzle: EndingPuzzle, rival: Play | None = None, why: str = "") -> None:
        super().__init__(puzzle.rules, puzzle.deal)
        self.puzzle = puzzle
        self._rival = rival
        self._why = why
        self._findings: list[Block] = []
        # Where the wrong card was played: as the cards were, and as the refutation has them.
        self._slip: tuple[Deal, Deal] | None = None

    @property
    def hints(self) -> Sequence[Hint]:  # type: ignore[override]
        if self._deal != self.puzzle.deal:
            return ()
        if self._why:
            return (self.puzzle.nudge,)
        return (self.puzzle.nudge, self.puzzle.idea_as_a_hint)

    @property
    def _finished(self) -> bool:
        return self.puzzle.outcome(self._deal) is not None

    def scene(self) -> Scene:
        puzzle = self.puzzle
        deal = self._deal
        scene = self._table("Play", brief=True)
        scene.prompt = puzzle.question
        scene.below = list(self._findings)
        if self._slip:
            scene.stage += "!"
        for shown in scene.seats:
            # The earlier tricks are not part of the puzzle, and "0 tricks" would deny them.
            shown.tricks = shown.tricks or None
        # It matters only to a joker, which may not name these when it is led.
        if puzzle.led and puzzle.rules.joker == "strict" and not puzzle.joker_suit:
            scene.facts.append(f"Led earlier: {' '.join(suit.sign for suit in puzzle.led)}")
        scene.tags |= led_tags(deal.trick, deal.view(self._you))
        if isinstance(puzzle, SureLine) and not self._slip:
            self._show_what_is_known(puzzle, scene)
        elif isinstance(puzzle, SureLine) and self._slip and self._failed:
            scene.panels = [self._hands(self._slip[1])]
        else:
            for seat, shown in zip(clockwise(self.rules, self._you), scene.seats, strict=True):
                if seat != self._you:
                    shown.backs = 0
                    shown.cards = list(deal.order.arrange(deal.hands[seat]))
        return scene

    def _hands(self, deal: Deal) -> Hands:
        rows: list[HandRow] = [
            {"name": seat_name(self.rules, seat), "cards": deal.order.arrange(deal.hands[seat])}
            for seat in clockwise(self.rules, self._you)[1:]
            if deal.hands[seat]
        ]
        return {"type": "hands", "rows": rows, "ids": "lay", "label": "How the cards lay"}

    def _show_what_is_known(self, puzzle: SureLine, scene: Scene) -> None:
        deal = self._deal
        seats = {seat.id: seat for seat in scene.seats}
        for seat, voids in puzzle.known_voids(deal).items():
            if voids and seat != self._you:
                seats[seat_id(seat)].roles.append(f"no {''.join(suit.sign for suit in voids)}")
        label = "Cards you have not seen"
        if puzzle.buried:
            label += f" ({len(puzzle.buried)} of them out of play)"
        if unseen := puzzle.unseen(deal):
            scene.panels = [card_grid(unseen, label, by_suit=False)]

    def act(self, picks: list[str]) -> Iterator[int]:
        if picks == [RETRY] and self._slip:
            self._set_out(self._slip[0])
            self._slip = None
        elif play := self._legal_play(picks):
            works = play in self.puzzle.working(self._deal)
            yield from self._play_on(play) if works else self._refute(play)

    def _refute(self, play: Play) -> Iterator[int]:
        refutation = self.puzzle.refute(self._deal, play)
        self._slip = (self._deal, refutation.deal)
        self._deal = refutation.deal
        for each in refutation.plays:
            yield from self._play(each)
        self._failed = True
        self.judge(Verdict(False, refutation.explanation, basis=self.puzzle.basis))

    def _play_on(self, play: Play) -> Iterator[int]:
        puzzle = self.puzzle
        yield from self._play(play)
        while not self._finished:
            deal = self._deal
            if deal.turn == self._you and len(deal.hands[self._you]) > 1:
                short = puzzle.tricks_short(deal)
                to_go = f"{counted(short, 'trick')} still to win." if short else "Your turn."
                self.tell(sentences(self._last_trick, to_go))
                return
            yield from self._play(puzzle.best_play(deal))
        first = plays_among(self._deal.moves)[len(puzzle.trick)]
        text = self._why or puzzle.praise(first)
        title = "Made it!" if puzzle.declaring else "You beat it!"
        self.judge(Verdict(True, text, basis=puzzle.basis), title=title)
        if self._rival:
            self._findings = [self._odds(first, self._rival)]

    def _odds(self, first: Play, rival: Play) -> Block:
        good, bad = (self.puzzle.shuffled_odds(play, _SHUFFLES) for play in (first, rival))
        claim = (
            f"is how often {play_label(first)} works if the opponents' cards are shuffled "
            f"between them. For {play_label(rival)} it is {bad:.0%}."
        )
        method = f"The solver, with best play by all: {_SHUFFLES} shuffles."
        return finding(f"{good:.0%}", "", claim, method)

    def solution(self) -> list[str]:
        if self._failed:
            return [RETRY]
        return self._picker.picks_for(self._working_plays(self._deal), self._deal)

    def _working_plays(self, deal: Deal) -> list[Play]:
        return sorted(self.puzzle.working(deal), key=lambda p: deal.order.powers[card_in(p)])

    def more_on_the_solution(self) -> str:
        if self._picker.naming:
            return ""
        deal = self._slip[0] if self._slip else self._deal
        play = self._working_plays(deal)[0]
        is_the_first_card = deal == self.puzzle.deal
        why = (self._why or self.puzzle.why_it_works(play)) if is_the_first_card else ""
        return sentences(f"Then play {play_label(play)}." if self._failed else "", why)
