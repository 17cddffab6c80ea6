"""Working a table through the page alone, by tapping or by keyboard."""

import json
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def visit(page, server, notebook, query=""):
    page.goto(f"{server.url}voila/render/{notebook}.ipynb{query}")
    ready(page)
    return page


def ready(page):
    expect(page.locator(".fh-page[data-ready]")).to_be_attached()
    page.wait_for_function("!document.querySelector('.site-output:has(script):not(:has(.fh))')")


def tap(control):
    control.click()


def press(control):
    """Reach a control with the Tab key alone, then press Enter."""
    page = control.page
    for _ in range(400):
        place = control.evaluate(
            "el => el === document.activeElement ? 0 : el.compareDocumentPosition("
            "document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1"
        )
        if not place:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab" if place > 0 else "Shift+Tab")
    raise AssertionError("The keyboard cannot reach this control.")


class Table:
    def __init__(self, page, step, use=tap):
        self.selector = f'.fh-table[data-step="{step}"]'
        self.root, self.use = page.locator(self.selector), use
        self.status = self.root.get_by_role("status").first
        self.prompt = self.root.locator(".fh-prompt")

    def control(self, name):
        return self.root.locator(f':is(button, input)[data-id="{name}"]')

    def card(self, name):
        return self.root.get_by_role("button", name=re.compile(f"^{name}"))

    def send(self, control):
        """Use a control that goes to Python, and wait until the answer has played out."""
        before = self.root.get_attribute("data-revision")
        self.use(control)
        self.root.page.wait_for_function(
            "([table, before]) => document.querySelector(table).dataset.revision !== before",
            arg=[self.selector, before],
            polling=10,
        )

    def answer(self, *ids):
        """Answer with exactly these things, confirming where the table asks for it."""
        if not self.control("confirm").count():
            return self.send(self.control(ids[0]))
        while (chosen := self.root.locator("button[data-selected]")).count():
            self.use(chosen.first)
        for name in ids:
            self.use(self.control(name))
        self.send(self.control("confirm"))

    def enter(self, number):
        box = self.control("number")
        box.fill(str(abs(number)))
        if number < 0:
            self.use(self.control("sign"))
        self.send(self.control("confirm"))

    def follow_the_hints(self):
        while "Answer:" not in self.status.inner_text():
            self.send(self.control("hint"))
        advice = self.status.text_content()
        if number := re.search(r"Enter (−?\d+)", advice):
            return self.enter(int(number[1].replace("−", "-")))
        marked = self.root.locator('button[data-mark="hint"]').evaluate_all(
            "all => all.map(el => [el.dataset.id, el.ariaLabel.split(',')[0]])"
        )
        if "in that order" in advice:
            names = [
                mention.removeprefix("the ").strip()
                for mention in re.split(r", | and ", advice.split("Tap ")[1].split(", in that")[0])
            ]
            marked.sort(key=lambda entry: _place_in(names, entry))
        self.answer(*(name for name, _ in marked))

    @property
    def solved(self):
        return not self.control("hint").count()

    def solve(self):
        while not self.solved:
            self.follow_the_hints()
        expect(self.status).to_have_attribute("data-tone", "right")

    def finish(self):
        if self.control("borrow").count():
            self.send(self.control("borrow"))
        self.solve()
        while self.control("next").count():
            self.send(self.control("next"))
            self.solve()
        expect(self.root).to_have_attribute("data-done", "")


def _place_in(names, entry):
    """A mention reads "Aace of hearts" or "1010 hearts": what is drawn, then what is spoken."""
    code, spoken = entry[0].removeprefix("card:"), entry[1]
    rank, suit = code[:-1], spoken.split()[-1]
    forms = (spoken, rank + spoken, f"{rank}{rank} {suit}")
    return next(place for place, name in enumerate(names) if name in forms)


def tables(page, use=tap):
    steps = page.locator(".fh-table").evaluate_all("all => all.map(el => el.dataset.step)")
    return [Table(page, step, use) for step in steps]


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def at_the_fast_pace(profile, level="club"):
    options = json.dumps({"v": 1, "at": 1, "level": level, "pace": "fast", "guard": False})
    profile.add_init_script(
        f"if (location.host) localStorage['fivehundred:table'] ??= {json.dumps(options)}"
    )
    return profile


class GameTable(Table):
    """A table with bots, which moves on by itself between the learner's turns."""

    def wait_for_a_turn(self):
        self.root.locator(
            '.fh-felt button:enabled, [data-id="onward"], [data-id="review"], '
            '[data-id="to-review"].fh-primary'
        ).first.wait_for()

    def ids(self, selector):
        return self.root.locator(selector).evaluate_all("all => all.map(el => el.dataset.id)")

    def ask_the_coach(self):
        self.send(self.control("coach"))
        expect(self.status).to_have_attribute("data-tone", "hint")
        return self.ids('button[data-mark="hint"]')

    def move(self):
        """Do as the coach says. Without one, try each card until the rules allow it."""
        offered = self.ids(".fh-felt button:enabled")
        if plain := [name for name in ("find", "skip", "anyway") if name in offered]:
            return self.send(self.root.locator(f'.fh-felt [data-id="{plain[0]}"]'))
        if self.control("coach").count():
            return self.answer(*self.ask_the_coach())
        if "call:pass" in offered:
            return self.answer("call:pass")
        for name in offered:
            self.answer(name)
            if self.status.get_attribute("data-tone") != "wrong":
                return None
        raise AssertionError("No card could be played.")

    def play_on(self, moves=1000):
        for _ in range(moves):
            self.wait_for_a_turn()
            if not self.ids(".fh-felt button:enabled"):
                return
            self.move()


WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# axe gives up on text over a gradient, so the felt is judged at its lightest.
FLAT_FELT = ".fh-felt, .map-hero { background: #1f7650 !important; }"


def check_access(page):
    page.add_style_tag(content=FLAT_FELT)
    found = Axe().run(page, options={"runOnly": WCAG}).response["violations"]
    assert [(fault["id"], [node["html"] for node in fault["nodes"]][:3]) for fault in found] == []
    assert fits_the_screen(page)
