"""Seats, bids, scores and the end of the game, from docs/rules.md."""

SEAT_NAMES = {
    3: ["west", "east", "south"],
    4: ["north", "east", "south", "west"],
    6: ["north", "north-east", "south-east", "south", "south-west", "north-west"],
}
STRAINS = ["S", "C", "D", "H", "NT"]
LADDER = [f"{tricks}{strain}" for tricks in range(6, 11) for strain in STRAINS]


def south(rules):
    return SEAT_NAMES[rules["players"]].index("south")


def same_side(rules, seat, other):
    return seat % rules["sides"] == other % rules["sides"]


def is_misere(call):
    return call.endswith("misere")


def misere_of(rules, call):
    return rules[call.replace("-", "_")]


def promised(call):
    return 6 + LADDER.index(call) // 5 if call in LADDER else 0


def trump_of(call):
    return STRAINS[LADDER.index(call) % 5] if call in LADDER else "NT"


def is_made(contract, tricks):
    return tricks == 0 if is_misere(contract) else tricks >= promised(contract)


def value(rules, call):
    if is_misere(call):
        return misere_of(rules, call)["value"]
    return rules["values"][promised(call) - 6][STRAINS.index(trump_of(call))]


def _step(rules, bid):
    steps = {"points": value(rules, bid), "tricks": promised(bid), "rung": LADDER.index(bid)}
    return steps[rules["overcall"]]


def height(rules, call):
    """Only a greater height overcalls."""
    if not is_misere(call):
        return _step(rules, call), 0
    worth = value(rules, call)
    if rung := misere_of(rules, call)["rung"]:
        return _step(rules, rung), worth
    if rules["overcall"] == "points":
        return worth, 0
    below = -1
    for bid in LADDER:
        if value(rules, bid) >= worth:
            break
        below = _step(rules, bid)
    return below, worth


def standing(calls):
    """The last bid, as its seat and itself."""
    bids = [(seat, call) for seat, call in calls if call != "pass"]
    return bids[-1] if bids else (None, None)


def is_inkle(rules, call):
    return rules["inkles"] and promised(call) == 6


def may_bid(rules, calls, seat, call):
    if call == "pass":
        others_passed = [c for _, c in calls] == ["pass"] * (rules["players"] - 1)
        return not (others_passed and rules["passed_out"] == "dealer-bids")
    if 0 < promised(call) < rules["lowest_bid"]:
        return False
    first_two = [*dict.fromkeys([*(caller for caller, _ in calls), seat])][:2]
    if is_inkle(rules, call) and seat not in first_two:
        return False
    if is_misere(call) and not misere_of(rules, call):
        return False
    _, last = standing(calls)
    if last and height(rules, call) <= height(rules, last):
        return False
    gate = misere_of(rules, call)["gate"] if is_misere(call) else "any-time"
    if gate == "after-partner":
        partners = [c for s, c in calls if s != seat and same_side(rules, s, seat)]
        return "misere" in partners or "open-misere" in partners
    if gate == "any-time":
        return True
    if gate == "exactly-seven":
        return bool(last) and promised(last) == 7
    least = 7 if gate == "seven-or-more" else 8
    if last and is_misere(last):
        return height(rules, last) >= height(rules, f"{least}S")
    return bool(last) and promised(last) >= least


def tricks_of(rules, won, side):
    return sum(won[side % rules["sides"] :: rules["sides"]])


def for_the_contract(rules, contract, contractor, won, side):
    if contract is None:
        return 0
    taken, worth = tricks_of(rules, won, contractor), value(rules, contract)
    pays_defenders = rules["failed_bid"] == "to-defenders"
    if not same_side(rules, side, contractor):
        return worth if pays_defenders and not is_made(contract, taken) else 0
    if not is_made(contract, taken):
        return 0 if pays_defenders else -worth
    return max(worth, 250) if rules["slam"] and taken == 10 else worth


def for_tricks(rules, contract, contractor, won, side):
    if contract is None:
        return 10 * tricks_of(rules, won, side)
    taken = tricks_of(rules, won, contractor)
    if same_side(rules, side, contractor) or rules["defenders_score"] == "never":
        return 0
    if rules["defenders_score"] == "on-defeat" and is_made(contract, taken):
        return 0
    if is_misere(contract) and rules["misere_defence"] == "nothing":
        return 0
    if is_misere(contract) and rules["misere_defence"] == "contractor-tricks":
        return 10 * taken
    return 10 * tricks_of(rules, won, side)


def score(rules, *deal):
    """Of a contract, its contractor, each seat's tricks and a side. With none, the two are None."""
    return for_the_contract(rules, *deal) + for_tricks(rules, *deal)


def totals_after(rules, totals, contract, contractor, won):
    after = []
    for side, old in enumerate(totals):
        new = old + for_tricks(rules, contract, contractor, won, side)
        if rules["defence_cap"] and new > rules["defence_cap"]:
            new = max(old, rules["defence_cap"])
        after.append(new + for_the_contract(rules, contract, contractor, won, side))
    return after


def winners(rules, totals, contractor, made, number=None):
    """The sides that have won the game, with these totals after the played deal of this number."""
    sides, target = range(rules["sides"]), rules["target"]
    if rules["deals"]:
        is_last = number in (None, rules["deals"])
        return [s for s in sides if is_last and totals[s] == max(totals)]
    bidders = None if contractor is None else contractor % rules["sides"]
    rivals = [s for s in sides if s != bidders and totals[s] >= target]
    if made and totals[bidders] >= target:
        if rules["both_out"] == "bidder" or not rules["defenders_can_win"]:
            return [bidders]
        rivals.append(bidders)
    were_paid = bidders is not None and not made and rules["failed_bid"] == "to-defenders"
    if not (rivals and (rules["defenders_can_win"] or were_paid)):
        is_out = rules["back_door"] and min(totals) <= -target
        rivals = [s for s in sides if totals[s] > -target] if is_out else []
    if not rivals and rules["most_deals"] and number in (None, rules["most_deals"]):
        rivals = sides
    return [s for s in rivals if totals[s] == max(totals[r] for r in rivals)]
