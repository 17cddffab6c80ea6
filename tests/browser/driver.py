"""Working a table through the page alone, by tapping or by keyboard."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

STILL_LOADING = ".site-widget:not(:has(.fh)), [data-exported]:not([data-live]), [data-leaving]"
# A seat is a button too, which only shows what its calls meant.
A_MOVE = ".fh-felt button:enabled:not([aria-haspopup])"
on_both_hosts = pytest.mark.parametrize("site", ["voila_site", "exported"], indirect=True)
# For a journey that Voilà would only repeat. The export has to have packed all that it imports.
on_the_export = pytest.mark.parametrize("site", ["exported"], indirect=True)


def stored(key):
    """JavaScript for the text that the page's site has stored under this key."""
    is_it = f"([key]) => key.startsWith('fivehundred ') && key.endsWith(' {key}')"
    return f"Object.entries(localStorage).find({is_it})?.[1]"


def visit(page, server, notebook, query=""):
    page.goto(server.page(notebook) + query)
    ready(page)
    return page


def ready(page):
    expect(page.locator(".fh-page[data-ready]")).to_be_attached()
    page.wait_for_function(f"!document.querySelector('{STILL_LOADING}')")


def tap(control):
    control.click()


# Tab stops from the focus to a control, backwards if negative. It may fall short.
_TABS_AWAY = """el => {
  const at = document.activeElement, after = (a, b) => a.compareDocumentPosition(b) & 4;
  if (el === at) return 0;
  const [first, last, way] = after(el, at) ? [el, at, -1] : [at, el, 1];
  const stops = [...el.closest(".fh").querySelectorAll("button:enabled")].filter(
    (stop) => after(first, stop) && after(stop, last) && stop.checkVisibility());
  return way * (stops.length + 1);
}"""


def press(control):
    """Reach a control with the Tab key alone, then press Enter."""
    keyboard = control.page.keyboard
    for _ in range(100):
        if not (away := control.evaluate(_TABS_AWAY)):
            return keyboard.press("Enter")
        keyboard.press("+".join(["Shift"] * (away < 0) + ["Tab"] * abs(away)))
    raise AssertionError("The keyboard cannot reach this control.")


_ALL_THE_HINTS = """async table => {
  const status = table.querySelector(".fh-status");
  while (!status.textContent.includes("Answer:")) {
    await new Promise((shown, failed) => {
      setTimeout(failed, 40000, new Error("No hint came."));
      new MutationObserver(shown).observe(table, { attributeFilter: ["data-revision"] });
      table.querySelector('[data-id="hint"]').click();
    });
  }
  const marked = [...table.querySelectorAll('button[data-mark="hint"]')];
  return [status.textContent, marked.map((el) => [el.dataset.id, el.ariaLabel.split(",")[0]])];
}"""


_GO_TO_A_STEP = """step => new Promise((there) => {
  if (!document.querySelector(`[data-in-steps] [id="${step}"]:not([data-current])`)) return there();
  addEventListener("hashchange", () => there(), { once: true });
  location.replace(`#${step}`);
})"""


class Table:
    """In a lesson, making one goes to its step."""

    def __init__(self, page, step, use=tap):
        self.selector = f'.fh-table[data-step="{step}"]'
        self.root, self.use = page.locator(self.selector), use
        self.status = self.root.locator('[role="status"]').first
        self.prompt = self.root.locator(".fh-prompt")
        self.has_asked = False
        page.evaluate(_GO_TO_A_STEP, step)

    def control(self, name):
        return self.root.locator(f':is(button, input)[data-id="{name}"]')

    def card(self, name):
        return self.root.get_by_role("button", name=re.compile(f"^{name}"))

    def send(self, control):
        """Use a control that goes to Python, and wait until the answer has played out."""
        before = self.root.get_attribute("data-revision")
        self.use(control)
        self.root.page.wait_for_function(
            "([table, before]) => { const { dataset } = document.querySelector(table);"
            "return dataset.revision !== before && dataset.awaited !== 'true'; }",
            arg=[self.selector, before],
            polling=10,
        )

    def answer(self, *ids):
        """Answer with exactly these things, confirming where the table asks for it."""
        if ids[0].startswith("call:") and not self.control(ids[0]).is_visible():
            self.use(self.control("tricks:" + re.search(r"\d+", ids[0])[0]))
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
        """A table's first hint is asked for as a learner would, and the rest by script."""
        if not self.has_asked:
            self.has_asked = True
            self.send(self.control("hint"))
        advice, marked = self.root.evaluate(_ALL_THE_HINTS)
        if number := re.search(r"Enter (−?\d+)", advice):
            return self.enter(int(number[1].replace("−", "-")))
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
    return (Table(page, step, use) for step in steps)


def copied_by(button, use=tap):
    """The text that the browser is told to copy."""
    note = "addEventListener('copy', ({ target }) => (window.copied = target.value))"
    button.page.evaluate(f"() => {{ window.copied = null; {note} }}")
    use(button)
    return button.page.wait_for_function("copied").json_value()


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def take_the_lesson(page, lesson, use, at_the_end=None):
    first = page.locator(".fh-felt :is(button, input)").first.bounding_box()
    assert first["y"] + first["height"] <= 720, "something to tap is on the first screen"
    while (step := page.locator(".site-step[data-current]").get_attribute("id")) != "end":
        table = Table(page, step, use)
        table.finish()
        assert fits_the_screen(page)
        use(table.control("onward"))
    if at_the_end:
        at_the_end(page)
    page.get_by_role("link", name="home").click()
    expect(page.locator(f'[data-page="{lesson[3:]}"]')).to_have_attribute("data-finished", "")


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
            f'{A_MOVE}, [data-id="onward"], [data-id="review"], [data-id="to-review"].fh-primary'
        ).first.wait_for()

    def ids(self, selector):
        return self.root.locator(selector).evaluate_all("all => all.map(el => el.dataset.id)")

    def ask_the_coach(self):
        self.send(self.control("coach"))
        expect(self.status).to_have_attribute("data-tone", "hint")
        return self.ids('button[data-mark="hint"]')

    def move(self):
        """Do as the coach says. Without one, try each card until the rules allow it."""
        offered = self.ids(A_MOVE)
        if plain := [name for name in ("find", "skip", "anyway", "finish") if name in offered]:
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
            if not self.ids(A_MOVE):
                return
            self.move()


WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# axe gives up on text over a gradient, so the felt is judged at its lightest.
FLAT_FELT = ".fh-felt, .map-hero { background: #1f7650 !important; }"
# A card that happens to have scrolled half under the top bar would count as too small to tap.
LOOSE_TOP_BAR = ".site-top { position: static !important; }"
_VIOLATIONS = """async ([within, runOnly]) => {
  const { violations } = await axe.run(within, { runOnly, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map((node) => node.html)]);
}"""


def check_access(page, within="html"):
    if page.evaluate("!window.axe"):
        page.add_style_tag(content=FLAT_FELT + LOOSE_TOP_BAR)
        page.evaluate(Axe().axe_script)
    violations = page.evaluate(_VIOLATIONS, [within, WCAG])
    assert not violations, violations
    assert fits_the_screen(page)


SAVED = "the whole site now works offline"
NO_NETWORK = ("ERR_EMPTY_RESPONSE", "ERR_CONNECTION", "fetching the script")


def until_saved(page, host):
    page.goto(host.url)
    expect(page.get_by_text(SAVED)).to_be_visible()
    return page
