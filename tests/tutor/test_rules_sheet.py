"""A reader who has only the printed sheet referees whole games, and agrees with the engine."""

from collections import Counter
from random import Random

import pytest
from hypothesis import example, given, settings

import fivehundred as fh
from fivehundred.core.auction import BidFault
from fivehundred.core.play import Fault
from fivehundred.core.rules import PRESETS
from fivehundred_tutor.pages.rules.sheet import summary_sheet
from tests.support.positions import auction, failed_in_spades, house_rules, playing, table
from tests.support.sheet_reader import MISERES, Reader

# For each cause of a refusal, the words that warn of it.
LINE_FOR = {
    BidFault.NOT_PLAYED: "make a bid from this chart",
    BidFault.TOO_LOW: "A new bid must be",
    BidFault.GATE_SHUT: "may be bid only",
    BidFault.TOO_LATE_TO_INKLE: "for the first two callers only",
    BidFault.TOO_SMALL: "The lowest bid is for",
    BidFault.DEALER_MUST_BID: "the dealer must bid",
    Fault.JOKER_BARRED: "your joker may not be played to it or name it",
    Fault.NOT_HELD: "one card from their own hand",
    Fault.MUST_FOLLOW: "If you hold the suit led, you must follow suit",
    Fault.JOKER_FORCED: "Anyone who cannot follow suit must play a joker",
    Fault.NAME_A_SUIT: "Whoever leads it names the suit",
    Fault.SUIT_ALREADY_LED: "only a suit that has not yet been led or named",
    Fault.EVERY_SUIT_LED: "Once all four have, it may be led only when you hold no other kind",
    Fault.NO_SUIT_TO_NAME: "names the suit to be followed, except at the last trick",
}
# The reader takes these for granted, so every sheet must say them.
AT_EVERY_TABLE = (
    "Deal ten each",
    ", the player on the dealer's left deals next",
    "The player on the dealer's left calls first, and the turn goes clockwise",
    "The last bidder is the contractor",
    "discards any cards back to ten",
    "Going clockwise, each plays one card",
    "count as trumps, for following suit too",
    "The highest trump wins the trick, or else the highest card of the suit led",
    "The winner of a trick leads to the next",
    "There are no bowers",
    "A joker with no suit beats any card that has one",
    "A made contract scores its value, with nothing for extra tricks",
)


class Watched:
    """A deal of random moves, each of which the reader must have foreseen."""

    def __init__(self, reader, deal, random):
        self.reader, self.deal, self.random = reader, deal, random

    def expect(self, seat, legal, tempting):
        assert (self.deal.turn, set(map(str, self.deal.legal_moves))) == (seat, legal)
        for move in sorted(set(tempting) - legal):
            with pytest.raises(fh.IllegalMoveError) as refused:
                self.deal.apply(move)
            assert self.reader.says(LINE_FOR[refused.value.reason[0]])

    def move(self, choices):
        move = self.random.choice(choices)
        self.deal = self.deal.apply(move)
        return move

    def bid(self, dealer):
        calls, seat = [], (dealer + 1) % self.reader.players
        while seat is not None:
            legal = self.reader.legal_calls(seat, calls)
            self.expect(seat, legal, ["6S", "8H", *MISERES])
            bids = sorted(sorted(legal - {"pass"}), key=self.reader.values.get)
            no_trumps = [call for call in bids if call in MISERES or call in ("6NT", "7NT", "10NT")]
            passes = ["pass"] * 3 * self.reader.players if "pass" in legal else []
            calls.append((seat, self.move([*passes, *bids[:6], *no_trumps])))
            seat = self.reader.next_to_call(calls)
        bids = [(s, call) for s, call in calls if call != "pass"]
        return bids[-1] if bids and not self.reader.is_inkle(bids[-1][1]) else (None, None)

    def prepare(self, contract, contractor):
        for seat, size in self.reader.handovers(contract, contractor):
            assert self.deal.turn == seat
            self.move([self.random.sample(self.deal.hands[seat], size)])
        holds_it = "JK" in self.deal.hands[contractor]
        if holds_it and contract.endswith(("NT", "misere")) and self.reader.nominations():
            self.expect(contractor, self.reader.nominations(), [])
            suit = self.move(sorted(self.reader.nominations())).removeprefix("JK=")
            return None if suit == "none" else suit
        return None

    def play(self, contract, contractor):
        """With no contract, the `contractor` is only the first to lead."""
        reader, won, leader, led, failed = self.reader, Counter(), contractor, [], set()
        leader = reader.leader(self.deal.dealer, contractor) if contract else leader
        referee = reader.referee(contract or "NT", contract and self.prepare(contract, contractor))
        stops_early = contract in MISERES and reader.says("ends as soon as it fails")
        while won.total() < 10 and not (stops_early and won[contractor % reader.sides]):
            seats = sorted(reader.in_play(contract, contractor), key=lambda s: (s < leader, s))
            trick = []
            for seat in seats:
                hand = [str(card) for card in self.deal.hands[seat]]
                legal = referee.legal(hand, trick, led, [suit for s, suit in failed if s == seat])
                self.expect(seat, legal, [*hand[:2], "JK", "JK=S"])
                trick.append(self.move(sorted(legal)))
            leader = seats[referee.winner(trick)]
            won[leader % reader.sides] += 1
            led.append(referee.suit(trick[0]))
            failed |= referee.failures(seats, trick)
        return won


