/** The yardstick: a stock discord.js bot, with the Guilds intent and default caches, that only answers "pong". */
import { Client, Events, GatewayIntentBits } from 'discord.js';

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => interaction.reply('pong'));
await client.login(process.env.DISCORD_TOKEN);
