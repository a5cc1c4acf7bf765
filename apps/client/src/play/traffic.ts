import type { RaidSocket } from "@matchblade/protocol/link";

/** Counts the payload bytes that pass over a raid's sockets. */
export class Traffic {
  bytesIn = 0;
  bytesOut = 0;

  watch({ connection }: RaidSocket): void {
    const receive = connection.events.onmessage;
    connection.events.onmessage = (event: MessageEvent<ArrayBuffer>) => {
      this.bytesIn += event.data.byteLength;
      receive?.(event);
    };
    const send = connection.send.bind(connection);
    connection.send = (data) => {
      this.bytesOut += data.byteLength;
      send(data);
    };
  }
}
