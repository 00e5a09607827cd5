/** The ward: the one JSON document that holds a campaign's game. Its schema checks shape, not the rules of play. */
import * as z from 'zod';
import { amountSchema } from '../amount.ts';
import { END_OF_TIME } from '../time/units.ts';
import { LIMITS } from './limits.ts';
import { counter, id, listOf, moment, recordOf, storedUserId, word } from './schema-parts.ts';

export const REST_MODES = ['resting', 'bed', 'active'] as const;
export const PLACES = ['surgery', 'shelter', 'field', 'desperate'] as const;
export const CALENDARS = ['plain', 'gregorian', 'imperial', 'harptos', 'greyhawk'] as const;

const value = z.union([z.number(), z.boolean(), word]);

/** An injury or an ailment that a character has. `kind` and `stage` name parts of a rule set's declaration. */
const afflictionSchema = z.object({
  id,
  kind: word,
  stage: word,
  /** The part of the body, or an empty string. */
  place: word,
  /** Players see its effects, but not what it is or how it ends. */
  hidden: z.literal(true).optional(),
  /** Whatever else its kind keeps. */
  data: z.unknown(),
});

const clockSchema = z.object({
  id,
  kind: word,
  due: moment,
  /** The id of the affliction that it times. A day of rest, blood loss and a shared clock have none. */
  affliction: id.optional(),
  /** On a clock that daily care hastens: `work` seconds are left at the moment `from`, and pass at `speed`. */
  progress: z.object({ from: moment, work: counter, speed: z.number().min(1).max(100) }).optional(),
});

const careSchema = z.object({
  /** The id of the healer who attends the character daily. */
  healer: id.nullable(),
  /** Each healer's test of care on this character, which holds until the character is fit. */
  tests: listOf(z.object({ healer: id, passed: z.boolean() }), LIMITS.characters),
});

const remedySchema = z.object({
  id,
  name: word,
  heals: amountSchema,
  left: z.int().min(0).max(LIMITS.remedyUses),
  /** The uses that it has again each morning, or null for a remedy that is used up. */
  daily: z.int().min(1).max(LIMITS.remedyUses).nullable(),
});

/** The limits are on what a GM adds. The rules may add a few more: their own diseases, and what those leave behind. */
const MOST_AFFLICTIONS = LIMITS.injuries + LIMITS.customClocks + 10;

const characterSchema = z.object({
  id,
  name: word,
  player: storedUserId.nullable(),
  npc: z.boolean(),
  hidden: z.boolean(),
  /** They are in the group that is apart from the party or, for a physician, have stayed behind. */
  away: z.boolean(),
  health: z.int().min(-10 * LIMITS.health),
  max: z.int().min(1).max(LIMITS.health),
  stats: recordOf(value),
  diedAt: moment.nullable(),
  rest: z.enum(REST_MODES),
  /** The end of the treatment or search that they are taking part in. */
  busyUntil: moment,
  /** The end of their last search, or other use of a skill that is no treatment. Absent until they make one. */
  skillBusyUntil: moment.optional(),
  /** The end of the last emergency treatment that they took part in, which is all that another one waits for. */
  emergencyUntil: moment,
  afflictions: listOf(afflictionSchema, MOST_AFFLICTIONS),
  /** In the order that they were started. */
  clocks: listOf(clockSchema, MOST_AFFLICTIONS + 10),
  /** The id for their next affliction, clock or remedy. */
  nextId: id,
  /** How often each purpose has been rolled for. It is part of the key of the dice, so an undo is never a reroll. */
  attempts: recordOf(counter),
  /** The treatments that have failed on them since their last damage. */
  failures: listOf(z.object({ treatment: word, healer: id, at: moment }), 10 * LIMITS.characters),
  care: careSchema,
  remedies: listOf(remedySchema, LIMITS.remedies),
  /** Whatever else the rule set keeps about them. */
  ruleState: z.unknown(),
});

/** A physician has a character's fields, so that a treatment can take either as its healer. */
const physicianSchema = characterSchema.extend({
  /** `fee` is empty if there is none, and `charges` counts how often it is owed. */
  terms: z.object({ skill: z.int().min(1).max(200), fee: word, charges: counter }),
});

export const wardSchema = z.object({
  rules: word,
  now: moment.max(END_OF_TIME),
  /** The house rules, with their defaults written out, so that a new default never changes a running campaign. */
  settings: recordOf(value),
  scene: z.object({
    place: z.enum([...PLACES, 'other']),
    modifier: z.int().min(-999).max(999),
    /** The values of the rule set's own scene settings. One that is missing is 0. */
    settings: recordOf(z.int()),
  }),
  /** `firstDay` is the campaign's first day, counted in that calendar. */
  calendar: z.object({ name: z.enum(CALENDARS), firstDay: z.int().min(-1e7).max(1e7) }),
  /** In the order that they were added. */
  characters: listOf(characterSchema, LIMITS.characters),
  /** Those who are hired, and the last few who have stayed behind. */
  physicians: listOf(physicianSchema, LIMITS.physicians),
  /** The id for the next character or physician. */
  nextId: id,
  /** Counts the rolls that belong to no character, such as the length of a journey. */
  attempts: recordOf(counter),
});

export type Value = z.infer<typeof value>;
export type Stats = Record<string, Value>;
export type RestMode = (typeof REST_MODES)[number];
export type Clock = z.infer<typeof clockSchema>;

export type Remedy = z.infer<typeof remedySchema>;

export interface Affliction<Data = unknown> extends z.infer<typeof afflictionSchema> {
  data: Data;
}

export interface Character<RuleState = unknown> extends z.infer<typeof characterSchema> {
  ruleState: RuleState;
}

export interface Physician<RuleState = unknown> extends Character<RuleState> {
  terms: z.infer<typeof physicianSchema>['terms'];
}

export interface Ward<RuleState = unknown> extends z.infer<typeof wardSchema> {
  characters: Character<RuleState>[];
  physicians: Physician<RuleState>[];
}

export const isAlive = (character: Character): boolean => character.diedAt === null;

export const isPhysician = (healer: Character): healer is Physician => 'terms' in healer;

/** Whether both are in the main group or both in the away group. A physician who has stayed behind is in neither. */
export const areTogether = (healer: Character, patient: Character): boolean =>
  healer.away === patient.away && !(healer.away && isPhysician(healer));

export const presentPhysicians = <RuleState>({ physicians }: Ward<RuleState>): Physician<RuleState>[] =>
  physicians.filter(({ away }) => !away);

/** Every character, and the physicians who are with the party. */
export const allHealers = <RuleState>(ward: Ward<RuleState>): Character<RuleState>[] => [
  ...ward.characters,
  ...presentPhysicians(ward),
];

export const healthText = ({ health, max }: Pick<Character, 'health' | 'max'>): string => `${health}/${max}`;
