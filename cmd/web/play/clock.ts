// The time for which a level is in play and in sight.

const LOOK_MILLISECONDS = 1000;
/** A longer gap between two looks at the clock means that the device slept. */
const LONGEST_GAP_SECONDS = 5;
const LEAST_SHARE_IN_SIGHT = 0.25;

export class Clock {
  private seconds = 0;
  private lastLook = performance.now();
  private wasRunning = false;
  private isInSight = false;

  /** It stops when `signal` is aborted. */
  constructor(
    board: Element,
    private readonly isInPlay: () => boolean,
    signal: AbortSignal,
  ) {
    const timer = setInterval(() => this.look(), LOOK_MILLISECONDS);
    // This sees through a frame, to how its host is scrolled.
    const watcher = new IntersectionObserver(
      (entries) => {
        this.isInSight = (entries.at(-1)?.intersectionRatio ?? 0) >= LEAST_SHARE_IN_SIGHT;
        this.look();
      },
      { threshold: LEAST_SHARE_IN_SIGHT },
    );
    watcher.observe(board);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      watcher.disconnect();
    });
  }

  /** To be called when play begins or ends. */
  look(): void {
    const now = performance.now();
    if (this.wasRunning)
      this.seconds += Math.min((now - this.lastLook) / 1000, LONGEST_GAP_SECONDS);
    this.lastLook = now;
    this.wasRunning = this.isInSight && !document.hidden && this.isInPlay();
  }

  /** The seconds since the last call. */
  take(): number {
    this.look();
    const { seconds } = this;
    this.seconds = 0;
    return seconds;
  }
}
