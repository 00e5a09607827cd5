import { expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';

const PARTY = 'Pim W5 T2; Kurt W8 T3; Liesl W6 T3 Int100 Surgery';

test('no button lets someone die unannounced, though the death is only a round away', () => {
  const table = sit('wfrp1e', PARTY);
  table.play('/fight hurt:Pim 4 bleeding, Kurt 3', '/surgery stop-bleeding patient:Pim');
  expect(table.last.labels).not.toContain('Until all are fit');
  table.play('/advance time:safe');
  expect(table.last.labels).toContain('⚠ Pim dies · Until the next event');
  expect(table.asks('/advance time:next').text).toContain('Pim dies');
  expect(table.last.labels).toEqual(['Yes, go ahead', 'No', expect.stringContaining('Pim’s severe wounds')]);
});

test('in the same state, the party is offered help before an NPC', () => {
  const table = sit('adnd', 'Orc hp8 NPC; Wren hp9; Fenna hp9');
  expect(table.play('/fight hurt:Orc 9, Wren 10').labels.slice(0, 2)).toEqual([
    expect.stringContaining('Bind Wren'),
    expect.stringContaining('Bind Orc'),
  ]);
});

test('after a journey, one button has everyone rest', () => {
  const table = sit('wfrp1e', PARTY);
  expect(table.play('/wound who:Kurt damage:3', '/rest who:everyone mode:active').labels).toContain('Everyone rests');
  table.refuses('/advance time:fit');
  expect(table.press('Everyone rests').labels).toContain('Until all are fit');
});

test('an ailment is not offered care, which would not shorten it', () => {
  const table = sit('wfrp1e', PARTY);
  expect(table.play('/clock add who:Pim label:Galloping Trots time:6').labels.join()).not.toContain('Attend');
  expect(table.play('/surgery care patient:Pim').text).toContain('does not shorten an ailment');
});

test('a patient whom nobody can hold leads to anaesthetic, and a player is shown only their own buttons', () => {
  const table = sit('adnd', 'Aldric hp42 Str18; Odo hp9 Healing60 Chirurgery60 kit bandages5');
  table.play('@eve /character claim who:Odo', '/wound who:Aldric damage:25');
  expect(table.refuses('@eve /chirurgery operate patient:Aldric').labels).toEqual([
    'Attend Aldric daily · Odo',
    'Buy anaesthetic · Odo',
  ]);
  expect(table.press('Buy', { as: 'eve' }).outcome).toBe('confirm');
  expect(table.press('Yes').labels[0]).toContain('Operate on Aldric');
});

test('a refusal that is about no patient has no buttons for one', () => {
  expect(sit('adnd', 'Odo hp9 Healing60 Chirurgery60').refuses('/advance time:soon').labels).toEqual([]);
});

test('someone who is bleeding is not invited to get up and about', () => {
  const table = sit('wfrp1e', PARTY);
  table.play('@dee /character claim who:Pim', '/wound who:Pim damage:2 injury:bleeding');
  expect(table.play('@dee /status').labels).toEqual([]);
});

test('an injury that is recorded twice is pointed out', () => {
  const table = sit('wfrp1e', PARTY);
  expect(table.play('/fight hurt:Kurt 1 broken arm').text).not.toContain('already');
  expect(table.play('/fight hurt:Kurt 1 broken arm').text).toContain('had a broken arm already');
});

test('a monster’s hit dice are passed over, bonus and all', () => {
  expect(sit('adnd', 'Troll: HD 6+6 hp 33').who('Troll').stats).toEqual({ hp: 33 });
});
