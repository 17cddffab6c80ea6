"""The rules of play, written again on plain text. It shares no code with the engine."""

from dataclasses import dataclass
from functools import cache

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "J", "Q", "K", "A"]
JOKERS = ["JK2", "JK"]
SAME_COLOUR = {"S": "C", "C": "S", "D": "H", "H": "D"}


@dataclass(frozen=True)
class Referee:
    """For one contract. A lead of a joker with no suit is written "JK=H"."""

    trump: str = "NT"
    nominated: str | None = None
    may_trump_any_time: bool = False
    may_joker_any_time: bool = False
    joker_is_forced: bool = False
    joker_needs_a_fresh_suit: bool = False
    joker_is_barred: bool = False

    def suit(self, play):
        card, _, named = play.partition("=")
        if card in JOKERS:
            return named or (self.nominated if self.trump == "NT" else self.trump)
        return self.trump if card == f"J{SAME_COLOUR.get(self.trump)}" else card[-1]

    def height(self, card):
        """Within its suit."""
        tops = [f"J{SAME_COLOUR.get(self.trump)}", f"J{self.trump}", *JOKERS]
        return len(RANKS) + tops.index(card) if card in tops else RANKS.index(card[:-1])

    def strength(self, play, led):
        card = play.partition("=")[0]
        suit = self.suit(card)
        return (suit in (None, self.trump), suit == led, self.height(card))

    def winner(self, trick):
        """The place in the trick of the card that wins it."""
        strengths = [self.strength(play, self.suit(trick[0])) for play in trick]
        return strengths.index(max(strengths))

    def legal(self, hand, trick, led_before=(), failed=()):
        """`failed` has the suits that this player has failed to follow."""
        plays = self._unless_barred(hand, trick, led_before)
        if not self.joker_is_barred:
            return plays
        with_no_suit = {play for play in plays if self.suit(play.partition("=")[0]) is None}
        barred = {play for play in with_no_suit if self.suit((*trick, play)[0]) in failed}
        return plays - barred or plays

    def failures(self, players, trick):
        """Each player who did not follow suit to a whole trick, with the suit."""
        led = self.suit(trick[0])
        return {
            (who, led) for who, play in zip(players, trick, strict=True) if self.suit(play) != led
        }

    def _unless_barred(self, hand, trick, led_before):
        jokers = [card for card in hand if self.suit(card) is None]
        others = [card for card in hand if card not in jokers]
        if len(hand) == 1:
            return set(hand)
        if not trick:
            suits = set("SCDH")
            if self.joker_needs_a_fresh_suit and (others or suits - set(led_before)):
                suits -= set(led_before)
            return {*others, *(f"{joker}={suit}" for joker in jokers for suit in suits)}
        allowed = {card for card in hand if self.suit(card) == self.suit(trick[0])}
        if not allowed:
            return set(jokers if jokers and self.joker_is_forced else hand)
        if self.may_trump_any_time:
            allowed |= {card for card in hand if self.suit(card) == self.trump}
        if self.may_joker_any_time:
            allowed |= set(jokers)
        return allowed


def cards_that_work(referee, hands, trick, led_before, allies, counted, fewest, most, failed=()):
    """The plays after which `allies` can see to it that the `counted` players win from `fewest` to
    `most` tricks. `hands` maps each player to their cards, in the order of play to this trick.
    `failed` has each player and suit in which there has been a failure to follow."""

    def plays(hands, trick, past):
        player, hand = hands[len(trick)]
        return referee.legal(hand, trick, past, [s for s in "SCDH" if (player, s) in past])

    @cache
    def works(hands, trick, led, won, play):
        at = len(trick)
        player, hand = hands[at]
        hands = (*hands[:at], (player, hand - {play.partition("=")[0]}), *hands[at + 1 :])
        trick = (*trick, play)
        if len(trick) == len(hands):
            first = referee.winner(trick)
            won, left = won + (hands[first][0] in counted), len(hand) - 1
            if won > most or won + left < fewest:
                return False
            if fewest <= won and won + left <= most:
                return True
            led |= {referee.suit(trick[0])}
            if referee.joker_is_barred:
                led |= referee.failures([player for player, _ in hands], trick)
            hands, trick = hands[first:] + hands[:first], ()
        outcomes = (works(hands, trick, led, won, play) for play in plays(hands, trick, led))
        return any(outcomes) if hands[len(trick)][0] in allies else all(outcomes)

    hands = tuple((player, frozenset(hand)) for player, hand in hands.items())
    trick, led = tuple(trick), frozenset([*led_before, *failed])
    return {play for play in plays(hands, trick, led) if works(hands, trick, led, 0, play)}
