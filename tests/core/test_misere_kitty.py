"""A misère that is played with the ten cards dealt."""

from urllib.parse import parse_qsl

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.bots.simulation.playouts import Playouts
from fivehundred.core.chance import Chance
from fivehundred.core.moves import MISERE
from fivehundred.core.rules import PRESETS
from fivehundred.formats.codes import decode, rules_from_code, rules_to_code
from fivehundred.puzzles.kinds.declaring import OpeningLead, WhatToDiscard
from fivehundred.puzzles.links import from_query, to_query
from tests.formats.exports import export
from tests.support.positions import after, table

QUEBEC = table("quebec")
QUEBEC_WITH_A_KITTY = (
    "eNptj8EKwjAMhl9Fem6hioovIT6Aeihr6opdMtJsw7c3G2N48JCQhC_5_9wP9mg1ztaEkTCGAsYaQnBNKMXYFEoFa3rKKNXYu7"
    "nm-hi8hwsrePJe9_DjJHfa4lDKU5lbD7jrfsG9_0fOWadJgF3KXMUJ5-atBpCkzfja9BMDbA31kgnD5k54gLVcdJazKyst04Qu"
    "47atb9EEUUWEXIQEGIHrrAkj8GrtCzCzXJA"
)
LOW_HAND = fh.hand("4S 5S 7S 4C 6C 5D 6D 9D 4H KH")


def won_with(bid, rules=QUEBEC, seed=1):
    """By the first to call, who is seat 0."""
    return after(fh.Deal.random(rules, seed), bid, *["pass"] * (rules.players - 1))


@pytest.mark.parametrize("bid", ["misere", "open-misere"])
def test_the_lead_follows_the_auction_and_nobody_sees_the_kitty(bid):
    deal = won_with(bid)
    assert (deal.phase, deal.turn, deal.hands) == ("play", 0, deal.dealt)
    assert not any(deal.view(seat).kitty for seat in range(4))
    assert won_with("7NT").phase == "kitty"
    end = played_out(deal)
    assert "Exchange" not in end.record() and fh.read_record(end.record()) == end


def test_a_joker_that_was_dealt_may_still_be_nominated():
    rules = table(misere_kitty=False, misere={"gate": "any-time"})
    deals = [won_with("misere", rules, seed) for seed in range(12)]
    phases = {("JK" in deal.dealt[0], deal.phase) for deal in deals}
    assert phases == {(True, "nomination"), (False, "play")}


def test_a_double_misere_needs_the_kitty():
    with pytest.raises(fh.RulesError, match="Double Newly needs the kitty"):
        table("family", misere_kitty=False)


def test_only_rules_that_use_the_setting_get_the_new_code():
    old = rules_from_code(QUEBEC_WITH_A_KITTY)
    assert old == QUEBEC.replace(misere_kitty=True) and won_with("misere", old).phase == "kitty"
    assert rules_to_code(old) == QUEBEC_WITH_A_KITTY
    versions = {name: decode(rules_to_code(rules), "", 2000)[0] for name, rules in PRESETS.items()}
    assert [name for name, version in versions.items() if version == 3] == ["quebec"]


@pytest.mark.parametrize(
    "seating", [{}, {"pack": 45}, {"pack": 46}, "three-handed", "six-handed", "six-handed-pairs"]
)
def test_the_bots_bid_and_play_it_at_every_table(seating):
    rules = table(seating) if isinstance(seating, str) else table(**seating)
    rules = rules.replace(misere_kitty=False, misere={"gate": "any-time"})
    for bid in ("misere", "open-misere"):
        deal = fh.Deal.random(rules, 2).apply(bid)
        assert played_out(deal).is_over


def test_the_play_outs_make_far_fewer_miseres_without_the_kitty():
    def made(rules):
        view = fh.Deal.random(rules, 1).view(0)
        return Playouts.sampled(view, Chance(1), 200).tricks(MISERE).count(0)

    assert 3 * made(QUEBEC) < made(QUEBEC.replace(misere_kitty=True))


def test_few_of_quebecs_contracts_are_miseres():
    deals = [fh.Deal.random(QUEBEC, seed) for seed in range(40)]
    contracts = []
    for deal in deals:
        while deal.phase == "auction":
            deal = deal.apply(fh.Bot("club").choose(deal.view(deal.turn)))
        contracts.append(deal.contract)
    assert sum(bool(contract and contract.is_misere) for contract in contracts) <= 4


def test_there_is_a_lead_to_choose_but_no_discard():
    auction = (1, tuple(map(QUEBEC.read_call, ["misere", "pass", "pass", "pass"])))
    lead = OpeningLead(QUEBEC, *auction, LOW_HAND, fh.hand(""), layouts=40)
    assert "without the kitty" in lead.question
    assert lead.example(lead.best).dealt[2] == lead.view.hand
    assert from_query(dict(parse_qsl(to_query(lead), keep_blank_values=True))) == lead
    with pytest.raises(fh.NotationError, match="no discard"):
        WhatToDiscard(QUEBEC, *auction, LOW_HAND, fh.hand("AS AC AD AH KS KC"))
    with pytest.raises(fh.RulesError, match="without the kitty"):
        fh.puzzle("what-to-discard", QUEBEC, theme="misère discard")


def test_a_trickster_misere_with_no_discard_is_read_without_the_kitty():
    rules = table(auction="one-call", misere={"gate": "any-time"}, joker="free", misere_kitty=False)
    played = played_out(won_with("misere", rules))
    with pytest.warns(UserWarning, match="without the kitty"):
        deal = fh.read_record(export(played, "{}"))
    assert (deal.rules.misere_kitty, deal.tricks) == (False, played.tricks)
