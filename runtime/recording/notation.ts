/** Names as a `.rift` file writes them. */
export const quoted = (name: string): string => `"${name.replace(/["\\]/g, '\\$&')}"`;
export const playerName = (player: number): string => `P${player + 1}`;
