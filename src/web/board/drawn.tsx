import type { ReactNode, SVGProps } from 'react';
import { type Content, group } from '../../drawing/svg.js';

/** Puts the drawing layer's markup, in which all text is already escaped, inside an SVG. */
export function Drawn({
  content,
  ...rest
}: Omit<SVGProps<SVGGElement>, 'content'> & { readonly content: Content }): ReactNode {
  return <g {...rest} dangerouslySetInnerHTML={{ __html: group({}, content).svg }} />;
}
