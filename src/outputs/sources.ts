/** Whether a tool's results come from outside, by the rule with which Hermes marks them as not to be obeyed. */
export const isExternal = (tool: string): boolean => /^(?:mcp|browser|web)_/.test(tool);
