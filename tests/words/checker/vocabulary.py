"""The blanks in a claim, such as {card}: what fills each, and what that means."""

import re

from .cards import RANKS
from .contracts import SEAT_NAMES, misere_of

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NUMBERS += ["eleven", "twelve", "thirteen"]
RANK_NAMES = [*NUMBERS[2:], "jack", "queen", "king", "ace"]
SUIT_NAMES = {"spade": "S", "club": "C", "diamond": "D", "heart": "H"}
_SIGNS = str.maketrans("♠♣♦♥", "SCDH")

CARD = r"(?:(?:\d\d?|[AKQJ])[♠♣♦♥](?: \(the (?:left|right) bower\))?|the (?:second )?joker)"
SUIT = "(?:spade|club|diamond|heart|trump)s?"
SEAT = "(?:your partner|you|(?:north|south)(?:-east|-west)?|east|west)"
SIDE = f"(?:your side|the other side|{SEAT}(?:'s side)?)"
_MISERE = "(?:open |double )?(?:misère|newly|lay-down|nullo)|grand(?: nullo)?"
BID = rf"(?:\d\d?(?:[♠♣♦♥]|NT)|{_MISERE}|a pass)"
NUMBER = rf"(?:−?\d[\d,]*(?<!,)|none|{'|'.join(NUMBERS)})"
PLAY = f"{CARD}(?: as a {SUIT}| with no suit)?"
_AND = "(?:, | and | or )"


class Untrue(Exception):
    """A name that does not fit, such as the wrong jack called the left bower."""


def _several(pattern):
    return f"{pattern}(?:{_AND}{pattern})*"


def _each(pattern, read):
    return lambda f, text: [read(f, part) for part in re.findall(pattern, text, re.IGNORECASE)]


def read_card(f, text):
    if "joker" in text:
        return "JK2" if "second" in text else "JK"
    card = text.split()[0].translate(_SIGNS)
    for title, bower in (("left", f.ranking.left_bower), ("right", f.ranking.right_bower)):
        if title in text and card != bower:
            raise Untrue
    return card


def read_suit(f, text):
    return SUIT_NAMES.get(text.lower().removesuffix("s"), f.trump)


def read_number(f, text):
    if text.lower() in (*NUMBERS, "none"):
        return 0 if text.lower() == "none" else NUMBERS.index(text.lower())
    return int(text.replace("−", "-").replace(",", ""))


def read_seat(f, text):
    text, players = text.lower(), f.rules["players"]
    if text == "your partner":
        if players != 2 * f.rules["sides"]:
            raise Untrue
        return (f.seat + players // 2) % players
    return f.seat if text == "you" else SEAT_NAMES[players].index(text)


def read_side(f, text):
    text, sides = text.lower(), f.rules["sides"]
    if text == "the other side":
        if sides != 2:
            raise Untrue
        return (f.seat + 1) % 2
    return (f.seat if text == "your side" else read_seat(f, text.removesuffix("'s side"))) % sides


def read_bid(f, text):
    if text[0].isdigit():
        return text.translate(_SIGNS)
    for call in ("misere", "open-misere", "double-misere"):
        if misere_of(f.rules, call) and misere_of(f.rules, call)["name"].lower() == text.lower():
            return call
    if text.lower() != "a pass":
        raise Untrue
    return "pass"


def read_play(f, text):
    card, _, suit = text.removesuffix(" with no suit").partition(" as a ")
    if text.endswith(" with no suit"):
        return f"{read_card(f, card)}=none"
    return f"{read_card(f, card)}={read_suit(f, suit)}" if suit else read_card(f, card)


def _verbs(f):
    return {
        "auction": ("bidding", "inkling"),
        "kitty": ("discarding", "giving up"),
        "nomination": ("keeping",),
    }.get(f.phase, ("playing",) if f.trick else ("leading",))


def read_move(f, text):
    """8♦ is a bid or a card, by the stage of the deal."""
    verb = re.match(_VERB, text, re.IGNORECASE)[0]
    if verb and verb.lower().strip() not in _verbs(f):
        raise Untrue
    text = text.removeprefix(verb)
    if f.phase == "auction":
        return "pass" if text.lower() == "passing" else read_bid(f, text)
    if f.phase == "kitty":
        return frozenset(_each(CARD, read_card)(f, text))
    return read_play(f, text)


def read_moves(f, text):
    parts = [text] if f.phase == "kitty" else re.split(", | or ", text)
    return [read_move(f, part) for part in parts]


def read_chance(f, text):
    """The least and the most that the words allow."""
    word, _, figure = text.removesuffix("%").rpartition(" ")
    share = int(figure) / 100
    if word in ("under", "over"):
        return (0, share) if word == "under" else (share, 1)
    slack = 0.0251 if word == "about" else 0.0051
    return share - slack, share + slack


_VERB = "(?:(?:discarding|giving up|keeping|playing|leading|bidding|inkling) )?"
_MOVE = f"(?:{_VERB}(?:{PLAY}(?:(?:, | and ){CARD})*|{BID})|passing)"
BLANKS = {
    "card": (CARD, read_card),
    "cards": (_several(CARD), _each(CARD, read_card)),
    "play": (PLAY, read_play),
    "plays": (_several(PLAY), _each(PLAY, read_play)),
    "suit": (SUIT, read_suit),
    "suits": (_several(SUIT), _each(SUIT, read_suit)),
    "n": (NUMBER, read_number),
    "rank": (f"(?:{'|'.join(RANK_NAMES)})", lambda f, text: RANKS[RANK_NAMES.index(text)]),
    "seat": (SEAT, read_seat),
    "side": (SIDE, read_side),
    "sides": (_several(SIDE), _each(SIDE, read_side)),
    "bid": (BID, read_bid),
    "bids": (_several(BID), _each(BID, read_bid)),
    "move": (_MOVE, read_move),
    "moves": (_several(_MOVE), read_moves),
    "chance": (r"(?:about |under |over )?\d+%", read_chance),
}
