/** The matchmaker's housekeeping. Colyseus exports these functions, but for its own server to call. */
import { matchMaker } from "@colyseus/core";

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

/** Takes a node and its rooms off the list if it does not answer. */
export async function unlistNodeIfDead(processId: string): Promise<void> {
  await matchMaker.healthCheckProcessId(processId);
}

export async function unlistDeadNodes(): Promise<void> {
  await matchMaker.healthCheckAllProcesses();
}

/** For a room whose node has died. */
export async function unlistRoom(roomId: string): Promise<void> {
  await matchMaker.driver.remove(roomId);
}
