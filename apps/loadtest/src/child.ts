import { type ChildProcess, fork, type Serializable } from "node:child_process";
import { fileURLToPath } from "node:url";
import { CannotRun } from "./errors.ts";
import { OUT_OF_MEMORY } from "./out-of-memory.ts";

const KEPT_ERROR_CHARACTERS = 2000;

export interface ChildOptions {
  /** Node's own. */
  flags?: string[];
  /** Variables to add, unless this process sets them. */
  env?: Record<string, string>;
  ifOutOfMemory?: string;
}

/** A process of the load tester's own, whose early exit is an error that quotes the end of its standard error. */
export class Child<In extends Serializable, Out> {
  readonly #name: string;
  readonly #process: ChildProcess;
  readonly #closed: Promise<void>;
  /** Rejects if the process ends before `end` is called. */
  readonly died: Promise<never>;
  #ending = false;

  constructor(name: string, entry: URL, { flags = [], env, ifOutOfMemory = "" }: ChildOptions) {
    this.#name = name;
    this.#process = fork(fileURLToPath(entry), {
      execArgv: flags,
      env: { ...env, ...process.env },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let stderrTail = "";
    let isOutOfMemory = false;
    this.#process.stderr?.setEncoding("utf8").on("data", (text: string) => {
      isOutOfMemory ||= OUT_OF_MEMORY.test(stderrTail + text);
      stderrTail = (stderrTail + text).slice(-KEPT_ERROR_CHARACTERS);
    });
    this.#process.on("error", (error) => {
      stderrTail += error.message;
    });
    // A child that is stuck in a loop, as a user's brain can be, would not notice that its parent has gone.
    const kill = (): void => void this.#process.kill("SIGKILL");
    process.setMaxListeners(0).once("exit", kill);
    this.#process.once("close", () => process.off("exit", kill));
    this.#closed = new Promise((resolve) => this.#process.once("close", () => resolve()));
    this.died = new Promise((_, reject) => {
      this.#process.once("close", (code, signal) => {
        const detail =
          signal === "SIGKILL" ? ` The system may have run out of memory. ${ifOutOfMemory}` : `\n${stderrTail}`;
        const what = isOutOfMemory
          ? `ran out of memory. ${ifOutOfMemory}`
          : `ended early (${signal ?? `exit code ${code}`}).${detail}`;
        if (!this.#ending) reject(new CannotRun(`The ${name} ${what}`.trim()));
      });
    });
    this.died.catch(() => undefined);
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  send(message: In): void {
    if (this.#process.connected) this.#process.send(message);
  }

  listen(listener: (message: Out) => void): void {
    this.#process.on("message", listener);
  }

  /** Sends a message, and gives the first one back that `isAnswer` accepts. */
  async ask(message: In, timeoutSeconds: number, isAnswer: (answer: Out) => boolean = () => true): Promise<Out> {
    const { promise, resolve, reject } = Promise.withResolvers<Out>();
    const listener = (answer: Out): void => {
      if (isAnswer(answer)) resolve(answer);
    };
    const timer = setTimeout(
      () => reject(new CannotRun(`The ${this.#name} did not answer within ${timeoutSeconds} s.`)),
      timeoutSeconds * 1000,
    );
    this.#process.on("message", listener);
    this.send(message);
    try {
      return await Promise.race([promise, this.died]);
    } finally {
      clearTimeout(timer);
      this.#process.off("message", listener);
    }
  }

  end(): Promise<void> {
    this.#ending = true;
    this.#process.kill("SIGKILL");
    return this.#closed;
  }
}
