"""Tasks that play a hand through: a small one, a guided one, or a real deal."""

from __future__ import annotations

from fivehundred.core.cards import NO_TRUMPS, Cards
from fivehundred.core.deal import Deal
from fivehundred.core.endings import ending
from fivehundred.core.english import listed
from fivehundred.core.notation import read_call, read_cards, read_trump
from fivehundred.core.rules import Rules
from fivehundred.core.seats import read_seat, south
from fivehundred.errors import NotationError, quote

from ..exercises.base import Exercise
from ..exercises.basics.first_deal import FirstDeal
from ..exercises.bidding.auctions import as_a_contract
from ..exercises.card_play.small_hand import SmallHand, SmallHandWithKitty
from ..exercises.games import first_game
from .tasks import BySeat, Task, at_four, by_seat, keeps_its_source


@keeps_its_source
def first_deal() -> Task:
    """One trick and then a whole scripted deal, for someone who knows nothing of the game."""
    return lambda context: FirstDeal(context.rules)


@keeps_its_source
def small_hand(
    hands: BySeat,
    *,
    need: int,
    trump: str = NO_TRUMPS,
    contract: str = "",
    leader: str = "South",
    kitty: str = "",
) -> Task:
    """Win `need` tricks with up to four cards a hand. A `contract` is South's, and sets trumps.

    With a `kitty`, South takes it and discards first. List six cards: a smaller kitty takes the
    first of them.
    """
    call = read_call(contract or f"7{read_trump(trump)}")
    spare = read_cards(kitty)

    def make(rules: Rules) -> Exercise:
        you = south(rules)
        dealt = by_seat(rules, hands, "")

        def deal_with(hand: Cards) -> Deal:
            held = [*dealt[:you], hand, *dealt[you + 1 :]]
            return ending(rules, as_a_contract(rules, call), you, held, read_seat(rules, leader))

        hand = read_cards(dealt[you])
        if spare:
            return SmallHandWithKitty(deal_with, hand, Cards(spare[: rules.kitty_size]), need)
        return SmallHand(deal_with(hand), need, show_contract=bool(contract))

    return at_four(make)


@keeps_its_source
def with_the_coach(part: str, *, guided: bool = False) -> Task:
    """One part of a real deal: "bid", "discard" and "declare" share their cards; "defend".

    `guided` deals a hand that suits `bid_by_counting`, offers a few calls on it in place of all,
    and begins the defence near its end.
    """
    if part not in first_game.PARTS:
        raise NotationError(
            f"{quote(part)} is not a part: choose {listed(first_game.PARTS, 'or')}."
        )
    return lambda context: first_game.coached(context.learner, context.rules, part, guided)


@keeps_its_source
def play_unaided() -> Task:
    """A whole new deal, with no coach and no undo."""
    return lambda s: first_game.Unaided(s.learner, s.rules, s.chance.below(10**9))


@keeps_its_source
def retry_the_costliest(*, play_on: bool = True) -> Task:
    """The unaided deal again, from its costliest decision: to the end, or else just that one."""
    kind = first_game.SecondTry if play_on else first_game.SecondChoice
    return lambda context: kind(context.learner, context.rules)
