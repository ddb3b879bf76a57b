// Measures text as it is drawn: on the screen, and in a page printed to PDF.

import { inflateSync } from "node:zlib";

/** The smallest visible text in pixels, with an SVG's scale taken into account. */
export function smallestOnScreen(page) {
  return page.evaluate(() => {
    const sizes = [...document.body.querySelectorAll("*")]
      .filter((element) => element.getClientRects().length > 0)
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .map((element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1));
    return Math.min(...sizes);
  });
}

/** The size in points of each run of text in a PDF that Chromium has made. */
export function sizesInPdf(pdf) {
  const streams = pdf.toString("latin1").matchAll(/\/FlateDecode[^>]*>>\s*stream\r?\n(.*?)endstream/gs);
  const contents = [...streams].map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1"));
  return contents.filter((content) => /^BT$/m.test(content)).flatMap(sizesInContent);
}

/** Follows the operators that scale text: `q`, `Q` and `cm` for the page, `Tf` and `Tm` for the text. */
function sizesInContent(content) {
  const [sizes, saved] = [[], []];
  let [pageScale, textScale, font] = [1, 1, 0];
  for (const line of content.split("\n")) {
    const words = line.trim().split(" ");
    const operator = words.at(-1);
    const scale = () => Math.hypot(Number(words.at(-5)), Number(words.at(-4)));
    if (operator === "q") saved.push(pageScale);
    else if (operator === "Q") pageScale = saved.pop();
    else if (operator === "cm") pageScale *= scale();
    else if (operator === "Tm") textScale = scale();
    else if (operator === "Tf") font = Number(words.at(-2));
    else if (operator === "Tj" || operator === "TJ") sizes.push(font * textScale * pageScale);
  }
  return sizes;
}
