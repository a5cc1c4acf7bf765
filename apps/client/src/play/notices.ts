import type { NoticeKind, Sentence, Standing } from "@matchblade/protocol";
import { signal } from "@preact/signals";
import { sentenceText } from "../content/sentences.ts";
import { t } from "../language/text.ts";
import { prefer, preferences } from "../preferences/preferences.ts";

const NEWS_MS = 15_000;
const ANSWER_MS = 5000;

/** What the server has to tell this player, beside the raid and the party's chat. */
export class Notices {
  /** The latest notice, for as long as it takes to read. */
  readonly passing = signal("");
  /** Whether it only answers something that the player did. */
  readonly isAnswer = signal(false);
  readonly isShuttingDown = signal(false);
  readonly chatRefusal = signal<Sentence | undefined>(undefined);
  private readonly log: (text: string) => void;
  /** What is sent again with each rejoin, and has been told. */
  private readonly told = new Map<NoticeKind | "mute", string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `log` keeps a line in the chat. */
  constructor(log: (text: string) => void) {
    this.log = log;
  }

  /** Call for each new socket, on which the server repeats whatever still holds. */
  reset(): void {
    this.isShuttingDown.value = false;
    this.chatRefusal.value = undefined;
  }

  hear({ kind, ...said }: { kind: NoticeKind } & Sentence): void {
    const text = sentenceText(said);
    const isStanding = kind === "motd" || kind === "announcement" || kind === "draining";
    if (!isStanding || this.told.get(kind) !== text) this.log(text);
    if (isStanding) this.told.set(kind, text);
    if (kind === "draining") this.isShuttingDown.value = true;
    if (kind === "announcement") this.show(text);
    if (kind === "refused" || kind === "reported") this.show(text, true);
  }

  hearStanding({ chatRefusal, fixedName }: Standing): void {
    const mute = chatRefusal && chatRefusal.textCode !== "callsOnly" ? sentenceText(chatRefusal) : "";
    if (mute && mute !== this.told.get("mute")) this.tell(mute);
    if (!chatRefusal && this.chatRefusal.peek()) this.tell(t("You can chat again."));
    this.told.set("mute", mute);
    this.chatRefusal.value = chatRefusal;
    if (fixedName === undefined || fixedName === preferences.peek().name) return;
    prefer({ name: fixedName });
    this.tell(t("A moderator has changed your name to {name}.", { name: fixedName }));
  }

  tell(text: string): void {
    this.log(text);
    this.show(text);
  }

  private show(text: string, isAnswer = false): void {
    this.isAnswer.value = isAnswer;
    this.passing.value = text;
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => {
        this.passing.value = "";
      },
      isAnswer ? ANSWER_MS : NEWS_MS,
    );
  }
}
