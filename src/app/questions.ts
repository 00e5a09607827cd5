/**
 * Requests that wait for a yes: storing and asking the question, reminding whoever can answer, and taking the answer.
 */

import type { ConfirmationNeeded, Question } from '../core/interruptions.ts';
import { Refusal } from '../core/interruptions.ts';
import type { Suggestion } from '../core/suggestion.ts';
import { publicVisibility, textFor } from '../core/text/message.ts';
import { BoardStore } from '../store/boards.ts';
import { questionsOf, saveQuestion, takeQuestion } from '../store/questions.ts';
import type { Ping, Reply, TextPart } from '../views/reply.ts';
import { separated } from '../views/reply.ts';
import { readArgs } from './arguments.ts';
import type { Command } from './command.ts';
import { command } from './command.ts';
import { type ApprovedRequest, getApprovalKey, mayAnswer, YES } from './consent.ts';
import type { CampaignContext, User } from './context.ts';
import { callerVisibility } from './context.ts';
import { integer } from './options.ts';
import { gmsToPing } from './pings.ts';
import { StaleButton } from './refusals.ts';
import type { Call, Request } from './request.ts';
import { stampOf } from './stamps.ts';
import { hideTypedSecrets } from './typed-secrets.ts';

interface WaitingRequest extends Call {
  user: User;
  approved: string[];
  intent: string;
  questions: Question[];
  /** The user who made the request could answer every question, and so was asked in private. */
  alone: boolean;
}

const NOT_YOURS = 'That is not yours to answer. It waits for a GM, or the player it names.';
const options = { id: integer('The question', 1, Number.MAX_SAFE_INTEGER) };

const areAllSecret = (questions: Question[]): boolean => questions.every(({ secret }) => secret);

/** Whether the request's questions are shown only in private replies. */
const isAskedInPrivate = ({ alone, questions }: WaitingRequest): boolean => alone || areAllSecret(questions);

/** What the next GM to give a command is told, in private, of a player's secret questions. */
const formatGmNotice = ({ intent, questions }: WaitingRequest): string =>
  `A player asks: ${intent}? ${questions.map(({ message }) => message.text).join(' ')} Answer in /status.`;

function takeWaitingRequest({ db, campaign }: CampaignContext, id: number): WaitingRequest {
  const waiting = takeQuestion<WaitingRequest>(db, campaign.id, id);
  if (!waiting) throw new StaleButton('That question has been answered already or has lapsed');
  if (areAllSecret(waiting.questions))
    db.writeWhenLocked(() => new BoardStore(db).withdrawNotice(campaign.id, formatGmNotice(waiting)));
  return waiting;
}

/**
 * For a press of Yes: the request that was waiting, with a yes to those of its questions that the presser may answer.
 */
export function approveWaitingRequest(context: CampaignContext, yes: Request): ApprovedRequest {
  const { id } = readArgs({ name: YES, options }, yes.args);
  const waiting = takeWaitingRequest(context, id);
  const { intent, questions, approved, user, command, args, stamp, warned } = waiting;
  const answered = questions.filter((question) => mayAnswer(context.caller, question));
  if (answered.length === 0) throw new Refusal(NOT_YOURS);
  const seen = answered.filter(({ secret }) => !secret || isAskedInPrivate(waiting));
  return {
    ...yes,
    ...{ command, args, stamp, warned },
    // Someone who answers their own question goes by the roles that they have now, and not the stored ones.
    user: user.id === yes.user.id ? yes.user : user,
    approved: [...approved, ...seen.map((question) => getApprovalKey(intent, question))],
  };
}

/** The players who can answer every question between them. Empty if any question is for a GM alone. */
function playersWhoAnswer(questions: Question[]): string[] {
  const players = questions.flatMap(({ player }) => player ?? []);
  return players.length === questions.length ? [...new Set(players)] : [];
}

function whoAnswers(questions: Question[]): TextPart[] {
  const mentions = playersWhoAnswer(questions).map((user) => ({ user }));
  return mentions.length === 0 ? ['A GM must answer.'] : [...separated(mentions, ' and '), ' or a GM must answer.'];
}

