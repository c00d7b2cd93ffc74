// What can be printed, and what each is made from.
import type { SideView } from '../../model/view.js';
import { briefingPrintout } from './briefing.js';
import { cardsPrintout } from './cards.js';
import { sideMap } from './maps.js';
import type { Printout, Setting } from './printout.js';
import { referencePrintouts } from './reference.js';
import { setUpPrintouts } from './set-up.js';

/** For anyone to see. */
export const OPEN_PAPERS = {
  'Set-up map': setUpPrintouts,
  'Quick reference': referencePrintouts,
} as const satisfies Record<string, (setting: Setting) => Printout[]>;

/** For one side's eyes. */
export const SIDE_PAPERS = {
  'Briefing and force': (view, caveat?) => [briefingPrintout(view, caveat)],
  'Own map': (view) => [sideMap(view)],
  'Unit cards': (view) => [cardsPrintout(view)],
} as const satisfies Record<string, (view: SideView, caveat?: string) => Printout[]>;
