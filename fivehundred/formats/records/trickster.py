"""Deals exported by Trickster Cards, in its form of bridge's PBN."""

import re
from contextlib import suppress
from typing import NamedTuple

from ...core.cards import HAND_SIZE, JOKER, SECOND_JOKER, SUITS, Card, Cards, Suit
from ...core.deal import Deal
from ...core.english import counted
from ...core.moves import DOUBLE_MISERE, MISERE, OPEN_MISERE, name_joker
from ...core.notation import read_card, read_cards, squeezed
from ...core.rules import Rules
from ...core.seats import clockwise, seat_name
from ...core.view import Phase
from ...errors import NotationError, RecordError, quote
from .own import apply_in
from .tags import Tags, Word, at_line
from .trickster_auction import CALL, SEATS, after_auction, calls_in, has_inkles, read_seat_letter
from .trickster_rules import loosened, named_rules, unknown_options, with_each_joker

_JOKERS = {"H": JOKER, "L": SECOND_JOKER}
_NO_KITTY = "No discard is given, so it is assumed that a misère is played without the kitty."
_CARD = re.compile(r"[SHDC](?:10|[2-9TJQKA])|J[HL]", re.IGNORECASE)
_PLAY = re.compile(rf"[-*]|(?:{_CARD.pattern})(?:[=:(]?[SHDC]\)?)?", re.IGNORECASE)


class Reading(NamedTuple):
    """`notes` are sentences on what had to be assumed."""

    deal: Deal
    notes: list[str]


def is_a_move(word: str) -> bool:
    return bool(_PLAY.fullmatch(word) or CALL.fullmatch(word))


def _card(text: str) -> Card:
    if not _CARD.fullmatch(text):
        raise NotationError(
            f"{quote(text)} is not a card: this form has the suit first, as in HJ or ST, and JH "
            "for the joker."
        )
    return _JOKERS[text[1].upper()] if text[0] in "Jj" else read_card(text[1:] + text[0])


def _cards_in(tags: Tags, name: str) -> Cards:
    if name not in tags:
        return Cards()
    with at_line(tags[name].line):
        text = re.sub(r"^[NESW]:|[\s,]|^-$", "", tags[name].value)
        return read_cards([_card(code) for code in re.findall(".(?:10|.)?", text[:100])])


def _hand(text: str) -> Cards:
    groups = text.upper().replace("…", "...").replace("10", "T").split(".")
    if len(groups) not in (4, 5) or set("".join(groups[4:])) - set(_JOKERS):
        raise NotationError(
            f"{quote(text)} is not a hand: write spades.hearts.diamonds.clubs, and .H for the"
            " joker."
        )
    suited = [rank + suit for suit, ranks in zip("SHDC", groups, strict=False) for rank in ranks]
    return read_cards([*suited, *(_JOKERS[code] for code in "".join(groups[4:]))])


def _columns(tags: Tags) -> list[list[Word]]:
    """The cards that each seat played, in order."""
    played: list[list[Word]] = [[] for _ in SEATS]
    if "play" not in tags or not (words := tags["play"].words(_PLAY.fullmatch)):
        return played
    with at_line(tags["play"].line):
        first = read_seat_letter(tags["play"].value)
    for at, word in enumerate(words):
        if not _PLAY.fullmatch(word.text):
            with at_line(word.line):
                _card(word.text)
        if word.text.strip("-*"):
            played[(first + at) % len(SEATS)].append(word)
    return played


def _card_played(word: Word) -> tuple[Card, str]:
    """The card, and the suit written beside it."""
    found = _CARD.match(word.text)
    assert found is not None
    return _card(found[0]), word.text[found.end() :].strip("=:()").upper()


def _dealt(tags: Tags, rules: Rules) -> Deal:
    kitty = _cards_in(tags, "undealt") or _cards_in(tags, "cardsadded")
    removed = _cards_in(tags, "cardsremoved")
    columns = _columns(tags)
    with at_line(tags["dealer"].line):
        dealer = read_seat_letter(tags["dealer"].value)
    with at_line(tags["deal"].line):
        first, _, written = tags["deal"].value.partition(":")
        if len(texts := written.split()) != len(SEATS):
            raise NotationError(
                f"The deal has {counted(len(texts), 'hand')}, and should have four."
            )
        hands = dict(zip(clockwise(rules, read_seat_letter(first)), texts, strict=True))
        known = {seat: _hand(text) for seat, text in hands.items() if text != "-"}
        for seat in hands.keys() - known.keys():
            seen = Cards(_card_played(word)[0] for word in columns[seat])
            if removed and tags["cardsremoved"].value.upper().startswith(f"{SEATS[seat]}:"):
                seen = Cards(seen + removed).without(kitty)
            if len(seen) == HAND_SIZE:
                known[seat] = seen
        rest = rules.cards.without(card for row in (*known.values(), kitty) for card in row)
        for seat in sorted(hands.keys() - known.keys()):
            if len(rest) != HAND_SIZE:
                raise NotationError(
                    f"{seat_name(rules, seat)}'s hand is not given, and too little of the play is "
                    "recorded to work it out."
                )
            known[seat] = rest
        return Deal.from_hands(rules, [known[seat] for seat in range(4)], kitty or None, dealer)


