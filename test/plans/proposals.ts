/** A node whose work is to make the file of this name. */
export const node = (name: string, changes: object = {}) => ({
  id: name,
  title: `Make ${name}`,
  intent: `Create the file ${name}.`,
  dependencies: [],
  acceptanceCriteria: [`${name} exists`],
  verificationCommands: [`test -f ${name}`],
  allowedMutationSurface: [name],
  ...changes,
});

export const proposal = (...nodes: object[]) =>
  JSON.stringify({ contractVersion: "1", rationale: "Next steps", assumptions: [], stopAfter: "these", nodes });
