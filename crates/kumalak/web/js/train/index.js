// /train lists the drills, and /train/KIND runs one.

/** @import { Drill } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { IconName } from "../ui/icons.js" */
import { getDrills } from "../api-training.js";
import { dotted } from "../coach/parts.js";
import { t } from "../i18n.js";
import { address } from "../links.js";
import { NotFound } from "../problems.js";
import { serverInfo } from "../sharing.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { drillPage } from "./drill.js";
import { Progress } from "./progress.js";

/** @type {Record<Drill["kind"], IconName>} */
const ICONS = { counting: "plus", puzzles: "hint", endings: "flag", openings: "book", winning: "check" };

/**
 * @param {IconName} name
 * @param {string} href
 * @param {string} key Of its title. With `-about`, of its text.
 * @param {string} [tally]
 */
function card(name, href, key, tally) {
  const title = h("h2", {}, h("a", { class: "covers-card", href }, t(key)));
  const text = h(
    "div",
    { class: "game-text" },
    title,
    h("p", {}, t(`${key}-about`)),
    tally && h("p", { class: "tally" }, tally),
  );
  return h("article", { class: "game-card drill-card" }, icon(name), text);
}

/**
 * It leads to where something is to be repeated, or else to where most has been done.
 * @param {Drill[]} drills Those of one kind.
 */
function drillCard(drills) {
  const [{ kind }] = drills;
  const all = drills.flatMap(({ game, themes }) =>
    (themes.length > 0 ? themes : [undefined]).map((theme) => {
      const { kept, due } = new Progress({ kind, game, theme });
      return { game, theme, solved: kept.solved, due: due.length };
    }),
  );
  const [solved, due] = /** @type {const} */ (["solved", "due"]).map((part) =>
    all.reduce((sum, it) => sum + it[part], 0),
  );
  const [{ game, theme }] = all.sort((one, other) => other.due - one.due || other.solved - one.solved);
  const tally = dotted(
    solved > 0 && t("drill-solved", { count: solved }),
    due > 0 && t("drill-to-repeat", { count: due }),
  );
  return card(ICONS[kind], address(`/train/${kind}`, { game, theme }), `drill-${kind}`, tally);
}

/** @type {Render} */
export const render = async (visit) => {
  const [drills, [, kind, ...rest]] = [await getDrills(visit.signal), visit.path];
  const ofKind = (/** @type {string} */ kind) => drills.filter((drill) => drill.kind === kind);
  if (kind && (ofKind(kind).length === 0 || rest.length > 0)) throw new NotFound();
  if (kind) return drillPage(ofKind(kind), visit);

  const cards = [
    ...[...new Set(drills.map(({ kind }) => kind))].map((kind) => drillCard(ofKind(kind))),
    serverInfo().owner && card("chart", "/puzzles", "drill-own-puzzles"),
    card("send", "/homework", "homework-title"),
  ];
  const title = t("page-nav-train");
  const intro = h("p", { class: "muted" }, t("drill-intro"));
  return {
    title,
    element: h(
      "div",
      { class: "page narrow stack" },
      h("h1", {}, title),
      intro,
      h("div", { class: "game-cards drill-cards" }, cards),
    ),
  };
};
