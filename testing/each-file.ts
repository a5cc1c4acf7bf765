import { afterAll } from "vitest";
import { clearLeftovers } from "./scratch.ts";

// Vitest ends its workers with a signal, so they never see an exit event.
afterAll(clearLeftovers);
