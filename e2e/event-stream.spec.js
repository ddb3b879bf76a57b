// The page's reader of server-sent events, which needs no browser.

import { expect, test } from "@playwright/test";
import { readEvents } from "../crates/kumalak/web/js/event-stream.js";

const LINES = [
  ["\ufeffevent: update", "data: Тоғызқұмалақ\u2028", ""],
  [": a comment", "event: without data", ""],
  ["data:one", "id: 7", "data:  two", "data", ""],
  ["event: done", "data: cut short"],
].flat();

test("events are read with any line end, wherever the chunks end", { tag: "@server" }, async () => {
  for (const end of ["\n", "\r", "\r\n"]) {
    const bytes = new TextEncoder().encode(LINES.join(end) + end);
    for (let border = 0; border < bytes.length; border++) {
      const events = [];
      for await (const event of readEvents(ReadableStream.from([bytes.slice(0, border), bytes.slice(border)]))) {
        events.push(event);
      }
      expect(events).toEqual([
        { name: "update", data: "Тоғызқұмалақ\u2028" },
        { name: "message", data: "one\n two\n" },
      ]);
    }
  }
});
