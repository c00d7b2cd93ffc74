import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cached } from '../../../base/collections.js';
import { nameConditions } from '../../../model/conditions.js';
import type { Battlefield } from '../../../model/scenario.js';
import { sceneOf } from '../../../rules/orders/situation.js';
import { SightProfile } from '../../sight-line/sight-line.js';
import { IconButton } from '../../ui/button.js';
import { Choice, Stepper } from '../../ui/controls.js';
import { PICK, useEditor } from '../context.js';
import { listConditions } from '../draft/conditions.js';

export const bareSceneOf = cached((battlefield: Battlefield) => sceneOf(battlefield, []));

/** It stays at the head of the panel, so that the ruling can be watched while the ground is reshaped. */
export function SightPanel(): ReactNode {
  const { draft, ui, updateUi } = useEditor();
  const [chosen, choose] = useState(0);
  const [from, to] = ui.sight;
  if (!from || !to) return null;
  const stages = listConditions(draft.written);
  const stage = Math.min(chosen, stages.length - 1);
  return (
    <section className="editor-sight stack" aria-label="Sight line">
      <div className="editor-head">
        <h2 className="grow">Sight line</h2>
        <IconButton
          icon={X}
          label="Clear the sight line"
          onClick={() => updateUi({ sight: [], tool: ui.tool.name === 'sight' ? PICK : ui.tool })}
        />
      </div>
      <SightProfile
        scene={{ ...bareSceneOf(draft.battlefield), conditions: stages[stage] }}
        from={from}
        to={to}
      />
      {ui.tool.name === 'sight' && stages.length > 1 && (
        <Choice
          label="Conditions"
          options={stages.map((each, value) => ({ value, label: each ? nameConditions(each) : 'Clear day' }))}
          value={stage}
          onChange={choose}
        />
      )}
      {ui.tool.name === 'sight' &&
        [from, to].map((end, index) => (
          <Stepper
            key={index}
            label={index === 0 ? "Observer's height" : "Target's height"}
            value={end.height}
            min={0.5}
            max={20}
            step={0.5}
            show={(metres) => `${metres} m`}
            onChange={(height) => updateUi({ sight: ui.sight.with(index, { ...end, height }) })}
          />
        ))}
    </section>
  );
}
