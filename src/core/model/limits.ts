/** The most that one campaign may hold or do. A refusal names the limit that it ran into. */
export const LIMITS = {
  characters: 200,
  health: 999,
  hits: 400,
  injuries: 20,
  customClocks: 20,
  waitingCriticals: 20,
  remedies: 10,
  remedyUses: 99,
  physicians: 10,
  afflictionsInTriage: 1000,
  nameLength: 50,
  advanceYears: 100,
  campaignYears: 10_000,
  undoSteps: 500,
  undoMiB: 8,
  /** The characters in a text of sheets, and its lines that are not blank. A semicolon ends a line too. */
  sheetLength: 20_000,
  sheetLines: 1500,
  importMiB: 8,
} as const;

/**
 * The most that a Discord server may store. The terminal shares its disk and its time with nobody, and has no such
 * limits.
 */
export const SERVER_LIMITS = {
  /** One ward as JSON. The time that every command takes grows with this. */
  wardKiB: 600,
  campaigns: 500,
  campaignsOfAGm: 100,
  storedMiB: 256,
} as const;
