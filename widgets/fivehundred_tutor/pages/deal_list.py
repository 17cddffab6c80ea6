"""The last deals played and what they say, as Your progress and Review both show them."""

from __future__ import annotations

from typing import TypedDict

from fivehundred.core.english import capital, counted, signed
from fivehundred.core.seats import side_of, south, who

from ..formats.places import WrittenDeal
from ..learner import history
from ..learner.findings import FEWEST_DEALS, findings
from ..learner.learner import Learner
from ..scenes.deals import went_well, why_passed_out
from ..scenes.lesson_links import link_to_lesson
from ..scenes.panels import Link


class DealRow(TypedDict):
    """`points` are those of the learner's side."""

    id: str
    at: int
    title: str
    text: str
    points: str
    went_well: bool
    is_open: bool


class Remark(TypedDict):
    topic: str
    text: str
    advice: str
    lesson: Link | None


class DealList(TypedDict):
    deals: list[DealRow]
    remarks: list[Remark]
    note: str


def _row(played: history.Replayed, is_open: bool) -> DealRow:
    deal, result = played.deal, played.deal.result
    you = south(deal.rules)
    points = deal.scores[side_of(deal.rules, you)]
    title, text = "Thrown in", why_passed_out(deal.auction)
    if not deal.is_over:
        title, text = "Unfinished", "Left before its last card"
    elif result:
        title = f"{capital(who(deal.rules, result.contractor))} bid "
        title += deal.rules.label(result.contract)
        text = f"{'Made' if result.made else 'Failed'}, with {counted(result.tricks, 'trick')}"
    elif deal.tricks:
        title = "No contract"
    if played.is_a_repeat:
        text += " · played again"
    return DealRow(
        id=played.id,
        at=played.record.at,
        title=title,
        text=text,
        points=f"+{points}" if points > 0 else signed(points),
        went_well=went_well(deal, you),
        is_open=is_open,
    )


def _note(deals: int, has_advice: bool) -> str:
    if deals < FEWEST_DEALS:
        to_go = counted(FEWEST_DEALS - deals, "more deal" if deals else "deal")
        return f"Play {to_go} to the end, and this will start to describe your bidding and play."
    if has_advice:
        return f"From your last {deals} deals."
    return f"From your last {deals} deals. No weak spot stands out in these counts."


def deal_list(learner: Learner, on_show: WrittenDeal | None = None) -> DealList:
    played = history.replayed(learner.store)
    # Whoever plays a deal again knows where its cards lie.
    first_plays = [each for each in played if not each.is_a_repeat]
    found = findings([each.chances for each in first_plays])
    remarks = [
        Remark(
            topic=each.topic,
            text=each.text,
            advice=each.advice,
            lesson=link_to_lesson(each.lesson) if each.advice else None,
        )
        for each in found
    ]
    return DealList(
        deals=[_row(each, each.record.deal == on_show) for each in played],
        remarks=remarks,
        note=_note(len(first_plays), any(each.advice for each in found)),
    )
