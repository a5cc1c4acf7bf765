/** Chromium cannot emulate a gamepad, so this stands behind the browser's own API. */
export function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { mapping: "standard", axes: [0, 0, 0, 0], buttons };
  const page = window as any;
  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  page.navigator.getGamepads = () => [null, pad];
  page.pressPad = async (button: number, ms = 50) => {
    buttons[button].pressed = true;
    await pause(ms);
    buttons[button].pressed = false;
    await pause(50);
  };
  page.leanPad = async (x: number, z: number, ms: number) => {
    pad.axes = [x, z, 0, 0];
    await pause(ms);
    pad.axes = [0, 0, 0, 0];
    await pause(30);
  };
  page.aimPad = async (x: number, z: number) => {
    pad.axes = [0, 0, x, z];
    await pause(50);
  };
  addEventListener("load", () => dispatchEvent(new Event("gamepadconnected")));
}
