/** Campaigns, and the channels that lead to them. */
import type { Db } from './database.ts';
import type { Position } from './snapshots.ts';

export interface ChannelAddress {
  guild: string;
  channel: string;
  /** What the channel is called. */
  name: string;
  /** The channel or forum that a thread is in. */
  parent?: string | undefined;
  /** The parent is a forum. */
  forum?: boolean | undefined;
  /** The Discord application that serves the channel. There is none in the terminal. */
  bot?: string | undefined;
}

export interface Campaign extends Position {
  name: string;
  secret: string;
  /** 1 if the campaign has a pinned board, or a notice for a GM. */
  hasBoardOrNotice: number;
}

/** The campaign of this channel or else of its parent, with the id of whichever channel it is bound to. */
export function findBinding(
  db: Db,
  { guild, channel, parent }: ChannelAddress,
): { id: number; channel: string } | undefined {
  const sql = 'SELECT campaign_id AS id, channel_id AS channel FROM channels WHERE guild_id = ? AND channel_id = ?';
  return db.get(sql, guild, channel) ?? (parent === undefined ? undefined : db.get(sql, guild, parent));
}

export function loadCampaign(db: Db, id: number): Campaign | undefined {
  const sql = `SELECT id, name, secret, campaigns.step, log_number AS logNumber, entry_id AS entry,
      notice NOT NULL OR id IN (SELECT campaign_id FROM boards) AS hasBoardOrNotice
    FROM campaigns LEFT JOIN snapshots ON campaign_id = id AND snapshots.step = campaigns.step WHERE id = ?`;
  return db.get(sql, id);
}

export function campaignAt(db: Db, address: ChannelAddress): Campaign | undefined {
  const binding = findBinding(db, address);
  return binding && loadCampaign(db, binding.id);
}

export const campaignsIn = (db: Db, guild: string): { id: number; name: string }[] =>
  db.all('SELECT id, name FROM campaigns WHERE guild_id = ? ORDER BY id', guild);

/** Returns the new campaign's id. The campaign has no ward until its first snapshot is saved. */
export function createCampaign(db: Db, { guild, name, bot }: ChannelAddress, secret: string): number {
  return db.run(
    'INSERT INTO campaigns (guild_id, name, secret, bot_id) VALUES (?, ?, ?, ?)',
    guild,
    name,
    secret,
    bot ?? null,
  );
}

export const guildOf = (db: Db, campaign: number): string =>
  db.get<{ guild: string }>('SELECT guild_id AS guild FROM campaigns WHERE id = ?', campaign)?.guild ?? '';

export const bytesStoredBy = (db: Db, guild: string): number =>
  db.get<{ bytes: number }>('SELECT total(bytes) AS bytes FROM campaigns WHERE guild_id = ?', guild)?.bytes ?? 0;

export interface CampaignSize {
  id: number;
  guild: string;
  name: string;
  bytes: number;
}

/** Largest first. */
export const campaignSizes = (db: Db): CampaignSize[] =>
  db.all('SELECT id, guild_id AS guild, name, bytes FROM campaigns ORDER BY bytes DESC, id');

export function bind(db: Db, guild: string, channel: string, campaign: number): void {
  db.run('INSERT INTO channels (guild_id, channel_id, campaign_id) VALUES (?, ?, ?)', guild, channel, campaign);
}

export function unbind(db: Db, guild: string, channel: string): void {
  db.run('DELETE FROM channels WHERE guild_id = ? AND channel_id = ?', guild, channel);
}

export const channelsOf = (db: Db, campaign: number): string[] =>
  db.all<{ id: string }>('SELECT channel_id AS id FROM channels WHERE campaign_id = ?', campaign).map(({ id }) => id);
