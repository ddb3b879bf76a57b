// The editor's fields for a sowing board.

/** @import { Side } from "../api-types.js" */
/** @import { PitsBoard } from "../board/sowing.js" */
/** @import { Changed, Form } from "./forms.js" */
import { t } from "../i18n.js";
import { button, choices, field } from "../ui/controls.js";
import { fill, h, times } from "../ui/dom.js";
import { countInput } from "./count-input.js";

/** What a click on a pit does. It outlasts the form, which each click draws afresh. */
let tool = "add";

/**
 * @param {PitsBoard} board
 * @param {Changed} onChange
 * @param {boolean} withTuzdyks
 * @returns {Form}
 */
export function pitsForm(board, onChange, withTuzdyks) {
  const { pits, kazans, tuzdyks } = board;
  const size = pits[0].length;
  const all = 2 * size * size;
  const placed = () => [...pits.flat(), ...kazans].reduce((sum, count) => sum + count);
  const tally = h("p", { class: "muted", "aria-live": "polite" }, t("page-editor-tally", { placed: placed(), all }));
  const changed = () => {
    fill(tally, t("page-editor-tally", { placed: placed(), all }));
    onChange();
  };
  /** @type {(label: string, counts: number[], index: number) => HTMLInputElement} */
  const input = (label, counts, index) =>
    countInput(label, counts[index], [0, all], (text) => {
      counts[index] = Number(text);
      changed();
    });
  /** @type {(side: Side, row: number) => HTMLElement} */
  const sideFields = (side, row) => {
    const inputs = times(size, (index) => {
      const control = input(t("page-pit-of", { side, pit: index + 1 }), pits[row], index);
      control.disabled = tuzdyks[1 - row] === index + 1;
      return field(String(index + 1), control);
    });
    const takeRest = () => {
      kazans[row] = Math.max(0, kazans[row] + all - placed());
      onChange({ rebuild: true });
    };
    const kazan = field(t("page-kazan"), input(t("page-kazan-of", { side }), kazans, row));
    const rest = button(t("page-editor-rest"), { id: `editor-rest-${side}`, onclick: takeRest });
    return h(
      "fieldset",
      { class: "field" },
      h("legend", {}, t(`side-${side}`)),
      h("div", { class: "pit-counts" }, inputs),
      h("div", { class: "kazan-row" }, kazan, rest),
    );
  };
  const tools = ["add", "remove", "empty", ...(withTuzdyks ? ["tuzdyk"] : [])];
  if (!tools.includes(tool)) tool = "add";
  const movers = ["white", "black"].map((value) => ({ value, label: t(`side-${value}`) }));
  const fields = [
    choices(
      t("page-editor-tool"),
      tools.map((value) => ({ value, label: t(`page-tool-${value}`) })),
      tool,
      (value) => {
        tool = value;
      },
    ),
    sideFields("white", 0),
    sideFields("black", 1),
    tally,
    choices(t("page-to-move"), movers, board.mover, (side) => {
      board.mover = /** @type {Side} */ (side);
      changed();
    }),
  ];
  return { fields, pick: (place) => applyTool(board, Math.floor(place / size), place % size) };
}

/**
 * Stones that leave a pit go to the kazan that would have won them, and come back from it, so the total holds.
 * @param {PitsBoard} board
 * @param {number} row
 * @param {number} index
 */
function applyTool({ pits, kazans, tuzdyks }, row, index) {
  const other = 1 - row;
  const wasTuzdyk = tuzdyks[other] === index + 1;
  if (wasTuzdyk) tuzdyks[other] = null;
  else if (tool === "tuzdyk") tuzdyks[other] = index + 1;
  const count = pits[row][index];
  const wanted = { add: count + 1, remove: Math.max(0, count - 1) }[tool] ?? 0;
  const kazan = wanted > count && kazans[other] === 0 ? row : other;
  pits[row][index] = wanted;
  kazans[kazan] = Math.max(0, kazans[kazan] + count - wanted);
}
