"""Imagining the hidden cards.

Every layout fits the play so far. Those that also explain the calls, the discard and each card
played come up more often: club/c/layouts.h swaps cards between the hands until they do.
"""

from functools import cache
from operator import or_, xor

from ...core.auction import Auction
from ...core.bits import Bits
from ...core.cards import Cards, in_pack_order
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.dealing import Handover, exchange_for
from ...core.order import order_for
from ...errors import IllegalMoveError
from ..bidding.features import card_count
from ..bidding.indications import cards_shown
from ..club import compiled, structs
from ..knowledge import Knowledge
from .evidence import COUNTED_FOR, INDICATED, against_habit, clues_in_the_auction

# Each seat's cards as bits, and then the discards or the untouched kitty.
Layout = list[int]
# layouts.h says what these are for.
_SCORES = {
    "if_unlikely": -1.5,
    "each_trick": -6.0,
    "if_usual": -0.05,
    "if_touching": -1.0,
    "if_led": -1.6,
    "if_following": -2.7,
    "if_thrown": -1.8,
}
# Swaps for each hidden card.
_TO_SETTLE, _BETWEEN = 20, 2


@cache
def _counts(bits: Bits) -> object:
    counts = structs.Counts()
    pack = Cards(bits.by_place)
    for place, card in enumerate(pack):
        worths = [card_count(card, order_for(bid.trump), bid.is_misere) for bid in COUNTED_FOR]
        worths += [card in cards_shown(pack, trump) for trump in INDICATED]
        for row, worth in zip(counts, worths, strict=True):
            row[place] = worth
    return counts


def _any_fit(known: Knowledge, may: list[int], chance: Chance) -> Layout:
    """A place for each card. When its places are full, a card that is there moves on."""
    cards = [known.bits.bit[card] for card in known.bits.cards(known.unseen)]
    sizes = [0 if seat == known.seat else size for seat, size in enumerate(known.view.hand_sizes)]
    sizes.append(len(cards) - sum(sizes))
    held: list[list[int]] = [[] for _ in sizes]

    def place(card: int, tried: set[int]) -> bool:
        places = [at for at, allowed in enumerate(may) if allowed & card]
        if room := [at for at in places if len(held[at]) < sizes[at]]:
            held[chance.pick(room)].append(card)
            return True
        for at in places:
            if at not in tried:
                tried.add(at)
                for other in list(held[at]):
                    if place(other, tried):
                        held[at][held[at].index(other)] = card
                        return True
        return False

    if not all(place(card, set()) for card in chance.shuffled(cards)):
        raise IllegalMoveError("No layout of the hidden cards fits the play in this view.")
    held[known.seat] = [known.hand]
    return [*map(sum, held)]


def imagined_layouts(
    known: Knowledge,
    chance: Chance,
    count: int,
    between: float = _BETWEEN,
    heeds_passes: bool = True,
) -> list[Layout]:
    """With fewer swaps `between` them they come more quickly, and neighbours are more alike."""
    view, played, hidden = known.view, known.played, known.unseen
    *hands, pile = _any_fit(known, [*known.may, hidden & ~known.placed], chance)
    clues = [clue for clue in clues_in_the_auction(view, heeds_passes) if clue.seat != view.seat]
    another_discarded = view.exchanges_made > 0 and view.contractor != view.seat
    evidence = structs.Evidence(
        seed=chance.below(2**53),
        hidden=hidden,
        pile=pile,
        may=(*compiled.for_each_seat(known.may), hidden & ~known.placed),
        unlikely=tuple(against_habit(known)),
        swaps_to_settle=_TO_SETTLE * hidden.bit_count(),
        swaps_between=int(between * hidden.bit_count()),
        judges_discard=another_discarded and compiled.can_replay(view),
        counts=_counts(known.bits),
        clues=len(clues),
        clue=tuple(clues),
        **_SCORES,
    )
    rows = compiled.imagine(known, list(map(or_, hands, played)), evidence, count)
    layouts = [list(map(xor, row, played)) for row in rows]
    return [[*layout, hidden & ~sum(layout)] for layout in layouts]


def deal_from_layout(known: Knowledge, layout: Layout) -> Deal:
    """The deal that this seat would be in, if the cards lay so."""
    view = known.view
    *hands, discards = (in_pack_order(known.bits.cards(cards)) for cards in layout)
    seen = dict(view.exchanged)
    exchanged = []
    handovers: tuple[Handover, ...] = ()
    if view.contract and view.contractor is not None:
        handovers = exchange_for(view.rules, view.contract, view.contractor)
    for move in handovers[: view.exchanges_made]:
        exchanged.append(seen.get(move) or Cards(discards[: move.size]))
        discards = discards.without(exchanged[-1])
    return Deal(
        view.rules,
        tuple(hands),
        view.kitty,
        Auction(view.rules, view.dealer, None, view.calls, view.contract, view.contractor),
        view.turn,
        view.phase,
        tuple(exchanged),
        view.joker_suit,
        view.trump,
        view.tricks,
        view.trick,
        led_earlier=view.led_earlier,
    )
