// The shared list's tasks, each with a name by which its tick is kept.
import { ruledPlace, type TableView } from '../../model/table-view.js';
import { tableLayout, tableList, type TableTask } from '../../report/table-list.js';

export interface Chore extends TableTask {
  readonly id: string;
  readonly square: string;
}

/** The turn whose changes the view lists. */
function listedTurn({ stage, turn }: TableView): number {
  return stage === 'roll' ? turn + 1 : turn;
}

/**
 * A task keeps its id from a pause for dice to the end of the turn, and when its model is put right.
 * A turn that is played again after a rewind has new ids wherever it comes out differently.
 */
export function choresOf(view: TableView, isWhole: boolean): Chore[] {
  const list = [listedTurn(view), isWhole && 'whole', view.rewound && 'rewound'].filter(
    (each) => each !== false,
  );
  const seen = new Map<string, number>();
  return (isWhole ? tableLayout : tableList)(view).flatMap(({ name: square, tasks }) =>
    tasks.map((task) => {
      const { kind, model, at } = task;
      const name = [...list, kind, model?.label, model ? ruledPlace(view.adjustments, model) : at].join(' ');
      seen.set(name, (seen.get(name) ?? 0) + 1);
      return { ...task, square, id: `${name} ${seen.get(name) ?? 0}` };
    }),
  );
}

/** What to do next: the first that is not ticked, with those that an earlier pause listed left till last. */
export function nextChore(chores: readonly Chore[], ticked: readonly string[]): Chore | undefined {
  const left = chores.filter(({ id }) => !ticked.includes(id));
  return left.find(({ early }) => !early) ?? left[0];
}
