"""Our own deal records. docs/formats.md describes them."""

import re
import textwrap
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote_plus, unquote_plus

from ...core.cards import Cards
from ...core.deal import Deal
from ...core.english import counted, in_words
from ...core.notation import read_cards
from ...core.rules import Rules, nearest_preset
from ...core.seats import SEAT_NAMES, left_of, read_seat, seat_name
from ...core.settings import MISERE_SETTINGS, SWITCHES
from ...core.view import Phase
from ...errors import NotationError, RecordError, quote
from ..codes import RULES_VERSION, check_version, rules_from_dict, rules_to_dict, version_for
from .tags import Tag, Tags, Word, at_line

_MISERE_PARTS = ("name", "value", "gate", "rung")
_RESULT = re.compile(r"(?i)(.+) by (.+?),? (\w+) tricks?\.?")
MOVE = re.compile(r"(?i)pass|.*misere|JK2?(=\w+)?|(\d\d?|[AKQJTi])([SCDH♠♣♦♥]|NT)")


def _setting_words(rules: Rules) -> Iterator[str]:
    for name, value in rules_to_dict(rules).items():
        if isinstance(value, dict):
            spelt = "".join(c if c.isalnum() else quote_plus(c) for c in value["name"])
            yield f"{name}:{spelt},{value['value']},{value['gate']},{value['rung'] or 'none'}"
        elif isinstance(value, tuple):
            yield from (f"{name}:{','.join(map(str, row))}" for row in value)
        elif isinstance(value, bool):
            yield f"{name}:{'yes' if value else 'no'}"
        else:
            yield f"{name}:{'none' if value is None else value}"


def write_record(deal: Deal) -> str:
    if not deal.dealt or (deal.contract and not deal.auction.calls):
        raise RecordError("This position was set out from the middle, so it has no record.")
    rules = deal.rules
    calls = [call for _, call in deal.auction.calls]
    preset, changes = nearest_preset(rules)
    lines = [
        "% A deal of Five Hundred",
        f'[FiveHundred "{version_for(rules)}"]',
        f'[Rules "{preset} with house rules"]' if changes else f'[Rules "{preset}"]',
        *textwrap.wrap(
            " ".join(_setting_words(rules)), 68, break_long_words=False, break_on_hyphens=False
        ),
        f'[Dealer "{seat_name(rules, deal.dealer)}"]',
        *(f'[{seat_name(rules, seat)} "{hand}"]' for seat, hand in enumerate(deal.dealt)),
        f'[Kitty "{deal.kitty}"]',
        f'[Auction "{seat_name(rules, left_of(rules, deal.dealer))}"]',
        *(" ".join(calls[at : at + rules.players]) for at in range(0, len(calls), rules.players)),
    ]
    later = list(deal.moves[len(calls) + len(deal.exchanged) :])
    if deal.contractor is not None and deal.exchanged:
        lines += [f'[Exchange "{seat_name(rules, deal.contractor)}"]', *map(str, deal.exchanged)]
    tricks = [trick for trick in (*deal.tricks, deal.trick) if trick.cards]
    if len(later) > sum(len(trick.cards) for trick in tricks):
        lines.append(f'[Nomination "{later.pop(0)}"]')
    if tricks:
        lines.append(f'[Play "{seat_name(rules, tricks[0].seats[0])}"]')
    lines += [" ".join(str(later.pop(0)) for _ in trick.cards) for trick in tricks]
    if deal.result:
        lines.append(f'[Result "{_outcome(deal)}"]')
    return "\n".join(lines) + "\n"


def _outcome(deal: Deal) -> str:
    if not (result := deal.result):
        return "a deal with no contract"
    bidder = seat_name(deal.rules, result.contractor)
    return f"{result.contract} by {bidder}, {counted(result.tricks, 'trick')}"


def _number(text: str) -> int | str:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else text


