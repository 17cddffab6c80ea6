"""The site with several learners, a full table, failing kernels and prying visitors."""

import asyncio
import json
import signal
import sys
import urllib.error

import pytest
from tornado.httpclient import HTTPClientError

from fivehundred_widgets.site import room
from fivehundred_widgets.site.assets import assets_path
from tests.benchmarks.load import a_lesson_period
from tests.support import servers
from tests.support.servers import eventually, fetch
from tests.support.visitors import Visitor


def test_a_small_class_plays_with_no_error_and_leaves_no_kernel(site):
    visitors, _ = asyncio.run(a_lesson_period(site, 4, 1, seconds=1, think=(0.05, 0.1)))
    assert all(visitor.waits for visitor in visitors)
    assert site.kernels() == []


def test_scripts_are_compressed_and_kept(site):
    async def ask(**options):
        return await Visitor(site).fetch(f"{assets_path()}/static/voila.js", **options)

    packed, plain = asyncio.run(ask()), asyncio.run(ask(decompress_response=False))
    assert packed.headers["X-Consumed-Content-Encoding"] == "gzip"
    assert "immutable" in packed.headers["Cache-Control"]
    assert packed.body == plain.body


def test_a_visitor_cannot_run_code(site, tmp_path):
    marker = tmp_path / "ran"
    code = f"open({str(marker)!r}, 'w')"

    async def try_it():
        visitor = await Visitor(site).visit("04-bowers")
        visitor.send("execute_request", {"code": code, "silent": False})
        evaluate = {"type": "request", "command": "evaluate", "arguments": {"expression": code}}
        visitor.send("debug_request", evaluate, channel="control")
        visitor.send("inspect_request", {"code": "Step", "cursor_pos": 4, "detail_level": 1})
        visitor.send("history_request", {"hist_access_type": "tail", "n": 5})
        await visitor.pick(["hint"])
        started = await visitor.fetch("api/kernels", method="POST", body="{}")
        await visitor.leave()
        return visitor.replies, started.code

    replies, status = asyncio.run(try_it())
    assert not marker.exists()
    assert not [reply for reply in replies if reply.endswith("_reply")]
    assert status in (403, 404, 405)


@pytest.mark.parametrize(
    "path",
    [
        "voila/files/04-bowers.ipynb",
        "voila/files/__init__.py",
        "voila/files/..%2fpyproject.toml",
        "voila/files/..%2fdocs%2fscreenshot.png",
        "voila/render/..%2fpyproject.toml",
        "voila/render/..%2flessons%2fpython-1-cards.ipynb",
        "voila/api/contents/04-bowers.ipynb",
        "api/contents/04-bowers.ipynb",
        "api/kernels",
        "voila/tree/..%2f",
        "voila/static/..%2f..%2f..%2f..%2f..%2f..%2f..%2fpyproject.toml",
        f"voila/templates/fivehundred/static/{servers.ROOT}/pyproject.toml",
        f"{assets_path()}/static/..%2f..%2fbase%2fconf.json",
        f"{assets_path()}/static/{servers.ROOT}/widgets/fivehundred_widgets/static/main.js",
        f"{assets_path()}/labextensions/..%2fkernels%2fpython3%2fkernel.json",
    ],
)
def test_a_visitor_cannot_read_files(site, path):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        fetch(site.url + path)
    assert refusal.value.code in (403, 404)


def test_a_visitor_who_knows_anothers_kernel_cannot_reach_it(site):
    async def try_it():
        owner, other = await Visitor(site).visit("puzzles"), await Visitor(site).visit("daily")
        for intruder in (other, Visitor(site)):
            with pytest.raises(HTTPClientError, match="403"):
                await intruder.connect(owner.kernel)
            for method, path in (("GET", "api/kernels"), ("DELETE", "api/kernels")):
                assert (await intruder.fetch(f"{path}/{owner.kernel}", method=method)).code == 403
            ended = await intruder.fetch(
                f"voila/api/shutdown/{owner.kernel}", method="POST", body=""
            )
            assert ended.code == 403
        await owner.pick(["hint"])
        await asyncio.gather(owner.leave(), other.leave())

    asyncio.run(try_it())


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_a_full_table_turns_a_visitor_away_and_ctrl_c_leaves_nothing(tmp_path):
    async def crowd(site):
        visitors = [Visitor(site) for _ in range(4)]
        replies = await asyncio.gather(*(visitor.ask_for("daily") for visitor in visitors))
        assert sorted(reply.code for reply in replies) == [200, 200, 503, 503]
        assert any(b"The table is full" in reply.body for reply in replies)
        seated = next(v for v, reply in zip(visitors, replies, strict=True) if reply.code == 200)
        await seated.visit("puzzles")
        await seated.pick(["hint"])

    with servers.site(tmp_path, "--max-learners=2") as site:
        asyncio.run(crowd(site))
        processes = site.processes()
        assert len(site.kernels()) == 3
        site.process.send_signal(signal.SIGINT)
        site.process.wait(40)
        eventually(lambda: not any(map(servers.is_alive, processes)))


def with_a_kernel_that_runs(folder, *argv):
    (spec := folder / "kernels" / "python3").mkdir(parents=True)
    kernel = {"argv": argv, "display_name": "Broken", "language": "python"}
    (spec / "kernel.json").write_text(json.dumps(kernel))
    return servers.site(folder, env={"JUPYTER_PATH": str(folder)})


@pytest.mark.slow
def test_a_kernel_that_cannot_be_launched_or_dies_at_once_gives_an_error(tmp_path):
    with with_a_kernel_that_runs(tmp_path, "no-such-program") as site:
        with pytest.raises(urllib.error.HTTPError) as failure:
            fetch(f"{site.url}voila/render/daily.ipynb")
        assert "could not be shown" in failure.value.read().decode()
        dying = {"argv": [sys.executable, "-c", "pass"], "display_name": "x", "language": "python"}
        (tmp_path / "kernels" / "python3" / "kernel.json").write_text(json.dumps(dying))
        assert "fivehundredFailed()" in fetch(f"{site.url}voila/render/daily.ipynb")
        assert "died or did not answer" in site.log.read_text()


def test_the_room_is_told_its_address_with_a_qr_code_and_who_can_reach_it(monkeypatch):
    monkeypatch.setattr(room, "network_addresses", lambda: ["192.168.1.7", "10.0.0.2"])
    told = room.welcome("0.0.0.0", 8500, "/", 60)
    assert "For the room: http://192.168.1.7:8500/\nor http://10.0.0.2:8500/" in told
    assert told.count("█") > 100
    assert "Anyone on this computer's networks can reach it" in told
    assert "Only this computer" in room.welcome("127.0.0.1", 8500, "/", 60)
    monkeypatch.setattr(room, "network_addresses", list)
    assert "on no network" in room.welcome("0.0.0.0", 8500, "/", 60)
