/** Lenient views of parsed JSON. A value of the wrong shape becomes text that its field then refuses. */

export interface Item {
  value: Record<string, unknown>;
  line: number | undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

export function valueAt(root: unknown, path: string[]): unknown {
  return path.reduce((value, key) => recordOf(value)[key], root);
}

export function textOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function listOf(value: unknown): string[] {
  return Array.isArray(value)
    ? value.map(textOf)
    : value === null || value === undefined
      ? []
      : [textOf(value)];
}
