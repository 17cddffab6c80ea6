"""Exports whose options or auctions go beyond Trickster's two usual games."""

import warnings

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from tests.formats.exports import export
from tests.support.positions import EAST, NORTH, after, table

AUSTRALIAN = '"variation":1,"whenNullo":1'


def exported(options, auction, event=""):
    """North calls first."""
    text = export(fh.Deal.random(table(), seed=3), f"{{{options}}}")
    return text.replace("misère after 7", event) + auction.replace(" / ", "\n") + "\n"


def read(text):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return fh.read_record(text), " ".join(str(warning.message) for warning in caught)


@pytest.mark.parametrize(
    ("options", "event"),
    [(f'{AUSTRALIAN},"bidAfterPass":2', ""), (AUSTRALIAN, "bid after pass if bid changed")],
)
def test_a_dash_is_a_seat_that_was_not_asked(options, event):
    deal, notes = read(exported(options, "Pass 6♥ 7♣ Pass / Pass 8♥ Pass -", event))
    assert (deal.contract, deal.contractor, deal.rules.auction, notes) == (
        "8H",
        EAST,
        "new-suit",
        "",
    )


def test_a_seat_that_only_trickster_asks_may_pass_or_bid():
    options = f'{AUSTRALIAN},"bidAfterPass":2'
    deal, notes = read(exported(options, "6♥ Pass 7♥ Pass / 8♥ Pass Pass Pass"))
    assert (deal.contract, deal.contractor, notes) == ("8H", NORTH, "")
    deal, notes = read(exported(options, "6♥ Pass 7♥ Pass / Pass 8♠ Pass Pass / Pass"))
    assert (deal.contract, deal.contractor) == ("8S", EAST)
    assert "a player who has passed may always bid again" in notes


@pytest.mark.parametrize(
    ("option", "event", "auction", "contract", "assumed"),
    [
        (',"S8Overbid250Nullo":false', "", "8♠ Misère Pass Pass / Pass", "misere", ""),
        (',"S8Overbid250Nullo":true', "", "7♠ Misère 8♠ Pass / Pass Pass", "8S", ""),
        ("", "8♠ overbids nullo", "7♠ Nula 8♠ Pass / Pass Pass", "8S", ""),
        ("", "", "8♠ Misère Pass Pass / Pass", "misere", "misère goes over 8♠"),
        ("", "", "10♥ Open Misère Pass Pass / Pass", "open-misere", "open misère goes over 10♥"),
    ],
)
def test_miseres_rank_as_the_export_has_them(option, event, auction, contract, assumed):
    deal, notes = read(exported(AUSTRALIAN + option, auction, event))
    assert deal.contract == contract and assumed in notes and bool(notes) == bool(assumed)


def test_inkles_are_read_and_the_deal_is_played_out():
    rules = table(auction="one-call", inkles=True, joker="free", misere={"gate": "any-time"})
    deal = played_out(after(fh.Deal.random(rules, seed=3), "6S", "6NT", "7H", "pass"))
    assert read(export(deal, "{}", spell={"6S": "i♠", "6NT": "iNT"})) == (deal, "")


def test_an_unknown_option_is_reported_and_the_deal_opens():
    deal, notes = read(exported(f'{AUSTRALIAN},"moonShot":true,"gameOverScore":750', "7♥ AP"))
    assert (deal.contract, deal.rules.target) == ("7H", 750)
    assert (
        notes == "The option “moonShot: true” is not known here, and the usual rules are assumed."
    )


@pytest.mark.parametrize(
    ("auction", "words"), [("8♥ 7♠ Pass Pass", "not higher"), ("7♥ - Pass Pass", "East's call")]
)
def test_an_auction_that_no_table_allows_is_still_refused(auction, words):
    with pytest.raises(fh.RecordError, match=words):
        fh.read_record(exported(AUSTRALIAN, auction))
