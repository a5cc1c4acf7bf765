import type { LiveRaid } from "../play/live-raid.ts";
import type { RoomView } from "../play/room-view.ts";
import type { Session } from "../play/session.ts";

export interface FightProps {
  session: Session;
  raid: LiveRaid;
  room: RoomView;
}
