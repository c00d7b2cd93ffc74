// What floats over the table: the tools, and a line on how to use the one in hand.
import { Check, Eye, Flag, Minus, MousePointer2, Pencil, Square, Trash2, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { DioramaButton } from '../../board/diorama-switch.js';
import { Button, IconButton } from '../../ui/button.js';
import { canDeletePoint, deletePoint, finishShape, getToolShape, takeBackPoint } from '../actions.js';
import { type Editor, PICK, useEditor } from '../context.js';
import { fewestPoints } from './pieces.js';

export function Toolbar(): ReactNode {
  const { ui, draft, takeTool } = useEditor();
  const { name } = ui.tool;
  const [kind = 'woods'] = Object.keys(draft.book.rules.terrain);
  return (
    <div className="hud bottom editor-tools" role="group" aria-label="Tools">
      <IconButton
        icon={MousePointer2}
        label="Pick and move"
        pressed={name === 'pick'}
        onClick={() => takeTool(PICK)}
      />
      <IconButton
        icon={Pencil}
        label="Draw terrain"
        pressed={name === 'terrain'}
        onClick={() => takeTool(name === 'terrain' ? PICK : { name: 'terrain', kind })}
      />
      <IconButton
        icon={Flag}
        label="Plant an objective"
        pressed={name === 'objective'}
        onClick={() => takeTool({ name: 'objective' })}
      />
      <IconButton
        icon={Eye}
        label="Check a sight line"
        pressed={name === 'sight'}
        onClick={() => takeTool({ name: 'sight' })}
      />
      <DioramaButton />
    </div>
  );
}

export function Prompt(): ReactNode {
  const content = promptFor(useEditor());
  return content && <div className="hud top editor-prompt">{content}</div>;
}

function promptFor(editor: Editor): ReactNode {
  const { ui, updateUi, takeTool } = editor;
  const { tool, tapped, sight, drag } = ui;
  const shape = getToolShape(editor);
  const saying = (words: string, controls?: ReactNode): ReactNode => (
    <>
      <p className="small">{words}</p>
      {controls}
      <IconButton icon={X} label="Put the tool down" onClick={() => takeTool(PICK)} />
    </>
  );
  if (shape && tapped.length > 0) {
    return (
      <>
        <IconButton icon={Undo2} label="Take back a point" onClick={() => takeBackPoint(editor)} />
        <Button
          icon={Check}
          disabled={tapped.length < fewestPoints({ shape })}
          onClick={() => finishShape(editor)}
        >
          Finish
        </Button>
        <IconButton icon={X} label="Abandon this shape" onClick={() => updateUi({ tapped: [] })} />
      </>
    );
  }
  if (shape) {
    const straight = shape === 'line' ? 'a straight line' : 'a box';
    return saying(
      `Tap points, or drag ${drag === 'straight' ? straight : 'to sketch'}`,
      <IconButton
        icon={shape === 'line' ? Minus : Square}
        label={`Drag out ${straight}`}
        pressed={drag === 'straight'}
        onClick={() => updateUi({ drag: drag === 'straight' ? 'freehand' : 'straight' })}
      />,
    );
  }
  if (tool.name === 'sight')
    return saying(
      sight.length === 0 ? 'Tap where the observer stands' : 'Tap the target, or drag either end',
    );
  if (tool.name === 'objective') return saying('Tap where the objective is');
  if (tool.name === 'work') return saying('Tap where it stands');
  if (tool.name === 'place') return saying('Tap where it starts');
  return (
    canDeletePoint(editor) && (
      <Button look="quiet" icon={Trash2} onClick={() => deletePoint(editor)}>
        Delete this point
      </Button>
    )
  );
}
