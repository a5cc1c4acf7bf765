import { expect, test } from "vitest";
import { createRandom, defaultRules, randomShare, randomWhole, Swing } from "../index.ts";
import { swingHits } from "./hit-test.ts";

/**
 * The reference shares no method with the hit test. It uses the platform's trigonometry and rotates points, and it
 * finds whether two boxes meet by clipping each one's edges against the other, not by separating axes.
 */

const TIPS = {
  [Swing.Basic1]: [
    [1, 0],
    [-1, 0],
  ],
  [Swing.Basic2]: [
    [-1, 0],
    [1, 0],
  ],
  [Swing.Basic3]: [
    [1, 1],
    [-1, -1],
  ],
  [Swing.NeutralAir]: [
    [-1, -1],
    [1, 1],
  ],
  [Swing.DownAir]: [
    [0, 1],
    [0, -1],
  ],
};

const turn = (a, b, radians) => [
  a * Math.cos(radians) - b * Math.sin(radians),
  a * Math.sin(radians) + b * Math.cos(radians),
];
const mix = (from, to, share) => from.map((value, axis) => value + (to[axis] - value) * share);

/** Between the world and the swing's own frame of ahead, up and right. */
function frameOf({ eye, aim, slope }) {
  const [yaw, pitch] = [(aim * Math.PI) / 128, Math.atan(slope)];
  return {
    toWorld([ahead, up, right]) {
      const [level, y] = turn(ahead, up, pitch);
      const [x, z] = turn(level, right, yaw);
      return [eye.x + x, eye.y + y, eye.z + z];
    },
    toSwing([x, y, z]) {
      const [level, right] = turn(x - eye.x, z - eye.z, -yaw);
      return [...turn(level, y - eye.y, -pitch), right];
    },
  };
}

function edgesOf([low, high]) {
  const corner = (bits) => low.map((value, axis) => (bits & (1 << axis) ? high[axis] : value));
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) =>
    [1, 2, 4].filter((bit) => !(bits & bit)).map((bit) => [corner(bits), corner(bits | bit)]),
  );
}

function segmentMeets([from, to], [low, high]) {
  let [first, last] = [0, 1];
  for (const axis of [0, 1, 2]) {
    const ends = [low[axis], high[axis]].map((side) => (side - from[axis]) / (to[axis] - from[axis]));
    first = Math.max(first, Math.min(...ends));
    last = Math.min(last, Math.max(...ends));
  }
  return first <= last;
}

function reference(pose, { x, y, z, width, height }) {
  const [reach, across, tall] = pose.swing === Swing.DownAir ? [1.6, 1.4, 2.5] : [1.5, 1.5, 1.5];
  const { toWorld, toSwing } = frameOf(pose);
  const box = [
    [0, -tall / 2, -across / 2],
    [reach, tall / 2, across / 2],
  ];
  const body = [
    [x - width / 2, y, z - width / 2],
    [x + width / 2, y + height, z + width / 2],
  ];
  const inBox =
    edgesOf(box).some((edge) => segmentMeets(edge.map(toWorld), body)) ||
    edgesOf(body).some((edge) => segmentMeets(edge.map(toSwing), box));

  const [right, up] = mix(...TIPS[pose.swing], pose.progress);
  const tip = [reach, (up * tall) / 2, (right * across) / 2];
  let spheres = 2;
  while (Math.hypot(...tip) / (spheres - 1) > 0.4) spheres++;
  const onBlade = Array.from({ length: spheres }, (_, index) =>
    toWorld(mix([0, 0, 0], tip, index / (spheres - 1))),
  ).some(
    (middle) =>
      Math.hypot(...middle.map((value, axis) => value - Math.min(Math.max(value, body[0][axis]), body[1][axis]))) <=
      0.4,
  );
  return { inBox, onBlade };
}

test("the hit test agrees with a slow, independent geometric check over random poses", () => {
  const random = createRandom(7);
  const between = (min, max) => min + (max - min) * randomShare(random);
  const seen = { both: 0, boxOnly: 0, bladeOnly: 0, neither: 0 };
  for (let trial = 0; trial < 20_000; trial++) {
    const pose = {
      eye: { x: 5, y: between(1.6, 3), z: 5 },
      aim: randomWhole(random, 0, 255),
      slope: trial % 2 ? 0 : between(-3, 0),
      swing: randomWhole(random, 0, 4),
      progress: randomWhole(random, 0, 4) / 5,
    };
    const target = {
      x: between(2.5, 7.5),
      y: between(0, 1),
      z: between(2.5, 7.5),
      width: between(0.2, 2.4),
      height: between(0.3, 3),
    };
    const { inBox, onBlade } = reference(pose, target);
    seen[inBox ? (onBlade ? "both" : "boxOnly") : onBlade ? "bladeOnly" : "neither"]++;
    if (swingHits(pose, target, defaultRules) !== (inBox && onBlade))
      expect.fail(JSON.stringify({ pose, target, inBox, onBlade }));
  }
  // Each step must have been the one that decided, many times over.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(200);
});

test.each([
  ["Basic1", { z: 0.7, y: 0 }],
  ["Basic2", { z: -0.7, y: 0 }],
  ["Basic3", { z: 0.7, y: 0.7 }],
  ["NeutralAir", { z: -0.7, y: -0.7 }],
  ["DownAir", { z: 0, y: 1.2 }],
])("the tip of %s sweeps across its box from %o", (name, { y, z }) => {
  const hits = (progress, side) =>
    swingHits(
      { eye: { x: 0, y: 2, z: 0 }, aim: 0, slope: 0, swing: Swing[name], progress },
      { x: 1.45, y: 1.95 + side * y, z: side * z, width: 0.1, height: 0.1 },
      defaultRules,
    );
  expect([hits(0, 1), hits(0, -1), hits(1, 1), hits(1, -1)]).toEqual([true, false, false, true]);
});
