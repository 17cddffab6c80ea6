"""What the address of this visit asked for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from fivehundred.puzzles import Puzzle


@dataclass
class VisitLink:
    """Once it `is_spent`, the browser takes it out of the address bar."""

    # Where the site's pages are.
    address: str = ""
    puzzle: Puzzle[Any] | None = None
    # The id of a deal in the history, for Review to open.
    deal: str = ""
    # The codes of a class set, and of a deal from a friend.
    class_set: str = ""
    same_deal: str = ""
    is_spent: bool = False

    def leave_puzzle(self) -> None:
        if self.puzzle:
            self.puzzle = None
            self.is_spent = True
