/** Draws a timeline as a PNG. It is narrow with large type, for phones, and opaque, for dark and light themes alike. */
import { createRequire } from 'node:module';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import type { Row, Timeline } from './timeline.ts';

const WIDTH = 800;
const MARGIN = 24;
const RIGHT = WIDTH - MARGIN;
const HEADER = 96;
const ROW = 78;
const FOOTER = 52;
const BAR = 26;
const COLOURS = {
  paper: '#fbf7ee',
  stripe: '#f2ebdc',
  ink: '#26221c',
  faint: '#5c5447',
  grid: '#cfc5b0',
  rest: '#4c9a6a',
  stage: '#2f5f9e',
  danger: '#b3261e',
};

const { resolve } = createRequire(import.meta.url);
GlobalFonts.registerFromPath(resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'), 'Sawbones');
GlobalFonts.registerFromPath(resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'), 'SawbonesBold');

/** The host's own fonts, where it has them, fill in the scripts and emoji that ours lack. */
const FAMILIES = 'Sawbones, "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", "Noto Color Emoji"';

type Pen = SKRSContext2D;
type Scale = (moment: number) => number;

interface Style {
  size: number;
  colour: string;
  bold?: boolean;
  /** The share of the text that lies left of `x`. */
  anchor?: 0.5 | 1;
}

const fontOf = ({ size, bold }: Style): string => `${size}px ${bold ? 'SawbonesBold, ' : ''}${FAMILIES}`;

/** Leaves out the letters that no font here has, which would each be drawn as the same empty box. */
function drawable(pen: Pen, text: string): string {
  const shapeOf = (letter: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = pen.measureText(letter);
    return [width, actualBoundingBoxAscent, actualBoundingBoxDescent].join();
  };
  const missing = shapeOf('\u{10fffd}');
  return text.replace(/[^ -\u017f]/gu, (letter) => (shapeOf(letter) === missing ? '' : letter)).trim();
}

/** Writes the text, cut to `room` pixels, and returns its width. */
function write(pen: Pen, text: string, x: number, y: number, room: number, style: Style): number {
  pen.font = fontOf(style);
  pen.fillStyle = style.colour;
  let shown = drawable(pen, text);
  let width = pen.measureText(shown).width;
  const letters = [...shown];
  while (width > room && letters.length > 0) {
    letters.length = Math.max(0, Math.min(letters.length - 1, Math.ceil((letters.length * room) / width)));
    shown = letters.length > 0 ? `${letters.join('').trimEnd()}…` : '';
    width = pen.measureText(shown).width;
  }
  pen.fillText(shown, Math.min(x - width * (style.anchor ?? 0), WIDTH - width - 6), y);
  return width;
}

function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function diamond(pen: Pen, x: number, y: number): void {
  const reach = BAR / 2;
  pen.fillStyle = COLOURS.danger;
  pen.beginPath();
  pen.moveTo(x - reach, y);
  pen.lineTo(x, y - reach);
  pen.lineTo(x + reach, y);
  pen.lineTo(x, y + reach);
  pen.fill();
}

function drawBars(pen: Pen, { fit, stages, deadlines }: Row, top: number, xOf: Scale): void {
  const reach = (moment: number): number => Math.max(8, xOf(moment) - MARGIN);
  if (fit !== null) box(pen, COLOURS.rest, MARGIN, top, reach(fit), BAR, 5);
  let from = 0;
  for (const { label, until } of stages) {
    const width = reach(until) - from;
    if (width <= 2) continue;
    box(pen, COLOURS.stage, MARGIN + from, top, width, BAR, 5);
    if (width > 80) write(pen, label, MARGIN + from + 8, top + 20, width - 16, { size: 19, colour: COLOURS.paper });
    from += width;
  }
  for (const deadline of deadlines) {
    box(pen, COLOURS.danger, MARGIN, top + BAR / 2 - 2, reach(deadline), 4);
    diamond(pen, MARGIN + reach(deadline), top + BAR / 2);
  }
}

/**
 * Writes the outlook in full, since the picture is there to show it, then the name, and the condition if there is room.
 */
function drawWords(pen: Pen, { name, condition, outlook, fit }: Row, y: number): void {
  const colour = fit === null ? COLOURS.danger : COLOURS.ink;
  const room = RIGHT - MARGIN - 16 - write(pen, outlook, RIGHT, y, 500, { size: 23, colour, bold: true, anchor: 1 });
  const used = 12 + write(pen, name, MARGIN, y, room, { size: 26, colour: COLOURS.ink, bold: true });
  const style = { size: 21, colour: COLOURS.faint };
  pen.font = fontOf(style);
  const shown = [condition, condition.replace(/,.*/, '')].find((text) => pen.measureText(text).width <= room - used);
  if (shown) write(pen, shown, MARGIN + used, y, room - used, style);
}

function drawKey(pen: Pen, top: number): void {
  const style = { size: 20, colour: COLOURS.faint };
  let x = MARGIN;
  box(pen, COLOURS.stage, x, top, BAR, BAR, 5);
  x += 66 + write(pen, 'Injury or illness', x + 36, top + 20, WIDTH, style);
  box(pen, COLOURS.rest, x, top, BAR, BAR, 5);
  x += 66 + write(pen, 'Resting until fit', x + 36, top + 20, WIDTH, style);
  diamond(pen, x + BAR / 2, top + BAR / 2);
  write(pen, 'Deadline', x + 36, top + 20, WIDTH, style);
}

export async function draw({ title, from, until, ticks, rows }: Timeline): Promise<Buffer> {
  const bottom = HEADER + rows.length * ROW;
  const canvas = createCanvas(WIDTH, bottom + FOOTER);
  const pen = canvas.getContext('2d');
  const xOf: Scale = (moment) => MARGIN + ((moment - from) / (until - from)) * (RIGHT - MARGIN);

  box(pen, COLOURS.paper, 0, 0, WIDTH, canvas.height);
  write(pen, title, MARGIN, 42, RIGHT - MARGIN, { size: 26, colour: COLOURS.ink, bold: true });
  for (const { at, label } of ticks) {
    write(pen, label, xOf(at), HEADER - 16, WIDTH / 4, { size: 20, colour: COLOURS.faint, anchor: 0.5 });
    box(pen, COLOURS.faint, xOf(at) - 1, HEADER - 10, 2, 10);
  }
  for (const [index, row] of rows.entries()) {
    const top = HEADER + index * ROW;
    if (index % 2 === 0) box(pen, COLOURS.stripe, 0, top, WIDTH, ROW);
    for (const { at } of ticks) box(pen, COLOURS.grid, xOf(at) - 1, top + 42, 2, BAR);
    drawWords(pen, row, top + 31);
    drawBars(pen, row, top + 42, xOf);
    await yieldToEventLoop();
  }
  drawKey(pen, bottom + 13);
  return canvas.encode('png');
}
