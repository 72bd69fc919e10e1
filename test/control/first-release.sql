-- `control.db` as Keryx 0.1.0 wrote it, cut down to one event of each type. Users have such files: never edit this.
BEGIN TRANSACTION;
CREATE TABLE approvals (
      id TEXT PRIMARY KEY, command TEXT NOT NULL, reason TEXT NOT NULL, run TEXT, task TEXT,
      status TEXT NOT NULL, choice TEXT, requested_at TEXT NOT NULL, expires_at TEXT NOT NULL
    );
INSERT INTO "approvals" VALUES('a7a65de467c','rm -rf build','recursive delete','r4d4f28d416','tc362d59acf','approved','once','2027-01-04T15:10:17.926Z','2027-01-04T15:40:07.924Z');
CREATE TABLE board_links (
      board TEXT NOT NULL, task TEXT NOT NULL REFERENCES tasks (id), card TEXT NOT NULL, base TEXT NOT NULL,
      PRIMARY KEY (board, task), UNIQUE (board, card)
    );
INSERT INTO "board_links" VALUES('default','tc362d59acf','t_e168a26b','{"title":"Reject empty names","body":"valid() accepts anything.","priority":0,"column":"done","state":"done"}');
INSERT INTO "board_links" VALUES('default','t25a712f33b','t_d735c579','{"title":"Tidy the README","body":"","priority":0,"state":"todo","column":"todo"}');
CREATE TABLE board_start(at);
INSERT INTO "board_start" VALUES(1799074727);
CREATE TABLE events (
      id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, type TEXT NOT NULL, run TEXT, task TEXT, data TEXT NOT NULL
    );
