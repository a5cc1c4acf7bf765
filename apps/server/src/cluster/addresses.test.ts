import { expect, test } from "vitest";
import { nodeAddress, privateAddress } from "./addresses.ts";

test("a node's address repeats the public address's prefix", () => {
  expect(nodeAddress("https://example.org/games/raid/", "a")).toBe("example.org/games/raid/nodes/a");
  expect(nodeAddress("http://example.org:8080", "b")).toBe("example.org:8080/nodes/b");
});

const interfaces: any = {
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  public: [{ address: "203.0.113.5", family: "IPv4" }],
  private: [
    { address: "fe80::5", family: "IPv6", scopeid: 3 },
    { address: "10.0.0.5", family: "IPv4" },
    { address: "fd00::5", family: "IPv6", scopeid: 0 },
  ],
};

test.each([
  [{ towardsRedis: "10.0.0.5" }, "10.0.0.5:2567"],
  [{ towardsRedis: "fd00::5" }, "10.0.0.5:2567"],
  [{ towardsRedis: "fd00::5", host: "::" }, "[fd00::5]:2567"],
  [{ towardsRedis: "127.0.0.1" }, "203.0.113.5:2567"],
  [{ host: "127.0.0.1" }, "127.0.0.1:2567"],
  [{ given: "node.internal" }, "node.internal:2567"],
  [{ given: "node.internal:80" }, "node.internal:80"],
  [{ given: "fd00::9" }, "[fd00::9]:2567"],
  [{ given: "[fd00::9]" }, "[fd00::9]:2567"],
])("with %j, other nodes call %s", (listener, address) => {
  const defaults = { given: "", host: "0.0.0.0", port: 2567, towardsRedis: "10.0.0.5" };
  expect(privateAddress({ ...defaults, ...listener }, interfaces)).toBe(address);
});
