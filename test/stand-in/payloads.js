/** The objects that Discord sends, with the fields that it always fills. */

let made = 0n;

/** A snowflake. Consecutive ones fall on alternate shards. */
export const newId = () => String((300_000_000_000n + ++made) << 22n);

const DISCORD_EPOCH = 1_420_070_400_000;

/** A snowflake that carries this time, in Unix ms. */
export const idAt = (time) => String((BigInt(time - DISCORD_EPOCH) << 22n) | (++made % 2n ** 22n));

export const timeOf = (id) => Number(BigInt(id) >> 22n) + DISCORD_EPOCH;

export const userOf = (id) => ({
  id,
  username: `user${id.slice(-6)}`,
  discriminator: '0',
  avatar: null,
  global_name: null,
});

export const JOINED = '2024-01-01T00:00:00.000000+00:00';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

const channelOf = (position) => ({
  id: newId(),
  type: 0,
  name: `channel-${position}`,
  position,
  flags: 0,
  topic: null,
  nsfw: false,
  parent_id: null,
  last_message_id: newId(),
  rate_limit_per_user: 0,
  permission_overwrites: [],
});

const roleOf = (position) => ({
  id: newId(),
  name: `role-${position}`,
  position,
  color: 0,
  colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
  permissions: '1071698660929',
  hoist: false,
  managed: false,
  mentionable: false,
  flags: 0,
});

const emojiOf = (index) => ({
  id: newId(),
  name: `emoji_${index}`,
  roles: [],
  require_colons: true,
  managed: false,
  animated: false,
  available: true,
});

/** What the Guilds intent brings for each server: here 30 channels, 20 roles and 20 emojis. */
export const guildOf = (id, bot) => ({
  id,
  name: `Server ${id}`,
  owner_id: newId(),
  joined_at: JOINED,
  member_count: 50,
  features: [],
  channels: many(30, channelOf),
  roles: many(20, roleOf),
  emojis: many(20, emojiOf),
  members: [{ user: userOf(bot), roles: [], joined_at: JOINED, flags: 0 }],
  stickers: [],
  threads: [],
  presences: [],
  voice_states: [],
});
