import { t } from "../i18n.js";
import { h, setAttributes } from "./dom.js";

/**
 * Lets content that is too wide scroll sideways, and says so, since a phone shows no scroll bar.
 * @param {Element} content
 */
export function sideways(content) {
  const pane = h("div", { class: "scrolls" }, content);
  const sign = h(
    "p",
    { class: "sideways-sign muted small", hidden: true },
    `←\u00a0${t("page-scroll-sideways")}\u00a0→`,
  );
  const measure = () => {
    const cut = pane.scrollWidth > pane.clientWidth + 1;
    sign.hidden = !cut;
    setAttributes(pane, { tabindex: cut && 0 });
  };
  // The sign changes the layout, which an observer's own callback must not do.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const element of [pane, content]) observer.observe(element);
  return h("div", { class: "sideways" }, pane, sign);
}
