// The commands for a game kept in a file, by an umpire who runs it by mail or by someone who plays alone.
import type { Command } from 'commander';
import { range } from 'es-toolkit';
import { isLastTurnPlayed } from '../../game/flow.js';
import { closePhase, deliverSheet } from '../../game/mail.js';
import { recordOf, setBots } from '../../game/record.js';
import { settleBots } from '../../game/solo.js';
import { verifyDice } from '../../game/verify.js';
import { type GameOptions, startGame } from '../../index.js';
import { integer } from '../../model/fields.js';
import { LIMITS } from '../../model/limits.js';
import { problemsOf } from '../../base/result.js';
import { count, listOf } from '../../base/words.js';
import { layOutDispatch } from '../../report/dispatch/text.js';
import { acknowledge, suggestBot } from '../acknowledgement.js';
import { type BotFlags, levelOption, seatBots } from '../bot-flags.js';
import { tryToRead, loadScenario } from '../files.js';
import { changeGameFile, createGameFile, readGameFile } from '../game-file.js';
import {
  asOption,
  fullOption,
  type JsonFlag,
  jsonOption,
  readOptionalFlag,
  collectRepeats,
  seedOption,
  addExamples,
} from '../options.js';
import { print, printJson, printReports, quotePath } from '../output.js';
import { must } from '../refusal.js';
import { choosePlayer, chooseReader, chooseSender, showView } from '../seats.js';
import { addBot } from './bot.js';
import { addTable } from './table.js';
import { addTurn } from './turn.js';

export function addMail(program: Command): void {
  addExamples(
    program.command('new'),
    'new boot-camp game.json',
    'new meeting-engagement solo.json --bot soviet --level regular',
  )
    .description('start a game by mail or against the bot, in a file that only the umpire may see')
    .argument('<scenario>', 'a scenario file, or the name of a shipped one')
    .argument('<game>', 'the game file to create')
    .option('--bot <side>', 'the bot plays this side (may be repeated)', collectRepeats)
    .addOption(levelOption())
    .addOption(seedOption())
    .option('--real-table', 'models go down as they are sighted; "hulldown table" lists them')
    .option('--real-dice', 'at a real table, pause for the players to roll the public dice')
    .option('--own-fire', 'the players resolve fire from their own rule book')
    .option('--overwrite', 'replace the game file if it is there')
    .addOption(jsonOption())
    .action(start);

  addExamples(
    program.command('order'),
    'order game.json british-1.yaml --as british',
    'order game.json corrections.yaml --as umpire',
  )
    .description(
      "take in an order sheet: a side's deployment, orders, steering, outcomes or concession, or the umpire's own",
    )
    .argument('<game>', 'the game file')
    .argument('<sheet>', 'the order sheet, or - for standard input')
    .option('--as <side>', 'who sent it; needed unless you play alone against the bot')
    .addOption(jsonOption())
    .action(order);

  addTurn(program);
  addBot(program);
  addTable(program);

  addExamples(
    program.command('report'),
    'report game.json --as british > british.txt',
    'report game.json --as umpire --all --full',
  )
    .description("write a side's dispatch, or the umpire's report")
    .argument('<game>', 'the game file')
    .addOption(asOption())
    .option('--turn <n>', 'an earlier turn; 0 is the briefing')
    .option('--all', 'every turn so far')
    .addOption(fullOption())
    .addOption(jsonOption())
    .action(report);

  addExamples(program.command('verify'), 'verify game.json')
    .description("check a finished game's dice against the commitment made at its start")
    .argument('<game>', 'the game file')
    .option('--commitment <hash>', 'the commitment from your first dispatch')
    .addOption(jsonOption())
    .action(verify);
}

interface NewFlags
  extends JsonFlag, BotFlags, Pick<GameOptions, 'seed' | 'realTable' | 'realDice' | 'ownFire'> {
  readonly bot?: readonly string[];
  readonly overwrite?: boolean;
}

