"""One whole deal for each day, in which South's own decisions matter."""

from datetime import date

from ..bots.arena import Player
from ..bots.bot import Bot
from ..bots.stakes import lead_of
from ..core.deal import Deal
from ..core.rules import Rules
from ..core.seats import side_of, south
from ..core.view import Phase

OTHERS = "club"
# The points by which good play must beat a beginner's, and the cards that must need choosing.
_MATTERS, _CHOICES = 100, 4
# The effort is counted, so that the deal is the same on every device.
_MOST_TRIED = 40


def _played_by(player: Player, deal: Deal) -> Deal:
    others = Bot(OTHERS)
    while deal.turn is not None:
        view = deal.view(deal.turn)
        deal = deal.apply(player(view) if deal.turn == south(deal.rules) else others(view))
    return deal


def souths_lead(deal: Deal) -> float:
    return lead_of(deal.scores, side_of(deal.rules, south(deal.rules)))


def _has_choices(deal: Deal) -> bool:
    turns = (d for d in deal.history() if d.phase == Phase.PLAY and d.turn == south(deal.rules))
    return sum(len(turn.legal_moves) > 1 for turn in turns) >= _CHOICES


def deal_of_the_day(rules: Rules, day: date) -> Deal:
    """The deal as the expert plays it from South's seat, among club players.

    It is the first that a beginner in that seat plays much worse, or else the nearest to that.
    """
    tried: list[tuple[bool, float, Deal]] = []
    for number in range(_MOST_TRIED):
        dealer = (day.toordinal() + number) % rules.players
        deal = Deal.random(rules, f"deal of {day}/{number}", dealer)
        poorly = souths_lead(_played_by(Bot("beginner"), deal))
        # Club is far quicker than the expert, and nearly always finds the same deals.
        by_club = _played_by(Bot("club"), deal)
        tried.append((_has_choices(by_club), souths_lead(by_club) - poorly, deal))
        if tried[-1][:2] >= (True, _MATTERS):
            well = _played_by(Bot("expert"), deal)
            if _has_choices(well) and souths_lead(well) - poorly >= _MATTERS:
                return well
    return _played_by(Bot("expert"), max(tried, key=lambda each: each[:2])[2])
