/** The pinned boards. Each has one edit in flight at most, always of the newest state, and none delays a reply. */
import { type APIInteraction, RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import type { Board } from '../app/index.ts';
import { hasCode, isDeleted, isDenied, isThreadClosed } from './errors.ts';
import { inVoiceChat, missingPermissions, needsText, PINNING_PERMISSIONS, postingPermissions } from './permissions.ts';
import { KEEP_TRYING_MS, post, whyCannotPost } from './posts.ts';
import { asEdit, type DiscordMessage, render } from './render.ts';
import { withBackoff } from './retries.ts';
import type { BotServices } from './services.ts';

/** After an outage longer than this, a board catches up at its campaign's next command. */
const KEEP_EDITING_MS = 3_600_000;

const isOutOfReach = (error: unknown): boolean => isDeleted(error) || isDenied(error) || isThreadClosed(error);

export class Boards {
  /** The campaigns whose board is being edited, and whether the ward has changed again since that began. */
  readonly #editing = new Map<number, { outdated: boolean }>();
  /** The campaigns whose board is known to have missed no change. After a restart, none is. */
  readonly #current = new Set<number>();
  readonly #services: BotServices;

  constructor(services: BotServices) {
    this.#services = services;
  }

  /** Posts a board here, in place of any other. Returns what the GM should know if that went wrong. */
  async pin(campaign: number, interaction: APIInteraction, channel: string): Promise<string | undefined> {
    const body = await this.#messageOf(campaign, interaction);
    let message: string;
    try {
      message = await post(this.#services.rest, channel, body, interaction.id);
    } catch (err) {
      this.#services.log.warn({ err }, 'A board could not be posted');
      return `The board could not be posted. ${whyCannotPost(err, interaction) ?? 'Discord did not take it. Try again later.'}`;
    }
    const old = this.#services.app.boards.find(campaign);
    this.#services.app.boards.save(campaign, { channel, message, paused: false });
    this.#current.add(campaign);
    const commandCameMeanwhile = JSON.stringify(body) !== JSON.stringify(await this.#messageOf(campaign, interaction));
    const [whyUnpinned] = await Promise.all([
      this.#pinMessage(interaction, channel, message),
      old && old.message !== message && this.takeDown(old),
      commandCameMeanwhile && this.#edit(campaign, interaction),
    ]);
    return whyUnpinned && `The board keeps itself current, but it is not pinned: ${whyUnpinned}.`;
  }

  /** Returns why the message is not pinned, if it is not. */
  async #pinMessage(interaction: APIInteraction, channel: string, message: string): Promise<string | undefined> {
    if (inVoiceChat(interaction)) return 'a voice channel’s chat has no pins';
    const missing = missingPermissions(interaction, PINNING_PERMISSIONS);
    if (missing.length > 0) return needsText(missing);
    try {
      await withBackoff(() => this.#services.rest.put(Routes.channelMessagesPin(channel, message)), KEEP_TRYING_MS);
      return undefined;
    } catch (err) {
      if (hasCode(err, Code.MaximumNumberOfPinsReachedForTheChannel)) return 'this channel’s pins are full';
      if (isDenied(err)) return needsText(PINNING_PERMISSIONS);
      this.#services.log.warn({ err }, 'A board could not be pinned');
      return 'Discord did not take the pin';
    }
  }

  async takeDown({ channel, message }: Pick<Board, 'channel' | 'message'>): Promise<void> {
    await withBackoff(() => this.#services.rest.delete(Routes.channelMessage(channel, message)), KEEP_TRYING_MS).catch(
      (err) => {
        if (!isOutOfReach(err)) this.#services.log.warn({ err }, 'An old board could not be deleted');
      },
    );
  }

  /** Called after any command. A paused board is tried again only after a change in its own channel. */
  async refresh(campaign: number, interaction: APIInteraction, changed: boolean): Promise<void> {
    if (!changed && this.#current.has(campaign)) return;
    const board = this.#services.app.boards.find(campaign);
    const here = board?.channel === interaction.channel?.id;
    if (!board || (board.paused && !(here && changed))) return;
    const missing = here ? missingPermissions(interaction, postingPermissions(interaction)) : [];
    if (missing.length > 0) this.#pause(campaign, board, `${needsText(missing)} in the channel.`);
    else await this.#edit(campaign, interaction);
  }

  async #edit(campaign: number, interaction: APIInteraction): Promise<void> {
    const underWay = this.#editing.get(campaign);
    if (underWay) {
      underWay.outdated = true;
      return;
    }
    const edit = { outdated: true };
    this.#editing.set(campaign, edit);
    this.#current.add(campaign);
    try {
      while (edit.outdated) {
        await withBackoff(() => {
          edit.outdated = false;
          return this.#send(campaign, interaction, edit);
        }, KEEP_EDITING_MS);
      }
    } catch (err) {
      this.#current.delete(campaign);
      this.#services.log.warn({ err }, 'A board could not be updated');
    } finally {
      this.#editing.delete(campaign);
    }
  }

  async #send(campaign: number, interaction: APIInteraction, edit: { outdated: boolean }): Promise<void> {
    const { boards } = this.#services.app;
    const body = await this.#messageOf(campaign, interaction);
    const board = boards.find(campaign);
    if (!board || !body) return;
    const isStillTheBoard = (): boolean => boards.find(campaign)?.message === board.message;
    try {
      await this.#services.rest.patch(Routes.channelMessage(board.channel, board.message), { body: asEdit(body) });
      if (board.paused && isStillTheBoard()) boards.save(campaign, { ...board, paused: false });
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
      if (!isStillTheBoard()) return;
      edit.outdated = false;
      if (isDeleted(error)) this.#forget(campaign);
      else if (isThreadClosed(error)) this.#pause(campaign, board);
      else if (board.channel === interaction.channel?.id)
        this.#pause(campaign, board, whyCannotPost(error, interaction));
      else
        this.#pause(campaign, board, 'Sawbones cannot write in its channel. /ward pin:true there says what it needs.');
    }
  }

  #forget(campaign: number): void {
    this.#services.app.boards.forget(campaign);
    this.#services.app.boards.leaveNotice(
      campaign,
      'The board was deleted, so it is no longer kept. /ward pin:true makes a new one.',
    );
  }

  /** Stops editing a board. If a `cause` is given, the next GM to use a command is told it. */
  #pause(campaign: number, board: Board, cause?: string): void {
    if (board.paused) return;
    this.#services.app.boards.save(campaign, { ...board, paused: true });
    if (cause)
      this.#services.app.boards.leaveNotice(campaign, `The board cannot be updated. ${cause} Commands go on working.`);
  }

  async #messageOf(campaign: number, { guild_id: server = '' }: APIInteraction): Promise<DiscordMessage | undefined> {
    const { app, turns, workers } = this.#services;
    const reply = await turns.take(server, {
      here: () => app.board(campaign),
      onAWorker: () => workers.run('board', campaign),
    });
    return reply && render({ ...reply, title: `${reply.title} (kept current)` }, this.#services.commandIds)[0];
  }
}
