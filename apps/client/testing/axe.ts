import axe from "axe-core";
import type { Page } from "playwright-core";

/**
 * The accessibility faults that axe finds, one line each. Its source is evaluated, because the page's security policy
 * would refuse a script tag.
 */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (await page.evaluate("!globalThis.axe")) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
