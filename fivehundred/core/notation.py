"""Reading cards, calls and moves as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from ..errors import NotationError, quote
from .cards import (
    ACE,
    JACK,
    JOKER,
    KING,
    NO_TRUMPS,
    QUEEN,
    RANK_SIGNS,
    RANK_WORDS,
    SECOND_JOKER,
    SUITS,
    Card,
    Cards,
    Suit,
    card_of,
)
from .moves import (
    DOUBLE_MISERE,
    MISERE,
    OPEN_MISERE,
    PASS,
    Call,
    NamedJoker,
    Play,
    bid_of,
    card_in,
    name_joker,
)

MAX_TEXT = 2000
CardsText = str | Iterable[str]

_RANKS = (
    {sign.lower(): rank for rank, sign in RANK_SIGNS.items()}
    | {word: rank for rank, word in RANK_WORDS.items()}
    | {"t": 10}
)
_ENGLISH_SUITS = {word: s for s in SUITS for word in (s.lower(), s.sign, s.singular, s.plural)}
_FRENCH_SUITS = dict(zip(("pique", "trefle", "carreau", "coeur"), SUITS, strict=True))
_SUITS = _ENGLISH_SUITS | _FRENCH_SUITS
_SUITS |= {word + ("x" if word == "carreau" else "s"): s for word, s in _FRENCH_SUITS.items()}
_FRENCH_RANKS = {"as": ACE, "roi": KING, "dame": QUEEN, "valet": JACK}
_FRENCH_RANKS |= {"quatre": 4, "cinq": 5, "six": 6, "sept": 7, "huit": 8, "neuf": 9, "dix": 10}
_TRUMPS = _ENGLISH_SUITS | dict.fromkeys(("n", "nt", "notrump", "notrumps"), NO_TRUMPS)
# Of two jokers, the plain one beats the coloured one, as in Quebec and on our own cards.
_FIRST_JOKER = (
    "jk, joker, bird, best bower, fou, first joker, high joker, white joker, black joker, "
    "fou blanc, joker blanc, fou noir, joker noir"
)
_SECOND_JOKER = (
    "jk2, joker2, second joker, low joker, red joker, coloured joker, colored joker, "
    "fou de couleur, joker de couleur, fou rouge, joker rouge"
)
_JOKERS = dict.fromkeys(_FIRST_JOKER.split(", "), JOKER)
_JOKERS |= dict.fromkeys(_SECOND_JOKER.split(", "), SECOND_JOKER)
_KINDS_OF_MISERE = {"": MISERE, "open": OPEN_MISERE, "double": DOUBLE_MISERE}
_USUAL_WORDS = ("misere", "nullo", "newly")
_MISERES = {kind + word: call for kind, call in _KINDS_OF_MISERE.items() for word in _USUAL_WORDS}
_REGIONAL_MISERES = {
    kind + word: call
    for kind, call in (_KINDS_OF_MISERE | {"laydown": OPEN_MISERE, "grand": DOUBLE_MISERE}).items()
    for word in (*_USUAL_WORDS, "nula", "nulla", "nulot", "nello")
}
_REGIONAL_CALLS = _REGIONAL_MISERES | {"passe": PASS, "misereouverte": OPEN_MISERE}
_REGIONAL_TRUMPS = _TRUMPS | _SUITS
_REGIONAL_TRUMPS |= dict.fromkeys(("no", "noies", "sans", "sansatout", "sansatouts"), NO_TRUMPS)
_INKLE_FORM = re.compile(r"(?:inklein|inkle|i)(.+)|(.+)inkle")
_SPELLINGS = str.maketrans({"♤": "♠", "♧": "♣", "♢": "♦", "♡": "♥", "œ": "oe"})
# A rank that is a word takes no suit letter, or "kings" would be the king of spades.
_CARD_FORMS = (
    re.compile(r"(?P<rank>\d{1,3}|[akqjt])(?P<suit>[a-z]+)"),
    re.compile(r"(?P<rank>\w+) ?(?P<suit>[♠♣♦♥])"),
    re.compile(r"(?P<suit>[♠♣♦♥]) ?(?P<rank>\w+)"),
    re.compile(r"(?P<rank>\w+) (?:of )?(?P<suit>\S+)"),
)
_FRENCH_CARD = re.compile(r"(?P<rank>\w+) de (?P<suit>\w+)")
_BID_FORM = re.compile(
    r"(\d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|sept|huit|neuf|dix)(.+)"
)


def plain(text: object) -> str:
    """Lower case, without accents, invisible marks or odd spacing."""
    if not isinstance(text, str):
        raise NotationError(f"Expected text, such as 7H, but got {quote(repr(text))}.")
    if len(text) > MAX_TEXT:
        raise NotationError(f"{quote(text)} is too long: the limit is {MAX_TEXT} characters.")
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_SPELLINGS)
    visible = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(visible.split())


def squeezed(text: object) -> str:
    return re.sub(r"[ _\-‐–]", "", plain(text))


def _card_in_words(words: str) -> Card | None:
    if words in _JOKERS:
        return _JOKERS[words]
    french = _FRENCH_CARD.fullmatch(words)
    if french and french["suit"] in _SUITS:
        rank = (_RANKS | _FRENCH_RANKS).get(french["rank"])
        return card_of(rank, _SUITS[french["suit"]]) if rank else None
    for form in _CARD_FORMS:
        match = form.fullmatch(words)
        if match and match["rank"] in _RANKS and match["suit"] in _SUITS:
            return card_of(_RANKS[match["rank"]], _SUITS[match["suit"]])
    return None


def _not_a_card(text: str) -> NotationError:
    words = plain(text)
    cause = "write a rank and then a suit, such as 10H, J♦ or jack of diamonds, or JK for the joker"
    if words in _RANKS:
        cause = "it needs a suit: S, C, D or H"
    elif words in _SUITS:
        cause = "it needs a rank: a number, J, Q, K or A"
    elif match := next(filter(None, (form.fullmatch(words) for form in _CARD_FORMS)), None):
        if match["suit"] in _SUITS:
            cause = f"no card has the rank {quote(match['rank'])} (an ace is A, and a ten is 10)"
        elif match["rank"] in _RANKS:
            cause = f"{quote(match['suit'])} is not a suit (S, C, D or H)"
    return NotationError(f"{quote(text)} is not a card: {cause}.")


def _play_in_words(words: str) -> Play | None:
    text, equals, named = words.partition("=")
    card = _card_in_words(text)
    if not equals or card is None:
        return card
    if " " in named:
        return None  # The next card has been taken for part of this one.
    if not card.is_joker:
        raise NotationError(f"{quote(words.upper())} names a suit, which only a joker can do.")
    if named != "none" and named not in _SUITS:
        raise NotationError(f"{quote(named)} is not a suit to name: write JK=S, C, D, H or none.")
    return name_joker(card, _SUITS.get(named))


def _plays_in_text(text: str) -> Iterable[Play]:
    plain(text)  # Refuses what is not text, or is too long, before any splitting.
    for group in re.split(r"[,;\r\n]", re.sub(r"\s*=\s*", "=", text)):
        typed = [word for word in group.split() if plain(word)]
        words = [plain(word) for word in typed]
        at = 0
        while at < len(words):
            # The longest first, since "as de pique" and "joker rouge" begin with other cards.
            for size in range(min(3, len(words) - at), 0, -1):
                if play := _play_in_words(" ".join(words[at : at + size])):
                    yield play
                    at += size
                    break
            else:
                spelled_out = words[at + 1 : at + 2] in (["of"], ["de"])
                raise _not_a_card(" ".join(typed[at : at + (3 if spelled_out else 1)]))


def read_plays(text: CardsText) -> tuple[Play, ...]:
    """Cards in order, where a joker may come with a suit named."""
    plays: list[Play] = []
    seen: set[Card] = set()
    parts = [text] if isinstance(text, str | bytes) or not isinstance(text, Iterable) else text
    for part in parts:
        for play in (part,) if isinstance(part, Card) else _plays_in_text(part):
            if (card := card_in(play)) in seen:
                where = quote(text if isinstance(text, str) else " ".join((*plays, play)))
                raise NotationError(f"{where} has {card.label} twice, and a pack has only one.")
            seen.add(card)
            plays.append(play)
    return tuple(plays)


def read_play(text: str) -> Play:
    plays = read_plays(text)
    if len(plays) != 1:
        raise NotationError(f"{quote(text)} holds {len(plays) or 'no'} cards, and one is needed.")
    return plays[0]


def read_cards(text: CardsText) -> Cards:
    """Read any number of cards: `"JK 10♥, jack of diamonds"`."""
    plays = read_plays(text)
    for play in plays:
        if isinstance(play, NamedJoker):
            raise NotationError(f"{quote(play)} names a suit. Here the joker is plain JK.")
    return Cards(map(card_in, plays))


def read_card(text: str) -> Card:
    """Read one card: `"10d"`, `"♥10"`, `"jack of diamonds"`."""
    return read_cards([read_play(text)])[0]


def read_trump(text: str) -> Suit:
    words = squeezed(text)
    if words in _REGIONAL_MISERES:
        return NO_TRUMPS
    if words not in _REGIONAL_TRUMPS:
        raise NotationError(f"{quote(text)} is not a trump suit: write S, C, D, H or NT.")
    return _REGIONAL_TRUMPS[words]


def read_suit(text: str) -> Suit:
    if plain(text) not in _SUITS:
        raise NotationError(f"{quote(text)} is not a suit: write S, C, D or H.")
    return _SUITS[plain(text)]


def _inkled_suit(words: str) -> Suit | None:
    match = _INKLE_FORM.fullmatch(words)
    return _REGIONAL_TRUMPS.get(match[1] or match[2]) if match else None


def is_an_inkle(text: str) -> bool:
    """Whether a call is written as an inkle: "iH", "inkle hearts"."""
    return _inkled_suit(squeezed(text)) is not None


def read_call(
    text: str, house_names: Mapping[str, Call] | None = None, *, regional: bool = True
) -> Call:
    """Read a call. `house_names` holds a table's own words for its misères."""
    words = squeezed(text)
    miseres, trumps = (_REGIONAL_CALLS, _REGIONAL_TRUMPS) if regional else (_MISERES, _TRUMPS)
    if call := ({"pass": PASS} | miseres | dict(house_names or {})).get(words):
        return call
    if regional and (suit := _inkled_suit(words)):
        return bid_of(6, suit)
    match = _BID_FORM.fullmatch(words)
    if not match or match[2] not in trumps:
        raise NotationError(
            f"{quote(text)} is not a call: say pass, or a number and a suit, such as 7H or 8NT."
        )
    tricks = (_RANKS | _FRENCH_RANKS).get(match[1], 0)
    if not 6 <= tricks <= 10:
        raise NotationError(f"{quote(text)} is not a bid: a bid is for six to ten tricks.")
    return bid_of(tricks, trumps[match[2]])
