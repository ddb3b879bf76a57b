// A club's server, and phones that each have a browser of their own.

import { test as base, delayRequests, expect, open, PHONE, startServer, watchErrors } from "./support.js";

export const test = base.extend({
  /** A shared server that can be killed and started again on the same data. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  club: async ({}, use) => {
    const host = "127.0.0.2";
    let server = await startServer({ host });
    const restart = async () => {
      server = await startServer({ host, port: server.port, home: server.home });
    };
    await use({ ...server, kill: () => server.kill(), restart });
    await server.stop();
  },
  baseURL: ({ club }, use) => use(club.url),
  /** Opens an address on a guest's new phone. */
  phone: async ({ browser, club, delayed, expectedErrors }, use) => {
    const opened = [];
    await use(async (address, options) => {
      const context = await browser.newContext({ ...PHONE, baseURL: club.shared_url, ...options });
      opened.push({ context, check: watchErrors(context, expectedErrors) });
      if (delayed) await delayRequests(context);
      const page = await context.newPage();
      await open(page, address);
      return page;
    });
    for (const { context, check } of opened) {
      await context.close();
      check();
    }
  },
});

export const headline = (page) => page.locator(".status h2");

export async function post(request, path, data = {}) {
  const answer = await request.post(`/api/v1${path}`, { data });
  expect(answer.status(), await answer.text()).toBe(200);
  return answer.json();
}
