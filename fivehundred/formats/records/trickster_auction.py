"""The auction of a Trickster Cards export."""

import re

from ...core.deal import Deal
from ...core.moves import DOUBLE_MISERE, MISERE, OPEN_MISERE, PASS
from ...core.notation import read_call, squeezed
from ...core.seats import seat_name
from ...core.view import Phase
from ...errors import NotationError, RecordError, quote
from .own import apply_in
from .tags import Tags, Word, at_line

SEATS = "NESW"
_SUIT = r"(?:[SHDC♠♥♦♣?]|NT?)"
_INKLE = re.compile(rf"(?i)i{_SUIT}")
CALL = re.compile(
    rf"(?i)p|pass|ap|[-*]|(?:\d\d?|i){_SUIT}|open|double|"
    r"\w*-?(?:mis.{1,2}re|nullo|null?a|nulot|nello)"
)
_SHORT_CALLS = {
    "p": "pass",
    "mis": MISERE,
    "m": MISERE,
    "nul": MISERE,
    "om": OPEN_MISERE,
    "on": OPEN_MISERE,
    "omis": OPEN_MISERE,
    "dn": DOUBLE_MISERE,
}
_NOT_ASKED = "-"


def read_seat_letter(text: str) -> int:
    if not text or text[0].upper() not in SEATS:
        raise NotationError(f"{quote(text)} is not a seat: write N, E, S or W.")
    return SEATS.index(text[0].upper())


def calls_in(tags: Tags) -> list[Word]:
    """Each call, and a dash for each seat that was not asked once the calls had begun."""
    calls: list[Word] = []
    start = ""
    for line, text in tags["auction"].words(CALL.fullmatch) if "auction" in tags else ():
        if text.lower() in ("open", "double"):
            start = text
        elif text.strip("-*"):
            spelt = re.sub(r"(?i)mis.{1,2}re", "misere", text)
            calls.append(Word(line, start + _SHORT_CALLS.get(spelt.lower(), spelt)))
            start = ""
        elif calls and "*" not in text:
            calls.append(Word(line, _NOT_ASKED))
    return calls


def has_inkles(tags: Tags) -> bool:
    return any(_INKLE.fullmatch(word.text) for word in calls_in(tags))


def _has_passed(deal: Deal) -> bool:
    return deal.phase == Phase.AUCTION and (deal.turn, PASS) in deal.auction.calls


def _in_its_column(deal: Deal, word: Word, seat: int) -> Deal:
    """Trickster's own test for who is asked is not known, so the columns decide."""
    is_a_pass = word.text.lower() in (PASS, _NOT_ASKED)
    if deal.phase == Phase.AUCTION and deal.turn == seat:
        if word.text == _NOT_ASKED and not (_has_passed(deal) or deal.auction.bidder == seat):
            raise RecordError(f"Line {word.line}: {seat_name(deal.rules, seat)}'s call is missing.")
        return apply_in(Phase.AUCTION, deal, Word(word.line, PASS) if is_a_pass else word)
    if is_a_pass:
        return deal
    bid = f"{seat_name(deal.rules, seat)}'s {quote(word.text)}"
    raise RecordError(f"Line {word.line}: {bid} comes when that seat may not call.")


def after_auction(tags: Tags, deal: Deal, lost_suit: str, has_columns: bool) -> Deal:
    """With dashes, or `has_columns`, each column is one seat's. Otherwise calls follow in turn."""
    calls = calls_in(tags)
    first = deal.mover
    if calls:
        with at_line(tags["auction"].line):
            if read_seat_letter(tags["auction"].value) != first:
                raise NotationError("The auction must start at the dealer's left.")
    has_dashes = any(word.text == _NOT_ASKED for word in calls)
    for at, word in enumerate(calls):
        word = Word(word.line, word.text.replace("?", lost_suit))
        if squeezed(word.text[:99]) == "ap":
            while deal.phase == Phase.AUCTION:
                deal = deal.apply(PASS)
        elif has_columns or has_dashes:
            deal = _in_its_column(deal, word, (first + at) % len(SEATS))
        # A seat that is out of the auction may still have a pass in its column.
        elif deal.phase == Phase.AUCTION or word.text.lower() != PASS:
            deal = apply_in(Phase.AUCTION, deal, word)
    goes_on = {"contract", "declarer", "cardsremoved", "play"} & tags.keys()
    while (has_dashes or (has_columns and goes_on)) and _has_passed(deal):
        deal = deal.apply(PASS)
    if goes_on and deal.auction.is_the_bidders_last_call:
        deal = deal.apply(PASS)
    _check_contract(tags, deal)
    return deal


def _check_contract(tags: Tags, deal: Deal) -> None:
    """The auction must agree with the tags that sum it up, where those can be read."""
    if deal.contract is None or deal.contractor is None:
        return
    found = (
        re.fullmatch(r"\d\d?(?:[SHDC♠♥♦♣]|NT?)", tags["contract"].value)
        if "contract" in tags
        else None
    )
    with at_line(tags["contract"].line if found else 0):
        if found and read_call(found[0]) != deal.contract:
            raise NotationError(
                f"The auction ends in {deal.rules.label(deal.contract)}, not {found[0]}."
            )
    named = tags["declarer"].value[:1].upper() if "declarer" in tags else ""
    if named in list(SEATS) and SEATS.index(named) != deal.contractor:
        winner = seat_name(deal.rules, deal.contractor)
        raise RecordError(
            f"Line {tags['declarer'].line}: the auction is won by {winner}, not {named}."
        )
