"""A real browser at a site that is crowded, or that it hurries through."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.main_job import do_the_main_job
from tests.support import servers
from tests.support.servers import eventually
from tests.support.visitors import Visitor

pytestmark = pytest.mark.slow


@pytest.mark.skipif(sys.platform == "win32", reason="has no such limit")
def test_the_main_job_with_fifty_pages_open_under_the_file_limit_of_macos(tmp_path, phone):
    async def arrive():
        visitors = []
        for _ in range(5):
            visitors += await asyncio.gather(*(Visitor(site).visit("puzzles") for _ in range(10)))
        return visitors

    async def carry_on(visitors):
        for visitor in visitors:
            await visitor.pick(["hint"])

    # Playwright has this thread's event loop. macOS sets only the soft limit.
    loop = asyncio.new_event_loop()
    with servers.site_with_few_files(tmp_path, "-S -n 256") as site, ThreadPoolExecutor(1) as other:
        visitors = other.submit(loop.run_until_complete, arrive()).result()
        keeping_open = other.submit(loop.run_forever)
        try:
            assert len(site.kernels()) == 50
            do_the_main_job(phone, site.url)
            asyncio.run_coroutine_threadsafe(carry_on(visitors), loop).result()
            assert site.complaints() == ""
            phone.close()
        finally:
            loop.call_soon_threadsafe(loop.stop)
        keeping_open.result()


def test_hurrying_through_pages_leaves_no_kernel_and_no_noise(browser, tmp_path, device):
    with servers.site(tmp_path) as site:
        page = device(allow=("",)).new_page()
        page.goto(f"{site.url}voila/render/01-pack.ipynb", wait_until="commit")
        for number in range(24):
            page.wait_for_timeout(number % 6 * 180)
            with page.expect_navigation(wait_until="commit"):
                page.locator('a[rel="next"]' if number < 12 else 'a[rel="prev"]').click()
        page.get_by_role("link", name="home").click()
        expect(page.get_by_role("heading", name="Five Hundred")).to_be_visible()
        eventually(lambda: not site.kernels())
        assert site.complaints() == ""
