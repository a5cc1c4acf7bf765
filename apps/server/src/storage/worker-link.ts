import { Worker } from "node:worker_threads";
import type { Report } from "../database/connect.ts";
import { causeOf, StorageError } from "../database/storage-error.ts";
import type { Operations, WorkerOptions, WorkerReply, WorkerRequest } from "./worker.ts";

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
  private readonly waiting = new Map<number, PromiseWithResolvers<unknown>>();
  private worker: Worker | undefined;
  private serial = 0;
  private requests = 0;
  private closed = false;

  constructor(address: WorkerOptions, report: Report) {
    this.address = address;
    this.report = report;
  }

  call<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    if (this.closed) return Promise.reject(new Error("storage is closed"));
    const reply = Promise.withResolvers<unknown>();
    const request: WorkerRequest = { serial: ++this.serial, name, values };
    this.worker ??= this.start();
    this.worker.postMessage(request);
    this.waiting.set(request.serial, reply);
    return reply.promise as Promise<ResultOf<Name>>;
  }

  /** For an HTTP request. Refused at once when too many wait. */
  async ask<Name extends OperationName>(name: Name, ...values: ValuesOf<Name>): Promise<ResultOf<Name>> {
    if (this.requests >= MAX_REQUESTS_AT_ONCE) throw new Error("too many requests are waiting for the database");
    this.requests++;
    try {
      return await this.call(name, ...values);
    } finally {
      this.requests--;
    }
  }

  /** The next call opens the database anew. */
  async restart(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), {
      workerData: this.address,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    });
    let cause = "it was stopped";
    worker.on("message", (answer: WorkerReply) => this.receive(answer));
    worker.on("error", (error) => {
      cause = causeOf(error);
    });
    worker.on("exit", () => {
      this.worker = undefined;
      for (const reply of this.waiting.values()) reply.reject(new Error(`the storage thread ended: ${cause}`));
      this.waiting.clear();
    });
    return worker;
  }

  private receive(answer: WorkerReply): void {
    if ("report" in answer) {
      this.report(...answer.report);
      return;
    }
    const reply = this.waiting.get(answer.serial);
    this.waiting.delete(answer.serial);
    if ("value" in answer) reply?.resolve(answer.value);
    else reply?.reject(answer.needsOperator ? new StorageError(answer.failure) : new Error(answer.failure));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }
}
