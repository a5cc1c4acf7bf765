import { start } from "./command.ts";
import { findProgram } from "./programs.ts";

/**
 * Starts a virtual screen, which lasts until the test file ends, and returns the variables that send a program's
 * windows to it. Firefox and WebKit have no WebGL without a screen. On macOS they use the real one.
 */
export async function virtualDisplay(): Promise<Record<string, string>> {
  if (process.platform !== "linux") return {};
  const server = start(await findProgram("Xvfb"), [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "800x520x24",
    "-nolisten",
    "tcp",
  ]);
  const [, number] = await server.waitForOutput(/^(\d+)$/m);
  return { DISPLAY: `:${number}`, WAYLAND_DISPLAY: "", GDK_BACKEND: "x11", LIBGL_ALWAYS_SOFTWARE: "1" };
}