/** Pings the players whose yes is needed, or else the GMs. */
function pingsFor(context: CampaignContext, questions: Question[]): Ping[] {
  const players = playersWhoAnswer(questions);
  const users = (players.length > 0 ? players : gmsToPing(context)).filter((id) => id !== context.user.id);
  return users.map((user) => ({ user, why: 'The game waits for your yes or no.' }));
}

const yesOrNo = (id: number): Suggestion[] => [
  { label: 'Yes, go ahead', command: YES, args: { id }, tone: 'urgent', prominent: true },
  { label: 'No', command: 'no', args: { id }, prominent: true },
];

const GM_IS_ASKED = 'It needs a GM’s yes. Tell one that it waits for them in /status.';

/**
 * Stores the request, and asks in private if the user at the keyboard can answer it all, and otherwise in public. A
 * player's secret questions are asked after all the others, and wait in the GMs' /status.
 */
export function askQuestion(
  context: CampaignContext,
  asked: Command,
  request: ApprovedRequest,
  { intent, questions: openQuestions, alternatives }: ConfirmationNeeded,
): Reply {
  const { db, campaign, ward } = context;
  const { args, user, warned, approved = [], at = Date.now() } = request;
  const isSecretFromCaller = !context.caller.gm && areAllSecret(openQuestions);
  const questions = openQuestions.filter(({ secret }) => !secret || context.caller.gm || isSecretFromCaller);
  const alone = questions.every((question) => mayAnswer(context.caller, question));
  const stamp = stampOf(context, asked, args);
  const waiting: WaitingRequest = {
    command: asked.name,
    args,
    stamp,
    warned,
    user,
    approved,
    intent,
    questions,
    alone,
  };
  const carriesFile = Object.values(asked.options).some(({ type }) => type === 'file');
  const id = saveQuestion(db, campaign.id, { command: asked.name, at }, waiting, carriesFile);
  const messages = questions.map(({ message }) => message);
  if (isSecretFromCaller) new BoardStore(db).leaveNotice(campaign.id, formatGmNotice(waiting));
  db.doneWriting();

  const visibility = alone ? callerVisibility(context) : publicVisibility(ward);
  const lines = [...new Set(messages.map((message) => textFor(message, visibility)))].filter(Boolean);
  if (isSecretFromCaller)
    return { title: `${intent}?`, lines: [...lines, GM_IS_ASKED], suggestions: yesOrNo(id).slice(1), private: true };
  const reply: Reply = {
    title: `${intent}?`,
    lines: alone ? lines : [...lines, [{ user: user.id }, ' asks. ', ...whoAnswers(questions)]],
    suggestions: [...yesOrNo(id), ...alternatives],
    private: alone,
    pings: alone ? [] : pingsFor(context, questions),
  };
  return hideTypedSecrets(context, asked, request, reply, { messages, timePasses: true });
}

/** Puts at the top of a reply the newest question that somebody else has left for the caller, unless it is stale. */
export function withReminder(context: CampaignContext, reply: Reply): Reply {
  const { db, campaign, caller, commands } = context;
  const waiting = questionsOf<WaitingRequest>(db, campaign.id).find(({ body }) => {
    const asked = commands.get(body.command);
    const isForCaller =
      !body.alone && body.user.id !== caller.id && body.questions.some((question) => mayAnswer(caller, question));
    return isForCaller && asked && body.stamp === stampOf(context, asked, body.args);
  });
  if (!waiting) return reply;
  const { user, intent, questions } = waiting.body;
  const stakes = new Set(questions.map(({ message }) => textFor(message, callerVisibility(context))).filter(Boolean));
  const lead = [[{ user: user.id }, ' asks you: ', { strong: `${intent}?` }], ...stakes, ''];
  return { ...reply, lead, suggestions: [...yesOrNo(waiting.id), ...(reply.suggestions ?? [])] };
}

export const decline = command({
  name: 'no',
  description: 'Drop the request that a question was about',
  access: 'anyone',
  internal: true,
  options,
  run(context, { id }) {
    const waiting = takeWaitingRequest(context, id);
    const { user, questions } = waiting;
    if (user.id !== context.user.id && !questions.some((question) => mayAnswer(context.caller, question)))
      throw new Refusal(NOT_YOURS);
    return {
      title: 'Nothing was done',
      lines: [[{ user: context.user.id }, ' said no.']],
      replaces: true,
      private: isAskedInPrivate(waiting),
    };
  },
});
