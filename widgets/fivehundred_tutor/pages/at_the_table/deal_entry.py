"""Entering one deal on the pad: who bid, what, and how many tricks. And putting one right."""

from __future__ import annotations

from functools import partial

from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.game import Game
from fivehundred.core.moves import PASS, Call
from fivehundred.core.reported import check_tricks, needs_each_sides_tricks
from fivehundred.core.scoring import OwnResult
from fivehundred.core.seats import side_of
from fivehundred.errors import NotationError
from fivehundred.words.scores import why_game_stands
from fivehundred.words.wording import worded

from ...formats.pad import MOST_LINES, PadLine, tidied
from ...formats.typed_numbers import read_number
from ...learner.pads import KeptGame
from ...scenes.blocks import Block
from ...scenes.controls import button
from ...scenes.layout import BID_ROWS, bid_buttons
from . import pad_sheet
from .column import Box, Column
from .desk import Desk
from .pad_changes import Change, PadChanges

# The notes on a deal that is half entered. `own` is a contract's value and name, or "new".
NO_DEAL_BEGUN = {"by": "", "bid": "", "own": "", "tricks": "", "correcting": ""}
_MOST_OWN_CONTRACTS = 3


class DealEntry:
    def __init__(self, desk: Desk, kept: KeptGame) -> None:
        self._desk = desk
        self._kept = kept
        self._rules = kept.rules
        self._changes = PadChanges(desk.learner, kept)
        line = desk.chosen("correcting", [*map(str, range(len(kept.pad.lines)))])
        self.correcting = int(line) if line else None

    def correct(self, at: int) -> None:
        self._desk.notes.set(**NO_DEAL_BEGUN | {"correcting": str(at)})

    def show(self, main: Column) -> None:
        desk, rules = self._desk, self._rules
        by = desk.chosen("by", [*map(str, range(rules.players)), PASS])
        bid = desk.chosen("bid", rules.contracts)
        value, _, name = desk.note("own").partition(" ")
        if self._kept.game.winners and self.correcting is None:
            self._announce_the_end(main)
        elif not by:
            self._ask_who(main)
        elif by == PASS:
            self._ask_for_tricks(main, PadLine(PASS))
        elif bid:
            self._ask_for_tricks(main, PadLine(bid, int(by)))
        elif value.isdecimal() and name:
            self._ask_if_made(main, PadLine(name, int(by), value=int(value)))
        elif value:
            self._ask_for_own_contract(main, int(by))
        else:
            self._ask_what(main, int(by))

    # The questions

    def _back(self, **notes: str) -> Block:
        return button("back", "Back", self._desk.noting(**notes))

    def _announce_the_end(self, main: Column) -> None:
        kept = self._kept
        rules = kept.game.rules
        names = [f"{kept.players(side)[0]}'s side" for side in range(rules.sides)]
        why = worded(why_game_stands(kept.game), rules, side_names=names)
        main.rule("right", f"{pad_sheet.who_won(kept)}!", why)
        again = button("new-game", "New game", self._desk.noting(doing="new"), primary=True)
        main.offer([*self._undo_and_redo(), again])

    def _ask_who(self, main: Column) -> None:
        desk, kept, at = self._desk, self._kept, self.correcting
        names = kept.pad.names
        if at is None:
            number = kept.game.played + 1
            of = f" of {self._rules.last_deal}" if self._rules.last_deal else ""
            main.say(
                f"Deal {number}{of}: {names[kept.game.dealer]} deals. Who won the bid?", "prompt"
            )
        else:
            main.say(f"Correcting “{pad_sheet.story(kept, at)}”. Who won the bid?", "prompt")
        players = [button(f"by:{s}", name, desk.noting(by=str(s))) for s, name in enumerate(names)]
        main.offer(players, "players", "Who won the bid")
        options = []
        if self._rules.passed_out != "dealer-bids":
            options.append(button("by:pass", "Nobody", self._pass_out))
        if at is not None:
            options.append(button("remove", "Remove the line", partial(self._remove, at)))
            options.append(button("back", "Cancel", desk.noting(**NO_DEAL_BEGUN)))
        else:
            options += self._undo_and_redo()
        main.offer(options)
        if at is None and kept.pad.lines:
            last = len(kept.pad.lines) - 1
            main.say(f"Last deal: {pad_sheet.story(kept, last)}.")
            for line in pad_sheet.sums(kept, last):
                main.say(line, "small")

    def _pass_out(self) -> None:
        if self._rules.passed_out == "no-trumps":
            self._desk.notes.set(by=PASS)
        else:
            self._write(PadLine(PASS))

    def _ask_what(self, main: Column, by: int) -> None:
        desk, rules = self._desk, self._rules
        main.say(f"What did {self._kept.pad.names[by]} bid?", "prompt")
        rows = [row for row in BID_ROWS if rules.can_be_played(row[0])]
        main.lay_out_bids(bid_buttons(rules, *rows, [*rules.miseres]), partial(self._take_bid, by))
        known = [
            button(f"own:{value} {name}", name, desk.noting(own=f"{value} {name}"), str(value))
            for name, value in self._own_contracts()
        ]
        another = button("own", "Our own contract", desk.noting(own="new"))
        main.offer([self._back(by=""), *known, another])
        typed = Box("bid", "Or type the bid", "7 hearts")
        main.ask("typed-bid", [typed], "OK", partial(self._take_bid, by))

    def _own_contracts(self) -> list[tuple[str, int]]:
        """Those that were played most lately."""
        rows = (row for kept in self._desk.games for row in reversed(kept.game.sheet))
        own = ((r.name, r.value) for r, _ in rows if isinstance(r, OwnResult))
        return [*dict.fromkeys(own)][:_MOST_OWN_CONTRACTS]

    def _take_bid(self, by: int, text: str) -> None:
        call = self._rules.read_call(text)
        PadLine(call, by, (HAND_SIZE,)).scored_in(Game(self._rules))  # It may be no contract here.
        self._desk.notes.set(bid=call, tricks="")

    def _ask_for_own_contract(self, main: Column, by: int) -> None:
        def take(name: str, typed_value: str) -> None:
            own = OwnResult(self._rules, tidied(name), read_number(typed_value), by, made=True)
            self._desk.notes.set(own=f"{own.value} {own.name}")

        main.say(f"What did {self._kept.pad.names[by]} bid?", "prompt")
        boxes = [Box("own-name", "Its name", "Blind misère"), Box("own-value", "Its value", "1000")]
        main.ask("own-contract", boxes, "Next", take)
        main.offer([self._back(own="")])

    def _ask_if_made(self, main: Column, line: PadLine) -> None:
        main.say(f"Was {line.bid} made?", "prompt")
        fates = [
            button(
                f"fate:{fate}", fate.capitalize(), partial(self._write, line._replace(made=made))
            )
            for fate, made in (("made", True), ("failed", False))
        ]
        main.offer(fates, "players", "How it ended")
        main.say("No points are added for tricks in a contract of your own.", "small")
        main.offer([self._back(own="")])

    def _ask_for_tricks(self, main: Column, line: PadLine) -> None:
        """The bidder's side comes first. The last side's tricks are those left over."""
        rules = self._rules
        first = side_of(self._rules, line.by or 0)
        note = self._desk.chosen("tricks", [*map(str, range(HAND_SIZE + 1))])
        counted = [int(note)] if note and rules.sides == 3 else []
        name = self._kept.side_name((first + len(counted)) % rules.sides)
        played = "No contract" if line.by is None else rules.label(Call(line.bid))
        main.say(f"{played}. How many tricks did {name} take?", "prompt")
        take = partial(self._take_tricks, line, counted)
        numbers = (
            button(f"tricks:{n}", str(n), partial(take, n), "" if counted else _fate(line, n))
            for n in range(HAND_SIZE - sum(counted) + 1)
        )
        main.offer(numbers, "numbers", "Tricks")
        earlier = "tricks" if counted else "by" if line.by is None else "bid"
        main.offer([self._back(**{earlier: ""})])
        typed = Box("tricks", "Or type the tricks")
        main.ask("typed-tricks", [typed], "OK", lambda text: take(read_number(text)))

    def _take_tricks(self, line: PadLine, counted: list[int], tricks: int) -> None:
        rules = self._rules
        counted = [*counted, check_tricks(tricks)]
        if sum(counted) > HAND_SIZE:
            raise NotationError(f"A deal has ten tricks, and these add up to {sum(counted)}.")
        if line.by is not None and not needs_each_sides_tricks(rules, Call(line.bid), counted[0]):
            self._write(line._replace(tricks=(counted[0],)))
        elif len(counted) < rules.sides - 1:
            self._desk.notes.set(tricks=str(tricks))
        else:
            counted.append(HAND_SIZE - sum(counted))
            first = side_of(rules, line.by or 0)
            by_side = tuple(counted[side - first] for side in range(rules.sides))
            self._write(line._replace(tricks=by_side))

    # Changing the sheet

    def _write(self, line: PadLine) -> None:
        lines, at = self._kept.pad.lines, self.correcting
        if at is not None:
            what = f"the correction of {pad_sheet.name_of(self._kept, at)}"
            self._change(Change(what, "lines", [lines[at]], [str(line)], at))
        elif len(lines) >= MOST_LINES:
            raise NotationError(f"A sheet holds {MOST_LINES} deals. Start a new game.")
        else:
            is_thrown_in = line == PadLine(PASS)
            what = "the throw-in" if is_thrown_in else f"deal {self._kept.game.played + 1}"
            self._change(Change(what, "lines", [], [str(line)], len(lines)))

    def _remove(self, at: int) -> None:
        what = f"the removal of {pad_sheet.name_of(self._kept, at)}"
        self._change(Change(what, "lines", [self._kept.pad.lines[at]], [], at))

    def _change(self, change: Change) -> None:
        self._changes.make(change)
        self._desk.notes.set(game=self._kept.key, **NO_DEAL_BEGUN)

    def _undo_and_redo(self) -> list[Block]:
        changes = self._changes
        options = []
        if changes.to_undo:
            options.append(button("undo", "Undo", changes.undo, changes.to_undo.what))
        if changes.to_redo:
            options.append(button("redo", "Redo", changes.redo, changes.to_redo.what))
        return options


def _fate(line: PadLine, tricks: int) -> str:
    if line.by is None:
        return ""
    return "made" if Call(line.bid).is_made_by(tricks) else "failed"
