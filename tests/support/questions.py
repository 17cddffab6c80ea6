"""What each question of the course allows, worked out from its words and what is on the table.

A judge gives True for an answer that must be accepted, False for one that must be refused, and
None where the question leaves it open. None of this asks the engine or an exercise for an answer.
"""

import re

from tests.support.referee import JOKERS, SAME_COLOUR, Referee, cards_that_work
from tests.support.seen import SUITS

NUMBERS = ["no", "one", "two", "three", "four", "five", "six"]
JUDGES = {}


def card_named(label):
    return label[:-1] + SUITS[label[-1]]


def asks(pattern):
    return lambda judge: JUDGES.setdefault(pattern, judge)


def judge_for(seen):
    found = [judge for pattern, judge in JUDGES.items() if re.search(pattern, seen.prompt)]
    assert len(found) == 1, f"Say what this question allows: {seen.prompt}"
    return found[0](seen)


def one_of(right):
    return lambda answer: answer[0] in {*map(str, right)}


def all_of(right):
    return lambda answer: set(answer) == set(right)


def lowest(calls, reader):
    return [call for call in calls if not any(reader.beats(call, other) for other in calls)]


@asks(r"Tap any card|Change the trumps|Nominate a suit|Tap the kitty|Now four cards each")
@asks(r"^Choose \w+ cards to|Ready to see how you did")
def anything(seen):
    return lambda answer: True


@asks("Switch to no trumps")
def switch(seen):
    return one_of(["NT"])


@asks(r"Select the cards to take out|and take them out")
def trim_the_pack(seen):
    spare = set(seen.offered) - seen.pack
    other_joker = spare ^ set(JOKERS) if "JK2" in spare else spare
    return lambda answer: set(answer) in (spare, other_joker)


@asks(r"Tap (one of )?your partner|Tap a player who sits out")
def partner(seen):
    return one_of(seen.numbers[seen.reader.sides :: seen.reader.sides])


@asks("where the next packet")
def next_packet(seen):
    held = [len(seen.hand), *(seat.backs for seat in seen.scene.seats[1:])]
    waiting = [seen.numbers[at] for at in [*range(1, len(held)), 0] if not held[at]]
    return one_of(waiting[:1] or ["pile"])


@asks("belong to nobody")
def kitty(seen):
    return one_of(["pile"])


@asks("The cards are dealt. What comes next")
def after_the_deal(seen):
    return one_of(["bidding"])


@asks("who deals next")
def next_dealer(seen):
    (dealer,) = [at for at, seat in enumerate(seen.scene.seats) if "dealer" in seat.roles]
    return one_of([(seen.numbers * 2)[dealer + 1]])


@asks("Which card wins")
def winning_card(seen):
    return one_of([seen.trick[seen.referee.winner(seen.trick)]])


@asks("leads to the next one")
def next_leader(seen):
    return one_of([seen.numbers[seen.players[seen.referee.winner(seen.trick)]]])


@asks(r"Play a card\.")
def a_legal_card(seen):
    return one_of(seen.legal)


@asks("a card that you may not play")
def an_illegal_card(seen):
    return one_of(set(seen.hand) - seen.legal)


@asks("every card that you are allowed")
def every_legal_card(seen):
    return all_of(seen.legal)


@asks(r"beats these three|Win the trick\.")
def win(seen):
    return one_of([card for card in seen.legal if seen.winner_after(card) == 0])


@asks("does not win the trick")
def lose(seen):
    return one_of([card for card in seen.legal if seen.winner_after(card) != 0])


@asks("without spending a trump")
def save_trumps(seen):
    plain = seen.legal - seen.trumps_in(seen.hand)
    return one_of([card for card in plain if seen.is_friend(seen.winner_after(card))])


@asks("with the lowest card that will do it")
def win_cheaply(seen):
    winners = [card for card in seen.legal if seen.winner_after(card) == 0]
    if not winners:
        return one_of(["none"])
    led, unseen = seen.referee.suit(seen.trick[0]), seen.pack - {*seen.hand, *seen.trick}
    least = min(winners, key=lambda card: seen.referee.strength(card, led))
    suit = {least} | seen.above(least, winners)
    return one_of([card for card in suit if seen.above(card, unseen) == seen.above(least, unseen)])


@asks(r"Tap the (right|left) bower|Tap the trump among")
def bower(seen):
    trump = seen.referee.trump
    return one_of([f"J{trump if 'right' in seen.prompt else SAME_COLOUR[trump]}"])


@asks("Tap the cards in order")
def in_order(seen):
    return lambda answer: answer == sorted(seen.hand, key=seen.referee.height, reverse=True)


@asks("Select every trump")
def trumps(seen):
    return all_of(seen.trumps_in(seen.hand))


@asks("How many tricks has your side won")
def tricks_won(seen):
    return one_of([seen.tricks_by_side[0]])


@asks("How many more tricks")
def tricks_needed(seen):
    return one_of([int(seen.contract.rstrip("SCDHNT")) - seen.tricks_by_side[0]])


