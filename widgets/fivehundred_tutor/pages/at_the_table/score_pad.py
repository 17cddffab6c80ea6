"""The score pad: the players, the game in play, and the games before it."""

from __future__ import annotations

from functools import partial

from fivehundred.core.english import capital, counted, signed
from fivehundred.core.rules import Rules
from fivehundred.core.seats import left_of, partners
from fivehundred.errors import RulesError
from fivehundred.words.scores import game_length

from ...formats.pad import Pad, read_names, usual_name
from ...formats.saved import checksum, rules_code
from ...learner import pads
from ...learner.pads import KeptGame
from ...scenes.blocks import Block
from ...scenes.controls import button
from ...scenes.rule_notes import rules_name
from ...scenes.seatings import SEATINGS, seated
from . import pad_sheet
from .column import Box, Column, typed_name
from .deal_entry import NO_DEAL_BEGUN, DealEntry
from .desk import Desk
from .pad_changes import Change, PadChanges

_GAMES_IN_SIGHT = 5


class ScorePad:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._store = desk.learner.store

    def show(self, main: Column, aside: Column) -> None:
        desk, kept = self._desk, self._desk.open_game
        doing = desk.chosen("doing", ("new", "names", "forget"))
        if kept is None or doing == "new":
            self._ask_who_plays(main, kept)
        elif doing == "names":
            self._ask_for_names(
                main, kept.rules, kept.pad.names, "Save", partial(self._rename, kept)
            )
            main.offer([self._cancel])
        elif doing == "forget":
            main.say("Delete this game? It cannot be brought back.", "prompt")
            main.offer([button("delete", "Delete it", partial(self._forget, kept)), self._cancel])
        else:
            entry = DealEntry(desk, kept)
            main.blocks.append(pad_sheet.totals(kept))
            entry.show(main)
            self._show_the_sheet(aside, kept, entry)
        self._show_past_games(aside, kept)

    @property
    def _cancel(self) -> Block:
        return button("cancel", "Cancel", self._stop)

    def _stop(self) -> None:
        """What was typed or chosen for it must not come back next time."""
        notes = self._desk.notes
        typed = [name for name in notes.texts if name.startswith(typed_name("name:"))]
        notes.forget("doing", "seating", "rules", *typed)

    def _show_the_sheet(self, aside: Column, kept: KeptGame, entry: DealEntry) -> None:
        desk = self._desk
        if kept.pad.lines:
            aside.blocks.append(pad_sheet.sheet(kept, entry.correcting, entry.correct))
        options = [button("names", "Change names", desk.noting(doing="names"))]
        if not kept.game.winners:
            options.append(
                button("next-dealer", "Move the deal on", partial(self._move_deal, kept))
            )
            options.append(button("new-game", "New game", desk.noting(doing="new")))
        aside.offer([*options, button("forget", "Delete this game", desk.noting(doing="forget"))])

    def _ask_who_plays(self, main: Column, last: KeptGame | None) -> None:
        desk, table = self._desk, self._desk.next_rules
        seating = desk.chosen("seating", SEATINGS.values()) or f"{table.players} {table.sides}"
        main.say("Who is playing?", "prompt")
        options = (
            button(f"seats:{value}", label, desk.noting(seating=value), pressed=value == seating)
            for label, value in SEATINGS.items()
        )
        main.offer(options, "chips", "Seats")
        if last and desk.own_rules_for(last) != last.rules:
            is_the_same = table == last.rules
            same, own = desk.noting(rules="last"), desk.noting(rules="own")
            options_of_rules = [
                button("rules:last", "The last game's rules", same, pressed=is_the_same),
                button("rules:own", "My own rules", own, pressed=not is_the_same),
            ]
            main.offer(options_of_rules, "chips", "Rules")
        try:
            rules = seated(table, seating)
        except RulesError as cause:
            main.say(str(cause), "notice")
            main.offer([self._cancel] if last else [])
            return
        start = f"Start a game {game_length(rules)} (rules: {rules_name(rules)})"
        names = last.pad.names if last else []
        self._ask_for_names(main, rules, names, start, partial(self._begin, rules, last))
        main.offer([self._cancel] if last else [])

    def _ask_for_names(
        self, main: Column, rules: Rules, names: list[str], submit: str, take: partial[None]
    ) -> None:
        main.say("Go clockwise round the table.", "small")
        boxes = []
        for seat in range(rules.players):
            first = min((seat, *partners(rules, seat)))
            label = usual_name(seat)
            if first != seat:
                label += f", with {usual_name(first).lower()}"
            known = names[seat] if seat < len(names) and names[seat] != usual_name(seat) else ""
            boxes.append(Box(f"name:{seat}", label, "Name", known))
        main.ask("players", boxes, submit, take)

    def _open(self, key: str) -> None:
        self._stop()
        self._desk.notes.set(game=key, **NO_DEAL_BEGUN)

    def _begin(self, rules: Rules, last: KeptGame | None, *typed: str) -> None:
        learner = self._desk.learner
        names = read_names(rules, typed)
        dealer = last.game.dealer if last and last.pad.names == names else 0
        # Under a clock that has been put back, the new game must not be the first to be dropped.
        begun = max([learner.now, *(kept.pad.begun + 1 for kept in self._desk.games)])
        key = pads.PREFIX + checksum(begun, learner.chance.fraction())
        if last and not last.pad.lines:
            self._store.update(last.key, lambda old: old if old and old.lines else None)
        self._store.put(key, Pad(learner.now, begun, rules_code(rules), names, dealer, []))
        pads.drop_the_oldest(self._store)
        self._open(key)

    def _rename(self, kept: KeptGame, *typed: str) -> None:
        change = Change("the new names", "names", kept.pad.names, read_names(kept.rules, typed))
        PadChanges(self._desk.learner, kept).make(change)
        self._stop()

    def _move_deal(self, kept: KeptGame) -> None:
        dealer = left_of(kept.rules, kept.pad.dealer)
        change = Change("the change of dealer", "dealer", kept.pad.dealer, dealer)
        PadChanges(self._desk.learner, kept).make(change)

    def _forget(self, kept: KeptGame) -> None:
        self._store.put(kept.key, None)
        self._open("")

    def _show_past_games(self, aside: Column, on_show: KeptGame | None) -> None:
        desk, games = self._desk, self._desk.games
        if tally := pads.tally(games):
            aside.say("Wins", "heading")
        for name, wins, played in tally:
            aside.say(f"{name}: {wins} of {played}")
        others = [kept for kept in games if kept != on_show]
        if not others:
            return
        aside.say("Other games", "heading")
        shown = others if desk.note("all games") else others[:_GAMES_IN_SIGHT]
        aside.offer(map(self._row_for, shown), "list", "Other games")
        if shown != others:
            show_all = partial(desk.notes.set, **{"all games": "shown"})
            aside.offer([button("all-games", f"Show all {len(others)}", show_all)])
        aside.say(f"The last {pads.MOST_GAMES} games are kept in this browser.", "small")

    def _row_for(self, kept: KeptGame) -> Block:
        game = kept.game
        title = pad_sheet.who_won(kept) if game.winners else "Unfinished"
        totals = (
            f"{kept.side_name(side)} {signed(total)}" for side, total in enumerate(game.totals)
        )
        note = f"{capital(counted(game.played, 'deal'))}: {' · '.join(totals)}"
        return button(kept.key, title, partial(self._open, kept.key), note)
