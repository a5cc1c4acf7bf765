/** Runs in the real client's page, where it has a bot's brain play the local fighter. For screenshots and benchmarks. */
import { type Brain, createBrain } from "@matchblade/bots";

const page = globalThis as any;
const takenOver = new WeakSet<object>();

setInterval(() => {
  const session = page.matchblade;
  const raid = session?.raid.value;
  const controller = raid?.controller.value;
  if (!controller || takenOver.has(controller)) return;
  takenOver.add(controller);
  const { input, seat, rules } = session.link;
  const brain: Brain = createBrain({ seat, seed: 1, skill: "expert" }, rules);
  controller.aiming.turn = () => {};
  input.send = () => {
    Object.assign(input.data, brain.think(raid.latest));
    controller.aiming.angle = input.data.aim;
    return Object.getPrototypeOf(input).send.call(input);
  };
}, 100);
