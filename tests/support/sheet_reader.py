"""A newcomer who learns a table's rules from its printed sheet, and from nothing else."""

import re

from tests.support.game_referee import next_to_call
from tests.support.referee import Referee

NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
MISERES = ("misere", "open-misere", "double-misere")


class Reader:
    """All that it knows of the table comes from the sheet's words and its chart."""

    def __init__(self, sheet):
        self.lines = [line for section in sheet["sections"] for line in section["lines"]]
        self.text = " ".join(self.lines)
        (chart,) = [s["panel"] for s in sheet["sections"] if s.get("panel", {}).get("chart")]
        cells = {cell["id"].removeprefix("call:"): cell for row in chart["rows"] for cell in row}
        self.values = {call: cell["value"] for call, cell in cells.items()}
        self.labels = {call: cell["label"] for call, cell in cells.items()}
        self.players = NUMBERS[self.find(r"(\w+) people play").lower()]
        self.sides = NUMBERS.get(self.find(r"in (\w+) sides of"), self.players)
        self.kitty = NUMBERS[self.find(r"(\w+) cards to the kitty")]

    def says(self, words):
        return words in self.text

    def find(self, pattern, text=None):
        found = re.search(pattern, text or self.text)
        return found and found[1]

    def is_inkle(self, call):
        return self.says("A six is an inkle: a hint, for the first two callers") and call[0] == "6"

    def line_on(self, misere):
        return next(line for line in self.lines if line.startswith(f"{self.labels[misere]} ("))

    def calls_in(self, words):
        labels = re.split(", or over |, | and | or ", words or "")
        return [call for call, label in self.labels.items() if label in labels]

    def rank(self, bid):
        tricks, suit = re.fullmatch(r"(\d+)(\D+)", bid).groups()
        if self.says("must be worth more points"):
            return self.values[bid]
        if self.says("suits have no rank"):
            return int(tricks)
        assert self.says("or as many in a higher suit (♠ ♣ ♦ ♥, then NT)")
        return int(tricks), ["S", "C", "D", "H", "NT"].index(suit)

    def beats(self, call, standing):
        if call in MISERES and standing in MISERES:
            return standing in self.calls_in(self.find(r"It beats (.+?)\.", self.line_on(call)))
        if call in MISERES:
            top = self.calls_in(self.find(r"bids up to (.+?)\.", self.line_on(call)))
            return bool(top) and self.rank(standing) <= self.rank(top[0])
        if standing in MISERES:
            low = self.calls_in(self.find(r"bid over it is (.+?)\.", self.line_on(standing)))
            return bool(low) and self.rank(call) >= self.rank(low[0])
        return self.rank(call) > self.rank(standing)

    def may_come_now(self, misere, standing, partners_calls):
        when = self.find(r"may be bid (.+?)\.", self.line_on(misere))
        tricks = int(self.find(r"^(\d*)", standing or "0") or 0)
        if when.startswith("only over a bid of seven tricks or more"):
            return tricks >= 7 or standing in self.calls_in(when)
        if when.startswith("only over a bid of eight tricks or more"):
            return tricks >= 8 or standing in self.calls_in(when)
        if when == "only over a bid of exactly seven tricks":
            return tricks == 7
        if firsts := self.find("only after your partner has bid (.+)", when):
            return any(call in partners_calls for call in self.calls_in(firsts))
        assert when == "whenever it beats the last bid"
        return True

    def legal_calls(self, seat, calls):
        standing = next((call for _, call in reversed(calls) if call != "pass"), None)
        partners_calls = [c for s, c in calls if s != seat and (s - seat) % self.sides == 0]
        is_late = seat not in [*(s for s, _ in calls), seat][:2]
        least = NUMBERS.get(self.find(r"The lowest bid is for (\w+) tricks"), 6)
        is_stuck = not standing and len(calls) == self.players - 1
        return (set() if is_stuck and self.says("the dealer must bid") else {"pass"}) | {
            call
            for call in self.values
            if (call in MISERES or int(self.find(r"(\d+)", call)) >= least)
            and (not standing or self.beats(call, standing))
            and not (self.is_inkle(call) and is_late)
            and (call not in MISERES or self.may_come_now(call, standing, partners_calls))
        }

    def next_to_call(self, calls):
        styles = {
            "one call only": "one-call",
            "until everyone else passes in a row, and you may bid after passing": "open",
            "Once you pass you are out, and the calls go round until one bidder": "pass-is-final",
            "After passing, you are skipped until someone bids in another suit": "new-suit",
        }
        (style,) = [style for words, style in styles.items() if self.says(words)]
        settings = {
            "players": self.players,
            "auction": style,
            "ten_ends_auction": self.says("A bid of ten ends it at once"),
            "raise_own_bid": self.says("The last bidder then has one more call"),
        }
        return next_to_call(settings, calls)

    def handovers(self, contract, contractor):
        """Who gives up cards after the kitty is taken, and how many."""
        if contract in MISERES and self.says("the ten cards dealt: nobody takes the kitty"):
            return []
        if contract != "double-misere":
            return [(contractor, self.kitty)]
        pattern = r"passes (\w+) cards, partner discards (\w+) and passes (\w+) .* discards (\w+)"
        sizes = [NUMBERS[word] for word in re.search(pattern, self.line_on(contract)).groups()]
        partner = (contractor + self.sides) % self.players
        return list(zip([contractor, partner, partner, contractor], sizes, strict=True))

    def nominations(self):
        duty = self.find(r"a contractor with the joker (may|must) nominate")
        suits = {"may": [*"SCDH", "none"], "must": "SCDH", None: ""}[duty]
        return {f"JK={suit}" for suit in suits}

    def referee(self, contract, nominated):
        return Referee(
            "NT" if contract in MISERES else contract.lstrip("0123456789"),
            nominated,
            may_trump_any_time=self.says("must follow suit or play a trump"),
            may_joker_any_time=self.says("to another's lead at any time"),
            joker_is_forced=contract in MISERES
            and self.says("cannot follow suit must play a joker"),
            joker_is_barred=self.says("your joker may not be played to it or name it"),
            joker_needs_a_fresh_suit=self.says("only a suit that has not yet been led"),
        )

    def leader(self, dealer, contractor):
        if self.says("The player on the dealer's left leads first"):
            return (dealer + 1) % self.players
        assert self.says("The contractor leads first")
        return contractor

    def in_play(self, contract, contractor):
        alone = contract in MISERES and self.says("partners sit out")
        if alone and "both partners play" not in self.line_on(contract):
            return [
                s for s in range(self.players) if s == contractor or (s - contractor) % self.sides
            ]
        return list(range(self.players))

    def totals_after(self, totals, contract, side, won):
        """`won` counts each side's tricks. A deal that was passed out has no contract or side."""
        for_tricks, for_the_bid = self.for_tricks(contract, side, won), [0] * self.sides
        if contract and self.is_made(contract, won[side]):
            slam = won[side] == 10 and self.find(r"All ten tricks on .*? score (\d+)")
            for_the_bid[side] = max(self.values[contract], int(slam or 0))
        elif contract and self.says("A failed one loses it"):
            for_the_bid[side] = -self.values[contract]
        elif contract:
            assert self.says("costs nothing, but each defending side scores its value")
            for_the_bid = [0 if s == side else self.values[contract] for s in range(self.sides)]
        cap = int(self.find(r"in defence cannot lift a side above (\d+)") or 10**9)
        return [
            max(old, min(old + tens, cap)) + bid
            for old, tens, bid in zip(totals, for_tricks, for_the_bid, strict=True)
        ]

    def is_made(self, contract, tricks):
        return tricks == 0 if contract in MISERES else tricks >= int(self.find(r"(\d+)", contract))

    def for_tricks(self, contract, side, won):
        paid = [won[other] for other in range(self.sides)]
        if contract is None:
            return [int(self.find(r"Every side scores (\d+) a trick")) * tricks for tricks in paid]
        each = int(self.find(r"defending side scores (\d+) for each trick") or 0)
        assert each or self.says("Defenders score nothing for their tricks")
        if self.says("it wins if the contract fails") and self.is_made(contract, won[side]):
            each = 0
        if contract in MISERES and self.says("against a misère, so it ends"):
            each = 0
        if contract in MISERES and self.says("for each trick that the bidder of a misère takes"):
            paid = [won[side]] * self.sides
        return [0 if other == side else each * tricks for other, tricks in enumerate(paid)]

    def winners(self, totals, side, made):
        """After the first deal of a game."""

        def highest(sides):
            return [s for s in sides if totals[s] == max(totals[other] for other in sides)]

        if deals := self.find(r"The game ends once (\d+) deal"):
            return highest(range(self.sides)) if deals == "1" else []
        if made and totals[side] >= int(self.find(r"made its contract wins on (\d+) or more")):
            by_total = self.says("But if more than one side reaches")
            return highest(range(self.sides)) if by_total else [side]
        when = (
            "Failing that" if made or side is None else "(?:Failing that|After a failed contract)"
        )
        if enough := self.find(when + r", the highest defending side on (\d+) or more wins"):
            there = [s for s in range(self.sides) if s != side and totals[s] >= int(enough)]
            if there:
                return highest(there)
        if depth := self.find(r"a side on −(\d+) or less loses"):
            others = [s for s in range(self.sides) if totals[s] > -int(depth)]
            if len(others) < self.sides:
                return highest(others)
        return highest(range(self.sides)) if self.says("has won after one deal,") else []
