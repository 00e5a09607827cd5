/** Splits a reply's lines into pages that each fit in one message, and picks those that are sent. */
import { type Button, buttonId, type FinishedReply, shorten, subjectOfLine } from '../app/index.ts';
import { type CommandIds, markdown } from './markdown.ts';

/** A message holds 4,000 characters. The rest of those are kept for its title, pings and the details of its buttons. */
const PAGE_LENGTH = 2400;

export interface PageLine {
  text: string;
  /** Present for a block, which may have a button beside it. */
  subject: string | undefined;
}

export interface Pages {
  /** The first goes in the reply, and each of the others in a message that follows it. */
  pages: PageLine[][];
  /** Says that there is more than is sent. */
  notice?: string;
  /** The buttons that lead to it. */
  buttons: Button[];
}

/** Every page, and how many of them it takes to show the whole lead. */
function paginate({ lead = [], lines }: FinishedReply, ids: CommandIds): { pages: PageLine[][]; leading: number } {
  const pages: PageLine[][] = [[]];
  let [length, leading] = [0, 1];
  for (const [index, line] of [...lead, ...lines].entries()) {
    const text = shorten(markdown(line, ids), PAGE_LENGTH - 1);
    if (length + text.length >= PAGE_LENGTH) {
      pages.push([]);
      length = 0;
    }
    pages.at(-1)?.push({ text, subject: subjectOfLine(line) });
    length += text.length + 1;
    if (index < lead.length) leading = pages.length;
  }
  return { pages, leading };
}

/**
 * A reply that has `pages` shows one page, with buttons to turn it. One that has `overflow` shows as many pages as its
 * lead takes, with a button for the rest. Any other shows every page.
 */
export function pagesOf(reply: FinishedReply, ids: CommandIds): Pages {
  const { pages, leading } = paginate(reply, ids);
  if (reply.pages && pages.length > 1) {
    const { call, current } = reply.pages;
    const button = (page: number): string => buttonId({ ...call, args: { ...call.args, page: String(page) } });
    const at = Math.min(current, pages.length - 1);
    const buttons = [
      ...(at > 0 ? [{ label: 'Previous page', id: button(at - 1) }] : []),
      ...(at < pages.length - 1 ? [{ label: 'Next page', id: button(at + 1) }] : []),
    ];
    return { pages: pages.slice(at, at + 1), notice: `Page ${at + 1} of ${pages.length}`, buttons };
  }
  if (!reply.overflow || pages.length <= leading) return { pages, buttons: [] };
  const notice = `There is more: press “${reply.overflow.label}”.`;
  return { pages: pages.slice(0, leading), notice, buttons: [reply.overflow] };
}
