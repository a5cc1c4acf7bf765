import axe from "axe-core";
import type { Page } from "playwright-core";

/** What axe finds on the page, one line each. Evaluated, because the page's policy would refuse an added script. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (await page.evaluate("!globalThis.axe")) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
