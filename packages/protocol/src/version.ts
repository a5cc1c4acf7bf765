/** A client and a server must have the same one. Raise it with the first change to the wire after a release. */
export const PROTOCOL_VERSION = 4;
