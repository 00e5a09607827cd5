/** The permissions that Sawbones uses, and the invite link that asks for them. */
import { type APIInteraction, ChannelType, PermissionFlagsBits, PermissionsBitField } from 'discord.js';

const PERMISSIONS = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Embed Links': PermissionFlagsBits.EmbedLinks,
  'Attach Files': PermissionFlagsBits.AttachFiles,
  'Read Message History': PermissionFlagsBits.ReadMessageHistory,
  'Pin Messages': PermissionFlagsBits.PinMessages,
};

export type Permission = keyof typeof PERMISSIONS;

const THREADS = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];

export const inThread = ({ channel }: APIInteraction): boolean => THREADS.some((type) => type === channel?.type);

export const inVoiceChat = ({ channel }: APIInteraction): boolean =>
  channel?.type === ChannelType.GuildVoice || channel?.type === ChannelType.GuildStageVoice;

export const needsText = (permissions: string[]): string =>
  `Sawbones needs ${permissions.length === 1 ? 'the permission' : 'these permissions:'} ${permissions.join(', ')}`;

export function inviteLink(bot: string): string {
  const permissions = PermissionsBitField.resolve(Object.values(PERMISSIONS));
  return `https://discord.com/oauth2/authorize?client_id=${bot}&scope=bot+applications.commands&permissions=${permissions}`;
}

export function missingPermissions(interaction: APIInteraction, wanted: Permission[]): Permission[] {
  const granted = new PermissionsBitField(BigInt(interaction.app_permissions ?? 0));
  return wanted.filter((name) => !granted.has(PERMISSIONS[name]));
}

/** The permissions that it takes to post a message in this channel and to edit it. */
export const postingPermissions = (interaction: APIInteraction): Permission[] => [
  'View Channel',
  inThread(interaction) ? 'Send Messages in Threads' : 'Send Messages',
  'Embed Links',
];

export const PINNING_PERMISSIONS: Permission[] = ['Pin Messages', 'Read Message History'];

export const managesChannels = ({ member }: APIInteraction): boolean =>
  new PermissionsBitField(BigInt(member?.permissions ?? 0)).has(PermissionFlagsBits.ManageChannels);
