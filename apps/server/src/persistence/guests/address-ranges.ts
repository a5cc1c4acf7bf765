import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** A ban covers at least this prefix, because one IPv6 subscriber can use any address in a /64. */
const NARROWEST_BITS = { ipv4: 32, ipv6: 64 };

export interface AddressRange {
  family: "ipv4" | "ipv6";
  bits: number;
  /** One spelling for each range, such as `192.0.2.0/24`. */
  cidr: string;
}

/** Reads an address or a range, with an IPv6 one widened to at least its /64. Gives nothing for any other text. */
export function parseRange(text: string): AddressRange | undefined {
  const [, given, length] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  if (!isIP(given) || !ipaddr.isValid(given)) return undefined;
  const address = ipaddr.process(given);
  const family = address.kind();
  const fullBits = isIP(given) === 4 ? 32 : 128;
  // An IPv4-mapped IPv6 address has 96 bits before the IPv4 part.
  const asked = Number(length ?? fullBits) - (family === "ipv4" ? fullBits - 32 : 0);
  if (asked < 0 || Number(length) > fullBits) return undefined;
  const bits = Math.min(asked, NARROWEST_BITS[family]);
  const network = (family === "ipv4" ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(`${address}/${bits}`);
  return { family, bits, cidr: `${network}/${bits}` };
}

/** Values by range. A look-up costs one step for each length of prefix in use, however many ranges there are. */
export class RangeMap<Value> {
  private readonly values = new Map<string, Value[]>();
  private readonly lengths = { ipv4: new Set<number>(), ipv6: new Set<number>() };

  add({ family, bits, cidr }: AddressRange, value: Value): this {
    this.lengths[family].add(bits);
    this.values.set(cidr, [...(this.values.get(cidr) ?? []), value]);
    return this;
  }

  /** The values of every range that holds a plain address. */
  covering(address: string): Value[] {
    const lengths = this.lengths[address.includes(":") ? "ipv6" : "ipv4"];
    return [...lengths].flatMap((bits) => this.values.get(parseRange(`${address}/${bits}`)?.cidr ?? "") ?? []);
  }
}
