/** Handles one interaction: its reply, and then any card or board edit that follows from it. */
import { type APIInteraction, InteractionType } from 'discord.js';
import { type FinishedReply, type Request, refused } from '../app/index.ts';
import { Boards } from './boards.ts';
import { postCard, sendReply } from './delivery.ts';
import { type Incoming, incomingOf, originOf } from './interaction.ts';
import { missingPermissions, needsText, postingPermissions } from './permissions.ts';
import { QueuedRequest } from './queued-request.ts';
import { Responder } from './responder.ts';
import type { BotServices } from './services.ts';

/** How many ids are kept, so that a read delivered twice is answered once. The database does the same for changes. */
const IDS_REMEMBERED = 1000;

/** The requests that one server may have waiting. Each holds memory, and more could not be answered in time. */
const MAX_QUEUE_LENGTH = 100;
const TOO_MANY = 'This server has too many commands waiting, so this one was not carried out. Try again in a moment.';

/** The reply to /ward pin:true, which is a refusal if the bot lacks the permissions to post here. */
function boardReply(reply: FinishedReply, interaction: APIInteraction): FinishedReply {
  const missing = missingPermissions(interaction, postingPermissions(interaction));
  if (missing.length > 0) return refused(`To keep a board here, ${needsText(missing)}.`);
  const lines = ['It keeps itself current. To end that, delete its message.'];
  return { ...reply, title: 'The board follows', lines, buttons: [], private: true };
}

export class Handler {
  readonly #seen = new Set<string>();
  readonly #boards: Boards;
  readonly #services: BotServices;

  constructor(services: BotServices) {
    this.#services = services;
    this.#boards = new Boards(services);
  }

  async handle(interaction: APIInteraction): Promise<void> {
    const { app, turns, workers, clock } = this.#services;
    const incoming = incomingOf(interaction);
    if (!incoming || !this.#isNew(interaction.id)) return;
    const responder = new Responder(this.#services, interaction);
    const origin = originOf(interaction);
    const request = origin && { ...origin, ...incoming, id: interaction.id, at: clock.now() };
    const server = request?.address.guild ?? '';
    const isFlooding = turns.waitingIn(server) >= MAX_QUEUE_LENGTH;
    if (request) app.noteUse(server);

    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const { focused = '' } = incoming;
      const choices =
        request &&
        !isFlooding &&
        turns.take(server, {
          here: () => app.complete(request, focused),
          onAWorker: () => workers.run('complete', request, focused),
        });
      await responder.suggest((await choices) || []);
      return;
    }
    if (!request) return responder.send(refused('Sawbones works only in a server’s channels.'));
    if (isFlooding) return responder.send(refused(TOO_MANY));
    const reply = await this.#executeAndReply(request, responder);
    if (!reply) return;
    await Promise.all([
      postCard(this.#services, responder, reply, request),
      this.#updateBoard(reply, request, responder),
      reply.changed && app.hasChores(server) && this.#finishChores(request, responder),
    ]);
  }

  #isNew(id: string): boolean {
    if (this.#seen.has(id)) return false;
    this.#seen.add(id);
    if (this.#seen.size > IDS_REMEMBERED) this.#seen.delete(this.#seen.values().next().value ?? id);
    return true;
  }

  /** Returns the reply that was sent. Undefined if the request was executed before, or can no longer be answered. */
  async #executeAndReply(request: Request & Incoming, responder: Responder): Promise<FinishedReply | undefined> {
    const queued = new QueuedRequest(this.#services, responder, request);
    try {
      const result = await queued.execute();
      if (!result && responder.state !== 'deferred') return undefined;
      const reply = result?.pin
        ? boardReply(result, responder.interaction)
        : (result ?? refused('That was done already. /log shows it.'));
      // Echo refused input, because Discord discards a form once it is sent.
      if (request.typed && result?.outcome === 'refused')
        reply.lines.push('', 'What you typed, to copy:', ...request.typed.split('\n'));
      await sendReply(this.#services, responder, reply);
      return reply;
    } finally {
      queued.release();
    }
  }

  /** A job runs after its server's chores, so this one finds only those that have failed. */
  async #finishChores({ address }: Request, responder: Responder): Promise<void> {
    const { app, turns } = this.#services;
    const notice = await turns.take(address.guild, { here: () => app.describeStalledLog(address) });
    if (notice && responder.answered) await responder.followUp(refused(notice));
  }

  async #updateBoard(reply: FinishedReply, { address }: Request, responder: Responder): Promise<void> {
    const { campaign, changed = false, pin, oldBoard } = reply;
    if (oldBoard) await this.#boards.takeDown(oldBoard);
    if (!campaign) return;
    const { interaction } = responder;
    let problem: string | undefined;
    if (pin) problem = await this.#boards.pin(campaign.id, interaction, address.channel);
    else await this.#boards.refresh(campaign.id, interaction, changed);
    if (!responder.answered) return;
    const news = problem ?? (campaign.gm ? this.#services.app.boards.takeNotice(campaign.id) : undefined);
    if (news) await responder.followUp(refused(news));
  }
}
