/** Runs in the page. Replaces the Gamepad API with one fake pad, since Chromium cannot emulate one. */
export function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons };
  const page = window as any;
  let readers: (() => void)[] = [];
  page.navigator.getGamepads = () => {
    for (const resolve of readers) resolve();
    readers = [];
    return [null, pad];
  };
  /** Keeps the pad as it is until the game has read it, and for at least this long. */
  const hold = (ms = 0) =>
    Promise.all([new Promise<void>((read) => readers.push(read)), new Promise((done) => setTimeout(done, ms))]);
  page.pressPad = async (button: number, ms = 50) => {
    buttons[button].pressed = true;
    await hold(ms);
    buttons[button].pressed = false;
    await hold(50);
  };
  page.leanPad = async (x: number, z: number, ms: number) => {
    pad.axes = [x, z, 0, 0];
    await hold(ms);
    pad.axes = [0, 0, 0, 0];
    await hold();
  };
  page.aimPad = async (x: number, z: number) => {
    pad.axes = [0, 0, x, z];
    await hold(50);
  };
  addEventListener("load", () => dispatchEvent(new Event("gamepadconnected")));
}
