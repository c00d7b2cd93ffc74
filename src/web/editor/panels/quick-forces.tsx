// Puts a quick battle on the ground that is being edited, or goes off to play one there without seeing its forces.
import { EyeOff } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useLocation } from 'wouter';
import { isRecord } from '../../../base/collections.js';
import { problemsOf } from '../../../base/result.js';
import { decode } from '../../../formats/encoding.js';
import { readScenario } from '../../../formats/scenario/read.js';
import { parseText } from '../../../formats/yaml/parsed.js';
import { useLoaded } from '../../browser/loaded.js';
import { newBattleSeed, type QuickRequest, quickRoute } from '../../quick/address.js';
import { QuickChoices } from '../../quick/choices.js';
import { makeBattle } from '../../quick/make.js';
import { writeRulesIn } from '../../rule-sets/rule-files.js';
import { Battleground } from '../../setup/battleground.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Problems } from '../../ui/notices.js';
import { useEditor } from '../context.js';

export function QuickForcesDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { session, draft, edit, pick } = useEditor();
  const [, navigate] = useLocation();
  const [request, setRequest] = useState((): QuickRequest => ({ seed: newBattleSeed() }));
  const { text } = draft;
  const battle = useLoaded(
    useCallback(async () => {
      const ground = { name: 'This scenario', content: writeRulesIn(text, session.record.ruleFiles) };
      const file = await makeBattle({ ...request, ground });
      return { file, read: file.ok ? readScenario(file.value) : file };
    }, [request, text, session]),
  );
  const made =
    battle?.file.ok && battle.read.ok ? { file: battle.file.value, scenario: battle.read.value } : undefined;

  const use = (): void => {
    const parsed = made && parseText(decode(made.file.content));
    const fresh = parsed?.ok ? parsed.value.data : undefined;
    if (!isRecord(fresh)) return;
    // The author's own ground and rules are kept as they are written, with their comments.
    edit(({ rules, ground, terrain }) => ({ ...fresh, rules, ground, terrain }));
    pick(undefined);
    onClose();
  };
  const play = async (): Promise<void> => {
    session.keep();
    if (await session.saved()) navigate(quickRoute({ ...request, ground: session.record.id }));
  };
  return (
    <Dialog
      wide
      title="A quick battle on this ground"
      onClose={onClose}
      actions={
        <>
          <Button icon={EyeOff} disabled={!made} onClick={play}>
            Play it unseen
          </Button>
          <Button look="primary" disabled={!made} onClick={use}>
            Use these forces
          </Button>
        </>
      }
    >
      <QuickChoices request={request} hasGround onChange={setRequest} />
      <div className="editor-quick">
        {made ? (
          <Battleground id="" {...made} />
        ) : (
          <div className="card quick-blank" role="status">
            {battle ? <Problems problems={problemsOf(battle.read)} /> : 'Making a battle…'}
          </div>
        )}
      </div>
      <p className="muted small">
        Using them replaces the title, sides, objectives and weather, and shows you both forces. You can undo
        that. Playing it unseen leaves this scenario as it is.
      </p>
    </Dialog>
  );
}
