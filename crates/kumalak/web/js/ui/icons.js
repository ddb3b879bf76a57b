import { svg } from "./dom.js";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  analyse: "M4 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M16 16l5 5M7.5 12.5l2.2-3 2.3 3 2.5-3.5",
  book: "M12 6c-2-1.5-5-2-9-1.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  comment: "M4 5h16v11h-9l-4 4v-4H4z",
  computer: "M5 8h14v11H5zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  first: "M17 6l-6 6 6 6M7 6v12",
  flag: "M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  half: "M4.5 5.5L7 4v7M17 4L7 20M15 15c.8-2.6 5-2.2 4.3.7-.4 1.5-4.3 2.8-4.3 4.3h4.7",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4 3-8.5A6 6 0 0 0 6 9c0 4.5 3 5 3 8.5",
  info: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11v5.5M12 7.5v.2",
  last: "M7 6l6 6-6 6M17 6v12",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  next: "M9 6l6 6-6 6",
  person: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20.5c1-7.5 14-7.5 15 0",
  play: "M7 4.5v15L19.5 12z",
  plus: "M5 12h14M12 5v14",
  previous: "M15 6l-6 6 6 6",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  promote: "M12 20V5M6 11l6-6 6 6",
  rematch: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  save: "M6 3.5h12v17l-6-4.5-6 4.5z",
  send: "M20.5 3.5L3.5 10.5l7 3 3 7zM10.5 13.5l10-10",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  share: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.2M14 20h.2M18.5 20H20v-1.5",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  warning: "M12 3.5L2.5 20h19zM12 10v4.5M12 17.2v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}
