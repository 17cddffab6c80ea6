"""Each study: what it says, and what it takes from one deal between club players."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ...bots.bidding.features import kind_of
from ...bots.club import club_move, played_out
from ...bots.knowledge import Knowledge
from ...bots.stakes import lead_of
from ...core.cards import JOKER, Card
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.moves import DOUBLE_MISERE, MISERE, PASS, Call, Move, card_in
from ...core.notation import read_cards
from ...core.rules import PRESETS, STANDARD
from ...core.seats import left_of, partners, side_of
from ...core.view import Phase, View
from ...solver import solve
from . import habits

GUIDES_HAND = read_cards("KS KC QC 8C KD 5D 4D QH JH 10H")
BATCH = 50
_CLUB = "Club-level bots, standard rules"
Change = Callable[[View, Any], Move | None]


class StudyDeal:
    """One numbered deal, which all the studies share."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.end = played_out(Deal.random(STANDARD, f"study/{number}", dealer=number % 4))
        self.kind = kind_of(self.end.contract) if self.end.contract else ""
        self.contractor = self.end.contractor or 0
        self.declarers = side_of(STANDARD, self.contractor)
        self.defenders = side_of(STANDARD, left_of(STANDARD, self.contractor))

    @cached_property
    def decisions(self) -> list[tuple[Deal, View, Move]]:
        pairs = zip(self.end.history(), self.end.moves, strict=False)
        return [(d, d.view(d.mover), move) for d, move in pairs if len(d.legal_moves) > 1]

    def cost(self, side: int, phase: Phase, change: Change) -> Iterator[float]:
        """What a side loses by a habit, if the habit makes it move differently here."""

        def own_move(view: View, usual: Move) -> Move:
            is_ours = side_of(STANDARD, view.seat) == side
            applies = is_ours and view.phase == phase and len(view.legal_moves) > 1
            return (applies and change(view, usual)) or usual

        for deal, view, usual in self.decisions:
            if own_move(view, usual) != usual:
                while deal.turn is not None:
                    view = deal.view(deal.turn)
                    deal = deal.apply(own_move(view, club_move(view)))
                yield lead_of(deal.scores, side) - lead_of(self.end.scores, side)
                return


class Study(NamedTuple):
    claim: str
    measure: Callable[[StudyDeal], Iterable[float]]
    unit: str = "points"
    method: str = _CLUB + ": {cases} deals where it came up, each played both ways."


def _in_play(
    habit: Callable[[Knowledge, Card], Move | None], declaring: bool, kinds: str = "suit no-trumps"
) -> Callable[[StudyDeal], Iterable[float]]:
    def measure(played: StudyDeal) -> Iterable[float]:
        if played.kind not in kinds.split():
            return ()
        side = played.declarers if declaring else played.defenders
        return played.cost(side, Phase.PLAY, lambda v, usual: habit(Knowledge(v), card_in(usual)))

    return measure


def _in_bidding(
    habit: Callable[[View, Call], Move | None],
) -> Callable[[StudyDeal], Iterable[float]]:
    return lambda played: (cost for s in (0, 1) for cost in played.cost(s, Phase.AUCTION, habit))


def _before_the_lead(
    phase: Phase, habit: Change, kinds: str
) -> Callable[[StudyDeal], Iterable[float]]:
    def measure(played: StudyDeal) -> Iterable[float]:
        return played.cost(played.declarers, phase, habit) if played.kind in kinds.split() else ()

    return measure


def _percent(happened: object) -> float:
    return 100.0 if happened else 0.0


def _partners_tricks(played: StudyDeal) -> list[float]:
    (partner,) = partners(STANDARD, played.contractor)
    return [played.end.won[partner]] if played.kind == "suit" else []


def _defenders_points(played: StudyDeal) -> list[float]:
    return [played.end.scores[played.defenders]] if played.kind else []


def _bidder_has_the_joker(played: StudyDeal) -> list[float]:
    held = played.end.dealt[played.contractor] + played.end.kitty
    return [_percent(JOKER in held)] if played.kind == "suit" else []


