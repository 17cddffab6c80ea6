"""What every way in must end with: a lesson answered and, where the engine runs in a way of its
own, a deal against the expert to its score.

It needs so little of a browser that Playwright and Selenium can both do it.
"""

import json
import time

from selenium.common.exceptions import JavascriptException, WebDriverException
from selenium.webdriver.common.by import By

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred_tutor.formats.match import Match
from tests.browser.driver import STILL_LOADING, stored
from tests.support.games import game_as_stored, stored_game

SEED = 5


class PlaywrightTab:
    def __init__(self, page):
        self.page, self.open = page, page.goto

    def evaluate(self, expression):
        return self.page.evaluate(expression)

    def wait_for(self, expression, seconds):
        self.page.wait_for_function(expression, timeout=seconds * 1000, polling=50)

    def click(self, selector):
        self.page.locator(selector).first.click()


class SeleniumTab:
    def __init__(self, driver):
        self.driver, self.open = driver, driver.get

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, expression, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            try:
                if self.evaluate(f"Boolean({expression})"):
                    return
            except JavascriptException:
                pass  # The page is being left.
            except WebDriverException as error:
                # WebKit's words for the same. After a crash, the next try fails in another way.
                if error.msg != "Could not parse script result":
                    raise
            time.sleep(0.05)
        raise AssertionError(
            f"{expression} never held in {self.evaluate('document.body.innerText')}"
        )

    def click(self, selector):
        element = self.driver.find_element(By.CSS_SELECTOR, selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()


class MainJob:
    """`deal` says how much is played: "", "last tricks" or "whole deal"."""

    def __init__(self, tab, deal="", patience=90):
        self.tab, self.deal, self.patience = tab, deal, patience

    def element(self, selector):
        return f"document.querySelector({json.dumps(selector)})"

    def has(self, selector):
        return self.tab.evaluate(f"{self.element(selector)} !== null")

    def wait_for(self, selector):
        self.tab.wait_for(f"{self.element(selector)} !== null", self.patience)

    def text(self, selector):
        return self.tab.evaluate(f"{self.element(selector)}.textContent")

    def send(self, table, control):
        revision = self.tab.evaluate(f"{self.element(table)}.dataset.revision")
        self.tab.click(f'{table} [data-id="{control}"]')
        self.wait_for(f'{table}[data-awaited="false"]:not([data-revision="{revision}"])')

    def answer(self, table, picks):
        if not self.has(f'{table} [data-id="confirm"]'):
            return self.send(table, picks[0])
        for pick in picks:
            self.tab.click(f'{table} [data-id="{pick}"]')
        return self.send(table, "confirm")

    def open_from_the_map(self, name, step):
        self.wait_for(".map")
        self.tab.click(f'a[data-page="{name}"]')
        table = f'.fh-table[data-step="{step}"]'
        self.wait_for(".fh-page[data-ready]")
        self.tab.wait_for(f"!{self.element(STILL_LOADING)}", self.patience)
        return table

    def answer_a_lesson(self):
        table = self.open_from_the_map("bowers", "bowers/wins")
        for _ in range(4):
            self.tab.click('[aria-label="Forward a step"]')
        self.answer(table, ["card:AH"])
        self.wait_for(f'{table} .fh-status[data-tone="wrong"]')
        assert "left bower" in self.text(f"{table} .fh-status")
        for _ in range(4):
            self.tab.click('[aria-label="Back a step"]')
        table = '.fh-table[data-step="bowers/find-right"]'
        self.answer(table, ["card:JH"])
        self.wait_for(f'{table}[data-done] .fh-status[data-tone="right"]')
        self.tab.wait_for(stored("step:bowers/find-right"), self.patience)
        self.tab.click("a.site-home")
        self.wait_for('[data-page="bowers"] [aria-label="1 of 9 steps done"]')

    def play_a_deal(self):
        options = {"level": "expert", "pace": "fast", "guard": False}
        match = Match.begin(fh.Rules(), SEED)
        if self.deal == "last tricks":
            states = played_out(match.deal).history()
            late = next(deal for deal in states if len(deal.tricks) == 7)
            match = Match(SEED, 0, match.start, match.game, late)
        game = game_as_stored(match)
        for key, text in (("table", json.dumps({"v": 1, "at": 1} | options)), ("game", game)):
            self.tab.evaluate(f"localStorage.setItem('fivehundred:{key}', {json.dumps(text)})")
        table = self.open_from_the_map("play", "play")
        over, marked = f'{table} [data-id="review"]', f'{table} button[data-mark="hint"]'
        while True:
            self.wait_for(f'{over}, {table} [data-id="coach"]:enabled')
            if self.has(over):
                break
            self.send(table, "coach")
            self.wait_for(marked)
            picks = f"[...document.querySelectorAll({json.dumps(marked)})].map(el => el.dataset.id)"
            self.answer(table, self.tab.evaluate(picks))
        self.tab.wait_for(stored("deal:game"), self.patience)
        deal = stored_game(self.tab.evaluate(stored("game"))).deal
        assert deal.result and len(deal.tricks) == 10
        assert str(max(map(abs, deal.scores))) in self.text(table)

    def do(self, course_map):
        self.tab.open(course_map)
        self.answer_a_lesson()
        if self.deal:
            self.play_a_deal()
        assert not self.has(".fh-lost, .fh-error:not(:empty)")


def do_the_main_job(page, course_map, deal="", patience=90):
    page.set_default_timeout(patience * 1000)
    MainJob(PlaywrightTab(page), deal, patience).do(course_map)