INSERT INTO "events" VALUES(1,'2027-01-04T14:58:50.064Z','board.failed',NULL,NULL,'{"fault":"Keryx is not connected to Hermes. Run `keryx connect`."}');
INSERT INTO "events" VALUES(2,'2027-01-04T15:09:54.646Z','run.started','rc26ca4e80b',NULL,'{"id":"rc26ca4e80b","conversation":"rc26ca4e80b","role":"manager","folder":"/home/me/code/shop","input":"Empty names get through.","status":"running","tokens":0,"token_budget":2000000,"started_at":"2027-01-04T15:09:54.645Z"}');
INSERT INTO "events" VALUES(3,'2027-01-04T15:10:04.374Z','run.confirmed','rc26ca4e80b',NULL,'{"role":"manager","folder":"/home/me/code/shop"}');
INSERT INTO "events" VALUES(4,'2027-01-04T15:10:06.714Z','run.usage','rc26ca4e80b',NULL,'{"input_tokens":3951,"output_tokens":41,"estimated":false,"tokens":3992,"token_budget":2000000}');
INSERT INTO "events" VALUES(5,'2027-01-04T15:10:07.425Z','tool.started','rc26ca4e80b',NULL,'{"call":"call_3","tool":"read_file","preview":"names.js","subagent":false}');
INSERT INTO "events" VALUES(6,'2027-01-04T15:10:07.922Z','tool.ended','rc26ca4e80b',NULL,'{"call":"call_3","tool":"read_file","preview":"1|exports.valid = (name) => true;\n2|","subagent":false,"failed":false,"duration_ms":473}');
INSERT INTO "events" VALUES(9,'2027-01-04T15:10:08.236Z','proposal.made','rc26ca4e80b',NULL,'{"id":"p9eabe68f58","run":"rc26ca4e80b","folder":"/home/me/code/shop","tasks":[{"title":"Reject empty names","body":"valid() accepts anything.","criteria":[],"checks":["npm test"],"after":[]}],"status":"open","task_ids":[],"proposed_at":"2027-01-04T15:10:08.236Z"}');
INSERT INTO "events" VALUES(12,'2027-01-04T15:10:08.441Z','run.text','rc26ca4e80b',NULL,'{"text":"\n\nOne task is "}');
INSERT INTO "events" VALUES(14,'2027-01-04T15:10:08.544Z','run.ended','rc26ca4e80b',NULL,'{"status":"completed","output":"One task is enough.","tokens":12286}');
INSERT INTO "events" VALUES(15,'2027-01-04T15:10:11.007Z','task.added',NULL,'tc362d59acf','{"id":"tc362d59acf","title":"Reject empty names","status":"todo","body":"valid() accepts anything.","criteria":[],"checks":["npm test"],"after":[],"priority":0,"tokens":0,"retries":0,"token_budget":2000000,"folder":"/home/me/code/shop","created_at":"2027-01-04T15:10:11.003Z","updated_at":"2027-01-04T15:10:11.003Z"}');
INSERT INTO "events" VALUES(16,'2027-01-04T15:10:11.008Z','proposal.settled','rc26ca4e80b',NULL,'{"id":"p9eabe68f58","run":"rc26ca4e80b","folder":"/home/me/code/shop","tasks":[{"title":"Reject empty names","body":"valid() accepts anything.","criteria":[],"checks":["npm test"],"after":[]}],"status":"accepted","task_ids":["tc362d59acf"],"proposed_at":"2027-01-04T15:10:08.236Z"}');
INSERT INTO "events" VALUES(17,'2027-01-04T15:10:14.319Z','task.changed',NULL,'tc362d59acf','{"step":"queued"}');
INSERT INTO "events" VALUES(25,'2027-01-04T15:10:17.926Z','approval.requested','r4d4f28d416','tc362d59acf','{"id":"a7a65de467c","command":"rm -rf build","reason":"recursive delete","run":"r4d4f28d416","task":"tc362d59acf","status":"waiting","requested_at":"2027-01-04T15:10:17.926Z","expires_at":"2027-01-04T15:40:07.924Z"}');
INSERT INTO "events" VALUES(26,'2027-01-04T15:10:20.645Z','approval.settled','r4d4f28d416','tc362d59acf','{"id":"a7a65de467c","command":"rm -rf build","reason":"recursive delete","run":"r4d4f28d416","task":"tc362d59acf","status":"approved","choice":"once","requested_at":"2027-01-04T15:10:17.926Z","expires_at":"2027-01-04T15:40:07.924Z"}');
INSERT INTO "events" VALUES(102,'2027-01-04T15:11:51.259Z','board.synced',NULL,NULL,'{"at":"2027-01-04T15:11:50.433Z","created":3,"imported":0,"pushed":2,"pulled":0,"conflicts":[],"refused":[]}');
CREATE TABLE migrations (area TEXT, name TEXT, applied_at TEXT, PRIMARY KEY (area, name));
INSERT INTO "migrations" VALUES('journal','create events','2027-01-04T14:58:47.753Z');
INSERT INTO "migrations" VALUES('approvals','create approvals','2027-01-04T14:58:47.754Z');
INSERT INTO "migrations" VALUES('proposals','create proposals','2027-01-04T14:58:47.754Z');
INSERT INTO "migrations" VALUES('runs','create runs','2027-01-04T14:58:47.754Z');
INSERT INTO "migrations" VALUES('tasks','create tasks','2027-01-04T14:58:47.761Z');
INSERT INTO "migrations" VALUES('board','create links','2027-01-04T14:58:47.761Z');
INSERT INTO "migrations" VALUES('board','note the start','2027-01-04T14:58:47.761Z');
CREATE TABLE proposals (
      id TEXT PRIMARY KEY, run TEXT NOT NULL, folder TEXT NOT NULL, tasks TEXT NOT NULL,
      status TEXT NOT NULL, task_ids TEXT NOT NULL, proposed_at TEXT NOT NULL
    );
