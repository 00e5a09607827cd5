/**
 * Arithmetic on a recovery speed of up to two decimals. It uses integer hundredths, since 10 × 1.1 exceeds 11 in
 * floats.
 */
import type { Clock } from '../model/ward.ts';

const toHundredths = (speed: number): number => Math.round(100 * speed);

/** `amount` × `speed`, not rounded. */
export const multiplyBySpeed = (amount: number, speed: number): number => (amount * toHundredths(speed)) / 100;

/** The timestamp at which `work` seconds, counted from `from` at `speed`, are complete. */
export const getDueTime = ({ from, work, speed }: NonNullable<Clock['progress']>): number =>
  from + Math.ceil((100 * work) / toHundredths(speed));
