/** Answers one interaction: its single response, and any messages that follow it. */
import {
  type APIInteraction,
  type APIInteractionResponse,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  InteractionResponseType as ResponseType,
  Routes,
} from 'discord.js';
import { type Attachment, type Choice, type FinishedReply, type MadeFile, refused } from '../app/index.ts';
import { hasCode } from './errors.ts';
import { modalOf } from './forms.ts';
import { needsText } from './permissions.ts';
import { asEdit, type DiscordMessage, render } from './render.ts';
import { withRateLimitRetries } from './retries.ts';
import type { BotServices } from './services.ts';

/** Discord takes a response for three seconds. */
const RESPONSE_WAIT_MS = 2500;
/** A file larger than this might not be uploaded in that time. */
const QUICK_UPLOAD_BYTES = 2 ** 20;

/** A response that hangs for this long is taken for lost, so that its card is posted before its user tries again. */
const LOST_AFTER_MS = 4000;

function withinTimeLimit(response: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Discord did not answer in time')), LOST_AFTER_MS);
    response.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The reply to send instead where the bot may not attach files. */
function withoutFile(reply: FinishedReply, file: Attachment): FinishedReply {
  const why = `To send the file, ${needsText(['Attach Files'])} here.`;
  return reply.private ? refused(why) : { ...reply, file: undefined, lines: [file.description, '', why] };
}

export class Responder {
  /** `expired` means that Discord did not accept the deferral, so the interaction can no longer be answered. */
  state: 'open' | 'deferring' | 'deferred' | 'expired' = 'open';
  /** Resolves once `state` has left `deferring`. Undefined until `defer` is called. */
  deferral: Promise<void> | undefined;
  #deferTimer: NodeJS.Timeout | undefined;
  /** Discord has accepted the first message of the reply. */
  answered = false;
  readonly #services: BotServices;
  readonly interaction: APIInteraction;

  constructor(services: BotServices, interaction: APIInteraction) {
    this.#services = services;
    this.interaction = interaction;
  }

  suggest(choices: Choice[]): Promise<unknown> {
    return this.#respond({ type: ResponseType.ApplicationCommandAutocompleteResult, data: { choices } });
  }

  /**
   * Tells Discord that a reply will follow, unless that has been done. It never rejects. The deferral is private,
   * because the reply may turn out to be a refusal.
   */
  defer(): Promise<void> {
    this.deferral ??= this.#sendDeferral();
    return this.deferral;
  }

  /** Calls `defer` after `delayMs`, unless a response has been sent by then. */
  deferAfter(delayMs: number): void {
    this.#deferTimer = setTimeout(() => this.defer(), delayMs);
  }

  cancelDeferTimer(): void {
    clearTimeout(this.#deferTimer);
  }

  async #sendDeferral(): Promise<void> {
    this.state = 'deferring';
    try {
      const data = { flags: MessageFlags.Ephemeral };
      await withinTimeLimit(this.#respond({ type: ResponseType.DeferredChannelMessageWithSource, data }));
      this.state = 'deferred';
    } catch (err) {
      this.state = 'expired';
      this.#services.log.warn({ err }, 'A deferral failed');
    }
  }

  /**
   * `inPlace` replaces the message whose button was pressed. After a deferral Discord allows no form, so the reply's
   * lines are sent instead.
   */
  async send(reply: FinishedReply, inPlace = false): Promise<void> {
    const { form, file } = reply;
    if (form && !this.deferral) {
      await this.#respond({ type: ResponseType.Modal, data: modalOf(form) });
      this.answered = true;
      return;
    }
    const made = file && (await this.#make(file));
    const files = made && [{ name: file.name, data: made.data }];
    const [first, ...followUps] = this.#render(made ? { ...reply, lines: [...reply.lines, ...made.remarks] } : reply);
    try {
      await this.#sendFirst(reply, first, files, inPlace);
    } catch (error) {
      if (file && hasCode(error, RESTJSONErrorCodes.MissingPermissions)) return this.send(withoutFile(reply, file));
      throw error;
    }
    this.answered = true;
    for (const message of followUps) await this.#postFollowUp(message);
  }

  async #sendFirst(
    reply: FinishedReply,
    first: DiscordMessage,
    files: { name: string; data: Buffer }[] | undefined,
    inPlace: boolean,
  ): Promise<void> {
    if (reply.private && files?.some(({ data }) => data.length > QUICK_UPLOAD_BYTES)) void this.defer();
    if (this.deferral) await this.deferral;

    if (this.state !== 'deferred') {
      const type = inPlace ? ResponseType.UpdateMessage : ResponseType.ChannelMessageWithSource;
      const response = this.#respond({ type, data: inPlace ? asEdit(first) : first }, files);
      await (reply.changed ? withinTimeLimit(response) : response);
    } else if (reply.private) {
      await this.#editResponse(first, files);
    } else {
      const content = reply.outcome === 'confirm' ? 'The question follows.' : 'Done.';
      await this.#editResponse(this.#render({ ...refused(content), outcome: reply.outcome })[0]);
      await this.#postFollowUp(first, files);
    }
  }

  /** Makes the attachment. If that fails, the user is told before the error is thrown on. */
  async #make(file: Attachment): Promise<MadeFile> {
    try {
      return await this.#services.app.makeFile(file);
    } catch (error) {
      await this.send(refused(`${file.name} could not be made, and the fault has been logged.`));
      throw error;
    }
  }

  /** Sends a further reply, after the first. */
  async followUp(reply: FinishedReply): Promise<void> {
    for (const message of this.#render(reply)) await this.#postFollowUp(message);
  }

  #render(reply: FinishedReply): [DiscordMessage, ...DiscordMessage[]] {
    return render(reply, this.#services.commandIds);
  }

  #respond(body: APIInteractionResponse, files?: RawFile[]): Promise<unknown> {
    this.cancelDeferTimer();
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    return withRateLimitRetries(() => this.#services.rest.post(route, { body, files, auth: false }), RESPONSE_WAIT_MS);
  }

  #editResponse(message: DiscordMessage, files?: RawFile[]): Promise<unknown> {
    const route = Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
    return withRateLimitRetries(() => this.#services.rest.patch(route, { body: asEdit(message), files, auth: false }));
  }

  #postFollowUp(body: DiscordMessage, files?: RawFile[]): Promise<unknown> {
    const route = Routes.webhook(this.interaction.application_id, this.interaction.token);
    return withRateLimitRetries(() => this.#services.rest.post(route, { body, files, auth: false }));
  }
}
