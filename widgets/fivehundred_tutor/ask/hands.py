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
    """Play one trick and then a whole scripted deal, knowing nothing of the game.

    Example:
        ask.first_deal()
    """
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
    """Win `need` tricks with `hands` of up to four cards, against best play.

    The others are hidden, so the right line must not depend on seeing them. `leader` leads. A
    `contract` is South's, and takes the place of `trump`. With a `kitty`, South takes it and
    discards first. List six cards in `kitty`: a table with a smaller kitty takes the first of them.

    Example:
        ask.small_hand(
            {"South": "AH KH", "West": "QH AS", "North": "7H 6S", "East": "8H AC"}, need=2
        )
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
    """Play one `part` of a real deal, with the coach: bid, discard, declare or defend.

    The first three share their cards. `guided` deals a hand that suits lesson 5's count, offers
    only a few calls on it, and begins the defence near its end.

    Example:
        ask.with_the_coach("discard")
    """
    if part not in first_game.PARTS:
        raise NotationError(
            f"{quote(part)} is not a part: choose {listed(first_game.PARTS, 'or')}."
        )
    return lambda context: first_game.coached(context.learner, context.rules, part, guided)


@keeps_its_source
def play_unaided() -> Task:
    """Play a whole new deal, with no coach and no undo.

    Example:
        ask.play_unaided()
    """
    return lambda s: first_game.Unaided(s.learner, s.rules, s.chance.below(10**9))


@keeps_its_source
def retry_the_costliest(*, play_on: bool = True) -> Task:
    """Go back to the costliest decision of the deal that was played unaided.

    With `play_on` the deal is then played to its end.

    Example:
        ask.retry_the_costliest(play_on=False)
    """
    kind = first_game.SecondTry if play_on else first_game.SecondChoice
    return lambda context: kind(context.learner, context.rules)
