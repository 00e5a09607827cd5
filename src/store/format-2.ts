/**
 * Format 1 to format 2. Injuries and custom clocks become afflictions, daily care moves out of the rule set's state, a
 * few fields get plainer names, and the new ones start empty. Every id and count of attempts is kept, so buttons and
 * pending rolls stay the same.
 */

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Anything that is not an object is left as it is, for validation to refuse. */
const rewrite = (value: unknown, change: (fields: Fields) => Fields): unknown =>
  isFields(value) ? change(value) : value;

const rewriteEach = (values: unknown, change: (fields: Fields) => Fields): unknown =>
  Array.isArray(values) ? values.map((value) => rewrite(value, change)) : values;

function upgradeInjury(rules: unknown, { id, kind, stage, place, bleeds = 1, failures = 0 }: Fields): Fields {
  const wfrpData =
    kind === 'bleeding' || kind === 'severed'
      ? { bleeds, suddenDeath: false, killsIn: null }
      : { failures, weakens: false };
  return { id, kind, stage, place, data: rules === 'wfrp1e' ? wfrpData : {} };
}

function upgradeChart(rules: unknown, chart: unknown): Fields {
  const noCare = { healer: null, tests: [] };
  if (!isFields(chart)) return { care: noCare, ruleState: chart };
  const { surgeon, careTests, melees, ...others } = chart;
  if (rules === 'wfrp1e') {
    const tests = rewriteEach(careTests, ({ surgeon: healer, passed }) => ({ healer, passed }));
    return { care: { healer: surgeon, tests }, ruleState: { ...others, criticals: [] } };
  }
  const renamed = rewriteEach(melees, ({ tried, ...melee }) => ({ ...melee, ended: tried }));
  return { care: noCare, ruleState: { melees: renamed, ...others, daysInBed: 0 } };
}

function upgradeCharacter(rules: unknown, now: unknown, character: Fields): Fields {
  const { injuries, clocks: oldClocks, chart, ...kept } = character;
  let { nextId, diedAt } = character;
  const ailments: Fields[] = [];
  const clocks = rewriteEach(oldClocks, ({ injury, label, ...clock }) => {
    const { kind, due } = clock;
    if (kind !== 'custom' || typeof nextId !== 'number')
      return injury === undefined ? clock : { ...clock, affliction: injury };
    // Format 1 did not keep an ailment's whole length, so what is left of it stands in.
    const length = Math.max(1, Number(due) - Number(diedAt ?? now));
    const data = { label, onset: null, length, permanent: false, fatal: false, effects: {} };
    ailments.push({ id: nextId, kind: 'custom', stage: 'active', place: '', data });
    return { ...clock, affliction: nextId++ };
  });
  const upgraded = rewriteEach(injuries, (injury) => upgradeInjury(rules, injury));
  const afflictions = Array.isArray(upgraded) ? [...upgraded, ...ailments] : upgraded;
  return { ...kept, afflictions, clocks, nextId, away: false, remedies: [], ...upgradeChart(rules, chart) };
}

export const toFormat2 = {
  ward: (ward: unknown): unknown =>
    rewrite(ward, (fields) => {
      const { rules, now, scene, characters } = fields;
      return {
        ...fields,
        physicians: [],
        // A WFRP campaign could store a chance of wandering monsters, but none of its rules used it.
        scene: rewrite(scene, ({ monsters, ...kept }) => ({
          ...kept,
          settings: rules === 'adnd' && monsters !== 0 ? { monsters } : {},
        })),
        characters: rewriteEach(characters, (character) => upgradeCharacter(rules, now, character)),
      };
    }),

  log: (log: unknown): unknown =>
    rewriteEach(log, ({ notes, ...entry }) => ({
      ...entry,
      notes: rewriteEach(notes, ({ veiled, ...note }) => (veiled === undefined ? note : { ...note, redacted: veiled })),
    })),
};
