// Plays bots against a fresh local server, and photographs their report for docs/load-testing.md.
// Arguments go to `matchblade bots`; without any, 200 bots play for five minutes.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium, repositoryRoot, serve, startMatchblade, tempFolder } from "../testing/index.ts";

const flags = process.argv.length > 2 ? process.argv.slice(2) : ["--clients", "200", "--duration", "5m"];
const report = join(tempFolder(), "report.html");
const server = await serve();
const bots = startMatchblade(["bots", "--url", server.url, "--report", report, ...flags]);
bots.child.stdout?.pipe(process.stdout);
bots.child.stderr?.pipe(process.stderr);
process.exitCode = (await bots.finished).code ?? 1;
await server.stop();

if (existsSync(report)) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
  await page.goto(pathToFileURL(report).href);
  await page.screenshot({ path: join(repositoryRoot, "docs/images/load-report.png"), fullPage: true });
  await browser.close();
}
