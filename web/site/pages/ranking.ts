export interface Entry {
  title: string;
  where: string;
  path: string;
  text: string;
}

export function wordsOf(query: string): string[] {
  return query.toLowerCase().split(/\s+/).filter(Boolean);
}

/** The entries that hold every word, best first. */
export function rank(entries: Entry[], words: string[]): Entry[] {
  return entries
    .map((entry) => ({ entry, scores: words.map((word) => score(entry, word)) }))
    .filter(({ scores }) => scores.length > 0 && !scores.includes(0))
    .map(({ entry, scores }) => ({ entry, total: scores.reduce((sum, one) => sum + one) }))
    .toSorted((a, b) => b.total - a.total)
    .map(({ entry }) => entry);
}

function score({ title, where, text }: Entry, word: string): number {
  const name = title.toLowerCase();
  const ownName = name.slice(name.lastIndexOf(".") + 1);
  if (name === word) return 12;
  if (ownName === word) return 10;
  if (ownName.startsWith(word)) return 8;
  if (name.includes(word)) return 5;
  if (where.toLowerCase().includes(word)) return 2;
  return text.toLowerCase().includes(word) ? 1 : 0;
}

/** The text from shortly before the first word that it holds. */
export function excerpt(text: string, words: string[]): string {
  const found = words.map((word) => text.toLowerCase().indexOf(word)).find((at) => at >= 0) ?? 0;
  const start = found < 60 ? 0 : text.indexOf(" ", found - 40) + 1;
  return (start > 0 ? "…" : "") + text.slice(Math.min(start, found), found + 200);
}