INSERT INTO "proposals" VALUES('p9eabe68f58','rc26ca4e80b','/home/me/code/shop','[{"title":"Reject empty names","body":"valid() accepts anything.","criteria":[],"checks":["npm test"],"after":[]}]','accepted','["tc362d59acf"]','2027-01-04T15:10:08.236Z');
CREATE TABLE runs (
      id TEXT PRIMARY KEY, conversation TEXT NOT NULL, role TEXT NOT NULL, task TEXT, folder TEXT NOT NULL, tools TEXT,
      input TEXT NOT NULL, status TEXT NOT NULL, reason TEXT, output TEXT, tokens INTEGER NOT NULL,
      token_budget INTEGER NOT NULL, started_at TEXT NOT NULL, ended_at TEXT,
      instructions TEXT, progress TEXT NOT NULL, is_handled INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "runs" VALUES('rc26ca4e80b','rc26ca4e80b','manager',NULL,'/home/me/code/shop',NULL,'Empty names get through.','completed',NULL,'One task is enough.',12286,2000000,'2027-01-04T15:09:54.645Z','2027-01-04T15:10:08.544Z',NULL,'{"canResume":false,"offset":1048,"isConfirmed":true,"prompts":[],"hermesRun":"run_d551f843ddc2465ca480dbc582f6248b"}',1);
INSERT INTO "runs" VALUES('r4d4f28d416','r4d4f28d416','executor','tc362d59acf','/home/me/.hermes/keryx/worktrees/tc362d59acf',NULL,'# Task: Reject empty names

valid() accepts anything.

## Checks that must exit 0

- npm test

You are in a git worktree of your own. Leave your changes in its files: Keryx commits them, and runs the checks in a fresh checkout, where files that git ignores are absent. Do not push, merge or switch branches.','completed',NULL,'It rejects them now.',65882,2000000,'2027-01-04T15:10:16.218Z','2027-01-04T15:10:23.106Z',NULL,'{"canResume":false,"offset":1624,"isConfirmed":true,"prompts":[{"approval":"a7a65de467c","isOpen":false,"ask":"14dda6bbb2c533e3","isStreamed":true,"isSent":true}],"hermesRun":"run_c644db91b8564b84873529e8ee6c2ec2"}',1);
CREATE TABLE tasks (
      position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
      status TEXT NOT NULL, step TEXT, folder TEXT, dropped INTEGER NOT NULL, data TEXT NOT NULL
    );
INSERT INTO "tasks" VALUES(1,'tc362d59acf','done',NULL,'/home/me/code/shop',0,'{"id":"tc362d59acf","title":"Reject empty names","status":"done","body":"valid() accepts anything.","criteria":[],"checks":["npm test"],"after":[],"priority":0,"tokens":65882,"retries":0,"token_budget":2000000,"folder":"/home/me/code/shop","created_at":"2027-01-04T15:10:11.003Z","updated_at":"2027-01-04T15:11:50.883Z","workspace":{"repository":"/home/me/code/shop","path":"/home/me/.hermes/keryx/worktrees/tc362d59acf","subfolder":"","branch":"keryx/tc362d59acf-reject-empty-names","target":"main","base":"b71b57ce6d1094f2d8694ea09e035647a89bff03","commit":"863dfdd353047bc1fb60ea2fb82e7874a9ec60e6"},"run":"r4d4f28d416","check":{"verdict":"passed","results":[{"command":"npm test","passed":true,"exit_code":0,"duration_ms":1861,"view":"[Exit code 0. Shortened from 6,005 lines, 399,823 characters.]\nOutcome:\n6004|# pass 6000\n6005|# fail 0\nNotable lines:\n1|> test\n2|> node test.js\n4|ok 0 - accepts customer name number 0 with the usual padding [+5,999 similar]\n[Run it to see the rest.]"}],"at":"2027-01-04T15:10:27.447Z","commit":"863dfdd353047bc1fb60ea2fb82e7874a9ec60e6"},"merged":"863dfdd353047bc1fb60ea2fb82e7874a9ec60e6","card":{"id":"t_e168a26b","status":"done","assignee":"keryx:supervised"}}');
INSERT INTO "tasks" VALUES(3,'t25a712f33b','todo',NULL,'/home/me/code/shop',0,'{"id":"t25a712f33b","title":"Tidy the README","status":"todo","body":"","criteria":[],"checks":[],"after":[],"priority":0,"tokens":0,"retries":0,"token_budget":2000000,"folder":"/home/me/code/shop","created_at":"2027-01-04T15:11:50.067Z","updated_at":"2027-01-04T15:11:51.259Z","card":{"id":"t_d735c579","status":"todo","assignee":"keryx:supervised"}}');
CREATE INDEX events_by_type ON events (type);
CREATE INDEX events_by_run ON events (run);
CREATE INDEX events_by_task ON events (task);
CREATE INDEX approvals_by_status ON approvals (status);
CREATE INDEX runs_by_conversation ON runs (conversation);
CREATE INDEX runs_by_task ON runs (task);
CREATE INDEX runs_unhandled ON runs (status) WHERE NOT is_handled;
CREATE INDEX tasks_by_dropped ON tasks (dropped);
CREATE INDEX tasks_by_status ON tasks (dropped, status);
CREATE INDEX tasks_under_way ON tasks (step) WHERE step IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('events',102);
COMMIT;