def _after_play(deal: Deal, columns: list[list[Word]]) -> Deal:
    waiting = [list(column) for column in columns]
    while deal.turn is not None and waiting[deal.turn]:
        word = waiting[deal.turn].pop(0)
        card, named = _card_played(word)
        if not any(name_joker(card, suit) in deal.legal_moves for suit in SUITS):
            deal = apply_in(Phase.PLAY, deal, Word(word.line, card))
            continue
        # The suit named is one that every other hand followed, or had none of.
        replies = {s: _card_played(waiting[s][0])[0] for s in deal.trick.seats[1:] if waiting[s]}
        fits = [
            suit
            for suit in SUITS
            if name_joker(card, suit) in deal.legal_moves
            and all(
                reply.suit == suit or not deal.order.in_suit(deal.hands[seat], suit)
                for seat, reply in replies.items()
            )
        ]
        shown = [reply.suit for reply in replies.values()]
        if not named and not replies:
            break
        if not named and not fits:
            raise RecordError(
                f"Line {word.line}: no suit named for the joker fits the other cards."
            )
        suit = Suit(named) if named else max(fits, key=shown.count)
        deal = apply_in(Phase.PLAY, deal, Word(word.line, name_joker(card, suit)))
    stranded = [column[0] for column in waiting if len(column) > 1]
    if stranded and deal.turn is not None:
        mover = seat_name(deal.rules, deal.turn)
        raise RecordError(f"Line {min(stranded).line}: {mover}'s card is missing from this trick.")
    return deal


def _after_the_rest(tags: Tags, deal: Deal) -> Deal:
    rules = deal.rules
    columns = _columns(tags)
    if deal.contract == DOUBLE_MISERE and any(columns):
        raise RecordError(
            f"Line {tags['play'].line}: an export does not say which cards were passed in a double "
            "misère, so its play cannot be followed."
        )
    removed = _cards_in(tags, "cardsremoved")
    if not removed and deal.phase == Phase.KITTY and deal.turn is not None:
        unplayed = deal.hands[deal.turn].without(_card_played(w)[0] for w in columns[deal.turn])
        removed = unplayed if len(unplayed) == rules.kitty_size else removed
    if removed and deal.contract != DOUBLE_MISERE:
        line = (tags.get("cardsremoved") or tags["play"]).line
        deal = apply_in(Phase.KITTY, deal, Word(line, str(removed)))
    if deal.phase == Phase.NOMINATION:
        deal = deal.apply("JK=none")
    return _after_play(deal, columns)


def _under_any_rules(tags: Tags, lost_suit: str = "?") -> Reading:
    """Under the first rules that fit the auction, and then the first joker that fits the play."""
    named = named_rules(tags, has_inkles(tags))
    dealt = _dealt(tags, named)

    def bid_under(rules: Rules) -> Deal:
        deal = Deal.from_hands(rules, dealt.hands, dealt.kitty, dealt.dealer)
        return after_auction(tags, deal, lost_suit, has_columns=named.auction == "new-suit")

    failures = []
    for rules, assumed in loosened(named):
        try:
            is_unfinished = bid_under(rules).phase == Phase.AUCTION
        except RecordError as failure:
            failures.append(failure)
            continue
        # An assumption must not escape the check on the contract by leaving the auction open.
        if not (assumed and is_unfinished and {"contract", "declarer"} & tags.keys()):
            break
    else:
        raise failures[0]
    notes = [*unknown_options(tags), *assumed]
    for with_joker in with_each_joker(rules):
        try:
            return Reading(_after_the_rest(tags, bid_under(with_joker)), notes)
        except RecordError as failure:
            failures.append(failure)
    if _is_a_misere_with_no_exchange(tags, bid_under(rules)):
        for with_joker in with_each_joker(rules.replace(misere_kitty=False, double_misere=None)):
            with suppress(RecordError):
                return Reading(_after_the_rest(tags, bid_under(with_joker)), [*notes, _NO_KITTY])
    raise failures[-1]


def _is_a_misere_with_no_exchange(tags: Tags, deal: Deal) -> bool:
    has_exchange = _cards_in(tags, "cardsadded") or _cards_in(tags, "cardsremoved")
    return deal.contract in (MISERE, OPEN_MISERE) and not has_exchange


def read_trickster(tags: Tags) -> Reading:
    game = tags.get("gamecode")
    if game and squeezed(game.value[:99]) not in ("fivehundred", "500"):
        raise RecordError(f"Line {game.line}: this is a deal of {quote(game.value)}, not of 500.")
    lost = [word for word in calls_in(tags) if "?" in word.text]
    if not lost:
        return _under_any_rules(tags)
    # Saving as ANSI text turns suit signs into question marks. The play may allow only one suit.
    fits = []
    for suit in SUITS if len(lost) == 1 else ():
        try:
            fits.append(_under_any_rules(tags, suit))
        except RecordError:
            continue
    fewest = min((len(fit.notes) for fit in fits), default=0)
    fits = [fit for fit in fits if len(fit.notes) == fewest]
    if len(fits) != 1:
        raise RecordError(
            f"Line {lost[0].line}: the suit of {quote(lost[0].text)} was lost when the file was "
            "saved. Put S, C, D or H in place of each question mark, or save it again as UTF-8."
        )
    return fits[0]
