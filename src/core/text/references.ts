/** References such as "#3", by which a button names a character, an injury or a clock. No name may look like one. */

export const ref = ({ id }: { id: number }): string => `#${id}`;

export const isRef = (text: string): boolean => /^#\d+$/.test(text);

export function referred<Item extends object>(items: readonly Item[], text: string): Item | undefined {
  const id = Number(text.slice(1));
  return items.find((item) => 'id' in item && item.id === id);
}
