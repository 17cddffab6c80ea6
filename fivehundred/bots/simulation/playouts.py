"""Playing one decision out on many imagined layouts, with club players in every seat."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.chance import Chance
from ...core.moves import DOUBLE_MISERE, PASS, Call, Move
from ...core.tricks import Trick
from ...core.view import View
from ...errors import SolverError
from ..bidding.calls import standing_contract
from ..club.compiled import lines_of_play, packed, play_out
from ..club.structs import MAX_LAYOUTS as MAX_LAYOUTS
from ..knowledge import Knowledge
from .layouts import Layout, imagined_layouts


def contract_after(view: View, move: Move) -> tuple[int, Call] | None:
    """The contractor and the contract, if this move ends the auction. None is a deal passed out."""
    if isinstance(move, Call):
        if move == PASS:
            return standing_contract(view)
        return None if view.rules.is_inkle(move) else (view.seat, move)
    if view.contractor is None or view.contract is None:
        return None
    return view.contractor, view.contract


class Playouts:
    """Layouts that fit one seat's view. Every move is tried on the same ones."""

    def __init__(self, known: Knowledge, layouts: Sequence[Layout]) -> None:
        self._known = known
        self.layouts = layouts
        self._hands = packed(known, layouts)
        self._tricks: dict[Move, bytes] = {}

    @staticmethod
    def sampled(
        view: View, chance: Chance, count: int = MAX_LAYOUTS, heeds_passes: bool = False
    ) -> Playouts:
        """A pass is usually ignored, since people pass on better cards than bots do."""
        known = Knowledge(view)
        return Playouts(known, imagined_layouts(known, chance, count, heeds_passes=heeds_passes))

    def tricks(self, move: Move, first: int = MAX_LAYOUTS) -> bytes:
        """The contractor's side's tricks on each layout, or on the `first` few.

        With no contract, they are this seat's side's.
        """
        view = self._known.view
        count = min(first, len(self.layouts))
        played = contract_after(view, move)
        if played is None and view.rules.passed_out != "no-trumps":
            return bytes(count)
        if played and played[1] == DOUBLE_MISERE:
            raise SolverError("A double misère is not simulated.")
        if len(self._tricks.get(move, b"")) < count:
            self._tricks[move] = play_out(self._known, move, played, self._hands, count)
        return self._tricks[move][:count]

    def _hands_in(self, layouts: Sequence[int]) -> bytes:
        size = len(self._hands) // len(self.layouts)
        return b"".join(self._hands[at * size : (at + 1) * size] for at in layouts)

    def tricks_in(self, played: tuple[int, Call] | None, layouts: Sequence[int]) -> bytes:
        """During the auction: the tricks on these layouts, with this contractor and contract."""
        return play_out(self._known, PASS, played, self._hands_in(layouts), len(layouts))

    def lines(self, move: Move, layouts: Sequence[int]) -> list[list[Trick]]:
        """After the auction: how the play goes on these layouts, from the trick in hand."""
        played = contract_after(self._known.view, move)
        return lines_of_play(self._known, move, played, self._hands_in(layouts), len(layouts))