def referee_games(rules, deals):
    reader, random = Reader(summary_sheet(rules)), Random(repr(rules))
    assert [line for line in AT_EVERY_TABLE if not reader.says(line)] == []
    assert reader.says("J, 13, 12, 11, 10 and down") == ("11S" in rules.cards)
    assert reader.says("the first, which beats the second") == ("JK2" in rules.cards)
    for number in range(deals):
        # Totals near either end, so that games finish in every way.
        near = [0, rules.target - 10, rules.target - 30]
        if rules.failed_bid == "minus":
            near.append(10 - rules.target)
        totals, dealer = random.choices(near, k=reader.sides), number % reader.players
        watched = Watched(reader, fh.Deal.random(rules, random.randrange(10**6), dealer), random)
        contractor, contract = watched.bid(dealer)
        after, winners, next_dealer = totals, [], (dealer + 1) % reader.players
        if contract:
            side, won = contractor % reader.sides, watched.play(contract, contractor)
            after = reader.totals_after(totals, contract, side, won)
            winners = reader.winners(after, side, reader.is_made(contract, won[side]))
        elif reader.says("the dealer's left leads, with no trumps, no kitty"):
            after = reader.totals_after(totals, None, None, watched.play(None, next_dealer))
            winners = reader.winners(after, None, made=False)
        elif not reader.says("nobody scores and the deal moves on"):
            assert reader.says("nobody scores and the same player deals again")
            next_dealer = dealer
        game = fh.Game(rules, totals, dealer).after(watched.deal)
        assert (list(game.totals), list(game.winners)) == (after, winners)
        assert game.dealer == next_dealer


@pytest.mark.parametrize("preset", PRESETS)
def test_the_sheet_alone_referees_every_preset(preset):
    referee_games(PRESETS[preset], deals=60)


@pytest.mark.slow
@settings(max_examples=35)
@given(house_rules())
@example(table(pack=46, open_misere={"gate": "seven-or-more"}))
def test_the_sheet_alone_referees_house_rules(rules):
    referee_games(rules, deals=10)


def test_every_cause_of_a_refusal_has_its_line():
    mistakes = [
        (auction("6H"), "double-misere"),
        (auction("6H"), "6S"),
        (auction("", table(lowest_bid=7)), "6S"),
        (auction("pass pass pass", table(passed_out="dealer-bids")), "pass"),
        (auction("6H"), "misere"),
        (playing("7H", "JK 5S"), "AH"),
        (playing("7NT", "JK 5S", led="AS"), "JK"),
        (playing("misere", "JK 5S", led="AD"), "5S"),
        (playing("7NT", "JK 5S"), "JK"),
        (playing("7NT", "JK 5S", earlier="S"), "JK=S"),
        (playing("7NT", "JK 5S", earlier="S C D H"), "JK=S"),
        (playing("7NT", "JK"), "JK=S"),
    ]
    rules = table(inkles=True, joker_after_void="barred")
    mistakes += [(auction("pass pass", rules), "6H"), (failed_in_spades(rules), "JK")]
    tables = (rules, table(lowest_bid=7, passed_out="dealer-bids"))
    readers, causes = [Reader(summary_sheet(each)) for each in tables], set()
    for deal, move in mistakes:
        with pytest.raises(fh.IllegalMoveError) as refused:
            deal.apply(move)
        causes.add(refused.value.reason[0])
    assert causes == {*BidFault, *Fault}
    for cause in causes:
        assert any(reader.says(LINE_FOR[cause]) for reader in readers), cause


@pytest.mark.parametrize(
    ("seats", "house", "line"),
    [
        ("standard", {"defence_cap": 490}, "highest defending side on"),
        ("standard", {"defenders_score": "never"}, "highest defending side on"),
        ("standard", {"values": [[300] * 5] * 5}, "All ten tricks on a bid worth under"),
        ("three-handed", {"defence_cap": 490, "back_door": False}, "Level sides"),
    ],
)
def test_a_line_that_can_never_apply_is_left_out(seats, house, line):
    assert Reader(summary_sheet(table(seats))).says(line)
    assert not Reader(summary_sheet(table(seats, **house))).says(line)


def test_a_cap_is_left_out_where_tricks_score_nothing():
    assert not Reader(summary_sheet(table("quebec", defence_cap=490))).says("490")
