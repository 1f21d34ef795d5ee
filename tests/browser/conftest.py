import os
from pathlib import Path

import pytest

from tests.browser.hosting import Host, Unavailable, build_into, read_folder
from tests.browser.player import FRUGAL, LAPTOP, PATIENCE_MS, Player, fill_store, launch_chromium


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(reason))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The output folder of this run's one build. Each parallel worker's folder lies in the run's."""
    if given := os.environ.get("BUILT"):  # the workflow tests the very site that it will publish
        return Path(given)
    folder = tmp_path_factory.getbasetemp()
    try:
        return build_into((folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "built")
    except Unavailable as reason:
        unavailable(reason)


@pytest.fixture(scope="session")
def site(built):
    return read_folder(built / "site")


@pytest.fixture(scope="module")
def chromium():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        unavailable('Playwright is not installed: pip install ".[dev]"')
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            browser = launch_chromium(playwright, *FRUGAL)
        except Unavailable as reason:
            unavailable(reason)
        yield browser
        browser.close()


@pytest.fixture
def host(site, request):
    with getattr(request, "param", Host)(site) as host:
        yield host


@pytest.fixture
def errors():
    """What the console complained of. A test that expects a complaint takes it out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(chromium, host, errors):
    """Each page is in a browser profile of its own, with reduced motion and no worker unless it asks."""
    contexts = []

    def watch(request):
        if not request.url.startswith(
            (host.origin, "blob:", "file:", f"http://localhost:{host.server_port}/")
        ):
            errors.append(f"a request left the site: {request.url}")

    def new_page(device=LAPTOP, store=None, persists=True, **options):
        options = {"reduced_motion": "reduce", "service_workers": "block", **device, **options}
        context = chromium.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if persists:  # as a browser grants to a site that is often visited
            context.add_init_script("if (navigator.storage) navigator.storage.persist = async () => true")
        if store:
            fill_store(context, host.origin, store)
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("request", watch)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def sit(new_page, host):
    def sit(address="?seed=123", by="mouse", script=None, speed=8, **options):
        page = new_page(**options)
        if script:
            page.add_init_script(script)
        return Player(page, by=by, speed=speed).visit(host.url + address)

    return sit
