// What an owner's name, as a host gives it, says about who hears the conversation.

export const isGroup = (owner: string): boolean => owner.includes(":group:");

/** Whether others may hear it: in a group, or where the host could not tell who was listening. */
export const isOverheard = (owner: string): boolean => isGroup(owner) || owner.endsWith("-history");
