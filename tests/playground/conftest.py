import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tgbot.playground.standin import StandIn


@pytest.fixture
async def telegram():
    async with StandIn() as telegram:
        yield telegram


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    """One browser for a module, whose tests and async fixtures must share the module's loop."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("Chromium is not on PATH (on Debian: apt-get install chromium)")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield browser
        await browser.close()
