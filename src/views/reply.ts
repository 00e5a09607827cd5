/**
 * What a command replies, in a form that suits Discord and the terminal alike. Only their renderers escape and page.
 */
import type { ButtonCall, Suggestion } from '../core/suggestion.ts';
import type { Timeline } from './timeline.ts';

export type TextPart = string | { strong: string } | { user: string } | { role: string };

/** One patient, or the scene. On Discord it is two lines, with a button beside it if one names its `subject`. */
export interface Block {
  subject: string;
  heading: TextPart[];
  details: TextPart[];
}

export type Line = string | TextPart[] | Block | { small: TextPart[] };

/** What a card tells of. Each has a colour and a word. */
export type Mood = 'success' | 'failure' | 'danger' | 'death';

export interface Ping {
  user: string;
  why: string;
}

/** The text of an export up to its log, and which log follows that: its entries with an id below `before`. */
export interface ExportOutline {
  head: string;
  log: { id: number; logNumber: number };
  before: number;
}

export interface Attachment {
  name: string;
  /** Alt text. */
  description: string;
  /** What the file is made from once the command is over, so that making it holds up no transaction. */
  source: { timeline: Timeline } | { outline: ExportOutline };
}

export interface MenuChoice {
  value: string;
  label: string;
  detail?: string;
  /** It is chosen to begin with. */
  chosen?: boolean;
}

/** A menu if it has `choices`, and otherwise a box for text. */
export interface Field {
  /** The option that it gives a value for. Several choices are joined with commas. */
  option: string;
  label: string;
  hint?: string;
  placeholder?: string;
  /** The text that is in the box to begin with. */
  value?: string;
  choices?: MenuChoice[];
  several?: boolean;
  optional?: boolean;
}

/** The `option` of a field whose value is the command to run. */
export const COMMAND_FIELD = 'command';

/** Asks for some of a command's options, and runs it with those and `args`. */
export interface Form {
  title: string;
  command: string;
  args: Record<string, string>;
  fields: Field[];
}

export interface Reply {
  title: string;
  mood?: Mood | undefined;
  /** Comes before `lines`, and is never cut. */
  lead?: Line[];
  lines: Line[];
  /** Small print at the end of every page. */
  footer?: string;
  /** Users' text in the lines may look like a command, so nothing in them is made into one that can be tapped. */
  verbatim?: boolean;
  suggestions?: Suggestion[];
  /** The command that gives these same lines, for turning their pages. */
  pages?: ButtonCall;
  /** A button that shows the lines which do not fit in one message. */
  overflow?: Suggestion;
  private?: boolean;
  /**
   * The reply is private only to hide what was typed, so its card is also posted for everyone as a separate message.
   */
  postCard?: boolean;
  /** The reply takes the place of the message whose button was pressed. */
  replaces?: boolean;
  /** The users to ping. No other mention in a reply pings anyone. */
  pings?: Ping[];
  file?: Attachment | undefined;
  form?: Form;
  /** Asks for a pinned board in this channel. */
  pin?: boolean;
  /** A board that is no longer kept, and should be deleted. */
  oldBoard?: { channel: string; message: string } | undefined;
}

/** The line as one run of text. */
export function partsOf(line: Line): TextPart[] {
  if (typeof line === 'string') return [line];
  if (Array.isArray(line)) return line;
  if ('small' in line) return line.small;
  return line.details.length > 0 ? [...line.heading, ' ', ...line.details] : line.heading;
}

export const subjectOfLine = (line: Line): string | undefined =>
  typeof line === 'object' && 'subject' in line ? line.subject : undefined;

/** The groups that have any lines, with an empty line between each and the next. */
export const paragraphs = (...groups: Line[][]): Line[] =>
  groups.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);

export function partText(part: TextPart): string {
  if (typeof part === 'string') return part;
  return 'strong' in part ? part.strong : `@${'user' in part ? part.user : `&${part.role}`}`;
}

export const lineText = (line: Line): string => partsOf(line).map(partText).join('');

export const separated = (parts: TextPart[], separator: string): TextPart[] =>
  parts.flatMap((part, index) => (index === 0 ? [part] : [separator, part]));
