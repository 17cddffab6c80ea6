"""Tasks on the rules of the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from fivehundred.core.cards import JACK, NO_TRUMPS, Cards, Suit, in_pack_order
from fivehundred.core.chance import Chance
from fivehundred.core.endings import contracted, ending
from fivehundred.core.english import listed
from fivehundred.core.notation import read_call, read_cards, read_suit, read_trump
from fivehundred.core.order import order_for
from fivehundred.core.rules import Rules
from fivehundred.core.scoring import Result
from fivehundred.core.seats import read_seat, south
from fivehundred.errors import NotationError, RulesError, quote
from fivehundred.puzzles import Puzzle, puzzle
from fivehundred.puzzles.base import DIFFICULTIES, CardPuzzle
from fivehundred.puzzles.generate import MINED, kind_named
from fivehundred.puzzles.kinds.bidding import WhoLeads
from fivehundred.puzzles.kinds.following import LegalCards, WinItCheaply, YourTurn
from fivehundred.puzzles.kinds.play_a_card import PlayACard
from fivehundred.puzzles.kinds.scores import IsTheGameOver, ScoreTheDeal
from fivehundred.puzzles.kinds.sorting import BuildThePack, CountTrumps, OrderTheCards, full_pack
from fivehundred.puzzles.kinds.which_card_wins import WhichCardWins
from fivehundred.puzzles.skills import SKILLS, puzzle_where, skill_of

from ..exercises import tap_one as pointing
from ..exercises.base import Exercise
from ..exercises.basics.dealing import DealTheCards, meet_the_kitty
from ..exercises.basics.sorting import Nominate, SwitchTrumps
from ..exercises.bidding.auctions import ClimbTheLadder, TakePart, as_a_contract, run_auction
from ..exercises.bidding.counted_bid import BidByCounting
from ..exercises.bidding.kitty import Exchange
from ..exercises.card_play.set_ending import PlayOut, goal_named
from ..exercises.puzzles.for_puzzle import pose_fresh, when_found
from ..exercises.puzzles.quiz import Quiz
from ..exercises.scoring import CountTricks, KeepScore
from .tasks import (
    BySeat,
    Task,
    TaskContext,
    at_four,
    by_seat,
    cards_held,
    for_four,
    keeps_its_source,
    totals_before,
    totals_for,
    wishes_of,
)

_NO_SUCH_PUZZLE = "No puzzle of this kind could be found under your table's rules."


def _quiz(make: Callable[[Rules, Suit], Puzzle[Any]], trump: str | None, guided: bool) -> Task:
    """With no `trump` given there are none, and the table does not mention them."""
    suit = read_trump(trump or NO_TRUMPS)
    return at_four(lambda rules: Quiz(make(rules, suit), guided, trumps_known=bool(trump)))


def _result(rules: Rules, contract: str, by: str, won: BySeat) -> Result:
    tricks = tuple(by_seat(rules, won, 0))
    return Result(rules, as_a_contract(rules, read_call(contract)), read_seat(rules, by), tricks)


@keeps_its_source
def which_card_wins(
    trick: str,
    trump: str | None = None,
    *,
    leader: str = "West",
    joker_suit: str | None = None,
    guided: bool = False,
) -> Task:
    cards = read_cards(trick)
    named = read_suit(joker_suit) if joker_suit else None
    return _quiz(
        lambda rules, suit: WhichCardWins(
            rules, suit, cards, read_seat(rules, leader), joker_suit=named
        ),
        trump,
        guided,
    )


@keeps_its_source
def play_a_card(
    hand: str,
    *,
    after: str,
    trump: str | None = None,
    goal: str = "legal",
    misere: bool = False,
    guided: bool = False,
) -> Task:
    """Goals: legal, renege, win, win-cheaply, lose, save-trumps."""
    trick, held = read_cards(after), read_cards(hand)
    if goal == "win-cheaply":
        return _quiz(lambda rules, suit: WinItCheaply(rules, suit, trick, held), trump, guided)
    return _quiz(lambda r, suit: PlayACard(r, suit, trick, held, misere, goal), trump, guided)


@keeps_its_source
def legal_cards(
    hand: str,
    *,
    after: str,
    trump: str | None = None,
    misere: bool = False,
    guided: bool = False,
    failed: str = "",
) -> Task:
    """`failed` names the suits that South has failed to follow earlier in the deal."""
    trick, held = read_cards(after), read_cards(hand)
    earlier = tuple(map(read_suit, failed.split())) or None
    return _quiz(lambda r, suit: LegalCards(r, suit, trick, held, misere, earlier), trump, guided)


@keeps_its_source
def order_the_cards(cards: str, trump: str, *, guided: bool = False) -> Task:
    row = read_cards(cards)
    return _quiz(lambda rules, suit: OrderTheCards(rules, suit, row), trump, guided)


@keeps_its_source
def count_trumps(hand: str, trump: str) -> Task:
    held = in_pack_order(read_cards(hand))
    return _quiz(lambda rules, suit: CountTrumps(rules, suit, held), trump, guided=False)


@keeps_its_source
def who_leads_next(trick: str, trump: str | None = None, *, leader: str = "West") -> Task:
    cards = read_cards(trick)
    return _quiz(
        lambda rules, suit: WhoLeads(rules, suit, read_seat(rules, leader), trick=cards),
        trump,
        guided=False,
    )


@keeps_its_source
def who_leads_first(*, dealer: str, bids: BySeat) -> Task:
    """`bids` gives each seat's bids in order of preference; a seat with none left passes."""

    def make(rules: Rules) -> Exercise:
        auction = run_auction(rules, read_seat(rules, dealer), wishes_of(rules, bids))
        calls = tuple(call for _, call in auction.calls)
        return Quiz(WhoLeads(rules, (auction.bid or calls[0]).trump, auction.calls[0][0], calls))

    return at_four(make)


