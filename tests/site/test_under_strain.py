"""The site when files run short, pages are left in a hurry, or Ctrl-C comes in a rush."""

import asyncio
import json
import os
import re
import signal
import sys
import tempfile
from pathlib import Path

import pytest
from tornado.simple_httpclient import HTTPTimeoutError

from tests.support import servers
from tests.support.servers import eventually
from tests.support.visitors import Visitor

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits and signals")


@pytest.mark.slow
def test_with_too_few_files_the_command_says_how_many_it_seats_and_those_all_work(tmp_path):
    async def fill(site, seats):
        visitors = await asyncio.gather(*(Visitor(site).visit("puzzles") for _ in range(seats)))
        turned_away = await Visitor(site).ask_for("puzzles")
        for visitor in visitors:
            await visitor.pick(["hint"])
        # The spare page goes to one of them, and then there is no more.
        codes = [(await visitors[0].ask_for("daily")).code for _ in range(2)]
        return turned_away.code, codes

    with servers.site_with_few_files(tmp_path, "-n 256") as site:
        seats = int(re.search(r"room for (\d+) of the 60 learners", site.log.read_text())[1])
        assert seats >= 8
        assert asyncio.run(fill(site, seats)) == (503, [200, 503])
        # A request is logged after it is answered.
        eventually(lambda: site.complaints().count("\n") >= 2)
        assert [line[:7] for line in site.complaints().splitlines()] == ["503 GET"] * 2


@pytest.mark.slow
@pytest.mark.parametrize("kernels_started", [0, 4])
def test_ctrl_c_in_a_rush_stops_it_quietly_and_leaves_nothing(tmp_path, kernels_started):
    async def rush(site):
        asked = [asyncio.create_task(Visitor(site).ask_for("04-bowers")) for _ in range(30)]
        await asyncio.sleep(0.5)
        while len(site.kernels()) < kernels_started:
            await asyncio.sleep(0.05)
        processes = site.processes()
        os.killpg(site.process.pid, signal.SIGINT)
        await asyncio.gather(*asked, return_exceptions=True)
        return processes

    # A socket file needs a shorter path than pytest's folders have.
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.site(tmp_path, env={"TMPDIR": folder}) as site,
    ):
        processes = asyncio.run(rush(site))
        assert site.process.wait(30) == 0
        eventually(lambda: not any(map(servers.is_alive, processes)))
        assert site.complaints() == ""
        assert list(Path(folder).iterdir()) == []


def test_downloads_that_are_cut_leave_no_kernel_and_no_noise(site):
    before = site.complaints()
    for _ in range(6):
        with servers.open_page(site.page("07-scoring")) as page:
            page.readline()
    eventually(lambda: not site.kernels())
    assert site.complaints() == before


def test_a_page_that_is_left_while_its_socket_opens_makes_no_noise(site):
    async def leave_and_come_back():
        visitor = Visitor(site)
        await visitor.ask_for("puzzles")
        # The site asks the kernel about itself before it lets a socket in.
        (kernel,) = site.kernels()
        kernel.suspend()
        with pytest.raises(HTTPTimeoutError):
            await visitor.connect(seconds=0.3)
        # By its answer to this, the site has seen the socket close.
        await visitor.fetch(f"api/kernels/{visitor.kernel}")
        kernel.resume()
        await visitor.connect()
        status = await visitor.fetch(f"api/kernels/{visitor.kernel}")
        await visitor.leave()
        return json.loads(status.body)["connections"]

    before = site.complaints()
    assert asyncio.run(leave_and_come_back()) == 1
    assert site.complaints() == before


def test_scripts_and_styles_keep_their_types_when_the_system_has_them_wrong(site):
    for name, kind in (("map.js", "text/javascript"), ("site.css", "text/css")):
        with servers.open_page(f"{site.url}voila/templates/fivehundred/static/{name}") as file:
            assert file.headers.get_content_type() == kind
