"""Positions on which a sentence is easily untrue."""

import fivehundred as fh
from fivehundred.core.cards import Suit
from fivehundred.puzzles.kinds.following import LegalCards
from tests.support.positions import after, table


def game(seed, moves):
    """The first deal of a game with this seed."""
    return after(fh.Deal.random(table(), f"{seed}/0"), *moves.split(","))


def touching_hearts():
    """South plays third, from 10♥ 9♥ 8♥ 4♥."""
    return game(
        61, "6NT,7S,7NT,pass,pass,pass,6C 8D 6D,JK=none,10D,JD,KD,4D,AS,5S,8S,5C,AD,9D,JS,5D,5H,7H"
    )


def open_hand_with_a_queen():
    """South leads, and West shows Q♥ 6♥ 4♥."""
    return game(
        49, "6NT,7D,pass,open-misere,pass,pass,pass,JK AS 9S,5C,AC,QC,10D,8D,9D,AD,5D,6D,7H,10H,9H"
    )


def misere_with_short_suits():
    """South discards, and does best to keep A♣ K♥ Q♥."""
    return game(278, "7D,pass,misere,pass,pass,pass")


def sunk_misere():
    """South's last card loses an open misère that best defence beats anyway."""
    return game(
        1002, "6C,7D,open-misere,pass,pass,pass,7S AC 4D,5D,10D,AD,6S,5S,AS,8H,4H,7H,JH,10H,KH"
    )


SUNK_MISERE_TOTALS = (-300, -300)


def left_bower_and_no_clubs():
    return LegalCards(table(), Suit.SPADES, fh.hand("QC"), fh.hand("JK AH QH JS JD 7D JC"))


def best_to_pass():
    """The bid that stands is somebody else's."""
    puzzles = (fh.puzzle("what-to-bid", seed=seed, theme="overbidding") for seed in range(20))
    return next(p for p in puzzles if p.best == "pass" and p.grade(p.best).chance is not None)
