"""Any ten cards, and what each contract would bring."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from fivehundred.bots.arena import margin_of
from fivehundred.coach.count import Count
from fivehundred.core.cards import HAND_SIZE, Cards
from fivehundred.core.chance import Chance
from fivehundred.core.english import capital, counted, sentences, signed
from fivehundred.core.moves import BIDS, DOUBLE_MISERE, Call
from fivehundred.core.notation import read_cards
from fivehundred.core.rules import Rules
from fivehundred.errors import NotationError
from fivehundred.puzzles.kinds.judgement import Trial
from fivehundred.puzzles.kinds.what_to_bid import opening_view

from ...formats.saved import HandPosition, Position
from ...host import Job
from ...scenes.layout import BID_ROWS, by_printed_suit, card_grid, with_sign
from ...scenes.panels import Odds, OddsCell
from ...scenes.scene import Ask, Button, Scene, card_id
from ..base import Exercise

SHUFFLE = "shuffle"


def odds(rules: Rules, hand: Cards) -> tuple[Odds, str]:
    """Every contract as a chart, and in words the count and the best."""
    view = opening_view(rules, hand)
    trial = Trial(view, "lab")
    miseres = [call for call in rules.miseres if call != DOUBLE_MISERE]
    bids = [bid for bid in BIDS if rules.can_be_played(bid)]
    margins = {call: margin_of(trial.points(call)) for call in (*bids, *miseres)}
    best = max(margins, key=lambda call: margins[call].points)

    def cell(call: Call) -> OddsCell:
        points = round(margins[call].points)
        return {
            "label": capital(rules.label(call)),
            "chance": f"{trial.chance(call):.0%}",
            "points": with_sign(points) if points else "0",
            "tone": "best" if call == best else "gain" if points > 0 else "loss",
        }

    rows = [*(row for row in BID_ROWS if row[0] in bids), miseres]
    kitty = "with the kitty"
    if not all(map(rules.takes_kitty, miseres)):
        kitty += " except in a misère"
    panel: Odds = {
        "type": "odds",
        "title": "Chance to make, and average points",
        "text": f"{trial.layouts:,} deals for each contract, {kitty}, played out by "
        "club-level bots. A chance is good to about 3 in 100.",
        "rows": [[*map(cell, row)] for row in rows if row],
    }
    _, points, interval = margins[best]
    figures = (
        f"made {trial.chance(best):.0%} of the time, for {signed(round(points))} ± {interval:.0f}"
    )
    warning = "Every contract loses points on average." if points < 0 else ""
    does_best = f"If nobody bids again, {rules.label(best)} does best: {figures} points."
    return panel, sentences(Count(view).working, does_best, warning)


class HandLab(Exercise):
    """`bench` holds the ten cards, and outlives the exercise so that they can be changed."""

    hints = ("Tap a card to put it back, then tap another. Or type ten cards in the box.",)
    again = "Change"

    def __init__(self, rules: Rules, bench: list[Cards], chance: Chance) -> None:
        super().__init__(rules)
        self._bench = bench
        self._chance = chance
        self._panel: Odds | None = None
        self._trying = False
        self._shuffles = 0
        self._given = bench[0]
        if not set(bench[0]) <= set(rules.cards):
            self._shuffle()

    def _shuffle(self) -> None:
        self._bench[0] = self._given = Cards(self._chance.sample(self.rules.cards, HAND_SIZE))
        self._shuffles += 1

    def position(self) -> Position | None:
        return HandPosition(str(self._given))

    def resume(self, position: Position) -> None:
        if isinstance(position, HandPosition):
            self._bench[0] = self._given = read_cards(position.hand)

    def scene(self) -> Scene:
        hand = self._bench[0]
        if self._panel:
            return Scene(
                "What these cards are worth.",
                panels=[self._panel],
                hand=by_printed_suit(hand),
                stage="tried",
            )
        pack = card_grid(self.rules.cards, "The pack")
        pack["picking"] = True
        scene = Scene(
            "Playing it out…" if self._trying else "Pick or type any ten cards.",
            panels=[pack],
            choices=[Button(SHUFFLE, "Random hand")],
            ask=Ask("select", "Try them", HAND_SIZE, typed="Or type: JK JH 10D"),
            chosen=[*map(card_id, hand)],
            instant=[SHUFFLE],
            awaited=self._trying,
            stage=str(self._shuffles),
        )
        scene.pickable = [] if self._trying else [*map(card_id, self.rules.cards), SHUFFLE]
        return scene

    def act(self, picks: list[str]) -> Iterable[int]:
        if picks == [SHUFFLE]:
            self._shuffle()
            return ()
        try:
            hand = read_cards(" ".join(picked.partition(":")[2] for picked in picks))
            self.rules.check_in_pack(*hand)
        except NotationError as unreadable:
            self.tell(str(unreadable))
            return ()
        if len(hand) != HAND_SIZE:
            self.tell(f"That is {counted(len(hand), 'card')}, and your hand needs ten.")
        else:
            self._bench[0] = hand
            self._trying = True
        return ()

    def job(self) -> Job | None:
        hand = self._bench[0]
        return Job(hand, partial(odds, self.rules, hand), self._tried) if self._trying else None

    def _tried(self, found: tuple[Odds, str]) -> None:
        self._panel = found[0]
        self._trying = False
        self.cheer("", found[1])

    def solution(self) -> list[str]:
        return [*map(card_id, self._bench[0])]
