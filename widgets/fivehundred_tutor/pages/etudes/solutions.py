"""The game of python-0-build.ipynb. Learners paste these, so they call only one another."""


def make_pack(size: int) -> list[str]:
    ranks = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4"]
    return ["JK", *(rank + suit for rank in ranks for suit in "HDCS")][:size]


def effective_suit(card: str, trump: str) -> str:
    left_bower = "J" + {"S": "C", "C": "S", "D": "H", "H": "D"}[trump]
    return trump if card in ("JK", left_bower) else card[-1]


def trick_winner(trick: list[str], trump: str) -> str:
    ranks = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    led = effective_suit(trick[0], trump)

    def strength(card: str) -> int:
        suit, rank = effective_suit(card, trump), card[:-1]
        if card == "JK":
            return 300
        if suit == trump and rank == "J":
            return 201 if card[-1] == trump else 200
        if suit == trump:
            return 100 + ranks.index(rank)
        return ranks.index(rank) if suit == led else -1

    return max(trick, key=strength)


def legal_cards(hand: list[str], trick: list[str], trump: str) -> list[str]:
    if not trick:
        return list(hand)
    led = effective_suit(trick[0], trump)
    following = [card for card in hand if effective_suit(card, trump) == led]
    return following or list(hand)


def bid_value(bid: str) -> int:
    suit = bid.lstrip("0123456789")
    tricks = int(bid.removesuffix(suit))
    return 40 + 100 * (tricks - 6) + 20 * ["S", "C", "D", "H", "NT"].index(suit)


def legal_calls(calls: list[str]) -> list[str]:
    if len(calls) >= 4 and all(call == "pass" for call in calls[-3:]):
        return []
    to_beat = max((bid_value(call) for call in calls if call != "pass"), default=0)
    bids = [f"{tricks}{suit}" for tricks in range(6, 11) for suit in ["S", "C", "D", "H", "NT"]]
    return ["pass", *(bid for bid in bids if bid_value(bid) > to_beat)]


def contract(calls: list[str]) -> tuple[str, int] | None:
    bids = [(call, turn % 4) for turn, call in enumerate(calls) if call != "pass"]
    return bids[-1] if bids else None


def score(bid: str, tricks: int) -> tuple[int, int]:
    value, defenders = bid_value(bid), 10 * (10 - tricks)
    if tricks < int(bid.rstrip("SCDHNT")):
        return -value, defenders
    if tricks == 10:
        return max(value, 250), defenders
    return value, defenders


def referee(calls: list[str], hands: list[list[str]], plays: list[str]) -> str | tuple[int, int]:
    for turn, call in enumerate(calls):
        if call not in legal_calls(calls[:turn]):
            return call
    winning = contract(calls)
    if winning is None:
        return 0, 0
    bid, contractor = winning
    trump, leader, won = bid[-1], contractor, [0, 0]
    hands = [list(hand) for hand in hands]
    for start in range(0, len(plays), 4):
        trick = plays[start : start + 4]
        for place, card in enumerate(trick):
            hand = hands[(leader + place) % 4]
            if card not in legal_cards(hand, trick[:place], trump):
                return card
            hand.remove(card)
        leader = (leader + trick.index(trick_winner(trick, trump))) % 4
        won[leader % 2] += 1
    contractors, defenders = score(bid, won[contractor % 2])
    return (contractors, defenders) if contractor % 2 == 0 else (defenders, contractors)
