// Paints the icons that a phone's home screen shows, into apps/client/public.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pageScript } from "../apps/client/testing/arena/page-script.ts";
import { launchChromium, repositoryRoot } from "../testing/index.ts";

const browser = await launchChromium();
const page = await browser.newPage();
await page.addScriptTag({ content: await pageScript(new URL("../apps/client/testing/app-icon.ts", import.meta.url)) });
for (const pixels of [192, 512]) {
  const [, base64] = (await page.evaluate<string>(`paintAppIcon(${pixels})`)).split(",");
  writeFileSync(join(repositoryRoot, `apps/client/public/icon-${pixels}.png`), base64, "base64");
}
await browser.close();
