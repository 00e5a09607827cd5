/** The one path that every request takes, in one transaction: open, authorise, run, save, reply. */
import { ConfirmationNeeded, Refusal } from '../core/interruptions.ts';
import { quote } from '../core/text/english.ts';
import { campaignAt } from '../store/campaigns.ts';
import { StorageFault } from '../store/faults.ts';
import { markHandled, wasHandled } from '../store/handled.ts';
import type { Reply } from '../views/reply.ts';
import { readArgs } from './arguments.ts';
import type { Command } from './command.ts';
import { onlyReads } from './command.ts';
import type { ApprovedRequest } from './consent.ts';
import { askFor, YES } from './consent.ts';
import type { CampaignContext, RequestContext, Services } from './context.ts';
import { callerIn, hasCampaign, openContext, requireCampaign, withStoredWard } from './context.ts';
import { finishReply } from './finish.ts';
import { requireShortText } from './main-thread.ts';
import { approveWaitingRequest, askQuestion } from './questions.ts';
import { refusalReply } from './refusals.ts';
import type { Call, FinishedReply, Request } from './request.ts';
import { authorise } from './rights.ts';
import { requireCompleteLog, requireRoomInServer } from './room.ts';
import type { Change } from './save.ts';
import { saveChange } from './save.ts';
import { hideTypedSecrets } from './typed-secrets.ts';

/** Returns undefined for a request that Discord has delivered before. Any change is on disk when it returns. */
export function execute(services: Services, request: Request): FinishedReply | undefined {
  const { db, commands } = services;
  const handle = (): FinishedReply | undefined => {
    const opened = openContext(services, request);
    try {
      return db.savepoint(() => carryOut(opened, request));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const context = withStoredWard(opened);
      return finishReply(context, request, 'refused', refusalReply(context, error));
    }
  };
  return onlyReads(commands.get(request.command), request.args) ? db.read(handle) : db.write(handle);
}

function carryOut(opened: RequestContext, request: Request): FinishedReply | undefined {
  const { db, commands } = opened;
  // A command that only reads may safely run twice, and has nothing to overwrite.
  if (!onlyReads(commands.get(request.command), request.args)) {
    const { id, at = Date.now() } = request;
    if (id !== undefined && wasHandled(db, id)) return undefined;
    db.writeWhenLocked(() => requireUnmoved(opened));
    if (id !== undefined) markHandled(db, id, at);
  }
  // A press of Yes runs the request that was waiting for it, with the rights of the user who made that request.
  const call = request.command === YES ? approveWaitingRequest(requireCampaign(opened), request) : request;
  const command = findCommand(opened, call.command);
  const context = contextForCall(opened, command, call);
  requireShortText(context.allowance, Object.values(call.args).join('').length);
  authorise(context, command, call);
  if (!onlyReads(command, call.args) && !command.onlyDeletes) {
    requireRoomInServer(context);
    requireCompleteLog(context);
  }

  const startedAt = hasCampaign(context) ? context.ward.now : 0;
  const result = run(context, command, call);
  if (result instanceof ConfirmationNeeded) {
    const unchanged = requireCampaign(withStoredWard(opened));
    return finishReply(unchanged, request, 'confirm', askQuestion(unchanged, command, call, result));
  }

  let reply = 'change' in result ? saveChange(requireCampaign(context), result) : result;
  if (hasCampaign(context)) {
    const { named, hasSecretOptions } = 'change' in result ? result.change : {};
    const concern = { messages: context.notes, named, hasSecretOptions, timePasses: context.ward.now > startedAt };
    reply = hideTypedSecrets(context, command, call, reply, concern);
  }
  return { ...finishReply(context, request, 'done', reply), changed: !onlyReads(command, call.args) && !reply.form };
}

/** A worker thread opens the campaign before it has the lock, so another program could change it meanwhile. */
function requireUnmoved(opened: RequestContext): void {
  const was = hasCampaign(opened) ? opened.campaign : undefined;
  const is = campaignAt(opened.db, opened.address);
  if (is?.id !== was?.id || is?.entry !== was?.entry)
    throw new StorageFault('Another program changed this campaign at the same moment. Try again.');
}

function findCommand({ commands }: Services, name: string): Command {
  const command = commands.get(name);
  if (!command) throw new Refusal(`There is no command ${quote(`/${name}`)}. /help lists them.`);
  return command;
}

/** A copy, so that a command which attaches another campaign leaves `opened` as it was for a refusal. */
function contextForCall(opened: RequestContext, command: Command, call: ApprovedRequest): RequestContext {
  const { user } = call;
  if (!hasCampaign(opened)) return { ...opened, user };
  const caller = user === opened.user ? opened.caller : callerIn({ ...opened, user }, opened.campaign.id);
  const context: CampaignContext = { ...opened, user, caller, ask: askFor(caller, command, call) };
  return context;
}

/** A command that needs a yes has whatever it wrote rolled back, as it will run again from the start. */
function run(context: RequestContext, command: Command, call: Call): Reply | Change | ConfirmationNeeded {
  try {
    return context.db.savepoint(() => command.run(context, readArgs(command, call.args)));
  } catch (error) {
    if (error instanceof ConfirmationNeeded) return error;
    throw error;
  }
}
