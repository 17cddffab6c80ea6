import html
import re
import textwrap
from email.mime.text import MIMEText
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.formats.records import records_in
from fivehundred.formats.records.repair import as_text
from tests.formats.exports import export
from tests.support.positions import after, any_rules, declaring, playing, random_play, table

AUSTRALIAN = table("australian")
HEARTS = played_out(declaring("8H", AUSTRALIAN, south="JK JH JD AH 9H 6H AS 10S 5C 8D"))
FORMS = {"ours": HEARTS.record(), "trickster": export(HEARTS)}
each_form = pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)


def each_line(text, change):
    return "\n".join(map(change, text.splitlines()))


SAVED = {
    "windows": lambda t: t.replace("\n", "\r\n").encode(),
    "old mac": lambda t: t.replace("\n", "\r"),
    "byte-order mark": lambda t: t.encode("utf-8-sig"),
    "utf-16": lambda t: t.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": lambda t: t.encode("utf-16-be"),
    "ansi": lambda t: t.encode("cp1252", errors="replace"),
    "misread as ansi": lambda t: t.encode().decode("cp1252"),
    "in a mail": lambda t: (
        f"Hi [all],\nwhat now?\n\n{each_line(t, '> > {}'.format)}\n\nIs it OK?\n-- \nPat"
    ),
    "wrapped": lambda t: each_line(
        t, lambda s: textwrap.fill(s, 36, break_long_words=False, break_on_hyphens=False)
    ),
    "double spaced": lambda t: t.replace("\n", "\n\n"),
    "one line": lambda t: t.replace("\n", " "),
    "curly quotes": lambda t: re.sub(r'"(.*)"', r"“\1”", t),
    "odd spaces": lambda t: each_line(t, lambda s: "\t" + s.replace(" ", "\xa0") + "  "),
    "emoji": lambda t: t.replace("♥", "♥\ufe0f"),
    "escaped for the web": html.escape,
    "no closing brackets": lambda t: t.replace('"]\n', '"\n'),
    "signed": lambda t: f"{t}\nWas HQ wrong?\nOr DJ\n- Dave &#{'1' * 5000};",
    "escaped quotes": lambda t: re.sub(r"\{.*\}", lambda m: m[0].replace('"', '\\"'), t),
}


@each_form
@pytest.mark.parametrize("how", SAVED)
def test_a_record_opens_however_it_was_saved(text, how):
    assert fh.read_record(SAVED[how](text)) == HEARTS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_files_bytes_give_its_text_exactly(encoding):
    text = '{"v": 1, "name": "Zoë’s “Misère” &amp; =3D"}\r\n'
    assert as_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_text_that_is_mostly_suit_signs_is_not_taken_for_noise(encoding):
    text = " ".join(card.label for card in AUSTRALIAN.cards)
    assert as_text(text.encode(encoding)) == text


@given(any_rules, st.integers(0, 10**6))
def test_a_record_gives_the_deal_back_from_any_point(rules, seed):
    states = list(random_play(fh.Deal.random(rules, seed, dealer=seed % rules.players), seed))
    for deal in (*states[seed % 4 :: 4], states[-1]):
        assert fh.read_record(deal.record()) == deal


def test_version_1_still_opens():
    deal = fh.read_record(Path(__file__).with_name("version-1.pbn").read_bytes())
    assert deal.rules == table("family", target=300, misere={"name": 'No "tricks", [ever]'})
    assert (deal.contract, len(deal.exchanged), deal.scores) == ("double-misere", 4, (-450, 0))


@each_form
def test_an_unfinished_record_opens_as_far_as_it_goes(text):
    lines = text.splitlines()
    play = next(at for at, line in enumerate(lines) if line.startswith("[Play"))
    assert fh.read_record("\n".join(lines[: play + 4])).tricks == HEARTS.tricks[:3]
    auction = next(at for at, line in enumerate(lines) if line.startswith("[Auction"))
    assert fh.read_record("\n".join(lines[:auction])) == HEARTS.history()[0]


@pytest.mark.parametrize(
    ("form", "old", "new", "cause"),
    [
        ("ours", '[FiveHundred "1"]', '[FiveHundred "5"]', "newer version"),
        ("ours", '[South "JK', '[South "ZZ', "“ZZ” is not a card"),
        ("ours", '[South "JK ', '[South "', "South has nine cards"),
        ("ours", '[South "JK', '[South "2S', "not in the 43-card pack"),
        ("ours", '[Dealer "East"]', '[Dealer "Up"]', "no seat “Up”"),
        ("ours", "8H pass pass", "8H 7S pass", "West's move “7S” is refused"),
        ("ours", "8H pass pass pass", "8H pass pass pass 9H", "the auction is over"),
        ("ours", "\nJK ", "\nAD ", "not in your hand"),
        ("trickster", "\nJH ", "\nXX ", "“XX” is not a card"),
        ("trickster", "\nJH ", "\nS2 ", "not in the 43-card pack"),
        ("ours", '[Play "South"]', '[Play "South]', "no closing quote"),
        ("ours", '[Rules "australian"]\n', '[Rules "australian"]\nself:4 ', "no setting called"),
        ("trickster", '[Play "S"]', '[Play "S]', "no closing quote"),
        ("trickster", "[Auction", '[Contract "7♥"]\n[Auction', "ends in 8♥, not 7♥"),
        ("trickster", "[Auction", '[Declarer "W"]\n[Auction', "won by South"),
        ("trickster", "8♥", "5♥", "six to ten tricks"),
        ("trickster", '[Deal "E:', '[Deal "E:A.', "not a hand|in both|twice|cards"),
        ("trickster", '"FiveHundred"', '"Euchre"', "not of 500"),
        ("trickster", '{"variation"', '{"deckSize":63,"variation"', "only four-player"),
    ],
)
def test_damage_gets_its_line_and_cause(form, old, new, cause):
    text = FORMS[form]
    line = text[: text.index(old) + 1].count("\n") + 1
    with pytest.raises(fh.RecordError, match=f"^Line {line}: .*({cause})"):
        fh.read_record(text.replace(old, new, 1))


