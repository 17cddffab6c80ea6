"""A game on the pad, in words: its totals, its lines and the sums behind them."""

from __future__ import annotations

from fivehundred.core.english import capital, counted, signed
from fivehundred.core.game import winning_bids
from fivehundred.core.moves import PASS
from fivehundred.core.scoring import NoContract, Outcome, Result
from fivehundred.words.scores import contract_name, game_length, the_sum

from ...formats.pad import PadLine
from ...learner.pads import KeptGame
from ...scenes.layout import sheet_cell
from ...scenes.rule_notes import rules_name
from .blocks import Lines, SheetLine, SideTotal, Totals


def line_id(at: int) -> str:
    return f"line:{at}"


def who_won(kept: KeptGame) -> str:
    names = " and ".join(map(kept.side_name, kept.game.winners))
    return f"{names} won" if len(kept.game.winners) == 1 else f"{names} tied"


def _needs(kept: KeptGame, side: int) -> str:
    game, rules, total = kept.game, kept.rules, kept.game.totals[side]
    if game.winners:
        return "Won" if side in game.winners else ""
    if rules.deals is not None:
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


def totals(kept: KeptGame) -> Totals:
    sides = [
        SideTotal(
            name=kept.side_name(side),
            total=signed(total),
            needs=_needs(kept, side),
            has_won=side in kept.game.winners,
        )
        for side, total in enumerate(kept.game.totals)
    ]
    return Totals(type="totals", sides=sides)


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


def lines(kept: KeptGame, correcting: int | None) -> Lines:
    rules, rows = kept.rules, []
    for at in range(len(kept.pad.lines)):
        cells = []
        if _counts(kept, at):
            before, (outcome, after) = kept.games[at].totals, kept.game.sheet[at]
            cells = [sheet_cell(outcome, s, before[s], after[s]) for s in range(rules.sides)]
        label = capital(story(kept, at))
        rows.append(
            SheetLine(
                id=line_id(at),
                number=number_of(kept, at),
                label=label,
                cells=cells,
                sums=sums(kept, at),
                is_open=at == correcting,
            )
        )
    title = f"Five Hundred: a game {game_length(rules)} ({rules_name(rules)})"
    heads = [kept.side_name(side) for side in range(rules.sides)]
    return Lines(type="lines", title=title, heads=heads, rows=rows, text=_as_text(kept, title))
