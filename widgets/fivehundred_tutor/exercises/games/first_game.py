"""Deals for a first game, found afresh under the learner's own rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import count

from fivehundred.bots import Bot
from fivehundred.bots.bidding.calls import bid_prospects
from fivehundred.bots.club import club_move, played_out
from fivehundred.bots.expert.calls import expert_call
from fivehundred.coach.count import Count
from fivehundred.coach.review import DealReview, Decision, review
from fivehundred.core.cards import HAND_SIZE, SUITS
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, sentences
from fivehundred.core.moves import PASS, Call
from fivehundred.core.order import order_for
from fivehundred.core.rules import STANDARD, Rules
from fivehundred.core.seats import left_of, right_of, south, who
from fivehundred.core.standing import tricks_needed
from fivehundred.core.view import Phase
from fivehundred.formats.records import read_record
from fivehundred.words.wording import move_label

from ...formats.options import Options
from ...formats.same_deal import SameDeal
from ...formats.saved import DealPosition, Position, SecondTryPosition, WrittenDeal, checksum
from ...host import Job
from ...learner.learner import Learner
from ...scenes import deals
from ...scenes.rule_notes import PLAYED_ANYWAY
from ...scenes.same_deal import link_for_a_friend
from ...scenes.scene import Ask, Button, Feedback, Scene, call_id
from ...scenes.verdicts import where
from ..bidding.counted_bid import number_the_tricks
from .whole_deal import State, WholeDeal, as_good_as_over

FIND = "find"
_TRIES, _COUNTED_TRIES = 15, 40
# The search takes seconds on a phone. Under standard rules it starts where it is known to end.
_WHERE_IT_ENDS = {(False, False): 116, (True, False): 19, (True, True): 101}
_TRICKS_TO_DEFEND = 4
# What South does in each part, and the phases that it lasts for.
PARTS = {
    "bid": (Phase.AUCTION,),
    "discard": (Phase.KITTY,),
    "declare": (Phase.PLAY, Phase.NOMINATION),
    "defend": (Phase.PLAY, Phase.NOMINATION),
}


def _until(deal: Deal, stop: Callable[[Deal], bool]) -> Deal:
    while deal.turn is not None and not stop(deal):
        deal = deal.apply(club_move(deal.view(deal.turn)))
    return deal


@cache
def _plain_contract(rules: Rules, opener: int, made: bool, by_counting: bool = False) -> Deal:
    """A deal in which this seat opens in a long suit and wins the auction, with this result.

    Where house rules make that rare among club players, the others simply pass. `by_counting`,
    the bid is the one that a count of likely tricks gives, and if possible the coach's too.
    """
    found: dict[Deal, tuple[bool, bool, bool]] = {}
    for seed in count(_WHERE_IT_ENDS.get((made, by_counting), 0) if rules == STANDARD else 0):
        deal = Deal.random(rules, f"first-game/{made}/{seed}", dealer=right_of(rules, opener))
        long = [s for s in SUITS if len(order_for(s).in_suit(deal.hands[opener], s)) >= 6]
        if not long:
            continue
        if by_counting:
            bid = Count(deal.view(opener)).call
        else:
            bids = [p for p in bid_prospects(deal.view(opener)) if p.call.trump in long]
            bids = [each for each in bids if each.call in rules.contracts]
            bid = max(bids, key=lambda p: (p.chance > 0.6, p.points)).call
        if bid not in rules.contracts:
            continue
        quiet = deal.apply(bid)
        while quiet.phase == Phase.AUCTION:
            quiet = quiet.apply(PASS)
        result = played_out(quiet).result
        fits = bool(result and result.tricks == (bid.tricks if made else bid.tricks - 1))
        is_natural = fits and _until(deal, lambda d: d.phase != Phase.AUCTION).moves == quiet.moves
        is_advised = not by_counting or (fits and expert_call(deal.view(opener)) == bid)
        found[quiet] = fits, is_advised, is_natural
        if all(found[quiet]) or len(found) == (_COUNTED_TRIES if by_counting else _TRIES):
            break
    return max(found, key=found.__getitem__)


class Coached(WholeDeal):
    """Club players, at the learner's own pace."""

    def __init__(
        self, learner: Learner, deal: Deal, phases: Iterable[Phase] = (), helped: bool = True
    ) -> None:
        self._learner = learner
        lasts = set(phases) or set(Phase) - {Phase.OVER}
        you = south(deal.rules)
        super().__init__(deal, you, self._club, until=lambda d: d.phase not in lasts, helped=helped)

    def _club(self) -> Options:
        return Options("club", self._learner.options.pace, guard=True)

    def _conclusion(self) -> Feedback:
        deal = self.deal
        if deal.is_over:
            return super()._conclusion()
        view = self._states[0].view(self.you)
        usual = club_move(view) if deal.exchanged else expert_call(view)
        agrees = usual == deal.moves[len(self._states[0].moves)]
        choice = (
            "The coach's first choice"
            f" {'was the same' if agrees else f'was {move_label(self.rules, usual)}'}."
        )
        if deal.exchanged:
            title, text = "Done.", "Your discards go face down."
        elif deal.contract is None or deal.contractor is None:
            title = "The auction is over."
            text = f"With no bid to play, {PLAYED_ANYWAY}"
        else:
            won = (
                f"{who(self.rules, deal.contractor, 'win')} it with"
                f" {self.rules.label(deal.contract)}."
            )
            title = "The auction is over."
            text = won
        return Feedback("right" if agrees else "info", title, sentences(text, choice))

    def scene(self) -> Scene:
        if not self.solved or self.deal.is_over:
            scene = super().scene()
        elif self.deal.exchanged:
            scene = deals.stage_scene(self.deal, self.you)
        else:
            scene = deals.auction_scene(self._states[-2].view(self.you), self.deal.auction)
        if self.solved and not self.deal.is_over:
            scene.prompt = "That part is done."
            scene.ask = Ask()
        elif scene.go_after or scene.awaited:
            self._keep_the_aim_in_sight(scene)
        scene.below = []
        return scene

    def _keep_the_aim_in_sight(self, scene: Scene) -> None:
        """A beginner watches the cards, and cannot also read a new line for each of them."""
        if self.deal.phase != Phase.PLAY or not (aim := deals.aim(self.deal.view(self.you))):
            return
        if self._state == State.TRICK_ON_SHOW:
            scene.prompt = sentences(scene.prompt, aim)
        elif self._state != State.ASKING_THE_COACH:
            scene.prompt = capital(aim)


