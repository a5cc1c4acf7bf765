import { expect, test } from "vitest";
// Pictures join the atlas as their modules load.
import "../arena/world-renderer.ts";
import "../arena/event-effects.ts";
import "../bosses/index.ts";
import { MAX_ATLAS_PIXELS, planAtlas } from "./atlas.ts";

test.each([0.25, 1.3, 2.6, 9])("at %f pixels to a unit, every picture has a place of its own in the atlas", (scale) => {
  const { width, height, slots } = planAtlas(scale);
  expect(Math.max(width, height)).toBeLessThanOrEqual(MAX_ATLAS_PIXELS);
  for (const [index, slot] of slots.entries()) {
    expect(slot.x + slot.width).toBeLessThanOrEqual(width);
    expect(slot.y + slot.height).toBeLessThanOrEqual(height);
    const overlaps = slots
      .slice(0, index)
      .some(
        (other) =>
          other.x < slot.x + slot.width &&
          slot.x < other.x + other.width &&
          other.y < slot.y + slot.height &&
          slot.y < other.y + other.height,
      );
    expect(overlaps).toBe(false);
  }
});
