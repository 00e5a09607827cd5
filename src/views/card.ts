/** The public reply to an action: the outcome, then what led to it, then how everyone concerned stands. */
import type { ActionResult } from '../core/action.ts';
import { injuriesOf } from '../core/afflictions/lookup.ts';
import type { RuleContext } from '../core/context.ts';
import { isBleeding } from '../core/model/condition.ts';
import type { Character } from '../core/model/ward.ts';
import { healthText, isAlive } from '../core/model/ward.ts';
import { nameList } from '../core/text/english.ts';
import type { Note } from '../core/text/message.ts';
import { seesNumbersOf } from '../core/text/message.ts';
import { ref } from '../core/text/references.ts';
import { byUrgency, isInMortalDanger } from '../core/time/danger.ts';
import { isFitForGood } from '../core/time/forecast.ts';
import { missingHelpLines } from './missing-help.ts';
import { nowText } from './moments.ts';
import { patientBlock } from './patient.ts';
import type { Line, Mood, Reply } from './reply.ts';
import { paragraphs } from './reply.ts';
import { getSceneLines, sceneSuggestions } from './scene.ts';
import type { Dating, StoryLine } from './story.ts';
import { storyOf, visibleNotes } from './story.ts';
import { wardSuggestions } from './suggestions.ts';
import type { Viewpoint } from './viewpoint.ts';
import { viewpointOf } from './viewpoint.ts';

/** How each character stood before a command, by id. */
export type Before = ReadonlyMap<number, { health: string; alive: boolean; bleeding: boolean; nextId: number }>;

export const standingOf = ({ ward, rules }: RuleContext): Before =>
  new Map(
    ward.characters.map((one) => [
      one.id,
      { health: healthText(one), alive: isAlive(one), bleeding: isBleeding(rules, one), nextId: one.nextId },
    ]),
  );

/**
 * The characters who get a block. Only `visible` notes count, since a block would reveal that a hidden note was made.
 */
function concerned(
  { context, visibility }: Viewpoint,
  result: ActionResult,
  before: Before,
  visible: Note[],
): Character[] {
  const { rules } = context;
  const subjects = new Set(visible.map((note) => note.about[0]));
  const showsAll = Boolean(result.digest || result.showsAllPatients);
  const changed = (character: Character): boolean =>
    seesNumbersOf(visibility, character) &&
    (before.get(character.id)?.health ?? healthText(character)) !== healthText(character);
  const ailing = (character: Character): boolean =>
    !isFitForGood(rules, character) && (subjects.has(character.id) || (showsAll && isAlive(character)));
  return byUrgency(context).filter((character) => changed(character) || ailing(character));
}

function moodOf(
  context: RuleContext,
  { passed }: ActionResult,
  before: Before,
  shown: Character[],
  visible: Note[],
): Mood | undefined {
  if (context.ward.characters.some((one) => !isAlive(one) && before.get(one.id)?.alive)) return 'death';
  if (passed !== undefined) return passed ? 'success' : 'failure';
  const isGrave = visible.some(({ weight }) => weight === 'grave');
  return isGrave || shown.some((character) => isInMortalDanger(context, character)) ? 'danger' : undefined;
}

function datingOf({ digest }: ActionResult, before: Before): Dating {
  if (!digest) return 'none';
  return [...before.values()].some(({ bleeding }) => bleeding) ? 'seconds' : 'minutes';
}

/** The first line about someone who has no block of their own stands in for one, so that their button is beside it. */
function anchored(story: StoryLine[], shown: Character[]): Line[] {
  const hasBlock = new Set(shown.map(({ id }) => id));
  return story.map(({ parts, about }) => {
    if (about === undefined || hasBlock.has(about)) return parts;
    hasBlock.add(about);
    return { subject: ref({ id: about }), heading: parts, details: [] };
  });
}

/** A card says what hampers someone only when they have a new injury, and not again after every treatment. */
function blockOnCard(viewpoint: Viewpoint, character: Character, before: Before): Line {
  const { health, nextId = 0 } = before.get(character.id) ?? {};
  const isNewlyInjured = injuriesOf(viewpoint.context.rules, character).some(({ id }) => id >= nextId);
  return patientBlock(viewpoint, character, { was: health, brief: !isNewlyInjured });
}

/** After a journey it is easy to forget that nobody has been told to rest. */
function stillActiveLines({ ward }: RuleContext): string[] {
  const living = ward.characters.filter((one) => isAlive(one) && !one.hidden);
  const active = living.filter(({ rest }) => rest === 'active');
  if (active.length === 0) return [];
  const who = active.length === living.length && active.length > 1 ? 'everyone' : nameList(active, 6);
  return [`Still up and about, and not resting: ${who}.`];
}

export function card(context: RuleContext, result: ActionResult, before: Before): Reply {
  const { title, digest, showsScene, suggestions = [] } = result;
  const viewpoint = viewpointOf(context, result.secret && context.caller.gm ? 'all' : undefined);
  const visible = visibleNotes(context.notes, viewpoint.visibility);
  const { lead, rest } = storyOf(context.ward, visible, datingOf(result, before));
  const shown = concerned(viewpoint, result, before, visible);
  const patients = shown.map((one) => blockOnCard(viewpoint, one, before));
  const closing = [
    ...missingHelpLines(viewpoint, shown),
    ...(digest ? stillActiveLines(context) : []),
    ...(showsScene ? getSceneLines(context) : []),
  ];

  return {
    title: digest ? `${title}. It is now ${nowText(context)}` : title,
    mood: moodOf(viewpoint.context, result, before, shown, visible),
    lead: lead.length > 0 ? [...lead.map(({ parts }) => parts), ''] : [],
    lines: paragraphs(anchored(rest, shown), patients, closing),
    suggestions: [...suggestions, ...wardSuggestions(viewpoint), ...(showsScene ? sceneSuggestions(context) : [])],
  };
}