def _guides_hand(played: StudyDeal) -> list[float]:
    rest = Chance(played.number).shuffled(STANDARD.cards.without(GUIDES_HAND))
    deal = Deal.from_hands(STANDARD, [GUIDES_HAND, rest[:10], rest[10:20], rest[20:30]])
    for call in ("8NT", PASS, PASS, PASS):
        deal = deal.apply(call)
    result = played_out(deal).result
    return [_percent(result and result.made)]


def _touching_cards_differ(played: StudyDeal) -> Iterator[float]:
    for deal, view, move in played.decisions[-12::6]:
        if isinstance(move, Card) and view.phase == Phase.PLAY:
            known = Knowledge(view)
            if len(equals := known.bits.cards(known.equals(move))) > 1:
                yield _percent(len({solve(deal)[card] for card in equals}) > 1)


def _six_no_trumps_has_the_joker(played: StudyDeal) -> Iterator[float]:
    for seat, call in played.end.auction.calls:
        if call == Call("6NT"):
            yield _percent(JOKER in played.end.dealt[seat])


def _passing_two_suits(played: StudyDeal) -> Iterator[float]:
    """What passing two suits gains in a double misère, when the partners' cards are low."""
    deal = Deal.random(PRESETS["family"], f"double/{played.number}")
    if sum(card.rank for card in deal.hands[0] + deal.hands[2]) > 205:
        return
    for call in (MISERE, PASS, DOUBLE_MISERE, PASS):
        deal = deal.apply(call)
    theirs = habits.pass_two_suits(deal.view(2))
    usual = club_move(deal.view(2))
    if theirs != usual:
        first, second = (
            lead_of(played_out(deal.apply(cards)).scores, 0) for cards in (theirs, usual)
        )
        yield first - second


