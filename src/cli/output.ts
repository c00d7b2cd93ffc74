import { asText, type Report } from '../report/document.js';
import { printable } from '../model/words.js';

const WIDEST = 120;

/** Lines are broken to fit a terminal, and left whole for a file or a mail program. */
function pageWidth(): number | undefined {
  return process.stdout.isTTY ? Math.min(process.stdout.columns || WIDEST, WIDEST) - 1 : undefined;
}

export function print(...lines: readonly string[]): void {
  process.stdout.write(`${printable(lines.join('\n'))}\n`);
}

export function printReports(reports: readonly Report[]): void {
  process.stdout.write(reports.map((report) => asText(report, pageWidth())).join('\n\n'));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** A path as it would be typed in a command. */
export function typedPath(path: string): string {
  return /^[\w./:\\-]+$/.test(path) ? path : `"${path}"`;
}
