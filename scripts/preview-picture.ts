// Paints the picture that chat apps show for a link, into apps/client/public.
import { join } from "node:path";
import { pageScript } from "../apps/client/testing/arena/page-script.ts";
import { launchChromium, repositoryRoot } from "../testing/index.ts";

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
const entry = new URL("../apps/client/testing/preview-picture.tsx", import.meta.url);
await page.addScriptTag({ content: await pageScript(entry), type: "module" });
await page.waitForFunction("document.images.length > 0 && [...document.images].every((image) => image.complete)");
await page.screenshot({ path: join(repositoryRoot, "apps/client/public/preview.jpg"), quality: 85 });
await browser.close();
