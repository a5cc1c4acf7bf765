/** The protocol of a room under the current rules. Raise it with every change to the wire that follows a release. */
export const PROTOCOL_VERSION = 3;

/** Release 1's protocol, which a room under the classic rules still speaks. */
export const OLDEST_PROTOCOL_VERSION = 1;

/** The first protocol with the `party` and `receipt` messages, and with one seat for a guest. */
export const PARTY_PROTOCOL_VERSION = 3;

/** The first protocol whose clients an idle lobby may leave four seconds without a patch. */
export const IDLE_PROTOCOL_VERSION = 3;

/** Builds something once for each protocol that this release speaks, when it is first asked for. */
export function perProtocol<Built>(build: (protocol: number) => Built): (protocol: number) => Built {
  const built: Built[] = [];
  return (protocol) => {
    if (!Number.isInteger(protocol) || protocol < OLDEST_PROTOCOL_VERSION || protocol > PROTOCOL_VERSION) {
      throw new RangeError(
        `This release speaks protocols ${OLDEST_PROTOCOL_VERSION} to ${PROTOCOL_VERSION}, not ${protocol}.`,
      );
    }
    built[protocol] ??= build(protocol);
    return built[protocol];
  };
}
