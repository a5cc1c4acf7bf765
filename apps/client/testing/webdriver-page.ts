import type { WebDriverSession } from "@matchblade/testing";
import type { Page } from "playwright-core";

const NAMED_KEYS: Record<string, string> = { Space: " ", Enter: "\uE006", Escape: "\uE00C", ArrowLeft: "\uE012" };

/** The few parts of Playwright's page that it takes to play a raid, over plain WebDriver. It has no locators or events. */
export function webDriverPage({ send }: WebDriverSession): Page {
  const act = (type: "key" | "pointer", ...actions: object[]): Promise<void> =>
    send("actions", { actions: [{ type, id: type, actions }] });
  const key = (type: string, code: string): object => ({
    type,
    value: NAMED_KEYS[code] ?? code.replace("Key", "").toLowerCase(),
  });

  const page = {
    setDefaultTimeout() {},
    on() {},
    goto: (url: string) => send("url", { url }),
    screenshot: async () => Buffer.from(await send<string>("screenshot"), "base64"),
    evaluate: (code: string | (() => unknown), value: unknown = null) =>
      send("execute/sync", {
        script: typeof code === "string" ? `return ${code}` : `return (${code})(arguments[0])`,
        args: [value],
      }),
    keyboard: {
      down: (code: string) => act("key", key("keyDown", code)),
      up: (code: string) => act("key", key("keyUp", code)),
      press: (code: string) => act("key", key("keyDown", code), key("keyUp", code)),
    },
    mouse: {
      move: (x: number, y: number) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
      down: () => act("pointer", { type: "pointerDown", button: 0 }),
      up: () => act("pointer", { type: "pointerUp", button: 0 }),
    },
  };
  return page as unknown as Page;
}
