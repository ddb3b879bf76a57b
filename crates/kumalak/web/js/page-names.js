// The first segments of the app's addresses. The site's build writes a file for each address.

/** The pages whose second segment may be a game. */
export const GAME_PAGES = /** @type {const} */ ([
  "new",
  "play",
  "analysis",
  "editor",
  "learn",
  "review",
  "explorer",
  "values",
]);
export const PAGES = /** @type {const} */ ([
  "",
  ...GAME_PAGES,
  "import",
  "library",
  "puzzles",
  "report",
  "train",
  "homework",
  "club",
  "room",
  "wall",
  "tournament",
]);
/** The other addresses that a browser opens as pages. */
export const SUBPAGES = [
  "import/mend",
  ...["counting", "puzzles", "endings", "openings", "winning"].map((drill) => `train/${drill}`),
  "homework/new",
  "homework/results",
  "tournament/new",
  "api/v1/tournaments/print",
  "api/v1/review/report",
  "api/v1/library/worksheet",
  "api/v1/library/report/page",
];
