"""The Play page: a whole game to the target."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from fivehundred.bots.bot import LEVELS
from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.chance import Chance, Seed
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, counted, in_words, listed, sentences, signed
from fivehundred.core.game import Game, GameEnd
from fivehundred.core.rules import Rules
from fivehundred.core.scoring import Result
from fivehundred.core.seats import side_name, side_of, south
from fivehundred.core.view import Phase
from fivehundred.errors import RulesError
from fivehundred.words.scores import cap_rule, game_length, is_capped, why_game_stands
from fivehundred.words.wording import worded

from ..display import Display
from ..exercises.base import Exercise
from ..exercises.games.review import Reviewing
from ..exercises.games.whole_deal import WholeDeal, as_good_as_over
from ..formats.match import GameStart, Match
from ..formats.options import PACES, read_levels
from ..formats.same_deal import SameDeal
from ..learner import stars
from ..learner.choices import Choices
from ..learner.learner import Learner
from ..scenes.blocks import Block, note
from ..scenes.controls import button, choice
from ..scenes.layout import Seating, score_line, score_sheet
from ..scenes.panels import Finale
from ..scenes.race import race
from ..scenes.rule_notes import rules_name
from ..scenes.same_deal import link_for_a_friend
from ..scenes.scene import Button, Feedback, Pile, Scene
from ..scenes.seatings import SEATINGS, seated
from ..tables import review_table
from ..tables.controller import TableController
from ..tables.game_feel import count_the_cards, liven, sound_switch
from ..tables.sections import SETTINGS_BUTTON, settings

DEAL, NEXT_DEAL, REVIEW, TO_GAME, KEEP = "deal", "next-deal", "review", "to-game", "keep"
_SEATINGS = {"As my table's rules say": ""} | SEATINGS
_TROPHY = ["JK", "JH", "JD", "AH", "KH"]
_LONG_PACK = "The pack has 11s, 12s and red 13s, which rank between the ten and the jack."
_SEATING_NOTES = {
    (3, 3): "Each plays alone, with the sevens up. Two defend together, but score their own "
    "tricks.",
    (6, 2): f"Every other seat is on your side. {_LONG_PACK}",
    (6, 3): f"Partners sit opposite. Two pairs defend together, but score apart. {_LONG_PACK}",
}


def _ending(game: Game, you: int) -> tuple[str, str]:
    rules = game.rules
    winners = listed(side_name(rules, side, you) for side in game.winners)
    title = f"{capital(winners)} {'share' if len(game.winners) > 1 else 'wins'} the game."
    if side_of(rules, you) in game.winners:
        title = "You win the game!" if len(game.winners) == 1 else "You share the game!"
    if game.ending == GameEnd.LAST_DEAL:
        return title, worded(why_game_stands(game), rules, you=you)
    if game.ending != GameEnd.BACK_DOOR:
        return title, f"That takes {winners} to {game.totals[game.winners[0]]}."
    out = listed(
        side_name(rules, s, you) for s, total in enumerate(game.totals) if total <= -rules.target
    )
    return title, f"That sends {out} out the back door, at {signed(-rules.target)} or below."


def _so_many(made: int, bid: int) -> str:
    if made == bid:
        return "it" if bid == 1 else "every one"
    return in_words(made) if made else "none"


def _finale(match: Match, won: bool) -> Finale:
    game = match.standing
    deals = match.dealt + 1
    ours = side_of(game.rules, south(game.rules))
    bid = [result for result, _ in game.sheet if isinstance(result, Result) and result.side == ours]
    text = f"It took {counted(deals, 'deal')}."
    # The sheet of a very long game has lost its first lines.
    if bid and len(game.sheet) == deals:
        made = sum(result.made for result in bid)
        text += (
            f" Your side bid {counted(len(bid), 'contract')}, and made {_so_many(made, len(bid))}."
        )
    title = "Well played!" if won else "Game over"
    return Finale(type="finale", won=won, title=title, text=text, cards=_TROPHY)


class Play(TableController[GameStart | None]):
    """The game is saved at every move, and taken up again after a reload or from another tab."""

    def __init__(self, *, seed: Seed = None, learner: Learner | None = None) -> None:
        super().__init__("play", learner)
        self._chance, self._choices = Chance(seed), Choices(self.learner, "play")
        self.match: Match | None = None
        self._taken_up: Deal | None = None
        self._wants_a_new_game = False
        self.learner.page_has_a_game = True
        self.open_table()
        self.form = settings("play", self.learner, self._fields)

    @property
    def displays(self) -> list[Display]:
        return [self.table, self.form]

    @property
    def _seating(self) -> str:
        return self._choices.get("seating", _SEATINGS.values(), "")

    @property
    def _next_rules(self) -> Rules:
        try:
            return seated(self.learner.rules, self._seating)
        except RulesError:
            return self.learner.rules

    @property
    def _level(self) -> str:
        """A deal keeps its players, so that a friend who is sent it meets the same ones."""
        return self.learner.options_at(self.start.level if self.start else "").levels.written

    def storage_key(self) -> str:
        return "game"

    def first_start(self) -> None:
        return None

    def set_up(self, start: GameStart | None) -> Exercise | None:
        self.match = match = start.match() if start else None
        if start is None or match is None or start.asking:
            return None
        deal = match.deal
        you = south(match.deal.rules)
        totals = match.game.totals
        if start.review:
            return review_table.set_up_review(
                self.learner, deal, you, totals, start.level, start.review
            )
        playing = WholeDeal(deal, you, partial(self.learner.options_at, start.level), totals)
        playing.resume(start.playing)
        self._taken_up = playing.deal
        return playing

    def current_start(self) -> GameStart | None:
        start, exercise = self.start, self.exercise
        if start and start.review and exercise:
            return replace(start, review=review_table.review_position(exercise, start.review))
        if start and self.match and isinstance(exercise, WholeDeal):
            self.match = replace(self.match, deal=exercise.deal)
            return replace(start, playing=exercise.deal_position())
        return start

    def after_action(self) -> None:
        start, playing = self.start, self.exercise
        if not (start and self.match and isinstance(playing, WholeDeal)) or start.review:
            return
        if deal := as_good_as_over(playing.deal, playing.you):
            self.learner.keep_deal("game", deal, self.match.game.totals, self._level)
        if replace(self.match, deal=playing.deal).standing.winners:
            stars.note_a_finished_game(self.learner)

    def press(self, button: str) -> None:
        start, match = self.start, self.match
        level = self.learner.options.levels.written
        if button == SETTINGS_BUTTON.id:
            return
        if button == DEAL or start is None or match is None:
            self.go_to(Match.begin(self._next_rules, self._chance.below(10**9)).as_start(level))
        elif button == NEXT_DEAL:
            self.go_to(match.next_deal().as_start(level))
        elif button == KEEP:
            self.go_to(replace(start, asking=False))
        elif button == TO_GAME:
            self.go_to(replace(start, review=None))
        else:
            review = review_table.after_pressing(self.exercise, start.review)
            self.go_to(replace(start, review=review))

    def decorate_scene(self, scene: Scene) -> None:
        if self.start is None or self.match is None or self.start.asking:
            self._lay_the_table(scene)
        elif self.start.review:
            review_table.decorate_review(scene, self.exercise, self._level)
            if isinstance(self.exercise, Reviewing):
                scene.buttons.insert(0, Button(TO_GAME, "Done"))
        else:
            self._show_the_score(scene, self.match)
        if not (self.start and self.start.review and not self.start.asking):
            scene.buttons.append(SETTINGS_BUTTON)

    def _lay_the_table(self, scene: Scene) -> None:
        rules = self._next_rules
        scene.seats = Seating(rules).seats
        scene.pile = Pile("The pack", [None] * HAND_SIZE)
        scene.look = "game"
        scene.calls_attention = self._wants_a_new_game
        levels = self.learner.options.levels
        scene.topic = f"The computer plays at {levels.opponents} level"
        if levels.partner != levels.opponents and rules.players > rules.sides:
            scene.topic = f"Opponents: {levels.opponents}. Partner: {levels.partner}"
        scene.prompt = f"A game {game_length(rules)}, against the computer."
        scene.note = _SEATING_NOTES.get((rules.players, rules.sides), "")
        scene.buttons = [Button(DEAL, "Deal", primary=True)]
        if self.match:
            scene.prompt = f"Start a new game {game_length(rules)}, in place of this one?"
            scene.buttons.insert(0, Button(KEEP, "Keep this game"))

    def _show_the_score(self, scene: Scene, match: Match) -> None:
        over = bool(self.exercise and self.exercise.solved)
        game = match.standing if over else match.game
        rules = match.game.rules
        you = south(rules)
        scene.topic = f"Deal {match.dealt + 1}, to {rules.target}"
        if rules.last_deal:
            target = "" if rules.deals else f", to {rules.target}"
            scene.topic = f"Deal {match.game.played + 1} of {rules.last_deal}{target}"
        scene.counter = score_line(rules, game.totals, you)
        if self._next_rules != rules:
            words = (
                f"This game keeps the rules that it began with: {rules_name(rules)}. A new game"
                f" will use {rules_name(self._next_rules)}."
            )
            scene.below.append(note("Rules", words))
        now, levels = read_levels(self._level), self.learner.options.levels
        if now != levels:
            words = f"They play this deal {now.in_words}, and the next {levels.in_words}."
            scene.below.append(note("The other players", words))
        scene.calls_attention = match.deal == self._taken_up and not scene.feedback
        sheet = score_sheet(game, match.start, you)
        if not any(match.start):
            del sheet["rows"][0]
        if sheet["rows"]:
            scene.below.insert(0, sheet)
        if isinstance(self.exercise, WholeDeal):
            liven(scene, self.exercise, self.learner)
            if self.learner.options.counter:
                count_the_cards(scene, self.exercise)
        if not over:
            return
        same_deal = SameDeal(you, self._level, match.game.totals, (match.deal,))
        scene.below.insert(0, link_for_a_friend(same_deal.code))
        scene.panels = [race(game, match.game.totals, you)]
        onward = Button(NEXT_DEAL, "Next deal", primary=True)
        outcome = match.deal.outcome
        before = enumerate(match.game.totals)
        if scene.feedback and outcome and any(is_capped(outcome, *side) for side in before):
            text = sentences(scene.feedback.text, worded(cap_rule(rules), rules))
            scene.feedback = replace(scene.feedback, text=text)
        if game.winners and scene.feedback:
            scene.prompt, how = _ending(game, you)
            won = side_of(rules, you) in game.winners
            text = sentences(scene.feedback.text, how)
            scene.feedback = Feedback("right" if won else "info", scene.feedback.title, text)
            if scene.sound:
                scene.sound = "won" if won else "lost"
            scene.seats = []
            scene.facts = []
            scene.panels.insert(0, _finale(match, won))
            onward = Button(DEAL, "New game", primary=True)
        scene.buttons += [Button(REVIEW, "Review"), onward]

    def _ask_for_a_new_game(self) -> None:
        self._wants_a_new_game = True
        self.go_to(replace(self.start, asking=True) if self.start else None)
        self.show_change()

    def _set_guard(self, guard: bool) -> None:
        self.learner.set_options(guard=guard)
        # A move that the coach has stopped must not go through when it is replayed.
        self.go_to(self.start)
        self._taken_up = None
        self.show_change()

    def _set_levels(self, **changes: str) -> None:
        start, match, was = self.start, self.match, self._level
        levels = self.learner.options.levels._replace(**changes)
        level = levels.written
        self.learner.set_options(level=levels.opponents, partner=levels.partner)
        if start is None or match is None:
            return
        you = south(match.deal.rules)
        if match.deal.phase == Phase.AUCTION and you not in dict(match.deal.auction.calls):
            # The learner has done nothing yet, so the new players can call from the start.
            self.go_to(replace(match, deal=match.deal.history()[0]).as_start(level))
        else:
            self.go_to(replace(start, level=was))
        self._taken_up = None
        self.show_change()

    def _set_seating(self, seating: str) -> None:
        seated(self.learner.rules, seating)
        self._choices.set(seating=seating)

    def _fields(self) -> list[Block]:
        options, change = self.learner.options, self.learner.set_options
        levels, paces = ({name.capitalize(): name for name in each} for each in (LEVELS, PACES))
        guards = {"Speaks when asked": False, "Stops my costly mistakes": True}
        counters = {"Shown": True, "Put away": False}
        opponents, partner = options.levels
        return [
            choice("The opponents", levels, opponents, lambda to: self._set_levels(opponents=to)),
            choice("Your partner", levels, partner, lambda to: self._set_levels(partner=to)),
            choice("Pace", paces, options.pace, lambda pace: change(pace=pace)),
            choice("The coach", guards, options.guard, self._set_guard),
            choice("The card counter", counters, options.counter, lambda on: change(counter=on)),
            sound_switch(self.learner),
            choice("Seats, for a new game", _SEATINGS, self._seating, self._set_seating),
            button("start-a-new-game", "Start a new game", self._ask_for_a_new_game),
        ]
