/** The protocol of a room under the current rules. Raise it with every change to the wire that follows a release. */
export const PROTOCOL_VERSION = 2;

/** Release 1's protocol, which a room under the classic rules still speaks. */
export const OLDEST_PROTOCOL_VERSION = 1;
