/** The time at Discord, from the Date header of its responses. The host's own clock may be minutes or weeks out. */
import { SnowflakeUtil } from 'discord.js';

/** The header leaves out the fraction of a second. */
const PRECISION_MS = 1000;

const readHostClocks = (): { wall: number; steady: number } => ({ wall: Date.now(), steady: performance.now() });

/** A clock that errs on the late side, because it is harmless to think a command older than it is. */
export class DiscordClock {
  #setTo: number | undefined;
  #setAt = readHostClocks();

  /** In Unix ms. The steady clock stops while the host sleeps and the wall clock can be set back, so both are read. */
  now(): number {
    const { wall, steady } = readHostClocks();
    if (this.#setTo === undefined) return wall;
    return Math.ceil(this.#setTo + Math.max(wall - this.#setAt.wall, steady - this.#setAt.steady));
  }

  /** Milliseconds since Discord made this id. */
  ageOf(id: string): number {
    return this.now() - SnowflakeUtil.timestampFrom(id);
  }

  /** Corrects the clock if a response, which took `tookMs` to come, shows it to be wrong. */
  observe(dateHeader: string | null, tookMs: number): void {
    const earliest = Date.parse(dateHeader ?? '');
    if (Number.isNaN(earliest)) return;
    const latest = earliest + PRECISION_MS + tookMs;
    const now = this.now();
    if (this.#setTo !== undefined && now >= earliest && now <= latest) return;
    this.#setTo = latest;
    this.#setAt = readHostClocks();
  }
}
