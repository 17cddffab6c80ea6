"""Writing a deal in the form of a Trickster Cards export."""

from fivehundred.core.cards import RANK_SIGNS
from fivehundred.core.moves import card_in

SEATS = "NESW"


def rank(card):
    return RANK_SIGNS[card.rank].replace("10", "T")


def code(card):
    return {"JK": "JH", "JK2": "JL"}.get(card) or card.suit + rank(card)


def hand(cards):
    suits = ["".join(rank(card) for card in cards if card.suit == suit) for suit in "SHDC"]
    jokers = "".join(code(card)[1] for card in cards if card.is_joker)
    return ".".join(suits + [jokers] * bool(jokers))


def export(
    deal, options='{"variation":1,"mustBidToWin":true,"whenNullo":1}', unknown=(), spell=None
):
    calls = [
        (spell or {}).get(c, deal.rules.label(c).capitalize().replace("nt", "NT"))
        for _, c in deal.auction.calls
    ]
    hands = ["-" if seat in unknown else hand(deal.dealt[seat]) for seat in (1, 2, 3, 0)]
    lines = [
        "% PTN ---------------------------",
        '[Event "Trickster Cards: Practice 500, misère after 7"]',
        '[LocalDateTime "3/14/2026 7:30 PM"',
        '[GameCode "FiveHundred"]',
        f'[GameOptionsJson "{options}"]',
        f'[Dealer "{SEATS[deal.dealer]}"]',
        f'[Deal "E:{" ".join(hands)}"]',
        f'[Undealt "{"".join(map(code, deal.kitty))}"]',
        f'[Auction "{SEATS[(deal.dealer + 1) % 4]}"]',
        *(" ".join(calls[at : at + 4]) for at in range(0, len(calls), 4)),
    ]
    if deal.exchanged or (deal.contract and not deal.exchange):
        bidder = SEATS[deal.contractor]
        if deal.exchanged:
            lines.append(f'[CardsRemoved "{bidder}:{"".join(map(code, deal.exchanged[0]))}"]')
        lines.append(f'[Play "{bidder}"]')
        for trick in filter(lambda trick: trick.cards, (*deal.tricks, deal.trick)):
            played = {
                seat: code(card_in(card))
                for seat, card in zip(trick.seats, trick.cards, strict=False)
            }
            lines.append(" ".join(played.get((deal.contractor + n) % 4, "-") for n in range(4)))
    return "\n".join(lines) + "\n"
