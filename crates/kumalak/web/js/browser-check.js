// Tells a browser that is too old so. It is a plain ES5 script, which any browser can read.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.
(function () {
  // The newest features that the page cannot do without: the first came with Chrome 100 and Safari 15.4, the second
  // with Firefox 105.
  var runsPage = "AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype && "TextDecoderStream" in window;
  var isSite = document.documentElement.hasAttribute("data-root");
  // DecompressionStream came with Firefox 113, and with Safari 16.4, as did its vector instructions. Chrome's private
  // files took today's form in 108, which no page can see, but so did the unit dvh.
  var runsSite = runsPage && "WebAssembly" in window && "DecompressionStream" in window && CSS.supports("top: 1dvh");
  if (isSite ? runsSite : runsPage) return;

  document.documentElement.setAttribute("data-too-old", "");
  /** @type {Record<string, string>} */
  var messages = {
    en: "This browser is too old for Kumalak. Update it, or use one of these or a later one:",
    kk: "Бұл браузер Kumalak үшін тым ескі. Оны жаңартыңыз немесе мыналардың бірін не одан жаңасын ашыңыз:",
    ky: "Бул браузер Kumalak үчүн өтө эски. Аны жаңыртыңыз же булардын бирин же андан жаңысын ачыңыз:",
    ru: "Этот браузер слишком стар для Kumalak. Обновите его или откройте один из этих либо более новый:",
  };
  document.addEventListener("DOMContentLoaded", function () {
    var page = document.createElement("div");
    page.className = "page stack";
    page.setAttribute("role", "alert");
    Object.keys(messages).forEach(function (lang) {
      var line = page.appendChild(document.createElement("p"));
      line.lang = lang;
      line.textContent = messages[lang];
    });
    page.appendChild(document.createElement("b")).textContent = isSite
      ? "Chrome 108, Edge 108, Firefox 113, Safari (iOS) 16.4"
      : "Chrome 100, Edge 100, Firefox 105, Safari (iOS) 15.4";
    var main = /** @type {HTMLElement} */ (document.getElementById("main"));
    main.textContent = "";
    main.removeAttribute("aria-busy");
    main.appendChild(page);
  });
})();
