/** How to draw one kind of tree. */
export interface TreeStyle<Node> {
  /** A node's line when its children have lines of their own. */
  open(node: Node): string;
  /** A node's line when it stands for all that is below it, in about `width` characters. */
  closed(node: Node, width: number): string;
  children(node: Node): Node[];
}

/** Narrower lines are tried in turn when a node has many children. */
const WIDTHS = [170, 90, 0];

/** Draws a tree in `maxChars`, opening it level by level for as long as there is room. */
export function drawTree<Node>(root: Node, style: TreeStyle<Node>, maxChars: number): string {
  interface Drawn {
    node: Node;
    indent: string;
    line: string;
    children: Drawn[];
  }
  const top: Drawn = { node: root, indent: "", line: style.closed(root, maxChars), children: [] };
  let room = maxChars - top.line.length;
  const queue = [top];
  for (const drawn of queue) {
    const nodes = style.children(drawn.node);
    if (nodes.length === 0 || nodes.length * 8 > maxChars) continue;
    const indent = drawn === top ? "" : `${drawn.indent}  `;
    const line = drawn.indent + style.open(drawn.node);
    for (const width of WIDTHS) {
      const children = nodes.map((node) => ({ node, indent, line: indent + style.closed(node, width), children: [] }));
      const cost = children.reduce((sum, child) => sum + child.line.length + 1, line.length - drawn.line.length);
      if (cost > room) continue;
      room -= cost;
      Object.assign(drawn, { line, children });
      queue.push(...children);
      break;
    }
  }
  const linesOf = (drawn: Drawn): string[] => [drawn.line, ...drawn.children.flatMap(linesOf)];
  return linesOf(top).join("\n");
}