class GuidedCall(Coached):
    """The opening call, chosen from a few, with the hand's likely tricks numbered."""

    def __init__(self, learner: Learner, deal: Deal) -> None:
        super().__init__(learner, deal, PARTS["bid"])
        self._count = Count(deal.view(self.you))

    def scene(self) -> Scene:
        scene = super().scene()
        count = self._count
        rules = self.rules
        nearby = [
            call
            for call in (Call(f"{tricks}{count.trumps}") for tricks in range(6, 11))
            if abs(call.tricks - count.call.tricks) <= 1
        ]
        choices = [Button(call_id(call), capital(rules.label(call))) for call in (PASS, *nearby)]
        is_advised_otherwise = not set(self.marks) <= {choice.id for choice in choices}
        if self.deal.moves or is_advised_otherwise:
            return scene
        scene.prompt = (
            f"{capital(count.trumps.plural)} are your longest suit, and your likely tricks "
            "are numbered. Add two, and make your call."
        )
        number_the_tricks(scene, count)
        scene.panels = []
        if not scene.choices:
            scene.offer(*choices)
        return scene

    def solution(self) -> list[str]:
        bid = call_id(self._count.call)
        return [bid] if not self.deal.moves and bid in self.scene().pickable else super().solution()


def _near_the_end(start: Deal) -> Deal:
    """The defender's last turn with a few tricks to go and the contract still undecided."""
    return [
        state
        for state in played_out(start).history()[len(start.moves) :]
        if state.turn == start.turn
        and len(state.tricks) <= HAND_SIZE - _TRICKS_TO_DEFEND
        and min(tricks_needed(state)) > 0
    ][-1]


def coached(learner: Learner, rules: Rules, part: str, guided: bool = False) -> WholeDeal:
    you = south(rules)
    if part == "defend":
        deal = _plain_contract(rules, left_of(rules, you), made=False)
    else:
        deal = _plain_contract(rules, you, made=True, by_counting=guided)
    if part == "bid":
        dealt = deal.history()[0]
        return GuidedCall(learner, dealt) if guided else Coached(learner, dealt, PARTS[part])
    start = _until(deal, lambda d: d.phase in PARTS[part] and d.turn == you)
    if guided and part == "defend":
        start = _near_the_end(start)
    return Coached(learner, start, PARTS[part])


def _fresh_deal(rules: Rules, seed: int) -> Deal:
    return Deal.random(rules, seed, dealer=right_of(rules, south(rules)))


class Unaided(Coached):
    is_by_chance = True

    def __init__(self, learner: Learner, rules: Rules, seed: int) -> None:
        super().__init__(learner, _fresh_deal(rules, seed), helped=False)

    def scene(self) -> Scene:
        scene = super().scene()
        if self.solved:
            scene.below = [link_for_a_friend(SameDeal(self.you, "club", None, (self.deal,)).code)]
        return scene

    def record_progress(self) -> None:
        if deal := self.deal if self.deal.is_over else as_good_as_over(self.deal, self.you):
            self._learner.keep_deal("lesson", deal, level="club")


