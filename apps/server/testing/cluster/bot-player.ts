import { type Brain, createBrain } from "@matchblade/bots";
import { type Destination, joinRaid, type LinkOptions, type RaidLink } from "@matchblade/protocol/link";
import { isDrafting } from "@matchblade/sim";

/** A bot on a real socket that plays every patch, and notes what each reconnection cost it. */
export class BotPlayer {
  link!: RaidLink;
  fightId = "";
  /** The last tick of that fight that it saw. */
  tick = 0;
  /** Ticks that it saw played, over all of its connections. */
  ticksSeen = 0;
  /** For each reconnection to a fight, how many ticks earlier it found it. */
  readonly rewinds: number[] = [];
  readonly notices: string[] = [];
  endedBy: string | undefined;
  private brain: Brain | undefined;

  static async join(destination: Destination, options: LinkOptions): Promise<BotPlayer> {
    const player = new BotPlayer();
    player.link = await joinRaid(destination, {
      ...options,
      onConnect({ state }) {
        player.brain = undefined;
        if (player.fightId && state.fightId === player.fightId)
          player.rewinds.push(Math.max(0, player.tick - state.tick));
      },
      onPatch: (link) => player.play(link),
      onMessage: (_, message) => message.type === "notice" && player.notices.push(message.payload.text),
      onEnd(_, error) {
        player.endedBy = error.reason;
      },
    });
    return player;
  }

  private play(link: RaidLink): void {
    const { state, seat, rules } = link;
    if (state.fightId) {
      this.fightId = state.fightId;
      if (state.stage === "fighting" && state.tick !== this.tick) this.ticksSeen++;
      this.tick = state.tick;
    }
    if (state.stage !== "fighting" || seat < 0) return;
    this.brain ??= createBrain({ seat, seed: seat, skill: "expert" }, rules);
    const view = link.reader.refresh(state);
    if (view && !isDrafting(view)) link.sendInput(this.brain.think(view));
  }
}

/** The first member opens a private raid, the others join by its code, and all press Ready. */
export async function gatherParty(members: LinkOptions[]): Promise<BotPlayer[]> {
  const players: BotPlayer[] = [];
  try {
    for (const options of members) {
      const destination = players[0] ? { raidId: players[0].link.raidId } : ({ create: "private" } as const);
      players.push(await BotPlayer.join(destination, { bots: false, ...options }));
    }
  } catch (error) {
    for (const { link } of players) link.abandon();
    throw error;
  }
  for (const { link } of players) link.send("ready", { ready: true });
  return players;
}