@asks("Tap the lowest bid that beats it")
def next_rung(seen):
    (standing,) = seen.reader.calls_in(re.search(r"stands at (.+?)\.", seen.prompt)[1])
    return one_of(lowest(seen.reader.legal_calls(0, [(1, standing)]) - {"pass"}, seen.reader))


@asks("Make the lowest bid that you can in")
def cheapest_overcall(seen):
    suit = re.search(r"in (\w)\w+\.", seen.prompt)[1].upper()
    bids = [call for call in seen.legal_calls if call.endswith(suit)]
    return one_of(lowest(bids, seen.reader) or ["pass"])


@asks("Count, add two, and make your call")
def counted_bid(seen):
    def trumps_if(suit):
        return [card for card in seen.hand if Referee(suit).suit(card) == suit]

    suit = max("SCDH", key=lambda suit: len(trumps_if(suit)))
    tops = (*JOKERS, f"J{suit}", f"J{SAME_COLOUR[suit]}")
    likely = [card for card in seen.hand if card in tops or card[0] == "A"]
    tricks = len(likely) + max(0, len(trumps_if(suit)) - 4) + 2
    return one_of(seen.legal_calls & {f"{tricks}{suit}"} or ["pass"])


@asks("too weak to promise anything")
def a_pass(seen):
    return one_of(["pass"])


@asks("Your call: bid, or pass")
def a_legal_call(seen):
    return one_of(seen.legal_calls)


@asks("each of these bids that you may make")
def every_legal_bid(seen):
    return all_of(seen.legal_calls & set(seen.offered))


@asks("if you may. If you may not, pass")
def misere_or_pass(seen):
    return one_of(seen.legal_calls & {"misere"} or ["pass"])


@asks("leads to the first trick")
def first_leader(seen):
    (dealer,) = [at for at, seat in enumerate(seen.scene.seats) if "dealer" in seat.roles]
    return one_of([seen.numbers[seen.reader.leader(dealer, seen.bids[-1][0])]])


@asks("keeping every trump and every ace|and keep your winners")
def keep_winners(seen):
    return lambda answer: not (seen.trumps_in(answer) or any(card[0] == "A" for card in answer))


@asks("to empty a suit. Keep your trumps and aces")
def make_a_void(seen):
    def is_right(answer):
        suits_kept = {seen.referee.suit(card) for card in seen.hand if card not in answer}
        return keep_winners(seen)(answer) and len(suits_kept) < 4

    return is_right


@asks("most likely to be forced to win")
def lone_high_card(seen):
    suits = [card[-1] for card in seen.hand]
    return one_of([card for card in seen.hand if card[0] in "AKQ9" and suits.count(card[-1]) == 1])


@asks("look most likely to win a trick")
def throw_high(seen):
    height = Referee().height
    return lambda answer: min(map(height, answer)) >= max(map(height, set(seen.hand) - {*answer}))


@asks("What does your side score")
def score(seen):
    return one_of([seen.our_score])


@asks("your side's total after this deal")
def total(seen):
    return one_of([seen.our_total_after(seen.totals)])


@asks("Is the game over")
def game_over(seen):
    sheet = seen.panel(type="sheet")
    changes = [
        int(cell["change"].replace("−", "-").split()[0]) for cell in sheet["rows"][-1]["cells"]
    ]
    side = seen.exercise.puzzle.contractor - int(sheet["heads"][0]["id"].removeprefix("side:"))
    side %= seen.reader.sides
    winners = seen.reader.winners(seen.totals, side, made=changes[side] > 0)
    return one_of([sheet["heads"][at]["id"].removeprefix("side:") for at in winners] or ["play-on"])


@asks("Lead the joker, and name a suit")
def lead_the_joker(seen):
    led = [SUITS[sign] for sign in re.search("Led earlier: (.*)", seen.facts)[1].split()]
    named = [play[-1] for play in seen.referee.legal(seen.hand, [], led) if "=" in play]
    return one_of(["JK", "back", *named])


