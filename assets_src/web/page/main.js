// Downloads Python, pygame and the game, runs main.py, and joins the game to the page.
import { Download } from "./download.js";
import { followHistory } from "./history.js";
import { listen } from "./input.js";
import { fetchLanguage } from "./language.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { adoptWaitingBuild, prepareOffline } from "./offline.js";
import { startPython } from "./python.js";
import { Screen } from "./screen.js";
import { makeServices } from "./services.js";
import { Speaker } from "./speaker.js";
import { prepareVoices } from "./voice.js";

// What start-up makes lives for ever, so the collector is spared from searching it, now and mid-frame.
const RUN_MAIN = `
import gc, sys
gc.disable()
sys.path.insert(0, "/app")
with open("/app/main.py") as main:
    exec(compile(main.read(), main.name, "exec"))
gc.freeze()
gc.enable()
`;

export async function start(build, cover) {
  const download = new Download(build.sizes, cover.progress);
  const fail = (error) => {
    console.error(error);
    cover.fail(download.failure ? "download" : "fault", error);
  };
  try {
    const loop = new Loop(fail);
    const services = makeServices(build, loop);
    await adoptWaitingBuild();
    const python = await startPython(build, download, fetchLanguage(build, services.storage));
    const screen = new Screen(document.getElementById("canvas"), python._module, loop);
    const mirror = new Mirror((language) => cover.follow(language, services.storage));
    const speaker = new Speaker(python._module, loop);
    python.registerJsModule("teen_patti_page", {
      ...services,
      present: (x, y, width, height) => screen.present(x, y, width, height),
      redraw: () => screen.redraw(),
      reflect: (changes) => mirror.apply(JSON.parse(changes)),
      sound: (sounding) => speaker.follow(sounding),
      attach: (driver) => loop.attach(driver, screen),
    });
    python.runPython(RUN_MAIN);
    if (!loop.begin()) return;
    cover.lift();
    listen(loop, mirror);
    followHistory(loop, mirror);
    prepareOffline();
    prepareVoices();
  } catch (error) {
    fail(error);
  }
}
