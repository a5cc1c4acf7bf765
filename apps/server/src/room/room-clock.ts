/** A room's time, in ticks. */
export class RoomClock {
  age = 0;
  /** Its age with the ticks that it dropped, since clients go on sending through a stall. */
  elapsed = 0;
  /** When somebody last did something. 0 if nobody has. */
  lastActivity = 0;
  /** The room runs one tick in this many, and only counts the others. Over 1 while the lobby is idle. */
  stride = 1;

  /** Puts off the room's expiry. */
  noteActivity(): void {
    this.lastActivity = this.age || 1;
  }
}