@asks(
    r"Win all three|Lose every trick|of the last \w+ tricks|[Ll]ose the last|[Ff]orce .+ to win a"
)
def play_it_out(seen):
    # The hands may be face down, so the cards are taken from the deal.
    deal, sides = seen.exercise._deal, seen.reader.sides
    you, seats = int(seen.numbers[0]), deal.trick.seats
    bidders = {seat for seat in seats if (seat - deal.contractor) % sides == 0}
    allies = bidders if you in bidders else set(seats) - bidders
    counted, fewest, most = allies, 0, 10
    if re.search("[Ll]ose", seen.prompt):
        most = 0
    elif re.search("[Ff]orce", seen.prompt):
        counted, fewest = bidders, 1
    else:
        share, size = re.search(r"in (\w+) (?:of the last )?(\w+) tricks", seen.prompt).groups()
        fewest = NUMBERS.index(size if share == "all" else share)
        fewest -= sum(deal.won[seat] for seat in allies)
    hands = {seat: [*map(str, deal.hands[seat])] for seat in seats}
    trick = [str(move) for move in deal.moves[len(deal.moves) - len(deal.trick.cards) :]]
    led = [*map(str, deal.led_earlier), *(str(past.led) for past in deal.tricks)]
    referee = seen.reader.referee(str(deal.contract), deal.joker_suit and str(deal.joker_suit))
    works = cards_that_work(referee, hands, trick, led, allies, counted, fewest, most)
    may_name = {play[:-2] for play in referee.legal(seen.hand, trick, led) if "=" in play}

    def is_right(answer):
        if answer[0] in {*may_name, "back"}:
            return None
        if answer[0] not in works and not any(play.endswith(f"={answer[0]}") for play in works):
            return False
        # Working on this layout does not make a card sure on every other.
        return None if "sure way" in seen.prompt else True

    return is_right


@asks("each card that nobody can beat")
def top_cards(seen):
    return all_of([card for card in seen.hand if not seen.above(card, seen.pack - {*seen.hand})])


@asks("Outside trumps, select each card that someone else could beat")
def losers(seen):
    plain = set(seen.hand) - seen.trumps_in(seen.hand)
    return all_of([card for card in plain if seen.above(card, seen.pack - {*seen.hand})])


@asks("each card that is just as good")
def equals(seen):
    card = card_named(re.search("Select (.+?),", seen.prompt)[1])
    out = seen.pack - set(seen.hand) - seen.cards_under("Already played")
    suit = [other for other in seen.hand if seen.referee.suit(other) == seen.referee.suit(card)]
    return all_of([other for other in suit if seen.above(other, out) == seen.above(card, out)])


@asks("each suit that you can stop")
def stoppers(seen):
    needs = {"A": 1, "K": 2, "Q": 3}
    suits = [card[-1] for card in seen.hand]
    tops = [card for card in seen.hand if not seen.above(card, seen.hand)]
    return all_of([card for card in tops if suits.count(card[-1]) >= needs.get(card[0], 10)])


@asks("how many of them will your side get")
def unseen_share(seen):
    return one_of([10 + len(seen.scene.pile.cards)])


@asks("Which of the top trumps")
def top_trumps_out(seen):
    return all_of(set(seen.offered) & seen.still_in_play - seen.cards_under("Your hand"))


@asks("How many trumps do the other players")
def trumps_out(seen):
    return one_of([len(seen.trumps_in(seen.still_in_play - seen.cards_under("Your hand")))])


@asks("Which is the highest")
def highest_left(seen):
    suit = seen.referee.suit(seen.offered[0])
    left = [card for card in seen.still_in_play if seen.referee.suit(card) == suit]
    return one_of([max(left, key=seen.referee.height)])


@asks("Who certainly has no")
def void_players(seen):
    word, referee = re.search(r"has no (\w+)", seen.prompt)[1], seen.referee
    suit = referee.trump if word == "trumps" else word[0].upper()
    allowed = {suit, referee.trump} if referee.may_trump_any_time else {suit}
    shown = {
        seen.offered[at - 1]
        for cards, first in seen.past_tricks
        for at, card in enumerate(cards)
        if at and referee.suit(cards[first]) == suit and referee.suit(card) not in allowed
    }
    if seen.exercise.is_fresh:
        # A longer count may prove more than the tricks show.
        return lambda answer: None if shown <= set(answer) else False
    return all_of(shown)


@asks("most probably holds")
def likeliest_holder(seen):
    if "the joker" in seen.prompt:
        return one_of([seen.numbers[at] for at, bid in seen.bids if bid == "6NT"])
    card = card_named(re.search(r"holds (.+)\.", seen.prompt)[1])
    return one_of(
        [seen.numbers[at] for at, bid in seen.bids if Referee(bid[-1]).suit(card) == bid[-1]]
    )


@asks("What is your best call|best chance of winning the game|Going by the count")
def a_judged_call(seen):
    legal = seen.legal_calls
    return lambda answer: None if answer[0] in legal else False


@asks(r"Which \w+ cards do you discard|the first lead is yours|Pick or type any ten")
@asks("Do you nominate a suit")
def a_matter_of_judgement(seen):
    return lambda answer: None


@asks("Using the signal, what do you play")
def giving_a_signal(seen):
    """Partner has led an ace, so the next winner is the king."""
    suit = seen.trick[0][-1]
    ranks = ["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    held = [rank + suit for rank in ranks if rank + suit in seen.hand]
    asking = [card for card in held if card[:-1] in ("8", "9", "10")]
    return one_of(asking if f"K{suit}" in held else held[:1])


@asks("Going by the signal, what do you lead")
def reading_a_signal(seen):
    _, _, partners, _ = seen.trick
    assert partners[:-1] in ("8", "9", "10")
    return one_of([card for card in seen.hand if card[-1] == partners[-1]])
