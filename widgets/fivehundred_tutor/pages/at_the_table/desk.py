"""What the page's tools share: the game on the pad, its rules, and their own notes."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial

from fivehundred.core.cards import Card, Cards
from fivehundred.core.rules import Rules
from fivehundred.errors import NotationError, RulesError

from ...formats.records import OwnRules
from ...learner import pads
from ...learner.choices import Choices
from ...learner.learner import Learner
from ...scenes.controls import Action
from ...scenes.seatings import seated


class Desk:
    """`notes` holds everything that is half done, so that a reload finds it."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.notes = Choices(learner, "at-the-table")

    def note(self, name: str) -> str:
        return self.notes.texts.get(name, "")

    def noting(self, **texts: str) -> Action:
        return partial(self.notes.set, **texts)

    def chosen(self, name: str, options: Collection[str]) -> str:
        return self.notes.get(name, options, "")

    @property
    def games(self) -> list[pads.KeptGame]:
        return pads.kept_games(self.learner.store)

    @property
    def open_game(self) -> pads.KeptGame | None:
        games = self.games
        return next((kept for kept in games if kept.key == self.note("game")), None) or next(
            iter(games), None
        )

    @property
    def game_in_play(self) -> pads.KeptGame | None:
        kept = self.open_game
        return kept if kept and not kept.game.winners else None

    @property
    def rules(self) -> Rules:
        """A game in play keeps the rules that it began with, and every tool goes by those."""
        kept = self.game_in_play
        return kept.rules if kept else self.next_rules

    @property
    def next_rules(self) -> Rules:
        """The last game's, unless other rules have been chosen or sent since it began."""
        learner, last = self.learner, self.open_game
        if last is None:
            return learner.rules
        own = learner.store.get("rules", OwnRules)
        are_newer = learner.visiting_rules or (own and own.at > last.pad.begun)
        choice = self.chosen("rules", ("last", "own")) or ("own" if are_newer else "last")
        if choice == "last" or self.own_rules_for(last) == last.rules:
            return last.rules
        return learner.rules

    def own_rules_for(self, kept: pads.KeptGame) -> Rules:
        """The learner's rules at this game's seats, or the game's own if they do not fit."""
        try:
            return seated(self.learner.rules, f"{kept.rules.players} {kept.rules.sides}")
        except RulesError:
            return kept.rules

    def cards(self, name: str) -> Cards:
        """Any that the pack has lost, through a change of rules, are left out."""
        pack = self.rules.cards
        return Cards(Card(code) for code in dict.fromkeys(self.note(name).split()) if code in pack)

    def put_cards(self, name: str, cards: Cards) -> None:
        self.rules.check_in_pack(*cards)
        self.notes.set(**{name: str(cards)})

    def toggled(self, name: str, card: Card) -> Cards:
        cards = self.cards(name)
        return cards.without([card]) if card in cards else Cards((*cards, card))


def check_not_among(cards: Cards, others: Cards, where: str) -> None:
    for card in cards:
        if card in others:
            raise NotationError(f"That makes {card.label} twice: it is {where} already.")
