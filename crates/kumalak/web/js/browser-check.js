// Tells a browser that is too old so. It is a plain ES5 script, which any browser can read.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none.
(function () {
  // The newest features that the page cannot do without: the first came with Chrome 100 and Safari 15.4, the second
  // with Firefox 105.
  if ("AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype && "TextDecoderStream" in window) return;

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
    page.appendChild(document.createElement("b")).textContent = "Chrome 100, Edge 100, Firefox 105, Safari (iOS) 15.4";
    /** @type {HTMLElement} */ (document.getElementById("main")).appendChild(page);
  });
})();
