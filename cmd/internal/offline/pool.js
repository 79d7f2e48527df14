// The workers, and the jobs that wait for them. Go cannot be interrupted in
// WebAssembly, so work is stopped by ending its worker.

/**
 * @typedef {object} Job
 * @property {{url: string, headers: [string, string][], body: Uint8Array}} request
 * @property {boolean} low it may wait for all others
 * @property {import("../web/static/host.js").Progress} [onProgress]
 * @property {(response: Response) => void} resolve
 * @property {(error: Error) => void} reject
 * @typedef {{worker: Worker, ready: boolean, job?: Job}} Slot
 */

const mostWorkers = 2; // so that a long download holds up no preview
const patience = 300; // ms before another worker starts, or one is ended: a new one is slow at first

export class Pool {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Set<Slot>} */
  #slots = new Set();
  #startTimer = 0;
  #script;
  #parts;

  /**
   * @param {string} script the worker's URL
   * @param {{program: WebAssembly.Module, chinese: Blob}} parts
   */
  constructor(script, parts) {
    this.#script = script;
    this.#parts = parts;
  }

  /** @type {import("../web/static/host.js").Host["send"]} */
  async send(url, { body, headers, signal, priority }, onProgress) {
    const form = new Response(body, { headers }); // which encodes it, and adds its type
    const request = { url, headers: [...form.headers], body: new Uint8Array(await form.arrayBuffer()) };
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const job = { request, low: priority === "low", onProgress, resolve, reject };
      signal?.addEventListener("abort", () => this.#drop(job, signal.reason));
      this.#waiting.push(job);
      this.#assign();
    });
  }

  // Low jobs run one at a time, which leaves a worker for the others.
  #next() {
    const lowAtWork = [...this.#slots].some((slot) => slot.job?.low);
    return this.#waiting.find((job) => !job.low) ?? (lowAtWork ? undefined : this.#waiting[0]);
  }

  #assign() {
    for (const slot of this.#slots) {
      if (!slot.ready || slot.job || !(slot.job = this.#next())) continue;
      this.#waiting.splice(this.#waiting.indexOf(slot.job), 1);
      slot.worker.postMessage(slot.job.request);
    }
    clearTimeout(this.#startTimer);
    if (!this.#next() || this.#slots.size === mostWorkers || [...this.#slots].some((slot) => !slot.ready)) return;
    this.#startTimer = setTimeout(() => this.#start(), this.#slots.size ? patience : 0);
  }

  #start() {
    /** @type {Slot} */
    const slot = { worker: new Worker(this.#script), ready: false };
    this.#slots.add(slot);
    slot.worker.onerror = ({ message }) => this.#fail(slot, message);
    slot.worker.onmessage = ({ data }) => {
      if (data.kind === "progress") return slot.job?.onProgress?.(data.done, data.total);
      if (data.kind === "failure") return this.#fail(slot, data.cause);
      if (data.kind === "reply") slot.job?.resolve(new Response(data.body, data));
      Object.assign(slot, { ready: true, job: undefined });
      this.#assign();
    };
    slot.worker.postMessage(this.#parts);
  }

  /**
   * @param {Job} job
   * @param {Error} reason
   */
  #drop(job, reason) {
    job.reject(reason);
    job.onProgress = undefined;
    this.#waiting = this.#waiting.filter((other) => other !== job);
    this.#assign();
    setTimeout(() => {
      for (const slot of this.#slots) if (slot.job === job) this.#end(slot);
    }, patience);
  }

  /**
   * A worker that cannot start fails the waiting jobs, or it would be started for ever.
   * @param {Slot} slot
   * @param {string} cause
   */
  #fail(slot, cause) {
    for (const job of slot.ready ? [slot.job] : this.#waiting.splice(0)) job?.reject(new Error(cause));
    this.#end(slot);
  }

  /** @param {Slot} slot */
  #end(slot) {
    slot.worker.terminate();
    this.#slots.delete(slot);
    this.#assign();
  }
}
