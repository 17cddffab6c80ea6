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
    """Tap the card that wins a `trick` of four, which `leader` began.

    `trump` is a suit or "NT". With none, trumps are not mentioned. `joker_suit` is the suit of a
    nominated joker. `guided` labels the trumps.

    Example:
        ask.which_card_wins("AH JD KH 4H", trump="H")
    """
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
    """Play one card from `hand`, `after` the cards already in the trick.

    `goal` is legal, renege, win, win-cheaply, lose or save-trumps. `trump` is a suit or "NT", and
    with `misere` South is playing one. `guided` labels the trumps.

    Example:
        ask.play_a_card("QH 5H AD", after="KC 7C 9H", trump="H", goal="win")
    """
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
    """Select every card of `hand` that may be played `after` the cards already in the trick.

    `trump` is a suit or "NT", and with `misere` South is playing one. `failed` names the suits that
    South has failed to follow earlier in the deal. `guided` labels the trumps.

    Example:
        ask.legal_cards("JD 5D 9C 7S", after="AD", trump="H")
    """
    trick, held = read_cards(after), read_cards(hand)
    earlier = tuple(map(read_suit, failed.split())) or None
    return _quiz(lambda r, suit: LegalCards(r, suit, trick, held, misere, earlier), trump, guided)


@keeps_its_source
def order_the_cards(cards: str, trump: str, *, guided: bool = False) -> Task:
    """Put `cards` of one suit in order, when `trump` is trumps.

    `guided` labels the trumps.

    Example:
        ask.order_the_cards("AH JD JK JH", trump="H")
    """
    row = read_cards(cards)
    return _quiz(lambda rules, suit: OrderTheCards(rules, suit, row), trump, guided)


@keeps_its_source
def count_trumps(hand: str, trump: str) -> Task:
    """Select every trump in `hand`, when `trump` is trumps.

    Example:
        ask.count_trumps("JK AH JH 8H JS KD", trump="D")
    """
    held = in_pack_order(read_cards(hand))
    return _quiz(lambda rules, suit: CountTrumps(rules, suit, held), trump, guided=False)


@keeps_its_source
def who_leads_next(trick: str, trump: str | None = None, *, leader: str = "West") -> Task:
    """Tap the player who leads after a `trick` that `leader` began, under `trump`.

    Example:
        ask.who_leads_next("8D QD AC 10D")
    """
    cards = read_cards(trick)
    return _quiz(
        lambda rules, suit: WhoLeads(rules, suit, read_seat(rules, leader), trick=cards),
        trump,
        guided=False,
    )


@keeps_its_source
def who_leads_first(*, dealer: str, bids: BySeat) -> Task:
    """Tap the player who leads after an auction, which begins on the left of `dealer`.

    `bids` gives each seat's bids in order of preference. A seat with none left passes.

    Example:
        ask.who_leads_first(dealer="West", bids={"North": "6S", "East": "7D"})
    """

    def make(rules: Rules) -> Exercise:
        auction = run_auction(rules, read_seat(rules, dealer), wishes_of(rules, bids))
        calls = tuple(call for _, call in auction.calls)
        return Quiz(WhoLeads(rules, (auction.bid or calls[0]).trump, auction.calls[0][0], calls))

    return at_four(make)


@keeps_its_source
def build_the_pack() -> Task:
    """Select the cards that the learner's table leaves out of the pack.

    Example:
        ask.build_the_pack()
    """
    return lambda context: Quiz(BuildThePack(context.rules, full_pack(context.rules)))


@keeps_its_source
def find_partner() -> Task:
    """Tap your partner.

    Example:
        ask.find_partner()
    """
    return lambda context: pointing.find_partner(context.rules)


@keeps_its_source
def deal_the_cards(seed: int) -> Task:
    """Deal the first packets by hand. `seed` fixes the shuffle.

    Example:
        ask.deal_the_cards(seed=5)
    """
    return lambda context: DealTheCards(context.rules, seed)


@keeps_its_source
def find_the_kitty(seed: int) -> Task:
    """Tap the kitty, and see what is in it. `seed` fixes the shuffle.

    Example:
        ask.find_the_kitty(seed=5)
    """
    return lambda context: meet_the_kitty(context.rules, seed)


@keeps_its_source
def what_comes_first() -> Task:
    """Say what happens once the cards are dealt.

    Example:
        ask.what_comes_first()
    """
    return lambda context: pointing.what_comes_first(context.rules)


@keeps_its_source
def find_next_dealer(dealer: str) -> Task:
    """Tap the player who deals after `dealer`.

    Example:
        ask.find_next_dealer("South")
    """
    return at_four(lambda rules: pointing.find_next_dealer(rules, read_seat(rules, dealer)))


@keeps_its_source
def find_bower(which: str, cards: str, trump: str, *, pile: str = "") -> Task:
    """Tap a bower among `cards`, when `trump` is trumps. `which` is right or left.

    With a `pile`, the cards lie in the middle under that label.

    Example:
        ask.find_bower("left", "AH JH JS AD JD JC", trump="H")
    """
    order = order_for(read_suit(trump))
    return at_four(lambda r: pointing.find_bower(r, order, cards_held(r, cards), which, pile))


@keeps_its_source
def find_who_sits_out() -> Task:
    """Tap the player who sits out South's misère.

    Example:
        ask.find_who_sits_out()
    """
    return lambda context: pointing.find_who_sits_out(context.rules, south(context.rules))


