/** JSON with whatever is short kept to one line. */
export function laidOut(value, indent = '') {
  const line = JSON.stringify(value);
  if (line.length <= 140 || typeof value !== 'object') return line;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const parts = Object.entries(value).map(
    ([key, part]) =>
      `${indent} ${open === '{' ? `${JSON.stringify(key)}: ` : ''}${laidOut(part, `${indent} `)}`,
  );
  return `${open}\n${parts.join(',\n')}\n${indent}${close}`;
}