@each_form
@pytest.mark.parametrize(
    "damage",
    [
        lambda t: t.replace("[Play", "Play"),
        lambda t: t.replace("[Play", "[Plya"),
        lambda t: re.sub(
            r"(?m)^(\w\w+) (\w\w+) (\w\w+) (\w\w+)\n(?=\Z|\[Res)", r"\1, \2, \3, X9\n", t
        ),
    ],
)
def test_damage_does_not_pass_for_an_unfinished_deal(text, damage):
    with pytest.raises(fh.RecordError, match=r"^Line \d+: "):
        fh.read_record(damage(text))


@pytest.mark.filterwarnings("ignore:The option")
@settings(max_examples=300)
@given(st.sampled_from(list(FORMS.values())), st.data())
def test_any_damage_gives_a_deal_or_a_record_error(text, data):
    at = data.draw(st.integers(0, len(text)))
    put = data.draw(st.text('[]" \n-:.,=AJHS109?', max_size=3) | st.text(max_size=2))
    try:
        deal = fh.read_record(
            text[:at] + put + text[at + data.draw(st.sampled_from([0, 1, 2, 9, 900])) :]
        )
    except fh.RecordError as error:
        assert re.match(r"Line \d+: |There is no deal record", str(error))
    else:
        assert deal.history()[-1] == deal


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("x" * 1_000_001, "1 MB"),
        ("é" * 600_000, "1 MB"),
        (b"\x89PNG\0\xff", "no deal record"),
        ("", "no deal record"),
        (None, "is text"),
        ("{\\rtf1\\ansi " + FORMS["ours"] + "}", "rich text.*save it as plain text"),
        (f"<!DOCTYPE html><pre>{FORMS['ours']}</pre>", "a web page.*plain text"),
        (MIMEText(FORMS["ours"], "plain", "utf-8").as_bytes(), "a saved mail.*plain text"),
        (MIMEText(FORMS["ours"], "plain", "latin-1").as_bytes(), "a saved mail.*plain text"),
    ],
    ids=["long", "wide", "picture", "empty", "none", "rich text", "html", "base64", "quoted"],
)
def test_what_is_no_record_is_refused(given, cause):
    with pytest.raises(fh.RecordError, match=cause):
        fh.read_record(given)


def test_a_position_set_out_by_hand_has_no_record():
    with pytest.raises(fh.RecordError, match="set out from the middle"):
        playing("7H", "AS KS").record()


def test_several_records_are_told_apart():
    text = f"{FORMS['trickster']}\nand then\n\n{FORMS['trickster']}"
    assert len(records_in(text)) == 2 and fh.read_record(text) == HEARTS


@pytest.mark.parametrize("unknown", [(0,), (0, 1, 3), (0, 1, 2, 3)])
def test_unknown_hands_are_worked_out_from_the_play(unknown):
    assert fh.read_record(export(HEARTS, unknown=unknown)) == HEARTS


def test_unknown_hands_that_cannot_be_worked_out_are_named():
    with pytest.raises(fh.RecordError, match=r"Line 7: North's hand is not given"):
        fh.read_record(export(HEARTS.history()[20], unknown=(0, 1)))


def test_a_part_played_trick_opens():
    for deal in HEARTS.history()[5:30]:
        assert fh.read_record(export(deal)) == deal


def test_options_set_the_rules():
    dealt = fh.Deal.random(table("family"), 1)
    rules = fh.read_record(export(dealt, '{"deckSize":45}')).rules
    assert (rules.pack, rules.auction, rules.misere.gate, rules.defenders_can_win) == (
        45,
        "one-call",
        "any-time",
        True,
    )


@pytest.mark.parametrize("spelt", ["Open Misère", "Open Nullo", "open-misere", "OM"])
def test_a_misere_is_read_in_its_usual_spellings(spelt):
    deal = played_out(declaring("open-misere", AUSTRALIAN, south="5S 6S 5C 6C 4D 5D 6D 4H 5H 6H"))
    assert fh.read_record(export(deal, spell={"open-misere": spelt})) == deal


@pytest.mark.parametrize("suit", "SCDH")
def test_the_suit_named_for_a_joker_is_worked_out_from_what_follows(suit):
    deal = played_out(
        after(declaring("7NT", AUSTRALIAN, south="JK AS AH"), "JK=none", f"JK={suit}")
    )
    assert fh.read_record(export(deal)) == deal


@pytest.mark.parametrize(
    "written",
    ["8H by South, 2 tricks", "8S by South, eight tricks", "8H by West, eight tricks", "won"],
)
def test_a_result_that_contradicts_the_play_is_named(written):
    text = re.sub(r'Result ".*"', f'Result "{written}"', FORMS["ours"])
    said = f"Line 3\\d: the result is given as “{written}”, but .* 8H by South, eight tricks"
    with pytest.raises(fh.RecordError, match=said):
        fh.read_record(text)


def test_a_result_retyped_in_other_words_agrees():
    written = f"8 hearts by south {HEARTS.result.tricks} tricks."
    assert fh.read_record(re.sub(r'Result ".*"', f'Result "{written}"', FORMS["ours"])) == HEARTS
