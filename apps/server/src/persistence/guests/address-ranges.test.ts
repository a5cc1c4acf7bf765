import { expect, test } from "vitest";
import { parseRange, RangeMap } from "./address-ranges.ts";

test.each([
  ["192.0.2.7", "192.0.2.7/32"],
  ["192.0.2.7/24", "192.0.2.0/24"],
  ["::ffff:192.0.2.7/120", "192.0.2.0/24"],
  ["2001:DB8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["2001:db8:1:2::9/128", "2001:db8:1:2::/64"],
  ["2001:db8:1:2::/48", "2001:db8:1::/48"],
  ...["", "10", "192.0.2.7/33", "192.0.2.7/", "::1/129", "::ffff:1.2.3.4/64", "example.com"].map((text) => [
    text,
    undefined,
  ]),
])("%j is the range %s", (text, cidr) => expect(parseRange(text)?.cidr).toBe(cidr));

test("an address is found in every range that holds it", () => {
  const ranges = new RangeMap<string>();
  for (const text of ["192.0.2.0/25", "192.0.2.7", "2001:db8::1"]) ranges.add(parseRange(text), text);
  const found = ["192.0.2.7", "192.0.2.128", "2001:db8::ffff:2", "2001:db8:0:1::1", ""].map((each) =>
    ranges.covering(each),
  );
  expect(found).toEqual([["192.0.2.0/25", "192.0.2.7"], [], ["2001:db8::1"], [], []]);
});