async function start(scenario: string, path: string, flags: NewFlags): Promise<void> {
  const { seed, realTable, realDice, ownFire } = flags;
  const started = startGame(loadScenario(scenario), { seed, realTable, realDice, ownFire });
  const faulty = problemsOf(started)[0]?.path[0] === 'realDice' ? '--real-dice' : '--seed';
  const byMail = setBots(must(started, faulty), []);
  const named = (flags.bot ?? []).map((seat) => choosePlayer(byMail, seat, '--bot'));
  const game = settleBots(seatBots(byMail, named, flags).game);
  await createGameFile(path, game, flags.overwrite ?? false);
  const {
    scenario: { name },
    seats,
  } = recordOf(game);
  const keep = flags.bot ? 'do not read it' : 'keep it to yourself';
  const again = `hulldown new ${quotePath(scenario)} ${quotePath(path)} --overwrite --bot ${seats.at(-1)?.id ?? ''}`;
  acknowledge(path, game, `Started ${name} in ${path}. That file holds both sides' secrets: ${keep}.`, {
    json: flags.json,
    hints: flags.bot ? [] : ['To play against the bot instead, start again and name its side:', `  ${again}`],
  });
}

async function order(path: string, sheet: string, flags: JsonFlag & { as?: string }): Promise<void> {
  const file = must(tryToRead(sheet));
  const { game, seat, commands } = await changeGameFile(path, (saved) =>
    must(deliverSheet(settleBots(saved), file, chooseSender(saved, flags.as))),
  );
  const parts = commands.flatMap((command) => {
    if (command.kind === 'orders') return count(command.orders.length, 'order');
    if (command.kind === 'outcome') return count(command.outcomes.length, 'outcome');
    return (
      {
        deploy: 'deployment',
        steer: 'steering',
        adjust: 'adjustments',
        roll: 'dice',
        concede: 'concession',
        dice: 'dice',
        correct: 'corrections',
        rewind: 'a rewind',
      }[command.kind as string] ?? []
    );
  });
  acknowledge(path, game, `Taken from ${seat}: ${listOf(parts) || 'nothing'}.`, {
    json: flags.json,
    hints: suggestBot(path, game),
  });
}

function report(
  path: string,
  flags: JsonFlag & { as?: string; turn?: string; all?: boolean; full?: boolean },
): void {
  const game = readGameFile(path);
  const seat = chooseReader(game, flags.as);
  const wanted =
    readOptionalFlag('--turn', integer(0, LIMITS.turns), flags.turn) ?? recordOf(game).state.world.turn;
  const turns = flags.all ? range(wanted + 1) : [wanted];
  const views = turns.map((each) => showView(game, seat, each));
  if (flags.json) printJson(flags.all ? { turns: views } : views[0]);
  else printReports(views.map((view) => layOutDispatch(view, { full: flags.full })));
}

function verify(path: string, flags: JsonFlag & { commitment?: string }): void {
  const game = readGameFile(path);
  const record = recordOf(game);
  // Every die has been rolled, so an umpire need not wait for the last outcomes to check them.
  const isRolledOut =
    isLastTurnPlayed(record, record.state) && record.state.phase === 'outcomes' && !record.bots?.length;
  const audit = must(verifyDice(isRolledOut ? must(closePhase(game, [])) : game, flags.commitment), path);
  const { commitment, fromSeed, byHand, rewinds, seedChosen, variants } = audit;
  if (flags.json) printJson(audit);
  else
    print(
      `The seed matches the commitment ${commitment}.`,
      `Every roll from the seed is as the seed gives it: ${count(fromSeed, 'roll')}.`,
      ...variants.map(
        ({ side, picked, of }) => `The seed picks variant ${picked} of ${of} for ${side}, as was played.`,
      ),
      ...(byHand > 0 ? [`Rolled by hand, which no seed can vouch for: ${count(byHand, 'roll')}.`] : []),
      ...(rewinds > 0
        ? [`The umpire rewound the game ${count(rewinds, 'time')}, with fresh dice each time.`]
        : []),
      ...(seedChosen
        ? ['The seed was chosen by whoever started the game, who could have known the dice.']
        : []),
      ...(flags.commitment === undefined
        ? ['Compare that commitment with the one in your first dispatch, or give it with --commitment.']
        : []),
    );
}
