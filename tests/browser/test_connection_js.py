"""connection.js and double-taps.js on a blank page, with a clock that the test moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.modules import blank_page

# The server's answers, and a widget's model.
STAND_INS = """() => {
  window.server = { isUp: true, kernel: "idle" };
  window.fetch = async () => {
    if (!server.isUp) throw new TypeError("Failed to fetch");
    return { ok: true, json: async () => ({ execution_state: server.kernel }) };
  };
  const listeners = [];
  window.sent = [];
  window.model = { on: (_, listener) => listeners.push(listener), send: (it) => sent.push(it) };
  window.answer = () => listeners.forEach((listener) => listener({ type: "heard" }));
}"""


def opened(device, body="<body data-voila>"):
    page = blank_page(device(), body=body, connection="connection.js", taps="double-taps.js")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.evaluate(STAND_INS)
    return page


def after_silence(page, seconds):
    page.evaluate("connection.tell(model, {})")
    page.clock.run_for(seconds * 1000)
    return page.get_by_role("alert")


def test_an_answer_in_time_raises_no_alarm(device):
    banner = after_silence(page := opened(device), 3)
    page.evaluate("answer()")
    page.clock.run_for(60_000)
    assert banner.count() == 0


def test_a_busy_kernel_is_waited_for_but_not_for_ever(device):
    (page := opened(device)).evaluate("server.kernel = 'busy'")
    expect(banner := after_silence(page, 9)).to_contain_text("The table is busy")
    page.evaluate("answer()")
    assert banner.count() == 0
    expect(after_silence(page, 40)).to_contain_text("lost its connection")


def test_reconnect_reloads_only_once_the_server_is_back(device):
    banner = after_silence(page := opened(device), 5)
    page.evaluate("server.isUp = false")
    banner.get_by_role("button", name="Reconnect").dispatch_event("click")
    expect(banner).to_contain_text("The site is not answering")
    page.evaluate("server.isUp = true")
    with page.expect_navigation():
        banner.get_by_role("button", name="Reconnect").dispatch_event("click")


def test_a_phone_that_wakes_to_a_lost_kernel_reconnects_by_itself(device):
    page = opened(device)
    page.evaluate("connection.keepWatch(model, new AbortController().signal)")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("sent") == [{"type": "ping"}]
    with page.expect_navigation():
        page.clock.run_for(4500)


@pytest.mark.parametrize(("body", "count"), [("<body>", 1), ("<body data-exported>", 0)])
def test_jupyterlab_is_told_of_a_silent_kernel_and_the_export_has_none(device, body, count):
    banner = after_silence(opened(device, body), 5)
    expect(banner.filter(has_text="busy or has stopped")).to_have_count(count)
    assert banner.count() == count


TAP = """([id, detail, at]) => {
  const click = new MouseEvent("click", { bubbles: true, detail });
  Object.defineProperty(click, "timeStamp", { value: at });
  document.querySelector(`[data-id="${id}"]`).dispatchEvent(click);
}"""


@pytest.mark.parametrize(
    ("first", "second", "is_answered", "counted"),
    [
        ("undo", ["undo", 1, 200], True, 1),
        ("undo", ["undo", 1, 900], False, 1),
        ("undo", ["undo", 1, 900], True, 2),
        ("undo", ["redo", 2, 200], True, 1),
        ("undo", ["redo", 1, 200], False, 2),
        ("card:AS", ["card:AS", 2, 200], False, 2),
    ],
)
def test_the_second_half_of_a_double_tap_is_dropped(device, first, second, is_answered, counted):
    tell = "onclick='connection.tell(model, {})'"
    buttons = (f"<button data-id='{id}' {tell}></button>" for id in ("undo", "redo", "card:AS"))
    page = opened(device, f"<body>{''.join(buttons)}")
    page.evaluate("taps.dropDoubleTaps(document.body, model)")
    page.evaluate(TAP, [first, 1, 0])
    if is_answered:
        page.evaluate("answer()")
    page.evaluate(TAP, second)
    assert page.evaluate("sent.length") == counted
