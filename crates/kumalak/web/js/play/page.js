// The play page. Its address holds the whole game.

/** @import { Side } from "../api-types.js" */
/** @import { Render } from "../router.js" */
/** @import { Forfeit } from "./match.js" */
import { MoveList, stepKeys } from "../analysis/move-list.js";
import { lineEnd, MoveTree } from "../analysis/tree.js";
import { getState } from "../api.js";
import { reviewGame, today } from "../coach/actions.js";
import { saveGame } from "../coach/saving.js";
import { detailsQuery } from "../coach/sources.js";
import { gameInfo, gameName, hasPits, opponent, rulesSummary, setupOf } from "../games.js";
import { t } from "../i18n.js";
import { gameLink, readPart, readSetup } from "../links.js";
import { gameOf } from "../problems.js";
import { replaceAddress } from "../router.js";
import { openLinkSharing, sendLink, serverInfo } from "../sharing.js";
import { TableOffer } from "../table-offer.js";
import { button, iconButton, setEnabled } from "../ui/controls.js";
import { fill, h, setAttributes } from "../ui/dom.js";
import { onKeys } from "../ui/keys.js";
import { announce, showError, toast } from "../ui/notices.js";
import { Match } from "./match.js";
import { askToResign } from "./resigning.js";
import { detail, headline, playerLine, playerName, readingNotes, remarkBox, showRules } from "./status.js";
import { flipQuery, opensFlipped, readTerms, termsQuery } from "./terms.js";

/** @type {Render} */
export const renderPlay = async (visit) => {
  const { query, signal } = visit;
  const game = gameOf(visit);
  const terms = readTerms(query);
  const [loser, how] = readPart(query, "end", /^(white|black)-(resigned|time)$/)?.split("-") ?? [];
  const forfeit = how ? /** @type {Forfeit} */ ({ how, loser }) : undefined;
  const timeLeft = history.state?.timeLeft ?? readPart(query, "left", /^\d{1,9}-\d{1,9}$/);
  const state = await getState({ ...readSetup(game.name, query), new_game: true }, signal);
  const side = terms.side === "lot" ? (Math.random() < 0.5 ? "white" : "black") : terms.side;
  const start = state.played.length > 0 ? await getState({ ...setupOf(state), moves: [] }, signal) : state;
  const flip = readPart(query, "flip", /^[01]$/);
  const flipped = hasPits(state) && (flip ? flip === "1" : opensFlipped({ ...terms, side }));

  const onChange = () => page.update();
  const match = new Match(state, { ...terms, side }, { forfeit, timeLeft, flipped, signal, onChange });
  const page = new PlayPage(match, new MoveTree(start), signal);
  if (terms.side === "lot") toast(t("page-lot-drawn", { name: playerName(match, state.first) }));
  match.begin();
  return { title: gameName(game.name), element: page.element };
};

