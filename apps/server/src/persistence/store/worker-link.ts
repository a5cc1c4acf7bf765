import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import type { Report } from "../database/connect.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";
import type { Failure, Operations, WorkerFunctions, WorkerOptions } from "./worker.ts";

export type OperationName = keyof Operations;

/** An operation's parameters, without the session that the worker supplies. */
export type ValuesOf<Name extends OperationName> =
  Parameters<Operations[Name]> extends [unknown, ...infer Values] ? Values : never;

export type ResultOf<Name extends OperationName> = Awaited<ReturnType<Operations[Name]>>;

/** Caps V8's young generation. The worker makes little garbage, and the default takes more memory than 100 raids. */
const YOUNG_HEAP_MEGABYTES = 3;

const MAX_REQUESTS_AT_ONCE = 64;

/** Calls a storage worker's operations. If the worker dies, its calls fail and the next call starts another. */
export class WorkerLink {
  private readonly address: WorkerOptions;
  private readonly report: Report;
  private worker: Worker | undefined;
  private rpc: BirpcReturn<WorkerFunctions, { report: Report }> | undefined;
  private requests = 0;
  private closed = false;

  constructor(address: WorkerOptions, report: Report) {
    this.address = address;
    this.report = report;
  }

  async call<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    if (this.closed) throw new Error("storage is closed");
    this.rpc ??= this.start();
    try {
      return (await this.rpc.run(name, ...values)) as ResultOf<Name>;
    } catch (failure) {
      const { message, needsOperator } = failure as Failure;
      throw needsOperator ? new StorageError(message) : new Error(message);
    }
  }

  /** Runs an operation for an HTTP request. It is refused at once if too many are waiting. */
  async ask<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    if (this.requests >= MAX_REQUESTS_AT_ONCE) throw new Error("too many requests are waiting for the database");
    this.requests++;
    try {
      return await this.call(name, ...values);
    } finally {
      this.requests--;
    }
  }

  /** Ends the thread. The next call starts another, which opens the database again. */
  async restart(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): NonNullable<typeof this.rpc> {
    // The size that the launcher gives the main thread would override the limit below.
    setFlagsFromString("--max-semi-space-size=0");
    const worker = new Worker(new URL("./worker.ts", import.meta.url), {
      workerData: this.address,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    });
    this.worker = worker;
    let cause = "it was stopped";
    worker.on("error", (error) => {
      cause = causeOf(error);
    });
    worker.on("exit", () => {
      this.rpc?.$close(new Error(`the storage thread ended: ${cause}`));
      this.rpc = undefined;
    });
    // No time limit: a write that is reported as failed could still be running, and its retry would overlap it.
    return createBirpc(
      { report: this.report },
      { post: (data) => worker.postMessage(data), on: (listener) => void worker.on("message", listener), timeout: -1 },
    );
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }
}
