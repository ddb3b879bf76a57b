// On the site the API lives in the page, so a test reaches it, or holds it up, from there.

/** Calls an export of the site's script, in a page that has started. */
export function callSite(page, name, ...values) {
  return page.evaluate(
    async ([name, values]) => {
      const answer = await (await import(document.querySelector("script[type=module]").src))[name](...values);
      if (!(answer instanceof Response)) return answer;
      return { status: answer.status, headers: Object.fromEntries(answer.headers), text: await answer.text() };
    },
    [name, values],
  );
}

/** As much of Playwright's `request` as the tests use. `tab` gives the page that asks. */
export function siteRequest(tab) {
  const ask =
    (method) =>
    async (address, { data } = {}) => {
      const body = typeof data === "string" || Buffer.isBuffer(data) ? String(data) : JSON.stringify(data);
      const { status, headers, text } = await callSite(await tab(), "request", address, { method, body });
      return {
        ok: () => status < 400,
        status: () => status,
        headers: () => headers,
        text: async () => text,
        json: async () => JSON.parse(text),
      };
    };
  return { get: ask("GET"), post: ask("POST"), put: ask("PUT") };
}

/** Keeps the page's orders from its workers until the function that it resolves to is called. */
export async function holdWorkers(page) {
  await page.evaluate(() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    window.releaseWorkers = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  return () => page.evaluate(() => window.releaseWorkers());
}