def _read_rules(tag: Tag, version: int) -> Rules:
    settings: dict[str, Any] = {}
    for line, word in tag.words(lambda word: ":" in word):
        name, colon, text = word.partition(":")
        parts = text.split(",")
        if not colon:
            raise RecordError(f"Line {line}: {quote(word)} is not a setting, such as pack:43.")
        if name in MISERE_SETTINGS and text != "none":
            values = [
                unquote_plus(parts[0]),
                *(None if p == "none" else _number(p) for p in parts[1:]),
            ]
            settings[name] = dict(zip(_MISERE_PARTS, values, strict=False))
        elif (
            name == "values" and len(parts) > 1 and isinstance(settings.setdefault(name, []), list)
        ):
            settings[name].append([*map(_number, parts)])
        elif name in SWITCHES:
            settings[name] = {"yes": True, "no": False}.get(text, text)
        else:
            settings[name] = None if text == "none" else _number(text)
    with at_line(tag.line):
        return rules_from_dict(settings, version)


def _dealt(tags: Tags, rules: Rules) -> Deal:
    rows: list[Cards] = []
    places: dict[str, Tag] = {}
    for name in (*SEAT_NAMES[rules.players], "kitty"):
        tag = tags[name.lower()]
        with at_line(tag.line):
            rows.append(cards := read_cards(tag.value))
            rules.check_in_pack(*cards)
            for card in cards:
                if (first := places.setdefault(card, tag)) is not tag:
                    raise NotationError(
                        f"{card.label} is also in {first.name}, on line {first.line}."
                    )
            size = rules.kitty_size if name == "kitty" else 10
            if len(cards) != size:
                raise NotationError(
                    f"{tag.name} has {counted(len(cards), 'card')}, not {in_words(size)}."
                )
    with at_line(tags["dealer"].line):
        return Deal.from_hands(rules, rows[:-1], rows[-1], read_seat(rules, tags["dealer"].value))


def apply_in(phase: Phase, deal: Deal, word: Word) -> Deal:
    """Make a recorded move, which must belong to this phase."""
    with at_line(word.line):
        if deal.phase != phase:
            now = {
                Phase.AUCTION: "the auction has not ended",
                Phase.KITTY: "the auction is over, and the discard comes next",
                Phase.NOMINATION: "the contractor must first say whether the joker has a suit",
                Phase.PLAY: "the play has begun",
                Phase.OVER: "the deal is over",
            }[deal.phase]
            raise NotationError(f"{quote(word.text)} cannot come here: {now}.")
        try:
            return deal.apply(word.text)
        except ValueError as cause:
            mover = seat_name(deal.rules, deal.mover)
            raise NotationError(f"{mover}'s move {quote(word.text)} is refused. {cause}") from None


def read_own(tags: Tags) -> Deal:
    version = _number(tags["fivehundred"].value)
    with at_line(tags["fivehundred"].line):
        check_version(version, RULES_VERSION, "This record")
    deal = _dealt(tags, _read_rules(tags["rules"], int(version)))

    def words(name: str) -> list[Word]:
        return tags[name].words(MOVE.fullmatch) if name in tags else []

    for word in words("auction"):
        deal = apply_in(Phase.AUCTION, deal, word)
    cards = words("exchange")
    while cards:
        size = deal.exchange[len(deal.exchanged)].size if deal.phase == Phase.KITTY else 1
        given = Word(cards[0].line, " ".join(w.text for w in cards[:size]))
        cards = cards[size:]
        deal = apply_in(Phase.KITTY, deal, given)
    if "nomination" in tags:
        deal = apply_in(
            Phase.NOMINATION, deal, Word(tags["nomination"].line, tags["nomination"].value)
        )
    for word in words("play"):
        deal = apply_in(Phase.PLAY, deal, word)
    if "result" in tags:
        with at_line(tags["result"].line):
            _check_result(tags["result"].value, deal)
    return deal


def _check_result(written: str, deal: Deal) -> None:
    if not deal.is_over:
        raise NotationError(
            "this gives a result, but the moves above stop after "
            f"{counted(len(deal.tricks), 'trick')}. Put back what is missing, or delete this line."
        )
    result = deal.result
    parts = _RESULT.fullmatch(written[:200])
    if result and parts:
        said = (deal.rules.read_call(parts[1]), read_seat(deal.rules, parts[2]))
        tricks = (str(result.tricks), counted(result.tricks, "trick").split()[0])
        if said == (result.contract, result.contractor) and parts[3].lower() in tricks:
            return
    raise NotationError(
        f"the result is given as {quote(written)}, but the moves above make it {_outcome(deal)}. "
        "Mend whichever is wrong, or delete this line."
    )
