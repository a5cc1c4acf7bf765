import type { RaidSocket } from "@matchblade/protocol/link";

/** Counts the payload bytes that pass over a raid's sockets. */
export class Traffic {
  bytesIn = 0;
  bytesOut = 0;

  watch({ connection }: RaidSocket): void {
    const { ws } = connection.transport as unknown as { ws: WebSocket };
    ws.addEventListener("message", ({ data }: MessageEvent<ArrayBuffer>) => {
      this.bytesIn += data.byteLength;
    });
    const send = connection.send.bind(connection);
    connection.send = (data) => {
      this.bytesOut += data.byteLength;
      send(data);
    };
  }
}
