/** The matchmaker's housekeeping. Colyseus exports these functions, but for its own server to call. */
import { type IRoomCache, matchMaker } from "@colyseus/core";

/** Lets rooms be opened, by this node and by others. `Server.listen` does so too, but also mounts Colyseus's routes. */
export async function startMatchmaker(): Promise<void> {
  await matchMaker.accept();
}

/** Closes every room, and tells the other nodes that this one has gone. */
export async function stopMatchmaker(): Promise<void> {
  await matchMaker.gracefullyShutdown();
}

/** Lists this node and its rooms again, in case Redis has come back empty. */
export async function relistOwnRooms(): Promise<void> {
  if (matchMaker.state !== matchMaker.MatchMakerState.READY) return;
  await matchMaker.restoreMissingRoomCaches();
  await matchMaker.stats.persist(true);
}

/** After Redis has missed some writes: corrects this node's listings too, and removes those of rooms that have closed. */
export async function rewriteOwnRooms(): Promise<void> {
  if (matchMaker.state !== matchMaker.MatchMakerState.READY) return;
  const { driver, processId } = matchMaker;
  await Promise.all(
    (await driver.query({ processId })).map(({ roomId }) => {
      const room = matchMaker.getLocalRoomById(roomId) as unknown as { _listing: IRoomCache } | undefined;
      return room ? driver.persist(room._listing) : driver.remove(roomId);
    }),
  );
  await relistOwnRooms();
}

/** Takes a node and its rooms off the list if it does not answer. */
export async function unlistNodeIfDead(processId: string): Promise<void> {
  await matchMaker.healthCheckProcessId(processId);
}

export async function unlistDeadNodes(): Promise<void> {
  await matchMaker.healthCheckAllProcesses();
}

/** Takes a room off the list after its node has died. */
export async function unlistRoom(roomId: string): Promise<void> {
  await matchMaker.driver.remove(roomId);
}
