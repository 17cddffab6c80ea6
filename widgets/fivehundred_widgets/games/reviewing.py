"""Stepping through a deal with every hand open, beside the coach's verdicts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from fivehundred.coach.advice import rounded
from fivehundred.coach.review import Decision, Review, review
from fivehundred.coach.words import move_label, percent
from fivehundred.deal import Deal
from fivehundred.english import capital, sentences
from fivehundred.moves import Call, NamedJoker
from fivehundred.seats import clockwise, sitting_out, south, who
from fivehundred.view import Phase

from ..exercises.base import Exercise
from ..layout import Seating, view_scene
from ..scene import Feedback, Mark, Panel, Scene, Tone, value_of
from ..worker import Job
from . import scenes
from .whole_deal import Totals, picks_for

MOST_LISTED = 5
_TITLES: dict[str, tuple[Tone, str]] = {
    "mistake": ("wrong", "Mistake"),
    "slip": ("hint", "Small slip"),
    "unlucky": ("info", "Bad luck"),
    "sound": ("right", "Sound"),
}


def where(state: Deal) -> str:
    if state.phase == Phase.PLAY:
        return f"trick {len(state.tricks) + 1}"
    return {Phase.AUCTION: "the auction", Phase.KITTY: "the kitty"}.get(state.phase, "the joker")


def verdict_on(decision: Decision) -> Feedback:
    advice, rules = decision.advice, decision.advice.view.rules
    tone, title = _TITLES[decision.judgement]
    yours = move_label(rules, decision.move)
    if decision.judgement in ("mistake", "slip"):
        escaped = "As the cards lay, it cost nothing." if decision.hindsight == 0 else ""
        text = sentences(
            advice.warning(decision.move),
            escaped,
            f"The coach's choice: {move_label(rules, advice.move)}.",
            advice.why,
        )
    elif decision.judgement == "unlucky":
        assert decision.winner is not None
        text = sentences(
            f"going by what you could see, {yours} was as good as anything.",
            f"As the cards lay, {move_label(rules, decision.winner)} would have been about "
            f"{rounded(decision.hindsight or 0)} points better.",
        )
    elif decision.move == advice.move:
        text = sentences(
            f"{yours} is the coach's choice too.", advice.reason.text if advice.reason else ""
        )
    else:
        text = sentences(
            f"{yours} is about as good as the coach's choice, {move_label(rules, advice.move)}."
        )
    return Feedback(tone, f"{title}.", text)


class Reviewing(Exercise):
    """`at` counts the moves made in the position on show."""

    has_own_buttons = True

    def __init__(self, deal: Deal, totals: Totals = None) -> None:
        super().__init__(deal.rules)
        self.deal, self.totals, self.states, self.at = deal, totals, deal.history(), 0
        self.review: Review | None = None
        self._you, self._has_moved = south(deal.rules), False

    def job(self) -> Job | None:
        work = partial(review, self.deal, self._you, self.totals)
        return None if self.review else Job("review", work, self._reviewed)

    def _reviewed(self, found: Review) -> None:
        self.review = found
        self._go_to(found.costliest[0].at if found.costliest and not self._has_moved else self.at)

    def act(self, picks: list[str]) -> Iterable[int]:
        self._has_moved = True
        steps = self._steps()
        self._go_to(steps[picks[0]] if picks[0] in steps else int(value_of(picks[0])))
        return ()

    def _go_to(self, at: int) -> None:
        self.at, self.marks, self.feedback = at, {}, None
        decisions = self.review.decisions if self.review else []
        for decision in (d for d in decisions if d.at == at):
            self.feedback = verdict_on(decision)
            if self.states[at].phase in (Phase.PLAY, Phase.KITTY):
                faulty = decision.judgement in ("mistake", "slip")
                mark: Mark = "wrong" if faulty else "right"
                self.marks = dict.fromkeys(picks_for(decision.move, False), mark)
                self.marks |= dict.fromkeys(picks_for(decision.advice.move, False) * faulty, "hint")
        if self.states[at].is_over:
            self.feedback = Feedback("info", *scenes.outcome(self.deal))

    def _steps(self) -> dict[str, int]:
        last = len(self.states) - 1
        starts = [
            at
            for at, state in enumerate(self.states)
            if state.phase == Phase.KITTY or (state.phase == Phase.PLAY and not state.trick.cards)
        ]
        return {
            "earlier-trick": max((at for at in starts if at < self.at), default=0),
            "earlier": max(0, self.at - 1),
            "later": min(last, self.at + 1),
            "later-trick": min((at for at in starts if at > self.at), default=last),
        }

    def scene(self) -> Scene:
        state, rules = self.states[self.at], self.rules
        view = state.view(self._you)
        if state.tricks or state.phase == Phase.PLAY:
            trick = state.trick if state.trick.cards or not state.tricks else state.tricks[-1]
            scene = (
                scenes.trick_scene(view, trick) if trick.winner is not None else view_scene(view)
            )
            scene.tags |= {} if trick.winner is not None else scenes.led_tags(trick, view)
        else:
            scene = view_scene(view) if view.contract else Scene()
            scene.seats, scene.room_for_trick = Seating(rules).hear(state.auction).seats, False
        for seat in scene.seats:
            seat.backs, seat.cards = 0, []
        steps = self._steps()
        scene = Scene(
            self._prompt(),
            facts=scene.facts,
            seats=scene.seats,
            room_for_trick=scene.room_for_trick,
            tags=scene.tags,
            panels=[
                self._hands(state),
                {"type": "stepper", "off": [name for name, at in steps.items() if at == self.at]},
            ],
            pickable=list(steps),
            below=self._findings(),
            stage="review",
        )
        scene.pickable += [item["id"] for panel in scene.below for item in panel.get("items", [])]
        return scene

    def _prompt(self) -> str:
        state = self.states[self.at]
        if self.at == len(self.deal.moves):
            return "The deal is over." if state.is_over else "The record stops here."
        move = self.deal.moves[self.at]
        told = scenes.narrate(state, move)
        if isinstance(move, NamedJoker) and not told:
            told = "The joker is left with no suit."
        told = told.replace("You", "you").replace("The ", "the ")
        return (
            f"{capital(where(state))}. Next, {told}"
            if self.at or not isinstance(move, Call)
            else f"As dealt. Next, {told}"
        )

    def _hands(self, state: Deal) -> Panel:
        rules = self.rules
        seats = clockwise(rules, self._you + 1)
        out = sitting_out(rules, state.contract, state.contractor or 0) if state.contract else ()
        rows = [
            {"name": capital(who(rules, seat)), "cards": state.order.arrange(state.hands[seat])}
            for seat in seats
            if seat not in out or not state.trick.seats + state.tricks
        ]
        gone = [
            c
            for move, cards in zip(state.exchange, state.exchanged, strict=False)
            if move.to is None
            for c in cards
        ]
        if gone or not state.contract:
            rows.append(
                {
                    "name": "Out" if gone else "Kitty",
                    "cards": state.order.arrange(gone or state.kitty),
                }
            )
        return {"type": "hands", "rows": rows}

    def _findings(self) -> list[Panel]:
        saving = {"type": "record", "text": self.deal.record()}
        if not self.review:
            return [
                {
                    "type": "note",
                    "title": "Your decisions",
                    "text": "The coach is going through the deal…",
                },
                saving,
            ]
        return [self._decisions(self.review), *self._chart(self.review), saving]

    def _decisions(self, found: Review) -> Panel:
        items = []
        for decision in found.costliest[:MOST_LISTED]:
            tone, title = _TITLES[decision.judgement]
            points = decision.hindsight or 0 if decision.judgement == "unlucky" else decision.cost
            label = (
                f"{capital(where(self.states[decision.at]))}:"
                f" {move_label(self.rules, decision.move)}"
            )
            items.append(
                {
                    "id": f"decision:{decision.at}",
                    "tone": tone,
                    "title": title,
                    "label": label,
                    "points": rounded(points),
                    "now": decision.at == self.at,
                }
            )
        text = (
            "Mistakes are judged on what you could see. Bad luck is a sound move that the hidden"
            " cards punished."
        )
        if not any(d.judgement in ("mistake", "slip") for d in found.decisions):
            text = "The coach found no mistake. " + (
                "Bad luck is a sound move that the hidden cards punished." if items else ""
            )
        if found.unlucky_bid:
            text += (
                f" Your bid was sound, and your play too: {self.rules.label(found.unlucky_bid)}"
                " failed by bad luck."
            )
        return {
            "type": "decisions",
            "title": "Your costliest decisions",
            "text": text.strip(),
            "items": items,
        }

    def _chart(self, found: Review) -> list[Panel]:
        if not found.moments or not self.deal.contract:
            return []
        tricks_on_show = len(self.states[self.at].tricks)
        items = [
            {
                "id": f"moment:{moment.at}",
                "label": str(number + 1),
                "name": f"Trick {number + 1}: {percent(moment.chance)}",
                "chance": moment.chance,
                "makeable": moment.makeable,
                "now": number == tricks_on_show and self.states[self.at].phase == Phase.PLAY,
            }
            for number, moment in enumerate(found.moments)
        ]
        if result := self.deal.result:
            name = f"The end: {'made' if result.made else 'failed'}"
            items.append(
                {
                    "id": f"moment:{len(self.deal.moves)}",
                    "label": "End",
                    "name": name,
                    "chance": float(result.made),
                    "makeable": result.made,
                    "now": self.states[self.at].is_over,
                }
            )
        seat = self.states[found.moments[0].at].turn or 0
        return [
            {
                "type": "chances",
                "title": f"The chances of {self.rules.label(self.deal.contract)}, trick by trick",
                "text": (
                    f"The line is how it looked to {who(self.rules, seat)}, if everyone played well"
                    " from there. Underneath is whether it could be made with all hands open."
                ),
                "items": items,
            }
        ]
