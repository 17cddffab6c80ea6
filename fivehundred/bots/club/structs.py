"""The structs of the C in c/, field for field. The comments there say what each is for."""

from ctypes import Structure, c_char, c_float, c_int32, c_uint8, c_uint64
from enum import IntEnum, auto

MAX_LAYOUTS = 1000
MAX_LINES = 32
MAX_RANKED = 64
MAX_SEATS = 6
Cards = c_uint64
Hands = Cards * MAX_SEATS


class Task(IntEnum):
    CHOOSE = 0
    DISCARD = auto()
    NOMINATE = auto()
    PLAY_OUT = auto()
    RECORD = auto()
    IMAGINE = auto()


class Stage(IntEnum):
    BEFORE_THE_KITTY = 0
    BEFORE_THE_DISCARD = auto()
    IN_PLAY = auto()


class Nomination(IntEnum):
    NOT_ALLOWED = 0
    OPTIONAL = auto()
    COMPULSORY = auto()


def _each(kind: type, names: str) -> list[tuple[str, type]]:
    return [(name, kind) for name in names.split()]


class Rules(Structure):
    _fields_ = _each(
        c_int32,
        "players sides contractor bid trump shown_from sudden_end partner_sits_out ruff_any_time"
        " strict_joker nomination bars_joker leader no_contract takes_kitty",
    )


class Answer(Structure):
    _fields_ = (("card", Cards), ("suit_named", c_int32), ("rule", c_char * 36))


class View(Structure):
    _fields_ = (
        *_each(Cards, "hand legal open_hand passed"),
        ("nameable", c_int32),
        *_each(c_uint8 * MAX_SEATS, "hand_sizes won"),
    )


class Header(Structure):
    _fields_ = (
        ("answer", Answer),
        ("view", View),
        ("suit", Cards * 5),
        *_each(Cards, "nominated discards"),
        ("rules", Rules),
        *_each(c_int32, "task stage layouts plays discard_size"),
        ("to_win_the_game", c_uint8 * 4),
        *_each(c_uint8 * 64, "rank place card"),
        ("led", c_uint8 * 16),
    )


class Line(Structure):
    _fields_ = (
        *_each(c_uint8, "tricks seats"),
        *_each(c_uint8 * 64, "seat card"),
        *_each(c_uint8 * 10, "led winner"),
    )


class Clue(Structure):
    _fields_ = (*_each(c_int32, "seat counted_for"), *_each(c_float, "least linear square"))


Counts = c_float * 64 * 11


class Evidence(Structure):
    _fields_ = (
        ("seed", c_uint64),
        *_each(Cards, "hidden pile"),
        ("may", Cards * (MAX_SEATS + 1)),
        ("unlikely", Hands),
        *_each(c_int32, "swaps_to_settle swaps_between judges_discard clues"),
        *_each(
            c_float, "if_unlikely each_trick if_usual if_touching if_led if_following if_thrown"
        ),
        ("counts", Counts),
        ("clue", Clue * 48),
    )
