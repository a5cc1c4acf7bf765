import { start } from "./command.ts";
import { virtualDisplay } from "./display.ts";
import { findProgram } from "./programs.ts";
import { freePort, tempFolder } from "./scratch.ts";
import { waitFor } from "./wait.ts";

export interface WebDriverSession {
  /** Sends a W3C WebDriver command. `path` is relative to the session, and a body makes the request a POST. */
  send<Value>(path: string, body?: object): Promise<Value>;
  close(): Promise<void>;
}

/**
 * Starts WebKitGTK's MiniBrowser, which has Safari's engine, over WebDriver. Playwright can drive only its own patched
 * build.
 */
export async function launchWebKit(): Promise<WebDriverSession> {
  const [program, port, display] = [await findProgram("WebKitWebDriver"), await freePort(), await virtualDisplay()];
  const driver = start(program, [`--port=${port}`], { env: { ...display, HOME: tempFolder() } });

  async function request<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}\n${driver.output()}`);
    return value;
  }

  await waitFor("WebKit's driver", () => request("GET", "status"));
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const { sessionId } = await request<{ sessionId: string }>("POST", "session", { capabilities });
  return {
    send: (path, body) => request(body ? "POST" : "GET", `session/${sessionId}/${path}`, body),
    async close() {
      await request("DELETE", `session/${sessionId}`).finally(() => driver.child.kill());
    },
  };
}
