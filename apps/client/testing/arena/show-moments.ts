import type { RaidEvent, RaidView } from "@matchblade/sim";

export interface Moment {
  view: RaidView;
  events: RaidEvent[];
}

/** Runs in the real client's page, during a fight. Draws these ticks in place of the server's, and holds the last. */
export async function showMoments(moments: Moment[]): Promise<void> {
  const page = globalThis as any;
  const { raid: signal, arena } = page.matchblade;
  const raid = signal.value;
  const controller = raid.controller.value;
  page.framesStopped = true;
  raid.receive = () => {};
  controller.marks = () => ({});
  // The HUD shows a banner when the raid changes. Showing it this raid at tick 0 first keeps the swap from looking like
  // news.
  raid.shown.value = { ...moments[0].view, tick: 0 };
  await new Promise((resolve) => setTimeout(resolve));
  arena.reset();
  let nowMs = performance.now();
  for (const [index, { view, events }] of moments.entries()) {
    const previous = moments[Math.max(0, index - 1)].view;
    const [from, to] = [previous.fighters[0], view.fighters[0]];
    Object.assign(controller.prediction.state, { x: to.x, y: to.y, z: to.z, downed: to.downed, form: to.form });
    // Seat 0 is the player's.
    to.control = 0;
    for (const blend of [0, 0.33, 0.67]) {
      const [x, y, z] = (["x", "y", "z"] as const).map((axis) => from[axis] + (to[axis] - from[axis]) * blend);
      controller.local = () => ({ seat: 0, x, y, z, aim: to.facing });
      raid.timeline.advance = () => ({ previous, current: view, blend, events: blend === 0 ? events : [] });
      page.unpainted = index < moments.length - 1;
      nowMs += 50 / 3;
      raid.draw(nowMs);
    }
  }
  raid.draw = () => {};
}
