"""A teacher and a learner, over plain http."""

import re

import pytest
from playwright.sync_api import expect

from fivehundred_tutor.formats.class_set import read_set
from tests.browser.driver import (
    Table,
    check_access,
    copied_by,
    on_both_hosts,
    on_the_export,
    ready,
    visit,
)
from tests.browser.slow_phones import as_old_as_safari
from tests.tutor.test_teaching import ENDING

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=a()>"


@pytest.fixture
def teacher(site, device):
    page = device(1280).new_page()
    page.add_init_script("window.print = () => (window.printed = true)")
    page.goto(site.page("teacher").replace("127.0.0.1", "classroom.test"))
    ready(page)
    assert not page.evaluate("isSecureContext")
    return page


def open_text(page, text):
    page.get_by_label("A hand to a line").fill(text)
    page.get_by_role("button", name="Open it").click()


def card_widths(part):
    cards = part.locator(".fh-face, .fh-tile")
    return cards.evaluate_all("all => all.map((card) => card.getBoundingClientRect().width)")


@on_the_export
def test_an_ending_is_typed_hidden_solved_and_projected(teacher):
    board = Table(teacher, "teacher")
    board.send(board.card("jack of diamonds"))
    expect(board.root.get_by_role("group", name="North").get_by_role("button")).to_have_count(2)
    check_access(teacher)
    open_text(teacher, f"North: JD\nEast: JD {MARKUP}")
    expect(teacher.get_by_text("Line 2")).to_contain_text("<img")
    open_text(teacher, ENDING)
    board.send(teacher.get_by_role("button", name="Hide West"))
    expect(board.root.locator('[data-id="card:QD"]')).to_have_count(0)
    board.send(board.control("what-if"))
    expect(board.status).to_contain_text("3 after")
    check_access(teacher)
    small = board.card("seven of spades").bounding_box()["height"]
    board.control("project").click()
    teacher.wait_for_function("document.fullscreenElement?.querySelector('.fh-frame').style.scale")
    assert board.card("seven of spades").bounding_box()["height"] > 1.5 * small
    board.send(board.card("seven of spades"))
    assert min(card_widths(board.root.locator(".fh-trick"))) > 50
    board.root.locator(".fh-facts").click()
    teacher.keyboard.press("ArrowLeft")
    expect(board.prompt).to_have_text("South to lead.")


@on_both_hosts
def test_a_set_goes_out_by_link_and_comes_back_as_a_code(teacher, device):
    teacher.get_by_label("Title").fill(MARKUP)
    teacher.get_by_label("How many").select_option(label="2")
    teacher.get_by_role("button", name="Add these").click()
    expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
    phone = device().new_page()
    phone.goto(teacher.get_by_role("textbox", name="The class link").input_value())
    ready(phone)
    work = Table(phone, "class")
    expect(work.root).to_contain_text(MARKUP)
    for _ in range(2):
        work.solve()
        work.send(work.control("next"))
    work.control("text").fill(MARKUP)
    work.send(work.control("typed"))
    check_access(phone)
    box = phone.get_by_label("Send this code")
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")
    code = box.input_value()
    teacher.get_by_label("Paste the codes").fill(f"Hi! here is mine {code}, see you")
    teacher.get_by_role("button", name="Read the codes").click()
    expect(teacher.get_by_role("rowheader", name=MARKUP)).to_be_visible()
    assert not teacher.locator("img").count() + phone.locator("img").count()
    check_access(teacher)
    with teacher.expect_download() as saved:
        teacher.get_by_role("button", name="Save as CSV").click()
    assert f'"{MARKUP}",0,"with a hint"' in saved.value.path().read_text(encoding="utf-8-sig")


SPILLS = """() => [...document.querySelectorAll(".fh-question, .fh-record")].filter((part) => {
  const box = part.getBoundingClientRect();
  const spills = (el) => el.getBoundingClientRect().right > box.right + 2;
  return box.height > 900 || [...part.querySelectorAll("*")].some(spills);
}).length"""


@on_the_export
def test_sheets_print_on_a4_and_letter(teacher):
    for what, count in (("A mix on the rules", 5), ("Whole deals", 10)):
        teacher.get_by_label("Add", exact=True).select_option(label=what)
        teacher.get_by_role("button", name="Add these").click()
        expect(teacher.locator(".fh-set li")).to_have_count(count)
    teacher.set_viewport_size({"width": 703, "height": 960})
    for button, pages in (("Print a worksheet and key", (2, 3)), ("Print hand records", (1,))):
        for paper in ("A4", "Letter"):
            teacher.evaluate("window.printed = false")
            # A quicker press of the same button would be taken for a double tap.
            teacher.wait_for_timeout(450)
            teacher.get_by_role("button", name=button).click()
            teacher.wait_for_function("printed")
            # A phone says this while its dialog is open, and then draws the page again.
            teacher.evaluate("dispatchEvent(new Event('afterprint'))")
            teacher.emulate_media(media="print")
            expect(teacher.locator(".fh-question, .fh-record")).to_have_count(5)
            expect(teacher.get_by_role("heading", level=1)).to_have_count(0)
            assert teacher.evaluate(SPILLS) == 0
            assert all(width > 15 for width in card_widths(teacher.locator(".fh-paper")))
            assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format=paper))) in pages
            teacher.emulate_media(media="screen")


def test_where_there_is_no_full_screen_the_qr_code_covers_the_page(site, device):
    page = as_old_as_safari(device(), 16).new_page()
    visit(page, site, "teacher").get_by_role("button", name="Add these").click()
    page.get_by_role("button", name="Fill the screen with it").click()
    code = page.get_by_role("dialog").get_by_role("img")
    expect(code).to_be_in_viewport(ratio=1)
    assert code.bounding_box()["width"] == 360
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_title_just_typed_is_in_the_link_that_is_copied(teacher):
    teacher.get_by_role("button", name="Add these").click()
    copy = teacher.get_by_role("button", name="Copy the link")
    copy.wait_for()
    teacher.get_by_label("Title").fill("Week 2")
    assert read_set(copied_by(copy).partition("set=")[2]).title == "Week 2"
