// The API's addresses that a browser would fetch by itself: downloads, and pages to print.

import { ApiError } from "../../crates/kumalak/web/js/api.js";
import { loadLanguage, preferredLanguage } from "../../crates/kumalak/web/js/i18n.js";
import { pathOf, platform } from "../../crates/kumalak/web/js/platform.js";
import { showError } from "../../crates/kumalak/web/js/ui/notices.js";
import { saveFile } from "../../crates/kumalak/web/js/ui/save-file.js";
import { request } from "./transport.js";

/** Answers the links that download a file from the API. */
export function downloadLinks() {
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || !pathOf(link).startsWith("/api/")) return;
    event.preventDefault();
    const response = await platform.request(pathOf(link) + link.search, {});
    if (response.ok) return saveFile(await response.blob(), link.download);
    const { code, message } = (await response.json()).error;
    showError(new ApiError(code, message));
  });
}

/** Shows what the API answers at the tab's own address, in the app's place. */
export async function showDocument() {
  const query = new URLSearchParams(location.search);
  if (!query.has("lang")) query.set("lang", preferredLanguage());
  // For a failure that only the page can word.
  await loadLanguage(String(query.get("lang")));
  const response = await request(`${pathOf()}?${query}`, { asPage: true });
  const name = response.headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1];
  if (name) {
    saveFile(await response.blob(), name);
    document.querySelector(".loading")?.replaceChildren(name);
  } else if (response.headers.get("content-type")?.startsWith("text/html")) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // The rest of the head has the icon, and the policy on what may run.
    for (const own of document.querySelectorAll("title, link[rel=stylesheet]")) own.remove();
    document.head.append(...page.querySelectorAll("title, style"));
    document.documentElement.lang = page.documentElement.lang;
    document.body.replaceWith(page.body);
  } else {
    location.replace(URL.createObjectURL(await response.blob()));
  }
}
