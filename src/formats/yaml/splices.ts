// Editing a file's text in place, so that the rest keeps its comments and its layout.
export interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** The splices may come in any order, but must not overlap. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let [result, done] = ['', 0];
  for (const splice of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(done, splice.from) + splice.text;
    done = splice.to;
  }
  return result + text.slice(done);
}
