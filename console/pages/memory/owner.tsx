import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { useApi } from "../../api/queries.ts";
import { addressOf, useAddress } from "../../ui/address.ts";
import { Select } from "../../ui/form.tsx";

/** Whose memory is shown. It is left out while there is only one. */
export function OwnerSelect(): ReactNode {
  const { owner = "me", q } = useAddress().params;
  const owners = new Set(["me", ...(useApi("/v1/owners").data?.owners ?? []), owner]);
  if (owners.size < 2) return null;
  return (
    <Select
      label="Owner"
      value={owner}
      options={Object.fromEntries([...owners].map((name) => [name, name]))}
      onChange={(name) => navigate(addressOf(location.pathname, { owner: name, q }))}
    />
  );
}
