"""Playing out a small ending against the best defence."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fivehundred.core.deal import Deal
from fivehundred.core.endings import can_force, winning_moves
from fivehundred.core.english import counted, listed, sentences
from fivehundred.core.moves import NamedJoker, Play, card_in, plays_among
from fivehundred.core.natural import natural_play
from fivehundred.core.seats import seats_of, side_of, south, who
from fivehundred.errors import NotationError, quote
from fivehundred.puzzles.endings.refutation import play_label
from fivehundred.words.reasons import why_wins
from fivehundred.words.wording import worded

from ...scenes.scene import Scene
from ..trick_play import RETRY, TrickPlay


def tricks_with(deal: Deal, seat: int | None) -> int:
    assert seat is not None
    return sum(deal.won[s] for s in seats_of(deal.rules, side_of(deal.rules, seat)))


def _led_a_joker(deal: Deal) -> bool:
    return any(isinstance(move, NamedJoker) for move in deal.moves)


class Goal(NamedTuple):
    """What the learner is asked, and whether a deal has `met` it."""

    prompt: str
    met: Callable[[Deal], bool]
    hint: str
    lasts_one_trick: bool = False


GOALS = {
    "one-trick": Goal("Tap any card to lead it.", lambda deal: True, "Any will do.", True),
    "lead-the-joker": Goal(
        "Lead the joker, and name a suit for it.",
        _led_a_joker,
        "Tap the joker first. Then choose the suit that the others must follow.",
        lasts_one_trick=True,
    ),
    "win-all": Goal(
        "Win every trick for your side.",
        lambda deal: not tricks_with(deal, south(deal.rules) + 1),
        "Whoever wins a trick leads the next, and only the suit led can win.",
    ),
    "lose-all": Goal(
        "Lose every trick.",
        lambda deal: not tricks_with(deal, south(deal.rules)),
        "Play the highest card that still loses, and save your lowest for later.",
    ),
    "sink": Goal(
        "Force the contractor to win a trick.",
        lambda deal: bool(tricks_with(deal, deal.contractor)),
        "Find a suit in which the contractor's lowest card is higher than one of yours.",
    ),
}


def goal_named(name: str) -> Goal:
    if name not in GOALS:
        raise NotationError(f"{quote(name)} is not a goal: choose {listed(GOALS, 'or')}.")
    return GOALS[name]


class PlayOut(TrickPlay):
    """South plays to a goal. The table gets South's view alone; the others play their best."""

    def __init__(self, deal: Deal, goal: Goal, show_contract: bool) -> None:
        super().__init__(deal.rules, deal)
        self._prompt = goal.prompt
        self._met = goal.met
        self.hints = [goal.hint]
        self._brief = goal.lasts_one_trick
        self._show_contract = show_contract
        self._start = deal
        self._begin()
        if not can_force(self._deal, self._you, self._met):
            raise NotationError(f"The goal “{goal.prompt}” cannot be reached in this ending.")

    def _begin(self) -> None:
        self._set_out(self._start)
        self._slip = ""
        list(self._others_play())
        self._first_turn = self._deal
        self.spoken = []

    def scene(self) -> Scene:
        scene = self._table("" if self._brief else "Play")
        # Here it is for the learner to judge which suits a joker may name.
        scene.prompt = self._prompt
        scene.dimmed = []
        if not self._show_contract:
            scene.facts = []
        if self._brief and (led := self._start.led_earlier):
            scene.facts.append(f"Led earlier: {' '.join(suit.sign for suit in led)}")
        return scene

    def act(self, picks: list[str]) -> Iterator[int]:
        if picks[0] == RETRY:
            self._begin()
            return
        if not (play := self._legal_play(picks)):
            return
        after = self._deal.apply(play)
        if self._brief and not self._met(after):
            self.wrong(f"{card_in(play).label} is allowed, but try the joker here.", picks)
            return
        self._note_slip(play, after)
        yield from self._play(play)
        yield from self._others_play()
        # Once the goal is out of reach, the rest plays itself to show why.
        while self._slip and not self._finished:
            yield from self._play(natural_play(self._deal, shed_high=True))
            yield from self._others_play()
        self._take_stock()

    def _note_slip(self, play: Play, after: Deal) -> None:
        if self._brief or self._slip or can_force(after, self._you, self._met):
            return
        better = dict.fromkeys(card_in(move) for move in self._best_plays())
        self._slip = (
            f"It slipped away when you played {card_in(play).label}: "
            f"{listed(better, 'or')} would have worked."
        )

    def _best_plays(self) -> list[Play]:
        return plays_among(winning_moves(self._deal, self._you, self._met))

    @property
    def _finished(self) -> bool:
        return self._deal.is_over or (self._brief and self._shown is not None)

    def _others_play(self) -> Iterator[int]:
        while not self._finished and (seat := self._deal.turn) != self._you:
            assert seat is not None
            legal = plays_among(self._deal.legal_moves)
            good = legal if self._brief else self._best_plays()
            if side_of(self.rules, seat) != side_of(self.rules, self._you):
                good = [play for play in legal if play not in good]
            yield from self._play(natural_play(self._deal, good, shed_high=True))

    def _what_we_took(self) -> str:
        return f"Your side took {counted(tricks_with(self._deal, self._you), 'trick')}"

    def _take_stock(self) -> None:
        deal, rules = self._deal, self.rules
        last = deal.tricks[-1] if deal.tricks else None
        took = self._last_trick
        if not self._finished:
            self.tell(sentences(took, "Your turn."))
            return
        assert last is not None
        ours = self._what_we_took()
        declaring = deal.declares(self._you)
        if not self._met(deal):
            self._failed = True
            outcome = f"{ours}." if declaring else "The contractor won no trick, and so made it."
            self.wrong(sentences(outcome, self._slip))
        elif self._brief:
            why = worded(why_wins(last.cards, last.led, deal.order), self.rules, deal.order)
            self.right(
                sentences(why, f"So {who(rules, last.taker, 'win')} the trick."), title="Played!"
            )
        elif declaring:
            self.right(f"{ours}, and nothing that the others could do would have stopped you.")
        else:
            self.right(sentences(took, "One trick is enough: the contract has failed."))

    def solution(self) -> list[str]:
        if self._failed:
            return [RETRY]
        plays = self._best_plays()
        if self._brief:
            plays = [play for play in plays if self._met(self._deal.apply(play))]
        return self._picker.picks_for(plays, self._deal)

    def more_on_the_solution(self) -> str:
        if not self._failed:
            return ""
        first, *_ = plays_among(winning_moves(self._first_turn, self._you, self._met))
        return f"Then start with {play_label(first)}."
