// Downloads Python, pygame and the game, runs main.py, and joins the game to the page.
import { Download } from "./download.js";
import { listen, openLink } from "./input.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { adoptWaitingBuild, prepareOffline } from "./offline.js";
import { startPython } from "./python.js";
import { Screen } from "./screen.js";
import { makeServices } from "./services.js";
import { Speaker } from "./speaker.js";

export async function start(build, cover) {
  const download = new Download(build.sizes, cover.progress);
  const fail = (error) => {
    console.error(error);
    cover.fail(download.failed ? "download" : "fault", error);
  };
  try {
    const loop = new Loop(fail);
    const services = makeServices(build, loop);
    await adoptWaitingBuild();
    const python = await startPython(build, download);
    const screen = new Screen(document.getElementById("canvas"), python._module, loop);
    const mirror = new Mirror((language) => cover.follow(language, services.storage));
    const speaker = new Speaker(python._module, loop);
    python.registerJsModule("teen_patti_page", {
      ...services,
      present: (x, y, width, height) => screen.present(x, y, width, height),
      reflect: (changes) => mirror.apply(JSON.parse(changes)),
      sound: (sounding) => speaker.follow(sounding),
      attach: (driver) => loop.attach(driver, screen),
    });
    python.runPython("import sys; sys.path.insert(0, '/app'); exec(open('/app/main.py').read())");
    if (!loop.begin()) return;
    cover.lift();
    listen(loop, mirror);
    openLink(loop);
    prepareOffline();
  } catch (error) {
    fail(error);
  }
}
