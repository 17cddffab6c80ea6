"""A table's rules in words: their name, and the rules that a lesson's prose leaves to the table."""

from __future__ import annotations

from collections.abc import Callable

from fivehundred.core.english import counted, in_words, listed, signed
from fivehundred.core.moves import DOUBLE_MISERE, MISERE, OPEN_MISERE, Call
from fivehundred.core.rules import Rules, nearest_preset
from fivehundred.core.settings import AVONDALE, PERFECT
from fivehundred.puzzles.kinds.sorting import LEFT_OUT
from fivehundred.words.reasons import gate_in_words, ladder
from fivehundred.words.scores import (
    cap_if_any,
    tricks_can_win,
    when_both_are_out,
    when_time_runs_out,
)
from fivehundred.words.wording import worded

PLAYED_ANYWAY = "the deal is played with no trumps and no kitty, for 10 points a trick."
JOKER_LABELS = "JK is the first joker, and beats JK2, the second."


def rules_name(rules: Rules) -> str:
    preset, changes = nearest_preset(rules)
    house = len(set(changes) - {"conventions"})
    extras = [f"{house} house rule{'s' if house > 1 else ''}"] if house else []
    if "conventions" in changes:
        extras.append(rules.conventions)
    return f"{preset.capitalize()} with {listed(extras)}" if extras else preset.capitalize()


def slots(rules: Rules) -> dict[str, str]:
    """What `{name}` stands for in a step's words."""
    return {
        "pack": str(rules.pack),
        "left_out": LEFT_OUT[rules.pack],
        "players": in_words(rules.players),
        "kitty": in_words(rules.kitty_size),
        "target": str(rules.target),
        "misere": rules.label(MISERE),
        "open_misere": rules.label(OPEN_MISERE),
        "ladder": worded(ladder(rules), rules),
    }


def seating(rules: Rules) -> str:
    people = f"{in_words(rules.players)} people play"
    size = rules.players // rules.sides
    if size == 1:
        return f"{people}, each on their own."
    return f"{people}, in {in_words(rules.sides)} sides of {in_words(size)}."


def auction_style(rules: Rules) -> str:
    style = {
        "open": "the calls go round until everyone else passes in a row, and you may bid after "
        "passing.",
        "pass-is-final": "once you pass you are out, and the calls go round until one bidder is "
        "left.",
        "one-call": "each player has one call only, so the auction goes round once.",
        "new-suit": "the calls go round until everyone else has passed. After passing, you are "
        "skipped until someone bids in another suit.",
    }[rules.auction]
    if rules.raise_own_bid:
        style += (
            " The last bidder then has one more call: a pass or a raise in the same suit ends it, "
            "and another suit opens it to everyone again."
        )
    return f"{style} A bid of ten ends it at once." if rules.ten_ends_auction else style


def inkles(rules: Rules) -> str:
    if not rules.inkles:
        return ""
    return "a six is an inkle: a hint, for the first two callers only, and never the contract."


def has_indications(rules: Rules) -> bool:
    """Whether they could be used: it takes a partner, and a bid of six."""
    return rules.players > rules.sides and rules.lowest_bid == 6


def conventions(rules: Rules) -> str:
    if rules.conventions == "natural" or not has_indications(rules):
        return ""
    return (
        "by a convention, which is not a rule, a first bid of 6NT shows the joker, and a six of a "
        "suit shows a bower or the ace of that suit."
    )


def lowest_bid(rules: Rules) -> str:
    if rules.lowest_bid == 6:
        return ""
    return f"the lowest bid is for {counted(rules.lowest_bid, 'trick')}."


def first_lead(rules: Rules) -> str:
    if rules.first_lead == "contractor":
        return ""
    return "the player on the dealer's left leads first, whoever won the auction."


def failed_bid(rules: Rules) -> str:
    if rules.failed_bid == "minus":
        return "a failed contract loses its whole value."
    return "a failed contract costs nothing, but each defending side scores its value."


def defenders_tricks(rules: Rules) -> str:
    return {
        "always": "defenders score 10 a trick, whether the contract is made or not.",
        "on-defeat": "defenders score 10 a trick, but only if the contract fails.",
        "never": "defenders score nothing for their tricks.",
    }[rules.defenders_score]


def joker_after_void(rules: Rules) -> str:
    if not rules.bars_the_joker:
        return ""
    return (
        "once you have failed to follow a suit, your joker may not be played to it or name it, "
        "unless nothing else is allowed."
    )


def misere_kitty(rules: Rules) -> str:
    if rules.misere_kitty or not rules.miseres:
        return ""
    return "a misère is played with the ten cards dealt: nobody takes the kitty."


def when_hand_is_shown(rules: Rules) -> str:
    return {
        "after-first-trick": "after the first trick",
        "before-first-lead": "before the first lead",
    }[rules.open_hand]


def _ladder(rules: Rules) -> str:
    if rules.overcall == "tricks":
        return "suits have no rank, so a new bid always needs more tricks."
    if rules.overcall == "points" and rules.values not in (AVONDALE, PERFECT):
        return "a new bid must be worth more points, which the small figures give."
    return "for the same number of tricks, suits rise ♠ ♣ ♦ ♥, then no-trumps (NT)."


def _following(rules: Rules) -> str:
    if rules.trump_any_time:
        return "you may trump even when you could follow suit. Elsewhere, that is reneging."
    return "you must follow the suit led if you can, even after someone has ruffed."


