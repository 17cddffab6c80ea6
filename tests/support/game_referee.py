"""A whole game, refereed from docs/rules.md on plain values. It shares no code with the engine."""

from tests.support.referee import Referee
from tests.words.checker import contracts

MISERES = ["misere", "open-misere", "double-misere"]


def suit_bid(call):
    return call.lstrip("0123456789")


def _may_call(rules, calls, seat):
    own = [at for at, (caller, _) in enumerate(calls) if caller == seat]
    if rules["auction"] == "open" or not own or calls[own[-1]][1] != "pass":
        return True
    _, stood = contracts.standing(calls[: own[-1]])
    for at in range(own[-1], len(calls)):
        (caller, call), (holder, held) = calls[at], contracts.standing(calls[:at])
        if call == "pass":
            continue
        if rules["auction"] == "new-suit" and (not stood or suit_bid(call) != suit_bid(stood)):
            return True
        if caller == holder and suit_bid(call) != suit_bid(held):
            return True
    return False


def next_to_call(rules, calls):
    """The seat, or None if the auction is over. Each of the `calls` is a seat and its call."""
    (seat, last), players = calls[-1], rules["players"]
    holder, held = contracts.standing(calls[:-1])
    if rules["ten_ends_auction"] and last.startswith("10"):
        return None
    if seat == holder and (last == "pass" or suit_bid(last) == suit_bid(held)):
        return None
    bidder, _ = contracts.standing(calls)
    if rules["auction"] == "one-call" or bidder is None:
        return (seat + 1) % players if len(calls) < players else None
    for step in range(1, players + 1):
        following = (seat + step) % players
        if following == bidder:
            return bidder if rules["raise_own_bid"] else None
        if _may_call(rules, calls, following):
            return following
    raise AssertionError("The turn never came back to the bidder.")


class GameReferee:
    """A table's `choose(seat, moves)` makes one of the moves, and `hand_of` shows a hand."""

    def __init__(self, rules, totals):
        self.rules, self.totals, self.dealer = rules, list(totals), rules["players"] - 1
        self.played, self.winners, self.scores = 0, [], []

    def _clockwise(self, first):
        return [(first + step) % self.rules["players"] for step in range(self.rules["players"])]

    def _auction(self, table):
        calls, seat = [], self._clockwise(self.dealer)[1]
        while seat is not None:
            every = ["pass", *contracts.LADDER, *MISERES]
            legal = {call for call in every if contracts.may_bid(self.rules, calls, seat, call)}
            calls.append((seat, table.choose(seat, legal)))
            seat = next_to_call(self.rules, calls)
        bidder, bid = contracts.standing(calls)
        return (None, None) if not bid or contracts.is_inkle(self.rules, bid) else (bidder, bid)

    def _before_the_lead(self, table, contract, contractor):
        """Gives the suit that was nominated for the joker."""
        rules, partner = self.rules, (contractor + 2) % 4
        handovers = [(contractor, rules["pack"] - 10 * rules["players"])]
        if contract == "double-misere":
            handovers = [(contractor, 5), (partner, 2), (partner, 3), (contractor, 3)]
        elif contract in MISERES and not rules["misere_kitty"]:
            handovers = []
        for seat, size in handovers:
            table.give_up(seat, size)
        assert len(table.hand_of(contractor)) == 10
        may = rules["joker"] == "strict" and rules["nomination"] != "not-allowed"
        has_it = "JK" in table.hand_of(contractor) and rules["pack"] != 46
        if not (may and has_it and contracts.trump_of(contract) == "NT"):
            return None
        suits = [*"SCDH"] if rules["nomination"] == "compulsory" else [*"SCDH", "none"]
        named = table.choose(contractor, {f"JK={suit}" for suit in suits})[3:]
        return None if named == "none" else named

    def _play(self, table, contract, contractor):
        rules, is_misere = self.rules, contract in MISERES
        referee = Referee(
            contracts.trump_of(contract),
            contract and self._before_the_lead(table, contract, contractor),
            may_trump_any_time=rules["trump_any_time"],
            may_joker_any_time=rules["joker_any_time"],
            joker_is_forced=is_misere and rules["joker"] == "strict",
            joker_needs_a_fresh_suit=rules["joker"] == "strict",
            joker_is_barred=rules["joker_after_void"] == "barred",
        )
        out = []
        if contract in MISERES[:2]:
            out = self._clockwise(contractor)[:: rules["sides"]][1:]
        is_unpaid = rules["misere_defence"] == "nothing" or rules["defenders_score"] == "never"
        leader = contractor
        if not contract or rules["first_lead"] == "dealers-left":
            leader = self._clockwise(self.dealer)[1]
        won, led, failed = [0] * rules["players"], [], set()
        while sum(won) < 10:
            seats, trick = [seat for seat in self._clockwise(leader) if seat not in out], []
            for seat in seats:
                own = [suit for player, suit in failed if player == seat]
                trick.append(
                    table.choose(seat, referee.legal(table.hand_of(seat), trick, led, own))
                )
            leader = seats[referee.winner(trick)]
            won[leader] += 1
            led.append(referee.suit(trick[0]))
            failed |= referee.failures(seats, trick)
            if is_misere and is_unpaid and contracts.tricks_of(rules, won, contractor):
                break
        return won

    def referee_a_deal(self, table):
        rules, (contractor, contract) = self.rules, self._auction(table)
        self.scores = [0] * rules["sides"]
        if contract or rules["passed_out"] == "no-trumps":
            deal = contract, contractor, self._play(table, contract, contractor)
            self.scores = [contracts.score(rules, *deal, side) for side in range(rules["sides"])]
            self.totals = contracts.totals_after(rules, self.totals, *deal)
            self.played += 1
            made = contract and contracts.is_made(
                contract, contracts.tricks_of(rules, deal[2], contractor)
            )
            self.winners = contracts.winners(rules, self.totals, contractor, made, self.played)
        elif rules["passed_out"] == "same-dealer":
            return
        self.dealer = self._clockwise(self.dealer)[1]
