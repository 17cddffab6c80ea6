"""Setting out a deal or an ending, a card at a time."""

from __future__ import annotations

from collections.abc import Iterable

from fivehundred.core.cards import Card, Cards
from fivehundred.core.chance import Chance
from fivehundred.core.moves import Call
from fivehundred.core.order import order_for

from ...formats.set_out import SetOut
from ...scenes.layout import card_grid
from ...scenes.panels import HandRow
from ...scenes.scene import Button, Scene, card_id, value_of
from ..base import Exercise

FILL = "fill"


class Editing(Exercise):
    has_own_buttons = True

    def __init__(self, set_out: SetOut, pile: int) -> None:
        super().__init__(set_out.rules)
        self.set_out = set_out
        self.pile = pile

    def scene(self) -> Scene:
        set_out = self.set_out
        order = order_for((set_out.contract or Call("6NT")).trump)
        rows: list[HandRow] = [
            {
                "id": f"pile:{at}",
                "name": set_out.name(at),
                "action": f"Give cards to {set_out.name(at)}",
                "cards": order.arrange(pile),
                "current": at == self.pile,
            }
            for at, pile in enumerate(set_out.piles)
        ]
        giving = "the kitty" if self.pile == self.rules.players else set_out.name(self.pile)
        rest = [card_grid(set_out.rest, "The rest of the pack")] if set_out.rest else []
        return Scene(
            f"Tap cards to give them to {giving}, or a name to change hands.",
            panels=[*rest, {"type": "hands", "rows": rows}],
            pickable=[*map(card_id, self.rules.cards), *(row["id"] for row in rows)],
            buttons=[Button(FILL, "Deal the rest", off=not set_out.rest)],
            look="board",
        )

    def act(self, picks: list[str]) -> Iterable[int]:
        pick = picks[0]
        set_out = self.set_out
        if pick == FILL:
            self.set_out = set_out.filled(Chance())
        elif pick.startswith("pile:"):
            self.pile = int(value_of(pick))
        elif (card := Card(value_of(pick))) not in set_out.rest:
            self.pile = next(at for at, pile in enumerate(set_out.piles) if card in pile)
            self.set_out = set_out.taking(card)
        elif not set_out.room(self.pile):
            self.tell(
                f"{set_out.name(self.pile)} is full. Tap another name, or a card to put it back."
            )
        else:
            self.set_out = set_out = set_out.giving(self.pile, Cards([card]))
            if not set_out.room(self.pile):
                self.pile = next(filter(set_out.room, range(len(set_out.piles))), self.pile)
        return ()