def _review_of(record: str | None, rules: Rules) -> DealReview:
    """Of the learner's unaided deal, or else of one that a beginner bot plays in their seat."""
    if record:
        deal = read_record(record)
        return review(deal, south(deal.rules))
    deal = _plain_contract(rules, south(rules), True)
    beginner = Bot("beginner")
    while deal.turn is not None:
        deal = deal.apply(
            (beginner if deal.turn == south(rules) else club_move)(deal.view(deal.turn))
        )
    return review(deal, south(rules))


class SecondTry(Coached):
    """Back to the costliest decision of the unaided deal, and on from there to its end."""

    def __init__(self, learner: Learner, rules: Rules) -> None:
        self._found: SecondTryPosition | None = None
        self._finding = False
        super().__init__(learner, _fresh_deal(rules, 0))

    @property
    def _unaided(self) -> str:
        kept = self._learner.finished_deal("lesson")
        return kept.text if kept else ""

    def position(self) -> Position | None:
        return replace(self._found, retry=self.deal_position()) if self._found else None

    def resume(self, position: Position) -> None:
        if isinstance(position, SecondTryPosition):
            self._found = position
            self._finding = False
            self.rules = position.retry.states()[0].rules
            self.you = south(self.rules)
            super().resume(position.retry)

    def _set_out(self, states: list[Deal], state: State = State.PLAYING) -> None:
        super()._set_out(states, state)
        if self._found and len(states) == 1:
            self.feedback = Feedback("info", f"Back to {where(self.deal)}.", self._found.why)

    def scene(self) -> Scene:
        if self._found:
            scene = super().scene()
            if self._found.record != checksum(self._unaided):
                scene.buttons.insert(0, Button(FIND, "Use my new deal"))
            return scene
        scene = Scene("The coach is going through the deal…", awaited=self._finding)
        scene.seats = deals.stage_scene(self.deal, self.you).seats
        for seat in scene.seats:
            seat.turn = False
        if not self._finding:
            scene.prompt = "Which decision cost most?"
            scene.offer(Button(FIND, "Show me", primary=True))
        return scene

    def act(self, picks: list[str]) -> Iterable[int]:
        if picks != [FIND]:
            return super().act(picks)
        self._found = None
        self._finding = True
        return ()

    def job(self) -> Job | None:
        if not self._finding:
            return super().job()
        record = self._unaided
        return Job(FIND, partial(_review_of, record, self.rules), partial(self._go_back, record))

    def _go_back(self, record: str, found: DealReview) -> None:
        worst = max(found.decisions, key=lambda d: (d.is_fault, d.cost.worth))
        state = found.states[worst.at]
        rules = found.states[0].rules
        chose = f"{'you' if record else 'it'} chose {move_label(rules, worst.move)}"
        cost = "but the coach found no clear mistake in this deal. See what another choice does."
        if worst.is_fault:
            cost = "which the coach thinks was costly. Try another way."
        stand_in = "You have not played the deal above, so a beginner bot has played one for you."
        why = sentences("" if record else stand_in, f"Here {chose}, {cost}")
        retry = DealPosition(WrittenDeal.of(state), fixed=worst.at)
        self.resume(SecondTryPosition(checksum(record), why, self._to_compare(found, worst), retry))

    def _to_compare(self, found: DealReview, worst: Decision) -> str:
        """What the learner is told once their second try is over."""
        end = found.states[-1]
        if not end.result:
            return "The first time, nobody had a contract." if end.is_over else ""
        fate = "was made" if end.result.made else "failed"
        return f"The first time, {end.rules.label(end.result.contract)} {fate}."

    def _conclusion(self) -> Feedback:
        assert self._found is not None
        now = super()._conclusion()
        return Feedback(now.tone, now.title, sentences(now.text, self._found.first_time))

    def solution(self) -> list[str]:
        return super().solution() if self._found else [FIND]


class SecondChoice(SecondTry):
    """The costliest decision alone, and for a card the rest of its trick."""

    def __init__(self, learner: Learner, rules: Rules) -> None:
        super().__init__(learner, rules)
        self._until = lambda deal: deal is not self._states[0] and not deal.trick.cards

    def _to_compare(self, found: DealReview, worst: Decision) -> str:
        return f"The coach's choice was {move_label(found.states[0].rules, worst.advice.move)}."

    def _conclusion(self) -> Feedback:
        assert self._found is not None
        chosen = move_label(self.rules, self._states[1].moves[-1])
        return Feedback("info", f"This time you chose {chosen}.", self._found.first_time)

    def scene(self) -> Scene:
        scene = super().scene()
        if self.solved and self.deal.tricks:
            last_trick = deals.trick_scene(self.deal.view(self.you), self.deal.tricks[-1])
            scene.seats = last_trick.seats
            scene.tags = last_trick.tags
            scene.room_for_trick = True
        return scene
