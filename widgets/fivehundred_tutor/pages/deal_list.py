"""The last deals played and what they say, as Your progress and Review both show them."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from urllib.parse import quote

from fivehundred.core.english import capital, counted, signed
from fivehundred.core.seats import side_of, south, who

from ..formats.saved import WrittenDeal
from ..learner import history
from ..learner.findings import FEWEST_DEALS, Finding, findings
from ..learner.learner import Learner
from ..scenes.blocks import Block, bold, bullets, element, fold, heading, item, row, small, text
from ..scenes.controls import link, on_tap
from ..scenes.deals import went_well, why_passed_out
from ..scenes.lesson_links import link_to_lesson

_IN_SIGHT = 5


def _summary(played: history.Replayed, when: str) -> list[Block]:
    deal, result = played.deal, played.deal.result
    title = "Thrown in"
    story = why_passed_out(deal.auction)
    if not deal.is_over:
        title, story = "Unfinished", "Left before its last card"
    elif result:
        title = f"{capital(who(deal.rules, result.contractor))} bid "
        title += deal.rules.label(result.contract)
        story = f"{'Made' if result.made else 'Failed'}, with {counted(result.tricks, 'trick')}"
    elif deal.tricks:
        title = "No contract"
    if played.is_a_repeat:
        story += " · played again"
    you = south(deal.rules)
    points = deal.scores[side_of(deal.rules, you)]
    score = f"+{points}" if points > 0 else signed(points)
    return [
        element("span", bold(title), " ", small(f"{story} · {when}"), " "),
        element("strong", score, data_well=went_well(deal, you)),
    ]


def _remark(found: Finding) -> Block:
    if not found.advice:
        return item(found.text)
    lesson = link_to_lesson(found.lesson)
    onward = link(**lesson) if lesson else None
    return element("li", found.text, " ", bold(found.advice), onward, data_advice=True)


def _what_they_say(played: list[history.Replayed]) -> list[Block]:
    # Whoever plays a deal again knows where its cards lie.
    deals = [each.chances for each in played if not each.is_a_repeat]
    found = findings(deals)
    note = f"From your last {len(deals)} deals."
    if len(deals) < FEWEST_DEALS:
        to_go = counted(FEWEST_DEALS - len(deals), "more deal" if deals else "deal")
        note = f"Play {to_go} to the end, and this will start to describe your bidding and play."
    elif not any(each.advice for each in found):
        note += " No weak spot stands out in these counts."
    blocks = [text(note)]
    for topic in dict.fromkeys(each.topic for each in found):
        remarks = [_remark(each) for each in found if each.topic == topic]
        blocks += [heading(topic, level=3), bullets(remarks, "remarks")]
    return blocks


def deal_list(
    learner: Learner,
    open_deal: Callable[[str], object],
    on_show: WrittenDeal | None = None,
    step: str = "",
) -> Block:
    """Each row leads to the table named `step` or, if there is none, to the Review page."""

    def deal_row(played: history.Replayed) -> Block:
        id = f"deal:{played.id}"
        is_open = played.record.deal == on_show
        day = datetime.fromtimestamp(played.record.at + learner.utc_offset, UTC)
        control = {
            "id": id,
            "look": "past-deal",
            "children": _summary(played, "on the table" if is_open else f"{day.day} {day:%b}"),
            "actions": {id: on_tap(partial(open_deal, played.id))},
        }
        if step:
            return item(control | {"type": "button", "step": step, "current": is_open})
        return item(control | {"type": "link", "page": f"review.ipynb?deal={quote(played.id)}"})

    played = history.replayed(learner.store)
    rows = [deal_row(each) for each in played]
    if not rows:
        blocks = [*_what_they_say(played), row(link("Play a game", "play.ipynb"))]
    else:
        latest, earlier = rows[:_IN_SIGHT], rows[_IN_SIGHT:]
        blocks = [text("Tap a deal to review it. The points are your side’s."), bullets(latest)]
        if earlier:
            blocks.append(fold(f"Earlier deals ({len(earlier)})", bullets(earlier)))
        blocks += [heading("What your deals say"), *_what_they_say(played)]
    return element("section", heading("Your deals"), *blocks, look="deal-list")
