"""The browser's figures, each beside stock Pyodide and pygame in the same Chromium."""

import gzip
import json
import time
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.hosting import Host, cached_wheel, read_folder, site_files, tools
from tests.browser.player import (
    EXPERT_PLAYS,
    LAPTOP,
    PATIENCE_MS,
    PHONE,
    Player,
    fill_store,
    launch_chromium,
    preferences,
)

STARTS, ROUNDS, BARE_FRAMES, IDLE_SECONDS = 5, 4, 300, 5
RUNS, SLOWDOWN = 3, 4

# From the Practice table, through each feature and back. A tuple is a round, played with those moves.
TOUR = (
    *(("look", "show"), "review", "decision0", "close", "rules", "close", "coach", "deal-again"),
    *("menu", "settings", "close", "classic", "house-rules", "close", "start", ("look", "show", "fold")),
    *("standings", "close", "learn", "go-on", "circuit", "close", "real-cards", "close", "who-wins", "close"),
)
JOINED = ("variation=wild", "with=muflis", "with=best-of-five")  # the dearest to work out

BARE = """
import pygame
pygame.display.init()
screen = pygame.display.set_mode((%d, %d))
pygame.display.flip()
picture = screen.copy()
def frame():
    screen.blit(picture, (0, 0))
    pygame.display.flip()
frame
"""
STOCK_PAGE = """<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
<canvas id="canvas" style="display:block"></canvas>
<script type="module">
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("pygame.whl").then((response) => response.arrayBuffer());
const python = await loadPyodide({ env: { SDL_EMSCRIPTEN_KEYBOARD_ELEMENT: "#canvas" } });
python.canvas.setCanvas2D(canvas);
python.unpackArchive(await wheel, "zip");
const size = [innerWidth, innerHeight].map((length) => Math.round(length * devicePixelRatio));
const frame = python.runPython(size.reduce((code, length) => code.replace("%d", length), BARE));
canvas.style.cssText += `;width:${innerWidth}px;height:${innerHeight}px`;
window.redraw = () => requestAnimationFrame(() => (frame(), redraw()));
document.documentElement.dataset.state = "playing";
</script>""".replace("BARE", json.dumps(BARE))

