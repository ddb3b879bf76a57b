// A field for typed moves, in which the typing can go on while they are played.

/**
 * Makes the action for Enter. The text leaves the field at once, so that it is played only once and later keys stay.
 * If it is refused it comes back, with all that was entered after it.
 * @param {HTMLInputElement} input
 * @param {(text: string, leave: (unplayed: string) => void) => Promise<boolean>} play `leave` names the part that comes back.
 */
export function enterMoves(input, play) {
  /** @type {{text: string}[]} */
  let sent = [];
  return async (text = input.value) => {
    const entry = { text: text.trim() };
    if (!entry.text) return;
    input.value = "";
    sent.push(entry);
    if (await play(entry.text, (unplayed) => Object.assign(entry, { text: unplayed }))) {
      sent = sent.filter((other) => other !== entry);
    } else if (sent.includes(entry)) {
      input.value = [...sent.map(({ text }) => text.replace(/\s+/g, " ")), input.value].filter(Boolean).join(" ");
      sent = [];
    }
  };
}
