"""Open endings and sure lines.

`position` is where South plays `move`, `line` is the play that the table then shows, and `size`
and `need` count from the start of the ending. In a sure line, `hidden` is the unseen cards.
"""

from functools import reduce

from .cards import card_of, may_follow_with, without
from .contracts import promised
from .layouts import count_layouts
from .position import Position, can_force
from .reading import Book
from .vocabulary import Untrue


def _is_declaring(f):
    return f.position.declares(f.seat)


def _is_enough(f, taken):
    if f.is_misere:
        return (taken == 0) == _is_declaring(f)
    return (taken if _is_declaring(f) else f.size - taken) >= f.need


def _can_reach(f, position, alone=False):
    friends = [f.seat] if alone else without(position.trick.seats, f.foes)
    return can_force(position, friends, lambda taken: _is_enough(f, taken))


def _works(f, play):
    """Of a sure line this is a part: it works on the layout in hand, with no help."""
    return play in f.position.legal() and _can_reach(f, f.position.after(play), bool(f.hidden))


def _fails(f, card):
    """Hidden cards may lie otherwise, so then it is enough that the puzzle refuses it."""
    plays = [play for play in f.position.legal() if card_of(play) == card]
    if f.hidden:
        return plays and not set(plays) & set(f.answers)
    return plays and not any(_works(f, play) for play in plays)


def _after_line(f):
    def play_on(position, play):
        if play not in position.legal():
            raise Untrue
        return position.after(play)

    return reduce(play_on, f.line, f.position)


def _tricks(f):
    return _after_line(f).past[len(f.position.past) :]


def _wins(f):
    """Each trick of the line, as its winner's seat and card."""
    return [trick.winner(f.position.ranking) for trick in _tricks(f)]


def _after_trick(f):
    count = len(f.position.trick.seats) - len(f.trick)
    return reduce(Position.after, f.line[:count], f.position)


def _is_goal(f, aim, who, share, size):
    need = size if share is None else share
    others = 10 - size
    taken = promised(f.position.contract) - (need if _is_declaring(f) else size - need + 1)
    names = {
        "you": f.rules["players"] == f.rules["sides"] and _is_declaring(f),
        "your side": f.rules["sides"] == 2 or _is_declaring(f),
        "the defence": not _is_declaring(f),
    }
    return (
        (need, size) == (f.need, f.size)
        and aim in (None, "make" if _is_declaring(f) else "beat")
        and names[who]
        and 0 <= taken <= others
        and _can_reach(f, f.position)
    )


def _is_misere_goal(f, size, seat, side):
    is_double = f.position.contract == "double-misere"
    if size is None:
        fits = not _is_declaring(f) and seat == f.position.contractor and bool(side) == is_double
    else:
        fits = _is_declaring(f) and size == f.size
    return f.is_misere and fits and _can_reach(f, f.position)


def _is_one_too_many(f):
    after = _after_line(f)
    lost = len(after.past) - after.taken if _is_declaring(f) else after.taken
    return lost == f.size - f.need + 1


def _fails_as_shown(f, play, later):
    is_later = bool(f.position.past)
    return play == f.move and bool(later) == is_later and not _can_reach(f, f.position.after(play))


def _fails_if_moved(f, play):
    others = without(f.position.trick.seats, [f.seat])
    fits = not without(f.held_by(others), f.hidden) and not any(
        f.ranking.of(f.position.hands[seat], suit) for seat in others for suit in _voids(f, seat)
    )
    return fits and play == f.move and not _can_reach(f, f.position.after(play))


def _voids(f, seat):
    voids = set(f.voids.get(seat, ()))
    for trick in (*f.position.past, f.position.trick):
        card = dict(zip(trick.seats[1:], trick.cards[1:], strict=False)).get(seat)
        if card is None:
            continue
        if card not in may_follow_with(f.rules, f.ranking, [card, f"A{trick.led}"], trick.led):
            voids.add(trick.led)
            if card not in may_follow_with(
                f.rules, f.ranking, [card, "JK"], trick.led, f.is_misere
            ):
                voids.add(f.ranking.suit("JK"))
    return voids


def _works_in_all(f, play, ways):
    # Nobody counts these by eye, so the left bower need not be named.
    f = f.changed(ranking=f.position.ranking)
    room = {s: len(f.position.hands[s]) for s in f.position.trick.seats if s != f.seat}
    suits = [f.ranking.suit(card) for card in f.hidden]
    layouts = count_layouts(suits, room, {seat: _voids(f, seat) for seat in room})
    return play == f.move and (ways or 1) == layouts and _works(f, play)


def _plays_before(f, seat, card, other):
    seats = f.position.trick.seats
    return card in _after_trick(f).hands[seat] and seats.index(seat) < seats.index(other)