@keeps_its_source
def build_the_pack() -> Task:
    return lambda context: Quiz(BuildThePack(context.rules, full_pack(context.rules)))


@keeps_its_source
def find_partner() -> Task:
    return lambda context: pointing.find_partner(context.rules)


@keeps_its_source
def deal_the_cards(seed: int) -> Task:
    return lambda context: DealTheCards(context.rules, seed)


@keeps_its_source
def find_the_kitty(seed: int) -> Task:
    return lambda context: meet_the_kitty(context.rules, seed)


@keeps_its_source
def what_comes_first() -> Task:
    return lambda context: pointing.what_comes_first(context.rules)


@keeps_its_source
def find_next_dealer(dealer: str) -> Task:
    return at_four(lambda rules: pointing.find_next_dealer(rules, read_seat(rules, dealer)))


@keeps_its_source
def find_bower(which: str, cards: str, trump: str, *, pile: str = "") -> Task:
    order = order_for(read_suit(trump))
    return at_four(lambda r: pointing.find_bower(r, order, cards_held(r, cards), which, pile))


@keeps_its_source
def find_who_sits_out() -> Task:
    return lambda context: pointing.find_who_sits_out(context.rules, south(context.rules))


@keeps_its_source
def find_danger(hand: str) -> Task:
    return at_four(lambda rules: pointing.find_danger(rules, cards_held(rules, hand)))


@keeps_its_source
def switch_trumps(hand: str, *, start: str, to: str) -> Task:
    first = read_trump(start)
    wanted = [read_trump(word) for word in to.split()]
    return at_four(lambda rules: SwitchTrumps(rules, cards_held(rules, hand), first, wanted))


@keeps_its_source
def nominate(hand: str) -> Task:
    return at_four(lambda rules: Nominate(rules, cards_held(rules, hand)))


@keeps_its_source
def play_out(
    hands: BySeat,
    *,
    goal: str,
    contract: str | None = None,
    by: str = "South",
    leader: str = "South",
    led_earlier: str = "",
) -> Task:
    """Goals: one-trick, lead-the-joker, win-all, lose-all, sink. Up to four cards a hand."""
    call = read_call(contract or "6NT")
    earlier = [read_suit(s) for s in led_earlier.split()]

    def make(rules: Rules) -> Exercise:
        contractor, first = read_seat(rules, by), read_seat(rules, leader)
        deal = ending(
            rules, as_a_contract(rules, call), contractor, by_seat(rules, hands, ""), first, earlier
        )
        return PlayOut(deal, goal_named(goal), show_contract=bool(contract))

    return at_four(make)


@keeps_its_source
def exchange(
    hand: str,
    *,
    kitty: str,
    contract: str,
    aims: str = "",
    pick_up: bool = False,
    discard: bool = True,
    guided: bool = False,
) -> Task:
    """List six cards in `kitty`: a smaller kitty takes the first of them.

    Aims: keep-trumps, keep-aces, make-a-void, lose-the-joker, lose-the-dangers.
    """
    held = read_cards(hand)
    spare = read_cards(kitty)
    call = read_call(contract)

    def make(rules: Rules) -> Exercise:
        if not rules.takes_kitty(call):
            raise RulesError("At your table, nobody takes the kitty for a misère.")
        deal = contracted(
            rules, as_a_contract(rules, call), south(rules), held, Cards(spare[: rules.kitty_size])
        )
        return Exchange(deal, aims.split(), pick_up, discard, guided)

    return at_four(make)


