"""Keyboard, screen reader, contrast and target size."""

from itertools import islice

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from fivehundred.puzzles.generate import KINDS
from fivehundred.puzzles.links import to_query
from tests.browser.driver import Table, check_access, press, tables, take_the_lesson, visit
from tests.support.course import FIRST_GAME, NOTEBOOKS, PART_TWO

pytestmark = pytest.mark.slow

# These pages have tests of their own, which check access too.
GAMES = (
    *(FIRST_GAME.stem, "play", "review", "friend", "teacher", "class", "04-bowers"),
    "deal-of-the-day",
    *(path.stem for path in PART_TWO),
)
PAGES = [path.stem for path in NOTEBOOKS if path.stem not in GAMES]
# With the bowers, these have every kind of control. Elsewhere, one answer is given.
BY_KEYBOARD = ("01-pack", "06-kitty", "07-scoring")


@pytest.mark.parametrize("notebook", PAGES)
def test_axe_finds_nothing_and_a_page_can_be_done_by_keyboard(site, phone, notebook):
    visit(phone, site, notebook)
    if notebook == "rules":
        press(phone.get_by_role("button", name="Show more house rules"))
        expect(phone.get_by_label("Misère: its value", exact=True)).to_be_visible()
    check_access(phone)
    if notebook in BY_KEYBOARD:
        return take_the_lesson(phone, notebook, press, at_the_end=check_access)
    for table in islice(tables(phone, press), 1 if notebook[0].isdigit() else None):
        table.follow_the_hints()
        check_access(phone, table.selector)


def test_every_puzzle_kind_can_be_done_by_keyboard_at_six_seats(site, phone):
    six = fh.puzzle("which-card-wins", fh.Rules.preset("six-handed"), seed=1)
    table = Table(visit(phone, site, "puzzles", f"?{to_query(six)}"), "puzzles", press)
    press(table.control("settings"))
    phone.get_by_label("Difficulty").select_option(label="Hard")
    phone.keyboard.press("Escape")
    expect(table.root).to_contain_text("Hard")
    for number in range(len(KINDS)):
        if number:
            revision = table.root.get_attribute("data-revision")
            press(table.control("settings"))
            phone.get_by_role("combobox", name="Puzzle").press("ArrowDown")
            phone.keyboard.press("Escape")
            expect(table.root).not_to_have_attribute("data-revision", revision)
        expect(table.root).to_have_attribute("data-awaited", "false")
        check_access(phone, table.selector)
        table.solve()
    press(table.control("settings"))
    expect(phone.get_by_role("combobox", name="Puzzle")).to_have_value("Opening lead")


def test_plays_and_verdicts_are_announced_and_focus_moves_on(site, device):
    table = Table(visit(device(1280).new_page(), site, "02-tricks"), "tricks/lead", press)
    table.send(table.card("ace of spades"))
    heard = table.status.aria_snapshot()
    for words in (
        "You play ace of spades",
        "West plays king of spades",
        "You win",
        "highest spade",
    ):
        assert words in heard
    expect(table.root.get_by_role("img", name="king of spades, played by West")).to_be_attached()
    expect(table.control("onward")).to_be_focused()
