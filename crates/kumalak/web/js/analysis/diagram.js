/** @import { State } from "../api-types.js" */

import { diagramUrl, getDiagram } from "../api.js";
import { setupOf } from "../games.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { setAttributes } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { saveFile } from "../ui/save-file.js";

/** The link that downloads a diagram. It sends the moves too, since a position alone may not say whose turn it is. */
export class DiagramLink {
  element = button(t("page-diagram"), { icon: "download", href: "/", onclick: (event) => this.#download(event) });
  /** @type {{state: State, flipped: boolean} | undefined} */
  #shown;

  /**
   * @param {State} state
   * @param {boolean} flipped
   */
  follow(state, flipped) {
    this.#shown = { state, flipped };
    setAttributes(this.element, { href: diagramUrl(setupOf(state), flipped), download: `${state.game}.svg` });
  }

  /**
   * A browser's own download would not show why the server refused.
   * @param {Event} event
   */
  async #download(event) {
    event.preventDefault();
    if (!this.#shown) return;
    const { state, flipped } = this.#shown;
    try {
      saveFile(await getDiagram(setupOf(state), flipped), `${state.game}.svg`);
    } catch (error) {
      showError(error);
    }
  }
}
