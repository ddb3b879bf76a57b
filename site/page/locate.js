// Finds the site's root, and loads the app from there. It stands in each page's own text, since no address in a page
// can be right under every path. It is a plain ES5 script, which any browser can read.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.
(function () {
  var html = document.documentElement;
  var files = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("release")).textContent).files;
  var segments = location.pathname.replace(/\/(index\.html)?$/, "").split("/");
  // 404.html cannot know how deep it is shown, so it tries each folder above it.
  var depth = html.getAttribute("data-depth");

  /** @type {(tag: string, attributes: Record<string, string>) => HTMLElement} */
  function add(tag, attributes) {
    var element = document.head.appendChild(document.createElement(tag));
    Object.keys(attributes).forEach(function (name) {
      element.setAttribute(name, attributes[name]);
    });
    return element;
  }

  function giveUp() {
    // The browser may have kept the page of a version that the host no longer has.
    var visit = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType("navigation")[0]);
    if (navigator.onLine && visit && visit.type !== "reload") return location.reload();
    html.setAttribute("data-stalled", "");
    addEventListener("online", function () {
      location.reload();
    });
  }

  /** @param {number} kept How many segments the root has. */
  function load(kept) {
    var root = segments.slice(0, kept).join("/");
    /** @type {(name: string) => string} */
    function address(name) {
      return location.origin.concat(root, "/", files[name].path);
    }
    html.setAttribute("data-root", root);
    var style = add("link", { rel: "stylesheet", href: address("app.css") });
    style.onerror = function () {
      document.head.removeChild(style);
      if (depth === null && kept > 1) load(kept - 1);
      else giveUp();
    };
    style.onload = function () {
      if (html.hasAttribute("data-too-old")) return;
      add("script", { type: "module", src: address("app.js") }).onerror = giveUp;
      add("link", { rel: "apple-touch-icon", href: address("icon-180.png") });
      add("link", { rel: "manifest", href: address("manifest.webmanifest") });
    };
    if (depth !== null) add("link", { rel: "modulepreload", href: address("app.js") });
  }

  load(segments.length - Number(depth));
})();
