// Takes docs/images/admin.png: the admin page of a server on which load bots play. Takes about a minute.
import { join } from "node:path";
import { buildAdmin } from "../apps/cli/launcher/build.js";
import { launchChromium, repositoryRoot, serve, startMatchblade } from "../testing/index.ts";

const TOKEN = "only-for-this-screenshot";

await buildAdmin();
const server = await serve({ settings: { server: { name: "Friday raids", adminToken: TOKEN } } });
const bots = startMatchblade(["bots", "--url", server.url, "--clients", "16", "--ramp", "40", "--duration", "120"]);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1440, height: 1010 } });
await page.goto(`${server.url}/admin/#token=${TOKEN}`);
await page.getByRole("cell", { name: "1 min" }).waitFor({ timeout: 120_000 });
await page.getByLabel("Announcement").fill("The server restarts at midnight. Your raids will resume.");
await page.getByRole("button", { name: "Announce" }).click();
await page.getByRole("button", { name: "Dismiss" }).click();
await page.getByText("Announced:").waitFor();
await page.screenshot({ path: join(repositoryRoot, "docs/images/admin.png"), fullPage: true });
await Promise.all([browser.close(), bots.stop("SIGINT")]);
await server.stop();
