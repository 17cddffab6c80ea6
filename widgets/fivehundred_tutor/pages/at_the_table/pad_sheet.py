"""A game on the pad, in words: its totals, its lines and the sums behind them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from fivehundred.core.english import capital, counted, signed
from fivehundred.core.game import winning_bids
from fivehundred.core.moves import PASS
from fivehundred.core.scoring import NoContract, Outcome, Result
from fivehundred.words.scores import contract_name, game_length, the_sum

from ...formats.pad import PadLine
from ...learner.pads import KeptGame
from ...scenes.blocks import Block, bold, element, fold, group, small, text, typed_text
from ...scenes.controls import copy_box, on_tap, print_button
from ...scenes.layout import sheet_cell
from ...scenes.panels import SheetRow
from ...scenes.rule_notes import rules_name


def who_won(kept: KeptGame) -> str:
    names = " and ".join(map(kept.side_name, kept.game.winners))
    return f"{names} won" if len(kept.game.winners) == 1 else f"{names} tied"


def _needs(kept: KeptGame, side: int) -> str:
    game = kept.game
    rules = kept.rules
    total = kept.game.totals[side]
    if game.winners:
        return "Won" if side in game.winners else ""
    if rules.deals is not None or game.played + 1 == rules.last_deal:
        lead = total - max(other for at, other in enumerate(game.totals) if at != side)
        return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "Level"
    if total >= rules.target:
        return "Needs to make any contract"
    needs = f"Needs {rules.target - total}"
    enough = winning_bids(game, side)
    if not enough:
        return needs
    cheapest = min(enough, key=lambda bid: (bid.is_misere, bid.tricks, rules.value(bid)))
    return f"{needs}: {rules.label(cheapest)} would do"


def totals(kept: KeptGame) -> Block:
    sides = []
    for side, total in enumerate(kept.game.totals):
        name = typed_text(kept.side_name(side))
        needs = small(_needs(kept, side))
        has_won = side in kept.game.winners
        sides.append(element("p", name, " ", bold(signed(total)), " ", needs, data_won=has_won))
    return group(*sides, look="totals", label="The score")


def _counts(kept: KeptGame, at: int) -> bool:
    return at < len(kept.game.sheet)


def _outcome(kept: KeptGame, at: int) -> Outcome | None:
    if _counts(kept, at):
        return kept.game.sheet[at].result
    return PadLine.read(kept.pad.lines[at]).scored_in(kept.games[0]).sheet[0].result


def number_of(kept: KeptGame, at: int) -> str:
    """As in a game of set deals, one that is thrown in has no number."""
    if _outcome(kept, at) is None:
        return ""
    return str(sum(line != PASS for line in kept.pad.lines[: at + 1]))


def name_of(kept: KeptGame, at: int) -> str:
    return f"deal {number_of(kept, at)}" if number_of(kept, at) else "a throw-in"


def story(kept: KeptGame, at: int) -> str:
    outcome = _outcome(kept, at)
    if outcome is None:
        return "Thrown in"
    if isinstance(outcome, NoContract):
        return "No contract"
    fate = "made" if outcome.made else "failed"
    if isinstance(outcome, Result):
        fate += f" with {outcome.tricks}" if outcome.tricks else ""
    return f"{contract_name(outcome)} by {kept.pad.names[outcome.contractor]}, {fate}"


def sums(kept: KeptGame, at: int) -> list[str]:
    outcome = _outcome(kept, at)
    if not _counts(kept, at):
        return ["Not counted: the game was over by then."]
    if outcome is None:
        return []
    before = enumerate(kept.games[at].totals)
    return [f"{kept.side_name(side)}: {the_sum(outcome, side, total)}" for side, total in before]


def _as_text(kept: KeptGame, title: str) -> str:
    """No line starts with a name, which a spreadsheet might take for a formula."""

    def standing(totals: tuple[int, ...]) -> str:
        return " / ".join(f"{kept.side_name(s)} {signed(total)}" for s, total in enumerate(totals))

    deals = [
        f"Deal {number_of(kept, at)}: {story(kept, at)}. {standing(row.totals)}"
        if row.result
        else "Thrown in."
        for at, row in enumerate(kept.game.sheet)
    ]
    played = counted(kept.game.played, "deal")
    end = [f"After {played}: {who_won(kept)}."] if kept.game.winners else []
    return "\n".join([title, *deals, *end])


def _row(kept: KeptGame, at: int, is_open: bool) -> SheetRow:
    cells = []
    if _counts(kept, at):
        before = kept.games[at].totals
        outcome, after = kept.game.sheet[at]
        cells = [sheet_cell(outcome, s, before[s], after[s]) for s in range(kept.rules.sides)]
    label = capital(story(kept, at))
    if number := number_of(kept, at):
        label = f"{number}. {label}"
    return SheetRow(id=f"line:{at}", label=label, cells=cells, sums=sums(kept, at), is_open=is_open)


def sheet(kept: KeptGame, correcting: int | None, correct: Callable[[int], None]) -> Block:
    """The sheet, and the ways to pass it on."""
    rules = kept.rules
    title = f"Five Hundred: a game {game_length(rules)} ({rules_name(rules)})"
    rows = [_row(kept, at, at == correcting) for at in range(len(kept.pad.lines))]
    grid = {
        "type": "sheet",
        "title": title,
        "heads": [{"id": "", "name": kept.side_name(side)} for side in range(rules.sides)],
        "rows": rows,
        "actions": {row["id"]: on_tap(partial(correct, at)) for at, row in enumerate(rows)},
    }
    as_text = _as_text(kept, title)
    label = "The sheet as a message"
    box = copy_box(label, as_text, "Copy it", print_button("Print"), rows=4, shares=True)
    return group(
        element("div", grid, look="pad-sheet", data_printable=True),
        text("Tap a deal to correct or remove it.", look="small"),
        fold("Share or print the sheet", box),
    )
