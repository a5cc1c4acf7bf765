import { expect, test } from "vitest";
import { addressesOf } from "./addresses.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const interfaces = {
  lo: [v4("127.0.0.1", true)],
  wlan0: [v4("192.168.1.20"), { address: "fe80::1", family: "IPv6", internal: false }],
  eth0: [v4("169.254.3.4")],
  docker0: [v4("172.17.0.1")],
};

test("on every interface, the LAN addresses are those that a friend can context", () => {
  expect(addressesOf("0.0.0.0", 2567, interfaces)).toEqual({
    local: "http://localhost:2567/",
    lan: ["http://192.168.1.20:2567/"],
  });
});

test("on one address, only that one is offered", () => {
  expect(addressesOf("::1", 80, interfaces)).toEqual({ local: "http://[::1]:80/", lan: [] });
});
