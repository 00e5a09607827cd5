/** Loaded into a bot before it starts. On SIGUSR2 it prints its resident size, and then its heap once collected. */
process.on('SIGUSR2', () => {
  const { rss } = process.memoryUsage();
  globalThis.gc();
  console.log(`memory ${rss} ${process.memoryUsage().heapUsed} bytes`);
});