# A frame's cost is the script time of an animation frame that paints, plus that of any input since the last.
STOPWATCH = """
  window.costs = [], window.unpainted = [], window.skipped = 0;
  const now = performance.now.bind(performance), ask = requestAnimationFrame, listen = addEventListener;
  let painted = false, input = 0;
  const paint = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...image) {
    painted = true;
    paint.apply(this, image);
  };
  window.requestAnimationFrame = (work) => ask((time) => {
    const start = now();
    painted = false;
    work(time);
    (painted ? costs : unpainted).push(now() - start + input);
    if (painted && document.querySelector('[data-id="deal-again"]')) window.resultCost ??= costs.at(-1);
    input = 0;
  });
  window.addEventListener = (type, work, options) => listen(type, (event) => {
    const start = now();
    work(event);
    input += now() - start;
  }, options);
  // What a download sets off runs in no frame.
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  new MutationObserver(() =>
    document.documentElement.dataset.state === "playing" && (window.readyAt ??= now()))
    .observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
AWAIT_ADVICE = """() => {
  let pressed;
  document.addEventListener("pointerup", (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    if (document.querySelector('[data-id="odds"]')) window.advised ??= performance.now() - pressed;
  }).observe(document, { subtree: true, childList: true });
}"""


class Unhurried(Player):
    def think(self):
        self.page.wait_for_timeout(700)


@contextmanager
def opened(playwright, host, device=LAPTOP, slowdown=1, **chosen):
    """In a new browser, so that nothing is cached or compiled already."""
    browser = launch_chromium(playwright)
    context = browser.new_context(**device, service_workers="block")
    fill_store(context, host.origin, preferences(bot_speed="fast", **chosen))
    page = context.new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(STOPWATCH)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(host.url + "?seed=123")
    assert Player(page).state() == "playing"
    yield page
    browser.close()


def start_time(playwright, host, slowdown):
    with opened(playwright, host, slowdown=slowdown) as page:
        return page.evaluate("readyAt") / 1000


def processor_share(page):
    """Percent of one core, summed over all of the browser's processes."""
    session = page.context.browser.new_browser_cdp_session()

    def used():
        return {one["id"]: one["cpuTime"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"]}

    before, start = used(), time.perf_counter()
    page.wait_for_timeout(IDLE_SECONDS * 1000)
    return (
        100 * sum(spent - before.get(id, 0) for id, spent in used().items()) / (time.perf_counter() - start)
    )


def our_frames(playwright, host, device, slowdown):
    """Whole rounds from a cold start, so the frames that first draw each sprite are counted."""
    with opened(playwright, host, device, slowdown) as page:
        player = Unhurried(page, by="keyboard")
        for _ in range(ROUNDS):
            player.play_round("look", "show")
            player.press("deal-again")
        page.wait_for_timeout(3000)
        return sorted(page.evaluate("costs")), processor_share(page)


def tour_frames(playwright, host, slowdown):
    """The longest frame or task after each step of the tour."""
    with opened(playwright, host, slowdown=slowdown) as page:
        player, longest = Unhurried(page, by="keyboard"), []
        player.first_ready("look")
        player.think()
        page.evaluate("costs.shift(), (tasks = [])")  # the first frame, and the start
        for step in TOUR:
            player.play_round(*step) if isinstance(step, tuple) else player.press(step)
            player.think()
            longest.append(
                page.evaluate("Math.max(0, ...[costs, unpainted, tasks].flatMap((all) => all.splice(0)))")
            )
        return longest


def thinking_frames(playwright, host):
    """The frames that paint nothing, while the Expert loads and reviews and the coach does its hardest sum."""
    with opened(playwright, host, coach=True, volume=0) as page:
        player = Unhurried(page, by="keyboard")
        player.play_round("look", "raise")
        player.press("review")
        player.await_summary()
        player.press("decision0", "odds")
        page.get_by_role("dialog").filter(has_text=EXPERT_PLAYS).wait_for()
        player.press("close", "close", "classic", *["add-bot"] * 6)
        player.press("house-rules", "variation=best-of-five", "close", "start", "look")
        player.first_ready("bet")
        player.press("odds")
        page.get_by_role("dialog").filter(has_text="beats").wait_for()
        return max(page.evaluate("unpainted"))


def master_frames(playwright, host):
    """The longest frame while the Master loads, and through three rounds against two of it."""
    with opened(playwright, host, volume=0) as page:
        player = Unhurried(page, by="keyboard")
        player.play_round("look", "show")
        player.press("deal-again", "settings", "opponents=master", "close")
        player.think()
        page.evaluate("costs.splice(0), unpainted.splice(0)")
        for _ in range(3):
            player.play_round("look", "show")
            player.press("deal-again")
        return max(page.evaluate("[...costs, ...unpainted]"))


def first_deal_frames(playwright, host, *chosen):
    """The longest frame from choosing a variation, through its first advice and its bots' first moves."""
    with opened(playwright, host, coach=True, volume=0) as page:
        player = Unhurried(page, by="keyboard")
        player.press("classic", "house-rules")
        player.think()
        page.evaluate("costs.splice(0), unpainted.splice(0)")
        player.press(*chosen, "close", "start")
        player.play_round("look", "show", "fold")
        return max(page.evaluate("[...costs, ...unpainted]"))


def advice_delay(playwright, host):
    """From the press that turns the coach on, with nothing of it loaded yet, to its first advice."""
    with opened(playwright, host) as page:
        page.wait_for_timeout(2000)
        page.evaluate(AWAIT_ADVICE)
        Unhurried(page).press("coach")
        return page.wait_for_function("window.advised").json_value()


def first_result(playwright, host):
    """The frame that first shows a result."""
    with opened(playwright, host) as page:
        Unhurried(page, by="keyboard").play_round("look", "show")
        page.wait_for_timeout(500)
        return page.evaluate("resultCost")


def bare_frames(playwright, host, device, slowdown):
    with opened(playwright, host, device, slowdown) as page:
        page.evaluate("redraw()")
        page.wait_for_function(f"costs.length > {BARE_FRAMES}", polling=500)
        return median(page.evaluate("costs")), processor_share(page)


@contextmanager
def sites():
    """Playwright, the game's site and the stock one."""
    stock_files = read_folder(tools.npm_package(tools.PYODIDE))
    stock_files |= {"index.html": STOCK_PAGE.encode(), "pygame.whl": cached_wheel().read_bytes()}
    with Host(site_files()) as ours, Host(stock_files) as stock, sync_playwright() as playwright:
        yield playwright, ours, stock


def cold_start(playwright, ours, stock, slowdown):
    starts = [[start_time(playwright, site, slowdown) for site in (ours, stock)] for _ in range(STARTS)]
    return map(median, zip(*starts, strict=True))


def percentile_99(costs):
    return costs[len(costs) * 99 // 100]


def measure():
    """Rows of (figure, ours, baseline, unit, target ratio)."""
    with sites() as (playwright, ours, stock):
        yield "Browser cold start", *cold_start(playwright, ours, stock, 1), "s", 0.5
        download = sum(len(gzip.compress(ours.files[name], 6)) for name in set(ours.asked)) / 1e6
        yield "Browser download before the first frame, gzipped", download, 5.6, "MB", 1.0
        for name, device in (("1280×720", LAPTOP), ("390×844 at ratio 2", PHONE)):
            runs = [our_frames(playwright, ours, device, 1) for _ in range(RUNS)]
            bare, redrawing = bare_frames(playwright, stock, device, 1)
            yield f"Chromium frame, {name}, median", median(runs[0][0]), bare, "ms", 1.5
            worst = max(percentile_99(costs) for costs, _waiting in runs)
            yield f"Chromium frame, {name}, 99th percentile, worst of {RUNS} runs", worst, bare, "ms", 3.5
            if device is LAPTOP:
                yield "Chromium CPU while waiting", runs[0][1], redrawing, "%", 0.1
                yield (
                    "Chromium, the tour's longest frame",
                    max(tour_frames(playwright, ours, 1)),
                    bare,
                    "ms",
                    12,
                )
        result, advice = (
            median(figure(playwright, ours) for _ in range(3)) for figure in (first_result, advice_delay)
        )
        yield "Chromium, the first result after a start", result, 16, "ms", 1.0
        yield "Chromium, the coach's first advice", advice, 300, "ms", 1.0
        longest = thinking_frames(playwright, ours)
        yield "Chromium frame of coach or review work, longest", longest, 1000 / 60, "ms", 1.0
        longest = master_frames(playwright, ours)
        yield "Chromium frame against two Masters, longest", longest, 1000 / 60, "ms", 1.0
        joined, standard = (
            median(first_deal_frames(playwright, ours, *chosen) for _ in range(3))
            for chosen in (JOINED, ("variation=standard",))
        )
        yield "Chromium, a joined variation's longest frame, against standard", joined, standard, "ms", 1.0


def slowed():
    """As on a cheap phone: the game and its baselines alike get a quarter of the processor."""
    with sites() as (playwright, ours, stock):
        yield "Slowed: browser cold start", *cold_start(playwright, ours, stock, SLOWDOWN), "s", 0.5
        costs, bare = (
            our_frames(playwright, ours, PHONE, SLOWDOWN)[0],
            bare_frames(playwright, stock, PHONE, SLOWDOWN)[0],
        )
        yield "Slowed: frame, 390×844 at ratio 2, median", median(costs), bare, "ms", 1.5
        yield "Slowed: frame, 390×844 at ratio 2, 99th percentile", percentile_99(costs), bare, "ms", 3.5
        bare = bare_frames(playwright, stock, LAPTOP, SLOWDOWN)[0]
        yield "Slowed: the tour's longest frame", max(tour_frames(playwright, ours, SLOWDOWN)), bare, "ms", 12
