"""The home page, which reads the learner's progress with no kernel."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import check_access, fits_the_screen
from tests.support.course import LESSONS, steps_of

pytestmark = pytest.mark.slow

DOORS = "Learn Play Puzzles Practise Daily Review Progress rules Teacher Glossary"
RELEASED = json.loads((Path(__file__).parents[1] / "released/a078a57/steps.json").read_bytes())


def home(page, site, records=None):
    page.goto(site.url)
    page.evaluate(
        "all => all.forEach(([key, text]) => (localStorage[`fivehundred:${key}`] = text))",
        [[key, json.dumps({"v": 1} | record)] for key, record in (records or {}).items()],
    )
    page.reload()
    return page


def visited(name, at, skipped=""):
    return {
        f"page:{name}": {"at": at, "step": f"{name}/next", "rules": "Standard", "skipped": skipped}
    }


def finished_at_the_release(*numbers):
    records = {}
    for step, lesson in RELEASED.items():
        number, _, name = lesson.partition("-")
        if int(number) in numbers:
            records |= {f"step:{step}": {}} | visited(name, int(number))
    return records


@pytest.mark.parametrize(
    ("site", "scheme"), [("voila_site", "light"), ("exported", "dark")], indirect=["site"]
)
def test_every_door_is_on_a_small_phones_first_screen(site, device, scheme):
    page = device(color_scheme=scheme).new_page()
    page.set_viewport_size({"width": 360, "height": 640})
    rules = {"rules": {"name": "Six-handed-pairs with 12 house rules"}}
    for records in ({}, finished_at_the_release(*range(1, 11)) | rules):
        home(page, site, records)
        expect(page.locator("#continue")).to_be_in_viewport(ratio=1)
        for name in DOORS.split():
            door = page.get_by_role("navigation").get_by_role("link", name=re.compile(name))
            expect(door).to_be_in_viewport(ratio=1)
        check_access(page)
    page.add_style_tag(content="html { font-size: 200% }")
    assert fits_the_screen(page)


def finished(*numbers):
    records = {}
    for number in numbers:
        steps = [step.name for step in steps_of(LESSONS[number])]
        records |= {f"step:{step}": {} for step in steps} | visited(steps[0].split("/")[0], number)
    return records


def test_continue_goes_round_again_and_then_to_practice(site, phone):
    go = home(phone, site, finished(23)).locator("#continue")
    expect(go).to_have_attribute("href", re.compile("/01-pack.ipynb$"))
    home(phone, site, finished_at_the_release(*range(1, 18)) | finished(*range(18, 24)))
    expect(go).to_have_attribute("href", re.compile("/practise.ipynb$"))


def test_a_newcomer_starts_at_lesson_0_and_is_promised_the_lessons_own_minutes(site, phone):
    go = home(phone, site).locator("#continue")
    expect(go).to_contain_text("Start")
    expect(go).to_have_attribute("href", re.compile("/00-first-deal.ipynb$"))
    about = [json.loads(path.read_bytes())["metadata"]["fivehundred"] for path in LESSONS[:11]]
    minutes = sum(each["minutes"] for each in about)
    expect(phone.locator("#promise")).to_contain_text(f"about {minutes} minutes")


@pytest.mark.parametrize(
    ("records", "onward"),
    [
        (finished_at_the_release(*range(1, 7)), "07-scoring"),
        (finished_at_the_release(17), "18-talking-to-partner"),
        (finished_at_the_release(*range(1, 18)), "18-talking-to-partner"),
        (finished_at_the_release(1) | visited("bowers", 50), "04-bowers"),
        ({"step:trumps/still-follow": {}}, "03-trumps"),
        (finished_at_the_release(1) | visited("first-deal", 50), "00-first-deal"),
    ],
    ids=["onward", "part-three", "done-at-the-release", "begun", "imported", "chose-lesson-0"],
)
def test_continue_leads_on_from_earlier_work(site, phone, records, onward):
    go = home(phone, site, records).locator("#continue")
    expect(go).to_have_attribute("href", re.compile(f"/{onward}.ipynb$"))


def test_a_lesson_shows_its_stars_and_one_if_it_has_no_record(site, phone):
    stars = {"stars:tricks": {"at": 1, "stars": 3, "right": 9, "asked": 9}}
    home(phone, site, finished_at_the_release(2, 3) | stars)
    for name, earned in (("tricks", 3), ("trumps", 1)):
        lesson = phone.locator(f'[data-page="{name}"][data-finished]')
        expect(lesson.locator("[data-earned]")).to_have_count(earned)
        expect(lesson).to_have_accessible_name(re.compile(f"with {earned} of 3 stars"))
    expect(phone.locator(".map-total").first).to_have_text("4 of 33 stars")
    home(phone, site, {"stars:tricks": {"stars": 99}})
    expect(phone.get_by_role("status")).to_contain_text("cannot be read")


def test_a_finished_lesson_stays_finished_when_it_gains_a_step(site, phone):
    records = finished_at_the_release(2, 3)
    for lesson in ("tricks", "trumps"):
        del records[next(key for key in records if key.startswith(f"step:{lesson}/"))]
    records["stars:tricks"] = {"at": 1, "stars": 2, "right": 7, "asked": 9}
    records["page:trumps"] = {"at": 1, "step": "", "rules": "Standard", "skipped": ""}
    expect(home(phone, site, records).locator("[data-page][data-finished]")).to_have_count(2)


@pytest.mark.parametrize(("standalone", "is_offered"), [("false", True), ("true", False)])
def test_an_iphone_is_offered_the_home_screen_before_it_has_progress(
    site, phone, standalone, is_offered
):
    offer = home(phone, site).get_by_text("Add this site to your Home Screen")
    expect(offer).to_be_hidden()
    phone.add_init_script(f"navigator.standalone = {standalone}")
    home(phone, site)
    expect(offer).to_be_visible(visible=is_offered)
    check_access(phone)
