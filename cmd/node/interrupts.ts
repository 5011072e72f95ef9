// Ctrl-C ends the process at once, unless a file is being replaced. It then waits for that, so that
// no temporary file stays behind. The two threads agree through one shared word.
const FREE = 0;
const HELD = 1;
const STOPPING = 2;

export class Interrupts {
  private readonly word: Int32Array;

  constructor(readonly shared = new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) {
    this.word = new Int32Array(shared);
  }

  /** On the main thread. */
  listen(): void {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
      process.once(signal, () => {
        if (Atomics.or(this.word, 0, STOPPING) === HELD)
          Atomics.wait(this.word, 0, HELD | STOPPING);
        // Windows has no SIGHUP to send.
        process.kill(process.pid, process.platform === "win32" ? "SIGINT" : signal);
      });
  }

  /** In the worker. Once the process is stopping, this never returns. */
  hold(isHeld: boolean): void {
    const before = isHeld
      ? Atomics.compareExchange(this.word, 0, FREE, HELD)
      : Atomics.and(this.word, 0, ~HELD);
    if (before === STOPPING || (before === (HELD | STOPPING) && !isHeld)) {
      Atomics.notify(this.word, 0);
      for (;;) Atomics.wait(this.word, 0, STOPPING);
    }
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
