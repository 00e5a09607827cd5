import { describe, expect, test } from 'vitest';
import { sit } from '../support/sitting.ts';
import { member } from './server.ts';

const START = '/campaign start rules:wfrp1e';

function started(address = {}) {
  const table = sit();
  const gm = member(table, 'gm', address);
  gm.play(START, '/character add name:Mara stats:W6 T3');
  return { table, gm };
}

const isGm = (someone) => someone.send('/scene').outcome === 'done';
const seesMara = (someone) => someone.send('/ward').text.includes('Mara');

describe('GMs', () => {
  test('a user is a GM from being appointed until being removed, whatever is undone', () => {
    const { table, gm } = started();
    const ann = member(table, 'ann');
    gm.play('/campaign gm who:@ann', '/undo');
    expect(isGm(ann)).toBe(true);
    expect(gm.play('/campaign gm who:@ann').title).toBe('They are a GM already');
    gm.play('/campaign gm who:@ann remove:true');
    expect(isGm(ann)).toBe(false);
  });

  test('a role makes GMs of its members, and not of a user with the same id', () => {
    const { table, gm } = started();
    gm.play('/campaign gm who:<@&77>');
    expect([member(table, 'ann', { roles: ['77'] }), member(table, '77')].map(isGm)).toEqual([true, false]);
    expect(gm.send('/campaign gm who:@ann remove:true').text).toMatch(/remove the role/);
  });

  test('the last GM cannot be removed, even with Manage Channels', () => {
    const { table, gm } = started();
    for (const caller of [gm, member(table, 'admin', { manager: true })])
      expect(caller.send('/campaign gm who:@gm remove:true').text).toMatch(/last GM/);
    gm.play('/campaign gm who:@ann', '/campaign gm who:@gm remove:true');
    expect(isGm(gm)).toBe(false);
  });

  test('Manage Channels appoints GMs and erases, but does not run the game', () => {
    const { table } = started();
    const admin = member(table, 'admin', { manager: true });
    expect([isGm(admin), admin.send('/campaign export').outcome]).toEqual([false, 'refused']);
    admin.play('/campaign gm who:@ann');
    expect(isGm(member(table, 'ann'))).toBe(true);
    expect(admin.click(admin.send('/campaign erase').buttons[0]).title).toBe('The campaign is erased');
  });

  test('a question does not outlive its asker’s rights', () => {
    const { table, gm } = started();
    const [yes] = gm.send('/campaign erase').buttons;
    gm.play('/campaign gm who:@ann', '/campaign gm who:@gm remove:true');
    expect(gm.click(yes).outcome).toBe('refused');
    expect(seesMara(member(table, 'ann'))).toBe(true);
  });
});

describe('threads and forums', () => {
  test('a thread follows its channel until it starts a campaign of its own', () => {
    const { table, gm } = started();
    const ann = member(table, 'ann', { channel: 'thread', parent: 'ward' });
    expect(seesMara(ann)).toBe(true);
    ann.play(START);
    expect([seesMara(ann), isGm(ann), seesMara(gm)]).toEqual([false, true, true]);
  });

  test.each([
    ['a forum post covers the whole forum', true],
    ['a thread covers only that thread', false],
  ])('starting in %s', (_, forum) => {
    const { table } = started({ channel: 'first', parent: 'parent', forum });
    expect(seesMara(member(table, 'ann', { channel: 'second', parent: 'parent', forum }))).toBe(forum);
  });

  test('a thread cannot unlink its channel', () => {
    const { table } = started();
    const inThread = member(table, 'gm', { channel: 'thread', parent: 'ward' });
    expect(inThread.send('/campaign unlink').text).toMatch(/in the channel itself/);
  });
});

describe('linking', () => {
  test.each(['ward', '#ward', '<#ward>', '#1'])('%s names the campaign to share', (name) => {
    const { table } = started();
    member(table, 'gm', { channel: 'annexe' }).play(`/campaign link campaign:${name}`);
    expect(seesMara(member(table, 'ann', { channel: 'annexe' }))).toBe(true);
  });

  test('only the caller’s own campaigns are suggested, and namesakes are told apart', () => {
    const { table, gm } = started();
    member(table, 'gm', { channel: 'other', name: 'ward' }).play(START);
    member(table, 'ann', { channel: 'anns' }).play(START);
    const choices = table.app.complete({ ...gm.origin, command: 'campaign link', args: {} }, 'campaign');
    expect(choices.map(({ name }) => name)).toEqual(['ward', 'ward (2)']);
  });

  test('a channel that has a campaign keeps it', () => {
    const { table } = started();
    const annexe = member(table, 'gm', { channel: 'annexe' });
    annexe.play(START);
    expect(annexe.send('/campaign link campaign:ward').text).toMatch(/campaign here already/);
  });

  test('unlinking leaves the campaign in its other channels, and gives up a board in this one', () => {
    const { table, gm } = started();
    const annexe = member(table, 'gm', { channel: 'annexe' });
    expect(gm.send('/campaign unlink').text).toMatch(/only channel/);
    annexe.play('/campaign link campaign:ward');
    table.app.boards.save(1, { channel: 'ward', message: 'board', paused: false });
    expect(gm.play('/campaign unlink').oldBoard).toMatchObject({ message: 'board' });
    expect([gm, annexe].map(seesMara)).toEqual([false, true]);
  });
});

describe('settings', () => {
  test('a house rule is listed in private, set in public, and can be undone', () => {
    const table = sit('wfrp1e');
    expect(table.play('/campaign rule')).toMatchObject({ private: true, text: expect.stringMatching(/week: 7/) });
    expect(table.play('/campaign rule name:week value:8').private).toBe(false);
    expect(table.play('/campaign rule name:week').text).toMatch(/week: 8/);
    expect(table.play('/undo', '/campaign rule name:week').text).toMatch(/week: 7/);
  });

  test.each([
    ['value:3', /which house rule/],
    ['name:week value:0', /1 to 30/],
    ['name:death-at value:0', /death-at/],
  ])('/campaign rule %s is refused with the cause', (options, cause) => {
    expect(sit('wfrp1e').refuses(`/campaign rule ${options}`).text).toMatch(cause);
  });

  test('the Imperial calendar moves no clock, and only offers its week of 8 days', () => {
    const table = sit('wfrp1e', 'Mara W3/6 T1');
    const before = table.who('Mara');
    table.play('/campaign date date:12 Sigmarzeit 2512');
    expect([table.who('Mara'), table.ward().settings.week]).toEqual([before, 7]);
    table.press('Count weeks of 8 days');
    expect(table.ward().settings.week).toBe(8);
  });
});
