"""What players of other programs complain of, each by its kind."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.bots import beginner
from fivehundred.bots.bidding.calls import bid_prospects
from fivehundred.bots.bidding.sure_tricks import sure_tricks
from fivehundred.bots.club import played_out
from fivehundred.bots.knowledge import Knowledge
from fivehundred.bots.manners import usual_move
from fivehundred.core.bits import bits_for
from fivehundred.core.cards import SUITS
from fivehundred.core.endings import ending
from fivehundred.core.moves import Call
from fivehundred.core.order import order_for
from fivehundred.solver.values import best_value
from tests.bots.test_bots import choice, choices, holding, sound_levels
from tests.support.positions import EAST, NORTH, SOUTH, WEST, after, table


def at_the_family_table(hands, moves):
    deal = fh.Deal.from_hands(table("family"), hands.split(" / "), dealer=WEST)
    return after(deal, *moves.split(","))


def around(seed, contract, by, **held):
    """A whole deal at its first lead. Each named seat holds these cards and, of their suits, no
    more."""
    seats = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}
    order, random = order_for(Call(contract).trump), Random(seed)
    hands = {seat: list(fh.hand(held.get(name, ""))) for name, seat in seats.items()}
    rest = list(table().cards.without(fh.hand(" ".join(held.values()))))
    random.shuffle(rest)
    for seat in sorted(hands, key=lambda seat: -len(hands[seat])):
        taken = {order.suits[card] for card in hands[seat]} if len(hands[seat]) < 4 else set()
        for card in list(rest):
            if len(hands[seat]) < 10 and order.suits[card] not in taken and card != "JK":
                hands[seat].append(card)
                rest.remove(card)
    dealt = [hands[seat] for seat in range(4)]
    deal = after(fh.Deal.from_hands(table(), dealt, dealer=(by - 1) % 4), contract, *["pass"] * 3)
    return deal.apply(deal.kitty)


@sound_levels
def test_against_an_open_misere_it_leaves_the_lead_with_the_partner_who_has_the_trap(level):
    deal = at_the_family_table(
        "10S 8S 5S 9C 7C 6C 4C JD 9H 6H / JK KS 6S JC AD KD 7D 4D AH JH"
        " / 7S 10C 5C 10D 8D 6D QH 10H 8H 7H / AS QS JS AC QC 8C QD 5D KH 4H",
        "open-misere,pass,pass,pass,9S 4S KC 9D 5H,6C,JC,AC,QD,JD,7D,QS,8S,6S,5D,9C,4D,QC,7C,KS,JS,"
        "10S,AH,KH,6H,JH,AS,5S",
    )
    assert "JK" in deal.legal_moves and "JK" not in choices(level, deal)


@sound_levels
def test_it_forces_out_top_trumps_with_a_high_one(level):
    deal = at_the_family_table(
        "9S 5S 4S QC 6C 9D QH 10H 7H 5H / 8S AC 5C 4C AD KD 7D AH 8H 4H"
        " / JK 10S 6S JC 8C 7C JD 4D JH 6H / AS QS JS 7S 10C 10D 8D 6D 5D 9H",
        "6H,6NT,7H,8S,KC 10C 9C KH 9H",
    )
    assert choices(level, deal) <= {"JS", "AS", "QS"}


@sound_levels
@pytest.mark.parametrize(
    ("hand", "bid"),
    [
        ("JK AS KS QS JS 10S 9S 8S 7S 6S", "10NT"),
        ("JK JS JC AS KS QS 10S 9S 8S 7S", "10S"),
        ("JK JH JD AH KH QH 10H AS KS AC", "10H"),
    ],
)
def test_a_hand_that_cannot_fail_is_bid_to_its_worth(level, hand, bid):
    deal = holding(hand)
    assert {p.call: p.chance for p in bid_prospects(deal.view(SOUTH))}[bid] == 1
    assert table().value(choice(level, deal)) >= table().value(bid)


@sound_levels
def test_a_hand_that_cannot_fail_goes_on_over_partners_raise(level):
    deal = after(holding("JK JH JD AH KH QH 10H AS KS AC"), "6H", "pass", "7H", "pass")
    assert choice(level, deal) == "10H"


@settings(max_examples=150)
@given(st.sampled_from(["standard", "casual", "quebec", "three-handed"]), st.integers(0, 10**6))
def test_sure_tricks_are_taken_against_the_solver(preset, seed):
    rules, random = table(preset), Random(seed)
    contract = Call(random.choice(["7NT", *(f"7{suit}" for suit in SUITS)]))
    order = order_for(contract.trump)
    cards = sorted(
        rules.cards, key=lambda c: random.random() * (order.powers[c] + 30 * order.is_trump(c))
    )
    own, rest = cards[-7:], random.sample(cards[:-7], 7 * (rules.players - 1))
    hands = [own, *(rest[at :: rules.players - 1] for at in range(rules.players - 1))]
    bits = bits_for(rules.pack, order)
    assert sure_tricks(bits, bits.of(own)) <= best_value(
        ending(rules, contract, 0, hands, 0, most=7)
    )


@sound_levels
@pytest.mark.parametrize("led", ["10H", "QH"])
def test_second_to_a_middling_trump_it_keeps_the_joker(level, led):
    for seed in range(4):
        deal = around(seed, "7H", EAST, east=f"{led} 9H 8H 7H", south="JK 5H 4H").apply(led)
        assert choice(level, deal) in ("5H", "4H")


@sound_levels
def test_in_no_trumps_it_leads_no_loser_in_a_suit_that_partner_has_left(level):
    hands = ["8D 9D 5H 6H 7H", "QS KS 9C 10C JH", "AS 7S 6S 5D QH", "8S 9S JS AD AH"]
    deal = after(ending(table(), Call("7NT"), EAST, hands, SOUTH, most=5), "AS", "8S", "5H", "QS")
    assert not choices(level, deal) & {"7S", "6S"}


@sound_levels
def test_in_no_trumps_it_unblocks_under_partners_king(level):
    for seed in range(4):
        deal = around(seed, "7NT", NORTH, north="AD KD JD 10D 6D", east="5D", south="QD 8D")
        assert choice(level, after(deal, "KD", "5D")) == "QD"


@sound_levels
def test_it_signals_with_the_next_winner_and_only_then(level):
    for held, signal in (("KD 9D 5D", "9D"), ("10D 9D 5D", "5D")):
        deal = around(1, "7S", NORTH, north="AD 7D", east="6D", south=held)
        assert choice(level, after(deal, "AD", "6D")) == signal


def test_the_expert_does_not_spend_high_trumps_on_partners_bowers():
    hands = [
        "QS 8S 5S AD QD 8D 7D 5D QH 5H",
        "JS 6S QC JC 10C 9C 8C 5C KD JH",
        "AS KS 7S KC 10D 4D KH 8H 7H 6H",
        "JK 9S AC 6C JD 9D 6D 10H 9H 4H",
    ]
    deal = fh.Deal.from_hands(table(), hands, dealer=WEST)
    moves = "6D,7C,7H,pass,pass,8C,pass,pass,pass,10S 6S KD,JC,KC"
    assert choices("expert", after(deal, *moves.split(","))) == {"6C"}


@pytest.mark.parametrize(
    ("hand", "standing"),
    [("6S QC 9D 7D 6D 5D AH KH 10H 9H", "7C"), ("JS 5S JC 9C 8C 6C 10D 5D 10H 5H", "7NT")],
)
def test_the_expert_outbids_nobody_on_four_small_trumps_or_a_poor_misere(hand, standing):
    rest = table().cards.without(fh.hand(hand))
    deal = fh.Deal.from_hands(table(), [rest[:10], rest[10:20], hand, rest[20:30]], dealer=NORTH)
    assert choice("expert", deal.apply(standing)) not in ("7D", "misere")


def test_it_answers_a_signal_but_takes_a_setting_trick_first():
    def lead_after(signal, other):
        hands = ["KD 9D 4D 7S 8S", "6D 8D 9H 8H 9C", f"AD 5D {other} 7C 6C", "7D QD 10S 9S 10C"]
        deal = ending(table(), Call("8H"), EAST, hands, SOUTH, most=5)
        return choice("club", after(deal, "AD", "7D", signal, "6D"))

    assert (lead_after("9D", "6S"), lead_after("4D", "6S"), lead_after("9D", "AS")) == (
        *("5D", "6C", "AS"),
    )


def test_a_beginner_strays_only_by_its_habits_and_keeps_them():
    used = {seat: set() for seat in range(4)}
    for seed in range(25):
        for deal in played_out(fh.Deal.random(table(), seed)).history()[:-1]:
            view = deal.view(deal.turn)
            if deal.phase == "play" and (move := choice("beginner", deal)) != usual_move(view):
                fitting = {habit for habit in beginner.HABITS if habit(Knowledge(view)) == move}
                assert fitting
                used[deal.turn] |= fitting if len(fitting) == 1 else set()
    assert all(2 <= len(habits) <= 4 for habits in used.values())


@pytest.mark.parametrize("preset", ["family", "casual"])
def test_games_among_beginners_end(preset):
    for seed in range(4):
        game = fh.Game(table(preset))
        for number in range(60):
            deal = fh.Deal.random(game.rules, f"{seed}/{number}", number % 4)
            while not deal.is_over:
                deal = deal.apply(fh.Bot("beginner", seed).choose(game.view(deal, deal.turn)))
            if (game := game.after(deal)).winners:
                break
        assert game.winners