class PlayPage {
  #match;
  #tree;
  #top = h("div", { class: "seat top" });
  #bottom = h("div", { class: "seat bottom" });
  #status = h("div", { class: "status" });
  #back = button(t("page-back-to-game"), { kind: "tool", icon: "last", onclick: () => this.#comeBack() });
  #remark = h("div", { class: "remark", "aria-live": "polite" });
  #readings = h("div", { class: "readings" });
  #afterwards = h("div", { class: "afterwards" });
  #moves = new MoveList((node) => this.#match.view(node.ply));
  #undo = button(t("page-undo"), { kind: "tool", icon: "undo", onclick: () => this.#match.undo() });
  #hint = button(t("page-hint"), { kind: "tool", icon: "hint", onclick: () => this.#match.hint() });
  #resign = button(t("page-resign"), { kind: "tool", icon: "flag", onclick: () => askToResign(this.#match) });
  #newGame = button(t("page-new-game"), { kind: "tool", icon: "plus", href: "/new" });
  #send = button(t("page-send-move"), {
    icon: "send",
    class: "button send-move",
    onclick: () => sendLink(this.#linkForOpponent()),
  });
  #offer;
  #wasOver;

  /**
   * @param {Match} match
   * @param {MoveTree} tree
   * @param {AbortSignal} signal
   */
  constructor(match, tree, signal) {
    this.#match = match;
    this.#tree = tree;
    this.#wasOver = match.isOver;
    this.#offer = new TableOffer(signal);
    const { game } = match.state;
    const head = h(
      "div",
      { class: "stage-head" },
      h("div", {}, h("h1", {}, gameName(game)), h("p", { class: "muted small" }, rulesSummary(match.state))),
      hasPits(match.state) && iconButton("flip", t("page-flip"), { onclick: () => this.#flip() }),
      iconButton("info", t("page-rules"), { onclick: () => showRules(match.state) }),
      iconButton("link", t("page-link-title"), { onclick: openLinkSharing }),
    );
    const tools = h("div", { class: "tools" }, this.#undo, this.#hint, this.#resign, this.#newGame);
    const panel = h(
      "div",
      { class: "panel card" },
      // Side by side, so that the move list does not slip from under a finger when the button appears.
      h("div", { class: "status-row" }, this.#status, this.#back),
      this.#readings,
      this.#remark,
      this.#offer.element,
      this.#afterwards,
      this.#send,
      tools,
      this.#moves.element,
    );
    this.element = h("div", { class: "stage play" }, head, this.#top, match.board.element, this.#bottom, panel);
    const steps = stepKeys((plies) => match.step(plies));
    onKeys({ ...steps, f: () => this.#flip(), h: () => match.hint(), u: () => match.undo() }, signal);
    if (match.clocks) this.#keepClocksOverReload(signal);
  }

  update() {
    const match = this.#match;
    const { state, terms, forfeit, clocks, isOver } = match;
    /** @type {Side} */
    const near = hasPits(state) ? (match.board.flipped ? "black" : "white") : terms.side;
    fill(this.#top, playerLine(match, opponent(near)));
    fill(this.#bottom, playerLine(match, near));
    fill(this.#status, h("h2", {}, headline(match)), h("p", { class: "muted small" }, detail(match)));
    this.#back.hidden = isOver || !match.isLookingBack;
    fill(this.#readings, readingNotes(state));
    fill(this.#remark, remarkBox(match));
    if (match.hasEstimated) this.#offer.make(state.game);
    if (!isOver || !this.#afterwards.hasChildNodes()) fill(this.#afterwards, isOver && this.#nextSteps());
    if (isOver && forfeit && !this.#wasOver) announce(`${headline(match)}. ${detail(match)}`);
    this.#wasOver = isOver;
    this.element.dataset.result = match.result;
    setEnabled(this.#undo, match.canUndo);
    setEnabled(this.#hint, match.isUsersTurn);
    setEnabled(this.#resign, !isOver);
    setAttributes(this.#newGame, { href: gameLink("new", { ...setupOf(state), moves: [] }, termsQuery(terms)) });
    this.#tree.load(state.played.map((move) => ({ move })));
    this.#moves.show(this.#tree, lineEnd(this.#tree.root, match.viewed));
    // A clock would run on both devices.
    this.#send.hidden = Boolean(terms.level || clocks) || !serverInfo().shared_url || state.played.length === 0;
    replaceAddress(this.#link(match.board.flipped));
  }

  /** @param {boolean} flipped */
  #link(flipped) {
    const { state, terms, forfeit, clocks } = this.#match;
    const course = {
      left: state.played.length > 0 ? clocks?.toString() : null,
      end: forfeit && `${forfeit.loser}-${forfeit.how}`,
      ...(hasPits(state) && flipQuery(terms, flipped)),
    };
    return gameLink("play", setupOf(state), { ...termsQuery(terms), ...course });
  }

  /** It opens with the receiver's row at the bottom. */
  #linkForOpponent() {
    const { state, forfeit } = this.#match;
    return this.#link((forfeit ? opponent(forfeit.loser) : state.mover) === "black");
  }

  #nextSteps() {
    const match = this.#match;
    const { state, result } = match;
    const setup = setupOf(state);
    const rematch = this.#rematchLink();
    const tags = { White: playerName(match, "white"), Black: playerName(match, "black"), Date: today() };
    const details = { tags, result };
    const played = state.played.length > 0;
    return [
      button(t("page-rematch"), { kind: "primary", icon: "rematch", href: rematch }),
      button(t("page-analyse"), {
        icon: "analyse",
        href: gameLink("analysis", setup, { flip: match.board.flipped ? 1 : null, ...detailsQuery(details) }),
      }),
      played &&
        !gameInfo(state.game).exact &&
        button(t("page-review"), { icon: "chart", onclick: () => reviewGame(setup, details).catch(showError) }),
      played &&
        serverInfo().owner &&
        button(t("page-save"), { icon: "save", onclick: () => saveGame(setup, details).catch(showError) }),
    ];
  }

  /** The players change sides and keep their seats, so a board of pits turns round. */
  #rematchLink() {
    const { state, terms, board } = this.#match;
    const next = { ...terms, side: opponent(terms.side) };
    const seats = hasPits(state) && flipQuery(next, !board.flipped);
    return gameLink("play", { ...setupOf(state), moves: [] }, { ...termsQuery(next), ...seats });
  }

  #comeBack() {
    // The button is about to go, and must not take the keyboard's place with it.
    /** @type {HTMLElement | null} */ (this.#moves.element.querySelector("[tabindex='0']"))?.focus({
      preventScroll: true,
    });
    this.#match.view(Infinity);
  }

  #flip() {
    this.#match.board.flip();
    // The links after a game say which way the board is turned.
    fill(this.#afterwards);
    this.update();
  }

  /**
   * The address has the times at the last move; the time spent since then goes into the history entry.
   * @param {AbortSignal} signal
   */
  #keepClocksOverReload(signal) {
    const timer = setInterval(() => history.replaceState({ timeLeft: String(this.#match.clocks) }, ""), 1000);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
}