@keeps_its_source
def find_danger(hand: str) -> Task:
    """Tap the card of `hand` that is likeliest to be forced to win in a misère.

    Example:
        ask.find_danger("AH 7H 6H 5H 4H QS 6D 4D 6C 5C")
    """
    return at_four(lambda rules: pointing.find_danger(rules, cards_held(rules, hand)))


@keeps_its_source
def switch_trumps(hand: str, *, start: str, to: str) -> Task:
    """Watch `hand` being sorted again, as trumps change from `start` to each suit in `to`.

    Example:
        ask.switch_trumps("JH 9H JS AS JD KD JC", start="H", to="S D")
    """
    first = read_trump(start)
    wanted = [read_trump(word) for word in to.split()]
    return at_four(lambda rules: SwitchTrumps(rules, cards_held(rules, hand), first, wanted))


@keeps_its_source
def nominate(hand: str) -> Task:
    """Nominate a suit for the joker in `hand`.

    Example:
        ask.nominate("JK KH QH 9H 7H AS KS AD 8D AC")
    """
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
    """Play out `hands` of up to four cards, against best play. The others are hidden.

    `goal` is one-trick, lead-the-joker, win-all, lose-all or sink. The `contract` is played `by`
    one seat, and `leader` leads. With no contract there are no trumps. `led_earlier` names the
    suits that were led before, which matter to a joker.

    Example:
        ask.play_out(
            {"South": "10H 5H", "West": "QH 7H", "East": "KH 8H"},
            goal="lose-all",
            contract="misere",
            leader="West",
        )
    """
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
    """Discard from `hand` and `kitty`, as the contractor in `contract`.

    List six cards in `kitty`: a table with a smaller kitty takes the first of them. `aims` names
    what a right discard must do: keep-trumps, keep-aces, make-a-void, lose-the-joker or
    lose-the-dangers. With `pick_up` the learner taps the kitty first, and without `discard` that is
    all. `guided` labels the trumps.

    Example:
        ask.exchange(
            "JD AD QD 5D 4D AC 9C KS 7S 8H",
            kitty="AH 6S 7C 5H 8S 6C",
            contract="7D",
            aims="keep-trumps keep-aces",
        )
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
    """Tap the next bid up from `start`, as many times as `rungs`.

    Example:
        ask.climb_the_ladder("6H", rungs=2)
    """
    return lambda context: ClimbTheLadder(context.rules, read_call(start), rungs)


@keeps_its_source
def call(
    hand: str = "", *, dealer: str, bids: BySeat, goal: str = "any", suit: str | None = None
) -> Task:
    """Make a call in an auction that begins on the left of `dealer`, holding `hand` if it is given.

    `bids` gives the other seats' bids in order of preference. `goal` is any, pass, cheapest or
    misere. `suit` is the one to bid, or for any the one to suggest.

    Example:
        ask.call(dealer="North", bids={"East": "7D"}, goal="cheapest", suit="S")
    """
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
    """Make the call that lesson 5's count gives for `hand`.

    The auction begins on the left of `dealer`, and `bids` gives the other seats' bids. `guided`
    numbers the likely tricks.

    Example:
        ask.bid_by_counting("JS JC AS 10S 8S 6S AD 9D 7H 5H", dealer="East")
    """
    return at_four(
        lambda r: BidByCounting(
            r, read_seat(r, dealer), wishes_of(r, bids or {}), cards_held(r, hand), guided
        )
    )


@keeps_its_source
def count_tricks(won: BySeat, *, contract: str | None = None) -> Task:
    """Add up your side's tricks, from those `won` by each seat.

    With a `contract`, say how many more it needs.

    Example:
        ask.count_tricks({"South": 2, "West": 3, "North": 4, "East": 1})
    """
    bid = read_call(contract) if contract else None
    return at_four(lambda rules: CountTricks(rules, by_seat(rules, won, 0), bid))


@keeps_its_source
def score_the_deal(contract: str, *, by: str, won: BySeat) -> Task:
    """Give your side's score for a `contract` played `by` one seat, from the tricks `won`.

    Example:
        ask.score_the_deal("7H", by="South", won={"South": 8, "West": 2})
    """

    def make(rules: Rules) -> Exercise:
        result = _result(rules, contract, by, won)
        return Quiz(ScoreTheDeal(rules, result.contract, result.contractor, result.won))

    return at_four(make)


@keeps_its_source
def is_the_game_over(contract: str, *, by: str, won: BySeat, us: int, them: int) -> Task:
    """Say who has won, if anyone, after a `contract` played `by` one seat.

    `won` has each seat's tricks. `us` and `them` are the totals before the deal, written for a game
    to 500.

    Example:
        ask.is_the_game_over("7S", by="East", won={"South": 3, "East": 7}, us=480, them=120)
    """

    def make(rules: Rules) -> Exercise:
        result = _result(rules, contract, by, won)
        totals = totals_before(result, us, them)
        return Quiz(IsTheGameOver(rules, result.contract, result.contractor, result.won, totals))

    return at_four(make)


@keeps_its_source
def keep_score(*deals: tuple[str, str, BySeat], us: int, them: int) -> Task:
    """Keep your side's total through some `deals`, from the totals `us` and `them`.

    Each deal is its contract, its contractor and the tricks of each seat.

    Example:
        ask.keep_score(("7H", "South", {"South": 8, "West": 2}), us=140, them=380)
    """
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
    """A new puzzle each time, of any `kind` and `difficulty` that `fh.puzzle` takes.

    It probes a recent mistake of the learner's, if it can. `about` holds it to the positions of one
    of the course's skills, and `theme` holds a mined kind to one theme.

    Example:
        ask.fresh("which-card-wins", "hard", about="bowers")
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
