import { join } from "node:path";
import { expect, test } from "vitest";
import { chatgpt, chats, claude, type Files, fileOf, folderOf, iso, read, zipBytes } from "./support.ts";

const conversation = claude("c1", [["m1", "human", "Plan a walk in Fife."]]);
const MEMORY = JSON.stringify({
  account_uuid: "account-1",
  conversations_memory: "Works as a midwife.",
  memory_files: [
    { path: "/profile.md", content: "---\nname: profile\n---\n- Lives in Dundee\n", updated_at: iso(5) },
    { path: "/people/aunt-morag.md", content: "- Turns 80 in May\n", updated_at: iso(9) },
    { path: "/projects/p1/overview.md", content: "- A quilt\n", updated_at: iso(1) },
  ],
});
const PARTS: Record<string, Files> = {
  "conversations-000": chats(conversation),
  "memories-000": { "memories/account-1.json": MEMORY },
  "projects-000": { "projects/p1.json": "{}" },
  "light_metadata-000": { "users.json": JSON.stringify([{ uuid: "account-1" }]) },
};
const MANIFEST = {
  "manifest-1.json": JSON.stringify({
    data_files: [...Object.keys(PARTS), "frames-000"].map((name) => ({ filename: `${name}.zip` })),
  }),
};
const REMEMBERED = ["Works as a midwife.", "Lives in Dundee", "aunt morag: Turns 80 in May"];

const zipped = async (): Promise<Files> =>
  Object.fromEntries(
    await Promise.all(Object.entries(PARTS).map(async ([name, files]) => [`${name}.zip`, await zipBytes(files)])),
  );
const unpacked = (folderOfPart: (name: string) => string): Files =>
  Object.fromEntries(
    Object.entries(PARTS).flatMap(([name, files]) =>
      Object.entries(files).map(([path, text]) => [join(folderOfPart(name), path), text]),
    ),
  );

test("Claude's export in parts is read whole from its folder or manifest, zipped or unpacked", async () => {
  const downloads = folderOf({
    ...MANIFEST,
    ...(await zipped()),
    ...chats(chatgpt("g", [["u", "user", "Another export"]])),
  });
  const paths = [
    downloads,
    join(downloads, "manifest-1.json"),
    folderOf(unpacked((name) => name)),
    folderOf(unpacked(() => "")),
  ];
  for (const path of paths) {
    const { texts, skipped, faults } = await read(path);
    expect([texts, faults], path).toEqual([["Plan a walk in Fife.", ...REMEMBERED], []]);
    expect(skipped.filter((line) => line.includes("Claude project"))).toHaveLength(2);
  }
});

test("its memories are read alone, from their zip or their file", async () => {
  for (const path of [join(folderOf(await zipped()), "memories-000.zip"), fileOf(MEMORY, "account-1.json")])
    expect((await read(path)).texts).toEqual(REMEMBERED);
});

test("a manifest names the parts that have yet to be downloaded", async () => {
  const { "memories-000.zip": _, ...rest } = await zipped();
  await expect(read(join(folderOf({ ...MANIFEST, ...rest }), "manifest-1.json"))).rejects.toThrow(
    /Download.*\n.*memories-000.zip$/,
  );
});

test.each([conversation, chatgpt("g", [["u", "user", "Plan a walk in Fife."]])])(
  "a file that holds a single conversation is read",
  async (one) => {
    expect((await read(fileOf(JSON.stringify(one), "walk.json"))).texts).toEqual(["Plan a walk in Fife."]);
  },
);
