/** How to draw one kind of tree. */
export interface TreeStyle<Node> {
  /** A node's line when its children have lines of their own. */
  open(node: Node, width: number): string;
  /** A node's line when it stands for all that is below it, in about `width` characters. */
  closed(node: Node, width: number): string;
  children(node: Node): Node[];
}

interface Drawn<Node> {
  node: Node;
  indent: string;
  line: string;
  children: Drawn<Node>[];
}

/** A level is drawn with the widest lines at which all of it fits. */
const WIDTHS = [170, 90, 50, 0];

const linesOf = <Node>(drawn: Drawn<Node>): string[] => [drawn.line, ...drawn.children.flatMap(linesOf)];

/** Draws a tree in `maxChars`, opening it level by level for as long as there is room. */
export function drawTree<Node>(root: Node, style: TreeStyle<Node>, maxChars: number): string {
  const top: Drawn<Node> = { node: root, indent: "", line: style.closed(root, maxChars), children: [] };
  let room = maxChars - top.line.length;

  const opening = (parent: Drawn<Node>, nodes: Node[], width: number): Drawn<Node> & { cost: number } => {
    const indent = parent === top ? "" : `${parent.indent}  `;
    const line = parent.indent + style.open(parent.node, parent === top ? maxChars / 5 : width);
    const children = nodes.map((node) => ({ node, indent, line: indent + style.closed(node, width), children: [] }));
    const cost = children.reduce((sum, child) => sum + child.line.length + 1, line.length - parent.line.length);
    return { ...parent, line, children, cost };
  };

  for (let level = [top]; level.length > 0; level = level.flatMap(({ children }) => children)) {
    const parents = level
      .map((parent) => ({ parent, nodes: style.children(parent.node) }))
      .filter(({ nodes }) => nodes.length > 0 && nodes.length * 8 <= maxChars);
    const fits = (width: number): boolean => {
      let left = room;
      return parents.every(({ parent, nodes }) => {
        left -= opening(parent, nodes, width).cost;
        return left >= 0;
      });
    };
    const width = WIDTHS.find(fits) ?? 0;
    for (const { parent, nodes } of parents) {
      const { line, children, cost } = opening(parent, nodes, width);
      if (cost > room) continue;
      room -= cost;
      Object.assign(parent, { line, children });
    }
  }
  return linesOf(top).join("\n");
}
