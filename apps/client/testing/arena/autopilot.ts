/** Runs in the real client's page, where it has a bot's brain play the local fighter. For screenshots and benchmarks. */
import { type Brain, createBrain } from "@matchblade/bots";

const page = globalThis as any;
const flown = new WeakSet<object>();

setInterval(() => {
  const visit = page.matchblade;
  const fight = visit?.fight.value;
  const pilot = fight?.pilot.value;
  if (!pilot || flown.has(pilot)) return;
  flown.add(pilot);
  const { input, seat, rules } = visit.link;
  const brain: Brain = createBrain({ seat, seed: 1, skill: "expert" }, rules);
  pilot.aiming.turn = () => {};
  input.send = () => {
    Object.assign(input.data, brain.think(fight.latest));
    pilot.aiming.angle = input.data.aim;
    if (input.data.swapFrom >= 0) pilot.swappedMs = performance.now();
    return Object.getPrototypeOf(input).send.call(input);
  };
}, 100);
