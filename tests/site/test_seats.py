"""Who gets a seat, and which requests a site on this computer refuses."""

import asyncio
import urllib.error
from urllib.request import Request

import pytest

from fivehundred_widgets.site.slots import KEPT_SECONDS, MOST_PAGES, FullError, Slots
from tests.support import servers
from tests.support.fake_browser import Clock
from tests.support.servers import eventually, fetch
from tests.support.visitors import Visitor


class Room:
    """Slots whose kernels are only names."""

    def __init__(self, seats, **options):
        self.running, self.clock = set(), Clock()
        self.slots = Slots(seats, self.running, self.running.remove, self.clock, **options)

    def serve(self, kernel, key=None):
        slot = self.slots.take(key)
        self.running.add(kernel)
        slot.kernels.add(kernel)
        slot.starting = slot.loading = 0
        return slot.key


def test_a_seat_is_kept_between_pages_and_then_given_up():
    room = Room(1)
    key = room.serve("kernel")
    assert room.slots.may_use(None, "kernel"), "a browser may block cookies"
    assert room.slots.may_use(key, "kernel")
    assert not room.slots.may_use("é", "kernel")
    room.running.clear()
    with pytest.raises(FullError, match="seats 1"):
        room.slots.take(None)
    room.clock.now += KEPT_SECONDS
    key = room.slots.take(None).key
    with pytest.raises(FullError, match="Close one"):
        for _ in range(MOST_PAGES):
            room.slots.take(key)


@pytest.mark.parametrize("room", [lambda: Room(3), lambda: Room(9, most_pages_in_all=3)])
def test_the_oldest_page_that_never_called_back_gives_way(room):
    room = room()
    room.slots.may_use(room.serve("learner"), "learner")
    room.serve("old download", key="a" * 24)
    room.serve("new download")
    room.slots.take(None)
    assert room.running == {"learner", "new download"}
    room.slots.take(None)
    with pytest.raises(FullError):
        room.slots.take(None)
    assert room.running == {"learner"}


@pytest.fixture(scope="module")
def one_seat(tmp_path_factory):
    with servers.site(tmp_path_factory.mktemp("site"), "--max-learners=1") as server:
        yield server


def test_downloads_keep_no_learner_out_and_a_page_that_calls_back_keeps_its_seat(one_seat):
    async def arrive():
        learner = Visitor(one_seat)
        assert (await Visitor(one_seat).ask_for("glossary")).code == 200
        assert (await learner.ask_for("glossary")).code == 200
        await learner.fetch(f"voila/api/claim/{learner.kernel}", method="POST", body="")
        assert (await Visitor(one_seat).ask_for("glossary")).code == 503

    asyncio.run(arrive())
    eventually(lambda: len(one_seat.kernels()) == 1)


def refusal(url, headers):
    with pytest.raises(urllib.error.HTTPError) as refused:
        fetch(Request(url, headers=headers))
    return refused.value.code, refused.value.read().decode()


@pytest.mark.parametrize(
    "headers", [{"Accept": "image/avif,image/*,*/*;q=0.8"}, {"Sec-Fetch-Mode": "no-cors"}]
)
def test_a_page_asked_for_as_a_picture_or_a_script_starts_no_kernel(site, headers):
    code, text = refusal(site.page("daily"), headers)
    assert code == 403 and "not a picture or a script" in text


@pytest.mark.parametrize("host", ["cards.example", "localhost.example:80", "127.0.0.1.example"])
@pytest.mark.parametrize("path", ["", "voila/render/daily.ipynb", "voila/static/voila.js"])
def test_a_site_for_this_computer_refuses_another_name(one_seat, host, path):
    code, text = refusal(one_seat.url + path, {"Host": host})
    assert code == 403 and "--prefix" in text


@pytest.mark.parametrize("host", ["localhost:8500", "LOCALHOST", "[::1]:80", "cards.localhost"])
def test_it_answers_to_its_own_names(one_seat, host):
    assert "Five Hundred" in fetch(Request(one_seat.url, headers={"Host": host}))


def test_behind_a_proxy_it_answers_to_the_proxys_name(site):
    assert "Five Hundred" in fetch(Request(site.url, headers={"Host": "cards.example"}))


@pytest.mark.parametrize(
    "path",
    [
        "logout",
        "100%",
        "voila/tree/%ff",
        "voila/render/%ff",
        "voila/templates/x",
        "voila/templates/fivehundred/static/",
        "voila/labextensions/x",
        "api/kernels/a-b-c-d-e/channels",
    ],
)
def test_a_wrong_address_gets_a_page_and_no_traceback(one_seat, path):
    code, text = refusal(one_seat.url + path, {})
    assert code == 404 and "<html" in text
    assert "Traceback" not in one_seat.complaints()
