// The coach's pages: from a file of records to reviews, the library and puzzles.

/** @import { Render } from "../router.js" */
import { serverInfo } from "../sharing.js";
import { renderExplorer } from "./explorer.js";
import { renderImport } from "./import.js";
import { renderLibrary } from "./library.js";
import { renderMend } from "./mend.js";
import { ownerOnlyPage } from "./parts.js";
import { renderPuzzles } from "./puzzles.js";
import { renderReport } from "./report.js";
import { renderReview } from "./review.js";

/** @type {Record<string, Render>} */
const OWNERS_PAGES = { library: renderLibrary, explorer: renderExplorer, puzzles: renderPuzzles, report: renderReport };

/** @type {Render} */
export function render(visit) {
  const [name, part] = visit.path;
  if (name === "import") return part === "mend" ? renderMend(visit) : renderImport(visit);
  if (name === "review") return part || visit.query.has("id") ? renderReview(visit) : renderImport(visit);
  return serverInfo().owner ? OWNERS_PAGES[name](visit) : ownerOnlyPage();
}
