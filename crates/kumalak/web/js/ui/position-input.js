import { notationInput } from "./controls.js";

/**
 * A field for a whole position. What is pasted replaces all of it, wherever the caret stands.
 * @param {() => unknown} onPasted
 */
export function positionInput(onPasted) {
  return notationInput({
    onfocus: (event) => event.target.select(),
    onpaste: (event) => event.target.select(),
    oninput: (event) => event.inputType === "insertFromPaste" && onPasted(),
  });
}