@keeps_its_source
def climb_the_ladder(start: str, rungs: int) -> Task:
    return lambda context: ClimbTheLadder(context.rules, read_call(start), rungs)


@keeps_its_source
def call(
    hand: str = "", *, dealer: str, bids: BySeat, goal: str = "any", suit: str | None = None
) -> Task:
    """Goals: any, pass, cheapest, misere. `suit` is the one to bid, or for `any` to suggest."""
    named = read_trump(suit) if suit else None
    return at_four(
        lambda r: TakePart(
            r, read_seat(r, dealer), wishes_of(r, bids), cards_held(r, hand), goal, named
        )
    )


@keeps_its_source
def bid_by_counting(
    hand: str, *, dealer: str, bids: BySeat | None = None, guided: bool = False
) -> Task:
    """The call that a count of likely tricks gives, with two added. `guided` numbers them."""
    return at_four(
        lambda r: BidByCounting(
            r, read_seat(r, dealer), wishes_of(r, bids or {}), cards_held(r, hand), guided
        )
    )


@keeps_its_source
def count_tricks(won: BySeat, *, contract: str | None = None) -> Task:
    bid = read_call(contract) if contract else None
    return at_four(lambda rules: CountTricks(rules, by_seat(rules, won, 0), bid))


@keeps_its_source
def score_the_deal(contract: str, *, by: str, won: BySeat) -> Task:
    def make(rules: Rules) -> Exercise:
        result = _result(rules, contract, by, won)
        return Quiz(ScoreTheDeal(rules, result.contract, result.contractor, result.won))

    return at_four(make)


@keeps_its_source
def is_the_game_over(contract: str, *, by: str, won: BySeat, us: int, them: int) -> Task:
    def make(rules: Rules) -> Exercise:
        result = _result(rules, contract, by, won)
        totals = totals_before(result, us, them)
        return Quiz(IsTheGameOver(rules, result.contract, result.contractor, result.won, totals))

    return at_four(make)


@keeps_its_source
def keep_score(*deals: tuple[str, str, BySeat], us: int, them: int) -> Task:
    """Each deal is its contract, its contractor and the tricks of each seat."""
    return at_four(
        lambda r: KeepScore(r, totals_for(r, us, them), [_result(r, *deal) for deal in deals])
    )


def _is_about(skill: str | None, found: Puzzle[Any]) -> bool:
    if not skill:
        return True
    if skill == "bidding" and isinstance(found, WhoLeads):
        return bool(found.calls)
    if skill == "trumps" and isinstance(found, CardPuzzle):
        return found.order.has_trumps
    if skill == "bowers" and isinstance(found, WhichCardWins | YourTurn):
        cards = found.trick + found.hand if isinstance(found, YourTurn) else found.trick
        return found.order.has_trumps and any(card.rank == JACK for card in cards)
    return bool(SKILLS[skill].fits(found))


def _pose_new(make: Callable[[], Puzzle[Any]], difficulty: str) -> Exercise:
    try:
        found = make()
    except RulesError as cause:
        raise RulesError(_NO_SUCH_PUZZLE) from cause
    return pose_fresh(found, skill_of(found, difficulty) if found.kind in MINED else "")


@keeps_its_source
def fresh(
    kind: str, difficulty: str, *, about: str | None = None, theme: str | None = None
) -> Task:
    """A new puzzle, kept to one skill's positions by `about`, or for a mined kind to a `theme`.

    It probes a recent mistake, if it can at this difficulty.
    """
    if about and about not in SKILLS:
        raise NotationError(f"{quote(about)} is not a skill: choose {listed(SKILLS, 'or')}.")
    probes = kind_named(kind).probes
    fits = partial(_is_about, about)

    def task(context: TaskContext) -> Exercise:
        # Some themes hardly arise at three or six seats.
        rules = for_four(context.rules) if theme else context.rules
        seed = context.chance.below(2**31)
        reach = DIFFICULTIES[: DIFFICULTIES.index(difficulty) + 1]
        doubts = [n for n in context.doubts if n in probes and DIFFICULTIES[probes[n]] in reach]
        if kind in MINED:
            make = partial(puzzle, kind, rules, seed, difficulty=difficulty, theme=theme)
        else:
            probe = doubts[0] if doubts else None
            make = partial(puzzle_where, kind, rules, Chance(seed), difficulty, fits, probe)
        return when_found(rules, kind in MINED, partial(_pose_new, make, difficulty))

    return task
