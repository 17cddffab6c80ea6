"""`redraw` in static/dom.js, on a blank page."""

import pytest

from fivehundred.tools.javascript import BUNDLE, bundle_of
from fivehundred.tools.programs import find
from tests.support.tools import FROM_NPM, need

pytestmark = pytest.mark.slow


@pytest.fixture
def page(phone):
    need(find("esbuild"), FROM_NPM)
    phone.add_script_tag(content=bundle_of(BUNDLE.with_name("dom.js"), "--global-name=dom"))
    phone.evaluate("() => { Object.assign(window, dom) }")
    return phone


def test_a_card_is_kept_when_its_neighbour_goes_and_takes_the_new_handler(page):
    assert page.evaluate("""() => {
      const said = [];
      const card = (id, word) => h("button", { "data-id": id, onclick: () => said.push(word) });
      redraw(document.body, [h("div", {}, card("a", "old"), card("b", "old"))]);
      const before = document.querySelector("[data-id=b]");
      redraw(document.body, [h("div", {}, card("b", "new"))]);
      before.click();
      return [before.isConnected, said];
    }""") == [True, ["new"]]


def test_a_form_is_replaced_with_its_own_boxes(page):
    assert page.evaluate("""() => {
      const form = () => h("form", {}, h("input", { "data-id": "number" }));
      redraw(document.body, [form()]);
      const fresh = form(), box = fresh.firstChild;
      redraw(document.body, [fresh]);
      return box.isConnected && document.forms.length === 1;
    }""")


def test_any_tree_becomes_any_other_though_ids_repeat(page):
    differing = page.evaluate("""() => {
      let seed = 1;
      const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
      const any = (...choices) => choices[below(choices.length)];
      const some = (depth) => Array.from({ length: below(depth + 2) }, () => node(depth));
      const node = (depth) => any(
        () => new Text(any("x", "y")),
        () => h(any("b", "i"), { "data-id": any("a", "b", "c") }, depth ? node(0) : "x"),
        () => h(any("div", "div", "p", "form"), {}, depth ? some(depth - 1) : []),
      )();
      for (let round = 0; round < 3000; round++) {
        const wanted = h("div", {}, some(3)), copy = wanted.cloneNode(true);
        redraw(document.body, [...wanted.childNodes]);
        if (document.body.innerHTML !== copy.innerHTML) return copy.innerHTML;
      }
    }""")
    assert differing is None
