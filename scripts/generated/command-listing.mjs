import { program } from '../../dist/cli/program.js';

const withDefault = (term, value) => (value === undefined ? term : `${term} = ${value}`);

function listed(command) {
  const terms = command.registeredArguments.map((argument) => {
    const name = `${argument.name()}${argument.variadic ? '...' : ''}`;
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  const flags = command.options.map(
    ({ flags, defaultValue, mandatory }) =>
      `  ${withDefault(flags, defaultValue)}${mandatory ? ' (required)' : ''}`,
  );
  const name = command.parent ? `${command.parent.name()} ${command.name()}` : command.name();
  return [[name, ...terms].join(' '), ...flags.sort()].join('\n');
}

/** Every command, argument, flag and default, without the help, whose wording is free to change. */
export function commandListing() {
  const commands = [program, ...program.commands].map(listed).sort();
  return { 'api/commands.txt': `${commands.join('\n\n')}\n` };
}