_COUNTED = _CLUB + ": {cases} deals."
_MISERES = "misere open-misere"
STUDIES = {
    "partners-tricks": Study(
        "tricks are won by the contractor's partner, in an average suit contract.",
        _partners_tricks,
        "tricks",
        _COUNTED,
    ),
    "kings": Study(
        "points a deal, for bidding as if kings were winners.",
        _in_bidding(habits.count_kings_as_winners),
    ),
    "never-raise": Study(
        "points a deal, for not raising partner with two of the three top trumps.",
        _in_bidding(habits.never_raise),
    ),
    "six-trumps": Study(
        "points a deal, for refusing to bid nine or ten with under six trumps.",
        _in_bidding(habits.nine_needs_six_trumps),
    ),
    "bid-less": Study(
        "points a deal, for bidding one less, or passing, when a bid is under 70% sure.",
        _in_bidding(habits.bid_less_in_doubt),
    ),
    "defending": Study(
        "points is what the defenders score in an average deal, and not 100.",
        _defenders_points,
        method=_COUNTED,
    ),
    "never-bid": Study("points a deal, for a side that never bids.", _in_bidding(habits.never_bid)),
    "guides-hand": Study("is how often that hand makes 8NT.", _guides_hand, "%", _COUNTED),
    "never-draw": Study(
        "points a deal, for never leading trumps while there is anything else.",
        _in_play(habits.never_draw_trumps, True, "suit"),
    ),
    "small-trump": Study(
        "points a deal, for leading a small trump instead of forcing out the top one.",
        _in_play(habits.lead_a_small_trump, True, "suit"),
    ),
    "keep-drawing": Study(
        "points a deal, for leading trumps when only partner has any.",
        _in_play(habits.draw_partners_trumps, True, "suit"),
    ),
    "equals": Study(
        "of choices between touching cards changed the result.",
        _touching_cards_differ,
        "%",
        "The solver, standard rules: {cases} choices.",
    ),
    "lead-low": Study(
        "points a deal, for a defender who leads low instead of taking a winner.",
        _in_play(habits.lead_low_from_a_winner, False, "suit"),
    ),
    "partners-lead": Study(
        "points a deal, for switching suits instead of returning partner's.",
        _in_play(habits.ignore_partners_lead, False),
    ),
    "fight-partner": Study(
        "points a deal, for beating partner's card whenever you can.",
        _in_play(habits.fight_partner, False),
    ),
    "no-signal": Study(
        "points a deal, for playing your lowest when you could ask for the suit again.",
        _in_play(habits.never_signal, False),
    ),
    "win-high": Study(
        "points a deal, for winning with your highest card instead of the cheapest.",
        _in_play(habits.win_with_the_highest, False),
    ),
    "second-hand-low": Study(
        "points a deal, for always playing low when second to play.",
        _in_play(habits.second_hand_low, False),
    ),
    "guard": Study(
        "points a deal, for throwing away the small card that guards a high one.",
        _in_play(habits.throw_a_guard, False),
    ),
    "setting-trick": Study(
        "points a deal, for playing low when one more trick would beat the contract.",
        _in_play(habits.let_the_setting_trick_go, False),
    ),
    "forgetting": Study(
        "points a deal, for a contractor's side that forgets each trick at once.",
        _in_play(habits.forget_the_tricks, True),
    ),
    "bidders-joker": Study(
        "of those who win the auction in a suit end up with the joker.",
        _bidder_has_the_joker,
        "%",
        _COUNTED,
    ),
    "stoppers": Study(
        "points a deal, for discarding a king's only guard in no-trumps.",
        _before_the_lead(Phase.KITTY, habits.bare_a_king, "no-trumps"),
    ),
    "cash-first": Study(
        "points a deal, for cashing winners in no-trumps before setting up a suit.",
        _in_play(habits.cash_before_setting_up, True, "no-trumps"),
    ),
    "joker-at-once": Study(
        "points a deal, for playing the joker at the first chance in no-trumps.",
        _in_play(habits.spend_the_joker, True, "no-trumps"),
    ),
    "misere-lowest": Study(
        "points a deal, for always following with your lowest card in a misère.",
        _in_play(habits.play_the_lowest, True, _MISERES),
    ),
    "defend-lowest": Study(
        "points a deal, for always following with your lowest card against a misère.",
        _in_play(habits.play_the_lowest, False, _MISERES),
    ),
    "natural-six": Study(
        "of 6NT bids hold the joker, when nobody has agreed that they should.",
        _six_no_trumps_has_the_joker,
        "%",
        _CLUB + ": {cases} bids.",
    ),
    "indications": Study(
        "points a deal, for a pair that uses indications against one that does not.",
        _in_bidding(habits.use_indications),
    ),
    "never-stretch": Study(
        "points a deal, for passing over an opponent when your own bid is under 60% sure.",
        _in_bidding(habits.never_stretch),
    ),
    "smallest-discard": Study(
        "points a deal, for discarding your smallest cards, whatever their suits.",
        _before_the_lead(Phase.KITTY, habits.discard_the_smallest, "suit"),
    ),
    "highest-discard": Study(
        "points a deal, for discarding your highest cards in a misère, whatever is under them.",
        _before_the_lead(Phase.KITTY, habits.discard_the_highest, _MISERES),
    ),
    "partners-trumps": Study(
        "points a deal, for a contractor's partner who never leads trumps.",
        _in_play(habits.never_lead_partners_trumps, True, "suit"),
    ),
    "always-nominate": Study(
        "points a deal, for always nominating the joker in your longest suit.",
        _before_the_lead(Phase.NOMINATION, habits.always_nominate, "no-trumps"),
    ),
    "two-suits": Study(
        "points a deal, for passing from two suits instead of the five most dangerous cards.",
        _passing_two_suits,
        method="Club-level bots, family rules: {cases} deals, each played both ways. "
        "The partner bot does not know the convention.",
    ),
}


def measured(numbers: range, names: Sequence[str] = tuple(STUDIES)) -> dict[str, list[float]]:
    found: dict[str, list[float]] = {name: [] for name in names}
    for played in map(StudyDeal, numbers):
        for name in names:
            found[name] += STUDIES[name].measure(played)
    return found
