/** Where each of a reply's buttons goes: beside its patient, in one row, or in a menu. */
import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { type Button, MOST_IN_A_MENU, shorten } from '../app/index.ts';

/** Each takes three or four of a message's 40 components, and the row, the menus and the rest take up to 15. */
const MOST_BESIDE = 6;
const MOST_IN_THE_ROW = 4;

const STYLES = { urgent: ButtonStyle.Danger, main: ButtonStyle.Primary } as const;

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Controls {
  /** By the subject of the block. */
  beside: Map<string, Button>;
  row: Button[];
  menu: Button[];
  /**
   * What only a GM can use. It has a menu of its own, so that no player is offered something that then refuses them.
   */
  gmMenu: Button[];
}

/**
 * `subjects` are the blocks on the page. `first` are buttons that must be in the row, such as those that turn pages.
 */
export function placeButtons(buttons: Button[], subjects: ReadonlySet<string | undefined>, first: Button[]): Controls {
  const controls: Controls = { beside: new Map(), row: [], menu: [], gmMenu: [] };
  const { beside, row, menu, gmMenu } = controls;
  const candidates: Button[] = [];
  for (const button of buttons) {
    const block = button.beside !== undefined && subjects.has(button.beside) ? button.beside : undefined;
    if (button.inGmMenu) gmMenu.push(button);
    else if (block !== undefined && !beside.has(block) && beside.size < MOST_BESIDE) beside.set(block, button);
    else if (button.opensForm || (block !== undefined && beside.has(block))) menu.push(button);
    else candidates.push(button);
  }
  const byProminence = [...first, ...candidates.filter(({ prominent }) => prominent), ...candidates];
  row.push(...[...new Set(byProminence)].slice(0, MOST_IN_THE_ROW));
  controls.menu = buttons.filter((one) => menu.includes(one) || (candidates.includes(one) && !row.includes(one)));
  return controls;
}

export const buttonComponent = ({ id, label, tone }: Button): APIButtonComponent => ({
  type: ComponentType.Button,
  style: tone ? STYLES[tone] : ButtonStyle.Secondary,
  label,
  custom_id: id,
});

/** The value of each choice is the id of its button. */
function menuRows(id: string, placeholder: string, buttons: Button[]): Row[] {
  const options = buttons
    .slice(0, MOST_IN_A_MENU)
    .map(({ id: value, label, detail }) => ({ label, value, description: detail && shorten(detail, 100) }));
  const menu = { type: ComponentType.StringSelect, custom_id: id, placeholder, options } as const;
  return options.length > 0 ? [{ type: ComponentType.ActionRow, components: [menu] }] : [];
}

export function rowsOf({ row, menu, gmMenu }: Controls): Row[] {
  const buttons: Row[] =
    row.length > 0 ? [{ type: ComponentType.ActionRow, components: row.map(buttonComponent) }] : [];
  return [...buttons, ...menuRows('more', 'More…', menu), ...menuRows('gm', 'For the GM…', gmMenu)];
}
