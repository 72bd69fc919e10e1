

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA keryx;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE keryx.marks (
    owner uuid NOT NULL,
    version integer NOT NULL,
    "position" bigint NOT NULL,
    body text NOT NULL
);

CREATE TABLE keryx.migrations (
    name text NOT NULL,
    applied timestamp with time zone DEFAULT now()
);

CREATE TABLE keryx.owners (
    owner uuid NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    erased integer NOT NULL,
    profile text
)
WITH (fillfactor='80');
ALTER TABLE ONLY keryx.owners ALTER COLUMN profile SET STATISTICS 0;

CREATE TABLE keryx.records (
    owner uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    version integer NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY keryx.records ALTER COLUMN body SET STATISTICS 0;

ALTER TABLE keryx.records ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME keryx.records_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE keryx.state (
    name text NOT NULL,
    version integer NOT NULL,
    body text NOT NULL
);

CREATE TABLE keryx.vectors (
    owner uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    model text NOT NULL,
    fingerprint text NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY keryx.vectors ALTER COLUMN bytes SET STATISTICS 0;

CREATE UNLOGGED TABLE keryx.windows (
    name text NOT NULL COLLATE pg_catalog."C",
    used date NOT NULL,
    events text[] NOT NULL
);

INSERT INTO keryx.marks VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', 14, 1, '{"id":"n147598aae2a7cc46","hash":"b53b522221700388","byHand":true}');
INSERT INTO keryx.marks VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', 15, 1, '{"id":"m9e6292c42fa2bdd2","hash":"a27131959941d512"}');
INSERT INTO keryx.marks VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', 15, 2, '{"id":"mcec2ad7b894244c0","hash":"854c4ebc8bf7bc8c"}');
INSERT INTO keryx.marks VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', 15, 3, '{"id":"e17ec864846557b98","hash":"4045875d8603fc95","covers":[{"conversation":"secret","message":"m0"},{"conversation":"secret","message":"m1"}]}');

INSERT INTO keryx.migrations VALUES ('memory', '2027-01-04 20:08:59.216155+00');

INSERT INTO keryx.owners VALUES ('eed7e3c8-e7ff-194d-5de9-cf165283e569', '"telegram:7"', 2, 0, NULL);
INSERT INTO keryx.owners VALUES ('11042a09-1c91-357f-301c-18c429210e9e', '"slack:U2"', 2, 0, NULL);
INSERT INTO keryx.owners VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"me"', 15, 15, '"# Profile\n\n<!-- Write anywhere: what you add stays. Edit a listed line to correct its note, or delete the line to close the note. -->\n\n## About\n\n- I live in Porto now. <!-- keryx:note n0088e13a570461a6 be18be -->\n\n## Rules\n\n- Always use metric units. <!-- keryx:note n852ec36f58067ec7 7ce4bf -->\n\n<!-- keryx:shown n0088e13a570461a6 n852ec36f58067ec7 -->\n"');

INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m4954b47302b540cd"', 1, 1, '{"kind":"message","id":"m4954b47302b540cd","owner":"me","conversation":"home","key":"m0","role":"user","at":1796119200000,"text":"I live in Leeds. Always use metric units."}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"mb7a42a546a7e3bce"', 2, 1, '{"kind":"message","id":"mb7a42a546a7e3bce","owner":"me","conversation":"home","key":"m1","role":"assistant","at":1796119260000,"text":"Noted: metric from now on."}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m287cf0732d894e46"', 3, 2, '{"kind":"message","id":"m287cf0732d894e46","owner":"me","conversation":"move","key":"m0","role":"user","at":1796464800000,"text":"I live in Porto now."}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m4e1824f277abee50"', 4, 2, '{"kind":"message","id":"m4e1824f277abee50","owner":"me","conversation":"move","key":"m1","role":"assistant","at":1796464860000,"text":"Welcome to Porto."}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m4e134e185ddd1c05"', 5, 3, '{"kind":"message","id":"m4e134e185ddd1c05","owner":"me","conversation":"build","key":"m0","role":"user","at":1796724000000,"text":"Fix the failing build of the shop.","project":"/code/shop"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m1a8d7fd4f82af8ae"', 6, 3, '{"kind":"message","id":"m1a8d7fd4f82af8ae","owner":"me","conversation":"build","key":"m1","role":"assistant","at":1796724060000,"text":"The lockfile was stale, so I made it anew.","project":"/code/shop"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('eed7e3c8-e7ff-194d-5de9-cf165283e569', '"mde51c74bd5980945"', 9, 1, '{"kind":"message","id":"mde51c74bd5980945","owner":"telegram:7","conversation":"chat","key":"m0","role":"user","at":1796896800000,"text":"我的猫叫年糕。"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('eed7e3c8-e7ff-194d-5de9-cf165283e569', '"m95af3a93efb70529"', 10, 1, '{"kind":"message","id":"m95af3a93efb70529","owner":"telegram:7","conversation":"chat","key":"m1","role":"assistant","at":1796896860000,"text":"好名字。"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('11042a09-1c91-357f-301c-18c429210e9e', '"mb2f499288dd95ba9"', 11, 1, '{"kind":"message","id":"mb2f499288dd95ba9","owner":"slack:U2","conversation":"work","key":"m0","role":"user","at":1796983200000,"text":"My desk is on the fourth floor."}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('11042a09-1c91-357f-301c-18c429210e9e', '"mbe77737a2c93c5bb"', 12, 1, '{"kind":"message","id":"mbe77737a2c93c5bb","owner":"slack:U2","conversation":"work","key":"m1","role":"assistant","at":1796983260000,"text":"Got it."}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"cb0484746141c219d"', 13, 5, '{"kind":"case","id":"cb0484746141c219d","owner":"me","text":"Fix the failing build of the shop.\n\nFailed:\n- terminal: npm ci → lockfile out of date\n\nWorked:\n- terminal: npm install\n- terminal: npm test\n\nOutcome: The lockfile was stale, so I made it anew.","at":1796724000000,"origin":"agent","sources":[{"conversation":"build","message":"m0"},{"conversation":"build","message":"m1"}],"basis":"df3e599b","project":"/code/shop"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"n94bef26655e78c04"', 16, 9, '{"kind":"note","id":"n94bef26655e78c04","owner":"me","text":"I live in Leeds.","at":1796119200000,"confidence":0.85,"origin":"extract","type":"fact","sources":[{"conversation":"home","message":"m0"}],"basis":"2559188c","state":"replaced","replacedBy":["n0088e13a570461a6"]}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"n852ec36f58067ec7"', 17, 9, '{"kind":"note","id":"n852ec36f58067ec7","owner":"me","text":"Always use metric units.","at":1796119200000,"confidence":0.9,"origin":"extract","type":"rule","sources":[{"conversation":"home","message":"m0"}],"basis":"2559188c"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"n0088e13a570461a6"', 18, 9, '{"kind":"note","id":"n0088e13a570461a6","owner":"me","text":"I live in Porto now.","at":1796464800000,"confidence":0.85,"origin":"extract","type":"fact","sources":[{"conversation":"move","message":"m0"}],"basis":"b426380a"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"eb4185da5faa96a9c"', 19, 10, '{"kind":"episode","id":"eb4185da5faa96a9c","owner":"me","text":"I live in Leeds.\n\nUser: I live in Leeds.\nUser: Always use metric units.\nAssistant: Noted: metric from now on.","at":1796119260000,"origin":"extract","sources":[{"conversation":"home","message":"m0"},{"conversation":"home","message":"m1"}],"basis":"a6e9d58b"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"ec0a78d5525ddb15a"', 20, 10, '{"kind":"episode","id":"ec0a78d5525ddb15a","owner":"me","text":"I live in Porto now.\n\nUser: I live in Porto now.","at":1796464860000,"origin":"extract","sources":[{"conversation":"move","message":"m0"},{"conversation":"move","message":"m1"}],"basis":"aea52efe"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"eadf80beec6e53e9c"', 21, 10, '{"kind":"episode","id":"eadf80beec6e53e9c","owner":"me","text":"Fix the failing build of the shop.\n\nUser: Fix the failing build of the shop.\nAssistant: The lockfile was stale, so I made it anew.","at":1796724060000,"origin":"extract","sources":[{"conversation":"build","message":"m0"},{"conversation":"build","message":"m1"}],"basis":"df3e599b","project":"/code/shop"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('eed7e3c8-e7ff-194d-5de9-cf165283e569', '"ef48a37c044c03a37"', 23, 2, '{"kind":"episode","id":"ef48a37c044c03a37","owner":"telegram:7","text":"我的猫叫年糕。\n\nUser: 我的猫叫年糕。\nAssistant: 好名字。","at":1796896860000,"origin":"extract","sources":[{"conversation":"chat","message":"m0"},{"conversation":"chat","message":"m1"}],"basis":"e5ab2ef6"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('11042a09-1c91-357f-301c-18c429210e9e', '"ee67a9e4660ae71bf"', 24, 2, '{"kind":"episode","id":"ee67a9e4660ae71bf","owner":"slack:U2","text":"My desk is on the fourth floor.\n\nUser: My desk is on the fourth floor.","at":1796983260000,"origin":"extract","sources":[{"conversation":"work","message":"m0"},{"conversation":"work","message":"m1"}],"basis":"1f4466b9"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"n16d2ea719b39cf35"', 14, 12, '{"kind":"note","id":"n16d2ea719b39cf35","owner":"me","text":"Learn to sail by June","at":1797066000000,"type":"goal","sources":[],"origin":"user","state":"closed"}');
INSERT INTO keryx.records OVERRIDING SYSTEM VALUE VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"n147598aae2a7cc46"', 15, 14, '{"kind":"note","id":"n147598aae2a7cc46","owner":"me","text":"The boiler code is 4471","at":1797066300000,"type":"fact","sources":[],"origin":"user"}');

INSERT INTO keryx.state VALUES ('links', 1, '[{"account":"slack:U2","owner":"me"}]');
INSERT INTO keryx.state VALUES ('pauses', 1, '[{"from":"2026-12-24T00:00:00.000Z","to":"2026-12-27T00:00:00.000Z"}]');
INSERT INTO keryx.state VALUES ('tokens', 1, '[{"id":"d42987a0","name":"","owners":["telegram:7"],"prefixes":[],"read_only":false,"metrics":false,"per_minute":1200,"created":"2027-01-04T20:08:59.674Z","hash":"ba4b246844c1bdc6d9ebb4938ef44401a9f1c32d46cfda51652392c669333d81"}]');

INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m4954b47302b540cd"', 'cc722d77beb27045', '2559188c69dbc124u', '\xd09fb9ed01000000b27ca73a40c10514e302b920079f22c3ff17e8dc1a0de8fc2406182d1cefee38fc03ea1c34d317dd5beed904e7dd4036e82eeb1a17410b61061d22f40841f701db1aa70ee410b914f6ebd9e9002d293e05faf004e10d01f63be24b2e10c8fbf6a9271412e409dd31e81af65cf2fbf54d23f27fe5c7062faf1cfc41fc040edef3fa214800d51e230fd305a2585634104709c73fff2429ee0df3d31f001eea1340050525fef6080713caf3dcd400fe09f2dd2926bb3bd51407c3fe0001401d12f1bb243fe6f2b306fbf7efffea1a2ee2082cfd1034d332fcd11bd30e07d0efe017e10db200ec272638db243b221f3ce0e3e7d21f250eb2f5020205e320ecefd7baa7bcdcb9f1f8daef260bf339e0110b2204dd2cade70b2f00bbf0ebfa11deb8f81bc5c959df220feeda22f52d31e29dcc41e2ea1cf6eef828fedb1532282dce1db6be0900c428fe1def18031ef12e38d0a40f03cef718da4d1b53071411edea2cfde5040efaedf801f34ffb46e7a2b50f1920b820d21026f401f219d904c3c50ce4f4c2f5');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"mb7a42a546a7e3bce"', 'cc722d77beb27045', '4a42ec09bc821749a', '\x2bd6beab010000007265b63aebd1e6170818112ff2f7230dfa32c5c54ab2f9e3f12e5c1646f9d215f0f2c53d0cf8ea142c22f0c709f90e1fce03f7efde3abf02f4f42d29fbe5f3d806e2bb20f707e2f3cb06ea1a091f172210f234b3012a03181ae3ffe506c203130e0fe5dfe308fd26f832d311e50f1a2d17fe26daed0cf2f6f5fd5c30fa04decef1103300d4e82807d722bf1accce112bd7ec17dc0021090a16ed03e23eea011ecf1904fee009dd26d0e301fd16f1c2b6e43a1de75f01ff1a02f3c415fa25d625e71d3396d9fa161bed0fe3f6213fd4f529ea0316cef3eae11c0c34dabf13bd1ff0158100f730e34a20f3ff59e708efe7e7e1131efbc0db3531fce01ac23a06f9d3d713e5cd11e61254e3dd5d301fcf5315fc2ed5d9e8f20e09e9da1313dafb0e0fe7d62649e6f3ece93a3410c2dfbd0125ee0e240b0501181a18221010579ee9bd01dd00fd08012d0725061fe61234efba3410cae145cc08ea51f009dcfee42007ee0f001ed61dfaea03182ff8e1de2a1c15de3fc7ec0ade08fd3a01eb04060d32bf0032');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m287cf0732d894e46"', 'cc722d77beb27045', 'b426380ad830bf38u', '\x008d2e1e0100000009329b3a39d7250b141ee514f7d840acb81c16eaf8ea12bcccd6ae25fd192b3807f1e22b07e9eb0117d1053111eef6f431e7130d391ae0150d08d62b277ffb3c3625a61ece3ed21510f6abeb1ffa2138d50f31eff3edb7dc2a0b28211bf60a23d639e9eded24f669e01d0f12d12af04c13ecba28cfdabb2f0ee329f629fabaf927de28002500263b060b14fb92d558eebca8476500f60514cccce5f7ff62ddc723271a32d416bf19c7c1ed1714ed03e143bf0dda1fdcebc1b4593cebc425eaf63d050247f2d3ff2d4ab10c07e744aff4004506371e1de6ff684c16debd18c52114efeb0009b40a0bcb18222df121b2e44ed61c0e35c309f4e73cfa5cedc302319df70ad9bbd1cbe3f3db4f4ad2cf05051ef8119b060c6dfeb7f1fee6cad1cecf0c308a2e294cf1fce9ef0fd7f252cfe2f75b1f09dfddfbd610cddec81518e838e5ca1d003511034e0bd7fa1f0fda0cfc4fe120092a0a0135ec3a1b07ead72107ed0df71337d20bf9e1d9dfe10ac7c3ebfe1be7e0d3e8e331401d27054e04142413f5ce10');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m4e1824f277abee50"', 'cc722d77beb27045', '08d7720e4cfd09f3a', '\x15a910ab010000000d5e983a3cec2f17fb1108e8edfa3991b8fee7ca06aef3eed2f5b318be271831f9d9d1282100f31016bef70412d8e8061fec1fe54103e50fdef2d83a2d12f8210b07cc0af41de708de0fd1eb38271832ba331fd63fedc2f505e6fff3331fdc1dcf2cc1020d200651fa57e10aac25161f12c8ab38ede7bc3ad3e817034ef0bdff10b80a005a38272fef1bfff1a2f94919cd942f44ed1e11f1cafcf521f743c4c41829f828ddfbd1f8eef0e5100de4f7f812e801de25e1e2d4046b5815be39c9145a1fe938f1e51b4740d10408085a9dfc0f172e400f2cf0b25d4b369fab3be932170de6001fd02817b50b1010e44dc2eb55d0fe117dd7fefa07500212c3edee1e81eb1524c5f1cd060cfc4369e3cb020022fe30a9fef658f2b8e013e6a7efe5b3dc2e94173535f22401dddfd6e75ff4d9ec3c06f8eeed04f84dceecca28f9ec20eef5f1001be7d1560aafe30b0c12f5f826353635f609e328de3cfb09ecf2fcfc170a0cee04d9ee0207bcfaa6f8cfdbecc1070141cbe1072968324b0d452a1b422232122a');
INSERT INTO keryx.vectors VALUES ('11042a09-1c91-357f-301c-18c429210e9e', '"mb2f499288dd95ba9"', 'cc722d77beb27045', '42151ea658eb6d6fu', '\x111077d1010000004e35c63a2cf8fee80dfa0212460d0e0e160f03e02728d6feefe31cfb1216ea0df5e1ddf52d082401ffeb310fddff3b150b01f8cc4df71a1c163dcf1e1701280b2311022bee23d8f2ce140b12391a0ec204c24921f1280c25d1e0fa1bd2db1611bc23c2eff5c50724e90f2c04f3e3fae4d5e5ddfcf331f31423bbd9d60c0c170f06f41400f22800164af3f31f041e12db00e504f92811bd1001ee0405f81ffec0160afc40ffc5dbecec0e181bca063ee14f212a1c0ff1f913180601a6f0d4191efa0fe5220abcfafa2d0c04af160f02f0bff0c8c406f21bf64df3f4e30517c2cf2609cf001d04daf0f40d09f8b6551f23fb07563afde3e4f50bf2c9422a0e1cde0d3181dee01830ddcad7dae41c141148f5e2d830ebf0e6e51fc7252cf5e2f014eff2081e1727ef28f4ffec2bf0faf90e37260408d5ee06cce5e2f91edcd9041f05f1f300f5191ed8e0d72d0af0d51dea150b51ede2e4e6f10b00221b1418143502364afcddfe040805f112f3cfb7ed1febf600f53df4c4d4223906f8f4fcd4fc0e24b006');
INSERT INTO keryx.vectors VALUES ('11042a09-1c91-357f-301c-18c429210e9e', '"mbe77737a2c93c5bb"', 'cc722d77beb27045', '5179dad09edbbe17a', '\xc2438aff01000000848aad3acb1fd70729f01e1181eef9e6f8fef3090ed5ed16f726fe1116f3ca51df1d0a27f9fcfb01f7ff350f32fdc3281e09d9f3153800bdda0f14dbf11b2918d804ba5e0607e4efbd10281344e854010dcf4233ed29dc02f0c3384bedf9e2dd0404e52415fd95341c36e131f0fbec36f1eee5110445e01ecd2235d91808d6e4c0951a000e0e5df838faebe5caf95bb1eabc0c33e2f603e5181907f00e11f7db0108e02ef6001b0c1bf308ffa1eea9e61def3de80a16fa21f4cadadb25f62207ea1c23f1eeebf10133380903650400decc0319feb1f603defb0d42bb9e0bb4fae8308a00f609bc4d390209dddcf52cca0fec341d2715f5f2d9e6e60b1229304bd2320def8e0200ff480809eff614cf4414dd0ee2f91feede2bf6d801e719f003f5180f0af21dccdf33d9cbb5ec04290212f5a331f7dc191820a2491ffdf601e13df1180019482834f350f80a24f33442ba1036fbce27e3d6e0192ac72d01020d0d024311f8f205f9f713eaf9f61de2ebeddc2ac50a0306f0000e08f51c01ec442510073c');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m4e134e185ddd1c05"', 'cc722d77beb27045', '34f68ce73d7c3a48u', '\x569f09de0100000004b48d3ae01a35e81cccb2e0a6092e04f11d2419e2e3261193f41a40c63bdcfee1be151e03df712847d007aa3a3ad231ecf13eeb2908edf812aa07120c2a5a0643f9d2280b10e6ca983634d6cb35174206a73bf9c8cfca4f35206ead1eb8dbd3092c1ae51b0ff02cc8fc70f7cfecf67fd2b7f2c81f012613cdf9c42f2851c12dbbfa3300f21cee145bfb220bc72b4bc5c7de02ce0212e7ea0be5cef2fe7b3a40241c2c0d3e468acbf7edb1cfa81ee82b34e42cf92c4cda261d4fe3a3fcdd27e94924c6022bf2031621f7f6f3372ddfe2bc23fbd9e5e11afe1a0a0619b2590324f519eb000fabf538cbdba3df181cff1c141c0b0d51ce18fd3f40c71bba4122ca260c28e0b82407dccaf1eacf3d21d92b1cea68a30c05f50c07afe82b5c07feebe3161fc9040e164970e741541bbeaef3b73a0c0720cc2c1f3aff072bffc5c0170162de00d3fbd11266dffa2aef28d8e7ad7705a6d16abfddc83033ffbcd4fbf601f702fbdad2ebe1283912b7f5dde6fad101d2f2df040105d71840bfe2d8eeed18c4163c');
INSERT INTO keryx.vectors VALUES ('eed7e3c8-e7ff-194d-5de9-cf165283e569', '"m95af3a93efb70529"', 'cc722d77beb27045', 'e8aaccdb4df1783fa', '\xc52bc00f010000007ec7d23afb322012d1075e10050158810dd8f1f70625f9f9ec121a1ae813fb1913c8d83c16072e30e20308f7fced2abbfe0001f3160bc7e1da0a370c1addf8ead21b060d12fe1ef1fbf1f3f747f7c8e731f110fcfaf6eb07fcfae8faf9fceb2a0a08cef705dcfe1f0f2c0824dfd5f2c2171ef7debbeb1b160ffbc8e2faf5e2d5e906fb00dc190af5f1fef714dcc8e101dbe7fb25e0db1f02faf8e90024bf2ae709181df10cfb08ff1c16e92c0efaefeaee1b15b80d0a02e4e62528e8fcfbcc07f0d5df3ddcf000de18f7eeea1c1ec7fe0311ea25edfbf2f04c1bf7ee19e501ee5019b100fc22e30bf6e02250dbf5dd0600f8241c2424e81203cddbfaed2a2f04effbf008e131f8d903dfe01fee2e1541fa08ebf4ee1408c82cca00281e0af50d05fa0c25e90816f600d14415c913c829d92d241f1116fcd902de1027eee72a1812bdfe00ddad05e72807d70e4bf94c2bda491efcf639fbdf03eff9eb0625e725dcf9d222e51ae7f53303eb0639132cf92de840110ed7e5191bf6c70bed23f60224070508');
INSERT INTO keryx.vectors VALUES ('eed7e3c8-e7ff-194d-5de9-cf165283e569', '"mde51c74bd5980945"', 'cc722d77beb27045', 'bf5165b39fe353a5u', '\xa87b6694010000006da69d3a223e4326ff255ee921ba5ea409f119f5cb0333f519fc1733dbe6e3010a3907381a231b0ede02f21ae2c12ec6f9f0ee243448a50de8e25044ffdbedd2ae1dfa08f7e51917f82224f0ca30acda0dfe0ceb03d90602fd1ecd31e91bea58e6419701d7dd0745fd2e1d19c7e407f80e04e3e4e0e6f5dd0ce8eb14172fb9feccce480003fe19f9c7e30604b4fde9ccc7de2526e5f473111eaf012039c73e14da0c340a02c010f62e34f31f13d901c62c1e3cd208e827e6b43238eadde9d3c72381d404dc302cf71a0bbde133edd533e1f43c1700fce23659663e1a1326b5c44cf2be000143e3f71dd308710615f9ea3b26e04508eb9f07b72c1227eded2c0a1d0deed0f74005dfe988e122f3fee12e131dc0bcf217d00403c000f31fedd9e4c70aff0efde40b070d126d08a915a3ddf24712220c0bf9c6eaded3dcc2ece5c5e9c1d800f4051bd813e4eb275ddb41faed3fe267d30919df2d19bc15d80cc736970713001606110916f521dc2efa15391ed3510af0f9010f0cd2e23e142011fb4d0ad3ab');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"cb0484746141c219d"', 'cc722d77beb27045', '3b4e710cb087bfaec', '\x49cab3d401000000c3dba43ae3f1f0f44b12c1efe66d0ffcdf174e2bcff03cfebc1433f8c6f3fc1dc9deb92215df234808dddcc5462fb0b0ffee02ff1e09e22df4cc0315351348fb1ee2f2e2252ddde9cd2425cef4ebeb2207d0162fd6ebf12ae83f2cd618d1e4e4d30e14ca0c5bcce62509290cff3f1dfa0613ec091713ed3fbd1e0d631c2cde1fddf84b00daf3cc2c700601fa931f36a9f114f5e120e92cf21fe2ea2420ed3a0e4e0027593d34b7e2e7edbacec127fa0c11ccd2fd4051b12fdd0f16bafbfbe0c23b37170626fed1fa412ce1f7fa1af0f7fb0907e723d0030101f00461edfd50f8d408a800f1f5f92302ea81aafbef07401a271a122003f8dc1401da18d8fef2f5f007de1bb93b19d4efedead8fe31d3c7faee3de318f5d632369609ff2902ebc91618f8be0709ddfb38e811632e10c7efcff5c0020ae50e1d07470aee13f409e4ccf2f3003beea21e540512f7e856e01fc241f0e5f32e0fc4f10af41bcbf223d5f702c9c3e4daf9e4131332cb0c040efeb3ee2418e6110305cb292d19eac80edc07b1f0da');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"m1a8d7fd4f82af8ae"', 'cc722d77beb27045', '2fc1f0956af88e6da', '\x54486e8001000000cc8ca53aa9fa01f736f5f9dc24f51970edb0e1f5a9d2e115ff181601f817f100bfcfb44ddfe2351d1605fbf4ee201b0ce7f7fc010ddee255e7f616fa462906231627e70c3d0ed8b04f02e0fd040df02fdee512efcca6f30647085fccf9061239161411faec52b433120c080332f20cfdeae1fa223b2ee10eda3b016826f0dffb81d22a00e2e2b91319f0d612a22e39a8eaf6feebda2704101e0f10d7050317e61026f8083cf9cffe29cee5dfdce115d422dcfb42fc1afd121003a4f6360a1a0d406846dd10250bf10dfee8ae061fd4facc13de9c72e1d02ebfca1128191616f816cae2001cd5e71a4a189c2ee6ed2c0af0094d0e3b0a02ffeec4d96a0013e710eff70dceadf741f515c5e4d5ec26e209ecf82eed103726e9058ffc5a06ede606ee19fda62a02ffd1c71c2d4dec312d03e4d9e52001eee0f83326fff3e9fc0ff2da1f42002743ee2cfc1727eff4080befdd1dc1eafadfe9d3092f19c5f9053be82f1507de09f39d39ce18501e1910fb20d3fa1efaaf27f40901344b0031ed27f0efc8da1f');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"n16d2ea719b39cf35"', 'cc722d77beb27045', 'e99427d645ca13fan', '\xb1baa00701000000b8919f3a0fea06480b10efb2b9131114d31ff02ef00632f8d727d82bea0e1706110add4daadc023016aee82ade05fa6010e7da151c5fc0dbd4b9f63bf7fd2709fdc7dcebdbd5035bbbfafee1492b02f0e3f111e8d7c9af2509f81a0028f120c7ba29a817e4ece848163bdee0d4181b03359afc0f2212f713f7de35452b233a3accc249001d06162b3de82ee9ddeee2b600bc0e9d02c2fb0521e2f8991f001e06314e0706f21601f1c0e6ee09ca0205e8ea074e2a3817e4dbe8b0131eeb26e48819e332f001581edbedb4e2270df02a035aed1610da39193334d818f10b04020b21b6fb00002b3d0a0cd8ff4203fca4effa270911365121d6ef03020d21073002e617370cdae0a17f0045d632e5df44d8eadb1c4e090bdd0f07f124dd11e507040edecff7fee5ca0af634b1e98b14d4eaf3279d03fdf5e14e0bfb0bed14e51d05d7d4da001ff1f4fe1aebc0f90d0737043024fc350ceee1f229d63613f2c9045551ce1a26ede2d9f4c707effbe95d4439ebf52bb8f7b800f74a14666eeb0508e9d5edc601');
INSERT INTO keryx.vectors VALUES ('62bd3bba-1d46-6824-deee-cf92b614965c', '"n147598aae2a7cc46"', 'cc722d77beb27045', '1defbd618d8b678bn', '\x7548a21b010000007d439e3ae0e7ee28f502ec3ee8c6cfe7f9dcfde810a3f1c81715c20d3e11006830fe08ed392651eb1ad7cd3513f7f224e92dbdd00605fc36e43d0b96eb35005029fee8ee3aeacdd922af07f91ceb0a15db1016cfeeceeb4edb24393f76fd00dcf8e6fc2e4103f52ced24b4ede326f2631e8b00f42b0303de0eddf9f504de06fca7ffcc00eb3f240a1ae9ed18cf5203e5f3eafec13602041135c61103f17f0c291416060e02f81606e300f8001b3afa2119f0e60e570f9c34d9f10dd22c0a09dc1411dad841d1b20848e8cc2229e914edfb240a1fc3d5c738f70af81dcc44f5ad55f0cf00f103de08f4e01104e04f45f23111f554ee0be9d5d043d1340235eff64ae0c22bc83a9cb96f59eb0845c4f15fee1f28c0282026dad41426ea3046c1f972063c4105e6b32043b71ecd0efc01af1011d413e613c30254d37223f904be2cdf07e700f0e7eb24fffce411cf24001523f9f9f6dae90f07facfed1ad3ad066a10daf41904cc1509e6f811d003f4dd170b0eebde181304e01ffaee18f2df2afc1012ec90');

SELECT pg_catalog.setval('keryx.records_position_seq', 26, true);

ALTER TABLE ONLY keryx.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (owner, version, "position");

ALTER TABLE ONLY keryx.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (name);

ALTER TABLE ONLY keryx.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (owner);

ALTER TABLE ONLY keryx.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (owner, id);

ALTER TABLE ONLY keryx.state
    ADD CONSTRAINT state_pkey PRIMARY KEY (name);

ALTER TABLE ONLY keryx.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (owner, id);

ALTER TABLE ONLY keryx.windows
    ADD CONSTRAINT windows_pkey PRIMARY KEY (name);

CREATE INDEX records_owner_version_idx ON keryx.records USING btree (owner, version);

ALTER TABLE ONLY keryx.vectors
    ADD CONSTRAINT vectors_owner_id_fkey FOREIGN KEY (owner, id) REFERENCES keryx.records(owner, id) ON DELETE CASCADE;

