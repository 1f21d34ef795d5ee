// The loading and error page. It is inlined and written in ES5, so that it speaks in any browser, from any address.
var cover = (function () {
  var root = document.documentElement;
  var LANGUAGE_KEY = "teen-patti:page-language";
  var words;

  function element(id) {
    return document.getElementById(id);
  }

  function speak(language) {
    root.lang = language;
    words = BUILD.words[language];
    document.title = words.title;
    [].forEach.call(document.querySelectorAll("[data-word]"), function (part) {
      part.textContent = words[part.getAttribute("data-word")];
    });
  }

  function firstLanguage() {
    var wanted = [(/[?&]lang=([^&]*)/.exec(location.search) || [])[1]];
    try {
      wanted.push(localStorage.getItem(LANGUAGE_KEY));
    } catch (blocked) {
      // The browser's languages will do.
    }
    return wanted
      .concat(navigator.languages || [], "en")
      .map(function (tag) { return String(tag).toLowerCase().split(/[-_]/)[0]; })
      .filter(function (code) { return BUILD.words.hasOwnProperty(code); })[0];
  }

  // Follow the game's language, and load in it next time.
  function follow(language, storage) {
    if (language === root.lang) return;
    speak(language);
    try {
      storage.setItem(LANGUAGE_KEY, language);
    } catch (blocked) {
      // The game itself says that nothing can be saved.
    }
  }

  function progress(share) {
    element("progress").value = share;
    if (share === 1) element("step").textContent = words.starting;
  }

  function lift() {
    root.setAttribute("data-state", "playing");
  }

  function fail(problem, error) {
    if (root.getAttribute("data-state") === "failed") return;
    root.setAttribute("data-state", "failed");
    element("waiting").hidden = true;
    element("problem").textContent = words[problem];
    element("retry").hidden = problem === "file" || problem === "unsupported";
    element("details").hidden = !error;
    element("trace").textContent = String(error);
    if (document.hasFocus()) element("retry").focus();
  }

  function obstacle() {
    if (location.protocol === "file:") return "file";
    try {
      // Pyodide needs WebAssembly's exceptions, and the archives are unpacked by the browser.
      new WebAssembly.Tag({ parameters: [] });
      new DecompressionStream("deflate");
    } catch (missing) {
      return "unsupported";
    }
  }

  speak(firstLanguage());
  element("waiting").hidden = false;
  element("retry").onclick = function () { location.reload(); };
  var problem = obstacle();
  if (problem) fail(problem);
  return { canStart: !problem, follow: follow, progress: progress, lift: lift, fail: fail };
})();