def _is_kept(f, card):
    return any(card in _after_trick(f).hands[s] for s in without(f.position.trick.seats, f.foes))


def _lead_matters(f, card, seat):
    """The goal is reached whatever that seat then leads, or with its best lead if it is ours."""
    after = _after_trick(f)
    return (
        (card, seat) == (f.card, after.turn)
        and _can_reach(f, after)
        and not _can_reach(f, after.with_lead(f.seat))
    )


def _draws(f, card, cards):
    trick = _tricks(f)[0]
    theirs = [c for seat, c in zip(trick.seats, trick.cards, strict=True) if seat in f.foes]
    return card == f.card and cards == f.ranking.of(theirs, f.trump)


def _is_too_low(f, low, card):
    return card == f.card and f.ranking.beats(card, low, f.led) and _fails(f, low)


def _takes_away(f, card, one_of, seat, suit):
    held = f.ranking.of(f.held_by([seat]), suit)
    followed = f.ranking.of(_after_trick(f).hands[seat], suit)
    return card == f.card and len(followed) == len(held) - 1 and bool(one_of) == bool(followed)


def _could_lose_it(f):
    if f.hidden:
        return not f.trick and f.ranking.over(f.hidden, f.card)
    return not f.trick and _wins(f)[0][0] in f.foes


def _ruffs_with(f, seat, cards):
    won = [(t, card) for t, (by, card) in zip(_tricks(f), _wins(f), strict=True) if by == seat]
    return (
        seat in f.foes
        and cards == [card for _, card in won]
        and all(f.ranking.is_trump(card) and trick.led != f.trump for trick, card in won)
    )


def _loses_only_to_a_trump(f, card):
    beating = [other for other in f.hidden if f.ranking.beats(other, card, f.suit)]
    return card == f.card and not f.trick and beating and all(map(f.ranking.is_trump, beating))


_WHO = "(you|your side|the defence)"
_WINS = "(?:win|wins)"