def _winning(rules: Rules) -> str:
    if rules.deals is not None:
        return _game_end(rules)
    cap = worded(cap_if_any(rules), rules)
    if tricks_can_win(rules):
        note = f"a side can reach {rules.target} and win while defending."
    elif rules.defenders_can_win:
        return cap[:1].lower() + cap[1:] or defenders_tricks(rules)
    else:
        beating = ", or beating another side's" if rules.failed_bid == "to-defenders" else ""
        note = f"a side on {rules.target} or more wins only by making its own contract{beating}."
    return f"{note} {cap}".strip()


def _game_end(rules: Rules) -> str:
    if rules.deals is None:
        reaching = f"you win by making a contract that takes you to {rules.target}."
        others = worded([*when_both_are_out(rules), *when_time_runs_out(rules)], rules)
        return f"{reaching} {others}".strip()
    return f"the highest total after {counted(rules.deals, 'deal')} wins."


def _target(rules: Rules) -> str:
    return _game_end(rules) if rules.deals else f"the game goes to {rules.target}."


def _nomination(rules: Rules) -> str:
    if not rules.nominates:
        return "the joker is never nominated."
    duty = "must" if rules.nomination == "compulsory" else "may"
    return f"a contractor {duty} nominate a suit for their joker, before the first lead."


def _joker_lead(rules: Rules) -> str:
    if rules.joker == "strict":
        return (
            "a led joker must name a suit not yet led. Once all four have been, it waits until you "
            "have nothing else to lead."
        )
    if rules.bars_the_joker:
        return "a led joker may name any suit that you have not failed to follow."
    return "a joker that is led may name any suit."


def _open_misere(rules: Rules) -> str:
    if not (misere := rules.open_misere):
        return ""
    shown = when_hand_is_shown(rules)
    return f"{misere.name} is worth {misere.value}. The cards go face up {shown}."


def _value_and_gate(rules: Rules, call: Call) -> str:
    if not (misere := rules.miseres.get(call)):
        return ""
    return f"{misere.name} is worth {misere.value}, and may be bid {gate_in_words(rules, call)}."


def _misere_names(rules: Rules) -> str:
    if not rules.misere or rules.misere.name == "Misère":
        return ""
    return f"it is called {rules.misere.name}."


def misere_defence(rules: Rules) -> str:
    if not rules.pays_against_misere:
        what = "nothing" if rules.failed_bid == "minus" else "nothing for tricks"
        return f"defenders score {what} against a misère, so it ends as soon as it fails."
    if rules.misere_defence == "contractor-tricks":
        return "defenders score 10 for each trick that the bidder of a misère takes."
    when = ", if it fails" if rules.defenders_score == "on-defeat" else ""
    return f"defenders score 10 for each of their own tricks against a misère{when}."


def _only(condition: Callable[[Rules], object], note: str) -> Callable[[Rules], str]:
    return lambda rules: note if condition(rules) else ""


# Each gives the rest of a sentence that starts "At your table", or nothing where a lesson's prose
# has said it all.
RULE_NOTES: dict[str, Callable[[Rules], str]] = {
    "pack": lambda rules: f"the pack has {rules.pack} cards: take out {LEFT_OUT[rules.pack]}.",
    "seating": lambda rules: seating(rules) if rules.players != 4 else "",
    "target": lambda rules: "" if rules.target == 500 and not rules.deals else _target(rules),
    "game-end": _game_end,
    "inkles": inkles,
    "lowest-bid": lowest_bid,
    "conventions": conventions,
    "first-lead": first_lead,
    "failed-bid": failed_bid,
    "defenders": defenders_tricks,
    "joker-after-void": joker_after_void,
    "following": _following,
    "trumping": _only(
        lambda rules: rules.trump_any_time, "you may trump even when you could follow suit."
    ),
    "jokers": _only(
        lambda rules: rules.two_jokers, "the second joker ranks between the first and the bowers."
    ),
    "two-jokers": _only(lambda rules: rules.two_jokers, f"there are two jokers. {JOKER_LABELS}"),
    "big-pack": _only(
        lambda rules: rules.players == 6, "11s, 12s and 13s rank between the ten and the jack."
    ),
    "ladder": _ladder,
    "misere-later": _only(lambda rules: rules.miseres, "the bids with names wait for lesson 9."),
    "auction": auction_style,
    "slam": lambda rules: (
        "all ten tricks, a slam, lift a bid worth less than 250 to 250."
        if rules.slam
        else "all ten tricks score just the bid."
    ),
    "no-slam": _only(lambda rules: not rules.slam, "even all ten tricks score just the bid."),
    "winning": _winning,
    "back-door": lambda rules: (
        f"a side that sinks to {signed(-rules.target)} loses."
        if rules.has_back_door
        else "there is no back door, however low a side falls."
    ),
    "joker-any-time": lambda rules: (
        "you may play the joker even when you could follow suit."
        if rules.joker_any_time
        else "you may not play the joker while you can follow suit."
    ),
    "nomination": _nomination,
    "nominated": _only(lambda rules: rules.nominates, "it is then just that suit's top card."),
    "joker-lead": _joker_lead,
    "misere": _misere_names,
    "misere-kitty": misere_kitty,
    "misere-defence": misere_defence,
    "misere-gate": lambda rules: _value_and_gate(rules, MISERE),
    "misere-joker": lambda rules: (
        "a joker with no suit must be played as soon as you cannot follow suit."
        if rules.joker == "strict"
        else "you may hold the joker back, but it still wins in the end."
    ),
    "open-misere": _open_misere,
    "double-misere": lambda rules: _value_and_gate(rules, DOUBLE_MISERE),
}