BOOK = Book(
    {
        f"(?:to (make|beat) the contract, )?{_WHO} must win (?:all|{{n}})"
        " of the last {n} tricks": (_is_goal),
        "(?:(?:you|your side) must )?(?:lose the last {n} tricks|force {seat}('s side)? to win"
        " a trick)": _is_misere_goal,
        "{play} fails against best play( at this later trick)?": _fails_as_shown,
        "{play} fails if the cards lie like this": _fails_if_moved,
        "after {play} you need a good guess, or help": lambda f, play: (
            play == f.move and not _is_enough(f, _after_line(f).taken)
        ),
        f"{{seat}} {_WINS} with {{cards}}": lambda f, seat, cards: (
            seat in f.foes and cards == [card for winner, card in _wins(f) if winner == seat]
        ),
        "{seat} ruffs with {cards}": _ruffs_with,
        "{card} draws a trump from everyone who has one": lambda f, card: (
            card == f.card and not f.trick and f.ranking.is_trump(card)
        ),
        "{card} wins, or else forces out a (?:higher )?trump": _loses_only_to_a_trump,
        "one trick too many": _is_one_too_many,
        "{seat} can now stay under every time": lambda f, seat: (
            seat == f.position.contractor and not _can_reach(f, f.position.after(f.move), f.hidden)
        ),
        "{seat} ends? up winning a trick with {card}": lambda f, *won: won in _wins(f),
        "after {play}, even best play cannot stop you": lambda f, play: (
            play == f.move and _works(f, play)
        ),
        "you could also start with {plays}": lambda f, plays: all(
            play != f.move and _works(f, play) for play in plays
        ),
        "starting with {play}, one line works in (?:all {n} ways|the one way) that the hidden cards"
        " could lie": _works_in_all,
        "{seat} has {card}, but plays before {seat}": _plays_before,
        "(?:so )?{card} wins": lambda f, card: _wins(f)[0][1] == card,
        "{card} is kept for later": _is_kept,
        "keeps {card} for later": lambda f, card: card in f.hand and card != f.card,
        "{card} gives {seat} the lead, and any way back helps you": _lead_matters,
        "{card} puts {seat} on lead, which is where the lead is needed": _lead_matters,
        "{seat} spends {card} to beat {card}": lambda f, seat, top, card: (
            card == f.card and _wins(f)[0] == (seat, top)
        ),
        "{card} gives up a trick": lambda f, card: card == f.card and _wins(f)[0][0] in f.foes,
        "{card} drives out {card}": lambda f, card, top: card == f.card and _wins(f)[0][1] == top,
        "{card} can win later": lambda f, card: any(
            won == card and seat not in f.foes for seat, won in _wins(f)[1:]
        ),
        "{card} draws {cards}": _draws,
        "{card} lets {seat} ruff with {card}": lambda f, card, seat, trump: (
            _wins(f)[0] == (seat, trump) and f.ranking.is_trump(trump) != f.ranking.is_trump(card)
        ),
        "{card} gets out of the way": lambda f, card: card == f.card,
        "{card} has to wait": _fails,
        "{card} is a trump, and beats {card}": lambda f, card, best: (
            f.ranking.is_trump(card) and best == f.best and f.takes(card)
        ),
        "{card} is a card that you can spare, and {card} is not": lambda f, card, other: (
            _works(f, card) and _fails(f, other)
        ),
        "{card} stays under {card}": lambda f, card, best: best == f.best and not f.takes(card),
        "{card} overtakes {card}, so that you lead next": lambda f, card, best: (
            best == f.best and f.winner not in f.foes and _wins(f)[0] == (f.seat, card)
        ),
        "{card} is too low here, so start with {card}": _is_too_low,
        "{card} is a danger, and this is the time to be rid of it": lambda f, card: (
            _works(f, card) and any(_fails(f, other) for other in f.hand)
        ),
        "{card} is safe now": _works,
        "{card} (?:comes first|goes now)": lambda f, card: card == f.card and _works(f, f.move),
        "{card} beats {card}": lambda f, card, best: (
            (card, best) == (f.card, f.best) and f.takes(card)
        ),
        "{seat}'s lowest {suit} is {card}, which is higher than {card}": lambda f, s, x, low, c: (
            f.ranking.of(f.held_by([s]), x)[-1] == low and f.ranking.over([low], c)
        ),
        "{card} takes away (one of )?{seat}'s (?:last )?{suit}": _takes_away,
        # The titles of ideas.
        "draw trumps": lambda f: not f.trick and f.ranking.is_trump(f.card),
        "force out a high card|set up a long suit|give them the lead|lose early": _could_lose_it,
        "cash a winner": lambda f: not f.trick and (f.hidden or _wins(f)[0] == (f.seat, f.card)),
        "finesse": lambda f: _wins(f)[0][0] not in f.foes,
        "put the lead in the right hand": lambda f: _wins(f)[0][0] not in f.foes,
        "unblock": lambda f: any(s not in (*f.foes, f.seat) for s, _ in _wins(f)[1:]),
        "duck": lambda f: not f.trick or f.is_misere or not f.takes(f.card),
        "use a trump": lambda f: f.ranking.can_ruff(f.card if f.trick else _wins(f)[0][1]),
        "time the joker": lambda f: {"JK", "JK2"} & set(f.hand),
        "throw what you can spare|shed your dangerous cards": lambda f: f.suit != f.led,
        "play high enough": lambda f: f.takes(f.card),
        "make them discard": lambda f: (
            not f.trick and not f.ranking.of(f.held_by([f.position.contractor]), _tricks(f)[0].led)
        ),
        "{seat} has no {suit}, and must throw a card": lambda f, seat, suit: (
            suit == _tricks(f)[0].led and not f.ranking.of(f.held_by([seat]), suit)
        ),
        "get under them|take away an exit|choose your moment": lambda f: (
            f.is_misere and not _is_declaring(f)
        ),
        "keep your low cards": lambda f: f.is_misere and f.ranking.under(f.hand, f.card),
        "saves a lower card for later": lambda f: f.ranking.under(f.hand, f.card),
        "this is the trick for {card}": lambda f, card: card == f.card and _works(f, f.move),
        "think about the trumps that are still out": lambda f: f.ranking.of(
            f.hidden or f.held_by(f.foes), f.trump
        ),
        "a trump can take a trick in another suit": lambda f: f.trump != "NT",
        "the joker wins one trick only": lambda f: {"JK", "JK2"} & set(f.hand),
    },
    sayings=[
        "go through each suit, and see who would win it if it were led now",
        "find the sure way(?:, with no help from anyone)?",
        "imagine the worst: which cards, in which hand, could hurt you",
        "here you get neither",
        "one of their cards is in your way",
        "can you make them spend it",
        "a card below your side's best can win, if the one between has had its turn",
        "think about (?:who should lead to the next trick|which winner to take first)",
        "one of your own cards could get in the way later",
        "look past this trick",
        "which card will you want later",
        "sometimes the player on lead is the one in trouble",
        "which one should it be",
        "lose a trick in a suit now, and it may win one later",
        "think about what each of your cards is still needed for",
        "the cheapest card may not be good enough",
        "keep a card that the contractor cannot get under, and a way to lead it",
        "if a trick has to be lost, is it safer to lose it now",
    ],
)
